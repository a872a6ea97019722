/** The short cuts of a team fight's forecast, each against the long way. */
import { describe, expect, it } from 'vitest';
import { Kind, indexOf, kindOf, slotOf } from '../../../src/rulesets/hitpool/battle/actions.js';
import { Scene } from '../../../src/rulesets/hitpool/battle/scene.js';
import { hitpool } from '../../../src/rulesets/hitpool/index.js';
import { Forecast } from '../../../src/rulesets/hitpool/tactics/forecast.js';
import { chanceOfFaces, usefulFaces } from '../../../src/rulesets/hitpool/tactics/race.js';
import { MoveRehearsal } from '../../../src/rulesets/hitpool/tactics/rehearsal.js';
import * as Sketch from '../../../src/rulesets/hitpool/tactics/sketch.js';
import { MAX_ACTIONS, NOBODY } from '../../../src/sim/battle.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { HIT, setupOf } from './table.js';

const sheet = (species, ability, moves, item = 'none') => ({ species, level: 30, ability, moves, item });
const setup = setupOf(
  [
    sheet('Politoed', 'Drizzle', ['Surf', 'Hypnosis', 'Double-Edge']),
    sheet('Ludicolo', 'Swift Swim', ['Giga Drain', 'Toxic', 'Leech Seed'], 'Lum Berry'),
    sheet('Geodude', 'Sturdy', ['Earthquake', 'Defense Curl', 'Crunch']),
  ],
  [
    sheet('Ninetales', 'Drought', ['Heat Wave', 'Solar Beam', 'Will-O-Wisp']),
    sheet('Lanturn', 'Water Absorb', ['Strength', 'Thunder Wave', 'Confuse Ray']),
    sheet('Flygon', 'Levitate', ['Dragon Claw', 'Dig', 'U-turn'], 'Choice Band'),
  ],
  { field: { format: 'double' } },
);
const listed = new Int32Array(MAX_ACTIONS);

/** Each decision of some battles played at random. */
function* decisions(battles, played = setup) {
  const dice = new SeededDice(1, 'forecast');
  const battle = hitpool.engine.compile(played).battle({ dice });
  for (let number = 0; number < battles; number++) {
    dice.start(number);
    battle.reset();
    while (battle.toAct() !== NOBODY) {
      const actions = listed.slice(0, battle.legal(listed));
      yield { battle, actions };
      battle.apply(actions[dice.roll(actions.length, 0) - 1]);
    }
  }
}

/** Each turn of those battles, with its forecast. */
function* turns(battles, played = setup) {
  let forecast;
  for (const { battle, actions } of decisions(battles, played)) {
    if (!battle.atTurn()) continue;
    const { scene } = battle;
    const me = scene.fighters[battle.toAct()];
    forecast ??= new Forecast(scene.cast);
    forecast.plan(scene);
    yield { scene, me, actions, forecast, now: forecast.present(scene, me) };
  }
}

describe("a team fight's forecast", () => {
  it('owes nothing to the plans and paces that it has kept', () => {
    let unseen = 0;
    const estimates = (battle, actions) => {
      const out = new Float64Array(actions.length);
      battle.estimate(actions, actions.length, out);
      return out;
    };
    for (const { battle, actions } of decisions(4)) {
      const fresh = hitpool.engine.compile({ ...setup, rules: { ...setup.rules, unseen: unseen++ } });
      const copy = fresh.battle({ dice: new SeededDice(1, 'unused') });
      copy.copyFrom(battle);
      expect(estimates(battle, actions)).toEqual(estimates(copy, actions));
    }
  });

  it('prices an HP as playing the fight out again does, but for ties and bounds', () => {
    const team = (...moves) => moves.map((move, at) => ({ ...sheet('Furret', 'none', [move]), level: 30 + at }));
    const sides = [team('Strength', 'Surf', 'Double-Edge'), team('Rock Slide', 'Mega Kick', 'Ember')];
    const plain = setupOf(sides[0], sides[1], { field: setup.field });
    const gaps = [];
    for (const { scene, me, forecast, now } of turns(6, plain)) {
      const after = new Scene(scene.cast, { dice: scene.dice });
      for (const victim of scene.standing().filter(({ hp }) => hp > 1)) {
        after.copyFrom(scene);
        after.fighters[victim.seat].hp--;
        gaps.push(Math.abs((forecast.value(after, me, 0) - now) / forecast.gain(me, victim, 1) - 1));
      }
    }
    expect(gaps.filter((gap) => gap < 1e-6).length).toBeGreaterThan(0.9 * gaps.length);
  });

  it('sketches an attack without side effects, or a status, at what its rehearsal gains', () => {
    const compared = new Set();
    for (const { scene, me, actions, forecast, now } of turns(12)) {
      const rehearsal = new MoveRehearsal(scene.cast);
      for (const action of actions.filter((each) => kindOf(each) === Kind.move)) {
        const move = me.kit.moves[indexOf(action)];
        const target = scene.slots[slotOf(action)].fighter;
        const faces = usefulFaces(scene, me, target, move);
        if (move.sideEffects.length > 0 || (faces & (1 << HIT)) === 0) continue;
        const sketch = Sketch.isSketchedInFull(scene, me, move)
          ? Sketch.sketchAttack(scene, forecast, me, target, move) / chanceOfFaces(scene, move, faces)
          : Sketch.sketchAilment(scene, forecast, me, target, move);
        const after = rehearsal.play(scene, me, move, target.slot, HIT, false, 0);
        if (sketch === Sketch.UNSKETCHED || after.living[me.side] < scene.living[me.side]) continue;
        // A rehearsal rounds recoil and drain to whole HP.
        const gap = sketch - (forecast.valueAfter(scene, now, after, me, 0) - now);
        expect(Math.abs(gap), move.name).toBeLessThanOrEqual(1e-9 - forecast.gain(me, me, move.plain ? 0 : 0.5));
        compared.add(move.name);
      }
    }
    expect(compared.size).toBeGreaterThanOrEqual(12);
  });
});
