/** A sheet into a build. */
import { z } from 'zod';
import { dexOf } from '../../../dex/dex.js';
import { NameTable } from '../../../dex/name-table.js';
import { nameKey } from '../../../sim/names.js';
import type { SheetContext } from '../../../sim/ruleset.js';
import { levelSheetKeys, movesOf, speciesOf, type AnyMove, type AnySpecies } from '../../shared/homebrew.js';
import { find, findAbility } from '../../shared/lookup.js';
import { defaultMoves } from '../../shared/move-sets.js';
import { warningAt, errorAt } from '../../shared/problems.js';
import { genderOf } from '../../shared/sheet-keys.js';
import { wholeNumber } from '../../shared/values.js';
import type { Build } from '../build.js';
import { ABILITIES } from '../catalog/abilities.js';
import { ITEMS } from '../catalog/items.js';
import { Status } from '../catalog/statuses.js';
import type { Rules } from '../rules.js';
import { scoreMove } from './move-score.js';
import { specOf } from './move-spec.js';
import { whyUnsupported } from './support.js';

export const sheetSchema = z.strictObject({
  ...levelSheetKeys,
  ability: z.string().optional().describe('Left out, the species\' first. "none" is none.'),
  item: z.string().optional().describe('A held item: a berry or a Choice item.'),
  friendship: wholeNumber(0, 255).optional().describe('For Return and Frustration.'),
});
export type Sheet = z.output<typeof sheetSchema>;

const LISTED_ABILITIES = new NameTable([...ABILITIES.keys()], String);
const START_STATUSES = new NameTable(
  ['burn', 'freeze', 'poison', 'toxic', 'paralysis', 'sleep', 'confusion'] as const,
  String,
  Object.entries({
    burn: ['brn', 'burned', 'burnt'],
    freeze: ['frz', 'frozen'],
    poison: ['psn', 'poisoned'],
    toxic: ['tox', 'badly poisoned', 'bad poison'],
    paralysis: ['par', 'paralysed', 'paralyzed'],
    sleep: ['slp', 'asleep'],
    confusion: ['confused'],
  }).flatMap(([name, aliases]) => aliases.map((alias) => [alias, name] as const)),
);

export function hpAt(level: number, { hp }: Rules): number {
  const bonus = hp.tenthLevelGain === 'extra' ? hp.tenthLevel : hp.tenthLevel - hp.perLevel;
  return hp.base + hp.perLevel * level + bonus * Math.floor(level / 10);
}

function abilityOf(
  name: string,
  species: AnySpecies,
  sheet: Sheet,
  { rules, report }: SheetContext<Rules>,
): string | null {
  const written = sheet.ability ?? species.abilities.at(0);
  if (written === undefined || nameKey(written) === 'none') return null;
  const path = sheet.ability === undefined ? [] : ['ability'];
  const warn = (message: string, hint?: string): void => report(warningAt(path, message, hint));
  const listed = LISTED_ABILITIES.get(written);
  const ability =
    listed ?? (sheet.ability === undefined ? written : findAbility(dexOf(rules.generation), written, path, report));
  if (ability === undefined) return null;
  if (listed === undefined) {
    warn(
      `${name}'s ability, ${ability}, is not in the rulebook, so it does nothing.`,
      'Give it another, or "ability: none".',
    );
    return null;
  }
  if (!species.homebrew && species.abilities.length > 0 && !species.abilities.includes(listed))
    warn(`${name} has ${listed}, which ${species.name} cannot have.`, 'It is played as written.');
  const idle = listed === 'Pressure' && !rules.pp ? 'needs PP, which are not counted' : ABILITIES.get(listed)?.idle;
  if (idle !== undefined) warn(`${name}'s ability, ${listed}, ${idle}, so it does nothing here.`);
  return listed;
}

function itemOf(name: string, { item }: Sheet, { rules, report }: SheetContext<Rules>): string | null {
  if (item === undefined || nameKey(item) === 'none') return null;
  const found =
    [...ITEMS.keys()].find((known) => nameKey(known) === nameKey(item)) ??
    find(dexOf(rules.generation).items, 'item', item, ['item'], report);
  if (found === undefined || ITEMS.has(found)) return found ?? null;
  const message = `${name}'s item, ${found}, is not in the rulebook, so it is left out.`;
  report(warningAt(['item'], message, 'It can hold a Choice item, or a berry that cures, heals or raises a stat.'));
  return null;
}

function honoured(name: string, moves: AnyMove[], { report }: SheetContext<Rules>): AnyMove[] {
  const kept = moves.filter((move, at) => {
    const reason = whyUnsupported(move);
    if (reason !== undefined)
      report(warningAt(['moves', at], `${name}'s ${move.name} cannot be played and is left out: ${reason}.`));
    return reason === undefined;
  });
  if (kept.length === 0) report(warningAt([], `${name} has no move that can be played, so it uses Struggle.`));
  return kept;
}

function startOf({ start }: Sheet, hp: number, { report }: SheetContext<Rules>): Build['start'] {
  if ((start?.hp ?? hp) > hp)
    report(errorAt(['start', 'hp'], `It cannot start with ${start?.hp} HP, as its maximum is ${hp}.`));
  const status =
    start?.status === undefined ? undefined : find(START_STATUSES, 'status', start.status, ['start', 'status'], report);
  return { hp: start?.hp ?? hp, status: status === undefined ? 0 : Status[status] };
}

export function resolveSheet(name: string, sheet: Sheet, context: SheetContext<Rules>): Build | undefined {
  const { rules } = context;
  const { level } = sheet;
  const species = speciesOf(name, sheet, context);
  if (!species) return undefined;
  const written = sheet.moves
    ? movesOf(species, sheet.moves, context)
    : defaultMoves(species, level, rules, (move) => scoreMove(move, level));
  const ability = abilityOf(name, species, sheet, context);
  const item = itemOf(name, sheet, context);
  const hp = hpAt(level, rules);
  const start = startOf(sheet, hp, context);
  if (!written) return undefined;
  const moves = honoured(name, written, context);
  return {
    sheet: {
      ...((sheet.species !== undefined || !sheet.types) && { species: species.name }),
      ...sheet,
      moves: sheet.moves ?? (moves.length > 0 ? moves.map((move) => move.name) : ['Struggle']),
      ability: ability ?? 'none',
    },
    species: species.name,
    level,
    types: [...species.types],
    hp,
    speed: species.baseStats.spe,
    weightKg: species.weightKg,
    gender: sheet.gender ?? genderOf(species),
    friendship: sheet.friendship ?? rules.baseFriendship,
    ability,
    item,
    moves: moves.filter((move) => move.name !== 'Struggle').map((move) => specOf(move, level, rules)),
    start,
  };
}
