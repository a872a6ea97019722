import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { Session } from '../../../src/analysis/session.js';
import { DiskCache } from '../../../src/host/node/cache/index.js';
import { audit, campaign, run } from '../../../dist/index.js';
import { memoryCache } from '../../../src/sim/cache.js';
import { Played } from '../../../src/sim/played.js';
import { inProcess, toyEngine, toySetup } from '../../sim/toy.js';
import { DUEL, evenmatch, folder, start } from '../../support/cli.js';

const sizeOf = (path) => readdirSync(path).reduce((sum, name) => sum + statSync(join(path, name)).size, 0);

/** Plays contests of the toy game, and says how many battles that took. */
async function play(cache, contests, { seed = 1, detail = true } = {}) {
  const executor = inProcess(toyEngine());
  let played = 0;
  const counting = {
    ...executor,
    async run(job) {
      const result = await executor.run(job);
      played += result.reduce((sum, [{ battles }]) => sum + battles, 0);
      return result;
    },
  };
  const tallies = await new Session(counting, {}, cache).play(contests, seed, detail);
  return { text: JSON.stringify(tallies), played };
}

const contest = (to, more = {}) => ({ key: 'a', arms: [toySetup(100, 200, 5)], from: 0, to, ...more });
const onDisk = (path, mostBytes) => new DiskCache(path, expect.unreachable, mostBytes);

describe('the cache on disk', () => {
  it('plays only the battles that it lacks, and gives the bytes of a fresh run', async () => {
    const path = folder({});
    for (const [asked, played] of [
      [contest(100), 100],
      [contest(100), 0],
      [contest(250), 150],
      [contest(300, { from: 250 }), 50],
      [contest(310), 10],
      [contest(120), 20],
      [contest(50), 50],
    ]) {
      expect(await play(onDisk(path), [asked])).toEqual({ text: (await play(undefined, [asked])).text, played });
    }
  });

  it('tells apart all that decides a battle', async () => {
    const path = folder({});
    const [setup] = contest(0).arms;
    await play(onDisk(path), [contest(20), contest(20, { arms: [setup, setup] })]);
    const changes = [{ maxRounds: 4 }, { field: { wet: true } }, { rules: { win: 1, loss: 1 } }, { ruleset: 'other' }];
    const others = [...changes, { sides: setup.sides.toReversed() }].flatMap((change) => [
      contest(20, { arms: [{ ...setup, ...change }] }),
      ...(change.ruleset ? [] : [contest(20, { arms: [setup, { ...setup, ...change }] })]),
    ]);
    for (const other of [...others, contest(20, { key: 'b' })])
      expect((await play(onDisk(path), [other])).played).toBe(20);
    for (const how of [{ seed: 2 }, { detail: false }])
      expect((await play(onDisk(path), [contest(20)], how)).played).toBe(20);
  });

  it.each([
    ['a changed digit', (text) => text.replace(/(\[\[\d*)(\d)/, (_, before, last) => before + ((+last + 1) % 10)), 40],
    ['a torn last line', (text) => text.slice(0, -30), 40],
    ['its lines under each other’s keys', (text) => text.replace(/^(.{22})(.+)\n(.{22})/m, '$3$2\n$1'), 80],
    ['zeros', (text) => '\0'.repeat(text.length), 80],
    ['nothing', () => '', 80],
  ])('plays again what is in a file with %s, and then keeps it', async (_, damage, played) => {
    const path = folder({});
    const contests = [contest(40), contest(40, { key: 'b' })];
    const { text } = await play(onDisk(path), contests);
    const file = join(path, readdirSync(path)[0]);
    writeFileSync(file, damage(readFileSync(file, 'utf8').replace(/\n+/g, '\n')));
    expect(await play(onDisk(path), contests)).toEqual({ text, played });
    expect(await play(onDisk(path), contests)).toEqual({ text, played: 0 });
  });

  it('stays within its size, drops what has gone unused longest, and touches no other file', async () => {
    const path = folder({ 'notes.md': 'Mine.' });
    utimesSync(join(path, 'notes.md'), 0, 0);
    const most = 60_000;
    for (let seed = 2; seed < 40; seed++) {
      for (const name of readdirSync(path))
        utimesSync(join(path, name), 0, statSync(join(path, name)).mtimeMs / 1000 - 9);
      expect((await play(onDisk(path, most), [contest(20)])).played).toBe(seed === 2 ? 20 : 0);
      await play(onDisk(path, most), [contest(20)], { seed });
    }
    expect((await play(onDisk(path, most), [contest(20)], { seed: 2 })).played).toBe(20);
    const many = Array.from({ length: 200 }, (_, key) => contest(20, { key: `${key}` }));
    await play(onDisk(path, most), many);
    expect(sizeOf(path)).toBeLessThan(most);
    expect((await play(onDisk(path, most), many.slice(-2))).played).toBe(0);
    expect(readFileSync(join(path, 'notes.md'), 'utf8')).toBe('Mine.');
  });
});

it('keeps the first battles of a contest that is cut short', async () => {
  const cache = memoryCache();
  const [[tally]] = JSON.parse((await play(undefined, [contest(60)])).text);
  const now = vi.spyOn(performance, 'now');
  const cutShort = new Played(cache).play([contest(100)], { seed: 1, detail: true }, async (_, { onReach }) => {
    for (const time of [5, 5000]) onReach((now.mockReturnValue(time), 0), [tally]);
    now.mockRestore();
    throw new Error('Killed.');
  });
  await expect(cutShort).rejects.toThrow('Killed.');
  expect(await play(cache, [contest(100)])).toEqual({ text: (await play(undefined, [contest(100)])).text, played: 40 });
});

describe('a command', () => {
  const results = async (cwd, ...args) => {
    const { code, out, err } = await evenmatch(cwd, ...args, '--no-report', '--json', '-');
    expect(code, err).toBe(0);
    return out;
  };

  it('caches where its flag or the environment says, and else in the user’s folder', async ({ onTestFinished }) => {
    onTestFinished(() => vi.unstubAllEnvs());
    const cwd = folder({ 'duel.yaml': DUEL });
    for (const name of ['XDG_CACHE_HOME', 'HOME', 'LOCALAPPDATA']) vi.stubEnv(name, join(cwd, 'home'));
    const after = async (named, ...flags) => {
      vi.stubEnv('EVENMATCH_CACHE', named);
      await results(cwd, 'run', 'duel.yaml', '--workers', '1', '--battles', '4', ...flags);
      return readdirSync(cwd).sort().join(' ');
    };
    expect(await after('off')).toBe('duel.yaml');
    expect(await after('named', '--no-cache')).toBe('duel.yaml');
    expect(await after('named', '--cache', 'off')).toBe('duel.yaml');
    expect(await after('named', '--cache', 'flagged')).toBe('duel.yaml flagged');
    expect(await after('named')).toBe('duel.yaml flagged named');
    expect(await after('')).toBe('duel.yaml flagged home named');
  });

  const nowhere = ['duel.yaml', ...(existsSync('/proc/self') ? ['/proc/nowhere'] : [])];
  it.each(nowhere)('warns that no cache can be written in %s, and gives the same results', async (path) => {
    const cwd = folder({ 'duel.yaml': DUEL });
    const { code, out, err } = await evenmatch(cwd, 'run', 'duel.yaml', '--cache', path, '--json', '-');
    expect([code, out]).toEqual([0, await results(cwd, 'run', 'duel.yaml')]);
    expect(err.match(/The cache cannot be\s+written/g)).toHaveLength(1);
    expect(readFileSync(join(cwd, 'duel.yaml'), 'utf8')).toBe(DUEL);
  });

  it('that is killed, beside another on the same cache, goes on to the same bytes', async () => {
    const cwd = folder({ 'prices.yaml': 'ruleset: pointbuy\npricing: { budget: 15, die: 6 }\nbattles: 60\n' });
    const args = ['audit', 'prices.yaml', '--workers', '1', '--cache', 'kept'];
    const { child } = start(cwd, [...args, '--no-report']);
    const beside = results(cwd, ...args);
    await vi.waitFor(() => expect(sizeOf(join(cwd, 'kept'))).toBeGreaterThan(0), { timeout: 60_000, interval: 10 });
    child.kill('SIGKILL');
    await once(child, 'close');
    const fresh = JSON.parse(JSON.stringify(await audit(join(cwd, 'prices.yaml'), { workers: 1 })));
    expect(JSON.parse(await beside)).toEqual(fresh);
    const size = sizeOf(join(cwd, 'kept'));
    expect(await results(cwd, ...args)).toBe(await beside);
    expect(sizeOf(join(cwd, 'kept'))).toBe(size);
  });
});

describe('the library', () => {
  it.each([
    [
      'practice',
      (options) => run('scenarios/duel.yaml', { ...options, set: ['tactics={ style: learned, practice: 300 }'] }),
    ],
    ['trials', (options) => campaign('scenarios/campaign-opposed.yaml', options)],
  ])('keeps %s, but only when it is given a cache', async (_, analyse) => {
    const cache = join(folder({}), 'kept');
    const text = async (options) => JSON.stringify(await analyse({ battles: 30, workers: 1, ...options }));
    vi.stubEnv('EVENMATCH_CACHE', cache);
    const fresh = await text({}).finally(() => vi.unstubAllEnvs());
    expect(existsSync(cache)).toBe(false);
    expect(await text({ cache })).toBe(fresh);
    const size = sizeOf(cache);
    expect([await text({ cache }), sizeOf(cache)]).toEqual([fresh, size]);
  });
});

describe('a plug-in', () => {
  const game = (head, bar) =>
    `${head}\nexport default (a, b, rules, dice) => ({ winner: dice.roll(10) > ${bar} ? 'a' : 'b', rounds: 1 });`;
  const scenario = 'ruleset: ./game.mjs\nbattles: 50\nbuilds: { A: {}, B: {} }\n';
  const winRate = async (cwd) => {
    const { code, out, err } = await evenmatch(
      cwd,
      'run',
      'game.yaml',
      '--cache',
      'kept',
      '--no-report',
      '--json',
      '-',
    );
    expect(code, err).toBe(0);
    return JSON.parse(out).matchups[0].winRate.value;
  };

  it.each([
    ['its own file', (bar) => ({ 'game.mjs': game('', bar) })],
    [
      'a file that it imports',
      (bar) => ({ 'game.mjs': game("import bar from './bar.mjs';", 'bar'), 'bar.mjs': `export default ${bar}` }),
    ],
    [
      'a file that it reads',
      (bar) => ({
        'game.mjs': game("import { readFileSync } from 'node:fs';\nconst bar = +readFileSync('bar.txt');", 'bar'),
        'bar.txt': `${bar}`,
      }),
    ],
    [
      'a package',
      (bar) => ({
        'game.mjs': game("import bar from 'bar';", 'bar'),
        'node_modules/bar/package.json': `{ "name": "bar", "version": "${bar}.0.0", "type": "module", "main": "index.js" }`,
        'node_modules/bar/index.js': `export default ${bar}`,
      }),
    ],
  ])('is played again when %s changes', async (_, files) => {
    const cwd = folder({ 'game.yaml': scenario });
    mkdirSync(join(cwd, 'node_modules/bar'), { recursive: true });
    const rates = [];
    for (const bar of [0, 10]) {
      for (const [name, text] of Object.entries(files(bar))) writeFileSync(join(cwd, name), text);
      rates.push(await winRate(cwd));
      expect(sizeOf(join(cwd, 'kept'))).toBeGreaterThan(0);
    }
    expect(rates).toEqual([1, 0]);
  });

  it.each([
    ['does not repeat', '', '10 * Math.random()'],
    ['works out what to import', "const name = 'bar';\nconst { default: bar } = await import(`./${name}.mjs`);", 'bar'],
    [
      'makes a require of its own',
      "import { createRequire } from 'node:module';",
      "createRequire(import.meta.url)('./bar.json')",
    ],
    [
      'gives its require another name',
      "import { createRequire } from 'node:module';\nconst load = createRequire(import.meta.url);",
      "load('./bar.json')",
    ],
  ])('that %s is never cached', async (_, head, bar) => {
    const files = { 'game.mjs': game(head, bar), 'bar.mjs': 'export default 5', 'bar.json': '5' };
    const cwd = folder({ 'game.yaml': scenario, ...files });
    await winRate(cwd);
    expect(existsSync(join(cwd, 'kept'))).toBe(false);
  });
});
