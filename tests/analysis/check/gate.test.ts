// The gate's decisions, on tallies drawn from known rates.
import { describe, expect, it } from 'vitest';
import { drawnSession, withMoreWins } from '../../../bench/drawn-battles.mjs';
import { checkIn, recordIn } from '../../../src/analysis/check/index.js';
import { priceTests } from '../../../src/analysis/check/prices.js';
import { verdictOf } from '../../../src/analysis/check/gate.js';
import { loadScenario } from '../../support/host.js';
import { duel } from './duel.js';

const EVEN = {
  outcomes: [0.5, 0.5, 0, 0],
  rounds: [
    [3, 0.25],
    [4, 0.5],
    [5, 0.25],
  ],
  damageDealt: [
    [40, 0.5],
    [100, 0.5],
  ],
  damageTaken: [[0, 1]],
};
const RUNS = 60;

/** The results of many runs on `now`, each against a baseline of its own if there is a `before`. */
async function runs(before, now, keys = {}, { runs: length = RUNS, recordedBattles, ...terms } = {}) {
  const scenario = await loadScenario(duel(keys));
  const all = [];
  for (let seed = 1; seed <= length; seed++) {
    const entry = { name: 'duel', scenario: { ...scenario, seed } };
    const made =
      before &&
      (await recordIn(
        drawnSession(() => before),
        [entry],
        { tolerance: 0.01, battles: recordedBattles },
      ));
    const recorded = made?.baseline.scenarios[0];
    all.push(
      (
        await checkIn(
          drawnSession(() => now),
          [{ ...entry, recorded }],
          { tolerance: before ? 0.01 : null, ...terms },
        )
      ).results,
    );
  }
  return all;
}
const statuses = (all) => [...new Set(all.map(({ status }) => status))].sort();
const failed = (all) =>
  [
    ...new Set(all.flatMap(({ checks }) => checks.filter((row) => row.status === 'fail').map((row) => row.metric))),
  ].sort();

describe('drift', () => {
  it('passes when nothing changed, in under a quarter of the 100,000 battles of a fixed test', async () => {
    const all = await runs(EVEN, EVEN);
    expect(statuses(all)).toEqual(['pass']);
    expect(all.reduce((sum, { battles }) => sum + battles, 0) / RUNS).toBeLessThan(25_000);
  });

  it.each([0.01, -0.01])('does not fail at a shift of %f, which is the tolerance', async (shift) => {
    expect(statuses(await runs(EVEN, withMoreWins(EVEN, shift)))).not.toContain('fail');
  });

  it.each([0.02, -0.02])('fails at a shift of %f', async (shift) => {
    const all = await runs(EVEN, withMoreWins(EVEN, shift));
    expect([statuses(all), failed(all)]).toEqual([['fail'], ['score', 'winRate']]);
  });

  it('catches an outcome that the baseline never saw', async () => {
    const all = await runs({ ...EVEN, outcomes: [0, 1, 0, 0] }, { ...EVEN, outcomes: [0, 0.98, 0, 0.02] });
    expect([statuses(all), failed(all)]).toEqual([['fail'], ['timeoutRate']]);
  });

  it('catches a mean that rare long battles move', async () => {
    const all = await runs(EVEN, { ...EVEN, rounds: [...EVEN.rounds, [100, 0.0045]] }, {}, { runs: 20 });
    expect([statuses(all), failed(all)]).toEqual([['fail'], ['rounds.mean']]);
  });

  it('catches a wider spread about the same mean', async () => {
    const all = await runs(
      EVEN,
      {
        ...EVEN,
        rounds: [
          [2, 0.4],
          [4, 0.2],
          [6, 0.4],
        ],
      },
      {},
      { runs: 5 },
    );
    expect([statuses(all), failed(all)]).toEqual([['fail'], ['rounds.shape']]);
  });

  it('lets every value move by less than its tolerance', async () => {
    expect(
      statuses(
        await runs(
          EVEN,
          {
            ...EVEN,
            damageDealt: [
              [39, 0.5],
              [102, 0.5],
            ],
          },
          {},
          { runs: 5 },
        ),
      ),
    ).toEqual(['pass']);
  });

  it("takes the scenario's own tolerances", async () => {
    const keys = { tolerance: { winRate: '5%', 'rounds.mean': 'off' } };
    expect(statuses(await runs(EVEN, withMoreWins({ ...EVEN, rounds: [[9, 1]] }, 0.03), keys, { runs: 5 }))).toEqual([
      'pass',
    ]);
  });

  it('does not blame a rough baseline on the scenario, yet sees a gross change', async () => {
    const rough = await runs(EVEN, EVEN, {}, { recordedBattles: 500 });
    expect(statuses(rough)).toEqual(['inconclusive']);
    expect(rough[0].checks[0].note).toMatch(/too few battles/);
    expect(statuses(await runs(EVEN, withMoreWins(EVEN, 0.25), {}, { recordedBattles: 500, runs: 10 }))).toEqual([
      'fail',
    ]);
  });
});

describe('bounds', () => {
  it.each([
    [{ winRate: [0.48, 0.52] }, 'pass'],
    [{ winRate: [0.51, 1] }, 'fail'],
    [{ winRate: [0.5, 0.6] }, 'inconclusive'],
    [{ winRate: [0, 1] }, 'pass'],
    [{ timeoutRate: [0, 0.001] }, 'pass'],
    [{ timeoutRate: [0, 0] }, 'inconclusive'],
    [{ 'rounds.mean': [3.9, 4.1] }, 'pass'],
    [{ 'rounds.mean': { max: 3.95 } }, 'fail'],
    [{ 'rounds.mean': { max: 4 } }, 'inconclusive'],
    [{ 'rounds.median': [4, 4] }, 'pass'],
    [{ 'rounds.median': [4.5, null] }, 'fail'],
    [{ 'rounds.p95': [0, 4] }, 'fail'],
  ])('%j is a %s', async (bounds, status) => {
    expect(statuses(await runs(null, EVEN, { checks: [{ every: 'matchup', ...bounds }] }, { runs: 15 }))).toEqual([
      status,
    ]);
  });

  it('stops at the cap, and is then ok unless strict', async () => {
    const keys = { checks: [{ every: 'matchup', winRate: [0.49, 0.51] }] };
    const [[lax], [strict]] = await Promise.all(
      [false, true].map((each) => runs(null, EVEN, keys, { runs: 1, battles: 777, strict: each })),
    );
    expect([lax.status, lax.battles, lax.ok, strict.ok]).toEqual(['inconclusive', 777, true, false]);
  });
});

describe('once the run has failed', () => {
  const closeCall = { every: 'matchup', winRate: [0.5, 0.6] };
  const broken = { every: 'matchup', 'rounds.mean': { max: 3 } };

  it('a close call stops, and is undecided', async () => {
    for (const { battles, checks } of await runs(null, EVEN, { checks: [closeCall, broken] }, { runs: 20 })) {
      expect(battles).toBeLessThan(5000);
      expect(checks).toMatchObject([{ status: 'fail' }, { status: 'inconclusive', undecided: true }]);
    }
  });

  it('it stops in an earlier scenario too', async () => {
    const entries = [];
    for (const [at, check] of [closeCall, broken].entries())
      entries.push({ name: `${at}`, scenario: await loadScenario(duel({ checks: [check] })) });
    const { results } = await checkIn(
      drawnSession(() => EVEN),
      entries,
      { tolerance: null },
    );
    expect(results.counts).toEqual({ pass: 0, fail: 1, inconclusive: 1 });
    expect(results.battles).toBeLessThan(6000);
  });

  it('what is clear is still found, and passed', async () => {
    const checks = [broken, { every: 'matchup', winRate: [0.56, 1] }, { every: 'matchup', score: [0.4, 0.6] }];
    for (const { counts } of await runs(null, EVEN, { checks }, { runs: 20 }))
      expect(counts).toEqual({ fail: 2, pass: 1, inconclusive: 0 });
    expect(failed(await runs(EVEN, withMoreWins(EVEN, 0.03), { checks: [broken] }))).toContain('score');
  });

  it('no drift of twice the tolerance passes, and none within it fails', async () => {
    const scores = async (shift) =>
      (await runs(EVEN, withMoreWins(EVEN, shift), { checks: [broken] })).map(({ checks }) =>
        checks.find(({ metric }) => metric === 'score'),
      );
    expect(statuses(await scores(0.02))).toEqual(['fail', 'inconclusive']);
    expect(statuses(await scores(0.01))).not.toContain('fail');
  });
});

describe('prices', () => {
  const row = (id, listed, fair, more) => ({
    id,
    name: id,
    class: 'c',
    battles: 9,
    listed,
    fair: fair && { value: fair, low: fair - 0.2, high: fair + 0.2 },
    ...more,
  });
  const rows = [
    row('hp', 1, 1.1),
    row('leech', 2, 5),
    row('sleep', 4, 4.9),
    row('huge', 3, 3, { bound: 'at-least' }),
    row('odd', 1, null, { reason: 'Never used.' }),
  ];
  const judge = (price) => priceTests([{ price, bound: { min: -1, max: 1 }, place: { file: 'a' } }], rows);

  it('judges the listed less the fair price, and says what it could not', () => {
    const { tests, unmeasured } = judge(undefined);
    expect(tests.map(({ evidence }) => verdictOf(evidence, 8))).toEqual([
      'pass',
      'fail',
      'inconclusive',
      'inconclusive',
    ]);
    expect([tests[1].now.value, unmeasured]).toEqual([-3, ['odd']]);
    expect(judge('Odd').tests).toMatchObject([{ now: null, note: 'Never used.' }]);
    expect(() => judge('leach')).toThrow(/Did you mean "leech"/);
  });
});
