/** Which rules decide what a build costs and may buy, found by trying them, as no ruleset says. */
import { dequal } from 'dequal';
import type { Ruleset } from '../../sim/ruleset.js';

export type Rules = Record<string, unknown>;

/** The rules with these keys as `old` has them. What `old` has no price for, such as new homebrew, keeps its own. */
export function atOldPrices(old: Rules, rules: Rules, keys: readonly string[]): Rules {
  const mixed = { ...rules };
  for (const key of keys) mixed[key] = old[key];
  const { costs } = rules;
  if (keys.includes('costs') && typeof costs === 'object' && costs !== null && !Array.isArray(costs))
    mixed.costs = { ...costs, ...(old.costs as object) };
  return mixed;
}

/** The keys at the top of `rules` that differ from `old` and bear on these builds. Only `costs`, if it cannot refit. */
export function priceKeys(ruleset: Ruleset, old: Rules, rules: Rules, builds: readonly unknown[]): string[] {
  const changesBill = (key: string): boolean => {
    const mixed = atOldPrices(old, rules, [key]);
    const gap = (build: unknown): number =>
      (ruleset.bill?.(build, mixed).total ?? 0) - (ruleset.bill?.(build, rules).total ?? 0);
    try {
      return builds.some((build) => Math.abs(gap(build)) > 0);
    } catch {
      // A plug-in's build may use something that only the new rules define.
      return false;
    }
  };
  const bears = (key: string): boolean =>
    ruleset.market?.prices?.refit !== undefined && ((key === 'limits' && ruleset.takesLimits) || changesBill(key));
  return Object.keys({ ...old, ...rules }).filter(
    (key) => !dequal(old[key], rules[key]) && (key === 'costs' || bears(key)),
  );
}
