// How much practice gains against greedy. One thread.
//   PARTS=close,teams   only these of: close, fresh, examples, teams, made-up, duels
//   RULESETS=opposed    only these rulesets' teams and made-up duels
//   FIGHTS=60           so many made-up fights for each ruleset
//   SEED=2              other fresh duels and made-up teams
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { pointbuy } from '../../dist/rulesets/pointbuy/index.js';
import { loadRuleset, RULESET_IDS } from '../../dist/rulesets/registry.js';
import { practise, withLessons, withPupil } from '../../dist/sim/practice/practise.js';
import { scoreOf } from '../../dist/stats/intervals.js';
import { loadScenario } from '../../tests/support/host.js';
import { overBuilds, pairedGap, playHere, TacticsTrials } from '../../tests/support/tactics-trials.js';
import { at, show } from '../kit.mjs';
import { exploit } from '../yardsticks/exploiter.mjs';

const [PRACTICE, TRIAL] = [60_000, 10_000];
const [TEAM_PRACTICE, TEAM_TRIAL] = [4000, 1000];
const TEAM_FIGHTS = Number(process.env.FIGHTS ?? 24);
const RULESETS = process.env.RULESETS?.split(',') ?? RULESET_IDS;
const SEED = Number(process.env.SEED ?? 1);
const read = (path) => parse(readFileSync(at(path), 'utf8'));

/** Each duel is a pair of names, and the side that practises. */
async function exploited(label, scenario, duels) {
  const found = [];
  for (const [pair, side] of duels) {
    const { greedy, practised } = await exploit(at(''), { ...scenario, matchups: [pair] }, side, PRACTICE, TRIAL);
    found.push({ who: `${pair[side]} against ${pair[1 - side]}`, gain: practised.score - greedy.score, greedy });
  }
  const mean = found.reduce((sum, { gain }) => sum + gain, 0) / found.length;
  const worst = found.sort((a, b) => b.gain - a.gain);
  show(`${label}: mean gain of ${found.length}, each ±0.014`, mean.toFixed(3), '0.03 or less', mean <= 0.03);
  show(`${label}: greatest gain`, worst[0].gain.toFixed(3), '0.12 or less', worst[0].gain <= 0.12);
  for (const { who, gain, greedy } of worst.slice(0, 4))
    show(`  ${who}, from ${greedy.score.toFixed(2)}`, gain.toFixed(3));
}

function close() {
  const scenario = read('tests/fixtures/play/close-duels.yaml');
  return exploited(
    'Close duels',
    scenario,
    scenario.matchups.map((pair) => [pair, 0]),
  );
}

async function fresh() {
  const trials = new TacticsTrials(pointbuy, SEED);
  const subjects = trials.subjects(900).filter(({ sheet }) => sheet.budget === 35);
  const [builds, duels, greedy] = [{}, [], { style: 'greedy' }];
  for (let i = 0; duels.length < 24; i++) {
    const [a, b] = [subjects[2 * i], subjects[2 * i + 1]];
    const [tally] = await playHere(pointbuy.engine, [trials.duel(a.build, greedy, b.build, greedy)], 200, `${i}`);
    if (Math.abs(scoreOf(tally) - 0.5) > 0.3) continue;
    Object.assign(builds, { [`A${i}`]: a.sheet, [`B${i}`]: b.sheet });
    duels.push([[`A${i}`, `B${i}`], 0]);
  }
  return exploited('Fresh duels', { ruleset: 'pointbuy', maxRounds: 60, builds }, duels);
}

function examples() {
  const scenario = read('scenarios/examples.yaml');
  const builds = Object.entries(scenario.builds);
  const duels = builds.flatMap(([a, first], i) =>
    builds
      .slice(i + 1)
      .flatMap(([b, second]) => (first.budget === second.budget ? [0, 1].map((side) => [[a, b], side]) : [])),
  );
  return exploited('The examples, within their classes', scenario, duels);
}

/** What a side gains by practising. The exploiter plays only duels, so in teams it is `learned` that practises. */
async function teamGain({ engine }, setup, side, key) {
  const pupil = withPupil(setup, side, TEAM_PRACTICE);
  const arms = [setup, withLessons(pupil, practise(engine, pupil, SEED))];
  const { value, error } = pairedGap(await playHere(engine, arms, TEAM_TRIAL, key));
  return { value: side === 0 ? value : -value, error };
}

const gainText = ({ value, error }) => `${value.toFixed(3)} ±${(2 * error).toFixed(3)}`;

async function teams() {
  for (const file of ['rooftop', 'opposed-teams', 'hitpool-teams', 'tiered-teams', 'pokerole-teams']) {
    const { ruleset, matchups } = await loadScenario(at(`scenarios/${file}.yaml`));
    if (!RULESETS.includes(ruleset.id)) continue;
    const gains = [];
    for (const setup of matchups.slice(0, 2))
      for (const side of [0, 1]) gains.push(await teamGain(ruleset, setup, side, file));
    const met = gains.every(({ value }) => value <= 0.05);
    show(`${file}.yaml: each side's gain`, gains.map(gainText).join(', '), '0.05 or less', met);
  }
}

/** Made-up teams of `size` with one in play, each pair from one class, in which neither is far ahead under `greedy`. */
async function closeTeams(ruleset, size) {
  const trials = new TacticsTrials(ruleset, SEED);
  const { market, rules, field } = trials;
  const classes = market.classes(rules);
  const tactics = { style: 'greedy', always: [], never: [] };
  const fights = [];
  for (let i = 0; fights.length < TEAM_FIGHTS; i++) {
    const shop = trials.shop('teams', i);
    const member = (name) => ({ name, build: market.sample(classes[fights.length % classes.length], shop), tactics });
    const side = (name) => ({
      name,
      trainers: [{ members: [1, 2, 3].slice(0, size).map((n) => member(name + n)), items: [] }],
    });
    const setup = { ruleset: ruleset.id, rules, field, maxRounds: 300, sides: [side('A'), side('B')] };
    const [tally] = await playHere(ruleset.engine, [setup], 100, `${i}`);
    if (Math.abs(scoreOf(tally) - 0.5) <= 0.3) fights.push(setup);
  }
  return fights;
}

async function madeUp(size, fights) {
  for (const id of RULESETS) {
    const ruleset = await loadRuleset(id);
    if (!ruleset.market) continue;
    const gains = [];
    for (const [i, setup] of (await closeTeams(ruleset, size)).entries())
      gains.push(await teamGain(ruleset, setup, 0, id + i));
    const { value, high } = overBuilds(gains.map((gain) => gain.value));
    const [worst] = gains.sort((a, b) => b.value - a.value);
    const mean = `${value.toFixed(3)} ±${(high - value).toFixed(3)}`;
    show(`Made-up ${id} ${fights}: mean gain of ${gains.length}`, mean, '0.05 or less', value <= 0.05);
    show(`Made-up ${id} ${fights}: greatest gain`, gainText(worst));
    show(`Made-up ${id} ${fights}: least gain`, gainText(gains.at(-1)));
    const losses = gains.filter((gain) => gain.value < -3 * gain.error).length;
    show(`Made-up ${id} ${fights}: losses of over three standard errors`, losses, '0', losses === 0);
  }
}

const PARTS = { close, fresh, examples, teams, 'made-up': () => madeUp(3, 'teams'), duels: () => madeUp(1, 'duels') };

export default async function practice() {
  for (const part of process.env.PARTS?.split(',') ?? Object.keys(PARTS)) await PARTS[part]();
}
