import { describe, expect, it } from 'vitest';
import { run, toHtml } from '../../../src/index.js';
import { runText } from '../../../src/report/run/text.js';
import { runFile, sheet } from './runs.js';

const slash = { name: 'Slash', slot: 'main', type: 'Normal', damage: 5, accuracy: 3 };
const scenario = {
  ruleset: 'pointbuy',
  battles: 300,
  field: { distance: 1 },
  tactics: { style: 'simple', budget: 50 },
  builds: {
    // `simple` never gets past the first attack listed.
    '<b>Sly': sheet({ attacks: [{ name: 'Pound', slot: 'secondary', type: 'Normal' }, slash] }),
    Plain: sheet({}, { damage: 3 }),
    Twin: sheet({}, { damage: 3 }),
  },
};
const results = await run(scenario, { ladder: true, workers: 1 });
const { ladder } = results;

describe('the ladder', () => {
  it('flags only the matchups whose winner changes', () => {
    expect(ladder.matchups.map(({ dependsOnPlay }) => dependsOnPlay)).toEqual([true, true, false]);
    expect(ladder.matchups[0].winners.slice(1)).toEqual(['b', 'a', 'a']);
    expect(ladder.standings[0].name).toBe('<b>Sly');
  });

  it('measures the gain of each step', () => {
    expect(ladder.steps.map(({ to }) => to)).toEqual(['simple', 'greedy', 'search']);
    expect(ladder.steps[1].gain.low).toBeGreaterThan(0.1);
    expect(ladder.steps[2].gain.low).toBeLessThan(0);
    expect(ladder.steps[2].gain.high).toBeGreaterThan(0);
  });

  it('leaves the run as it was, and agrees with it in its style', async () => {
    expect({ ...results, ladder: undefined }).toEqual(await run(scenario, { workers: 1 }));
    expect(ladder.matchups.map(({ scores }) => scores[1])).toEqual(results.matchups.map(({ score }) => score));
  });

  it('is told in the terminal and the page, with the fewer battles of search', () => {
    const page = toHtml(results);
    for (const output of [runText(results, { columns: 200 }).replace(/\s+/g, ' '), page]) {
      expect(output).toContain('The winner of 2 matchups depends on how well it is played.');
      expect(output).toContain('it played 40 battles a matchup');
    }
    expect(page).toContain('scenario.yaml --ladder');
    expect(page).not.toContain('<b>Sly');
  });

  it('claims nothing from a few battles', () => {
    const file = 'tests/fixtures/puzzles/pointbuy.yaml';
    const { matchups } = runFile(file, '--ladder', '--battles', '3').ladder;
    expect(matchups.flatMap(({ winners }) => winners)).toEqual(new Array(8).fill(null));
  });
});
