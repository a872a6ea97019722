import { rmSync, writeFileSync } from 'node:fs';
import { describe, it } from 'vitest';
import { firstOf, folder, start } from '../../../support/cli.js';
import { hasRedis, said, startRedis, startWorker } from './redis.js';

const winner = (side) => `export const WINNER = '${side}';`;
const files = (ending) => ({
  [`game.${ending}`]: `import { WINNER } from './winner.${ending}';\nexport default () => ({ winner: WINNER, rounds: 1 });`,
  [`winner.${ending}`]: winner('a'),
  'game.yaml': `ruleset: ./game.${ending}\nbattles: 20\nbuilds: { A: {}, B: {} }\n`,
});
/** Its length tells which copy of the plug-in was played. */
const lasting = (rounds) => `export default () => ({ winner: 'draw', rounds: ${rounds} });`;
const runOn = (cwd, ...args) => start(cwd, ['run', 'game.yaml', '--no-report', '--json', '-', ...args]).ended;

describe.skipIf(!hasRedis && !process.env.CI).concurrent('a worker whose plug-in is edited', () => {
  it.for(
    firstOf(1, [
      ['game.js', lasting(7)],
      ['winner.mjs', winner('draw')],
    ]),
  )('passes over runs of the old %s, and plays those of the new', async ([file, text], { expect }) => {
    const before = files(file.split('.')[1]);
    const [lent, old] = [folder(before), folder(before)];
    const { url } = await startRedis();
    const worker = await startWorker(lent, url, '--plugin', `game.${file.split('.')[1]}`);
    const told = said(worker.child.stderr, /Passed over/);
    writeFileSync(`${lent}/${file}`, text);
    const [stale, fresh, local] = await Promise.all([
      runOn(old, '--queue', url),
      runOn(lent, '--queue', url),
      runOn(lent, '--workers', '1'),
    ]);
    expect(stale).toMatchObject({ code: 3, out: '', err: expect.stringContaining('has been edited') });
    expect([fresh.code, fresh.out]).toEqual([0, local.out]);
    expect(await told).toMatch(/The plug-in .* has been edited/);
  });

  it('passes a run over when the edit comes between joining it and loading the plug-in', async ({ expect }) => {
    const [lent, old] = [folder(files('js')), folder(files('js'))];
    const { url } = await startRedis();
    // Each thread that plays makes the edit as it starts. The one that first tries the plug-in does not.
    const edit = `import { writeFileSync } from 'node:fs'; import { isMainThread, workerData } from 'node:worker_threads';
      if (!isMainThread && !workerData?.plugin) writeFileSync('winner.js', ${JSON.stringify(winner('draw'))});`;
    writeFileSync(`${lent}/edit.mjs`, edit);
    const args = ['worker', '--queue', url, '--workers', '1', '--plugin', 'game.js'];
    const worker = start(lent, args, ['--import', './edit.mjs']);
    await said(worker.child.stderr, /Waiting for runs/);
    const stale = await runOn(old, '--queue', url);
    worker.child.kill('SIGTERM');
    expect(stale).toMatchObject({ code: 3, out: '', err: expect.stringMatching(/No worker .* has been edited/) });
    expect((await worker.ended).err).toMatch(/Joined a run[^]*Passed over/);
  });

  it('says so when it is deleted, and lives on', async ({ expect }) => {
    const [lent, old] = [folder(files('js')), folder(files('js'))];
    const { url } = await startRedis();
    const worker = await startWorker(lent, url, '--plugin', 'game.js');
    const told = said(worker.child.stderr, /Passed over/);
    rmSync(`${lent}/game.js`);
    expect((await runOn(old, '--queue', url)).code).toBe(3);
    expect([await told, worker.child.exitCode]).toEqual([expect.stringContaining('can no longer be read'), null]);
  });
});
