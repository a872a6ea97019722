import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadScenario } from '../support/host.js';
import { Dispatcher } from '../../src/sim/dispatch.js';
import { packJob, unpackJob } from '../../src/sim/jobs.js';
import { playJob } from '../../src/sim/play-job.js';
import { ThreadPool } from '../../src/host/node/pool.js';
import { mergeTallies } from '../../src/sim/tally.js';
import { inProcess, toyEngine, toySetup } from './toy.js';

describe('tallies', async () => {
  const { ruleset, matchups } = await loadScenario('scenarios/boss.yaml', { tactics: 'simple' });
  const arms = [matchups[0], { ...matchups[0], maxRounds: 3 }];
  const play = async (from, to) =>
    (await playJob(packJob([{ key: 'cut', arms, from, to }], 1, true), async () => ruleset.engine))[0];
  const merge = (a, b) => a.map((tally, arm) => mergeTallies(tally, b[arm]));
  const BATTLES = 16;

  it('are the same wherever a job is cut', async () => {
    const whole = await play(0, BATTLES);
    expect(whole[1].changed).toBeGreaterThan(0);
    for (let cut = 1; cut < BATTLES; cut++) expect(merge(await play(0, cut), await play(cut, BATTLES))).toEqual(whole);
  });

  it('merge to the same bytes in any order and grouping, and leave their parts alone', async () => {
    const parts = [await play(0, 1), await play(1, 6), await play(6, 9), await play(9, BATTLES)];
    const before = structuredClone(parts);
    const orders = (list) =>
      list.length === 0 ? [[]] : list.flatMap((x, i) => orders(list.toSpliced(i, 1)).map((rest) => [x, ...rest]));
    const merged = orders(parts).flatMap(([a, b, c, d]) => [
      [a, b, c, d].reduce(merge),
      merge(merge(a, b), merge(c, d)),
    ]);
    expect(new Set(merged.map((tally) => JSON.stringify(tally))).size).toBe(1);
    expect(merged[0]).toEqual(await play(0, BATTLES));
    expect(parts).toEqual(before);
  });
});

describe('jobs', () => {
  const contests = [3000, 1, 777].map((count, i) => ({
    key: `contest ${i}`,
    arms: [toySetup(100, 200, 5), toySetup(150, 150, 5)],
    from: 10 * i,
    to: 10 * i + count,
  }));

  it('survive being sent as JSON', () => {
    expect(unpackJob(JSON.parse(JSON.stringify(packJob(contests, 1, true))))).toEqual(contests);
  });

  it.each([1, 2, 7])('add up to the uncut tallies when shared among %i workers', async (width) => {
    const executor = inProcess(toyEngine(), width);
    let played = 0;
    const onPlayed = (battles) => (played += battles);
    const tallies = await new Dispatcher(executor).play(contests, { seed: 1, detail: true, onPlayed });
    expect(tallies).toEqual(await executor.run(packJob(contests, 1, true)));
    expect(played).toBe(2 * 3778);
  });

  it('that run out of time answer for their first battles, and the rest are sent again', async () => {
    const executor = inProcess(toyEngine(), 3);
    const hurried = { ...executor, run: (job) => executor.run({ ...job, milliseconds: -1 }) };
    expect(await hurried.run(packJob(contests, 1, false))).toMatchObject([[{ battles: 8 }, { battles: 8 }]]);
    const tallies = await new Dispatcher(hurried).play(contests, { seed: 1, detail: true });
    expect(tallies).toEqual(await executor.run(packJob(contests, 1, true)));
  });

  it('keep 400 uneven workers busy to the end, at a small cost to their sender', async () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const idle = Array.from({ length: 400 }, (_, i) => 0.5 + (i % 11) / 10);
    const waiting = [];
    let [jobs, busy] = [0, 0];
    const run = async ({ contests: pieces, milliseconds }, onTimed) => {
      jobs++;
      const speed = idle.pop() ?? (await new Promise((resolve) => waiting.push(resolve)));
      let took = 0;
      const result = pieces.flatMap(({ key, from, to }) => {
        const each = (key % 9 === 4 ? 0.4 : 0.02) / speed;
        const battles = Math.min(to - from, Math.ceil((milliseconds - took) / each));
        if (battles <= 0) return [];
        took += battles * each;
        return [[{ battles, wins: battles, losses: 0, draws: 0, timeouts: 0, gapSquares: 0, changed: 0 }]];
      });
      await new Promise((resolve) => setTimeout(resolve, took));
      busy += took;
      (waiting.shift() ?? ((own) => idle.push(own)))(speed);
      onTimed(took);
      return result;
    };
    const long = Array.from({ length: 36 }, (_, i) => ({ key: `${i}`, arms: [toySetup(1)], from: 0, to: 6e6 }));
    const started = Date.now();
    const played = new Dispatcher({ width: 400, overhead: 2, run }).play(long, { seed: 1, detail: false });
    await vi.runAllTimersAsync();
    expect((await played).map(([{ wins }]) => wins)).toEqual(long.map(({ to }) => to));
    const elapsed = Date.now() - started;
    expect(busy / (400 * elapsed)).toBeGreaterThan(0.85);
    expect((2 * jobs) / elapsed).toBeLessThan(0.6);
  });
});

describe('a faulty engine on a worker thread', () => {
  it.each([
    ['throws', 'No such move.'],
    ['spins', 'It has made no progress in 1 seconds.'],
    ['dithers', 'The battle had not ended after'],
  ])('that %s is named with its matchup and battle', async (fault, cause) => {
    const pool = new ThreadPool(new URL('../fixtures/faulty-worker.mjs', import.meta.url), 1, {
      hangSeconds: fault === 'spins' ? 1 : 15,
    });
    const sound = toySetup(500);
    const faulty = { ...sound, rules: { fault, at: 3 }, sides: sound.sides.toReversed() };
    const contests = [sound, faulty].map((setup) => ({ key: 'a', arms: [setup], from: 40, to: 50 }));
    const error = await pool.run(packJob(contests, 1, false)).catch((thrown) => thrown);
    await pool.close();
    expect(error.name).toBe('RunError');
    expect(error.message).toContain(`The run failed in Tails vs Heads, battle 43: ${cause}`);
  });

  it('that is slow is left to finish while it makes decisions', async () => {
    const pool = new ThreadPool(new URL('../fixtures/faulty-worker.mjs', import.meta.url), 1, { hangSeconds: 0.1 });
    const arms = [{ ...toySetup(500), rules: { fault: 'plods', at: 1 } }];
    const played = pool.run(packJob([{ key: 'a', arms, from: 0, to: 1 }], 1, false)).finally(() => pool.close());
    expect(await played).toMatchObject([[{ battles: 1, wins: 1 }]]);
  });
});
