/** The tests that a scenario's checks and its baseline come to. Whatever is wrong is found here, before any battle. */
import type { Source } from '../../scenario/import/source.js';
import { Problems } from '../../scenario/input-error.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { RecordedScenario } from './baseline.js';
import { BOUND_CAP, boundTest } from './bound-tests.js';
import { expandCheck, hasMetric, versus } from './bounds.js';
import { driftTests, type DriftWatch } from './drift.js';
import type { Test } from './gate.js';
import { confirmPrices } from './prices.js';
import type { CheckedScenario } from './results.js';
import { changesSince } from './simulated.js';

export interface GatedScenario {
  name: string;
  source: Source;
  scenario: Scenario;
  /** The same with the audit's defaults, if it has checks on prices. */
  market?: Scenario;
  recorded?: RecordedScenario;
}

export interface CheckTerms {
  tolerance: number | null;
  /** The most battles of a matchup; when recording, the exact number. */
  battles?: number;
  strict?: boolean;
  /** Only some matchups were asked for, so the others are not missed. */
  partial?: boolean;
}

export interface CheckPlan extends Pick<CheckedScenario, 'added' | 'removed' | 'changes' | 'notes'> {
  tests: Test[];
  watched: DriftWatch[];
}

function planBounds(scenario: Scenario, { battles, partial }: CheckTerms, plan: CheckPlan): void {
  const { checks, ruleset } = scenario;
  const problems = new Problems();
  let skipped = 0;
  for (const check of checks.battles) {
    for (const { metric, place } of check.bounds) {
      if (hasMetric(ruleset.engine, metric)) continue;
      problems.error(place, `${ruleset.id} has no metric "${metric}".`, `"evenmatch rules ${ruleset.id}" lists them.`);
    }
    // An average over some of a build's opponents is not the figure that the check is about.
    const expanded = partial && check.over === 'build' ? [] : expandCheck(check, scenario);
    for (const each of expanded) plan.tests.push(boundTest(ruleset.engine, each, battles ?? BOUND_CAP));
    if (expanded.length > 0) continue;
    if (partial) skipped++;
    else {
      const what = check.matchup?.join(' vs ') ?? check.build ?? check.member;
      problems.error(
        check.place,
        `This check is about ${what}, which the scenario does not play.`,
        'Add it to "matchups".',
      );
    }
  }
  problems.throwIfAny();
  if (partial) skipped += checks.prices.length;
  if (skipped > 0) plan.notes.push(`--matchup leaves out ${skipped} of the scenario's checks.`);
  if (checks.campaigns.length > 0) plan.notes.push('Checks on a campaign are left to "evenmatch campaign".');
}

function planDrift(
  scenario: Scenario,
  recorded: RecordedScenario,
  tolerance: number,
  terms: CheckTerms,
  plan: CheckPlan,
): void {
  const key = (a: string, b: string): string => JSON.stringify([a, b]);
  const unmatched = new Map(recorded.matchups.map((record) => [key(record.a, record.b), record]));
  const played = new Set(scenario.matchups.map(({ sides }) => key(sides[0].name, sides[1].name)));
  const allowance = { tolerance, tolerances: scenario.checks.tolerances };
  scenario.matchups.forEach((setup, matchup) => {
    const [a, b] = setup.sides.map(({ name }) => name);
    // Putting the builds in another order swaps sides, but the matchup is the same.
    const record = unmatched.get(key(a, b)) ?? (played.has(key(b, a)) ? undefined : unmatched.get(key(b, a)));
    if (!record) return void plan.added.push(versus(setup));
    unmatched.delete(key(record.a, record.b));
    const view = { side: record.a === a ? 0 : 1 } as const;
    const watched = { subject: `${record.a} vs ${record.b}`, matchup, view, record };
    plan.watched.push(watched);
    plan.tests.push(...driftTests(scenario.ruleset.engine, watched, allowance, terms.battles));
  });
  if (scenario.ruleset.engine.outcomesOnly) {
    plan.notes.push('Damage is not checked, as a game that is one function does not tell it.');
  } else if (recorded.matchups.some(({ damageDealt, damageTaken }) => !damageDealt || !damageTaken)) {
    plan.notes.push('Damage is not checked where the baseline has none: record it again with --update.');
  }
  if (!terms.partial) plan.removed = [...unmatched.values()].map(({ a, b }) => `${a} vs ${b}`);
  plan.changes = changesSince(recorded.simulated, scenario);
}

export function planOf({ scenario, market, recorded }: GatedScenario, terms: CheckTerms): CheckPlan {
  const plan: CheckPlan = { tests: [], watched: [], added: [], removed: [], changes: [], notes: [] };
  if (market) confirmPrices(market);
  planBounds(scenario, terms, plan);
  if (recorded && terms.tolerance !== null) planDrift(scenario, recorded, terms.tolerance, terms, plan);
  return plan;
}
