// Whether compare's statistics hold, on cheap point-buy duels. One thread.
//   SCALE=0.1   this share of the seeds, for a quick look
//   PARTS=null  only these of: pairing, errors, null
import { mean, sampleStandardDeviation } from 'simple-statistics';
import { entrantsOf } from '../../dist/analysis/compare/entrants.js';
import { compareIn } from '../../dist/analysis/compare/index.js';
import { loadEngine } from '../../dist/rulesets/registry.js';
import { readSource } from '../../tests/support/host.js';
import { packJob } from '../../dist/sim/jobs.js';
import { playJob } from '../../dist/sim/play-job.js';
import { rate } from '../../dist/stats/intervals.js';
import { show } from '../kit.mjs';

const SCALE = Number(process.env.SCALE ?? 1);

const attack = (name, accuracy, damage, effects) => [{ name, slot: 'main', type: 'Normal', accuracy, damage, effects }];
const normal = { types: ['Normal'], die: 8 };
const Bulwark = { ...normal, hp: 30, defense: 1, agility: 1, attacks: attack('Tackle', 2, '2d4') };
const Striker = { ...normal, hp: 26, defense: 1, agility: 2, attacks: attack('Slash', 1, '3d4') };
const Dancer = { ...normal, hp: 24, defense: 2, agility: 3, attacks: attack('Pound', 2, '2d4') };
const DUEL = { ruleset: 'pointbuy', tactics: 'simple', field: { distance: 1 }, builds: { Bulwark, Striker } };
const withEffect = (effect) => ({ builds: { Bulwark: { attacks: attack('Tackle', 2, '2d4', [effect]) } } });
const CHANGES = { '+1 Agility': { builds: { Bulwark: { agility: 2 } } }, 'Lower Defense': withEffect('Lower Defense') };

const here = { expect() {}, play: (contests, seed, detail) => playJob(packJob(contests, seed, detail), loadEngine) };

/** Gives `read` the results for each seed. A variant that has a seed of its own keeps its distance from the base's. */
async function overSeeds(scenario, seeds, quick, read) {
  const entrants = await entrantsOf([{ name: 'base', source: readSource(scenario) }], { variants: [] });
  const readings = [];
  for (let step = 0; step < Math.max(10, Math.round(seeds * SCALE)); step++) {
    const moved = entrants.map((each) => ({
      ...each,
      scenario: { ...each.scenario, seed: each.scenario.seed + step },
    }));
    readings.push(read(await compareIn(here, { entrants: moved, quick })));
  }
  return readings;
}

async function falseFindings() {
  const scenario = {
    ...DUEL,
    battles: 200,
    builds: { Bulwark, Striker, Dancer },
    variants: { again: { seed: 100_000 } },
  };
  const runs = await overSeeds(scenario, 500, false, ({ differences }) => differences);
  const wrong = runs.filter((differences) => differences.some(({ significant }) => significant)).length;
  const met = rate(wrong, runs.length).low <= 0.05;
  show('Equal rules, unshared dice: comparisons with any false finding', `${wrong} of ${runs.length}`, '5%', met);
  const scores = runs.flat().filter(({ a }) => a !== undefined);
  const covered = mean(scores.map(({ low, high }) => Number(low <= 0 && high >= 0)));
  show('  intervals of a matchup’s difference that hold 0', `${(100 * covered).toFixed(1)}%`);
}

async function standardErrors() {
  const scenario = { ...DUEL, battles: 500, variants: CHANGES };
  const runs = await overSeeds(scenario, 200, true, ({ differences }) => differences);
  for (const variant of Object.keys(CHANGES)) {
    for (const metric of ['score', 'rounds.mean', 'comebackRate']) {
      const found = runs.map((all) => all.find((each) => each.variant === variant && each.metric === metric));
      const stated = mean(found.map(({ standardError }) => standardError));
      const ratio = stated / sampleStandardDeviation(found.map(({ value }) => value));
      const label = `${variant}, ${metric}: stated error over spread, ${runs.length} seeds`;
      show(label, ratio.toFixed(2), '0.85 to 1.15', Math.abs(ratio - 1) <= 0.15);
    }
  }
}

async function pairing() {
  const apart = Object.entries(CHANGES).map(([name, change]) => [`${name} apart`, { ...change, seed: 2 }]);
  // Striker has one attack and uses it whatever happens, so being taunted changes nothing.
  const variants = { ...CHANGES, ...Object.fromEntries(apart), idle: withEffect('Taunt') };
  const source = readSource({ ...DUEL, battles: 20_000, variants });
  const entrants = await entrantsOf([{ name: 'base', source }], { variants: [] });
  const { differences } = await compareIn(here, { entrants, quick: true });
  const score = (name) => differences.find(({ variant, metric }) => variant === name && metric === 'score');
  for (const name of Object.keys(CHANGES)) {
    const share = (score(name).standardError / score(`${name} apart`).standardError) ** 2;
    show(`${name}: paired variance over unpaired`, share.toFixed(2), '1/3', share <= 1 / 3);
  }
  const { value, low, high } = score('idle');
  show('An effect that can change nothing', `${value} (${low} to ${high})`, '0', value === 0 && high === low);
}

export default async function study() {
  const parts = { pairing, errors: standardErrors, null: falseFindings };
  for (const name of process.env.PARTS?.split(',') ?? Object.keys(parts)) await parts[name]();
}
