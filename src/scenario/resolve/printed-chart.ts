/** A sheet's printed weaknesses and resistances, held against the chart once the generation is known. */
import { dexOf, type Dex } from '../../dex/dex.js';
import { multiplier } from '../../rulesets/shared/values.js';
import { nameKey } from '../../sim/names.js';
import type { Ruleset } from '../../sim/ruleset.js';
import { suggest } from '../../sim/suggest.js';
import { CHART_LISTS } from '../import/labels.js';
import type { Place, Problems } from '../input-error.js';
import { fromData, mapNode, nameOf, withEntry, type MapNode, type Node } from '../parse/tree.js';
import { refusedKeys } from './validate.js';

type List = (typeof CHART_LISTS)[number];

const USUAL: Record<List, number> = { weaknesses: 2, resistances: 0.5, immunities: 0 };

export function multiplierText(value: number): string {
  return value > 0 && value < 1 ? `x1/${1 / value}` : `x${value}`;
}

/** The list in which a multiplier would be printed. Without a line of their own, immunities are resistances. */
function listFor(value: number, printed: readonly List[]): List | undefined {
  if (value === 0 && printed.includes('immunities')) return 'immunities';
  return value === 1 ? undefined : value > 1 ? 'weaknesses' : 'resistances';
}

const itemsOf = (node: Node | undefined): readonly Node[] => (node?.kind === 'list' ? node.items : node ? [node] : []);

/** Nothing if they are not all known, which the ruleset reports. */
function typesOf(name: string, sheet: MapNode, dex: Dex): readonly string[] | undefined {
  const written = itemsOf(sheet.entries.get('types')).flatMap((node) => nameOf(node)?.split(/[,/]/) ?? []);
  if (written.length === 0) return dex.species.get(nameOf(sheet.entries.get('species')) ?? name)?.types;
  const types = written.map((type) => dex.types.get(type));
  return types.every((type) => type !== undefined) ? types : undefined;
}

/** The sheet with its printed lists replaced by a `chart` of where they differ, which is pointed out. */
export function withPrintedChart(
  name: string,
  sheet: MapNode,
  { ruleset, rules, problems }: { ruleset: Ruleset; rules: unknown; problems: Problems },
): MapNode {
  const lists = CHART_LISTS.filter((list) => sheet.entries.get(list)?.carried);
  const { generation } = (rules ?? {}) as { generation?: unknown };
  if (lists.length === 0 || typeof generation !== 'number') return sheet;
  if (refusedKeys(ruleset.sheet, fromData({ chart: {} }, sheet.place)).length > 0) return sheet;
  const rest = lists.reduce((keys, list) => withEntry(keys, list, undefined), sheet);
  const dex = dexOf(generation);
  const types = typesOf(name, sheet, dex);
  if (!types) return rest;

  const printed = new Map<string, { value: number; place: Place }>();
  for (const list of lists) {
    for (const item of itemsOf(sheet.entries.get(list))) {
      const { place } = item;
      const text = (nameOf(item) ?? '').replace(/[():]/g, ' ').trim();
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

  const own = sheet.entries.get('chart');
  if (own && own.kind !== 'map') return rest;
  const chart = new Map(own?.entries);
  const overridden = new Set([...chart.keys()].map(nameKey));
  for (const type of dex.types.all) {
    const real = dex.effectiveness(type, types);
    const list = lists.find((each) => each === listFor(real, lists));
    const { value, place } = printed.get(type) ?? {
      value: list ? 1 : real,
      place: sheet.entries.get(list ?? '')?.place,
    };
    if (value === real || !place || overridden.has(nameKey(type))) continue;
    chart.set(type, fromData(value, place));
    const says = printed.has(type) ? `has ${type} ${multiplierText(value)}` : `leaves out ${type}`;
    problems.warn(
      place,
      `${name}: The sheet ${says}, but the chart of generation ${generation} gives ${multiplierText(real)}.`,
      'It is priced and played as printed.',
    );
  }
  return chart.size > 0 ? withEntry(rest, 'chart', mapNode(own?.place ?? sheet.place, chart)) : rest;
}
