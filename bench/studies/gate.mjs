// The gate's error rates and cost. "Drawn" runs go through its own recording and decisions, on tallies drawn from known
// rates; "played" runs are real battles, at a wider tolerance.
import { probit } from 'simple-statistics';
import { FALSE_ALARM_RATE, MISS_RATE } from '../../dist/analysis/check/gate.js';
import { checkIn, recordIn } from '../../dist/analysis/check/index.js';
import { planOf } from '../../dist/analysis/check/plan.js';
import { playMatchups } from '../../dist/analysis/run/run.js';
import { withSession, loadScenario } from '../../tests/support/host.js';
import { rate } from '../../dist/stats/intervals.js';
import { drawnSession, withMoreWins } from '../drawn-battles.mjs';
import { at, show } from '../kit.mjs';

const SUITE = at('scenarios/examples.yaml');
const RUNS = 500;
const PLAYED_RUNS = 20;
const TOLERANCE = 0.01;
const PLAYED_TOLERANCE = 0.05;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const versus = ({ sides }) => `${sides[0].name} vs ${sides[1].name}`;
const record = async (session, scenario, tolerance) =>
  (await recordIn(session, [{ name: 'suite', scenario }], { tolerance })).baseline.scenarios[0];

async function judge(session, scenario, recorded, tolerance) {
  const { status, counts, battles, checks } = (
    await checkIn(session, [{ name: 'suite', scenario, recorded }], { tolerance })
  ).results;
  return { failed: status === 'fail', unsure: counts.inconclusive > 0, battles, worst: checks[0] };
}

function showShare(measure, runs, counts, mark, met) {
  const count = runs.filter(counts).length;
  const { low, high } = rate(count, runs.length);
  const figure = `${count}/${runs.length} (${(100 * low).toFixed(1)}-${(100 * high).toFixed(1)}%)`;
  show(measure, figure, mark, met?.(count / runs.length, low));
}

/** For each matchup, the battles of a one-look test with the same error rates, sized for its hardest rate or mean. */
function fixedSizes(scenario, recorded) {
  const limits = sum(planOf({ scenario, recorded }, { tolerance: TOLERANCE }).tests.map((test) => test.limits));
  const z = -probit(FALSE_ALARM_RATE / limits) - probit(MISS_RATE);
  return recorded.matchups.map(({ winRate, rounds, damageDealt, damageTaken }) => {
    const means = [rounds, damageDealt, damageTaken].map(({ mean, sd }) => (sd / 5 / Math.max(1, mean)) ** 2);
    return Math.max(winRate * (1 - winRate), ...means) * (z / TOLERANCE) ** 2;
  });
}

async function drawn(scenario, tallies, even) {
  const truths = new Map(
    tallies.map(({ wins, losses, draws, timeouts, detail }, i) => [
      scenario.matchups[i],
      { outcomes: [wins, losses, draws, timeouts], rounds: detail.rounds, ...detail.sides[0] },
    ]),
  );
  const shifted = (share) => drawnSession((setup) => withMoreWins(truths.get(setup), setup === even ? share : 0));
  const [same, edge, twice, fixed] = [[], [], [], []];
  for (let seed = 1; seed <= RUNS; seed++) {
    const recorded = await record(shifted(0), { ...scenario, seed }, TOLERANCE);
    for (const [times, runs] of [same, edge, twice].entries()) {
      runs.push(
        await judge(shifted(times * TOLERANCE), { ...scenario, seed: seed + RUNS * (times + 1) }, recorded, TOLERANCE),
      );
    }
    if (seed === 1) fixed.push(...fixedSizes(scenario, recorded));
  }
  const named = ({ failed, worst }) => failed && worst.subject === versus(even);
  showShare(
    'Drawn, nothing changed: runs that fail',
    same,
    (run) => run.failed,
    '1%',
    (share) => share <= 0.01,
  );
  showShare(
    'Drawn, nothing changed: runs that are inconclusive',
    same,
    (run) => run.unsure,
    '1%',
    (share) => share <= 0.01,
  );
  showShare(
    'Drawn, one win rate moved by the tolerance: runs that fail',
    edge,
    (run) => run.failed,
    '1%',
    (_, low) => low <= 0.01,
  );
  showShare(
    'Drawn, moved by twice the tolerance: runs that fail and name it',
    twice,
    named,
    '99%',
    (share) => share >= 0.99,
  );
  const battles = sum(same.map((run) => run.battles)) / RUNS;
  show('Drawn, nothing changed: battles a matchup', Math.round(battles / fixed.length));
  for (const [name, all] of [
    ['one size for all', Math.max(...fixed) * fixed.length],
    ['each matchup its own size', sum(fixed)],
  ]) {
    show(`  as a share of a fixed test, ${name}`, (battles / all).toFixed(3), '0.25', battles / all <= 0.25);
  }
}

async function played(session, scenario, even) {
  const repeat = async (each, recorded, tolerance) => {
    const runs = [];
    for (let seed = 2; seed < 2 + PLAYED_RUNS; seed++)
      runs.push(await judge(session, { ...each, seed }, recorded, tolerance));
    return runs;
  };
  const same = await repeat(scenario, await record(session, scenario, PLAYED_TOLERANCE), PLAYED_TOLERANCE);
  showShare('Played, nothing changed: runs that do not pass', same, (run) => run.failed || run.unsure);

  // A real change has the size that it has, so the tolerance is set to half of it.
  const { name } = even.sides[0];
  const set = { overBudget: 'allow', [`builds.${name}.hp`]: scenario.document.builds[name].hp + 3 };
  const [before, after] = await Promise.all(
    [{}, set].map((each) => loadScenario(SUITE, { set: each, matchups: [versus(even)] })),
  );
  const battles = 50_000;
  const [arms] = await playMatchups(
    session,
    { seed: 1, battles, precision: null },
    [[before.matchups[0], after.matchups[0]]],
    false,
  );
  const tolerance = (arms[1].wins - arms[0].wins) / battles / 2;
  const moved = await repeat(after, await record(session, before, tolerance), tolerance);
  showShare(`Played, 3 more HP, at a tolerance of ${tolerance.toFixed(3)}: runs that fail`, moved, (run) => run.failed);
}

export default async function gate() {
  const scenario = await loadScenario(SUITE, { battles: 2000 });
  await withSession({}, async (session) => {
    const tallies = (
      await playMatchups(
        session,
        scenario,
        scenario.matchups.map((setup) => [setup]),
      )
    ).flat();
    const gaps = tallies.map(({ wins, battles }) => Math.abs(wins / battles - 0.5));
    const even = scenario.matchups[gaps.indexOf(Math.min(...gaps))];
    await drawn(scenario, tallies, even);
    await played(session, scenario, even);
  });
}
