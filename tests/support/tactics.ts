import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { overBuilds, playHere, TacticsTrials } from './tactics-trials.js';
import { loadScenario } from './host.js';
import { scoreOf, scoreVariance } from '../../src/stats/intervals.js';

const greedy = { style: 'greedy' };
/** Standard errors that count as beyond chance, among some dozens of builds. */
const BEYOND_CHANCE = 3.5;

function itSolvesPuzzles({ id, engine }, searchBattles) {
  const file = fileURLToPath(new URL(`fixtures/puzzles/${id}`, import.meta.url));
  if (!existsSync(`${file}.yaml`)) return;
  for (const { a, b, lineScore } of JSON.parse(readFileSync(`${file}.lines.json`, 'utf8'))) {
    it.each([
      { tactics: 'greedy', battles: 3000, slack: 0.05 },
      { tactics: 'search', battles: searchBattles, slack: 0.02 },
    ])(`$tactics solves the puzzle ${a} vs ${b}`, async ({ tactics, battles, slack }) => {
      const { matchups } = await loadScenario(`${file}.yaml`, { tactics, matchups: [`${a} vs ${b}`] });
      const [tally] = await playHere(engine, matchups, battles, a);
      expect(scoreOf(tally) + 2 * Math.sqrt(scoreVariance(tally))).toBeGreaterThanOrEqual(lineScore - slack);
    });
  }
}

/**
 * Adds small, seeded versions of the benchmark's tactics study for a ruleset with a market. Its puzzles, if it has any,
 * are `fixtures/puzzles/ID.yaml` and `ID.lines.json`. A failure prints the sheets at fault.
 */
export function describeTactics(ruleset, { builds = 18, battles = 200, searchBattles = 60 } = {}) {
  const trials = new TacticsTrials(ruleset);
  const subjects = trials.subjects(builds);

  /** The effect of a change on each build that it can be made to, up to `most` of them. */
  async function effects(change, play, count, most = builds) {
    const found = [];
    for (const [index, subject] of subjects.entries()) {
      const changed = found.length < most && change(subject, index);
      if (!changed) continue;
      found.push({ ...(await trials.effect(subject, changed, play, count, `${index}`)), sheet: changed.sheet });
    }
    expect(found.length).toBeGreaterThanOrEqual(most / 4);
    return found;
  }
  const told = (faults) => faults.map(({ value, sheet }) => `${value.toFixed(3)}: ${JSON.stringify(sheet)}`);

  describe(`the tactics of ${ruleset.id}`, { timeout: 120_000 }, () => {
    itSolvesPuzzles(ruleset, searchBattles);

    it.each(['simple', 'random'])('greedy beats %s in mirror matches', async (style) => {
      const scores = [];
      for (const [index, subject] of subjects.entries())
        scores.push(scoreOf(await trials.mirror(subject, [greedy, { style }], battles / 4, `${index}`)));
      expect(overBuilds(scores).low).toBeGreaterThan(0.5);
    });

    it('a free extra move never lowers a score by more than 0.02', async () => {
      const found = await effects((subject, index) => trials.withExtraMove(subject, index), greedy, battles);
      expect(told(found.filter(({ value, error }) => value + BEYOND_CHANCE * error < -0.02))).toEqual([]);
    });

    it.each([
      { style: 'greedy', count: battles, most: builds },
      { style: 'search', count: Math.ceil(searchBattles / 6), most: 2 },
    ])('the order of moves does not matter to $style', async ({ style, count, most }) => {
      const found = await effects((subject) => trials.reordered(subject), { style }, count, most);
      expect(told(found.filter(({ value, error }) => Math.abs(value) > BEYOND_CHANCE * error))).toEqual([]);
    });
  });
}
