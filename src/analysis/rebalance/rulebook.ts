/** A scenario's rules as they stand after some changes, and which further changes are allowed. */
import { dequal } from 'dequal';
import type { ResolvedBuild, Scenario } from '../../scenario/resolve/scenario.js';
import { limitsOf, type Limits } from '../../sim/limits.js';
import type { Purchase } from '../../sim/market.js';
import type { PricedMarket } from '../audit/situations.js';
import type { Price, PriceChange, Setting } from './results.js';

type Tree = Record<string, unknown>;

const MOST_HP_SOLD = 100;

/** A change before it has been tried. */
export type Remedy = Pick<PriceChange, 'rule' | 'name' | 'kind' | 'from' | 'to' | 'meaning'>;

export const ruleOf = ({ id, multiplier }: Pick<Purchase, 'id' | 'multiplier'>): string =>
  multiplier?.rule ?? `costs.${id}`;

export function valueAt(rules: unknown, rule: string): unknown {
  return rule.split('.').reduce((tree, key) => (tree as Tree | undefined)?.[key], rules);
}

export function withValue(rules: unknown, rule: string, value: unknown): Tree {
  const [key, ...rest] = rule.split('.');
  const tree = (rules ?? {}) as Tree;
  return { ...tree, [key]: rest.length > 0 ? withValue(tree[key], rest.join('.'), value) : value };
}

export function priceAt(rules: unknown, rule: string): Price | undefined {
  const value = valueAt(rules, rule);
  return typeof value === 'number' || typeof valueAt(value, 'step') === 'number' ? (value as Price) : undefined;
}

/** A ban or a pair is one more in its list, and anything else takes the place of what was there. */
function applied(written: unknown, { rule, to }: Remedy): Tree {
  const listed = rule === 'limits.banned' || rule === 'limits.apart';
  return withValue(written, rule, listed ? [...((valueAt(written, rule) ?? []) as Setting[]), to] : to);
}

export interface Constraints {
  /** The rules of the prices that may not change. */
  locked: readonly string[];
  keepLegal: boolean;
}

export class Rulebook {
  private constructor(
    readonly scenario: Scenario,
    readonly market: PricedMarket,
    private readonly constraints: Constraints,
    /** As a scenario would give them. */
    private readonly written: unknown,
    readonly rules: unknown,
  ) {}

  static of(scenario: Scenario, market: PricedMarket, constraints: Constraints): Rulebook {
    const limits = scenario.ruleset.takesLimits && limitsOf(scenario.rules);
    const written = { ...(scenario.document.rules as Tree | undefined), ...(limits && { limits }) };
    return new Rulebook(scenario, market, constraints, written, scenario.rules);
  }

  /** Nothing if the ruleset has no such setting, or the designer or the price list's own order forbids it. */
  with(remedy: Remedy): Rulebook | undefined {
    const { scenario, market, constraints } = this;
    if (remedy.kind === 'limit' && !scenario.ruleset.takesLimits) return undefined;
    const written = applied(this.written, remedy);
    const parsed = scenario.ruleset.rules.safeParse(written);
    if (!parsed.success || constraints.locked.includes(remedy.rule) || dequal(parsed.data, this.rules))
      return undefined;
    const changed = new Rulebook(scenario, market, constraints, written, parsed.data);
    const known = market.prices.flaws?.(scenario.rules) ?? [];
    if (market.prices.flaws?.(changed.rules).some((flaw) => !known.includes(flaw))) return undefined;
    const broken = (entry: ResolvedBuild): boolean => this.allows(entry.build) && !changed.allows(entry.build);
    return constraints.keepLegal && [...scenario.builds.values()].some(broken) ? undefined : changed;
  }

  /** Whether a build is legal and within its budget. */
  allows(build: unknown): boolean {
    const { ruleset } = this.scenario;
    const { rules } = this;
    const bill = ruleset.bill?.(build, rules);
    const sheet = ruleset.sheet.safeParse(this.market.toSheet(build, rules));
    let legal = sheet.success && (bill?.total ?? 0) <= (bill?.budget ?? Infinity) + 1e-9;
    if (legal)
      ruleset.resolve('Build', sheet.data, { rules, report: ({ severity }) => (legal &&= severity !== 'illegal') });
    return legal;
  }

  /** A market that cannot refit can still give up HP. */
  refitted(build: unknown, total: number): unknown {
    const { prices } = this.market;
    if (prices.refit) return prices.refit(build, total, this.rules);
    return Array.from({ length: MOST_HP_SOLD }, (_, i) => prices.withHp(build, -1 - i)).find((each) =>
      this.allows(each),
    );
  }

  /** The limits, and every one of these rules that is not the rulebook's, so that a file of them stands alone. */
  houseRules(paths: readonly string[]): Tree {
    const rulebook = this.scenario.ruleset.rules.parse({});
    let changed: Tree = {};
    for (const rule of paths.filter((path) => !path.startsWith('limits.'))) {
      const value = valueAt(this.rules, rule);
      if (value !== undefined && !dequal(value, valueAt(rulebook, rule))) changed = withValue(changed, rule, value);
    }
    const limits = Object.entries<Limits[keyof Limits]>({
      ...(this.scenario.ruleset.takesLimits && limitsOf(this.rules)),
    }).filter(([, each]) => Object.keys(each).length > 0);
    return limits.length > 0 ? { ...changed, limits: Object.fromEntries(limits) } : changed;
  }
}
