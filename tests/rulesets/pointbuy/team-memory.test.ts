import { afterEach, expect, it, vi } from 'vitest';
import { engine } from '../../../src/rulesets/pointbuy/engine.js';
import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';
import { KnownLists } from '../../../src/rulesets/pointbuy/tactics/known-lists.js';
import { Valuer } from '../../../src/rulesets/pointbuy/tactics/valuer.js';
import { MAX_ACTIONS, NOBODY } from '../../../src/sim/battle.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { loadScenario } from '../../support/host.js';

afterEach(() => vi.restoreAllMocks());

/** The shipped team fights, and made-up builds on the same fields. */
async function setups() {
  const shipped = await Promise.all(['boss', 'rooftop'].map((name) => loadScenario(`scenarios/${name}.yaml`)));
  const { market } = pointbuy;
  const dice = new SeededDice(1, 'team memory');
  return shipped.flatMap(({ matchups: [setup] }) => {
    const { rules } = setup;
    const made = (member) => ({ ...member, build: market.sample(market.classes(rules)[1], { rules, dice }) });
    const remade = (side) => ({
      ...side,
      trainers: side.trainers.map((trainer) => ({ ...trainer, members: trainer.members.map(made) })),
    });
    return [setup, ...Array.from({ length: 10 }, () => ({ ...setup, sides: setup.sides.map(remade) }))];
  });
}

/** Every list of actions in two battles, with their worths. */
function decisionsOf(setup) {
  const dice = new SeededDice(1, 'battles');
  const battle = engine.compile({ ...setup, maxRounds: 8 }).battle({ dice });
  const [actions, worths] = [new Int32Array(MAX_ACTIONS), new Float64Array(MAX_ACTIONS)];
  const decisions = [];
  for (const number of [0, 1]) {
    dice.start(number);
    for (battle.reset(); battle.toAct() !== NOBODY;) {
      const count = battle.legal(actions);
      battle.estimate(actions, count, worths);
      decisions.push(`${actions.subarray(0, count)}: ${worths.subarray(0, count)}`);
      battle.apply(actions[worths.indexOf(Math.max(...worths.subarray(0, count)))]);
    }
  }
  return decisions;
}

it('lists and weighs in a team fight as it would if it remembered nothing', async () => {
  const all = await setups();
  const remembering = [...all, ...all].map(decisionsOf);
  const { survey } = Valuer.prototype;
  vi.spyOn(KnownLists.prototype, 'recall').mockReturnValue(false);
  vi.spyOn(KnownLists.prototype, 'remember').mockReturnValue();
  vi.spyOn(Valuer.prototype, 'survey').mockImplementation(function (side) {
    this.teamRates = undefined;
    this.facings.fill(undefined);
    survey.call(this, side);
    this.stamp = NaN;
  });
  const afresh = all.map(decisionsOf);
  expect(remembering).toEqual([...afresh, ...afresh]);
});
