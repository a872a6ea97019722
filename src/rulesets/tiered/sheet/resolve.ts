import { z } from 'zod';
import { dexOf } from '../../../dex/dex.js';
import { nameKey } from '../../../sim/names.js';
import type { SheetContext, Path } from '../../../sim/ruleset.js';
import { levelSheetKeys, movesOf, speciesOf, type AnyMove, type AnySpecies } from '../../shared/homebrew.js';
import { find } from '../../shared/lookup.js';
import { defaultMoves } from '../../shared/move-sets.js';
import { errorAt, warningAt } from '../../shared/problems.js';
import { genderOf } from '../../shared/sheet-keys.js';
import type { Build, Move } from '../build.js';
import type { Rules } from '../rules.js';
import type { Status } from '../statuses.js';
import { hpAt } from '../tables.js';
import { doesNothing, honour, listedRecoil, whyUnsupported } from './honour.js';
import { scoreMove } from './move-score.js';

export const sheetSchema = z.strictObject({
  ...levelSheetKeys,
  item: z.string().optional().describe('Leftovers, or none. The rulebook has no other.'),
  ability: z.string().optional().describe('It plays no part.'),
  nature: z.string().optional().describe('It plays no part.'),
});
export type Sheet = z.output<typeof sheetSchema>;

type Warn = (path: Path, message: string, hint?: string) => void;

const START_STATUSES: [Status, RegExp][] = [
  ['burn', /^(brn|burn(ed|t)?)$/],
  ['poison', /^(psn|poison(ed)?)$/],
  ['bad poison', /^(tox|toxic|bad(ly)?poison(ed)?)$/],
  ['paralysis', /^(par|paraly(sis|[sz]ed?))$/],
  ['sleep', /^(slp|a?sleep)$/],
  ['confusion', /^confus(ion|ed)$/],
  ['infatuation', /^infatuat(ion|ed)$/],
  ['leech seed', /^(leechseed|seeded)$/],
];

function immunitiesOf({ types }: AnySpecies, { generation }: Rules): Status[] {
  const immunities: Status[] = [];
  if (types.includes('Fire')) immunities.push('burn');
  if (types.includes('Poison') || types.includes('Steel')) immunities.push('poison', 'bad poison');
  if (types.includes('Electric') && generation >= 6) immunities.push('paralysis');
  if (types.includes('Grass')) immunities.push('leech seed');
  return immunities;
}

/** The move as it is played, or nothing for one that is left out. */
function playable(
  name: string,
  dexMove: AnyMove,
  at: number,
  level: number,
  rules: Rules,
  warn: Warn,
): Move | undefined {
  const path = ['moves', at];
  const whose = `${name}'s ${dexMove.name}`;
  const reason = dexMove.name === 'Struggle' ? 'it comes by itself once no PP are left' : whyUnsupported(dexMove);
  if (reason !== undefined) return void warn(path, `${whose} is left out, because ${reason}.`, 'Give it another move.');
  const move = honour(dexMove, level, rules);
  const why = dexMove.boosts ? ', because stat changes are not used' : ' under these rules';
  if (doesNothing(move)) warn(path, `${whose} does nothing${why}.`);
  if (move.recoil && listedRecoil(dexMove, rules) === undefined)
    warn(path, `${whose} is not in the recoil table, so its share is 1/${move.recoil}.`, 'That is rules.recoil.other.');
  return move;
}

function itemOf(name: string, { item }: Sheet, context: SheetContext<Rules>, warn: Warn): Build['item'] | undefined {
  const { rules, report } = context;
  if (item === undefined || nameKey(item) === 'none') return null;
  if (nameKey(item) === 'leftovers') return 'Leftovers';
  const known = dexOf(rules.generation).items.get(item) ?? find(dexOf(9).items, 'item', item, ['item'], report);
  if (known === undefined) return undefined;
  warn(['item'], `${name}'s ${known} is left out, because Leftovers is the rulebook's only item.`);
  return null;
}

function startOf(
  name: string,
  { start }: Sheet,
  hp: number,
  { report }: SheetContext<Rules>,
): Build['start'] | undefined {
  const refuse = (key: string, message: string, hint?: string): undefined =>
    void report(errorAt(['start', key], message, hint));
  if (start?.hp !== undefined && start.hp > hp)
    return refuse('hp', `${name} has only ${hp} HP, so it cannot start with ${start.hp}.`);
  const written = start?.status;
  const status = written === undefined ? null : START_STATUSES.find(([, words]) => words.test(nameKey(written)))?.[0];
  if (status !== undefined) return { hp: start?.hp ?? hp, status };
  const hint = `Choose from ${START_STATUSES.map(([each]) => each).join(', ')}.`;
  return refuse('status', `These rules have no status called "${written}".`, hint);
}

export function resolveSheet(name: string, sheet: Sheet, context: SheetContext<Rules>): Build | undefined {
  const { rules, report } = context;
  const { level } = sheet;
  const warn: Warn = (path, message, hint) => report(warningAt(path, message, hint));
  const species = speciesOf(name, sheet, context);
  if (!species) return undefined;
  const hp = hpAt(level, rules);
  const dexMoves = sheet.moves
    ? movesOf(species, sheet.moves, context)
    : defaultMoves(species, level, rules, (move) => scoreMove(move, species, level, rules));
  const item = itemOf(name, sheet, context, warn);
  const start = startOf(name, sheet, hp, context);
  if (!dexMoves || item === undefined || !start) return undefined;

  const played = dexMoves.map((move, at) => playable(name, move, at, level, rules, warn));
  const moves = played.filter((move) => move !== undefined);
  if (moves.length === 0) warn([], `${name} has no move that can be played, so it uses Struggle.`);
  for (const key of ['ability', 'nature', 'baseStats'] as const) {
    const value = sheet[key];
    if (value === undefined || (typeof value === 'string' && nameKey(value) === 'none')) continue;
    const plays = typeof value === 'string' ? `${key}, ${value}, plays` : 'base stats play';
    warn([key], `${name}'s ${plays} no part under these rules.`);
  }
  const immunities = immunitiesOf(species, rules);
  if (start.status !== null && immunities.includes(start.status))
    warn(['start', 'status'], `${name}'s type keeps off ${start.status}.`, 'It is played as written.');

  const dex = dexOf(rules.generation);
  const entries = (sheet.moves ?? dexMoves.map((move) => move.name)).filter((_, at) => played[at]);
  const kept = {
    species: sheet.species === undefined && sheet.types ? undefined : species.name,
    types: sheet.types,
    item: item ?? undefined,
    gender: sheet.gender,
    start: sheet.start,
  };
  return {
    species: species.name,
    level,
    types: [...species.types],
    gender: sheet.gender ?? genderOf(species),
    weightKg: species.weightKg,
    hp,
    chart: dex.chartFor(species.types),
    immunities,
    item,
    moves,
    start,
    sheet: {
      ...Object.fromEntries(Object.entries(kept).filter(([, value]) => value !== undefined)),
      level,
      moves: entries.map((entry, at) => (typeof entry === 'string' ? moves[at].name : entry)),
    },
  };
}
