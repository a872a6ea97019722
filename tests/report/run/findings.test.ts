import { beforeAll, describe, expect, it } from 'vitest';
import { runCsv } from '../../../src/report/run/csv.js';
import { runFindings } from '../../../src/report/run/findings.js';
import { runText } from '../../../src/report/run/text.js';
import { run, sheet } from './runs.js';

const labelled = (results, label) => runFindings(results).filter((finding) => finding.label === label);
const words = ({ headline, details }) => [headline, ...details].join(' ');

describe('two classes, one with a planted fault', () => {
  let results;
  beforeAll(() => {
    const giant = sheet({ die: 10, budget: 200, hp: 90 }, { damage: 4 });
    results = run({
      builds: {
        Sniper: sheet({}, { name: 'Swift', accuracy: 6 }),
        '=Plain': sheet({ powers: ['Harden'] }),
        'Odd\u001b[2J': sheet(),
        Giant: giant,
        Titan: giant,
        Colossus: giant,
      },
    });
  });

  it('names the build that is too strong for its class, and why', () => {
    const [finding, ...others] = labelled(results, 'Too strong');
    expect(others).toEqual([]);
    expect(finding.headline).toMatch(/^Sniper is too strong/);
    expect(words(finding)).toMatch(/Why: Sniper hit with \d+% of its attacks \(its foes: \d+%\)\. Swift did all/);
  });

  it('makes nothing of the dear builds beating the cheap ones', () => {
    expect(results.ranking[0].score.low).toBeGreaterThan(0.7);
    expect(labelled(results, 'Even')).toHaveLength(1);
    const accusations = runFindings(results).filter(({ label }) => !['Even', 'Not checked'].includes(label));
    expect(accusations.map(words).join()).not.toMatch(/Giant|Titan|Colossus/);
  });

  it('names the option that was never used', () => {
    expect(words(labelled(results, 'Never used')[0])).toContain("=Plain's Harden");
  });

  it('fits a terminal, and sends it no control characters', () => {
    const text = runText(results, { columns: 80 });
    expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
    expect(text).toMatch(/^4 +Sniper .* \d+% +\d+%$/m);
    expect(text).not.toContain('\u001b');
  });

  it('has a row of CSV for each matchup', () => {
    const [head, ...rows] = runCsv(results)
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    const cell = (column) => rows[0][head.indexOf(column)];
    const [matchup] = results.matchups;
    expect(rows.map((row) => row.length)).toEqual(Array(15).fill(head.length));
    expect([cell('a'), cell('b')]).toEqual(['Sniper', "'=Plain"]);
    expect(Number(cell('winRate.low'))).toBe(matchup.winRate.low);
    expect(Number(cell('rounds.p95'))).toBe(matchup.rounds.p95);
    expect(Number(cell('b.hpLeft.mean.high'))).toBe(matchup.sides.b.hpLeft.intervals.mean.high);
  });
});

it('finds no leader among equal builds, though one of them is luckiest', () => {
  const builds = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`Clone ${i}`, sheet()]));
  expect(runFindings(run({ builds, battles: 10 })).map(({ label }) => label)).toEqual([
    'Unclear',
    'Rough figures',
    'Not checked',
  ]);
});

it('does not call a field of timeouts even', () => {
  const wall = sheet({ hp: 100, budget: 200 });
  const results = run({ builds: { A: wall, B: wall, C: wall }, maxRounds: 2 });
  expect(runFindings(results).map(({ label }) => label)).toEqual(['Unclear', 'Stalls']);
  expect(words(labelled(results, 'Stalls')[0])).toMatch(/^3 matchups stall.* 2 rounds/);
});

it('claims nothing from one battle', () => {
  const [finding] = runFindings(run({ builds: { A: sheet({ hp: 40 }), B: sheet() }, battles: 1 }));
  expect(finding.headline).toMatch(/^1 battle cannot tell A and B apart/);
});

it('calls nobody too strong whose score comes from crushing one foe while losing to the other', () => {
  const results = run({
    builds: {
      Rock: sheet({ chart: { Water: 0 } }, { name: 'Ember', type: 'Fire' }),
      Scissors: sheet({}, { name: 'Bubble', type: 'Water' }),
      Paper: sheet({ hp: 23, chart: { Water: 2 } }, { name: 'Absorb', type: 'Grass' }),
    },
  });
  expect(results.ranking[0].name).toBe('Rock');
  expect(results.ranking[0].score.low).toBeGreaterThan(0.62);
  expect(labelled(results, 'Too strong')).toEqual([]);
  expect(words(labelled(results, 'Top score')[0])).toMatch(/beats Scissors .*, but loses to Paper/);
});
