/** What a search chooses from. */
import type { Side, Tactics } from '../../sim/battle.js';
import type { Anchor, Market, Shop } from '../../sim/market.js';
import type { Evaluator } from './evaluator.js';

export interface Space {
  market: Market;
  buildClass: unknown;
  anchor?: Anchor<unknown>;
  tactics: Tactics;
}

export function distinct<Build>(builds: readonly Build[]): Build[] {
  return [...new Map(builds.map((build) => [JSON.stringify(build), build])).values()];
}

export function samples({ market, buildClass, anchor }: Space, count: number, shop: Shop<unknown>): unknown[] {
  return Array.from({ length: count }, () => market.sample(buildClass, shop, anchor));
}

export function sidesOf(evaluator: Evaluator, { tactics }: Space, builds: readonly unknown[]): Side[] {
  return builds.map((build) => evaluator.side(build, tactics));
}
