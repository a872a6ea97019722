import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/scenario/input-error.js';
import { parseCount, parseShare } from '../../../src/scenario/numbers.js';
import { parseTree } from '../../../src/scenario/parse/yaml-tree.js';
import { load, pairs, refusals } from '../toy.js';

const TWO = 'builds:\n  A: { hp: 5 }\n  B: { hp: 6 }\n';
const MIME = 'builds:\n  Mr. Mime:\n    attacks: [{ name: Psybeam, damage: 2 }, { name: Pound, damage: 1 }]\n';

describe('reading files', () => {
  const text = 'title: Flabébé\r\nbuilds:\r\n  A: { hp: 5 }\r\n';
  it.each([
    ['UTF-8 with a byte-order mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(text, 'utf16le').swap16()],
    ['JSON indented with tabs', JSON.stringify({ title: 'Flabébé', builds: { A: { hp: 5 } } }, null, '\t')],
  ])('reads %s', (_, bytes) => {
    expect(load({ 'game.yaml': bytes }).document).toEqual(load(text.replaceAll('\r', '')).document);
  });

  it('names the line of a character in another encoding', () => {
    expect(refusals({ 'a.yaml': Buffer.from(`seed: 1\n${text}`, 'latin1') })[0]).toMatch(/^a.yaml:2: .*UTF-8/);
  });

  it.each([
    ['', /empty/],
    ['- A\n', /not a scenario/],
    ['builds:\n\tA: {}\n', /:2:1: .*tab/],
    ['builds:\n  A: { hp: 5\n  B: {}\n', /closing }/],
    ['builds:\n  A: {}\n  A: {}\n', /:3:3: "A" is written twice, first on line 2/],
    ['builds:\n  A: { hp:5 }\n', /:2:8: .*space after the colon/],
    ['builds:\n  A: { traits: Blaze, Guts }\n', /:2:23: "Guts" stands alone/],
    ['format: 2\nnovelty: 1\n', /:1:1: .*format 2.*Update evenmatch/],
    ['a: &a [*a]\n', /No "&a"/],
    [`a: ${'['.repeat(100)}${']'.repeat(100)}`, /nested/],
  ])('refuses %j', (yaml, message) => {
    expect(refusals(yaml)).toEqual([expect.stringMatching(message)]);
  });

  it('follows aliases, but not a billion of them', () => {
    const scenario = load('builds:\n  A: &a { hp: 5, budget: 9 }\n  B: { <<: *a, hp: 6 }\n');
    expect(scenario.builds.get('B').sheet).toMatchObject({ hp: 6, budget: 9 });
    const laughs = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`);
    expect(refusals(['a0: &a0 x', ...laughs].join('\n'))[0]).toMatch(/more than 500,000 values/);
  });

  it('either reads any text or refuses it', () => {
    const piece = fc.constantFrom(...'[ ] { } : , - ? " # *a &a << ! a 1 ~ | ---'.split(' '), ' ', '\n', ': ', '- ');
    const readable = (pieces) => {
      try {
        return parseTree(pieces.join(''), 'f').place.line >= 1;
      } catch (error) {
        return error instanceof InputError;
      }
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 14 }), readable), { seed: 1, numRuns: 3000 });
  });
});

describe('numbers', () => {
  it('reads counts and shares as people write them', () => {
    const counts = ['1e6', '1_000_000', '1,000,000', '250k', '2M', '1.1k'];
    expect(counts.map(parseCount)).toEqual([1e6, 1e6, 1e6, 250_000, 2e6, 1100]);
    expect(['1.5', '1,5', '-1', 'many', '1e6k', 0.5].map(parseCount)).toEqual(Array(6).fill(undefined));
    expect(['0.2%', '0.002', '0.7 %', 'x'].map(parseShare)).toEqual([0.002, 0.002, 0.007, undefined]);
  });

  it('lets battles and precision replace each other, but not stand together', () => {
    expect(load(`precision: 1%\n${TWO}`, { battles: '2k' })).toMatchObject({ battles: 2000, precision: null });
    expect(load(`battles: 5\n${TWO}`, { precision: '0.2%' }).precision).toBe(0.002);
    expect(refusals(`battles: 5\nprecision: 1%\n${TWO}`)[0]).toMatch(/:2:1: .*both/);
    expect(refusals(TWO, { battles: 5, precision: 0.1 })[0]).toMatch(/^`precision`: /);
    expect(refusals(TWO, { battles: '3000M' })[0]).toMatch(/^`battles`: .*2,000,000,000/);
  });
});

describe('extends', () => {
  it('merges maps, replaces lists and deletes on null', () => {
    const scenario = load({
      'top.yaml': 'extends: lib/base.yaml\nrules: { ties: null }\nbuilds:\n  A: { traits: [Z] }\n  B: null\n  C:\n',
      'lib/base.yaml': 'extends: [rules.yaml]\nbuilds:\n  A: { hp: 5, traits: [X, Y] }\n  B: {}\n',
      'lib/rules.yaml': 'rules: { turnCost: 5, ties: defender }\n',
    });
    expect(scenario.rules).toMatchObject({ turnCost: 5, ties: 'attacker' });
    expect(scenario.document.builds).toEqual({ A: { hp: 5, traits: ['Z'] }, C: {} });
    expect(scenario.title).toBe('top');
    expect(JSON.stringify(scenario.document)).not.toMatch(/yaml|case-/);
  });

  it('lays a file that is reached twice only once', () => {
    const files = { 't.yaml': 'extends: [a.yaml, b.yaml]', 'a.yaml': 'extends: c.yaml\nseed: 2' };
    expect(load({ ...files, 'b.yaml': 'extends: c.yaml', 'c.yaml': `seed: 3\n${TWO}` }).seed).toBe(2);
  });

  it('blames the file in which a thing was written', () => {
    const files = { 'a.yaml': 'extends: b.yaml\nbuilds: { A: { budget: 50 } }', 'b.yaml': 'builds:\n  A: { hp: x }' };
    expect(refusals(files)).toEqual(['b.yaml:2:8: A: "hp" must be a number, but it is "x".']);
  });

  it('refuses a circle and a missing file', () => {
    expect(refusals({ 'a.yaml': 'extends: b.yaml', 'b.yaml': 'extends: ./a.yaml' })[0]).toMatch(
      /^b.yaml:1:1: .*a.yaml extends b.yaml extends a.yaml/,
    );
    expect(refusals({ 'a.yaml': 'extends: bas.yaml', 'base.yaml': '' })).toEqual([
      'a.yaml:1:1: There is no file "bas.yaml". Did you mean "base.yaml"?',
    ]);
  });

  it('drops rules and field on a change of ruleset, and warns of sheet keys left over', () => {
    const base = 'ruleset: other\nrules: { x: 1 }\nfield: { y: 1 }\nbuilds:\n  A: { hp: 5, rank: Pro }\n';
    const scenario = load(base, { set: ['rules.turnCost=3', 'ruleset=toy'] });
    expect(scenario.document).toMatchObject({ rules: { turnCost: 3 } });
    expect(scenario.document.builds).toEqual({ A: { hp: 5 } });
    expect(scenario.warnings).toMatchObject([{ line: 5, message: 'A: toy ignores "rank".' }]);
    expect(refusals(base, { set: ['ruleset=toy', 'builds.A.hpp=1'] })[0]).toMatch(/Unknown key "hpp"/);
  });
});

describe('set', () => {
  it.each(['builds."Mr. Mime".attacks.Psybeam.damage=7', 'builds.mr. mime.attacks.psybeam.damage = 7'])(
    'reaches a list item by its name: %s',
    (assignment) => {
      const { attacks } = load(MIME, { set: [assignment] }).builds.get('Mr. Mime').sheet;
      expect(attacks.map((attack) => attack.damage)).toEqual([7, 1]);
    },
  );

  it('deletes, adds and merges', () => {
    const set = { 'builds.MrMime.attacks.Pound': null, 'builds.New': { hp: 3 }, 'rules.costs.leech': 5 };
    const scenario = load(MIME, { set });
    expect(scenario.builds.get('Mr. Mime').sheet.attacks).toHaveLength(1);
    expect(pairs(scenario)).toEqual(['Mr. Mime v New']);
    expect(scenario.rules.costs).toEqual({ hp: 1, leech: 5 });
    expect(load(TWO, { set: ['title=Round: #2'] }).title).toBe('Round: #2');
  });

  it('reports every faulty assignment', () => {
    const set = [
      'seed',
      'builds.Mr Mine.hp=3',
      'builds.MrMime.attacks.Psybean.damage=1',
      'rules.costs.leach=1',
      'a..b=1',
    ];
    expect(refusals(MIME, { set }).sort()).toEqual([
      expect.stringMatching(/^`set` a..b=1: "a..b" is not a path/),
      '`set` builds.Mr Mine.hp=3: There is no build named "Mr Mine". Did you mean "Mr. Mime"?',
      expect.stringMatching(/nothing named "Psybean". Did you mean "Psybeam"\?$/),
      '`set` rules.costs.leach=1: Unknown key "leach" in "rules.costs". Did you mean "leech"?',
      expect.stringMatching(/^`set` seed: .*PATH=VALUE/),
    ]);
  });

  it('keeps the rest of the tactics when one part changes', () => {
    const never = load(`tactics: { never: [pound] }\n${MIME}`, { tactics: 'Random' }).tactics;
    expect(never).toEqual({ style: 'random', always: [], never: ['Pound'] });
    expect(load(`tactics: simple\n${MIME}`, { set: ['tactics.never=[Pound]'] }).tactics.style).toBe('simple');
  });
});
