/** The things that can be bought, one for each id, and builds that have one or lack it. */
import { countsOf } from '../../sim/holdings.js';
import { breaches, limitsOf, type Counts, type Limits } from '../../sim/limits.js';
import { pick, type Purchase } from '../../sim/market.js';
import type { Ruleset } from '../../sim/ruleset.js';
import type { Climber } from './climb.js';
import { houseRuled } from './house-ruled.js';
import { distinct } from './space.js';

/** A purchase in any of its steps and slots. */
export interface Good extends Pick<Purchase, 'id' | 'name' | 'kind' | 'multiplier' | 'mattersIn' | 'isHp'> {
  rows: Purchase[];
}

/** What is asked of a build: to have at least so many of one thing, or fewer than so many of each of some. */
export type Demand = { has: string; level?: number } | { lacks: readonly string[]; level?: number };

const TRIES = 150;

export class Goods {
  /** What a player may choose. Nothing in a ruleset without prices. */
  readonly all: Good[];
  readonly houseRuled: string[];
  private readonly ruleset: Ruleset;
  private readonly rules: unknown;

  constructor(private readonly climber: Climber) {
    ({ ruleset: this.ruleset, rules: this.rules } = climber.evaluator.ground);
    const { market, buildClass } = climber.space;
    const { banned = [], max = {} } = limitsOf(this.rules) ?? {};
    const rows = (market.prices?.purchases(buildClass, this.rules) ?? []).filter(
      ({ id, innate }) => !innate && !banned.includes(id) && !(Object.hasOwn(max, id) && max[id] === 0),
    );
    this.all = [...new Set(rows.map(({ id }) => id))].map((id) => {
      const own = rows.filter((row) => row.id === id);
      return { ...own[0], rows: own };
    });
    this.houseRuled = houseRuled(
      climber.evaluator.ground,
      this.all.map(({ id }) => id),
    );
  }

  /** A market that cannot count its purchases is taken to name them among a build's features. */
  countsOf(build: unknown): Counts {
    const counts = countsOf(this.ruleset, build, this.rules);
    if (counts) return counts;
    const features = this.climber.space.market.features(build, this.rules);
    return new Map(
      this.all.flatMap(({ id, name }) => (features.includes(id) || features.includes(name) ? [[id, 1]] : [])),
    );
  }

  meets(build: unknown, demand: Demand): boolean {
    const counts = this.countsOf(build);
    const has = (id: string): boolean => (counts.get(id) ?? 0) >= (demand.level ?? 1);
    return 'has' in demand ? has(demand.has) : !demand.lacks.some(has);
  }

  /** The build as these rules allow it, changed as little as the market knows how. */
  refitted(build: unknown, rules = this.rules): unknown {
    const bill = this.ruleset.bill?.(build, rules);
    const budget = bill?.budget ?? Infinity;
    const { prices } = this.climber.space.market;
    if (prices?.refit && budget < Infinity) return prices.refit(build, budget, rules);
    const counts = this.countsOf(build);
    const limits = limitsOf(rules);
    return (bill?.total ?? 0) <= budget + 1e-9 && !(limits && breaches(counts, limits).length > 0) ? build : undefined;
  }

  /** For each of these builds, one like it that meets the demand, where one is found; failing all, any that does. */
  like(builds: readonly unknown[], demand: Demand): unknown[] {
    const { shop, space } = this.climber;
    const { market, buildClass, anchor } = space;
    const first = (tries: number, make: (attempt: number) => unknown): unknown[] => {
      for (let attempt = 0; attempt < tries; attempt++) {
        const made = make(attempt);
        if (made !== undefined && this.meets(made, demand) && this.refitted(made) !== undefined) return [made];
      }
      return [];
    };
    // A refit knows nothing of an anchor.
    const edits = anchor ? 0 : 'has' in demand ? 6 : 1;
    const near = builds.flatMap((build) => {
      let walker = build;
      const walk = (attempt: number): unknown =>
        (walker = market.neighbour(attempt % 2 === 0 ? build : walker, buildClass, shop, anchor) ?? walker);
      const made = first(edits, () => this.edited(build, demand));
      return made.length > 0 ? made : first(TRIES, walk);
    });
    return distinct(near.length > 0 ? near : first(TRIES, () => market.sample(buildClass, shop, anchor)));
  }

  private edited(build: unknown, demand: Demand): unknown {
    const { shop, space } = this.climber;
    if (this.meets(build, demand)) return this.refitted(build);
    if (!space.market.prices?.refit) return undefined;
    if ('has' in demand) {
      const rows = this.all.find(({ id }) => id === demand.has)?.rows ?? [];
      const pair = space.market.prices.trial(pick(shop.dice, rows), build, shop);
      return pair && !pair.invented ? this.refitted(pair.with) : undefined;
    }
    if (!this.ruleset.takesLimits) return undefined;
    const limits: Limits = limitsOf(this.rules) ?? { banned: [], max: {}, apart: [] };
    const caps = Object.fromEntries(demand.lacks.map((id) => [id, (demand.level ?? 1) - 1]));
    return this.refitted(build, { ...(this.rules as object), limits: { ...limits, max: { ...limits.max, ...caps } } });
  }
}
