/** Buying and selling under one set of rules: bills, what is legal, and spending what is left. */
import type { Dice } from '../../../sim/dice.js';
import { breaches, limitsOf } from '../../../sim/limits.js';
import type { BillItem } from '../../../sim/ruleset.js';
import type { Build, Rules } from '../game.js';
import { priceOf, type Good } from './goods.js';

const SLACK = 1e-9;

/** How many of each good, in the order of the list. */
export type Basket = number[];

export class Counter {
  private readonly needs: number[][];

  /** `size` is the most units in an army, which must also have one. */
  constructor(
    readonly goods: readonly Good[],
    private readonly rules: Rules,
    private readonly size?: number,
  ) {
    this.needs = goods.map(({ needs }) => needs.map((id) => goods.findIndex((good) => good.id === id)));
  }

  basketOf(build: Build): Basket {
    return this.goods.map((good) => good.countIn(build));
  }

  /** `base` with these goods and no others. */
  filled(base: Build, basket: Basket, budget = base.budget): Build {
    const changes = this.goods.flatMap((good, at) => (good.countIn(base) === basket[at] ? [] : at));
    const ordered = changes.sort((a, b) => Math.sign(basket[a]) - Math.sign(basket[b]));
    return { ...ordered.reduce((build, at) => this.goods[at].withCount(build, basket[at]), base), budget };
  }

  price(at: number, count: number): number {
    return priceOf(this.rules.costs[this.goods[at].id], count);
  }

  total(basket: Basket): number {
    let total = 0;
    for (let at = 0; at < basket.length; at++) if (basket[at] !== 0) total += this.price(at, basket[at]);
    return Math.round(total * 1e6) / 1e6;
  }

  items(basket: Basket): BillItem[] {
    return this.goods.flatMap(({ name, step, usual }, at) => {
      const [count, points] = [basket[at], this.price(at, basket[at])];
      if (count === 0 || (usual && points === 0)) return [];
      if (step === undefined) return { label: count > 1 ? `${count} × ${name}` : name, points };
      const change = Math.round(count * step * 1e6) / 1e6;
      return { label: `${name} ${change > 0 ? '+' : ''}${change}`, points };
    });
  }

  counts(basket: Basket): Map<string, number> {
    return new Map(this.goods.flatMap(({ id, usual }, at) => (basket[at] > 0 && !usual ? [[id, basket[at]]] : [])));
  }

  /** With this many of a good, all that it needs, and neither its rivals nor what can no longer be had. */
  with(basket: Basket, at: number, count: number): Basket {
    const { goods } = this;
    const { group } = goods[at];
    let next = basket.with(at, count);
    goods.forEach((other, i) => {
      if (i === at) return;
      const rival = group !== undefined && other.group === group;
      if (count > 0 && rival && next[i] > 0) next = other.kind === 'option' ? next.with(i, 0) : this.with(next, i, 0);
      else if (count > 0 && this.needs[at].includes(i) && next[i] === 0) next = this.with(next, i, 1);
      else if (count === 0 && next[i] > 0 && this.needs[i].includes(at)) next = this.with(next, i, 0);
    });
    if (count > 0 || goods[at].kind !== 'option' || goods.some((other, i) => other.group === group && next[i] > 0))
      return next;
    const usual = goods.findIndex((other) => other.group === group && other.usual);
    return usual < 0 ? next : next.with(usual, 1);
  }

  /** Whatever it costs, and whatever the scenario's limits. */
  isSound(basket: Basket, base: Build): boolean {
    const all = basket.reduce((sum, count) => sum + count, 0);
    if (this.size && all > this.size) return false;
    return this.goods.every(
      (good, at) =>
        basket[at] <= 0 ||
        (basket[at] <= good.most && this.needs[at].every((need) => basket[need] > 0) && (good.suits?.(base) ?? true)),
    );
  }

  obeys(basket: Basket): boolean {
    const limits = limitsOf(this.rules);
    return !limits || breaches(this.counts(basket), limits).length === 0;
  }

  fits(basket: Basket, base: Build, budget: number): boolean {
    return this.total(basket) <= budget + SLACK && this.isSound(basket, base) && this.obeys(basket);
  }

  isEnough(basket: Basket): boolean {
    return !this.size || basket.some((count) => count > 0);
  }

  /** Buys by `taste`, a weight for each good, until nothing more fits. It never swaps one thing for another. */
  spend(start: Basket, base: Build, budget: number, taste: readonly number[], dice: Dice): Basket {
    const weights = [...taste];
    let basket = start;
    for (let all; (all = weights.reduce((sum, weight) => sum + weight, 0)) > 0;) {
      let lot = ((dice.roll(10_000, 0) - 0.5) / 10_000) * all;
      const at = weights.findIndex((weight) => (lot -= weight) < 0);
      const next = this.with(basket, at, basket[at] + 1);
      const keeps = basket.every((count, i) => next[i] >= count || this.goods[i].usual);
      if (keeps && !this.goods[at].usual && this.fits(next, base, budget)) basket = next;
      else weights[at] = 0;
    }
    return basket;
  }
}
