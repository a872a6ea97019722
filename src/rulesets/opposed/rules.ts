import { z } from 'zod';
import { homebrew } from '../shared/homebrew.js';
import { fraction, generation, group, readings, rule, ruling, whole, yesOrNo } from '../shared/rule.js';
import { anyNames } from '../shared/values.js';
import { nameList, written } from '../shared/values.js';

/** HP, or a share of the maximum. */
const amount = written('HP such as 20, or a share such as 50%', (text): number | string | undefined => {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  return /^([1-9]\d?|100)%$/.test(text) ? text : undefined;
});

const item = z
  .strictObject({ heal: amount.optional(), revive: amount.optional() })
  .refine(({ heal, revive }) => (heal === undefined) !== (revive === undefined), 'must have either heal or revive');
export type Item = z.output<typeof item>;

const heals = (heal: number | string): z.ZodType<Item> => rule<Item>(item, { heal }, 'The HP that it restores.');
const revives = (revive: string): z.ZodType<Item> =>
  rule<Item>(item, { revive }, 'The HP with which a fainted Pokémon comes back, unless it is dead.');

/** As in Generation VI. A scenario may add its own. */
const items = z
  .object({
    Potion: heals(20),
    'Super Potion': heals(50),
    'Hyper Potion': heals(200),
    'Max Potion': heals('100%'),
    'Full Restore': heals('100%'),
    'Fresh Water': heals(50),
    'Soda Pop': heals(60),
    Lemonade: heals(80),
    'Moomoo Milk': heals(100),
    'Berry Juice': heals(20),
    'Oran Berry': heals(10),
    'Sitrus Berry': heals('25%'),
    Revive: revives('50%'),
    'Max Revive': revives('100%'),
  })
  .catchall(item);

export const rulesSchema = group({
  generation: generation(6),
  iv: whole(31, 'The individual value in every stat.', 0, 31),
  ev: whole(0, 'The effort value in every stat.', 0, 255),
  die: whole(20, 'The sides of the die for attack and defence rolls.', 2, 100),
  aim: whole(5, 'The aim modifier of a sheet that gives none.', -100, 100),
  levelsPerAim: ruling(
    z.int().min(1).max(100).nullable(),
    null,
    'The levels for each point that the aim of such a sheet grows by; null if it never grows.',
    [10, 'Aim grows by 1 at levels 10, 20, 30 and so on.'],
  ),
  aimCountsToHit: yesOrNo(
    true,
    'Aim is added before the rolls are compared, and so bears on accuracy as well as damage.',
    'The rolls are compared without aim, which counts only in the damage.',
  ),
  turnOrder: readings({
    alternate: 'Speed decides who opens the battle, and the sides take turns from there.',
    'by-speed': 'The faster of the two in play opens every round, so a switch can bring two turns in a row.',
  }),
  criticalFaces: whole(1, "How many of the die's highest faces are a critical.", 0, 100),
  criticalBonus: whole(1, 'What a critical adds to later rolls of the same kind, attack or defence.', 0, 100),
  fumbleFaces: whole(1, "How many of the die's lowest faces are a fumble.", 0, 100),
  fumblePenalty: whole(1, 'What a fumble takes from later rolls of the same kind.', 0, 100),
  bonusesStack: yesOrNo(
    true,
    'Every critical and fumble counts.',
    'Only the first critical and the first fumble of each kind of roll count.',
  ),
  counterAimShare: fraction(0.5, 'The share of its aim, rounded down, that a Pokémon adds to a counter.'),
  failedCounterMultiplier: fraction(2, 'What a failed counter multiplies the damage taken by.', 10),
  fatigue: whole(2, 'The HP that a counter costs when it directly follows another.'),
  fatigueGrows: yesOrNo(
    false,
    'Each counter in a run, after the first, costs the same fatigue.',
    'Fatigue grows through a run of counters: 2, 4, 6 and so on.',
  ),
  deathBelow: whole(-7, 'A Pokémon whose HP falls below this is dead.', -10_000, 0),
  deathExemptTypes: rule<string[]>(nameList(), ['Ghost'], 'The types that cannot die.'),
  catching: group({
    die: whole(20, 'The sides of the die for a capture roll.', 2, 100),
    captureRate: whole(11, 'The least roll that catches, unless a study gives its own. Our reading.', 1, 100),
  }),
  heldItems: yesOrNo(true, 'Held items work as in the games.', 'They do nothing, as the rulebook describes none.'),
  items: anyNames(items).prefault({}),
  homebrew,
});
export type Rules = z.output<typeof rulesSchema>;

/** The rulebook has no ground, weather or formats. */
export const fieldSchema = group({});
export type Field = z.output<typeof fieldSchema>;
