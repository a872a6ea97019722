import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DUEL, evenmatch, folder } from '../support/cli.js';

const projectIn = (page) => JSON.parse(/<script type="application\/json">(.*?)<\/script>/.exec(page)[1]);

describe('evenmatch workbench', () => {
  it('holds every file that the scenario reads, and no path of this machine', async () => {
    const cwd = folder();
    mkdirSync(join(cwd, 'games'));
    writeFileSync(
      join(cwd, 'games/top.yaml'),
      `# yaml-language-server: $schema=${cwd}/x.json\nextends: ../duel.yaml # </script>\n`,
    );
    const { code, out } = await evenmatch(cwd, 'workbench', join(cwd, 'games/top.yaml'), '--out', '-');
    expect(code).toBe(0);
    expect(projectIn(out).files).toEqual([
      ['games/top.yaml', 'extends: ../duel.yaml # </script>\n'],
      ['duel.yaml', DUEL],
    ]);
    expect(out.length).toBeLessThan(6_000_000);
  });

  it("replaces an earlier workbench, but no file of the user's", async () => {
    const cwd = folder();
    for (const _ of [1, 2]) expect((await evenmatch(cwd, 'workbench')).code, `run ${_}`).toBe(0);
    const { code, err } = await evenmatch(cwd, 'workbench', 'duel.yaml', '--out', 'duel.yaml', '--force');
    expect([code, readFileSync(join(cwd, 'duel.yaml'), 'utf8')]).toEqual([2, DUEL]);
    expect(err).toContain('would overwrite');
  });

  it('refuses a plug-in, without running it', async () => {
    const cwd = folder({ 'a.yaml': 'ruleset: ./game.js\n', 'game.js': 'console.log("ran")' });
    const { code, err } = await evenmatch(cwd, 'workbench', 'a.yaml');
    expect(code).toBe(2);
    expect(err).toMatch(/^a.yaml:1:1: "\.\/game.js" is a plug-in/);
  });
});
