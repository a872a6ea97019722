/** A new build, reached by changes that a model of strength likes. It plays no battles. */
import { chance, pick, type Shop } from '../../sim/market.js';
import type { Encoded } from './model.js';
import type { Space } from './space.js';

export interface Ancestry {
  /** The best so far. With none, the model has nothing to go by, and the new build is made up blindly. */
  parents: readonly unknown[];
  /** Other good builds, to start from and to borrow from. */
  kin?: readonly unknown[];
  /** What the new build must meet. With this, none is made from nothing. */
  allows?: (build: unknown) => boolean;
}

export interface Guide {
  encode(build: unknown): Encoded;
  guess(build: Encoded): number;
}

/** The changes that a walk tries, from a good build and from nothing; and in a market whose changes are slow to make. */
const STEPS = { near: 60, fresh: 200, slow: 3 };
/** The shares of walks that start from nothing, of those from an extreme, of the rest from kin; and of changes that are large. */
const [FRESH, EXTREME, FROM_KIN, LEAPS] = [0.3, 0.7, 0.4, 0.35];
/** Left alone the model leads every walk to what it knows. So these shares stay the sort that they began as, or keep a blind change. */
const [STAYS, VENTURES] = [0.8, 0.5];
/** What a thing must add, by the model, for the new build to keep it. */
const WORTH_KEEPING = 0.01;
const MOST_TRIMS = 3;

export function walk(
  space: Space,
  shop: Shop<unknown>,
  { parents, kin = [], allows }: Ancestry,
  { encode, guess }: Guide,
): unknown {
  const { market, buildClass, anchor } = space;
  const { dice, rules } = shop;
  const good = (): unknown => pick(dice, kin.length > 0 && chance(dice, FROM_KIN) ? kin : parents);
  const madeUp = (): unknown =>
    (chance(dice, EXTREME) ? market.extreme?.(buildClass, shop, anchor) : undefined) ??
    market.sample(buildClass, shop, anchor);
  if (parents.length === 0) return madeUp();

  const fresh = !allows && chance(dice, FRESH);
  let build = fresh ? madeUp() : good();
  let encoded = encode(build);
  // From a good build, the first change is taken whatever the model says.
  let liking = fresh ? guess(encoded) : -1;
  const sort = fresh && chance(dice, STAYS) ? market.archetype?.(build, rules) : undefined;
  let venture: number | undefined;
  const take = (next: unknown, least: number): boolean => {
    if (next === undefined || (allows && !allows(next))) return false;
    const seen = encode(next);
    const guessed = guess(seen);
    if (guessed < least || (venture !== undefined && !seen.includes(venture))) return false;
    if (sort !== undefined && market.archetype?.(next, rules) !== sort) return false;
    const novel = liking < 0 && chance(dice, VENTURES) ? seen.filter((number) => !encoded.includes(number)) : [];
    if (novel.length > 0) venture = pick(dice, novel);
    [build, encoded, liking] = [next, seen, guessed];
    return true;
  };
  for (let left = !market.leap ? STEPS.slow : fresh ? STEPS.fresh : STEPS.near; left > 0; left--) {
    const large = market.leap && chance(dice, LEAPS);
    take(
      large
        ? market.leap?.(build, good(), buildClass, shop, anchor)
        : market.neighbour(build, buildClass, shop, anchor),
      liking,
    );
  }
  for (let trims = 0; trims < MOST_TRIMS; trims++)
    if (!market.trimmed?.(build, buildClass, rules, anchor).some((lighter) => take(lighter, liking - WORTH_KEEPING)))
      break;
  return build;
}
