import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { memoryCache } from '../../src/sim/cache.js';
import { previewIn, shiftsOf } from '../../src/analysis/run/preview.js';
import { runIn } from '../../src/analysis/run/run.js';
import { Session } from '../../src/analysis/session.js';
import { loadEngine } from '../../src/rulesets/registry.js';
import { playJob } from '../../src/sim/play-job.js';
import { DUEL } from '../support/cli.js';
import { loadScenario } from '../support/host.js';

function counting() {
  const battles = new Map();
  const run = async (job) => {
    const result = await playJob(job, loadEngine);
    for (const [i, [tally]] of result.entries()) {
      const { key } = job.contests[i];
      battles.set(key, (battles.get(key) ?? 0) + tally.battles);
    }
    return result;
  };
  return { battles, executor: { width: 1, run, close() {} } };
}

function league(hp, seed = 1) {
  const scenario = parse(DUEL);
  return loadScenario({
    ...scenario,
    seed,
    battles: 600,
    builds: { ...scenario.builds, Third: { ...scenario.builds.Wall, hp } },
  });
}

async function previews(executor, played, ...scenarios) {
  const looks = [];
  await previewIn(new Session(executor, {}, played), scenarios, (look) => looks.push(look));
  return looks;
}

describe('a preview', () => {
  it('sharpens to the figures of a run, which then plays nothing again', async () => {
    const [{ battles, executor }, played, scenario] = [counting(), memoryCache(), await league(20)];
    const looks = await previews(executor, played, scenario);
    expect(looks[0][0].battles.done).toBeLessThan(600);
    const results = await runIn(new Session(executor, {}, played), scenario);
    expect([...battles.values()]).toEqual([600, 600, 600]);
    expect(looks.at(-1)[0].ranking.map(({ score }) => score)).toEqual(results.ranking.map(({ score }) => score));
    expect(results).toEqual(await runIn(new Session(executor), scenario));
  });

  it('plays only the matchups that an edit touches, and says which moved', async () => {
    const [{ battles, executor }, played, before] = [counting(), memoryCache(), await league(20)];
    await previews(executor, played, before);
    battles.clear();
    const [is, was] = (await previews(executor, played, await league(40), before)).at(-1);
    expect(Object.fromEntries(battles)).toEqual({ '["Wall","Third"]': 600, '["Blade","Third"]': 600 });
    expect(shiftsOf(was.matchups, is.matchups).map(({ verdict }) => verdict)).toEqual(['same', 'real', 'real']);
  });

  it('seldom takes other dice for a change, at any look', async () => {
    let alarms = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const looks = await previews(
        counting().executor,
        memoryCache(),
        await league(30, seed),
        await league(30, seed + 50),
      );
      const shifts = looks.flatMap(([is, was]) => shiftsOf(was.matchups, is.matchups));
      expect(shifts.map(({ verdict }) => verdict)).not.toContain('same');
      alarms += Number(shifts.some(({ verdict }) => verdict === 'real'));
    }
    expect(alarms).toBeLessThanOrEqual(2);
  });
});
