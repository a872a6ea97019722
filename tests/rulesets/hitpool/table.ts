import { expect } from 'vitest';
import { statusNames } from '../../../src/rulesets/hitpool/catalog/statuses.js';
import { hitpool } from '../../../src/rulesets/hitpool/index.js';
import { MAX_ACTIONS } from '../../../src/sim/battle.js';
import { ScriptedDice } from '../../../src/sim/scripted-dice.js';

/** Faces of the d20. */
export const [HIT, MISS, CRITICAL, GLANCE] = [4, 7, 6, 3];

export function resolve(sheet, rules = {}) {
  const problems = [];
  const context = { rules: hitpool.rules.parse(rules), report: (problem) => problems.push(problem) };
  return { build: hitpool.resolve('A', hitpool.sheet.parse(sheet), context), problems };
}

/** Sides are lists of sheets. Their members are called A, A2, A3... and B, B2, B3... */
export function setupOf(a, b, { rules: house = {}, field = {}, maxRounds = 100, items = [] } = {}) {
  const rules = hitpool.rules.parse(house);
  const side = (name, sheets) => {
    const members = sheets.map((sheet, at) => ({
      name: at === 0 ? name : name + (at + 1),
      build: hitpool.resolve(name, hitpool.sheet.parse(sheet), { rules, report() {} }),
      tactics: { style: 'greedy', always: [], never: [] },
    }));
    return { name: `${name} (${sheets[0].species ?? 'homebrew'})`, trainers: [{ members, items }] };
  };
  return {
    ruleset: 'hitpool',
    rules,
    field: hitpool.field.parse(field),
    maxRounds,
    sides: [side('A', a), side('B', b)],
  };
}

/** Unless told otherwise: level 30 with 400 HP, no ability, a type that little touches, and A before A2 before B. */
function sheetsOf(side, speed) {
  return [side].flat().map((written, at) => {
    const {
      spe = speed - at,
      moves = [],
      ...rest
    } = typeof written === 'string' ? { moves: written.split(', ') } : written;
    const homebrew = rest.species === undefined && { types: ['Normal'], baseStats: { spe } };
    return { level: 30, ability: 'none', ...homebrew, ...rest, moves: [...[moves].flat(), 'Splash'] };
  });
}

/** A battle on scripted dice. A side is a sheet, a line of moves, or a list of either. Everyone also knows Splash. */
export function table(a, b = {}, { opening = [], ...options } = {}) {
  const dice = new ScriptedDice(...opening);
  const log = [];
  const matchup = hitpool.engine.compile(setupOf(sheetsOf(a, 100), sheetsOf(b, 65), options));
  const battle = matchup.battle({ dice, log: (text) => log.push(text) });
  const seat = (name) => matchup.seats.findIndex((other) => other.name === name);
  const listed = new Int32Array(MAX_ACTIONS);
  const legal = () => [...listed.subarray(0, battle.legal(listed))];
  battle.reset();
  const game = {
    battle,
    log,
    hp: (name) => battle.hp(seat(name)),
    lost: (name) => matchup.seats[seat(name)].maxHp - battle.hp(seat(name)),
    has: (name) => statusNames(battle.statuses(seat(name))),
    stage: (name, stat) => battle.scene.fighters[seat(name)].stage(stat),
    actor: () => matchup.seats[battle.toAct()]?.name,
    choices: () => legal().map((action) => battle.describe(action)),
    /** Takes the first action that begins with these words. Its rolls, and any up to the next decision, must all be used. */
    play(words, ...rolls) {
      const action = legal().find((each) => battle.describe(each).startsWith(words));
      expect(action, `${words} among ${game.actor()}'s ${game.choices()}`).toBeDefined();
      dice.add(...rolls);
      battle.apply(action);
      dice.assertSpent();
      return game;
    },
    /** Plays Splash this many times. */
    pass(turns = 1) {
      for (let turn = 0; turn < turns; turn++) game.play('Splash');
      return game;
    },
    /** What `greedy` would do. */
    favourite() {
      const actions = legal();
      const worths = new Float64Array(actions.length);
      battle.estimate(listed, actions.length, worths);
      return battle.describe(actions[worths.indexOf(Math.max(...worths))]);
    },
  };
  return game;
}

/** What B loses to A's first move. */
export function damage(a, b, ...rolls) {
  const game = table(a, b);
  return game.play(game.choices()[0], ...rolls).lost('B');
}

export const FACES = Array.from({ length: 20 }, (_, at) => at + 1);

/** The faces on which the one to act in a new game hurts `victim` with a move. */
export function landing(start, move = 'Scratch', victim = 'B') {
  return FACES.filter((face) => {
    const game = start();
    const before = game.hp(victim);
    return game.play(move, face).hp(victim) < before;
  });
}

export const LANDING = [2, 3, 4, 6, 8, 10, 11, 12, 14, 16, 18, 20];
export const without = (...faces) => LANDING.filter((face) => !faces.includes(face));
export const including = (...faces) => FACES.filter((face) => LANDING.includes(face) || faces.includes(face));
