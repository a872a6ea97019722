// The search against a full list of builds, and against the rulebook's examples. EFFORT sets its size.
import { Evaluator, evenly } from '../../dist/analysis/optimize/evaluator.js';
import { optimizeIn } from '../../dist/analysis/optimize/optimize.js';
import { spaceOf } from '../../dist/analysis/optimize/request.js';
import { bestAnswers } from '../../dist/analysis/optimize/search.js';
import { withSession, loadScenario } from '../../tests/support/host.js';
import { at, show } from '../kit.mjs';

const EFFORT = Number(process.env.EFFORT ?? 0.08);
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
    neighbour: (...given) => within(ruleset.market.neighbour(...given)),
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
    ends.push((await bestAnswers(evaluator, { ...whole, market }, { foes, effort: EFFORT, key: 'climb' }))[0]);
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

export default function optimize() {
  return withSession({}, async (session) => {
    await againstTheExamples(session);
    await againstTheList(session);
  });
}
