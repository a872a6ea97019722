import { entrantsOf } from '../../../src/analysis/compare/entrants.js';
import { compareIn } from '../../../src/analysis/compare/index.js';
import { loadRuleset } from '../../../src/rulesets/registry.js';
import { readSource } from '../../support/host.js';
import { packJob } from '../../../src/sim/jobs.js';
import { playJob } from '../../../src/sim/play-job.js';

export const attack = (name, accuracy, damage, effects?) => [
  { name, slot: 'main', type: 'Normal', accuracy, damage, effects },
];
const normal = { types: ['Normal'], die: 8 };
export const Bulwark = { ...normal, hp: 30, defense: 1, agility: 1, attacks: attack('Tackle', 2, '2d4') };
export const Striker = { ...normal, hp: 26, defense: 1, agility: 2, attacks: attack('Slash', 1, '3d4') };
export const Dancer = { ...normal, hp: 24, defense: 2, agility: 3, attacks: attack('Pound', 2, '2d4') };
export const DUEL = { ruleset: 'pointbuy', tactics: 'simple', field: { distance: 1 }, builds: { Bulwark, Striker } };
export const TRIO = { ...DUEL, builds: { Bulwark, Striker, Dancer } };

const engineOf = async (id) => (await loadRuleset(id)).engine;
const here = { expect() {}, play: (contests, seed, detail) => playJob(packJob(contests, seed, detail), engineOf) };

/** `compare` without worker threads, and by default without the extra experiments. */
export async function compareHere(scenario, plan = {}) {
  const files = [scenario].flat().map((each, i) => ({ name: `file ${i + 1}`, source: readSource(each) }));
  return compareIn(here, { entrants: await entrantsOf(files, { variants: [] }), quick: true, ...plan });
}

export const differenceOf = ({ differences }, variant, metric, build?) =>
  differences.find((each) => each.variant === variant && each.metric === metric && each.build === build);
