/** Checks what was asked for, and turns it into builds to search and foes to beat. */
import { dexOf } from '../../dex/dex.js';
import { Names } from '../../scenario/find-name.js';
import { refuse, atOption } from '../../scenario/input-error.js';
import { parseCount } from '../../scenario/numbers.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { Side } from '../../sim/battle.js';
import type { Market } from '../../sim/market.js';
import type { Problem } from '../../sim/ruleset.js';
import { samples, sidesOf, type Space } from './space.js';
import type { Evaluator } from './evaluator.js';
import type { OptimizeRequest } from './results.js';

type Keys = Record<string, unknown>;

const QUICK = 0.1;
/** The most that a first look gives each finalist. */
export const QUICK_BATTLES = 1000;
const CLASS_FLAGS = ['budget', 'level', 'rank'] as const;

export function effortOf(
  { effort, quick }: Pick<OptimizeRequest, 'effort' | 'quick'>,
  { slowness = 1 }: Market,
): number {
  if (effort === undefined) return (quick ? QUICK : 1) / slowness;
  if (quick) refuse(atOption('quick'), 'This cannot be used with `effort`.', 'Leave one out.');
  if (Number(effort) >= 0.001 && Number(effort) <= 1000) return Number(effort);
  refuse(atOption('effort'), `This must be a number from 0.001 to 1000, but it is "${effort}".`);
}

/** The class with the flags laid over it. */
export function changedClass(market: Market, buildClass: unknown, request: OptimizeRequest): Keys {
  let changed = buildClass as Keys;
  for (const key of CLASS_FLAGS) {
    const value = request[key];
    if (value === undefined) continue;
    const parsed = market.classSchema.safeParse({ ...changed, [key]: parseCount(value) ?? value });
    const place = { file: `--${key}` };
    if (parsed.success) changed = parsed.data as Keys;
    else if (key in changed) refuse(place, `"${value}" cannot be a ${key}.`, `${parsed.error.issues[0].message}.`);
    else refuse(place, `This ruleset has no ${key}.`, `Its classes go by ${Object.keys(changed).join(' and ')}.`);
  }
  return changed;
}

function resolved({ ruleset, rules }: Scenario, name: string, sheet: Keys): { build?: unknown; problem?: Problem } {
  const parsed = ruleset.sheet.safeParse(sheet);
  if (!parsed.success) return {};
  const problems: Problem[] = [];
  const build = ruleset.resolve(name, parsed.data, { rules, report: (problem) => problems.push(problem) });
  const problem = problems.find(({ severity }) => severity === 'error');
  return problem ? { problem } : { build };
}

/** The first of the scenario's classes, or else the middle one of the ruleset's. */
export function usualClass({ pricing, rules }: Scenario, market: Market): unknown {
  const classes = market.classes(rules);
  return pricing?.[0] ?? classes[Math.floor(classes.length / 2)];
}

function speciesSpace(scenario: Scenario, market: Market, asked: string, request: OptimizeRequest): Space {
  const { rules, tactics } = scenario;
  const { generation } = rules as Keys;
  const species = (typeof generation === 'number' && dexOf(generation).species.get(asked)?.name) || asked;
  // A species decides its own die, and with it which of the usual classes it belongs in.
  const bare = resolved(scenario, species, { species }).build;
  const die = bare === undefined ? undefined : (market.classOf(bare, rules) as Keys).die;
  const classes = (scenario.pricing ?? market.classes(rules)) as Keys[];
  const usual = classes.find((each) => die !== undefined && each.die === die) ?? usualClass(scenario, market);
  const buildClass = changedClass(market, { ...(usual as Keys), ...(die !== undefined && { die }) }, request);
  const { build, problem } = resolved(scenario, species, { species, ...buildClass });
  if (build === undefined) {
    const message = problem?.message ?? 'This ruleset cannot make a build from a species alone.';
    refuse(atOption('species'), message, problem ? problem.hint : 'Write a sheet, and name it with `build`.');
  }
  return { market, buildClass, tactics, anchor: { build, keep: 'species' } };
}

function buildSpace(scenario: Scenario, market: Market, asked: string, request: OptimizeRequest): Space {
  const { rules, ruleset, builds } = scenario;
  const names = new Names(builds.keys());
  const entry = builds.get(names.find(asked) ?? asked);
  if (!entry) refuse(atOption('build'), `There is no build "${asked}".`, names.hint(asked));
  const own = market.classOf(entry.build, rules);
  const buildClass = changedClass(market, own, request);
  const moved = JSON.stringify(own) !== JSON.stringify(buildClass);
  const again = moved ? resolved(scenario, entry.name, { ...market.toSheet(entry.build, rules), ...buildClass }) : {};
  const build = again.build ?? entry.build;
  if (!request.keep) return { market, buildClass, tactics: scenario.tactics, anchor: { build, keep: 'species' } };
  const bill = ruleset.bill?.(build, rules);
  if (bill && bill.total > (bill.budget ?? Infinity) + 1e-9) {
    const message = `${entry.name} already costs ${bill.total} points, which is more than ${bill.budget}.`;
    refuse(atOption('keep'), message, 'Give it more to spend, or leave `keep` out.');
  }
  return { market, buildClass, tactics: entry.tactics, anchor: { build, keep: 'everything' } };
}

export function spaceOf(scenario: Scenario, request: OptimizeRequest): Space {
  const { market, id } = scenario.ruleset;
  const { species, build, keep } = request;
  if (!market) refuse({ file: 'optimize' }, `${id} has no market, so builds cannot be made up for it.`);
  if (keep && build === undefined) refuse(atOption('keep'), 'This needs a build to keep.', 'Name one with `build`.');
  if (species !== undefined && build !== undefined)
    refuse(atOption('species'), 'This cannot be used with `build`, which has a species.', 'Leave one out.');
  if (build !== undefined) return buildSpace(scenario, market, build, request);
  if (species !== undefined) return speciesSpace(scenario, market, species, request);
  return { market, buildClass: changedClass(market, usualClass(scenario, market), request), tactics: scenario.tactics };
}

/** A build or team that is called "all" or "typical" is taken for itself. */
export function foesOf({ sides, builds }: Scenario, request: OptimizeRequest): Side[] | 'typical' | 'itself' {
  const asked = [request.against ?? []].flat();
  if (asked.length === 0) return 'itself';
  const names = new Names(sides.keys());
  const place = atOption('against');
  if (asked.length === 1 && asked[0] === 'typical' && names.find('typical') === undefined) return 'typical';
  const chosen = asked.flatMap((name) => {
    const found = names.find(name);
    if (found !== undefined) return [found];
    if (name === 'all') return [...builds.keys()];
    if (name === 'typical') refuse(place, '"typical" cannot be mixed with other foes.');
    return refuse(place, `There is no build or team "${name}".`, names.hint(name));
  });
  if (chosen.length === 0) refuse(place, 'This scenario has no builds to play against.', 'Try `against` typical.');
  return [...new Set(chosen)].flatMap((name) => sides.get(name)?.side ?? []);
}

/** Made-up builds have not been through the scenario's checks against its field. */
export function checkField(evaluator: Evaluator, space: Space, foes?: readonly Side[]): void {
  const [side] = sidesOf(evaluator, space, samples(space, 1, evaluator.shop('check')));
  for (const foe of foes ?? [side]) {
    const problems = evaluator.ground.ruleset.checkSetup?.(evaluator.setup(side, foe)) ?? [];
    const problem = problems.find(({ severity }) => severity !== 'warning');
    if (problem) refuse({ file: problem.path.join('.') || 'field' }, problem.message, problem.hint);
  }
}
