import { z } from 'zod';
import { fraction, generation, group, readings, rule, ruling, whole, yesOrNo } from '../shared/rule.js';
import { campaignRules } from './campaign/rules.js';

type RankRow = [
  attributes: number,
  social: number,
  skills: number,
  limit: number,
  targets: number,
  bonus: number,
  beyond: number,
];

type RankRules = Record<
  'attributePoints' | 'socialPoints' | 'skillPoints' | 'skillLimit' | 'targets' | 'bonus' | 'beyondLimits',
  number
>;

function rank(...[attributes, social, skills, limit, targets, bonus, beyond]: RankRow): z.ZodType<RankRules> {
  return group({
    attributePoints: whole(attributes, 'Attribute points in all.', 0, 50),
    socialPoints: whole(social, 'Social attribute points in all.', 0, 50),
    skillPoints: whole(skills, 'Skill points in all.', 0, 100),
    skillLimit: whole(limit, 'The most points in one skill.', 0, 10),
    targets: whole(targets, 'The most targets of one move.', 1, 30),
    bonus: whole(bonus, 'Added to skill rolls, HP, Will, initiative and both defenses.', 0, 10),
    beyondLimits: whole(beyond, 'How far an attribute may pass its limit.', 0, 10),
  });
}

function medicine(heal: number, cures: Cure): z.ZodType<{ heal: number; cures: Cure }> {
  return group({
    heal: whole(heal, 'The HP that it restores. Our reading.'),
    cures: rule(z.enum(['nothing', 'poison', 'everything']), cures, 'What it cures. Our reading.'),
  });
}
type Cure = 'nothing' | 'poison' | 'everything';

const few = (value: number, description: string, least = 0): z.ZodType<number> => whole(value, description, least, 20);
const list = (values: number[], description: string): z.ZodType<number[]> =>
  rule(z.array(z.int().min(0).max(1000)).length(values.length), values, description);

export const rulesSchema = z.strictObject({
  generation: generation(8),
  specialDefense: readings({
    vitality: 'Special Defense is Vitality, like Defense.',
    insight: "Special Defense is Insight, by the book's optional rule.",
  }),
  painOnDamage: yesOrNo(
    true,
    'Pain takes successes from damage rolls too.',
    'Damage rolls feel no pain, as the summary has it.',
  ),
  painOnVitality: yesOrNo(
    true,
    'Pain takes successes from every accuracy roll, as the summary has it.',
    'Rolls of Vitality or Will feel no pain, as in the book.',
  ),
  reactionsPerRound: ruling(z.int().min(0).max(20), 1, 'How often Evade and Clash are each allowed in a round.', [
    5,
    'A Pokémon may evade or clash as long as it has an action left.',
  ]),
  reactionsAreActions: yesOrNo(
    true,
    'An evasion or clash is one of the actions of the round.',
    'They are free, and make nothing harder.',
  ),
  clashIgnoresTypes: yesOrNo(
    true,
    'A clash hurts both alike, whatever the types.',
    'Weakness, resistance and immunity apply, as in the book.',
  ),
  leastDamageDice: ruling(z.int().min(0).max(20), 0, 'The fewest dice in a damage pool.', [
    1,
    'One die is always rolled.',
  ]),
  lethalDamage: rule(z.boolean(), false, 'Lethal damage is counted, and as much of it as total HP is a death.'),
  actionsPerRound: whole(5, 'The most actions in a round.', 1, 10),
  willBonus: few(2, 'Will is Insight plus this.'),
  movesBonus: few(2, 'A Pokémon knows as many moves as its Insight plus this.'),
  attributeCap: few(10, 'A change cannot take an attribute above this.', 1),
  socialLimit: few(5, 'The limit of a social attribute.', 1),
  painAtHalf: few(1, 'Successes lost at half HP or less.'),
  painAtOne: few(2, 'Successes lost in all at 1 HP.'),
  criticalMargin: few(3, 'Successes beyond those needed that make a critical hit.', 1),
  highCriticalMargin: few(2, 'The same for a high-critical move.', 1),
  criticalDice: few(2, 'Damage dice for a critical hit.'),
  stabDice: few(1, "Damage dice for a move of the user's own type."),
  leastDamage: few(1, 'The damage of a hit with no successes, unless it is resisted.'),
  clashDamage: few(1, 'What each takes from a clash.'),
  ranks: group({
    Starter: rank(0, 0, 5, 1, 2, 0, 0),
    Beginner: rank(2, 2, 9, 2, 2, 0, 0),
    Amateur: rank(4, 4, 12, 3, 3, 0, 0),
    Ace: rank(6, 6, 14, 4, 5, 0, 0),
    Pro: rank(8, 8, 15, 5, 6, 0, 0),
    Master: rank(8, 14, 15, 5, 6, 2, 0),
    Champion: rank(14, 14, 16, 5, 6, 2, 2),
  }),
  rankLevels: list(
    [4, 12, 39, 85],
    'The levels at which Beginner, Amateur, Ace and Pro begin, for portable sheets and learnsets.',
  ),
  moves: group({
    basicHeal: few(3, 'HP from a basic heal.'),
    completeHeal: few(5, 'HP from a complete heal.'),
    healWill: few(1, 'The Will that a heal costs.'),
    drainShare: fraction(0.5, 'The share of its damage that a draining move heals, rounded down.'),
    shieldPenalty: few(2, 'Accuracy lost for each round in a row that a shield was used.'),
    shieldDice: few(3, 'Damage dice that a shield takes from the next hit. Our reading.'),
    shieldDamage: few(3, 'Damage that Protect and its kin take from the next hit.'),
    effectRounds: few(4, 'How long Tailwind, Taunt, a terrain, a binding move and the like last.', 1),
    rampageUses: few(3, 'The most uses in a rampage.', 1),
    doubleTeamEvasions: few(5, 'Evasions a round after Double Team.'),
    barrierDamage: few(1, 'Damage that a barrier takes from each hit. Our reading.'),
    barrierRounds: few(4, 'How long a barrier lasts. Our reading.', 1),
    hazardDamage: few(1, 'Damage from entering among hazards. Our reading.'),
  }),
  statuses: group({
    burnDamage: list([1, 2, 3], 'Damage a round from each degree of burn.'),
    burnCure: list([4, 6, 8], 'Successes in all that put out each degree of burn.'),
    paralysisDexterity: few(2, 'Dexterity lost to paralysis.'),
    iceHp: few(5, 'The HP of the ice round a frozen Pokémon.', 1),
    iceDefense: few(2, 'The Defense of that ice.'),
    poisonDamage: few(1, 'Damage a round from poison or bad poison.'),
    wakeSuccesses: few(5, 'Insight successes in all that end sleep.', 1),
    confusionPenalty: few(1, 'Successes lost to confusion.'),
    confusionDamage: few(1, 'What a confused Pokémon takes from a failed action.'),
    confusionRounds: few(5, 'How long confusion lasts.', 1),
    resistSuccesses: few(2, 'Insight successes that lift confusion or love for a round.'),
    loveShare: fraction(0.5, 'The share of its damage that a Pokémon in love deals, rounded down.'),
    disabledRounds: few(5, 'How long a move stays disabled.', 1),
  }),
  weather: group({
    power: few(1, 'Power that a weather adds to the type it favours.'),
    damage: few(1, 'Damage that sun and rain take from Water and Fire moves, and winds add to Flying ones.'),
    stormDamage: few(1, 'Damage a round from sandstorm or hail.'),
    defense: few(1, 'Special Defense for Rock in a sandstorm, and Defense for Ice in hail.'),
    burnDice: few(2, 'Chance dice that harsh sun adds to a burn.'),
    rainCure: few(1, 'Successes that put out a burn in rain.'),
    poorHeal: few(1, 'HP from a sunlight heal in rain, sandstorm or hail.'),
    fogPenalty: few(1, 'Accuracy successes lost to fog.'),
    fireDice: few(3, 'Chance dice for a burn each round on a field that is on fire.'),
    rounds: few(4, 'How long weather from a move lasts. Our reading.', 1),
  }),
  dynamax: group({
    hp: whole(6, 'HP that Dynamax adds.'),
    gigantamaxHp: whole(12, 'HP that Gigantamax adds.'),
    rounds: few(3, 'How long either lasts.', 1),
    power: few(2, 'Power that a Max Move adds.'),
  }),
  abilities: group({
    pinchDice: few(1, 'Damage dice from Blaze and its kin. Our reading.'),
    contactDice: few(3, 'Chance dice of Static and its kin. Our reading.'),
    intimidate: few(1, 'Strength that Intimidate takes. Our reading.'),
  }),
  trainer: group({
    coverDice: few(4, "A trainer's Insight + Alert, for finding cover."),
    coverSuccesses: few(1, 'Successes that find cover. Our reading.'),
    runDice: few(4, "A trainer's Dexterity + Athletic, for running away."),
    brawlDice: few(4, "A trainer's Dexterity + Brawl, for a blow in the fray."),
    strength: few(2, "A trainer's Strength, for that blow's damage."),
  }),
  items: group({
    Potion: medicine(2, 'nothing'),
    'Super Potion': medicine(4, 'nothing'),
    Antidote: medicine(0, 'poison'),
    'Full Heal': medicine(0, 'everything'),
  }),
  ...campaignRules,
});

export type Rules = z.output<typeof rulesSchema>;
export type ItemName = keyof Rules['items'];
