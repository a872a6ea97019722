import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../src/scenario/input-error.js';
import { open, sample } from './import/files.js';

const YAML = `ruleset: pointbuy
rules: { costs: { leech: 4,5 } }
builds:
  “A”: &a { types: [Fire], die: 8, Defence: +1, attacks: [{ name: Ember, damage: 3D4, effects: [Push 2] }] }
  B: { <<: *a, chart: { Water: x1/2 } }
teams: { T: { together: [A, [B]] } }
matchups: [[T, A]]`;
const TABLE =
  'Name,Type,Die,Weak,Attack 1,Attack 1 Range,start.hp,Notes\nA,Fire,8,Water x2,"+1 Ember (Main), 2d4",2,5,x\n';

const piece = fc.oneof(
  fc.constantFrom(...'\n\n\n,;:\t"“”()[]{}-+@=*&#./0 ', '__proto__', 'constructor', 'd6', '1e999', '===', '[b]', '\0'),
  fc.constantFrom('\nWeaknesses: ', '\nMove: ', '\nName: ', '\n+1 X (Power)', '\nLevel: ', '\nTypes: ', '\nStatus: '),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(8), piece), { minLength: 1, maxLength: 5 });

it.each([
  ['a.yaml', YAML, undefined],
  ['post.txt', sample('forum-post.txt'), undefined],
  ['team.txt', sample('showdown-team.txt'), 'opposed'],
  ['roster.csv', sample('roster.csv'), 'tiered'],
  ['table.csv', TABLE, 'pointbuy'],
])('a damaged %s is either read or clearly refused', async (name, text, ruleset) => {
  const outcomes = new Set();
  const property = fc.asyncProperty(edits, async (changes) => {
    const damaged = changes.reduce(
      (rest, [at, cut, put]) => rest.slice(0, at % rest.length) + put + rest.slice((at % rest.length) + cut),
      text,
    );
    try {
      await open({ [name]: damaged }, { ruleset });
      outcomes.add('read');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.problems.length).toBeGreaterThan(0);
      expect(error.message).not.toMatch(/undefined|\[object|NaN/);
      outcomes.add('refused');
    }
  });
  await fc.assert(property, { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
  expect(outcomes.size).toBe(2);
});
