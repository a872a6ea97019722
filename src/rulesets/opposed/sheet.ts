/** A sheet as it is written, and the build that it stands for. */
import { z } from 'zod';
import type { Nature, StatId } from '../../dex/data.js';
import { dexOf } from '../../dex/dex.js';
import { nameKey } from '../../sim/names.js';
import type { SheetContext, Path, Profile } from '../../sim/ruleset.js';
import { levelSheetKeys, movesOf, speciesOf, STAT_IDS, statBlock } from '../shared/homebrew.js';
import type { AnyMove, AnySpecies } from '../shared/homebrew.js';
import { find } from '../shared/lookup.js';
import { defaultMoves } from '../shared/move-sets.js';
import { warningAt, errorAt } from '../shared/problems.js';
import { wholeNumber } from '../shared/values.js';
import { COUNTER, type Build } from './build.js';
import { HELD_ITEMS, type HeldItem } from './held-items.js';
import type { Rules } from './rules.js';

export const sheetSchema = z.strictObject({
  ...levelSheetKeys,
  nature: z.string().optional().describe('Left out, a neutral one.'),
  stats: statBlock(9999).optional().describe('Any of hp, atk, def, spa, spd and spe, given outright.'),
  aim: wholeNumber(-100, 100).optional().describe('Left out, rules.aim, and what rules.levelsPerAim adds.'),
  ability: z.string().optional().describe('It has no effect here.'),
  item: z.string().optional().describe('A held item, such as Leftovers or a Choice Band.'),
});
export type Sheet = z.output<typeof sheetSchema>;

function statOf(id: StatId, species: AnySpecies, level: number, nature: Nature | undefined, rules: Rules): number {
  const core = Math.floor(((2 * species.baseStats[id] + rules.iv + Math.floor(rules.ev / 4)) * level) / 100);
  if (id === 'hp') return core + level + 10;
  const tenths = id === nature?.plus ? 11 : id === nature?.minus ? 9 : 10;
  return Math.floor(((core + 5) * tenths) / 10);
}

/** Whether an attack does more in the games than roll to hit and deal damage by its power. */
export const hasEffect = (move: AnyMove): boolean => move.category !== 'Status' && !move.plain;

/** An attack is as good as the stat that it uses. Of equals, the one that loses least by being played plainly wins. */
export function scoreMove(move: AnyMove, { baseStats }: AnySpecies): number {
  if (move.category === 'Status' || move.name === COUNTER) return 0;
  const odd = move.power === 0 || move.scripted || move.userFaints;
  return (move.category === 'Special' ? baseStats.spa : baseStats.atk) * (move.plain ? 1 : odd ? 0.98 : 0.99);
}

const listOf = (moves: { name: string }[]): string =>
  new Intl.ListFormat('en-GB').format(moves.map(({ name }) => name));

const heldBy = ({ item }: Sheet, rules: Rules): HeldItem | undefined =>
  item !== undefined && rules.heldItems ? HELD_ITEMS.get(item) : undefined;

function warnOfWhatHasNoRule(name: string, sheet: Sheet, moves: AnyMove[], context: SheetContext<Rules>): void {
  const { rules, report } = context;
  const warn = (path: Path, message: string): void => report(warningAt(path, message));
  const path = sheet.moves ? ['moves'] : [];
  const idle = moves.filter(({ category }) => category === 'Status');
  if (idle.length > 0) warn(path, `${name} never uses ${listOf(idle)}: status moves have no rule here.`);
  if (idle.length === moves.length) warn(path, `${name} has no attack, so it can only wait and defend.`);
  const others = [
    [['ability'], 'ability', sheet.ability],
    [['item'], 'held item', heldBy(sheet, rules) ? undefined : sheet.item],
    [['start', 'status'], 'status', sheet.start?.status],
  ] as const;
  for (const [at, kind, value] of others)
    if (value !== undefined && nameKey(value) !== 'none')
      warn(at, `${name}'s ${kind}, ${value}, has no rule here and does nothing.`);
}

export function resolveSheet(name: string, sheet: Sheet, context: SheetContext<Rules>): Build | undefined {
  const { rules, report } = context;
  const { level } = sheet;
  const dex = dexOf(rules.generation);
  const species = speciesOf(name, sheet, context);
  // The earliest games have no natures, but the rulebook's stats do.
  const nature = sheet.nature ? find(dexOf(6).natures, 'nature', sheet.nature, ['nature'], report) : undefined;
  if (!species) return undefined;
  const moves = sheet.moves
    ? movesOf(species, sheet.moves, context)
    : defaultMoves(species, level, rules, (move) => scoreMove(move, species));
  if (!moves || (sheet.nature && !nature)) return undefined;

  const held = heldBy(sheet, rules);
  const canEvolve = species.stagesLeft > 0;
  const percents = held?.stats?.({ types: species.types, canEvolve }) ?? {};
  const stat = (id: StatId): number =>
    Math.floor(((sheet.stats?.[id] ?? statOf(id, species, level, nature, rules)) * (percents[id] ?? 100)) / 100);
  const stats = Object.fromEntries(STAT_IDS.map((id) => [id, stat(id)])) as Build['stats'];
  const startHp = sheet.start?.hp ?? stats.hp;
  if (startHp > stats.hp) {
    const message = `${name} cannot start with ${startHp} HP, as its maximum is ${stats.hp}.`;
    report(errorAt(['start', 'hp'], message));
    return undefined;
  }
  warnOfWhatHasNoRule(name, sheet, moves, context);

  const named = sheet.species === undefined && sheet.types ? null : species.name;
  return {
    species: named,
    types: [...species.types],
    level,
    nature: nature?.name ?? null,
    stats,
    ...(held && { item: held.name }),
    canEvolve,
    aim: sheet.aim ?? rules.aim + (rules.levelsPerAim === null ? 0 : Math.floor(level / rules.levelsPerAim)),
    startHp,
    canDie: !rules.deathExemptTypes.some((exempt) => species.types.some((type) => nameKey(type) === nameKey(exempt))),
    attacks: moves
      .filter(({ category }) => category !== 'Status')
      .map((move) => ({
        name: move.name,
        type: move.type,
        special: move.category === 'Special',
        stripped: hasEffect(move),
      })),
    chart: Object.fromEntries(dex.chartFor(species.types)),
    sheet: {
      ...(named !== null && { species: named }),
      ...sheet,
      moves: sheet.moves ?? moves.map((move) => move.name),
    },
  };
}

export function profileOf({ species, types, level, nature, stats, item, aim, attacks }: Build): Profile {
  const { hp, atk, def, spa, spd, spe } = stats;
  const moves = attacks.map(({ name, type, special }) => `${name} (${special ? 'special' : 'physical'} ${type})`);
  const stripped = attacks.filter((attack) => attack.stripped);
  return {
    class: `level ${level}`,
    lines: [
      [species, types.join('/'), nature, item ?? null, `aim ${aim}`].filter((part) => part !== null).join(', '),
      `${hp} HP, Atk ${atk}, Def ${def}, SpA ${spa}, SpD ${spd}, Spe ${spe}`,
      moves.length > 0 ? `${moves.join(', ')}; power, accuracy and PP do not count` : 'No attacks',
      ...(stripped.length > 0 ? [`The effects of ${listOf(stripped)} have no rule here`] : []),
    ],
  };
}
