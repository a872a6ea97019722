import { describe, expect, it } from 'vitest';
import { MAX_ACTIONS, NOBODY } from '../../../src/sim/battle.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { loadScenario } from '../../support/host.js';
import { fixture, setupOf, written } from './kit.js';

const choices = new Int32Array(MAX_ACTIONS);
let books = 0;

function worthsOf(battle) {
  const worths = new Float64Array(battle.legal(choices));
  battle.estimate(choices, worths.length, worths);
  return [...worths];
}

/** Plays at random, and holds each estimate against that of a copy for which nothing has been kept. */
function expectAsAfresh(engine, setups, battles) {
  let decisions = 0;
  for (const setup of setups) {
    const dice = new SeededDice(1, 'forecasts');
    const battle = engine.compile({ ...setup, maxRounds: 6 }).battle({ dice });
    for (let number = 0; number < battles; number++) {
      dice.start(number);
      for (battle.reset(); battle.toAct() !== NOBODY; decisions++) {
        const worths = worthsOf(battle);
        if (decisions % 7 === 0) {
          const copy = engine.compile({ ...setup, field: { ...setup.field, book: books++ } }).battle({ dice });
          copy.copyFrom(battle);
          expect(worths).toEqual(worthsOf(copy));
        }
        battle.apply(choices[dice.roll(worths.length, 7) - 1]);
      }
    }
  }
  expect(decisions).toBeGreaterThan(20);
}

describe('what greedy keeps of a game changes no estimate', () => {
  it.each([
    ['d20', () => written('d20'), 2],
    ['wargame', () => written('wargame'), 1],
    ['standoff', () => fixture('standoff.yaml'), 4],
  ])('in %s', async (_, path, battles) => {
    const { ruleset, matchups } = await loadScenario(path());
    expectAsAfresh(ruleset.engine, matchups, battles);
  });

  it.each(['1', 'hp < 9', 'round > 2', 'lost', 'target.jab', 'distance < 2', 'nearest', 'moved', 'allies', 'rage'])(
    'where a trigger asks for %s',
    (condition) => {
      const game = `
stats: { hp: 14, models: 1, move: 2, power: 1, rage: 0 }
field: { distance: 3, behind: 1 }
upgrades: { Spikes: {}, Fury: {} }
statuses: { Weak: { turns: 2, adds: { power: -1 } } }
actions:
  Jab: { range: 3, damage: d4 + power }
  Swing: { range: 1, uses: 1, per: round, targets: 2, damage: d8, apply: Weak }
  Blast: { uses: 1, to: foes, within: 2, damage: d6 }
  Seethe: { target: self, add: { rage: 1 }, heal: 1 }
triggers:
  Prick: { on: hurt, needs: Spikes, uses: 2, damage: power }
  Surge: { on: dealing, needs: Fury, when: ${condition}, add: { amount: 3 } }
  Feast: { on: kill, needs: Fury, heal: 4, to: self }`;
      const sheets = [
        { upgrades: ['Fury'] },
        { hp: 5, upgrades: ['Spikes', 'Fury'] },
        { hp: 4, models: 3, upgrades: ['Fury'] },
        { hp: 30, power: 2, upgrades: ['Spikes'] },
      ];
      const made = [0, 1].map((first) => setupOf(game, [sheets[first], sheets[2]], [sheets[1 - first], sheets[3]]));
      expectAsAfresh(
        made[0].ruleset.engine,
        made.map(({ setup }) => setup),
        2,
      );
    },
  );
});
