/** How many faces of the die catch, ball by ball. */
import type { Rules } from '../rules.js';

export const PLACES = ['land', 'cave', 'surfing', 'fishing', 'underwater'] as const;

/** What stays the same through an encounter. */
export interface Circumstances {
  speed: number;
  pounds: number;
  /** The lead Pokémon's level less the target's. */
  lead: number;
  oppositeGender: boolean;
  moonStone: boolean;
  types: string[];
  place: (typeof PLACES)[number];
  night: boolean;
  caughtBefore: boolean;
}

export interface Throw extends Circumstances {
  hpShare: number;
  round: number;
  /** The throws in a row, this one included. */
  run: number;
}

type Catching = Rules['catching'];
type Ball = (at: Throw, rules: Catching) => number;

const plain: Ball = (_, { poke }) => poke;
const ultraIf =
  (test: (at: Throw, rules: Catching) => boolean): Ball =>
  (at, rules) =>
    test(at, rules) ? rules.ultra : rules.poke;
const graded = (value: number, from: Catching['fast'], rules: Catching): number =>
  value >= from.ultra ? rules.ultra : value >= from.great ? rules.great : rules.poke;

const BALLS = {
  'Poké Ball': plain,
  'Great Ball': (_, { great }) => great,
  'Ultra Ball': (_, { ultra }) => ultra,
  'Master Ball': (_, { master }) => master,
  'Safari Ball': (_, { great }) => great,
  'Fast Ball': ({ speed }, rules) => graded(speed, rules.fast, rules),
  'Friend Ball': plain,
  'Heavy Ball': ({ pounds }, rules) => graded(pounds, rules.heavy, rules),
  'Level Ball': ({ lead }, rules) => graded(lead, rules.level, rules),
  'Love Ball': ultraIf(({ oppositeGender }) => oppositeGender),
  'Lure Ball': ({ place }, { poke, great, ultra }) =>
    place === 'fishing' ? ultra : place === 'surfing' ? great : poke,
  'Moon Ball': ultraIf(({ moonStone }) => moonStone),
  'Net Ball': ultraIf(({ types }) => types.includes('Water') || types.includes('Bug')),
  'Dive Ball': ultraIf(({ place }) => place === 'underwater'),
  'Nest Ball': ultraIf(({ hpShare }, { nestShare }) => hpShare <= nestShare),
  'Repeat Ball': ultraIf(({ caughtBefore }) => caughtBefore),
  'Timer Ball': ({ run }, { poke, timerStep, timerMost }) =>
    Math.max(poke, Math.min(timerMost, poke + timerStep * (run - 1))),
  'Luxury Ball': plain,
  'Premier Ball': plain,
  'Dusk Ball': ultraIf(({ place, night }) => night || place === 'cave'),
  'Heal Ball': plain,
  'Quick Ball': ({ round }, rules) =>
    round <= rules.quickUltraRounds ? rules.ultra : round <= rules.quickGreatRounds ? rules.great : rules.poke,
  'Cherish Ball': plain,
  'Reunion Ball': (_, { master }) => master,
} satisfies Record<string, Ball>;

export type BallName = keyof typeof BALLS;
export const BALL_NAMES = Object.keys(BALLS) as BallName[];

export function facesOf(ball: BallName, at: Throw, { catching }: Rules): number {
  return Math.min(catching.die, BALLS[ball](at, catching));
}
