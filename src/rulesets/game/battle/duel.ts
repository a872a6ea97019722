/**
 * A duel in which nobody ever has a choice, played straight through. It rolls the same dice as the general loop, in
 * half the time. Replays take the general loop, so the conformance suite holds the two together.
 */
import { Purpose } from '../../../sim/dice.js';
import { bounded } from '../compile/helpers.js';
import { GAME_LIMITS } from '../game.js';
import { isLimited } from './book.js';
import { lotOf } from './order.js';
import type { Scene } from './scene.js';

const MOST_TURNS = GAME_LIMITS.turnsARound;

export function isPlainDuel({ book: { game }, fighters, narrator }: Scene): boolean {
  const { abilities, phases } = game;
  const once = phases.length === 1 && phases[0].is === 'constant' && phases[0].value === 1;
  const bare = game.statuses.length === 0 && !game.move && !game.rounds && abilities.every(({ on }) => !on);
  const forced = fighters.every(({ kit: { actions } }) => {
    const only = actions.length === 1 ? abilities[actions[0]] : undefined;
    return only?.target === 'foe' && !only.when && !only.range && !isLimited(only);
  });
  return fighters.length === 2 && !narrator && game.order === 'initiative' && once && bare && forced;
}

/** Plays until somebody has won, or to the end of the last round. */
export function playDuel(scene: Scene, maxRounds: number): void {
  const { program, recorder, dice, fighters } = scene;
  const a = fighters[0];
  const b = fighters[1];
  const again = scene.book.game.again !== undefined;
  const reroll = again || scene.book.game.reroll;
  const actionA = a.kit.actions[0];
  const actionB = b.kit.actions[0];
  let countA = 0;
  let countB = 0;
  for (let round = 1; round <= maxRounds; round++) {
    scene.round = round;
    a.lost = b.lost = 0;
    if (reroll || round === 1) {
      countA = bounded(program.initiative(scene, a)) + (reroll ? 0 : lotOf(scene, a));
      countB = bounded(program.initiative(scene, b)) + (reroll ? 0 : lotOf(scene, b));
    }
    for (let turnsA = 0, turnsB = 0; ;) {
      const dueA = turnsA === 0 || (again && countA > 0 && turnsA < MOST_TURNS);
      const dueB = turnsB === 0 || (again && countB > 0 && turnsB < MOST_TURNS);
      if (!dueA && !dueB) break;
      const lead = dueA && dueB ? countB - countA || turnsA - turnsB : dueB ? 1 : -1;
      const second = lead > 0 || (lead === 0 && dice.roll(2, Purpose.initiative) === 1);
      const actor = second ? b : a;
      const cost = again ? bounded(program.again(scene, actor)) : 0;
      if (second) {
        countB -= cost;
        turnsB++;
      } else {
        countA -= cost;
        turnsA++;
      }
      const action = (actor.took = second ? actionB : actionA);
      actor.moved = 0;
      recorder?.turn(actor.seat, 0, true);
      recorder?.use(actor.seat, 0);
      scene.act(action, actor, second ? a : b);
      if (a.hp === 0 || b.hp === 0 || scene.conceded !== 0) return;
    }
  }
}
