// The second promise: what users stored with release 0.1.0 opens, whole. And what reads its keys still finds them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as library from 'evenmatch';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { evenmatch } from '../support/cli.js';
import { COMMANDS } from './commands.mjs';
import { project, stored } from './release.js';

const cwd = project();
const names = Object.keys(COMMANDS);
const read = (file) => readFileSync(join(cwd, file), 'utf8');
const HOLE = /.{0,60}(\bundefined\b|\bNaN\b|\[object Object\]).{0,60}/;
const PLAIN = /^[\w ]+$/;
/** Names that the release's own reports left out too: those of metrics, classes and kinds of fight. */
const UNSHOWN = /^([a-z]+[A-Z]\w+|\d+ points|Duels|Team fights)$/;

function expectWhole(text, ...parts) {
  expect(HOLE.exec(text)?.[0]).toBeUndefined();
  expect(parts.filter((part) => !text.includes(part))).toEqual([]);
}

/** Every `name` in some results, outside the scenario that they carry. */
function namesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (key === 'name' && typeof inner === 'string') return [inner];
    return key === 'scenario' ? [] : namesIn(inner);
  });
}

describe('stored results', () => {
  it.each(names.filter((name) => !/^(replay|cost|rules)/.test(name)))('%s opens as a report', (name) => {
    const results = stored(name);
    const page = library.toHtml(results).replace(/<script>.*?<\/script>/gs, '');
    const shown = [...new Set(namesIn(results))].filter((one) => PLAIN.test(one) && !UNSHOWN.test(one));
    expectWhole(page, results.title ?? 'A duel', '0.1.0', ...shown);
    expect(results).toEqual(stored(name));
  });

  it.each(['check', 'check-failed'])('%s opens as text, Markdown and JUnit', (name) => {
    const results = stored(name);
    const subjects = results.ok ? ['pass'] : ['Wall', 'Blade', 'fail'];
    expectWhole(library.checkText(results), ...subjects);
    expectWhole(library.checkMarkdown(results), ...subjects);
    const junit = library.checkJunit(results);
    expectWhole(junit, 'Wall vs Blade');
    expect(junit.match(/<testcase /g)).toHaveLength(results.checks.length);
    expect(junit.includes('<failure')).toBe(!results.ok);
  });

  it.each([
    ['rebalance', 'arms-house-rules.yaml'],
    ['pointbuy-rebalance', 'house-rules.yaml'],
  ])('%s opens as errata and house rules', (name, file) => {
    const results = stored(name);
    const changed = results.changes.map((change) => change.name);
    expect(changed).not.toEqual([]);
    expectWhole(library.errataMarkdown(results), ...changed);
    expectWhole(library.errataBbcode(results), ...changed);
    expect(parse(library.houseRulesYaml(results))).toEqual(parse(read(file)));
  });
});

/** The types found at each path, with the items of a list taken together. */
function shapeOf(value, path = '', shape = new Map()) {
  const type = value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
  shape.set(path, (shape.get(path) ?? new Set()).add(type));
  if (type === 'list') for (const item of value) shapeOf(item, `${path}[]`, shape);
  if (type === 'object') for (const [key, inner] of Object.entries(value)) shapeOf(inner, `${path}.${key}`, shape);
  return shape;
}

/** Paths that hang on the dice, or on which builds and changes a search finds: the release lacks them under some seeds. */
const FOUND = /\.(sheet\.|features\[\]$)|^\.houseRules\.rules\.(costs\.|multipliers)/;
const BY_CHANCE = {
  'run-ladder': /\.winners\[\]$/,
  audit: /\.reason$/,
  rebalance: FOUND,
  'pointbuy-optimize': FOUND,
  'pointbuy-rebalance': FOUND,
};

describe('fresh results', () => {
  it.each(process.env.SLOW ? names : names.slice(0, 8))(
    '%s has every key that it had, of the same type',
    async (name) => {
      const { code, out, err } = await evenmatch(project(), ...COMMANDS[name].split(' '), '--json');
      expect(code, err).toBe(name === 'check-failed' ? 1 : 0);
      const fresh = shapeOf(JSON.parse(out));
      const lost = [...shapeOf(stored(name))].flatMap(([path, types]) => {
        if (BY_CHANCE[name]?.test(path)) return [];
        if (!fresh.has(path)) return [`${path} has gone`];
        return [...types].flatMap((type) =>
          type === 'null' || fresh.get(path).has(type) ? [] : `${path}: no ${type}`,
        );
      });
      expect(lost).toEqual([]);
    },
  );
});

describe('stored inputs', () => {
  const few = { battles: 2, workers: 1 };

  it('measures drift from the baseline, and names what changed', async () => {
    const options = { baseline: join(cwd, 'baseline.json'), workers: 1 };
    const before = read('baseline.json');
    const same = await library.check(join(cwd, 'duel.yaml'), options);
    expect(same).toMatchObject({ status: 'pass', scenarios: [{ changes: [], added: [], removed: [] }] });
    const moved = await library.check(join(cwd, 'duel.yaml'), {
      ...options,
      set: COMMANDS['check-failed'].match(/\S+=\S+/g),
    });
    expect(moved).toMatchObject({ ok: false, scenarios: [{ changes: stored('check-failed').scenarios[0].changes }] });
    expect(read('baseline.json')).toBe(before);
  });

  it.each([
    ['duel.yaml', 'house-rules.yaml'],
    ['arms.yaml', 'arms-house-rules.yaml'],
  ])('plays %s under %s', async (scenario, file) => {
    const input = { extends: [join(cwd, scenario), join(cwd, file)], overBudget: 'allow' };
    const results = await library.run(input, few);
    expect(results.scenario.rules).toMatchObject(parse(read(file)).rules);
    expect(results.matchups[0].battles).toBe(2);
  });

  const scenarios = ['.', 'scenarios']
    .flatMap((folder) => readdirSync(join(cwd, folder)).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.yaml') && !/^(misspelt|(arms-)?house-rules)|prices/.test(file));

  it('finds the scenarios', () => expect(scenarios).toContain(join('scenarios', 'boss.yaml')));

  it.each(scenarios)('plays %s', async (file) => {
    if (file.includes('campaign-')) {
      const { cases } = await library.campaign(join(cwd, file), few);
      expect(new Set(cases.map(({ name }) => name))).toEqual(new Set(Object.keys(parse(read(file)).campaign)));
    } else {
      const { matchups } = await library.run(join(cwd, file), few);
      expect(new Set(matchups.map(({ battles }) => battles))).toEqual(new Set([2]));
    }
  });
});
