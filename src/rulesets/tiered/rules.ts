import { z } from 'zod';
import { homebrew } from '../shared/homebrew.js';
import { fraction, generation, group, readings, rule, ruling, whole } from '../shared/rule.js';
import { WEATHERS } from './statuses.js';

const recoil = (move: string, share: number): z.ZodType<number> =>
  whole(share, `${move} costs its user one part in this many; 0 for no recoil.`);

export const rulesSchema = z.strictObject({
  generation: generation(5),
  homebrew,
  hp: group({
    base: whole(20, 'HP before any levels.'),
    perLevel: whole(3, 'HP for each level.', 1, 100),
  }),
  levelsPerBand: whole(10, 'Levels in each band of the damage and type tables.', 1, 100),
  damage: group({
    perPower: fraction(0.4, "Damage for each point of a move's power.", 10),
    perBand: whole(2, "Damage for each band of the attacker's level."),
    base: whole(-4, 'Added to the damage of every hit.', -1000),
  }),
  typeStep: whole(5, "What a type advantage adds, and a disadvantage takes, for each band of the attacker's level."),
  typeCounts: readings({
    once: 'Type adds or takes one step, by the net effectiveness of the games.',
    twice: 'A double weakness or resistance is two steps.',
  }),
  chanceDie: whole(6, 'Sides of the Chance die.', 2, 100),
  statusDie: whole(2, 'Sides of the status die. Its highest face stops the move.', 2, 100),
  accuracy: group({
    low: whole(70, 'A move of this accuracy or less needs a roll of the Chance die.', 0, 100),
    lowNeeds: whole(5, 'The least roll on which such a move lands.', 1, 100),
    oneHitKoNeeds: whole(6, 'The least roll on which a one-hit KO move lands.', 1, 100),
  }),
  countPp: rule(z.boolean(), true, 'Moves run out of PP, and a Pokémon with none left uses Struggle.'),
  strugglePower: whole(50, 'The power of Struggle, which has no type.'),
  recoilOf: readings({
    'max-hp': "Recoil is a share of the user's maximum HP.",
    'current-hp': 'It is a share of the HP that the user has left.',
    damage: 'It is a share of the damage dealt.',
  }),
  recoil: group({
    'flare-blitz': recoil('Flare Blitz', 10),
    'take-down': recoil('Take Down', 14),
    'double-edge': recoil('Double-Edge', 12),
    'brave-bird': recoil('Brave Bird', 12),
    'wild-charge': recoil('Wild Charge', 14),
    'volt-tackle': recoil('Volt Tackle', 10),
    'wood-hammer': recoil('Wood Hammer', 10),
    'head-smash': recoil('Head Smash', 10),
    'head-charge': recoil('Head Charge', 12),
    struggle: recoil('Struggle', 8),
    submission: recoil('Submission', 10),
    other: recoil('A recoil move that the rulebook does not list', 12),
  }),
  sideEffects: readings({
    certain: "An attack's side effect applies only if its chance is 100%.",
    rolled: 'It is rolled on a d100 at its chance in the games. Nothing freezes.',
  }),
  burnDamage: whole(10, 'HP that a burn takes each turn.'),
  poisonDamage: whole(10, 'HP that poison takes each turn.'),
  badPoisonTurns: whole(8, 'Turns in which bad poison takes all of maximum HP.', 1, 100),
  sleepTurns: whole(3, 'Turns lost to sleep.', 1, 100),
  infatuationTurns: whole(5, "The victim's turns that infatuation lasts.", 1, 100),
  paralysisTurns: ruling<number | 'battle'>(
    z.union([z.int().min(1).max(100), z.literal('battle')]),
    4,
    "The victim's turns that paralysis lasts.",
    ['battle', 'It lasts the whole battle.'],
  ),
  paralysisCarriesOver: rule(z.boolean(), true, 'In a campaign, what is left of paralysis goes into the next battle.'),
  confusionHurts: readings({
    self: 'A confused Pokémon that fails its flip deals the reduced damage to itself.',
    foe: 'It deals the reduced damage to the foe.',
  }),
  confusionShare: fraction(0.5, "The share of the move's table damage that a failed confusion flip deals."),
  leechSeed: group({
    damage: whole(15, 'HP that Leech Seed takes each turn.'),
    heal: whole(15, 'HP that it gives to whoever faces the victim.'),
  }),
  healing: group({
    move: whole(40, 'HP that a healing move restores.'),
    synthesisInSun: whole(60, 'HP that Synthesis restores in sun.'),
    synthesisInBadWeather: whole(20, 'HP that Synthesis restores in rain, hail or a sandstorm.'),
    leftovers: whole(5, "HP that Leftovers restores after each of its holder's turns."),
    slow: whole(5, "HP that Aqua Ring and Ingrain each restore after each of their user's turns."),
    drain: fraction(0.5, 'The share of its damage that a draining move restores.'),
  }),
  slowHealing: readings({
    'each-turn': 'Aqua Ring and Ingrain heal a little after each turn, and Ingrain roots its user.',
    'at-once': 'They heal once, like any other healing move.',
  }),
  weatherTurns: whole(5, 'Turns of the side that made it that weather lasts, counting the first.', 1, 100),
  multiHit: rule(
    z.array(z.int().min(1).max(100)).min(1).max(100),
    [2, 2, 3, 3, 4, 5],
    'The hits of a move that strikes two to five times, for each face of a die.',
  ),
  bindingShare: whole(16, 'Wrap and its kin take one part in this many of maximum HP each turn.', 1),
  bindingTurns: whole(4, 'They hold for this many turns, or on a flip one more.', 1, 100),
  outOfReach: rule(z.boolean(), true, 'Fly, Dig and their kin put the user out of reach while they charge.'),
  training: group({
    postsPerBand: whole(3, 'The posts that a level takes, for each band of the present level.', 1, 100),
    knockoutBonus: whole(3, 'The posts that each knockout adds.', 0, 100),
  }),
});
export type Rules = z.output<typeof rulesSchema>;

export const fieldSchema = z.strictObject({
  weather: rule(z.enum(WEATHERS), 'clear', 'The weather until a move changes it: clear, sun, rain, hail or sandstorm.'),
  first: rule(
    z.enum(['roll', 'a', 'b']),
    'roll',
    'Who starts: roll, or a or b if that side is offered the first move.',
  ),
});
export type Field = z.output<typeof fieldSchema>;
