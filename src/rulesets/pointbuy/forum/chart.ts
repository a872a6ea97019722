/** A sheet's printed weaknesses and resistances, held against the chart once the generation is known. */
import { dexOf, type Dex } from '../../../dex/dex.js';
import { suggest } from '../../../sim/suggest.js';
import type { Complaints, Place, Written } from '../../shared/sheet-sink.js';
import type { CHART_LISTS } from '../../shared/sheet-text.js';
import { multiplier } from '../../shared/values.js';

type List = (typeof CHART_LISTS)[number];
type Multiplier = { value: number; place: Place };

const USUAL: Record<List, number> = { weaknesses: 2, resistances: 0.5, immunities: 0 };

export function multiplierText(value: number): string {
  return value > 0 && value < 1 ? `x1/${1 / value}` : `x${value}`;
}

/** The list in which a multiplier would be printed. Without a line of their own, immunities are resistances. */
function listFor(value: number, printed: readonly List[]): List | undefined {
  if (value === 0 && printed.includes('immunities')) return 'immunities';
  return value === 1 ? undefined : value > 1 ? 'weaknesses' : 'resistances';
}

interface Printed {
  name: string;
  species: string;
  types: string[];
  lists: ReadonlyMap<List, { place: Place; items: Written[] }>;
  /** Whether the sheet's own `chart` settles this type. */
  settles(type: string): boolean;
}

/** Nothing if they are not all known, which the ruleset reports. */
function typesOf(sheet: Printed, dex: Dex): readonly string[] | undefined {
  const written = sheet.types.flatMap((text) => text.split(/[,/]/));
  if (written.length === 0) return dex.species.get(sheet.species)?.types;
  const types = written.map((type) => dex.types.get(type));
  return types.every((type) => type !== undefined) ? types : undefined;
}

/** Where a sheet's printed lists differ from the chart, which is pointed out. */
export function printedChart(
  sheet: Printed,
  generation: number,
  problems: Complaints,
): Map<string, Multiplier> | undefined {
  const [{ name }, lists, dex] = [sheet, [...sheet.lists.keys()], dexOf(generation)];
  const types = typesOf(sheet, dex);
  if (!types) return undefined;

  const printed = new Map<string, Multiplier>();
  for (const [list, { items }] of sheet.lists) {
    for (const { text: written, place } of items) {
      const text = written.replace(/[():]/g, ' ').trim();
      const [, word = text, times = ''] = /^(\p{L}+?) *((?:[x×*] *)?[\d.½¼].*)?$/iu.exec(text) ?? [];
      const type = dex.types.get(word);
      const real = type === undefined ? 1 : dex.effectiveness(type, types);
      const unstated = listFor(real, lists) === list ? real : USUAL[list];
      const value = times === '' ? unstated : multiplier.safeParse(times.replace('*', 'x')).data;
      if (type === undefined) {
        problems.error(
          place,
          `${name}: Generation ${generation} has no type "${word}".`,
          suggest(word, dex.types.names),
        );
      } else if (value === undefined) {
        problems.error(place, `${name}: "${times}" is not a multiplier.`, 'Write it like x2, x1/2 or x0.');
      } else if (printed.has(type)) problems.error(place, `${name}: ${type} is listed twice.`, 'Remove one.');
      else printed.set(type, { value, place });
    }
  }

  const chart = new Map<string, Multiplier>();
  for (const type of dex.types.all) {
    const real = dex.effectiveness(type, types);
    const list = lists.find((each) => each === listFor(real, lists));
    const { value, place } = printed.get(type) ?? {
      value: list ? 1 : real,
      place: list && sheet.lists.get(list)?.place,
    };
    if (value === real || !place || sheet.settles(type)) continue;
    chart.set(type, { value, place });
    const says = printed.has(type) ? `has ${type} ${multiplierText(value)}` : `leaves out ${type}`;
    problems.warn(
      place,
      `${name}: The sheet ${says}, but the chart of generation ${generation} gives ${multiplierText(real)}.`,
      'It is priced and played as printed.',
    );
  }
  return chart;
}
