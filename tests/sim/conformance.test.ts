import { expect, it } from 'vitest';
import { conformanceChecks } from '../../src/sim/conformance.js';
import { ToyBattle, toyEngine, toySetup } from './toy.js';

function faults(Battle, setup = toySetup(100, 100, 20)) {
  const found = new Map();
  for (const { name, run } of conformanceChecks(toyEngine(Battle), [setup], { styles: ['simple'], battles: 20 })) {
    try {
      run();
    } catch (error) {
      found.set(name.replace(' (simple)', ''), error.message);
    }
  }
  return found;
}

/** The toy with one method spoilt. It is given the battle and the sound method. */
function spoilt(method, instead) {
  return class extends ToyBattle {
    [method](...args) {
      return instead(this, () => super[method](...args));
    }
  };
}

let played = 0;
const wasteRoll = (battle) => battle.table.dice.roll(2, 0);

it('passes a sound engine', () => {
  expect(faults(ToyBattle)).toEqual(new Map());
});

it.each([
  ['every battle ends', 'apply', () => {}, /had not ended/],
  ['the same seed gives the same battle', 'apply', (b, usual) => (++played % 7 || wasteRoll(b), usual()), /another/],
  ['log on equals log off', 'apply', (b, usual) => (b.table.log && wasteRoll(b), usual()), /The log changed/],
  ['recorder on equals recorder off', 'apply', (b, usual) => (b.table.recorder && wasteRoll(b), usual()), /recorder/],
  ['a copy plays on identically', 'copyFrom', (b, usual) => b.now ?? usual(), /into a used battle/],
  ['reset equals new', 'reset', (b, usual) => b.now ?? usual(), /kept something/],
  ['asking rolls nothing and changes nothing', 'estimate', wasteRoll, /estimate\(\) rolled a die/],
  ['asking rolls nothing and changes nothing', 'estimate', () => {}, /"Roll" is NaN/],
  ['asking rolls nothing and changes nothing', 'describe', (b) => `${b.now++}`, /changed the battle/],
  ['the recorder agrees with the battle', 'hp', () => 1, /has 1 HP, but 0/],
])('fails "%s" for a faulty %s', (check, method, instead, message) => {
  const fault = faults(spoilt(method, instead)).get(check);
  expect(fault).toMatch(/^Heads vs Tails, battle \d+: /);
  expect(fault).toMatch(message);
});

it('catches an engine that favours the first side', () => {
  const found = faults(ToyBattle, toySetup(750));
  expect([...found.keys()]).toEqual(['a mirror match is even', 'swapping sides changes nothing beyond chance']);
  for (const message of found.values()) expect(message).toContain('listed first');
});
