/** Makes up, alters and refits builds from a game's goods, whether they are upgrades or the units of an army. */
import { z } from 'zod';
import { NoLegalBuild } from '../../../sim/limits.js';
import { chance, pick } from '../../../sim/market.js';
import type { Anchor, Market, Shop } from '../../../sim/market.js';
import type { Build, Field, Rules } from '../game.js';
import type { Basket, Counter } from './counter.js';
import { priceOf, type Good } from './goods.js';
import { pricesOf, type Bracket, type Stall } from './prices.js';

/** The chance that a made-up build has no taste for a good. */
const INDIFFERENCE = 0.45;
/** The share of its budget from which a stat is a mark of a build. */
const MARKED_SHARE = 0.25;
const TRIES = 20;

export const describeBudget = (budget: number): string => `${budget} points`;

export function marketOf(stall: Stall): Market<Rules, Field, Build, Bracket> {
  const { goods } = stall;
  const whim = ({ dice }: Shop<Rules>): number[] =>
    goods.map(({ kind }) => (chance(dice, INDIFFERENCE) ? 0 : dice.roll(10, 0) * (kind === 'stat' ? 2 : 1)));
  /** What is left goes on stats or units, as a stray upgrade would change what sort of build it is. */
  const filler = goods.map(({ kind }) => Number(kind === 'stat' || kind === 'unit'));

  /** What a made-up build starts from, and may not go below. */
  function floorOf(counter: Counter, anchor?: Anchor<Build>): Basket {
    return counter.basketOf(anchor?.keep === 'everything' ? anchor.build : stall.bare);
  }

  function sample({ budget }: Bracket, shop: Shop<Rules>, anchor?: Anchor<Build>, taste = whim(shop)): Build {
    const counter = stall.counter(shop.rules);
    const base = anchor?.build ?? stall.bare;
    let basket = floorOf(counter, anchor);
    for (const each of [taste, filler]) basket = counter.spend(basket, base, budget, each, shop.dice);
    if (!counter.isEnough(basket)) throw new NoLegalBuild(describeBudget(budget), 'no unit fits the budget');
    return counter.filled(base, basket, budget);
  }

  /** Makes room for `wanted` by selling other things at random, and spends what is left. */
  function rebuilt(
    build: Build,
    wanted: Basket,
    kept: number[],
    budget: number,
    shop: Shop<Rules>,
    anchor?: Anchor<Build>,
  ): Build | undefined {
    const { dice } = shop;
    const counter = stall.counter(shop.rules);
    const floor = floorOf(counter, anchor);
    let basket = wanted;
    while (!counter.fits(basket, build, budget)) {
      const from = basket;
      const loose = goods.flatMap((good, at) => (from[at] > floor[at] && !good.usual && !kept.includes(at) ? at : []));
      if (loose.length === 0) return undefined;
      const at = pick(dice, loose);
      basket = counter.with(basket, at, Math.max(0, basket[at] - 1));
    }
    const own = counter.basketOf(build);
    const taste = filler.map((weight, at) =>
      basket[at] < own[at] ? 0 : weight * (1 + 3 * Math.sign(Math.max(0, own[at]))),
    );
    basket = counter.spend(counter.spend(basket, build, budget, taste, dice), build, budget, filler, dice);
    const sound = counter.isEnough(basket) && basket.every((count, at) => count >= floor[at] || goods[at].usual);
    return sound && basket.some((count, at) => count !== own[at]) ? counter.filled(build, basket, budget) : undefined;
  }

  const labels = (build: Build, label: (good: Good, count: number) => string | string[]): string[] =>
    goods.flatMap((good) => (good.countIn(build) > 0 && !good.usual ? label(good, good.countIn(build)) : []));

  return {
    classSchema: z.strictObject({ budget: z.number().min(0).max(1_000_000) }),
    classes: () => [{ budget: stall.budget }],
    classOf: (build) => ({ budget: build.budget ?? stall.budget }),
    describeClass: ({ budget }) => describeBudget(budget),
    sample: (bracket, shop, anchor) => sample(bracket, shop, anchor),
    extreme(bracket, shop, anchor) {
      const few = [0, 1, 2].map(() => shop.dice.roll(goods.length, 0) - 1);
      return sample(
        bracket,
        shop,
        anchor,
        goods.map((_, at) => (few.includes(at) ? 1 + 8 * Number(at === few[0]) : 0)),
      );
    },
    neighbour(build, { budget }, shop, anchor) {
      const counter = stall.counter(shop.rules);
      const own = counter.basketOf(build);
      for (let tries = 0; tries < TRIES; tries++) {
        const at = shop.dice.roll(goods.length, 0) - 1;
        const sells = own[at] >= goods[at].most || (own[at] > 0 && chance(shop.dice, 0.4));
        const wanted = counter.with(own, at, sells ? Math.max(0, own[at] - 1) : own[at] + 1);
        const next = rebuilt(build, wanted, [at], budget, shop, anchor);
        if (next) return next;
      }
      return undefined;
    },
    features: (build, rules) =>
      labels(build, ({ id, name, kind, step = 1 }, count) => {
        if (kind !== 'stat') return name;
        const marked = priceOf(rules.costs[id], count) >= MARKED_SHARE * (build.budget ?? stall.budget);
        return marked ? `${step > 0 ? 'high' : 'good'} ${name}` : [];
      }),
    descriptors: (build) =>
      labels(build, ({ id }, count) => Array.from({ length: Math.min(count, 24) }, (_, step) => `${id} ${step}`)),
    toSheet: stall.toSheet,
    prices: pricesOf(stall),
  };
}
