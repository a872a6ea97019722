import { Purpose } from '../../../sim/dice.js';
import { Reaction } from '../catalog/hooks.js';
import { CONFUSION, SLEEP } from '../catalog/statuses.js';
import { adjusted, dieSteps } from './damage.js';
import type { Fighter } from './fighter.js';
import type { Move } from './move.js';
import type { Scene } from './scene.js';

const { accuracy: ACCURACY, defense: DEFENSE, damage: DAMAGE } = Purpose;
const IN_AN_ATTACK = Reaction.ignoreResistance | Reaction.raiseDice | Reaction.rerollAccuracy | Reaction.rerollDefense;

/**
 * Resolves an attack at once if nothing can interrupt it, which is most attacks, and says whether it did. It rolls
 * just as `Strike` would. A told battle never comes this way, so "log on equals log off" holds the two together.
 */
export function strikeQuickly(scene: Scene, user: Fighter, move: Move, targets: number): boolean {
  const target = user.rival ?? loneTarget(scene, user, move, targets);
  if (target === undefined) return false;
  const interruptions = ((user.reactions | target.reactions) & IN_AN_ATTACK) | (user.statuses & CONFUSION);
  if ((interruptions | user.boons | target.boons | scene.inFull | move.partRolls) !== 0) return false;

  const { dice } = scene;
  const { terms } = move;
  terms.aim(scene, user, move, target);
  const edge = (terms.edgeVaries | user.statuses | target.statuses) === 0 ? terms.edge : scene.edge(user, move, target);
  const accuracy = dice.roll(user.kit.die, user.streams + ACCURACY) + edge;
  const hit = accuracy >= dice.roll(target.kit.die, target.streams + DEFENSE);
  scene.luck?.rolledToHit(user, move, target, edge, terms.dice, hit);
  if (terms.hitExtras > 0 && (hit || terms.missExtras > 0)) scene.strike.finishFromRoll(user, move, target, hit);
  else if (hit) dealDamage(scene, user, move, target);
  else scene.recorder?.miss(user.seat, move.option);
  return true;
}

/** In a crowd, only a melee attack on one foe is safe from interception. */
function loneTarget(scene: Scene, user: Fighter, move: Move, targets: number): Fighter | undefined {
  return move.range > 1 ? undefined : scene.sides[1 - user.side].find(({ bit }) => bit === targets);
}

function dealDamage(scene: Scene, user: Fighter, move: Move, target: Fighter): void {
  const { dice, rules } = scene;
  const { dice: count, multiplier } = move.terms;
  const sides = user.kit.attackHooks === 0 ? rules.damageDie : rules.damageDie + rules.dieStep * dieSteps(user, move);
  const stream = user.streams + DAMAGE;
  let rolled = 0;
  for (let left = count; left > 0; left--) rolled += dice.roll(sides, stream);
  const { armor } = target.kit;
  const damage = adjusted(rolled, multiplier, armor, scene.book.roundsUp);
  scene.luck?.rolledDamage(move, target, count, sides, multiplier, damage);
  if (scene.hurt(target, damage, user) === target.kit.hp) target.oneShot = true;
  scene.recorder?.hit(user.seat, move.option, target.seat, damage);
  if (target.statuses & SLEEP && damage > 0 && rules.damageWakes) target.statuses &= ~SLEEP;
}
