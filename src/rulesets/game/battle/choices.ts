/** What a fighter may do, as integers: pass, move so far, or take an action on a target. */
import { MAX_ACTIONS } from '../../../sim/battle.js';
import { whole } from '../compile/helpers.js';
import { GAME_LIMITS } from '../game.js';
import { isLimited } from './book.js';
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
  const aim = scene.book.game.abilities[action].target;
  if (aim === 'fallen' ? target.hp === target.kit.maxHp || target.models === target.kit.models : target.models === 0)
    return false;
  if (aim === 'self' && target !== actor) return false;
  return scene.between(actor, target) <= range && scene.program.suits(scene, action, actor, target) !== 0;
}

/** Writes the actions of a phase, and returns their number. Passing is offered unless a free attack is. */
export function listActions(scene: Scene, actor: Fighter, phase: number, out: Int32Array): number {
  const { program } = scene;
  const actions = actor.kit.phases[phase];
  let count = 0;
  let attacks = false;
  for (let i = 0; i < actions.length; i++) {
    const action = actions[i];
    if (program.affords(scene, action, actor) === 0) continue;
    const ability = scene.book.game.abilities[action];
    const hostile = ability.target === 'foe';
    const targets = scene.sides[hostile ? 1 - actor.side : actor.side];
    const range = program.range(scene, action, actor);
    for (let at = 0; at < targets.length && count < MAX_ACTIONS - 1; at++) {
      if (!mayAim(scene, action, actor, targets[at], range)) continue;
      out[count++] = choiceOf(action, targets[at]);
      attacks ||= hostile && !isLimited(ability);
    }
  }
  if (count > 0 && !attacks) out[count++] = PASS;
  return count;
}

/** The chosen target, and as many more as the action reaches: the nearest to it, and then the next in the list. */
export function targetsOf(scene: Scene, action: number, actor: Fighter, chosen: Fighter): Fighter[] {
  const more = whole(scene.program.targets(scene, action, actor) - 1, GAME_LIMITS.unitsASide);
  if (more === 0) return [chosen];
  const range = scene.program.range(scene, action, actor);
  const side = scene.sides[chosen.side];
  const at = side.indexOf(chosen);
  const others = [...side.slice(at + 1), ...side.slice(0, at)].filter((each) =>
    mayAim(scene, action, actor, each, range),
  );
  return [chosen, ...others.sort((a, b) => scene.between(chosen, a) - scene.between(chosen, b)).slice(0, more)];
}

/** Writes the moves worth trying: none, all the way in or back, and to the edge of each of its ranges and of its foes'. */
export function listMoves(scene: Scene, mover: Fighter, out: Int32Array): number {
  const { program, field } = scene;
  const [pace, nearest] = [paceOf(scene, mover), scene.nearest(mover)];
  const [ahead, back] = [Math.min(pace, nearest), Math.min(pace, mover.position + field.behind)];
  let count = 0;
  const offer = (step: number): void => {
    if (!(step <= ahead && step >= -back)) return;
    for (let i = 0; i < count; i++) if (out[i] === HOLD + step) return;
    out[count++] = HOLD + step;
  };
  offer(0);
  offer(ahead);
  offer(-back);
  if (ahead + back < 2) return count;
  for (const action of mover.kit.actions) offer(nearest - Math.floor(program.range(scene, action, mover)));
  for (const foe of scene.sides[1 - mover.side]) {
    if (foe.models === 0 || scene.between(mover, foe) > nearest) continue;
    for (const action of foe.kit.actions)
      offer(nearest - paceOf(scene, foe) - Math.floor(program.range(scene, action, foe)) - 1);
  }
  return count;
}
