/** The gate: every scenario's checks and drift, under one false-alarm rate. */
import type { Place } from '../../scenario/input-error.js';
import { PRICE_GAP } from '../../scenario/resolve/checks.js';
import { inBothOrders } from '../../scenario/resolve/seats.js';
import { Outcome } from '../../sim/battle.js';
import type { Tally } from '../../sim/tally.js';
import { looksBetween } from '../../stats/sequential.js';
import { isRate, readMetric } from '../metrics.js';
import { provenanceOf } from '../provenance.js';
import { detailOf } from '../run/matchup-result.js';
import type { Session } from '../session.js';
import { VERSION } from '../version.js';
import { BASELINE_FORMAT, type Baseline, type RecordedScenario } from './baseline.js';
import { versus, type CheckStatus } from './bounds.js';
import { Causes } from './causes.js';
import { FALSE_ALARM_RATE, Gate, playGates, verdictOf, type Figures, type Test } from './gate.js';
import { movedIn } from './moved.js';
import { planOf, type GatedScenario, type CheckPlan, type CheckTerms } from './plan.js';
import { auditPrices } from './prices.js';
import { recordScenario } from './record.js';
import type { CheckedScenario, CheckResults, CheckRow } from './results.js';
import { byText } from './simulated.js';

/** Before this many battles, a sample's variance is too rough to test a mean with. */
const FIRST_LOOK = 400;
/** A fine tolerance starts later, so that a battle as rare as it is has been seen many times. */
const firstLook = (tolerance: number | null): number =>
  Math.max(FIRST_LOOK, tolerance === null ? 0 : Math.ceil(20 / tolerance));
const UNDECIDED = 'It was left undecided, as the run had already failed.';
const WORST_FIRST: CheckStatus[] = ['fail', 'inconclusive', 'pass'];
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export interface Checked {
  results: CheckResults;
  /** Where each check was written. The results hold no paths. */
  places: Map<CheckRow, Place>;
}

function excessOf(metric: string, { now, min, max }: Figures): number {
  if (!now) return 0;
  const past = (limit: number | null, sign: number): number => {
    // No rate can get past 0 or 1, so it is not near to failing there.
    if (limit === null || (isRate(metric) && limit === (1 + sign) / 2)) return -100;
    const unit = isRate(metric) && !metric.endsWith('.shape') ? 1 : 5 * Math.max(1, Math.abs(limit));
    return (100 * sign * (now.value - limit)) / unit;
  };
  return Math.max(past(min, -1), past(max, 1));
}

/** A battle of the kind that there are too many of, from the matchup that does most to break the check. */
function exampleOf(
  { scenario }: GatedScenario,
  test: Test,
  { now, min, max }: Figures,
  tallies: Tally[],
): CheckRow['replay'] {
  const value = now?.value ?? 0;
  const high = value - (max ?? Infinity) > (min ?? -Infinity) - value;
  const metric = test.metric.replace('.shape', '.mean');
  const sign = high === test.metric.endsWith('.shape') ? -1 : 1;
  const figure = ({ matchup, view }: Test['parts'][number]): number =>
    sign * readMetric(scenario.ruleset.engine, tallies[matchup], metric, view).value;
  // `replay` tells only the matchups as written.
  const written = test.parts.filter(({ matchup }) => matchup < scenario.matchups.length);
  const { matchup, view } = written.reduce((worst, part) => (figure(part) > figure(worst) ? part : worst));
  const { firsts } = detailOf(tallies[matchup]);
  const goesWithWinning = /^(winRate|score|damageDealt|hpLeft)/.test(metric) === sign > 0;
  let outcome: number = goesWithWinning === (view.side === 0) ? Outcome.win : Outcome.loss;
  if (sign > 0 && metric === 'drawRate') outcome = Outcome.draw;
  if (sign > 0 && metric === 'timeoutRate') outcome = Outcome.timeout;
  const byLength = /^(rounds|posts)\./.test(metric);
  const [[, , battle]] = firsts.toSorted((x, y) =>
    byLength ? sign * (y[1] - x[1]) : Number(y[0] === outcome) - Number(x[0] === outcome) || x[2] - y[2],
  );
  return { matchup: versus(scenario.matchups[matchup]), battle: battle + 1 };
}

function rowOf(
  entry: GatedScenario,
  causes: Causes,
  test: Test,
  status: CheckStatus,
  { tallies, stopped }: Gate,
): CheckRow {
  const { kind, subject, metric, parts } = test;
  const { note, ...figures } = test.figures(tallies);
  const battles = sum(parts.map(({ matchup }) => tallies[matchup].battles));
  const row = {
    scenario: entry.name,
    kind,
    subject,
    metric,
    status,
    battles,
    ...figures,
    excess: excessOf(metric, figures),
  };
  if (status === 'pass') return row;
  const orders = inBothOrders(entry.scenario);
  const sides = parts.flatMap(({ matchup }) => orders[matchup].sides.map(({ name }) => name));
  return {
    ...row,
    ...(status === 'inconclusive' && note !== undefined && { note }),
    ...(status === 'inconclusive' && stopped.has(test) && { note: note ?? UNDECIDED, undecided: true }),
    replay: exampleOf(entry, test, figures, tallies),
    ...(entry.recorded && { causes: causes.bearingOn(sides) }),
  };
}

function summaryOf({ name, scenario }: GatedScenario, battles: number, plan?: CheckPlan): CheckedScenario {
  const { added = [], removed = [], changes = [], notes = [] } = plan ?? {};
  return {
    name,
    ...provenanceOf(scenario),
    matchups: scenario.matchups.length,
    battles,
    added,
    removed,
    changes,
    notes,
  };
}

function resultsOf(scenarios: CheckedScenario[], rows: CheckRow[], terms: CheckTerms, updated: boolean): CheckResults {
  const { tolerance, strict = false, battles: battleLimit } = terms;
  const [fail, inconclusive, pass] = WORST_FIRST.map((status) => rows.filter((row) => row.status === status).length);
  const status = fail > 0 ? 'fail' : inconclusive > 0 ? 'inconclusive' : 'pass';
  const rank = (row: CheckRow): number => WORST_FIRST.indexOf(row.status);
  return {
    format: 1,
    command: 'check',
    ok: status === 'pass' || (status === 'inconclusive' && !strict),
    status,
    strict,
    updated,
    tolerance,
    ...(battleLimit !== undefined && { battleLimit }),
    falseAlarmRate: FALSE_ALARM_RATE,
    battles: sum(scenarios.map(({ battles }) => battles)),
    counts: { pass, fail, inconclusive },
    scenarios,
    checks: rows.sort((x, y) => rank(x) - rank(y) || y.excess - x.excess),
  };
}

export async function checkIn(
  session: Session,
  entries: readonly GatedScenario[],
  terms: CheckTerms,
): Promise<Checked> {
  const plans = entries.map((entry) => planOf(entry, terms));
  // Audits come first, as the number of prices decides each check's share of the false-alarm rate.
  const audits = [];
  for (const { market } of entries)
    audits.push(market && !terms.partial ? await auditPrices(session, market) : undefined);
  const limits =
    sum(plans.flatMap(({ tests }) => tests.map((test) => test.limits))) +
    sum(audits.map((audit) => 2 * (audit?.tests.length ?? 0)));

  const rows: CheckRow[] = [];
  const places: Checked['places'] = new Map();
  const add = (row: CheckRow, place?: Place): void => {
    rows.push(row);
    if (place) places.set(row, place);
  };
  const gates = plans.map(({ tests }, at) => {
    const cap = tests.reduce((most, test) => Math.max(most, test.cap), 1);
    return new Gate(entries[at].scenario, tests, looksBetween(firstLook(terms.tolerance), cap), Math.max(1, limits));
  });
  const priceFailed = audits.some((audit) => audit?.tests.some((test) => verdictOf(test.evidence, limits) === 'fail'));
  await playGates(session, gates, priceFailed);

  const scenarios: CheckedScenario[] = [];
  for (const [at, entry] of entries.entries()) {
    const [plan, gate, audit, scenario] = [plans[at], gates[at], audits[at], entry.name];
    const { statuses, tallies } = gate;
    const causes = new Causes(entry.scenario, entry.source, plan.changes);
    const played = plan.tests.map((test, i) => rowOf(entry, causes, test, statuses[i], gate));
    played.forEach((row, i) => add(row, plan.tests[i].place));
    for (const { evidence, place, ...test } of audit?.tests ?? []) {
      const status = verdictOf(evidence, limits);
      add({ scenario, kind: 'price', metric: PRICE_GAP, status, ...test, excess: excessOf(PRICE_GAP, test) }, place);
    }
    if (audit?.unmeasured.length)
      plan.notes.push(`Not checked, for want of a fair price: ${audit.unmeasured.join('; ')}.`);
    for (const subject of plan.added) {
      const nothing = { battles: 0, now: null, min: null, max: null, excess: 0 };
      const note = 'It was added since the baseline, so there is nothing to compare. Record it with --update.';
      add({ scenario, kind: 'drift', subject, metric: 'winRate', status: 'inconclusive', ...nothing, note });
    }
    const summary = summaryOf(entry, sum(tallies.map(({ battles }) => battles)) + (audit?.battles ?? 0), plan);
    const moved = movedIn(entry.scenario, plan.watched, played, tallies, causes);
    scenarios.push({ ...summary, ...(moved.length > 0 && { moved }) });
  }
  return { results: resultsOf(scenarios, rows, terms, false), places };
}

export async function recordIn(
  session: Session,
  entries: readonly GatedScenario[],
  terms: CheckTerms & { tolerance: number },
): Promise<{ results: CheckResults; baseline: Baseline }> {
  const { tolerance, battles } = terms;
  const recorded: RecordedScenario[] = [];
  for (const { name, scenario } of entries)
    recorded.push(await recordScenario(session, name, scenario, tolerance, battles));
  const summaries = entries.map((entry, at) =>
    summaryOf(entry, sum(recorded[at].matchups.map((each) => each.battles))),
  );
  const scenarios = recorded.toSorted((x, y) => byText(x.name, y.name));
  return {
    results: resultsOf(summaries, [], terms, true),
    baseline: { format: BASELINE_FORMAT, kind: 'evenmatch baseline', version: VERSION, tolerance, scenarios },
  };
}
