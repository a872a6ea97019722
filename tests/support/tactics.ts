import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { overBuilds, pairedGap, playHere, TacticsTrials } from './tactics-trials.js';
import { loadScenario } from './host.js';
import { scoreOf, scoreVariance, Z } from '../../src/stats/intervals.js';

const greedy = { style: 'greedy' };
/** Standard errors that count as beyond chance, among some dozens of builds. */
const BEYOND_CHANCE = 3.5;
/** How many times as many battles `SLOW=1` plays. */
const SCALE = process.env.SLOW ? 2 : 1;

/** A style passes only if the whole interval of its score is within its margin of the known line. */
function itSolvesPuzzles({ id, engine }) {
  const file = fileURLToPath(new URL(`../fixtures/puzzles/${id}`, import.meta.url));
  const puzzles = JSON.parse(readFileSync(`${file}.lines.json`, 'utf8'));
  if (puzzles.length === 0) throw new Error(`${file}.lines.json has no puzzles.`);

  it.each(puzzles)('greedy comes within 0.05 and search within 0.02 of the line in $a vs $b', async (puzzle) => {
    const { a, b, lineScore } = puzzle;
    const setupOf = async (tactics) =>
      (await loadScenario(`${file}.yaml`, { tactics, matchups: [`${a} vs ${b}`] })).matchups[0];
    const arms = [await setupOf('greedy'), await setupOf('search')];
    const [tally] = await playHere(engine, [arms[0]], 10_000 * SCALE, a);
    const [score, variance] = [scoreOf(tally), scoreVariance(tally)];
    expect(score - Z * Math.sqrt(variance), 'greedy').toBeGreaterThanOrEqual(lineScore - 0.05);
    // Search is slow but seldom parts from greedy, so few battles on the same dice measure the gap between them.
    const gap = pairedGap(await playHere(engine, arms, 400 * SCALE, b));
    const low = score + gap.value - Z * Math.sqrt(variance + gap.error ** 2);
    expect(low, 'search').toBeGreaterThanOrEqual(lineScore - 0.02);
  });
}

/**
 * Adds small, seeded versions of the benchmark's tactics study for a ruleset with a market. Its puzzles
 * are `fixtures/puzzles/ID.yaml` and `ID.lines.json`. `misplayed` names each extra move that is known to lower a
 * score. A failure prints the sheets at fault.
 */
export function describeTactics(ruleset, { builds = 18, battles = 200, puzzles = true, misplayed = [] } = {}) {
  const trials = new TacticsTrials(ruleset);
  const subjects = trials.subjects(builds);

  /**
   * The effect of a change on each build that it can be made to, up to `most` of them. While `inDoubt` says so of an
   * effect, it is measured again on four times the battles, up to `limit`.
   */
  async function effects(change, play, { first, limit, inDoubt, most = builds }) {
    const found = [];
    for (const [index, subject] of subjects.entries()) {
      const changed = found.length < most && change(subject, index);
      if (!changed) continue;
      let effect;
      for (let count = first; count <= limit * SCALE && (!effect || inDoubt(effect)); count *= 4)
        effect = await trials.effect(subject, changed, play, count, `${index}`);
      found.push({ ...effect, ...changed });
    }
    expect(found.length).toBeGreaterThanOrEqual(most / 4);
    return found;
  }
  const told = (faults) => faults.map(({ value, sheet }) => `${value.toFixed(3)}: ${JSON.stringify(sheet)}`);

  describe(`the tactics of ${ruleset.id}`, () => {
    if (puzzles) itSolvesPuzzles(ruleset);

    it.each(['simple', 'random'])('greedy beats %s in mirror matches', async (style) => {
      const scores = [];
      for (const [index, subject] of subjects.entries())
        scores.push(scoreOf(await trials.mirror(subject, [greedy, { style }], battles / 4, `${index}`)));
      expect(overBuilds(scores).low).toBeGreaterThan(0.5);
    });

    it(`a free extra move${misplayed.map((name) => `, but for ${name},`).join('')} never lowers a score by more than 0.02`, async () => {
      const plan = { first: 400, limit: 6400, inDoubt: ({ low }) => low < -0.02 };
      const found = await effects((subject, index) => trials.withExtraMove(subject, index), greedy, plan);
      const faults = found.filter(({ value }) => value < -0.02);
      expect(
        faults.map(({ extra }) => extra),
        told(faults).join('\n'),
      ).toEqual(misplayed);
    });

    it.each([
      { style: 'greedy', first: 200, limit: 3200, margin: 0.03, most: builds },
      { style: 'search', first: 16, limit: 64, margin: 0.15, most: 2 },
    ])('the order of moves does not matter to $style', async ({ style, margin, ...plan }) => {
      const inDoubt = ({ low, high }) => low < -margin || high > margin;
      const found = await effects((subject) => trials.reordered(subject), { style }, { ...plan, inDoubt });
      expect(told(found.filter(({ value, error }) => Math.abs(value) > BEYOND_CHANCE * error))).toEqual([]);
    });
  });
}
