// What greedy does in a duel while the foe is out of reach, and what it expects of a foe that does the same.
import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../../src/sim/dice.js';
import { Question, Verb, verbOf } from '../../../src/rulesets/pointbuy/battle/actions.js';
import { guardingPays } from '../../../src/rulesets/pointbuy/tactics/guard.js';
import { engine } from '../../../src/rulesets/pointbuy/engine.js';
import { footworkOf } from '../../../src/rulesets/pointbuy/tactics/position.js';
import { BLEEDING, duelLullOf, Valuer } from '../../../src/rulesets/pointbuy/tactics/valuer.js';
import { Outlooks } from '../../../src/rulesets/pointbuy/tactics/outlook.js';
import { loadScenario } from '../../support/host.js';

const tackle = { name: 'Tackle', type: 'Normal', accuracy: 2, damage: '3d4' };
const plain = { types: ['Normal'], die: 8, hp: 24, attacks: [tackle] };

async function duel(own, foe, distance) {
  const builds = { Own: { ...plain, ...own }, Foe: { ...plain, ...foe } };
  const { matchups } = await loadScenario({ ruleset: 'pointbuy', field: { distance }, builds });
  const dice = new SeededDice(1, 'idle');
  dice.start(0);
  const battle = engine.compile(matchups[0]).battle({ dice });
  battle.reset();
  return battle;
}

/** Its favourite once it has made its first move, with the foe still far off. */
function firstChoice(battle) {
  const [actions, worths] = [new Int32Array(99), new Float64Array(99)];
  for (;;) {
    const count = battle.legal(actions);
    battle.estimate(actions, count, worths);
    const best = battle.describe(actions[worths.indexOf(Math.max(...worths.subarray(0, count)))]);
    if (battle.toAct() === 0 && battle.scene.question === Question.act) return best;
    battle.apply(actions.find((action) => verbOf(action) === (battle.toAct() === 0 ? Verb.move : Verb.pass)));
  }
}

const valuerOf = (scene) => new Valuer(scene, new Outlooks(scene.fighters.map(({ kit }) => kit)));

describe('a turn with no other use', () => {
  it.each([
    [{ powers: ['Harden'] }, /Harden/],
    [{ powers: ['Protect'] }, /Protect/],
    [{ powers: [{ name: 'Protect', encounter: true }] }, /^wait/],
    [{ attacks: [{ ...tackle, effects: ['Delayed'] }] }, /^charge/],
  ])('is spent by %j', async (own, choice) => {
    expect(firstChoice(await duel(own, {}, 14))).toMatch(choice);
  });

  it.each(['Lock-On', 'Sharpen', 'Harden'])('gives a foe with %s the better opening blow', async (power) => {
    const { scene } = await duel({}, { powers: [power] }, 8);
    const { own, foe } = footworkOf(valuerOf(scene), ...scene.fighters);
    expect(foe.standing).toEqual(own.standing);
    expect(foe.arriving[1]).toBeGreaterThan(1.05 * own.arriving[1]);
  });
});

it.each([
  [30, true],
  [4, false],
])('Counter is a plan at %i HP: %s', async (hp, pays) => {
  const foe = { agility: 2, attacks: [{ ...tackle, damage: '5d4' }] };
  const feeble = { ...tackle, accuracy: 1, damage: '2d4' };
  const { scene } = await duel({ hp: 30, start: { hp }, attacks: [feeble], powers: ['Counter'] }, foe, 1);
  scene.fighters[0].initiative = 1;
  const valuer = valuerOf(scene);
  valuer.survey(0);
  valuer.toBeatFinishes = 0;
  expect(guardingPays(valuer, scene.fighters[0], true)).toBe(pays);
});

it.each([
  ['Normal', true],
  ['Rock', false],
])('a Sandstorm hurries a %s type: %s', async (type, hurries) => {
  const { scene } = await duel({ types: [type] }, { powers: ['Sandstorm'] }, 8);
  const [own, foe] = scene.fighters;
  foe.boons = scene.book.kinds.onExpiry;
  expect(duelLullOf(scene, own, foe) === BLEEDING).toBe(hurries);
});
