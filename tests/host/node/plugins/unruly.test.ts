import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { replay, run } from '../../../../dist/index.js';
import { fingerprintOf } from '../../../../dist/host/node/plugins/load.js';
import { rehearse } from '../../../../dist/host/node/plugins/rehearsal.js';
import { evenmatch, firstOf, folder, start } from '../../../support/cli.js';

const WIN = "return { winner: 'a', rounds: 1 };";
const game = (top, body = WIN) =>
  folder({
    'g.mjs': `${top}\nexport default () => { ${body} };`,
    'g.yaml': 'ruleset: ./g.mjs\nbuilds: { A: {}, B: {} }\n',
  });
const RUN = ['run', 'g.yaml', '--battles', '4', '--workers', '1', '--no-report'];

describe('a plug-in that misbehaves', () => {
  it.each([
    ['waits for ever', 'await new Promise(() => {});', 'It waits for something that never happens.'],
    ['exits', 'process.exit(1);', 'It ends the program'],
    ['throws null', 'throw null;', 'It threw null.'],
  ])('and %s as it loads is bad input', async (_, top, words) => {
    const message = expect.stringContaining(words);
    await expect(replay(join(game(top), 'g.yaml'))).rejects.toMatchObject({ name: 'InputError', message });
  });

  it.each([
    ['rejects a promise as it loads', 2, 'Promise.reject("no");', WIN, 'nothing waiting for it: It threw "no".'],
    ['rejects a promise in a battle', 3, '', `Promise.reject(Error('No.')); ${WIN}`, 'nothing waiting for it: No.'],
    [
      'throws in a timer',
      3,
      "if ((await import('node:worker_threads')).isMainThread) setTimeout(() => { throw null; });",
      WIN,
      'It threw null.',
    ],
    ['leaves a timer', 0, 'setInterval(() => {}, 1000);', WIN, ''],
  ])('and %s ends the command with code %i', async (_, expected, top, body, message) => {
    const { code, err } = await evenmatch(game(top, body), ...RUN);
    expect(err).toContain(message);
    expect(code).toBe(expected);
  });

  it.each(['for (;;);', 'await new Promise(() => setInterval(() => {}, 50));'])('is stopped in %s', async (top) => {
    const file = join(game(top), 'g.mjs');
    const { fault } = await rehearse({ plugin: { file, fingerprint: fingerprintOf(file) }, setups: [], seed: 0 }, 1);
    expect(fault).toContain('It is still loading');
  });

  it('and loops as it loads yields to Ctrl-C', async () => {
    const cwd = game("import { writeFileSync } from 'node:fs'; writeFileSync('looping', ''); for (;;);");
    const { child, ended } = start(cwd, RUN);
    await expect.poll(() => existsSync(join(cwd, 'looping'))).toBe(true);
    child.kill('SIGINT');
    expect((await ended).code).toBe(130);
  });

  it.each(
    firstOf(1, [
      ['"oops"', '"oops"'],
      ['null', 'null'],
      ['{ code: 7, retry() {} }', '{"code":7}'],
    ]),
  )('and throws %s is quoted, with the matchup and battle', async (thrown, words) => {
    const file = join(game('', `throw ${thrown};`), 'g.yaml');
    const message = `The run failed in A vs B, battle 1: It threw ${words}.`;
    await expect(run(file, { battles: 4, workers: 1 })).rejects.toMatchObject({ name: 'RunError', message });
    await expect(replay(file)).rejects.toMatchObject({ name: 'RunError', message });
  });

  it('and throws while a sheet is read is quoted, with the function', async () => {
    const code = `export default { engine: { compile() {}, events: [], statuses: [] }, resolve() { throw 'no'; } };`;
    const scenario = { ruleset: join(folder({ 'sheets.mjs': code }), 'sheets.mjs'), builds: { A: {}, B: {} } };
    await expect(replay(scenario)).rejects.toMatchObject({
      name: 'RunError',
      message: 'The plug-in "./sheets.mjs" failed in "resolve": It threw "no".',
    });
  });
});
