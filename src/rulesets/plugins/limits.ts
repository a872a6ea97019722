/** Gives `rules.limits` to a plug-in whose market has prices, without its knowing. */
import { z, type ZodType } from 'zod';
import { countsOf } from '../../sim/holdings.js';
import { breaches, limitsOf, NoLegalBuild, type Breach, type Limits } from '../../sim/limits.js';
import type { Market, Prices } from '../../sim/market.js';
import { nameKey } from '../../sim/names.js';
import type { Path, Problem, Ruleset } from '../../sim/ruleset.js';
import { limitsById, limitsSchema } from '../shared/limits-schema.js';

const SAMPLES = 30;
const STEPS = 300;
const NEIGHBOURS = 20;

type Block = Record<string, unknown>;
type Breaches = (build: unknown, rules: unknown) => Breach[];

/** The schema with a `limits` key. Nothing if it has one of its own, or is not a block that can be given one. */
function extended(schema: ZodType): ZodType | undefined {
  const { def } = (schema as unknown as z.core.$ZodTypes)._zod;
  const limits = limitsSchema('"{ A: 3 }" allows three of A.');
  if (def.type === 'object')
    return 'limits' in def.shape
      ? undefined
      : (schema as z.ZodObject).safeExtend({ limits }).meta({ ...schema.meta() });
  if (def.type === 'default' || def.type === 'prefault' || def.type === 'readonly')
    return extended(def.innerType as ZodType);
  if (def.type !== 'pipe') return undefined;
  // What follows may build its result afresh, so the limits go round it.
  return extended(def.in as ZodType)?.transform((input, context) => {
    const { limits: written, ...own } = input as Block;
    const { data, error } = z.safeParse(def.out, own);
    for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
    return written === undefined ? data : { ...(data as Block), limits: written };
  });
}

function rulesWithIds(schema: ZodType, market: Market, prices: Prices<unknown, unknown, unknown, unknown>): ZodType {
  return schema.transform((parsed, context) => {
    const { limits, ...rules } = parsed as { limits?: Limits; costs?: Block };
    if (!limits) return parsed;
    const purchases = market.classes(rules).flatMap((each) => prices.purchases(each, rules));
    const ids = new Set([...Object.keys(rules.costs ?? {}), ...purchases.map(({ id }) => id)]);
    return { ...rules, limits: limitsById(limits, [...ids], purchases, context) };
  });
}

/** Where a sheet has this id as a key or a value, if anywhere. */
function pathTo(id: string, value: unknown): Path | undefined {
  if (typeof value === 'string') return nameKey(value) === nameKey(id) ? [] : undefined;
  for (const [key, inner] of typeof value === 'object' ? Object.entries(value ?? {}) : []) {
    const rest = nameKey(key) === nameKey(id) ? [] : pathTo(id, inner);
    if (rest) return [Array.isArray(value) ? Number(key) : key, ...rest];
  }
  return undefined;
}

function causeOf(breach: Breach): string {
  if (breach.kind === 'apart') return `has "${breach.other}", which may not go with "${breach.id}"`;
  if (breach.kind === 'banned') return `has "${breach.id}", which is banned`;
  return `has ${breach.count} of "${breach.id}", and the limit is ${breach.most}`;
}

function problemOf(breach: Breach, sheet: unknown): Problem {
  return {
    severity: 'illegal',
    path: pathTo(breach.kind === 'apart' ? breach.other : breach.id, sheet) ?? [],
    message: `It ${causeOf(breach)}.`,
    hint: `Change the sheet, or rules.limits.${breach.kind}.`,
  };
}

/** Without limits it rolls the very dice that the plug-in's own market would. */
function obeying(market: Market, prices: Prices<unknown, unknown, unknown, unknown>, broken: Breaches): Market {
  const excess = (build: unknown, rules: unknown): number =>
    broken(build, rules).reduce((sum, each) => sum + (each.kind === 'apart' ? 1 : each.count - each.most), 0);
  const sample: Market['sample'] = (buildClass, shop, anchor) => {
    let best = market.sample(buildClass, shop, anchor);
    let least = excess(best, shop.rules);
    // Fresh samples keep the plug-in's own taste. If all break a limit, it walks from the nearest.
    for (let tries = 1; least > 0 && tries < SAMPLES + STEPS; tries++) {
      const build =
        tries < SAMPLES ? market.sample(buildClass, shop, anchor) : market.neighbour(best, buildClass, shop, anchor);
      const by = build === undefined ? Infinity : excess(build, shop.rules);
      if (by <= least) [best, least] = [build, by];
    }
    if (least === 0) return best;
    const why = `the nearest that was found ${causeOf(broken(best, shop.rules)[0])}`;
    throw new NoLegalBuild(market.describeClass(buildClass), why);
  };
  const neighbour: Market['neighbour'] = (build, buildClass, shop, anchor) => {
    for (let tries = 0; tries < NEIGHBOURS; tries++) {
      const next = market.neighbour(build, buildClass, shop, anchor);
      if (next === undefined || excess(next, shop.rules) === 0) return next;
    }
    return undefined;
  };
  const next: typeof prices.next = (build, rules) =>
    prices.next(build, rules).filter((pair) => excess(pair.with, rules) === 0);
  const refit: typeof prices.refit = (build, total, rules) => {
    const fitted = prices.refit?.(build, total, rules);
    return fitted !== undefined && excess(fitted, rules) === 0 ? fitted : undefined;
  };
  const lawful = (build: unknown, rules: unknown): unknown =>
    build !== undefined && excess(build, rules) === 0 ? build : undefined;
  const optional: Partial<Market> = {
    extreme:
      market.extreme && ((buildClass, shop, anchor) => lawful(market.extreme?.(buildClass, shop, anchor), shop.rules)),
    leap:
      market.leap &&
      ((build, donor, buildClass, shop, anchor) =>
        lawful(market.leap?.(build, donor, buildClass, shop, anchor), shop.rules)),
    trimmed:
      market.trimmed &&
      ((build, buildClass, rules, anchor) =>
        market.trimmed?.(build, buildClass, rules, anchor).filter((each) => excess(each, rules) === 0) ?? []),
  };
  return over(market, {
    ...optional,
    sample,
    neighbour,
    prices: over(prices, prices.refit ? { next, refit } : { next }),
  });
}

/** A plug-in's market may be an instance of a class, whose methods a spread would lose. */
function over<Base extends object>(base: Base, changes: Partial<Base>): Base {
  const own = { ...base, ...changes };
  const inherited = (key: string | symbol): unknown => {
    const value: unknown = Reflect.get(base, key);
    return typeof value === 'function' ? value.bind(base) : value;
  };
  return new Proxy(own, { get: (_, key) => (key in changes ? Reflect.get(changes, key) : inherited(key)) });
}

/** `declared` is false for a plug-in that leaves its rules open. */
export function withLimits(ruleset: Ruleset, declared: boolean): Ruleset {
  const { market } = ruleset;
  const prices = market?.prices;
  if (!market || !prices || !(prices.counts ?? prices.holdings ?? ruleset.bill)) return ruleset;
  const schema = extended(declared ? ruleset.rules : z.object({}).catchall(z.json()));
  if (!schema) return ruleset;
  const broken: Breaches = (build, rules) => {
    const limits = limitsOf(rules);
    const counts = limits && countsOf(ruleset, build, rules);
    return limits && counts ? breaches(counts, limits) : [];
  };
  return {
    ...ruleset,
    rules: rulesWithIds(schema, market, prices),
    takesLimits: true,
    market: obeying(market, prices, broken),
    resolve(name, sheet, context) {
      const build = ruleset.resolve(name, sheet, context);
      for (const breach of build === undefined ? [] : broken(build, context.rules))
        context.report(problemOf(breach, sheet));
      return build;
    },
  };
}
