/** A point-buy sheet as it is written. Names are looked up later, where the rules are known. */
import { z } from 'zod';
import { commonSheetKeys, level } from '../../shared/sheet-keys.js';
import { anyNames, multiplier, nameList, wholeNumber, written } from '../../shared/values.js';
import { MAX_DAMAGE_DICE, MAX_HP, MAX_MOVES } from '../build.js';

/** The rulebook sets no limits. These only keep a slip of the finger from becoming a battle that never ends. */
export const MOST = { hp: MAX_HP, stat: 100, dice: MAX_DAMAGE_DICE, range: 100, targets: 16, squares: 100 } as const;

const SLOTS = ['main', 'secondary', 'encounter'] as const;

const bonus = wholeNumber(-MOST.stat, MOST.stat);
const name = z.string({ error: 'Expected a name.' }).trim().min(1, 'Expected a name.');

export const dieSchema = written('a die of up to 100 sides, such as 8 or d8', (text) => {
  const sides = Number(/^(?:1?d)?(\d+)$/.exec(text)?.[1]);
  return sides >= 2 && sides <= 100 ? sides : undefined;
});

/** A bare number counts the dice. */
const dice = written(`up to ${MOST.dice} dice, such as 3d4`, (text): number | string | undefined => {
  const [whole, count, sides] = /^(\d*)(?:d(\d+))?$/.exec(text) ?? [];
  if (!whole || Number(count) > MOST.dice) return undefined;
  return sides === undefined ? Number(count) : `${Number(count || 1)}d${Number(sides)}`;
});

/** YAML reads `Push: 2` as a map. */
const effect = z.preprocess((input: string | Record<string, number>) => {
  const entries = typeof input === 'object' && input !== null ? Object.entries(input) : [];
  return entries.length === 1 && typeof entries[0][1] === 'number' ? entries[0].join(' ') : input;
}, name);

const attack = z.strictObject({
  name,
  slot: written('main, secondary or encounter', (text) => SLOTS.find((slot) => [slot, `${slot}attack`].includes(text)))
    .optional()
    .describe('main, secondary or encounter. Left out, the first attack is the main one and the others secondary.'),
  type: name.optional().describe("Left out, the move's type in the dex."),
  accuracy: bonus.optional().describe('As printed on a sheet, with STAB in it.'),
  damage: dice.optional().describe('Such as 3d4.'),
  range: wholeNumber(0, MOST.range).optional().describe('In squares.'),
  targets: wholeNumber(1, MOST.targets).optional(),
  effects: z
    .preprocess(
      (input: z.input<typeof effect>[] | string) => (typeof input === 'string' ? nameList().parse(input) : input),
      z.array(effect, { error: 'Expected a list of effects.' }),
    )
    .optional()
    .describe('Effects and characteristics, such as Paralysis, Blunt or Push 2.'),
});

const powerKeys = z.strictObject({
  name,
  encounter: z.boolean().optional().describe('Cheaper, but usable once a battle.'),
  damage: dice.optional().describe('For a Recover-like power: the dice that it heals.'),
  range: wholeNumber(0, MOST.range).optional().describe('For a Recover-like power; 0 is the user alone.'),
  targets: wholeNumber(1, MOST.targets).optional().describe('For a Recover-like power.'),
});
const power = z.preprocess(
  (input: z.input<typeof powerKeys> | string) => (typeof input === 'string' ? { name: input } : input),
  powerKeys,
);

export const sheetSchema = z.strictObject({
  species: name.optional().describe("Gives the types and the die. Without types, it is the build's name."),
  types: nameList(/[,/]/).optional().describe('For a homebrew Pokémon.'),
  die: dieSchema.optional().describe('The die type: 6, 8, 10 or 12.'),
  budget: wholeNumber(0, 1_000_000).optional().describe('The experience points that it is built from.'),
  level: level.optional().describe('For a portable sheet: it sets the budget.'),
  moves: nameList().optional().describe('For a portable sheet: moves of the games, in place of attacks and powers.'),
  size: wholeNumber(1, MOST.squares).optional().describe('In squares a side.'),
  hp: wholeNumber(1, MOST.hp).optional(),
  defense: bonus.optional(),
  save: bonus.optional(),
  agility: bonus.optional(),
  move: wholeNumber(0, MOST.squares).optional().describe('In squares a round.'),
  moveTypes: nameList().optional().describe('Climb, Dig, Fly, Levitate, Surf or Teleport.'),
  traits: nameList().optional(),
  chart: anyNames(z.record(z.string(), multiplier)).optional().describe('Multipliers that differ from the type chart.'),
  nature: z.string().optional().describe('Its personality; it has no effect in battle.'),
  attacks: z.array(attack).max(MAX_MOVES).optional(),
  powers: z.array(power).max(MAX_MOVES).optional(),
  ...commonSheetKeys,
});

export type Sheet = z.output<typeof sheetSchema>;
export type AttackSheet = z.output<typeof attack>;
export type PowerSheet = z.output<typeof powerKeys>;
