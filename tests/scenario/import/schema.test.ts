import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadRuleset, RULESET_IDS } from '../../../src/rulesets/registry.js';
import { evenmatch, folder } from '../../support/cli.js';
import { sample } from './files.js';

const ajv = new Ajv({ allowUnionTypes: true, code: { optimize: false } });
const stored = (id) => JSON.parse(readFileSync(`dist/schemas/${id}.json`, 'utf8'));
const shipped = ['scenarios', 'tests/fixtures/reference'].flatMap((path) =>
  readdirSync(path)
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => [name, parse(readFileSync(join(path, name), 'utf8'), { merge: true })]),
);

describe('the JSON Schema', () => {
  it.each(RULESET_IDS)('of %s accepts its template and the shipped scenarios, and no misspelt key', async (id) => {
    const valid = ajv.compile(stored(id));
    const own = shipped.filter(([, { ruleset }]) => ruleset === id);
    expect(own.length).toBeGreaterThan(0);
    for (const [name, scenario] of [...own, ['template', parse((await loadRuleset(id)).template)]]) {
      expect(valid(scenario) || valid.errors, name).toBe(true);
    }
    for (const wrong of [{ batles: 1 }, { rules: { generation: 10 } }, { builds: { A: { levle: 5 } } }]) {
      expect(valid(wrong)).toBe(false);
    }
  });

  it('is printed by rules, and named by init', async () => {
    const cwd = folder({});
    expect(JSON.parse((await evenmatch(cwd, 'rules', 'opposed', '--schema')).out)).toEqual(stored('opposed'));
    const [, url] = /^# yaml-language-server: \$schema=(.*)/.exec((await evenmatch(cwd, 'init', 'opposed', '-')).out);
    expect(JSON.parse(readFileSync(new URL(url), 'utf8'))).toEqual(stored('opposed'));
  });
});

it('converts a table to sheets on the command line', async () => {
  const cwd = folder({ 'my roster.csv': sample('roster.csv') });
  const { code, out, err } = await evenmatch(cwd, 'cost', 'my roster.csv', '--ruleset', 'pointbuy', '--bbcode');
  expect([code, out.split('\n')[0]]).toEqual([0, '[b]Sparky[/b] (Pikachu)']);
  expect(err).toContain('my roster.csv:4: warning: Sparky: pointbuy ignores "ability".');
});
