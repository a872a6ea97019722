/** The best answer to some foes: a few builds breed, and race their young on the same dice. */
import type { Side, Tactics } from '../../sim/battle.js';
import { chance, pick, type Anchor, type Market, type Shop } from '../../sim/market.js';
import type { Evaluator, Foe } from './evaluator.js';

/** The builds that a search may choose from. */
export interface Space {
  market: Market;
  buildClass: unknown;
  anchor?: Anchor<unknown>;
  tactics: Tactics;
}

export interface Climb {
  foes: readonly Foe[];
  generations: number;
  /** Builds to start from, beside made-up ones. */
  from?: readonly unknown[];
  key: string;
}

const PARENTS = 4;
const BROOD = 64;
/** Each heat's battles a build, and how many go on to the next. Parents run in every heat. */
const HEATS = [
  [6, 28],
  [12, 12],
  [36, 5],
  [120, PARENTS],
] as const;
/** How often a child is changed once more. Some purchases pay only together. */
const FURTHER = 0.45;

export const GENERATION_BATTLES = HEATS.reduce(
  (sum, [battles], i) => sum + battles * (PARENTS + (i === 0 ? BROOD : HEATS[i - 1][1])),
  0,
);

export function distinct<Build>(builds: readonly Build[]): Build[] {
  return [...new Map(builds.map((build) => [JSON.stringify(build), build])).values()];
}

export function samples({ market, buildClass, anchor }: Space, count: number, shop: Shop<unknown>): unknown[] {
  return Array.from({ length: count }, () => market.sample(buildClass, shop, anchor));
}

function childOf(parents: readonly unknown[], space: Space, shop: Shop<unknown>): unknown {
  const { market, buildClass, anchor } = space;
  let child = chance(shop.dice, 0.4) ? parents[0] : pick(shop.dice, parents);
  do child = market.neighbour(child, buildClass, shop, anchor) ?? child;
  while (chance(shop.dice, FURTHER));
  return child;
}

export function sidesOf(evaluator: Evaluator, { tactics }: Space, builds: readonly unknown[]): Side[] {
  return builds.map((build) => evaluator.side(build, tactics));
}

/** Successive halving. Returns the best first; the first `seeded` builds are never dropped before the last heat. */
export async function race(
  evaluator: Evaluator,
  space: Space,
  builds: readonly unknown[],
  course: { foes: readonly Foe[]; key: string; heats: readonly (readonly [number, number])[]; seeded?: number },
): Promise<{ build: unknown; score: number }[]> {
  const { foes, key, heats, seeded = 0 } = course;
  const sides = sidesOf(evaluator, space, builds);
  let runners = builds.map((_, index) => ({ index, points: 0 }));
  let played = 0;
  for (const [heat, [battles, kept]] of heats.entries()) {
    const field = runners.map(({ index }) => sides[index]);
    const scores = await evaluator.trial(field, foes, battles, `${key} heat ${heat}`);
    played += battles;
    runners = runners.map(({ index, points }, i) => ({ index, points: points + scores[i] * battles }));
    // A tie goes to the newer build, so that the search drifts across level ground.
    runners.sort((a, b) => b.points - a.points || b.index - a.index);
    let places = kept;
    runners = runners.filter(({ index }) => (index < seeded && heat < heats.length - 1) || places-- > 0);
  }
  return runners.map(({ index, points }) => ({ build: builds[index], score: points / played }));
}

/** The last generation's parents, best first. Their scores here were flattered by the choosing, so none is returned. */
export async function climb(
  evaluator: Evaluator,
  space: Space,
  { foes, generations, from = [], key }: Climb,
): Promise<unknown[]> {
  const shop = evaluator.shop(key);
  let parents: unknown[] = [];
  for (let generation = 0; generation < generations; generation++) {
    const young =
      generation === 0
        ? [...from, ...samples(space, BROOD, shop)]
        : Array.from({ length: BROOD }, () => childOf(parents, space, shop));
    const course = { foes, key: `${key} ${generation}`, heats: HEATS, seeded: parents.length };
    parents = (await race(evaluator, space, distinct([...parents, ...young]), course)).map(({ build }) => build);
  }
  return parents;
}
