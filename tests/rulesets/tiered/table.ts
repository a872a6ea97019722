import { expect } from 'vitest';
import { engine } from '../../../src/rulesets/tiered/engine.js';
import { tiered } from '../../../src/rulesets/tiered/index.js';
import { Recorder } from '../../../src/sim/recorder.js';
import { ScriptedDice } from '../../../src/sim/scripted-dice.js';

export const RULES = tiered.rules.parse({});

export function resolve(sheet, rules = RULES, name = 'Test') {
  const problems = [];
  const build = tiered.resolve(name, tiered.sheet.parse(sheet), { rules, report: (problem) => problems.push(problem) });
  return { build, problems };
}

/** A level 50 Normal type: 170 HP, damage of 0.4 x power + 6, and a type step of 25. */
export const mon = (moves, more = {}) => ({ types: ['Normal'], level: 50, moves, ...more });

export function setupOf(a, b, { rules: house = undefined, field = {}, maxRounds = 100, style = 'greedy' } = {}) {
  const rules = house ? tiered.rules.parse(house) : RULES;
  const side = (name, sheets) => {
    const members = [sheets].flat().map((sheet, i) => ({
      name: `${name}${i || ''}`,
      build: resolve(sheet, rules).build,
      tactics: { style, always: [], never: [] },
    }));
    return { name, trainers: [{ members, items: [] }] };
  };
  return { ruleset: 'tiered', rules, field: tiered.field.parse(field), maxRounds, sides: [side('A', a), side('B', b)] };
}

/** A battle on scripted dice, in which A has the first move unless the field says otherwise. */
export function table(a, b = mon('Splash'), { rolls = [], field = {}, ...options } = {}) {
  const { seats, battle: make } = engine.compile(setupOf(a, b, { ...options, field: { first: 'a', ...field } }));
  const dice = new ScriptedDice(...rolls);
  const story = [];
  const battle = make({ dice, recorder: new Recorder(engine, seats), log: (text) => story.push(text) });
  battle.reset();
  const actions = () => {
    const out = new Int32Array(64);
    return [...out.subarray(0, battle.legal(out))];
  };
  const self = {
    battle,
    story,
    legal: () => actions().map((action) => battle.describe(action)),
    hp: () => seats.map((_, seat) => battle.hp(seat)),
    statuses: (seat) => engine.statuses.filter((_, bit) => battle.statuses(seat) & (1 << bit)),
    /** Each step is an action's text, or that and the faces that are rolled up to the next decision. */
    play(...steps) {
      for (const step of steps) {
        const [text, ...faces] = [step].flat();
        expect(self.legal()).toContain(text);
        dice.add(...faces);
        battle.apply(actions()[self.legal().indexOf(text)]);
        dice.assertSpent();
      }
      return self;
    },
    greedy() {
      const worths = new Float64Array(actions().length);
      battle.estimate(Int32Array.from(actions()), worths.length, worths);
      return self.legal()[worths.indexOf(Math.max(...worths))];
    },
  };
  return self;
}

export const times = (count, ...steps) => Array.from({ length: count }, () => steps).flat();
