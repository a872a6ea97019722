// Plays studies in this thread, through JSON as a queue would carry them.
import { expect } from 'vitest';
import { playCase } from '../../../src/analysis/campaign/figures.js';
import { LOADING, planCampaign } from '../../../src/analysis/campaign/plan.js';
import { Session } from '../../../src/analysis/session.js';
import { loadScenario } from '../../support/host.js';
import { playJob } from '../../../src/sim/play-job.js';

export async function plan(scenario, study) {
  const loaded = await loadScenario({ battles: 1000, ...scenario, campaign: { Study: study } }, LOADING);
  return planCampaign(loaded, { file: 'scenario' });
}

/** Each case, with `of`, which gives a figure by its metric. */
export async function play(scenario, study) {
  const { scenario: loaded, cases } = await plan(scenario, study);
  const run = (job) => playJob(JSON.parse(JSON.stringify(job)), async () => loaded.ruleset.engine);
  const session = new Session({ width: 1, run, close: async () => {} });
  const results = [];
  for (const each of cases) {
    const result = await playCase(session, loaded, each);
    const of = (metric) => result.figures.find((figure) => figure.metric === metric);
    results.push({ ...result, of, value: (metric) => of(metric).simulated?.value });
  }
  return results;
}

/** Within twice its 95% interval, which a right figure misses about once in 10,000 seeds. */
export function expectAgrees({ simulated, exact, metric }, expected = exact) {
  expect(expected, metric).toBeTypeOf('number');
  expect(Math.abs(simulated.value - expected), metric).toBeLessThanOrEqual(simulated.high - simulated.low + 1e-9);
}
