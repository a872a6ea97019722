import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { loadScenario } from './host.js';
import { matchupKey, packJob } from '../../src/sim/jobs.js';
import { playJob } from '../../src/sim/play-job.js';
import { battleMeasure, eventMeasure } from '../../src/sim/tally.js';

const fixture = (file) => fileURLToPath(new URL(`../fixtures/reference/${file}`, import.meta.url));

/** The odds are printed to five places. */
const ROUNDING = 5e-6;

/**
 * Adds a test for each matchup in `fixtures/reference/NAME.odds.json`: played from `NAME.yaml`, every figure must come
 * within four standard errors. Any further key is an event, with its mean for each side. Await it at the top of a file.
 */
export async function describeReference(name, { battles = 20_000 } = {}) {
  const scenario = await loadScenario(fixture(`${name}.yaml`));
  const { engine } = scenario.ruleset;
  const rows = JSON.parse(readFileSync(fixture(`${name}.odds.json`), 'utf8'));

  describe(`the known odds of ${name}`, () => {
    for (const { a, b, battles: known, wins, losses, draws, timeouts, roundsMean, roundsSd, ...events } of rows) {
      it(`${a} vs ${b}`, async () => {
        const setup = scenario.matchups.find(({ sides }) => sides[0].name === a && sides[1].name === b);
        expect(setup, 'the matchup in the scenario').toBeDefined();
        const job = packJob([{ key: matchupKey(setup), arms: [setup], from: 0, to: battles }], scenario.seed, true);
        const [[tally]] = await playJob(job, async () => engine);
        const { sums, squares } = tally.detail;

        const near = (figure, sum, expected, variance) => {
          const error = Math.sqrt(variance / battles + variance / known);
          const message = `${figure}: ${sum / battles} against ${expected}`;
          expect.soft(Math.abs(sum / battles - expected), message).toBeLessThanOrEqual(4 * error + ROUNDING);
        };
        for (const [figure, rate] of Object.entries({ wins, losses, draws, timeouts }))
          near(figure, tally[figure], rate, rate * (1 - rate));
        near('mean rounds', sums[battleMeasure('rounds')], roundsMean, roundsSd ** 2);
        for (const [id, means] of Object.entries(events)) {
          const event = engine.events.findIndex((kind) => kind.id === id);
          expect(event, `the engine's event "${id}"`).toBeGreaterThanOrEqual(0);
          means.forEach((mean, side) => {
            const at = eventMeasure(event, side);
            // An event that can happen twice in a battle varies more than a rate does.
            const seen = squares[at] > sums[at] ? squares[at] / battles - (sums[at] / battles) ** 2 : 0;
            near(`${id} of ${[a, b][side]}`, sums[at], mean, Math.max(seen, mean * (1 - mean)));
          });
        }
      });
    }
  });
}
