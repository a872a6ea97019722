/** The library's `compare`. */
import { parse } from 'node:path';
import type { Entrant } from './analysis/compare/entrants.js';
import type { Plan } from './analysis/compare/index.js';
import type { CompareResults } from './analysis/compare/results.js';
import type { RunOptions } from './library.js';
import { refuse } from './scenario/input-error.js';
import { parseShare } from './scenario/numbers.js';
import type { Located } from './scenario/scenario.js';
import { readSource, type ScenarioInput, type Source } from './scenario/source.js';
import { nameOf } from './scenario/tree.js';

export interface CompareOptions extends Omit<RunOptions, 'ladder' | 'variant'> {
  /** Compares only these of the scenario's variants with it. */
  variant?: string | string[];
  /** Instead of the variants, tries each other reading of each ★ ruling. */
  rulings?: boolean;
  /** Leaves out the experiments on first moves, skill, types and levels. */
  quick?: boolean;
  /** The smallest difference in a rate that matters: `0.02`, which is the default, or `2%`. */
  margin?: number | string;
}

/** There are dozens of readings, and shared dice need fewer battles. */
const RULINGS_DEFAULTS = { battles: 10_000 };

function marginOf({ margin }: CompareOptions): number | undefined {
  if (margin === undefined) return undefined;
  const share = parseShare(margin);
  if (share !== undefined && share > 0 && share < 0.5) return share;
  refuse(
    { file: '--margin' },
    `This must be above 0 and below 50%, but it is "${margin}".`,
    'Write it like 0.02 or 2%.',
  );
}

/** Files go by their names, as one that extends another has its title too. */
function named(input: ScenarioInput): { name: string; source: Source } {
  const source = readSource(input);
  const name = typeof input === 'string' ? parse(input).name : nameOf(source.root.entries.get('title'));
  return { name: name ?? 'Scenario', source };
}

/** Those of the variants that the base does not have too. */
function warningsOf([base, ...others]: readonly Entrant[]): Located[] {
  const known = new Set(base.scenario.warnings.map(({ message }) => message));
  return others.flatMap(({ name, scenario }) =>
    scenario.warnings
      .filter(({ message }) => !known.has(message))
      .map((warning) => ({ ...warning, message: `In ${name}: ${warning.message}` })),
  );
}

/** Plays one roster under a scenario and each of its variants, or under several scenarios, and says what differs. */
export async function compare(
  input: ScenarioInput | ScenarioInput[],
  options: CompareOptions = {},
): Promise<CompareResults> {
  const { signal, ruleset, seed, battles, precision, tactics, set, quick } = options;
  signal?.throwIfAborted();
  const margin = marginOf(options);
  const [{ compareIn }, { baseEntrant, entrantsOf, variantAsBase }, { BATCHES, battlesOf }, { withSession }] =
    await Promise.all([
      import('./analysis/compare/index.js'),
      import('./analysis/compare/entrants.js'),
      import('./analysis/compare/play.js'),
      import('./analysis/session.js'),
    ]);
  const files = [input].flat().map(named);
  if (files.length === 0) refuse({ file: 'compare' }, 'There is no scenario to compare.');
  const { root } = files[0].source;
  const place = { file: root.place.file };
  const overrides = { ruleset, seed, battles, precision, tactics, set, onFile: options.onFile };
  const [matchups, variants] = [[options.matchup ?? []].flat(), [options.variant ?? []].flat()];

  let plan: Plan;
  const warnings: Located[] = [];
  if (options.rulings) {
    if (files.length > 1 || variants.length > 1) {
      refuse({ file: '--rulings' }, 'This takes one scenario, or one variant of it.');
    }
    const [{ flipRulings }, { withOverrides }] = await Promise.all([
      import('./analysis/compare/rulings.js'),
      import('./scenario/variants.js'),
    ]);
    const { source } = files[0];
    const how = { matchups, defaults: RULINGS_DEFAULTS };
    const base = await (variants.length > 0
      ? variantAsBase(source, variants[0], { ...overrides, ...how })
      : baseEntrant(withOverrides(source, overrides), how));
    const { entrants, flips, untried } = await flipRulings(base, how);
    if (flips.length === 0)
      refuse(place, `${base.scenario.ruleset.id} has no ★ ruling that can be tried here.`, untried[0]);
    warnings.push(...untried.map((message) => ({ ...place, message })));
    plan = { entrants, flips };
  } else {
    plan = { entrants: await entrantsOf(files, { ...overrides, matchups, variants }) };
    if (plan.entrants.length < 2) {
      const hint = 'Add "variants" to it, name a second scenario, or try --rulings.';
      refuse(place, 'There is nothing to compare this scenario with.', hint);
    }
    warnings.push(...warningsOf(plan.entrants));
  }
  if (plan.entrants.some(({ scenario }) => battlesOf(scenario) < BATCHES)) {
    const where = battles === undefined ? (root.entries.get('battles')?.place ?? place) : { file: '--battles' };
    refuse(where, `A comparison needs at least ${BATCHES} battles for each matchup.`);
  }
  for (const file of new Set(plan.entrants.flatMap(({ source }) => source.files))) options.onFile?.(file);
  for (const warning of [...plan.entrants[0].scenario.warnings, ...warnings]) options.onWarning?.(warning);
  const told = [...new Set(warnings.map(({ message }) => message))];
  return withSession(options, (session) => compareIn(session, { ...plan, margin, quick, warnings: told }));
}
