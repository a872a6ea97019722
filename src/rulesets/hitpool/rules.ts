import { z } from 'zod';
import { homebrew } from '../shared/homebrew.js';
import { fraction, generation, group, readings, rule, ruling, whole, yesOrNo } from '../shared/rule.js';
import { FORMATS, WEATHERS } from './build.js';
import { campaignRules } from './campaign/rules.js';

const faces = (value: number[], description: string): z.ZodType<number[]> =>
  rule(z.array(z.int().min(1).max(20)).max(20), value, description);
const times = (value: number, description: string): z.ZodType<number> => fraction(value, description, 10);

const pools = group({
  hit: faces([2, 4, 8, 10, 14, 16, 18, 20], 'Faces of the d20 that hit. A face in no pool misses.'),
  critical: faces([6, 12], 'Faces that are a critical hit.'),
  glance: faces([3, 11], 'Faces that glance off. A status move misses on them.'),
  accuracyUp: faces([1, 5, 9, 13, 17, 19], 'Faces that stages of accuracy add, in order.'),
  accuracyDown: faces([2, 8, 10, 14, 16, 18], 'Faces that stages of evasion or lost accuracy remove, in order.'),
  focus: faces([2, 8, 16, 4, 10, 18, 20, 14], 'Faces that Focus Energy makes critical, one for each use.'),
  oneHitKo: ruling(z.array(z.int().min(1).max(20)).max(20), [6, 12], 'Faces on which a one-hit KO move lands.', [
    [2, 3, 4, 6, 8, 10, 11, 12, 14, 16, 18, 20],
    'It lands as often as any attack, 60% of the time.',
  ]),
});

const statuses = group({
  burnDamage: whole(10, 'HP that a burn takes each round.'),
  burnPenalty: whole(10, 'What a burn takes off the physical damage dealt.'),
  poisonDamage: whole(10, 'HP that poison takes each round.'),
  poisonPenalty: whole(10, 'What poison adds to the physical damage taken.'),
  toxicDamage: whole(10, 'HP that bad poison takes in its first round.'),
  toxicStep: whole(5, 'What bad poison adds in each later round.'),
  thawFaces: faces([5, 10, 15, 20], 'Faces of an extra d20 on which a frozen Pokémon thaws.'),
  paralysisFaces: faces([16, 18, 20], 'Faces on which a paralysed Pokémon misses.'),
  paralysisSpeed: fraction(0.6, 'The share of its Speed that a paralysed Pokémon keeps.'),
  wakeFaces: faces([1, 2, 5, 6, 10, 11], 'Faces on which a sleeper wakes and acts.'),
  sleepTurns: whole(5, 'The most turns that sleep takes.', 0, 100),
  restTurns: whole(2, 'The turns that Rest takes.', 0, 100),
  confusionFaces: faces([8, 10, 16], 'Faces on which a confused Pokémon hurts itself instead.'),
  confusionDamage: whole(10, 'HP that it then loses.'),
  confusionEnds: readings({
    switch: 'Confusion lasts until a switch.',
    games: 'It also wears off after one to four turns, as in the games.',
  }),
  flinchCarriesOver: yesOrNo(
    true,
    'Whether a Pokémon that flinches after it has acted loses its action in the round that follows.',
    'It works only on one that has yet to act in this round.',
  ),
  infatuationFaces: faces([2, 8, 14], 'Faces on which an infatuated Pokémon misses.'),
  sapDamage: whole(10, 'HP that Leech Seed and Curse each take a round.'),
  bindDamage: whole(5, 'HP that Wrap and its kin take each round.'),
  bindRounds: whole(4, 'The rounds that they last.', 1, 100),
  perishRounds: whole(3, 'The rounds after Perish Song at whose end its hearers faint.', 0, 100),
  tauntTurns: whole(3, 'The turns that Taunt lasts.', 1, 100),
  encoreTurns: whole(4, 'The turns that Encore lasts.', 1, 100),
});

const moves = group({
  delay: whole(2, 'The rounds after which Future Sight and Razor Wind land.', 0, 100),
  hiddenTarget: times(1.5, 'The multiplier of a move that reaches a Pokémon in the sky, ground or water.'),
  precisionTurns: whole(2, 'The turns for which Mind Reader and Lock-On give a hit.', 1, 100),
  rageStep: whole(10, 'The power that Rage gains with each hit taken.'),
  rageCap: whole(100, "The cap on Rage's whole power."),
  bideTurns: whole(2, 'The turns that Bide waits.', 1, 100),
  bideReturn: times(2, 'The multiple of the damage taken that Bide deals.'),
  drain: fraction(0.5, 'The share of the damage dealt that Absorb and its kin heal.'),
  friendshipPerPower: rule(z.number().min(0.1).max(255), 2.5, 'Friendship for each point of power of Return.'),
});

const abilities = group({
  boost: times(1.5, 'The multiplier of Blaze, Guts, Huge Power and the other power boosters.'),
  pinch: fraction(0.4, 'The share of its HP at or under which Blaze and its kin are active.'),
  flashFireStep: times(1.5, "What each Fire move taken adds to Flash Fire's multiplier."),
  flashFireStacks: whole(4, 'The most Fire moves that count.', 1, 100),
  hustleFaces: faces([2, 18], 'Faces that Hustle removes.'),
  compoundeyesFaces: faces([5], 'Faces that Compoundeyes adds.'),
  sandVeilFaces: faces([10], 'Faces that Sand Veil removes in a sandstorm.'),
  weatherSpeed: times(2, 'The multiplier of Speed from Chlorophyll and Swift Swim.'),
  speedBoostStages: whole(10, 'The stage up to which Speed Boost raises Speed.', 0, 30),
  marvelScale: whole(10, 'What Marvel Scale takes off physical damage.'),
  roughSkin: fraction(0.1, "The share of the attacker's maximum HP that Rough Skin takes."),
  inflictFaces: faces([6, 12, 18], "The attacker's faces on which Static and its kin fire."),
  earlyBirdFaces: faces([1, 2, 3, 5, 6, 7, 8, 11, 13, 14, 18], 'Faces on which Early Bird wakes.'),
  rainDish: fraction(0.1, 'The share of its maximum HP that Rain Dish heals each round.'),
  shedSkinChance: whole(50, 'The chance in percent that Shed Skin cures after one round; after two it does.', 0, 100),
  absorb: fraction(0.5, 'The share of an attack that Volt Absorb and Water Absorb heal.'),
  sereneGrace: times(1.5, "Serene Grace's multiplier of side effects' chances."),
  thickFat: times(0.75, "Thick Fat's multiplier of Fire and Ice damage."),
});

export const rulesSchema = group({
  generation: generation(6),
  homebrew,
  hp: group({
    base: whole(70, 'HP before any level is counted.', 1),
    perLevel: whole(10, 'HP for each level.', 0, 100),
    tenthLevel: whole(20, 'HP for levels 10, 20, 30 and so on.'),
    tenthLevelGain: readings({
      instead: "Each tenth level gives its HP in place of a level's usual HP.",
      extra: 'It gives it on top.',
    }),
  }),
  pools,
  damage: group({
    critical: times(1.5, 'The multiplier of a critical hit.'),
    glance: times(0.75, 'The multiplier of a glancing blow.'),
    superEffective: times(1.5, 'The multiplier of a super-effective attack.'),
    notVeryEffective: times(0.5, 'The multiplier of an attack that is not very effective.'),
    typeSteps: readings({
      net: "The games' net effectiveness picks one multiplier.",
      'per-type': 'A multiplier applies for each defending type.',
    }),
    levelGap: whole(10, 'The lead in levels for each doubling of damage.', 1, 100),
    levelFactor: rule(z.number().min(1).max(10), 2, 'What each such lead multiplies damage by.'),
    stab: ruling(z.number().min(0).max(10), 1, "The multiplier of a move of the user's own type.", [
      1.5,
      'It gets the bonus that it has in the games.',
    ]),
  }),
  stages: group({
    points: whole(10, 'The damage or Speed that a stage is worth.'),
    most: whole(6, 'The most stages, up or down.', 0, 7),
    perUse: readings({
      one: 'Each use moves a stat by one stage.',
      games: 'Every stage that the games give counts, which makes Swords Dance +20.',
    }),
  }),
  priority: yesOrNo(
    false,
    "Whether a move's priority counts.",
    'A move with priority may be used before the round begins, and one with negative priority comes last.',
  ),
  moveAccuracy: yesOrNo(
    false,
    "Whether a move's own accuracy counts.",
    'A move that lands on the d20 must also roll its accuracy on a d100.',
  ),
  pp: yesOrNo(false, 'Whether PP are counted.', 'Moves run out as in the games, and Pressure doubles the cost.'),
  statuses,
  moves,
  abilities,
  weather: group({
    boost: times(1.5, 'The multiplier of Water moves in rain and Fire moves in sun.'),
    damp: times(0.5, 'The multiplier of Fire moves in rain and Water moves in sun.'),
    damage: fraction(0.0625, 'The share of maximum HP that a sandstorm or hail takes each round.'),
    rounds: whole(5, 'The rounds that weather from a move lasts.', 1),
    lingers: whole(4, "The rounds that an ability's weather lasts once its holder has gone."),
  }),
  choiceBoost: times(1.5, 'The multiplier of a Choice Band, Choice Specs or Choice Scarf.'),
  baseFriendship: whole(70, 'The friendship of a Pokémon whose sheet gives none.', 0, 255),
  drivenOff: readings({
    'no-winner': 'A wild battle that Roar or its kin ends has no winner, and counts with the draws.',
    loss: 'The one that is driven off has lost, like any that flees.',
  }),
  hordeSize: whole(5, 'The Pokémon in a horde.', 2, 12),
  ...campaignRules,
});
export type Rules = z.output<typeof rulesSchema>;

export const fieldSchema = group({
  format: rule(z.enum(FORMATS), 'single', 'single, double, triple, rotation or horde.'),
  weather: rule(
    z.enum(WEATHERS),
    'clear',
    'The weather when no move or ability sets it: clear, rain, sun, sandstorm or hail.',
  ),
  wild: rule(z.boolean(), false, 'Whether it is a wild battle, which can be fled. A horde battle always is.'),
});
export type Field = z.output<typeof fieldSchema>;
