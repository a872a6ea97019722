import { fileURLToPath } from 'node:url';
import { Redis } from 'ioredis';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { campaign, run } from '../../../../dist/index.js';
import { readAddress } from '../../../../dist/host/node/queue/address.js';
import { QueueExecutor } from '../../../../dist/host/node/queue/executor.js';
import { packJob } from '../../../../src/sim/jobs.js';
import { learning, plugin, skirmish } from '../../../analysis/play/games.js';
import { DUEL, evenmatch, firstOf, folder, start } from '../../../support/cli.js';
import { toySetup } from '../../../sim/toy.js';
import { eventually, freePort, hasRedis, PASSWORD, said, SLOW, startRedis, startWorker } from './redis.js';

if (!hasRedis && !process.env.CI) process.stderr.write('Skipped the tests of queues: redis-server is not installed.\n');

const game = (sides) =>
  `export default (a, b, rules, dice) => ({ winner: dice.roll(${sides}) > 1 ? 'a' : 'b', rounds: 1 });`;
const scenario = (file, more = '') => `ruleset: ./${file}\nbattles: 4000\n${more}builds: { A: {}, B: {} }\n`;
const cwd = folder({
  'duel.yaml': DUEL,
  'slow.mjs': SLOW,
  'slow.yaml': scenario('slow.mjs', 'rules: { pause: 1 }\n'),
  'coin.mjs': game(2),
  'other.mjs': game(3),
  'coin.yaml': scenario('coin.mjs'),
});
const shipped = (name) => fileURLToPath(new URL(`../../../../scenarios/${name}.yaml`, import.meta.url));

describe.skipIf(!hasRedis && !process.env.CI)('a queue', () => {
  let url, client;
  let workers = [];
  const addWorker = async (...args) => workers[workers.push(await startWorker(cwd, url, ...args)) - 1];
  const runOn = (address, file, ...args) =>
    start(cwd, ['run', file, '--queue', address, '--no-report', '--json', '-', ...args]);
  const hasActiveJob = async () => expect((await client.keys('*:lock')).length).toBeGreaterThan(0);

  beforeAll(async () => {
    expect(hasRedis, 'redis-server on PATH').toBe(true);
    ({ url } = await startRedis());
    client = new Redis(url);
  });
  afterEach(async () => {
    await Promise.all(workers.map(({ child, ended }) => (child.kill('SIGKILL'), ended)));
    workers = [];
  });
  afterAll(() => client?.disconnect());

  it('gives the bytes of a local run under every ruleset, to runs that share it, and keeps nothing', async () => {
    await Promise.all([addWorker(), addWorker()]);
    for (const names of [
      ['examples', 'opposed'],
      ['hitpool', 'tiered', 'pokerole'],
    ]) {
      const play = (options) =>
        Promise.all(names.map(async (name) => JSON.stringify(await run(shipped(name), { battles: 30, ...options }))));
      expect(await play({ queue: url })).toEqual(await play({ workers: 1 }));
    }
    const grow = async (options) =>
      JSON.stringify(await campaign(shipped('campaign-opposed'), { battles: 40, ...options }));
    expect(await grow({ queue: url })).toBe(await grow({ workers: 1 }));
    await eventually(async () => expect(await client.keys('*')).toEqual([]));
  });

  it('gives the bytes of a local run where sides practise', async () => {
    await addWorker('--plugin', plugin('skirmish'));
    const practised = async (options) =>
      JSON.stringify(await run(skirmish(learning(2000), {}, { battles: 50_000 }), options));
    const queued = await practised({ queue: url });
    expect(queued).toBe(await practised({ workers: 1 }));
    expect(JSON.parse(queued).playCheck.matchups).toHaveLength(1);
  });

  // Each kill is waited out.
  it.runIf(process.env.SLOW)('loses only time when workers are killed mid-job, twice over', async () => {
    const first = await addWorker('--plugin', 'slow.mjs');
    const { ended } = runOn(url, 'slow.yaml');
    await eventually(hasActiveJob);
    first.child.kill('SIGKILL');
    const stalled = await client.keys('*:lock');
    const second = await addWorker('--plugin', 'slow.mjs');
    await eventually(async () =>
      expect((await client.keys('*:lock')).some((key) => !stalled.includes(key))).toBe(true),
    );
    second.child.kill('SIGKILL');
    await addWorker('--plugin', 'slow.mjs');
    const { code, out } = await ended;
    const local = await run(`${cwd}/slow.yaml`, { set: ['rules.pause=0'], workers: 1 });
    expect([code, JSON.parse(out).matchups]).toEqual([0, JSON.parse(JSON.stringify(local.matchups))]);
    await eventually(async () => expect(await client.keys('*')).toEqual([]));
  });

  it.each(firstOf(1, ['SIGINT', 'SIGTERM']))('keeps nothing of a run that gets %s', async (signal) => {
    await addWorker('--plugin', 'slow.mjs');
    const { child, ended } = runOn(url, 'slow.yaml', '--battles', '1M');
    await eventually(hasActiveJob);
    child.kill(signal);
    expect((await ended).code).toBe(130);
    await eventually(async () => expect(await client.keys('*')).toEqual([]));
  });

  it('stores nothing without an expiry at any moment, and renews it while the run lives', async () => {
    const lasting = `local found = {}
      for _, key in ipairs(redis.call('KEYS', '*')) do if redis.call('TTL', key) == -1 then found[#found + 1] = key end end
      return found`;
    const worker = await addWorker('--plugin', 'slow.mjs');
    const { child, ended } = runOn(url, 'slow.yaml', '--battles', '1M');
    await eventually(hasActiveJob);
    const [meta] = await client.keys('*:meta');
    await client.expire(meta, 20);
    await eventually(async () => {
      expect.soft(await client.eval(lasting, 0)).toEqual([]);
      expect(await client.ttl(meta)).toBeGreaterThan(20);
    });
    for (const process of [child, worker.child]) process.kill('SIGKILL');
    await Promise.all([ended, worker.ended]);
    const left = [await client.dbsize(), await client.eval(lasting, 0)];
    await client.flushdb();
    expect(left).toEqual([expect.toSatisfy((keys) => keys > 0), []]);
  });

  it('says so when no worker has the plug-in, the version, or is there at all', async () => {
    const worker = await addWorker('--plugin', 'other.mjs');
    expect(await runOn(url, 'coin.yaml').ended).toMatchObject({
      code: 3,
      out: '',
      err: expect.stringContaining('the same copy of ./coin.mjs'),
    });
    const elder = new QueueExecutor(readAddress(url), '0.0.1', () => undefined);
    await expect(elder.run(packJob([{ key: '', arms: [toySetup(1)], from: 0, to: 1 }], 1, false))).rejects.toThrow(
      'The run is of evenmatch 0.0.1',
    );
    await elder.close();
    worker.child.kill('SIGTERM');
    expect((await worker.ended).code).toBe(0);
    expect(await runOn(url, 'duel.yaml').ended).toMatchObject({
      code: 3,
      err: expect.stringContaining('There are no workers'),
    });
  });

  it('runs no code by a path from the queue', async () => {
    const worker = await addWorker();
    const calls = client.duplicate();
    await calls.subscribe('evenmatch:0:calls');
    const heard = new Promise((resolve) => calls.once('message', (_, text) => resolve(JSON.parse(text).build)));
    await run(`${cwd}/duel.yaml`, { queue: url, battles: 1 });
    const forged = new QueueExecutor(readAddress(url), await heard, () => undefined);
    const job = packJob(
      [{ key: '', arms: [{ ...toySetup(1), ruleset: `${cwd}/coin.mjs` }], from: 0, to: 1 }],
      1,
      false,
    );
    await expect(forged.run(job)).rejects.toThrow('There is no ruleset');
    await forged.close();
    calls.disconnect();
    expect(worker.child.exitCode).toBe(null);
  });

  it('ends promptly with no server, a wrong password or a lost server, and never prints the password', async () => {
    const other = await startRedis();
    const worker = await startWorker(cwd, other.url, '--plugin', 'slow.mjs');
    const running = runOn(other.url, 'slow.yaml', '--battles', '1M');
    await said(worker.child.stderr, /Joined/);
    other.child.kill('SIGKILL');
    const endings = await Promise.all([
      running.ended,
      worker.ended,
      runOn(`redis://:${PASSWORD}@127.0.0.1:${await freePort()}`, 'duel.yaml').ended,
      evenmatch(cwd, 'worker', '--queue', url.replace(PASSWORD, `${PASSWORD}2`)),
      runOn(`redis://:${PASSWORD}/x@127.0.0.1:1`, 'duel.yaml').ended,
    ]);
    expect(endings.map(({ code }) => code)).toEqual([3, 3, 3, 3, 2]);
    const causes = [/was lost|failed/, /was lost/, /cannot be reached.*ECONNREFUSED/, /WRONGPASS/, /not the address/];
    endings.forEach(({ out, err }, i) => {
      expect(err).toMatch(causes[i]);
      expect(out + err).not.toContain(PASSWORD);
    });
  });
});
