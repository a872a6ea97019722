import { describe, expect, it } from 'vitest';
import { judgeChecks } from '../../../src/analysis/check/bounds.js';
import { matchupResult } from '../../../src/analysis/run/matchup-result.js';
import { listMetrics, readMetric } from '../../../src/analysis/metrics.js';
import { playMatchups } from '../../../src/analysis/run/run.js';
import { withSession, loadScenario } from '../../support/host.js';
import { duel, sheet } from './duel.js';

const keys = {
  battles: 300,
  builds: { ...duel().builds, Imp: sheet(20, '2d4') },
  teams: { Pack: { together: ['Imp', 'Imp'] } },
  matchups: [
    ['Wall', 'Blade'],
    ['Wall', 'Pack'],
    ['Wall', 'Wall'],
  ],
};
const scenario = await loadScenario(duel(keys));
const { engine } = scenario.ruleset;
const tallies = (
  await withSession({ workers: 1 }, (session) =>
    playMatchups(
      session,
      scenario,
      scenario.matchups.map((setup) => [setup]),
    ),
  )
).flat();
const results = tallies.map((tally, at) => matchupResult(engine, scenario.matchups[at], tally));
const judge = async (check) => judgeChecks(await loadScenario(duel({ ...keys, checks: [check] })), tallies);

describe('metrics', () => {
  it.each([
    [{ side: 0 }, results[1].sides.a],
    [{ side: 1 }, results[1].sides.b],
    [{ side: 1, seat: 2 }, results[1].members[2]],
  ])('are those of run, from %j', (view, own) => {
    const { battles, wins, losses, draws, timeouts } = tallies[1];
    const won = view.side === 0 ? wins : losses;
    const outcomes = { winRate: { value: won / battles }, score: { value: (won + (draws + timeouts) / 2) / battles } };
    const all = { ...results[1], ...results[1].sides[view.side === 0 ? 'a' : 'b'], ...own, ...outcomes };
    for (const { name } of listMetrics(engine)) {
      const [head, tail] = name.split('.');
      const expected =
        head === 'events'
          ? all.eventRates[tail]
          : tail
            ? { value: all[head][tail], ...all[head].intervals[tail] }
            : all[head];
      expect(readMetric(engine, tallies[1], name, view), name).toMatchObject(expected);
    }
  });
});

describe('checks', () => {
  it('reads a matchup from the side that is named first', async () => {
    expect(await judge({ matchup: 'blade vs wall', winRate: ['0%', '100%'] })).toMatchObject([
      { subject: 'Blade vs Wall', value: tallies[0].losses / 300, min: 0, max: 1, status: 'pass' },
    ]);
  });

  it('averages a build over its opponents, without its mirror', async () => {
    const all = await judge({ every: 'build', score: [0.99, 1] });
    expect(all.map(({ subject }) => subject)).toEqual(['Wall', 'Blade', 'Pack']);
    expect(all[0].value).toBeCloseTo((results[0].score.value + results[1].score.value) / 2, 12);
    expect(all[0].status).toBe('fail');
  });

  it('finds members on either side', async () => {
    expect(await judge({ member: 'imp 2', faintRate: [0, 1] })).toMatchObject([
      { subject: 'Imp 2 in Wall vs Pack', ...results[1].members[2].faintRate },
    ]);
    const twins = await judge({ matchup: ['Wall', 'Wall'], every: 'member', faintRate: [0, 1] });
    expect(twins.map(({ subject }) => subject)).toEqual([
      'Wall (side a) in Wall vs Wall',
      'Wall (side b) in Wall vs Wall',
    ]);
  });

  it("leaves a campaign's checks alone", async () => {
    expect(await judge({ campaign: 'any', 'days.mean': [1, 2] })).toEqual([]);
  });

  it.each([
    [{ every: 'matchup', winrate: [0, 1] }, /Did you mean "winRate"/],
    [{ every: 'matchup', rounds: [2, 6] }, /Write "rounds.mean"/],
    [{ every: 'matchup', winRate: [45, 55] }, /is a share/],
    [{ every: 'matchup', winRate: [0.6, 0.4] }, /lower number first/],
    [{ every: 'matchup', winRate: 0.5 }, /the least and the most/],
    [{ every: 'matchup' }, /no bounds/],
    [{ every: 'one', score: [0, 1] }, /"every" cannot be/],
    [{ score: [0, 1] }, /what it is about/],
    [{ every: 'build', matchup: ['Wall', 'Blade'], score: [0, 1] }, /two things/],
    [{ build: 'Wal', score: [0, 1] }, /Did you mean "Wall"/],
    [{ matchup: ['Wall', 'Blade'], member: 'Imp', faintRate: [0, 1] }, /no member named "Imp"/],
    [{ price: 'hp', score: [0, 1] }, /priceGap/],
  ])('refuses %j', (check, message) => expect(judge(check)).rejects.toThrow(message));
});
