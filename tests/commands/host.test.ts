// Nothing below the hosts knows where it runs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createContext, runInContext } from 'node:vm';
import { build } from 'rolldown';
import { describe, expect, it } from 'vitest';
import { run } from '../../src/index.js';
import { folder } from '../support/cli.js';

const texts = {
  'league.yaml': 'extends: house.yaml\nimport: builds.csv\nbattles: 200\n',
  'house.yaml': 'ruleset: pointbuy\n',
  'builds.csv': 'Name,Species,Level\nShell,Squirtle,12\nSprout,Bulbasaur,12\n',
  'plugged.yaml': 'ruleset: ./game.js\n',
};
const snapshot = (name) => [name, readFileSync(new URL(`../../dist/dex/data/${name}.json`, import.meta.url), 'utf8')];
const dex = Object.fromEntries(['gen4', 'learnsets4', 'gen9'].map(snapshot));

const input = fileURLToPath(new URL('../fixtures/memory-host.js', import.meta.url));
const imported = [];
const { output } = await build({
  input,
  platform: 'browser',
  write: false,
  plugins: [{ name: 'imports', resolveId: (id) => void imported.push(id) }],
  output: { format: 'iife', codeSplitting: false },
});
// These are all that it has beyond the language, and a browser's worker has each.
const page = createContext({
  TextEncoder,
  TextDecoder,
  AbortController,
  performance,
  structuredClone,
  setTimeout,
  clearTimeout,
});
runInContext(output[0].code, page);
const inMemory = async (...args) => JSON.parse(await page.performInMemory(...args, { texts, dex }));

describe('a host in memory', () => {
  it('reaches no part of Node from any command', () => {
    expect(imported).toContain('./check.js');
    expect(imported.filter((id) => id.startsWith('node:'))).toEqual([]);
    expect(output[0].imports).toEqual([]);
  });

  it('gives the results of the library, and draws their reports', async () => {
    const { error, results, text, csv, html } = await inMemory('run', 'league.yaml', { seed: 5 });
    expect(error).toBeUndefined();
    expect(results).toEqual(await run(join(folder(texts), 'league.yaml'), { seed: 5, workers: 1 }));
    for (const each of [text, csv, html]) expect(each).toContain('Sprout');
  });

  it.each([
    ['leage.yaml', {}, 'leage.yaml: There is no such file. Did you mean "league.yaml"?'],
    ['league.yaml', { battles: 5, precision: 0.1 }, '`precision`: This cannot be used with `battles`.'],
    ['plugged.yaml', {}, 'plugged.yaml:1:1: "./game.js" is a plug-in, which cannot be run here.'],
  ])('refuses %s with %j in words that name no flag', async (file, options, message) => {
    expect((await inMemory('run', file, options)).error).toContain(message);
  });
});
