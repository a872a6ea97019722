/** What `audit` and `rebalance` need to know of a game's prices. */
import { breaches, limitsOf } from '../../../sim/limits.js';
import type { BuildPair, Prices, Purchase } from '../../../sim/market.js';
import type { Build, Field, Rules } from '../game.js';
import type { Basket, Counter } from './counter.js';
import type { Good } from './goods.js';

export interface Bracket {
  budget: number;
}

/** What a market needs of its game. */
export interface Stall {
  goods: readonly Good[];
  counter(rules: Rules): Counter;
  /** A build that has bought nothing. */
  bare: Build;
  budget: number;
  withHp(build: Build, extra: number): Build;
  toSheet(build: Build): Record<string, unknown>;
}

/** The steps of a rising price that an audit tries. */
const STEPS_TRIED = 3;

export function pricesOf(stall: Stall): Prices<Rules, Field, Build, Bracket> {
  const { goods } = stall;
  const rises = (good: Good, rules: Rules): boolean => typeof rules.costs[good.id] !== 'number';
  const rowOf = (good: Good, step: number, rules: Rules): Purchase => ({
    ...{ id: good.id, name: good.name, kind: good.kind },
    ...(rises(good, rules) && { step }),
    ...(good.isHp && { isHp: true }),
  });

  function pairOf(build: Build, from: Basket, at: number, rules: Rules): BuildPair<Build> | undefined {
    const counter = stall.counter(rules);
    const to = counter.with(from, at, from[at] + 1);
    if (!counter.isSound(to, build) || !counter.isEnough(from)) return undefined;
    return {
      purchase: rowOf(goods[at], to[at], rules),
      without: counter.filled(build, from),
      with: counter.filled(build, to),
      listed: counter.total(to) - counter.total(from),
    };
  }

  /** Without what the limits forbid. */
  function obeying(start: Basket, rules: Rules): Basket {
    const [counter, limits] = [stall.counter(rules), limitsOf(rules)];
    let basket = start;
    for (const breach of limits ? breaches(counter.counts(basket), limits) : []) {
      const id = breach.kind === 'apart' ? breach.other : breach.id;
      const at = goods.findIndex((good) => good.id === id);
      basket = counter.with(basket, at, Math.min(basket[at], breach.kind === 'apart' ? 0 : breach.most));
    }
    return basket;
  }

  return {
    ...(goods[0].kind === 'unit' && { teamShare: 0 }),
    purchases: ({ budget }, rules) =>
      goods.flatMap((good, at) => {
        const steps = Array.from(
          { length: Math.min(good.most, rises(good, rules) ? STEPS_TRIED : 1) },
          (_, i) => i + 1,
        );
        const price = (count: number): number => stall.counter(rules).price(at, count);
        const within = good.usual ? [] : steps.filter((step) => step === 1 || price(step) <= budget);
        return within.map((step) => ({ ...rowOf(good, step, rules), listed: price(step) - price(step - 1) }));
      }),
    trial({ id, step }, build, { rules }) {
      const counter = stall.counter(rules);
      const at = goods.findIndex((good) => good.id === id);
      if (at < 0) return undefined;
      const own = counter.basketOf(build);
      // What it needs is in both builds, and none of its rivals is in either.
      const count = step ?? Math.min(goods[at].most, Math.max(0, Math.floor(own[at])) + 1);
      const from = counter.with(counter.with(own, at, count), at, count - 1);
      return (
        pairOf(build, from, at, rules) ??
        (own[at] > 0 ? pairOf(build, counter.with(own, at, own[at] - 1), at, rules) : undefined)
      );
    },
    next(build, rules) {
      const counter = stall.counter(rules);
      const own = counter.basketOf(build);
      return goods.flatMap((good, at) => {
        const next = counter.with(own, at, own[at] + 1);
        const alone = next.every((count, i) => i === at || count <= own[i]);
        return (!good.usual && alone && counter.obeys(next) && pairOf(build, own, at, rules)) || [];
      });
    },
    withHp: stall.withHp,
    holdings: (build, rules) =>
      goods.flatMap((good) => {
        const count = good.usual ? 0 : good.countIn(build);
        if (!rises(good, rules)) return count > 0 ? { purchase: { id: good.id }, amount: count } : [];
        return Array.from({ length: count }, (_, i) => ({ purchase: { id: good.id, step: i + 1 }, amount: 1 }));
      }),
    counts: (build, rules) => stall.counter(rules).counts(stall.counter(rules).basketOf(build)),
    refit(build, total, rules) {
      const counter = stall.counter(rules);
      let basket = obeying(counter.basketOf(build), rules);
      const hp = goods.findIndex(({ name, kind }) => kind === 'stat' && name === 'HP');
      while (!counter.fits(basket, build, total)) {
        const [spent, from] = [counter.total(basket), basket];
        const sales = goods.flatMap((good, at) => {
          const next = from[at] > 0 && !good.usual ? counter.with(from, at, Math.max(0, from[at] - 1)) : from;
          const left = counter.total(next);
          // The least that is enough, or else the most.
          return left < spent ? { at, next, rank: left <= total ? total - left : 1e9 + left } : [];
        });
        const sale = sales.find(({ at }) => at === hp) ?? sales.sort((a, b) => a.rank - b.rank)[0];
        if (!sale || !counter.isEnough(sale.next)) return undefined;
        basket = sale.next;
      }
      while (hp >= 0 && counter.price(hp, 1) > 0 && counter.fits(basket.with(hp, basket[hp] + 1), build, total))
        basket[hp]++;
      return counter.isEnough(basket) ? counter.filled(build, basket) : undefined;
    },
  };
}
