/** A battle whose dice are scripted, for tests that follow the rulebook step by step. */
import { expect } from 'vitest';
import { HANDFUL } from '../../../src/rulesets/pokerole/battle/scene.js';
import { engine } from '../../../src/rulesets/pokerole/engine.js';
import { loadScenario } from '../../support/host.js';
import { MAX_ACTIONS } from '../../../src/sim/battle.js';
import { Recorder } from '../../../src/sim/recorder.js';
import { ScriptedDice } from '../../../src/sim/scripted-dice.js';

/** So many successes on a pool that must have so many dice. Each handful is rolled as the bits of one number. */
export function of(successes, dice) {
  if (dice <= HANDFUL) return [[1 << successes, 1 << dice]];
  const first = Math.min(successes, HANDFUL);
  return [...of(first, HANDFUL), ...of(successes - first, dice - HANDFUL)];
}
export const d6 = (face) => [[face, 6]];

export const move = (name, keys = {}) => ({
  name,
  type: 'Normal',
  category: 'physical',
  power: 2,
  accuracy: 'dexterity + brawl',
  ...keys,
});
export const support = (name, keys) => move(name, { category: 'support', power: 0, ...keys });

/** 10 HP and 4 Will. Accuracy, evasion and clash are 6, 5 and 4 dice, and Hit and Jab roll 3 against its like. */
const sheet = ({ attributes, ...keys } = {}) => ({
  types: ['Psychic'],
  baseHp: 8,
  attributes: { strength: 3, dexterity: 3, vitality: 2, special: 3, insight: 2, ...attributes },
  skills: { brawl: 3, evasion: 2, clash: 1 },
  moves: [move('Hit'), move('Jab')],
  ...keys,
});

/** A against B, with A first. `bench` is B's reserve, and `opening` the rolls that follow initiative. */
export async function table(a = {}, b = {}, { bench, opening = [], initiative, sheets = {}, ...keys } = {}) {
  const builds = Object.entries({ A: a, B: b, ...(bench && { C: bench }), ...sheets });
  const { matchups } = await loadScenario({
    ruleset: 'pokerole',
    builds: Object.fromEntries(builds.map(([name, own]) => [name, sheet(own)])),
    ...(bench && { teams: { Team: ['B', 'C'] } }),
    matchups: [['A', bench ? 'Team' : 'B']],
    ...keys,
  });
  const matchup = engine.compile(matchups[0]);
  const dice = new ScriptedDice(...(initiative ?? [6, 3, 2, 1].slice(0, matchup.seats.length)), ...opening.flat());
  const log = [];
  const battle = matchup.battle({ dice, recorder: new Recorder(engine, matchup.seats), log: (line) => log.push(line) });
  battle.reset();
  const legal = () => {
    const out = new Int32Array(MAX_ACTIONS);
    return [...out.subarray(0, battle.legal(out))];
  };
  const game = {
    battle,
    log,
    choices: () => legal().map((action) => battle.describe(action)),
    actor: () => matchup.seats[battle.toAct()].name,
    hp: () => matchup.seats.map((_, seat) => battle.hp(seat)),
    statuses: (seat) => engine.statuses.filter((_, bit) => battle.statuses(seat) & (1 << bit)),
    /** Takes the first action that begins with these words, which must roll exactly these dice. */
    do(words, ...rolls) {
      const action = legal().find((each) => battle.describe(each).startsWith(words));
      expect(action, `"${words}" among ${game.choices()}`).toBeDefined();
      dice.add(...rolls.flat());
      battle.apply(action);
      dice.assertSpent();
      return game;
    },
    /** A move that the target does not react to. */
    hit(words, ...rolls) {
      dice.add(...rolls.flat());
      battle.apply(legal().find((each) => battle.describe(each).startsWith(words)) ?? expect.fail(`No ${words}`));
      while (battle.toAct() >= 0 && game.choices().includes('take the hit')) battle.apply(battle.simple());
      dice.assertSpent();
      return game;
    },
    /** Everyone passes until the round is over. */
    endRound(...rolls) {
      dice.add(...rolls.flat());
      for (const round = battle.round(); battle.round() === round && battle.toAct() >= 0;) battle.apply(0);
      dice.assertSpent();
      return game;
    },
    favourite() {
      const actions = Int32Array.from(legal());
      const worths = new Float64Array(actions.length);
      battle.estimate(actions, actions.length, worths);
      return battle.describe(actions[worths.indexOf(Math.max(...worths))]);
    },
  };
  return game;
}
