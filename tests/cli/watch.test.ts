import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { folder, start } from '../support/cli.js';

it('--watch runs again when the scenario or its plug-in is saved or appears, and outlives a mistake', async () => {
  const game = (winner) => `export default () => ({ winner: '${winner}', rounds: 1 });`;
  const scenario = (battles) => `ruleset: ./game.mjs\nbattles: ${battles}\nbuilds: { A: {}, B: {} }\n`;
  const cwd = folder({ 'game.yaml': scenario(7) });
  const { child, ended } = start(cwd, ['run', 'game.yaml', '--watch', '--workers', '1', '--no-report', '--csv', '-']);
  let waits = 0;
  child.stderr.on('data', (text) => (waits += text.split('Watching for changes').length - 1));
  const saves = [
    ['game.mjs', game('a')],
    ['game.yaml', scenario('lots')],
    ['game.yaml', scenario(9)],
    ['game.mjs', game('b')],
  ];
  for (let run = 1; run <= saves.length + 1; run++) {
    await vi.waitFor(() => expect(waits).toBe(run), { timeout: 60_000 });
    if (run <= saves.length) writeFileSync(join(cwd, saves[run - 1][0]), saves[run - 1][1]);
  }
  child.kill('SIGINT');
  const { code, out, err } = await ended;
  expect(out.match(/^A,B,\d+,\d+/gm)).toEqual(['A,B,7,7', 'A,B,9,9', 'A,B,9,0']);
  expect([code, err]).toEqual([130, expect.stringContaining('game.yaml:2')]);
});
