import { describe, expect, it } from 'vitest';
import { scripted } from './kit.js';

/** What greedy makes of each choice of the first side, once the named choices have been taken. */
function worthsIn(game, options) {
  const { battle } = scripted(game, [], { rounds: 9, ...options });
  const choices = new Int32Array(100);
  const worths = new Float64Array(battle.legal(choices));
  battle.estimate(choices, worths.length, worths);
  return Object.fromEntries([...worths].map((worth, at) => [battle.describe(choices[at]), worth]));
}

const bestIn = (game, options) => Object.entries(worthsIn(game, options)).sort((a, b) => b[1] - a[1])[0][0];

describe('where greedy stands', () => {
  it('marches only as far as the foe cannot charge', () => {
    const game = `
stats: { hp: 20, speed: 6 }
field: { distance: 24 }
turns: { first: listed }
actions:
  Charge: { range: 2 * speed, advance: distance, damage: 5 }
  March: { target: self, advance: 2 * speed }
  Walk: { target: self, advance: speed }`;
    expect(bestIn(game, { a: [{ speed: 8 }] })).toBe('Walk');
  });

  const skirmish = (distance, actions) => `
stats: { hp: 40, move: 6, bow: 0 }
field: { distance: ${distance}, behind: 12 }
turns: { first: listed, phases: { first: 1, second: 1 } }
actions:
  Shoot: { phase: second, range: 40, when: bow, damage: bow }
  Fight: { phase: second, range: 0, damage: 4 }
  ${actions}`;

  it('shoots from further off, if that costs the foe a turn', () => {
    expect(bestIn(skirmish(12, ''), { a: [{ bow: 4 }] })).toBe('fall back 6');
  });

  it('counts a charge in the reach of a foe', () => {
    const worths = worthsIn(skirmish(18, 'Charge: { range: 12, advance: distance }'), { a: [{ bow: 4 }] });
    expect(worths['advance 6']).toBeCloseTo(worths.hold, 3);
    expect(worths['fall back 6']).toBeGreaterThan(worths.hold + 0.2);
  });

  it('gives up no attack to run where its next move would take it', () => {
    const game = skirmish(10, 'Run: { phase: second, target: self, advance: 6 }');
    expect(bestIn(game, { a: [{ bow: 1 }], choices: ['advance 6'] })).toBe('Shoot');
  });
});

describe('what greedy expects of the next turn', () => {
  it('raises a guard again in the turn in which it ends', () => {
    const game = `
stats: { hp: 60 }
turns: { first: listed }
statuses: { Guarded: { turns: 1, takes: { all: 0.5 } } }
actions:
  Hit: { damage: 4 }
  Guard: { when: side == 1, target: self, apply: Guarded }`;
    expect(worthsIn(game).Guard).toBeCloseTo(0.5, 1);
    expect(worthsIn(game, { choices: ['Guard'] })).toEqual(worthsIn(game));
  });

  it('fears a foe whose action points are spent, as they will be back', () => {
    const game = `
stats: { hp: 60, points: 1 }
turns: { first: listed }
statuses: { Guarded: { turns: 1, takes: { all: 0.5 } } }
actions:
  Hit: { spend: { points: 1 }, damage: 4 }
  Guard: { when: side == 1, target: self, apply: Guarded }
triggers: { Refill: { on: turnStart, set: { points: 1 } } }`;
    expect(worthsIn(game, { choices: ['Hit', 'Hit'] }).Guard).toBeCloseTo(0.5, 1);
  });
});
