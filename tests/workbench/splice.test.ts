import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { renamed, sectionsNaming } from '../../src/workbench/project/mentions.js';
import { spliced, withValue } from '../../src/workbench/project/splice.js';

const read = (text) => parse(text, { merge: true });
const edit = (text, path, value, whole = read(text)) => spliced(text, path, value, whole);

function pathsOf(data, path = []) {
  const keys = data instanceof Object ? Object.keys(data).map((key) => (Array.isArray(data) ? Number(key) : key)) : [];
  const fresh = Array.isArray(data) ? [data.length] : data instanceof Object ? ['new: key'] : [];
  return [
    ...fresh.map((key) => [...path, key]),
    ...keys.flatMap((key) => [[...path, key], ...pathsOf(data[key], [...path, key])]),
  ];
}

describe('splicing an edit into a scenario', () => {
  const folder = new URL('../../scenarios/', import.meta.url);
  const texts = readdirSync(folder).flatMap((name) =>
    name.endsWith('.yaml') ? readFileSync(new URL(name, folder), 'utf8') : [],
  );
  const values = [undefined, 7, 'a, b', 'Type: Null', '007', '# no', '..A\n.#B\n', [], ['x', 2], { a: { b: [1] } }];

  it('changes that value and no other, in every shipped scenario', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...values)), { minLength: 1, maxLength: 3 });
    const check = (start, steps) => {
      let text = start;
      for (const [pick, value] of steps) {
        const [before, paths] = [read(text), pathsOf(read(text))];
        const path = paths[pick % paths.length];
        text = edit(text, path, value, before);
        expect(read(text)).toEqual(withValue(before, path, value));
      }
    };
    fc.assert(fc.property(fc.constantFrom(...texts), edits, check), { seed: 1, numRuns: 100 });
  });

  it.each([
    ['a: 1 # why\nb: 2\n', ['a'], 3, 'a: 3 # why\nb: 2\n'],
    ['a:\n  b: 1 # why\n\n# next\nc: 2', ['a', 'd'], 3, 'a:\n  b: 1 # why\n  d: 3\n\n# next\nc: 2'],
    ['a: # none yet\nb: 2\n', ['a', 'hp'], 3, 'a: { hp: 3 } # none yet\nb: 2\n'],
    ['a:\n  - x: 1\n    y: 2\n', ['a', 0, 'x'], undefined, 'a:\n  - y: 2\n'],
    ['{"a": {"b": 1}}', ['a', 'c'], 2, '{"a": {"b": 1, c: 2}}'],
    ['a: &s { m: [x] }\nb: *s\n', ['b', 'm', 1], 'y', 'a: &s { m: [x] }\nb: { m: [x, y] }\n'],
    [
      'a: &s { m: { x: 1, y: 1 } }\nb: { <<: *s }\n',
      ['b', 'm', 'x'],
      2,
      'a: &s { m: { x: 1, y: 1 } }\nb: { <<: *s, m: { x: 2, y: 1 } }\n',
    ],
    ['a: &s { m: [x] }\nb: *s\n', ['a'], undefined, 'b: { m: [x] }\n'],
    ['a: { m: &m [x] }\nb: { m: *m }\n', ['a'], 1, 'a: 1\nb: { m: [x] }\n'],
  ])('keeps the rest of %j', (text, path, value, expected) => expect(edit(text, path, value)).toBe(expected));

  it('writes over what is imported: a list whole, and a removal as null', () => {
    const whole = { builds: { A: { hp: 3, moves: ['x', 'y'] } } };
    expect(edit('import: a.csv\n', ['builds', 'A', 'moves', 0], undefined, whole)).toBe(
      'import: a.csv\nbuilds:\n  A: { moves: [y] }\n',
    );
    expect(edit('import: a.csv\n', ['builds', 'A'], undefined, whole)).toBe('import: a.csv\nbuilds:\n  A: null\n');
  });

  it('renames a build wherever it is named, and nothing else of that name', () => {
    const text = (name) => `builds:\n  ${name}: { moves: [A] }\nteams: { T: [${name}, B] }\nmatchups: [${name} vs T]\n`;
    expect(renamed(text('A'), 'A', 'Ace')).toBe(text('Ace'));
    const loose = 'builds: { Levy: {}, Host: { army: { levy: 4 } } }\nmatchups: [LEVY vs. Host]\n';
    expect(renamed(loose, 'Levy', 'Mob')).toBe(
      'builds: { Mob: {}, Host: { army: { Mob: 4 } } }\nmatchups: [Mob vs Host]\n',
    );
    expect(sectionsNaming(loose, 'Levy')).toEqual(['builds', 'matchups']);
  });
});
