// How strong and how repeatable the search for builds is.
//   PARTS=quick,full   only these of: examples, list, quick, full, seeds
//   SEED=2 EFFORT=0.5 WORKERS=1
import { Climber } from '../../dist/analysis/optimize/climb.js';
import { Evaluator, evenly } from '../../dist/analysis/optimize/evaluator.js';
import { optimizeIn } from '../../dist/analysis/optimize/optimize.js';
import { spaceOf } from '../../dist/analysis/optimize/request.js';
import { bestAnswers, FULL_WORK } from '../../dist/analysis/optimize/search.js';
import { withSession, loadScenario } from '../../tests/support/host.js';
import { at, show } from '../kit.mjs';

const EFFORT = 0.03;
const SEED = Number(process.env.SEED ?? 1);
const SEEDS = 10;

const SMALL = {
  ruleset: 'pointbuy',
  tactics: 'simple',
  field: { distance: 1 },
  builds: {
    Start: { types: ['Normal'], die: 6, attacks: [{ name: 'Tackle', type: 'Normal' }] },
    Foe: { types: ['Normal'], die: 6, hp: 22, attacks: [{ name: 'Tackle', type: 'Normal', damage: '2d4' }] },
  },
};

/** Every way to spend what is left on a sheet's one attack, its stats and its traits. */
function everyBuild({ ruleset, rules }, start, budget) {
  const found = new Map();
  const visit = (build) => {
    const attacks = build.attacks.map((attack) => ({ ...attack, effects: attack.effects.toSorted() }));
    const key = JSON.stringify({
      ...build,
      attacks,
      traits: build.traits.toSorted(),
      moveTypes: build.moveTypes.toSorted(),
    });
    if (found.has(key) || build.powers.length > 0) return;
    found.set(key, build);
    const left = budget - ruleset.bill(build, rules).total;
    if (left === 0) return;
    for (const trial of ruleset.market.prices.next(build, rules))
      if (trial.listed > 0 && trial.listed <= left) visit(trial.with);
  };
  visit(start);
  return found;
}

async function againstTheList(session) {
  const scenario = await loadScenario(SMALL, { purpose: 'market' });
  const { ruleset, rules } = scenario;
  const budget = scenario.builds.get('Start').bill.total + 3;
  const whole = spaceOf(scenario, { build: 'Start', keep: true, budget });
  // Drawbacks and further moves would make the list endless, so the search is held to the same space.
  const listed = ({ attacks, powers, traits }) =>
    attacks.length + powers.length === 1 &&
    [...attacks[0].effects, ...traits].every((id) => (rules.costs[id].first ?? rules.costs[id]) > 0);
  const within = (build) => (build && listed(build) ? build : undefined);
  const market = {
    ...ruleset.market,
    sample: (...given) => within(ruleset.market.sample(...given)) ?? whole.anchor.build,
    ...Object.fromEntries(
      ['neighbour', 'leap', 'extreme'].map((key) => [key, (...given) => within(ruleset.market[key](...given))]),
    ),
  };
  const foes = evenly([scenario.sides.get('Foe').side]);
  const judge = new Evaluator(session, scenario);
  const scores = async (builds, battles) => {
    const sides = builds.map((build) => judge.side(build));
    return (await judge.measure(sides, foes, battles, `list ${battles}`)).map(({ score }) => score.value);
  };
  const all = [...everyBuild(scenario, whole.anchor.build, budget).values()];
  const rough = await scores(all, 100);
  const top = Math.max(...rough);
  const best = Math.max(
    ...(await scores(
      all.filter((_, i) => rough[i] > top - 0.15),
      20_000,
    )),
  );
  const ends = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const evaluator = new Evaluator(session, { ...scenario, seed });
    ends.push((await bestAnswers(new Climber(evaluator, { ...whole, market }, 'climb'), foes, EFFORT * FULL_WORK))[0]);
  }
  const short = best - Math.min(...(await scores(ends, 20_000)));
  show(
    `Worst of ${SEEDS} seeds, below the best (${best.toFixed(3)}) of ${all.length} builds`,
    short.toFixed(3),
    '0.01',
    short <= 0.01,
  );
}

async function againstTheExamples(session) {
  const scenario = await loadScenario(at('scenarios/examples.yaml'), { purpose: 'market', battles: 1000 });
  for (const name of scenario.builds.keys()) {
    const [{ score }] = (await optimizeIn(session, scenario, { build: name, against: name, effort: EFFORT })).builds;
    show(`${name}'s species and budget, against ${name}`, score.value.toFixed(3), '0.80', score.value >= 0.8);
  }
}

const EXTREMES = at('bench/builds/extremes.yaml');
const FULL = Number(process.env.EFFORT ?? 1);
const buildOf = ({ ruleset, rules }, { name, sheet }) =>
  ruleset.resolve(name, ruleset.sheet.parse(sheet), { rules, report() {} });

/** A search's mix, and what the best of the extreme builds scores against it. */
async function extremes(session, request, mark) {
  const scenario = await loadScenario(EXTREMES, { purpose: 'market', battles: 4000, seed: SEED });
  const started = process.cpuUsage();
  const results = await optimizeIn(session, scenario, request);
  const { user, system } = process.cpuUsage(started);
  const judge = new Evaluator(session, { ...scenario, seed: SEED + 100 });
  const played = results.builds.filter(({ share }) => share.value > 0);
  const mix = played.map((found) => ({ side: judge.side(buildOf(scenario, found)), weight: found.share.value }));
  const sides = [...scenario.sides.values()].map(({ side }) => side);
  const scores = (await judge.measure(sides, mix, 4000, 'extremes')).map(({ score }) => score.value);
  const [best, which] = [Math.max(...scores), request.quick ? 'quick' : 'full'];
  show(
    `The best extreme (${sides[scores.indexOf(best)].name}) against the ${which} mix, ±0.015`,
    best.toFixed(3),
    mark,
    best <= mark,
  );
  show('  each', scores.map((score) => score.toFixed(2)).join(' '));
  show('  CPU-seconds', ((user + system) / 1e6).toFixed(0));
  return { judge, mix, space: spaceOf(scenario, {}) };
}

async function full(session) {
  const { judge, mix, space } = await extremes(session, { effort: FULL }, 0.55);
  const [answer] = await bestAnswers(new Climber(judge, space, 'fresh'), mix, FULL * FULL_WORK);
  const [{ score }] = await judge.measure([judge.side(answer)], mix, 10_000, 'answer');
  show('A fresh full search against the full mix, ±0.01', score.value.toFixed(3), 0.62, score.value <= 0.62);
}

async function fixedFoes(session) {
  const scenario = await loadScenario(EXTREMES, { purpose: 'market', battles: 10_000 });
  const scores = [];
  for (let seed = 1; seed <= 5; seed++) {
    const request = { against: ['SleepLock', 'Speedster', 'Wall'], effort: FULL };
    scores.push((await optimizeIn(session, { ...scenario, seed }, request)).builds[0].score.value);
    show(`  seed ${seed}, ±0.01`, scores.at(-1).toFixed(3));
  }
  const range = Math.max(...scores) - Math.min(...scores);
  show('Five seeds against three extremes: best less worst', range.toFixed(3), 0.02, range <= 0.02);
}

const PARTS = {
  examples: againstTheExamples,
  list: againstTheList,
  quick: (session) => extremes(session, { quick: true }, 0.6),
  full,
  seeds: fixedFoes,
};

export default function optimize() {
  return withSession({ workers: process.env.WORKERS }, async (session) => {
    for (const part of process.env.PARTS?.split(',') ?? Object.keys(PARTS)) await PARTS[part](session);
  });
}
