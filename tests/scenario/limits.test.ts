import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { run } from '../../src/index.js';
import { grouped, LIMITS } from '../../src/scenario/limits.js';
import { refusals } from './import/files.js';

const times = (count, line, between = '\n') => Array.from({ length: count }, (_, at) => line(at)).join(between);
const blob = (keys = 'attacks: [{ name: Tackle }]') => `{ types: [Normal], die: 8, ${keys} }`;
const yaml = (text, sheet = blob()) => ({ 'a.yaml': `ruleset: pointbuy\n${text}\nbuilds:\n  A: ${sheet}\n` });
const league = (size) => ({ 'a.yaml': `ruleset: pointbuy\nbuilds:\n${times(size, (at) => `  B${at}: ${blob()}`)}` });
const sheet = (text) => ({ 'a.txt': `Eevee\nNormal, d8\n+1 Tackle (Main)\n${text}` });
const chain = Object.fromEntries(Array.from({ length: 102 }, (_, at) => [`${at}.yaml`, `extends: ${at + 1}.yaml`]));
const laughs = times(9, (at) => `a${at + 1}: &a${at + 1} [${times(9, () => `*a${at}`, ', ')}]`);

describe('past a limit, there is one clear refusal', () => {
  it.each([
    ['file size', { 'a.yaml': '#'.repeat(LIMITS.fileBytes + 1) }, /limit of 5 MB/],
    ['lines', { 'a.txt': '\n'.repeat(4e6) }, /limit of 200,000/],
    ['files extended', chain, /at most 100 files/],
    [
      'files imported',
      { ...yaml(`import: [${times(101, () => 'b.txt', ',')}]`), 'b.txt': 'Eevee' },
      /at most 100 files/,
    ],
    ['aliases', yaml(`a0: &a0 x\n${laughs}`), /more than 500,000 values/],
    ['keys', yaml(times(2001, (at) => `k${at}: 1`)), /keys; the limit is 2,000/],
    ['nesting', yaml(`title: ${'['.repeat(50)}${']'.repeat(50)}`), /more than 40 deep/],
    ['nesting, by far', yaml(`title: ${'['.repeat(4e6)}`), /:2: .*more than 40 deep/],
    ['an imported line', sheet('x'.repeat(1e6)), /:4: .*limit of 2,000 characters/],
    ['an imported list', sheet(times(1e5, () => 'Traits: Blaze')), /at most 200 of "traits"/],
    ['stray lines', sheet(times(2000, () => 'so')), /More than 1,000 lines/],
    ['imported builds', { 'a.csv': `Name\n${times(1001, (at) => `B${at}`)}` }, /:1002: .*limit of 1,000/],
    ['rows', { 'a.csv': `Name\n${'\n'.repeat(20_001)}Eevee` }, /at most 20,000 rows/],
    ['columns', { 'a.csv': `Name${',x'.repeat(200)}` }, /at most 200 columns/],
    ['builds', league(1001), /1,001 builds; the limit is 1,000/],
    ['matchups', league(317), /50,086 matchups; the limit is 50,000/],
    ['teams', yaml(`teams:\n${times(1001, (at) => `  T${at}: [A]`)}`), /1,001 teams; the limit is 1,000/],
    ['a team', yaml(`teams: { T: [${times(201, () => 'A', ',')}] }`), /limit in a team is 200/],
    ['those in play', yaml(`teams: { T: { together: [${times(17, () => 'A', ',')}] } }`), /the limit is 16/],
    ['battles', yaml('battles: 2001M'), /to 2,000,000,000/],
    ['precision', yaml('precision: 0.00001'), /at least 0.0025%/],
    ['rounds', yaml('maxRounds: 100001'), /to 100,000/],
    ['seed', yaml('seed: 4294967296'), /to 4,294,967,295/],
    ['open ground', yaml('field: { width: 121 }'), /at most 120/],
    ['a map', yaml(`field: { map: A${'.'.repeat(63)}B }`), /up to 64 squares/],
    ['dice', yaml('', blob('attacks: [{ name: Tackle, damage: 41d4 }]')), /up to 40 dice/],
    ['sides of a die', yaml('', '{ types: [Normal], die: 101 }'), /100 sides/],
    ['HP', yaml('', blob('hp: 5001')), /to 5000/],
    ['attacks', yaml('', blob(`attacks: [${times(25, () => '{ name: Tackle }', ',')}]`)), /at most 24/],
  ])('%s', async (_, files, message) => {
    const said = await refusals(files, { purpose: 'play' });
    expect(said).toEqual([expect.stringMatching(message)]);
  });

  it('workers', () => expect(run('scenarios/opposed.yaml', { workers: 257 })).rejects.toThrow(/from 1 to 256/));
});

it('the docs state every limit', () => {
  const page = readFileSync('docs/reference/limits.md', 'utf8');
  for (const [key, value] of Object.entries(LIMITS)) {
    expect(page, key).toContain(` ${key === 'fileBytes' ? `${value / 1e6} MB` : grouped(value)} |`);
  }
});
