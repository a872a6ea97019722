import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { evenmatch, folder } from '../support/cli.js';
import { open, refusals } from '../scenario/import/files.js';

const TAG = '</script><img src=x>';
const sheet = (attack) => ({ types: ['Normal'], die: 8, attacks: [{ name: attack, type: 'Normal', damage: '3d4' }] });
const scenario = (keys) => JSON.stringify({ ruleset: 'pointbuy', battles: 20, ...keys });
const named = (...pairs) => Object.fromEntries(pairs);

it('names stay text in the terminal, JSON, CSV and HTML', async () => {
  const names = ['__proto__', '=Champion', TAG, '\x1b[2JBell\x07'];
  const builds = named(...names.map((name, at) => [name, sheet([...names, 'constructor'][at + 1])]));
  builds.__proto__.attacks.push({ name: '__proto__', type: 'Fire' });
  const matchups = [['constructor', '=Champion'], names.slice(2), names.slice(0, 2)];
  const cwd = folder({ 'a.json': scenario({ builds, teams: { constructor: ['__proto__'] }, matchups }) });
  const files = ['--json', 'out.json', '--csv', 'out.csv', '--out', 'out.html'];
  const { code, out, err } = await evenmatch(cwd, 'run', 'a.json', '--workers', '1', ...files);
  expect(code, err).toBe(0);
  const read = (name) => readFileSync(join(cwd, name), 'utf8');

  expect(out + err).not.toMatch(/(?!\n)\p{Cc}/u);
  expect(out).toContain('constructor vs =Champion');
  const results = JSON.parse(read('out.json'));
  expect(results.matchups.map(({ a, b }) => [a, b])).toEqual(matchups);
  expect(Object.keys(results.scenario.builds)).toEqual(names);
  const cells = parse(read('out.csv'), { bom: true }).flat();
  expect(cells).toContain("'=Champion");
  expect(cells.filter((cell) => cell.startsWith('='))).toEqual([]);
  expect(read('out.html')).not.toContain('<img src=x');
  expect(read('out.html')).toContain('&#60;img src=x');
});

it.each(['__proto__', 'constructor'])('%s is just a name', async (name) => {
  const variants = named([name, { builds: named([name, { hp: 31 }]) }]);
  const files = { 'a.json': scenario({ builds: named([name, sheet(name)]), variants }) };
  const { builds } = await open(files, { variant: name, set: [`builds.${name}.attacks.${name}.range=3`] });
  expect(builds).toMatchObject([[name, { hp: 31, attacks: [{ name, range: 3 }] }]]);

  const table = await open({ 'a.csv': `Name,Species,Level,${name}\n${name},Eevee,5,1` }, { ruleset: 'opposed' });
  expect(table.builds[0][0]).toBe(name);
  expect(table.said).toEqual([`a.csv:2 ${name}: opposed ignores "${name}".`]);
});

it.each(['__proto__', 'constructor'])('%s is an item only if the rules have it', async (name) => {
  const keys = { builds: { A: sheet('Hit') }, teams: { T: { bench: ['A'], items: [name] } } };
  expect(await refusals({ 'a.json': scenario(keys) })).toEqual([expect.stringContaining(`no item named "${name}"`)]);
  const rules = { items: named([name, { heal: 5 }]) };
  const { scenario: own } = await open({ 'a.json': scenario({ ...keys, rules }) });
  const opposed = scenario({ ...keys, ruleset: 'opposed', rules, builds: { A: { species: 'Eevee', level: 5 } } });
  for (const { sides } of [own, (await open({ 'a.json': opposed })).scenario]) {
    expect(sides.get('T').side.trainers[0].items).toEqual([name]);
  }
});
