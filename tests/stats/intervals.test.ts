import { describe, expect, it } from 'vitest';
import { matchupResult } from '../../src/analysis/run/matchup-result.js';
import { playMatchups } from '../../src/analysis/run/run.js';
import { Session } from '../../src/analysis/session.js';
import { rate, score } from '../../src/stats/intervals.js';
import { inProcess, toyEngine, toySetup } from '../sim/toy.js';

const engine = toyEngine();
const SEEDS = 1000;

async function play(setup, settings, detail = false) {
  const session = new Session(inProcess(engine));
  const [[tally]] = await playMatchups(session, { seed: 1, precision: null, ...settings }, [[setup]], detail);
  return tally;
}

async function coverage(setup, settings, truth, intervalOf = ({ wins, battles }) => rate(wins, battles)) {
  let covered = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { value, low, high } = intervalOf(await play(setup, { ...settings, seed }));
    if (low <= truth && truth <= high) covered++;
    if (Math.max(value - low, high - value) > settings.precision) throw new Error(`Seed ${seed} stopped too soon.`);
  }
  return covered / SEEDS;
}

describe('over 1,000 seeds, the 95% interval', () => {
  it.each([
    [500, { battles: 1000 }],
    [300, { battles: 1000 }],
    [500, { precision: 0.03 }],
    [300, { precision: 0.03 }],
    [900, { precision: 0.02 }],
  ])('covers a win rate of %i in 1,000 from 93 to 97 times in 100, with %o', async (win, settings) => {
    const covered = await coverage(toySetup(win), settings, win / 1000);
    expect(covered).toBeGreaterThanOrEqual(0.93);
    expect(covered).toBeLessThanOrEqual(0.97);
  });

  it.each([{ battles: 1000 }, { battles: 4000 }, { precision: 0.01 }, { precision: 0.003 }])(
    'covers a win rate of 5 in 1,000 no less often, with %o',
    async (settings) => {
      expect(await coverage(toySetup(5), settings, 0.005)).toBeGreaterThanOrEqual(0.93);
    },
  );

  it('covers a score that has timeouts in it', async () => {
    const covered = await coverage(toySetup(400, 200), { battles: 1000 }, 0.6, score);
    expect(covered).toBeGreaterThanOrEqual(0.93);
    expect(covered).toBeLessThanOrEqual(0.97);
  });
});

describe('intervals at the edges', () => {
  it("match Wilson's published ones", () => {
    // Newcombe (1998), "Two-sided confidence intervals for the single proportion", table I.
    const ends = (count, trials) => ['low', 'high'].map((end) => rate(count, trials)[end].toFixed(4));
    expect([ends(81, 263), ends(0, 20)]).toEqual([
      ['0.2553', '0.3662'],
      ['0.0000', '0.1611'],
    ]);
  });

  it.each([
    ['0 wins', toySetup(0), { battles: 500 }],
    ['all timeouts', toySetup(0, 0, 3), { battles: 500 }],
    ['all timeouts under precision', toySetup(0, 0, 3), { precision: 0.01 }],
    ['one battle', toySetup(500), { battles: 1 }],
  ])('are finite for %s', async (_, setup, settings) => {
    const result = matchupResult(engine, setup, await play(setup, settings, true));
    JSON.stringify(result, (key, value) => {
      if (typeof value === 'number') expect(Number.isFinite(value), key).toBe(true);
      return value;
    });
    for (const { value, low, high } of [result.winRate, result.score, result.timeoutRate]) {
      expect([0, low, value, high, 1]).toEqual([0, low, value, high, 1].toSorted((x, y) => x - y));
      expect(high).toBeGreaterThan(low);
    }
  });
});
