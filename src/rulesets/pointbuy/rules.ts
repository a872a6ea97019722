import { z } from 'zod';
import { suggest } from '../../sim/suggest.js';
import { limitsById, limitsSchema } from '../shared/limits-schema.js';
import { fraction, generation, group, readings, rule, ruling, whole, yesOrNo } from '../shared/rule.js';
import { anyNames } from '../shared/values.js';
import { catalogOf } from './catalog/additions.js';
import type { CatalogEntry, PointCost } from './catalog/entry.js';
import { CATALOG } from './catalog/index.js';
import { STATUSES } from './catalog/statuses.js';
import { checkHomebrew, homebrewSchema } from './homebrew-schema.js';

const points = z.number().min(-1000).max(1000);
const RISING = { first: 1, step: 1 };

/** A rising price keeps whichever of its two numbers a house rule leaves out. */
function price(value: PointCost, description: string): z.ZodType<PointCost> {
  const usual = typeof value === 'number' ? { first: value, step: 0 } : value;
  const rising = z.strictObject({ first: points.default(usual.first), step: points.default(usual.step) });
  return rule<PointCost>(z.union([points, rising]), value, description);
}

function prices(
  kind: string,
  entries: ReadonlyMap<string, CatalogEntry<unknown>>,
): Record<string, z.ZodType<PointCost>> {
  return Object.fromEntries([...entries.values()].map(({ id, name, cost }) => [id, price(cost, `${name}, ${kind}.`)]));
}

function numbers(
  entries: ReadonlyMap<string, CatalogEntry<unknown>>,
): z.ZodType<Record<string, Record<string, number>>> {
  const shape: Record<string, z.ZodType<Record<string, number>>> = {};
  for (const entry of entries.values()) {
    const figures = Object.entries(entry.numbers ?? {}).map(([key, [value, meaning, most]]) => {
      const schema = most === 1 ? fraction(value, meaning) : whole(value, meaning, key === 'die' ? 1 : 0, most ?? 100);
      return [key, schema] as const;
    });
    if (figures.length > 0) shape[entry.id] = group(Object.fromEntries(figures));
  }
  return group(shape);
}

const PRICES: Record<string, z.ZodType<PointCost>> = {
  hp: price(1, 'Each HP above the baseline.'),
  defense: price(RISING, 'Each +1 Defense.'),
  save: price(RISING, 'Each +1 Save.'),
  agility: price(RISING, 'Each +1 Agility.'),
  move: price(RISING, 'Each square of Move above the baseline.'),
  accuracy: price(RISING, "Each +1 to an attack's Accuracy."),
  damage: price(RISING, 'Each die after the first.'),
  range: price(1, 'Each square of Range above the baseline.'),
  'typing-double-weakness': price(-2, 'Each type that deals x4.'),
  'typing-weakness': price(-1, 'Each type that deals x2.'),
  'typing-resistance': price(1, 'Each type that deals x1/2.'),
  'typing-double-resistance': price(2, 'Each type that deals x1/4.'),
  'typing-immunity': price(3, 'Each type that deals nothing.'),
  ...prices('on an attack', CATALOG.effects),
  ...prices('a power', CATALOG.powers),
  ...prices('a trait', CATALOG.traits),
  ...prices('a move type', CATALOG.moveTypes),
};

/** Any other key must be the id of something added, which is checked once the whole of the rules is known. */
const costs: z.ZodType<Record<string, PointCost>> = z
  .object(PRICES)
  .catchall(z.union([points, z.strictObject({ first: points, step: points })]))
  .prefault({});

/** What `rules.limits` can name besides the prices, with other words for each. */
const MULTIPLIED = {
  secondary: ['secondary attack', 'secondary attacks'],
  encounter: ['encounter attack', 'encounter attacks'],
  'encounter-power': ['encounter powers'],
  targets: ['target'],
};

const item = z.strictObject({
  heal: z.int().min(0).max(5000).default(0),
  cure: z.union([z.literal('all'), z.array(z.enum(STATUSES))]).default([]),
});

const building = {
  generation: generation(4),
  costs,
  homebrew: rule(
    homebrewSchema,
    { traits: {}, effects: {}, powers: {} },
    "The scenario's own traits, effects and powers, each with its cost.",
  ),
  multipliers: group({
    secondary: fraction(0.5, 'The share of its cost that a secondary attack pays, rounded up.'),
    encounter: fraction(0.25, 'The share of its cost that an encounter attack pays, rounded up.'),
    encounterPower: fraction(0.5, 'The share of its cost that an encounter power pays, rounded up.'),
    target: fraction(1, "The share of an attack's cost that each target after the first adds.", 10),
  }),
  limits: limitsSchema(
    'It counts steps above the baseline: "{ agility: 3, range: 5, damage: 2 }" allows Agility +3, Range 6 and three dice.',
  ),
  baseline: group({
    hp: whole(20, 'HP before any is bought.', 1),
    move: whole(4, 'Move before any is bought.', 0, 50),
    range: whole(1, "An attack's Range before any is bought.", 1, 50),
    healingRange: whole(0, "A Recover-like power's Range before any is bought.", 0, 50),
  }),
  leastAttackCost: whole(1, 'What an attack with a drawback, or with several targets, costs at the least.'),
  dieByStage: group({
    twoToGo: whole(6, 'The die of a species two stages from its last.', 2, 100),
    oneToGo: whole(8, 'The die of a species one stage from its last.', 2, 100),
    last: whole(10, 'The die of a species that evolves no further.', 2, 100),
    legendary: whole(12, 'The die of a legendary species.', 2, 100),
  }),
  maxSize: group({
    d6: whole(1, 'The largest Size with a d6 or less.', 1, 8),
    d8: whole(2, 'The largest Size with a d8.', 1, 8),
    d10: whole(3, 'The largest Size with a d10.', 1, 8),
    d12: whole(4, 'The largest Size with a d12 or more.', 1, 8),
  }),
  portableBudget: whole(10, 'A portable sheet has this many points plus its level.'),
  maxAttacks: ruling(z.int().min(1).nullable(), null, 'The most attacks that a build may have; null for any number.', [
    4,
    'The "typical" four is a cap.',
  ]),
  repeatMoves: yesOrNo(false, 'Whether the same move may be bought twice.', 'An encounter move may be bought again.'),
  idleDrawbacks: yesOrNo(true, 'Whether a drawback that can never bite is legal.', 'Such a drawback is illegal.'),
};

const fighting = {
  turnCost: whole(4, 'Initiative that a turn uses up.', 1),
  stab: whole(1, "Accuracy added to an attack of the user's own type."),
  damageDie: whole(4, 'Sides of a damage die.', 1, 20),
  dieStep: whole(2, 'Sides that a damage die gains when it goes up a size.', 0, 10),
  doubleMove: whole(2, 'How many times its Move a double move covers.', 1, 10),
  trainerMove: whole(5, 'Squares that a trainer may move in a round.', 0, 50),
  recallRange: whole(10, 'Squares from which a trainer can recall a Pokémon that it sees.'),
  volatilityDrop: whole(1, 'How much a failed save lowers the volatility.', 1),
  effects: numbers(CATALOG.effects),
  powers: numbers(CATALOG.powers),
  traits: numbers(CATALOG.traits),
  items: rule(
    anyNames(z.record(z.string(), item)),
    {},
    'Items that trainers may carry, as in "Potion: { heal: 8 }" or "Full Heal: { cure: all }". The rulebook has none.',
  ),
  commanding: readings({
    free: 'A Pokémon acts whatever else its trainer does in the round.',
    items: 'A trainer that uses an item gives no command, and its Pokémon waits out the round.',
    strict: 'The same goes for a trainer that switches or sends out a Pokémon.',
  }),
  fallDice: whole(1, 'Damage dice for each square that a Pokémon falls from a ledge; see field.ledgeHeight.', 0, 10),
  movement: readings({
    'first-turn': 'A Pokémon moves only on its first turn of a round.',
    'any-turn': 'It moves once a round, on any of its turns.',
    'every-turn': 'It may move on every turn.',
  }),
  naturalRolls: yesOrNo(
    false,
    "Whether the face of the attacker's die can settle an attack by itself.",
    'Its highest face always hits and a 1 always misses.',
  ),
  resistRounding: readings({ down: 'Resisted damage rounds down, to no less than 1.', up: 'It rounds up.' }),
  immunityBlocksEffects: yesOrNo(
    true,
    "Whether a type immunity also stops an attack's effects and the traits that a hit sets off.",
    'It stops only the damage.',
  ),
  swipesShareDefense: yesOrNo(
    false,
    'Whether the dice of a Swipes attack all face one defense roll.',
    'The target rolls defense once.',
  ),
  reapplying: readings({
    'keep-higher': 'A status inflicted again keeps the higher volatility and the higher ongoing damage.',
    ignore: 'It stays as it was.',
  }),
  traitVolatility: readings({
    die: "A status from a trait has the holder's bare die as its volatility.",
    'main-attack': "The accuracy of the holder's main attack is added.",
  }),
  confusionRollsToHit: yesOrNo(
    true,
    'Whether an attack that Confusion turns on its user must still roll to hit.',
    'It always hits.',
  ),
  flinchCarriesOver: yesOrNo(
    false,
    'Whether Flinching can reach into the next round.',
    "A Pokémon with no initiative left loses it from the next round's roll.",
  ),
  damageWakes: yesOrNo(false, 'Whether damage from an attack ends Sleep.', 'It wakes the sleeper.'),
  copiesEncounterMoves: yesOrNo(
    false,
    'Whether Assist and Mimic can copy an encounter move.',
    'They can, as often as they are used.',
  ),
  endureAtOneHp: yesOrNo(true, 'Whether Endure works for a Pokémon already at 1 HP.', 'At 1 HP it does nothing.'),
  poisonPointHp: readings({
    'attacker-maximum': "Poison Point takes its share of the attacker's maximum HP.",
    'attacker-current': 'It takes it of the HP that the attacker has left.',
    'holder-maximum': "It takes it of the holder's maximum HP.",
  }),
  pressureBarsAttacks: yesOrNo(
    false,
    'Whether Pressure bars encounter attacks as well as encounter powers.',
    'It bars both.',
  ),
  flyEscapesMelee: yesOrNo(
    false,
    'Whether a Pokémon with Fly keeps above Range 1 attacks.',
    'Only another flier can reach it with one.',
  ),
  interceptors: readings({ allies: "Only the target's allies may intercept.", anyone: 'Anyone in the path may.' }),
};

const written = group({ ...building, ...fighting });
export type Rules = z.output<typeof written> & { plugin?: string };

/** Gives whatever homebrew or a plug-in adds its place among the prices, where a house rule can change it. */
export function rulesSchemaFor(plugin?: string): z.ZodType<Rules> {
  return written.transform((parsed, context) => {
    const rules: Rules = { ...parsed, costs: { ...parsed.costs }, ...(plugin === undefined ? {} : { plugin }) };
    checkHomebrew(rules.homebrew, Object.keys(PRICES), context);
    const { traits, effects, powers, moveTypes } = catalogOf(rules);
    const entries = [...traits.values(), ...effects.values(), ...powers.values()];
    const known = [...Object.keys(PRICES), ...entries.map(({ id }) => id)];
    for (const id of Object.keys(rules.costs).filter((each) => !known.includes(each))) {
      context.addIssue({ code: 'custom', path: ['costs', id], message: `is not a price. ${suggest(id, known)}` });
    }
    for (const { id, cost } of entries) if (!Object.hasOwn(rules.costs, id)) rules.costs[id] = cost;
    if (rules.limits) {
      const names = [
        ...[...entries, ...moveTypes.values()].map(({ id, name, aliases = [] }) => [id, [name, ...aliases]] as const),
        ...Object.entries(MULTIPLIED),
      ].flatMap(([id, all]) => all.map((name) => ({ id, name })));
      rules.limits = limitsById(rules.limits, [...new Set(known), ...Object.keys(MULTIPLIED)], names, context);
    }
    return rules;
  });
}

export const rulesSchema = rulesSchemaFor();
