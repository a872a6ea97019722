// How much practice gains against greedy. One thread.
//   PARTS=close,teams   only these of: close, fresh, examples, teams
//   SEED=2              other fresh duels
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { pointbuy } from '../../dist/rulesets/pointbuy/index.js';
import { practise, withLessons } from '../../dist/sim/practice/practise.js';
import { scoreOf } from '../../dist/stats/intervals.js';
import { loadScenario } from '../../tests/support/host.js';
import { pairedGap, playHere, TacticsTrials } from '../../tests/support/tactics-trials.js';
import { at, show } from '../kit.mjs';
import { exploit } from '../yardsticks/exploiter.mjs';

const [PRACTICE, TRIAL] = [60_000, 10_000];
const TEAM_PRACTICE = 4000;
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

/** The exploiter plays only duels, so here it is `learned` that practises. */
async function teams() {
  for (const file of ['rooftop', 'opposed-teams', 'hitpool-teams', 'tiered-teams', 'pokerole-teams']) {
    const { ruleset, matchups } = await loadScenario(at(`scenarios/${file}.yaml`));
    const gains = [];
    for (const setup of matchups.slice(0, 2)) {
      for (const side of [0, 1]) {
        const pupil = structuredClone(setup);
        for (const { members } of pupil.sides[side].trainers)
          for (const member of members)
            member.tactics = { ...member.tactics, style: 'learned', practice: TEAM_PRACTICE };
        const arms = [setup, withLessons(pupil, practise(ruleset.engine, pupil, SEED))];
        const { value, error } = pairedGap(await playHere(ruleset.engine, arms, 1000, file));
        gains.push({ value: side === 0 ? value : -value, error });
      }
    }
    const text = gains.map(({ value, error }) => `${value.toFixed(2)} ±${(2 * error).toFixed(2)}`).join(', ');
    show(
      `${file}.yaml: each side's gain`,
      text,
      '0.05 or less',
      gains.every(({ value }) => value <= 0.05),
    );
  }
}

const PARTS = { close, fresh, examples, teams };

export default async function practice() {
  for (const part of process.env.PARTS?.split(',') ?? Object.keys(PARTS)) await PARTS[part]();
}
