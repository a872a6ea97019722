import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { compare, rules, run, sweep, toHtml } from '../../dist/index.js';
import { evenmatch, folder } from '../support/cli.js';
import { filesIn } from '../support/docs-files.js';

const POKEMON = /pok[eé]mon|trainer|\bfaint(s|ed|ing)?\b|species|forum/i;
const prose = (results) => toHtml(results).replace(/<script[^]*?<\/script>/g, '');

describe('init plugin', () => {
  it('writes a game with teams, and a scenario that runs', async () => {
    const cwd = folder({});
    expect((await evenmatch(cwd, 'init', 'plugin')).out).toContain('Wrote plugin.yaml and skirmish.js.');
    const { matchups, words, warnings } = await run(join(cwd, 'plugin.yaml'), { battles: 200, workers: 1 });
    expect({ words, warnings }).toEqual({ words: { fighter: 'unit', out: 'slain' }, warnings: [] });
    // Hits are counted for the side that made them, whatever the size of the other.
    expect(matchups.every(({ events }) => events.hits.every((count) => count > 200))).toBe(true);
  });

  it('writes nothing if one of its files is in the way', async () => {
    const cwd = folder({ 'skirmish.js': 'mine' });
    expect((await evenmatch(cwd, 'init', 'plugin')).code).toBe(2);
    expect(existsSync(join(cwd, 'plugin.yaml'))).toBe(false);
    expect(readFileSync(join(cwd, 'skirmish.js'), 'utf8')).toBe('mine');
  });
});

describe("a game's own words", () => {
  const files = filesIn('reference/plugins.md');
  const worded = (words) => {
    const cwd = folder(files);
    writeFileSync(join(cwd, 'fencing.ts'), files['fencing.ts'].replace("title: 'Fencing',", `words: ${words},`));
    return cwd;
  };

  it('take the place of those of Pokémon', async () => {
    const cwd = worded("{ fighter: 'epeeist', out: 'spent' }");
    const [file, small] = [join(cwd, 'fencing.yaml'), { battles: 50, workers: 1 }];
    const pages = [
      await run(file, { ...small, playCheck: 'none' }),
      await compare(file, { ...small, quick: true }),
      await sweep(file, { ...small, vary: 'rules.lungeDamage=4,5', metric: 'faintRate' }),
    ].map(prose);
    for (const page of pages) expect(page.match(POKEMON)?.[0]).toBeUndefined();
    expect(pages[1]).toContain('loses an epeeist');
    expect(pages[2]).toContain('rate of being spent');
    const { metrics } = await rules(join(cwd, 'fencing.ts'));
    expect(metrics.map(({ meaning }) => meaning).join()).not.toMatch(POKEMON);
  });

  it('are checked', async () => {
    await expect(run(join(worded('{ fighters: 3 }'), 'fencing.yaml'))).rejects.toThrow(
      'may have only "fighter" and "out"',
    );
  });
});
