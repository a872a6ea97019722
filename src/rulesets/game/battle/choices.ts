/** What a fighter may do, as integers: pass, move so far, or take an action on a target. */
import { MAX_ACTIONS } from '../../../sim/battle.js';
import { whole } from '../compile/helpers.js';
import { GAME_LIMITS } from '../game.js';
import type { Fighter } from './fighter.js';
import type { Scene } from './scene.js';

export const PASS = 0;
const TARGET_BITS = 10;
/** A move of nothing; others are this plus their distance. */
export const HOLD = 1 << 24;

export const choiceOf = (action: number, target: Fighter): number => ((action + 1) << TARGET_BITS) | target.index;
export const isMove = (choice: number): boolean => choice > HOLD / 2;
export const actionIn = (choice: number): number => (choice >> TARGET_BITS) - 1;
export const targetIn = (choice: number): number => choice & ((1 << TARGET_BITS) - 1);

export const paceOf = (scene: Scene, fighter: Fighter): number =>
  whole(scene.program.move(scene, fighter), GAME_LIMITS.distance);

function mayAim(scene: Scene, action: number, actor: Fighter, target: Fighter, range: number): boolean {
  const { aim, ranged, conditional } = scene.book.actions[action];
  if (aim === 'fallen' ? target.hp === target.kit.maxHp || target.models === target.kit.models : target.models === 0)
    return false;
  if (aim === 'self' && target !== actor) return false;
  if (ranged && !(scene.between(actor, target) <= range)) return false;
  return !conditional || scene.program.suits(scene, action, actor, target) !== 0;
}

/** Writes the actions of a phase, and returns their number. Passing is offered unless a free attack is. */
export function listActions(scene: Scene, actor: Fighter, phase: number, out: Int32Array): number {
  const { program } = scene;
  const actions = actor.kit.phases[phase];
  let count = 0;
  let attacks = false;
  for (let i = 0; i < actions.length; i++) {
    const action = actions[i];
    const { hostile, limited } = scene.book.actions[action];
    if (limited && program.affords(scene, action, actor) === 0) continue;
    const targets = scene.sides[hostile ? 1 - actor.side : actor.side];
    const range = program.range(scene, action, actor);
    for (let at = 0; at < targets.length && count < MAX_ACTIONS - 1; at++) {
      if (!mayAim(scene, action, actor, targets[at], range)) continue;
      out[count++] = choiceOf(action, targets[at]);
      attacks ||= hostile && !limited;
    }
  }
  if (count > 0 && !attacks) out[count++] = PASS;
  return count;
}

/** The chosen target, and as many more as the action reaches: the nearest to it, and then the next in the list. */
export function targetsOf(scene: Scene, action: number, actor: Fighter, chosen: Fighter): Fighter[] {
  const more = whole(scene.program.targets(scene, action, actor) - 1, GAME_LIMITS.unitsASide);
  const targets = [chosen];
  if (more === 0) return targets;
  const range = scene.program.range(scene, action, actor);
  const side = scene.sides[chosen.side];
  const start = chosen.index - side[0].index;
  for (let i = 1; i < side.length; i++) {
    const other = side[(start + i) % side.length];
    const gap = scene.between(chosen, other);
    let at = targets.length;
    while (at > 1 && scene.between(chosen, targets[at - 1]) > gap) at--;
    if (at > more || !mayAim(scene, action, actor, other, range)) continue;
    for (let last = Math.min(targets.length, more); last > at; last--) targets[last] = targets[last - 1];
    targets[at] = other;
  }
  return targets;
}

/** Adds a move to the `count` that are listed, unless it is among them or out of bounds, and returns their number. */
function offer(out: Int32Array, count: number, step: number, back: number, ahead: number): number {
  if (!(step <= ahead && step >= -back)) return count;
  for (let i = 0; i < count; i++) if (out[i] === HOLD + step) return count;
  out[count] = HOLD + step;
  return count + 1;
}

/** Writes the moves worth trying: none, all the way in or back, and to the edge of each of its ranges and of its foes'. */
export function listMoves(scene: Scene, mover: Fighter, out: Int32Array): number {
  const { program, field } = scene;
  const pace = paceOf(scene, mover);
  const nearest = scene.nearest(mover);
  const ahead = Math.min(pace, nearest);
  const back = Math.min(pace, mover.position + field.behind);
  let count = offer(out, 0, 0, back, ahead);
  count = offer(out, count, ahead, back, ahead);
  count = offer(out, count, 0 - back, back, ahead);
  if (ahead + back < 2) return count;
  for (const action of mover.kit.actions)
    count = offer(out, count, nearest - Math.floor(program.range(scene, action, mover)), back, ahead);
  for (const foe of scene.sides[1 - mover.side]) {
    if (foe.models === 0 || scene.between(mover, foe) > nearest) continue;
    const clear = nearest - paceOf(scene, foe) - 1;
    for (const action of foe.kit.actions)
      count = offer(out, count, clear - Math.floor(program.range(scene, action, foe)), back, ahead);
  }
  return count;
}
