import { Purpose } from '../../../sim/dice.js';
import { Reaction } from '../catalog/hooks.js';
import { CONFUSION, SLEEP } from '../catalog/statuses.js';
import { adjusted, diceAgainst, dieSteps } from './damage.js';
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
  const target = scene.inPlay.length === 2 ? scene.sides[1 - user.side][0] : loneTarget(scene, user, move, targets);
  if (target === undefined || scene.inFull + move.partRolls !== 0) return false;
  if (
    (((user.reactions | target.reactions) & IN_AN_ATTACK) | user.boons | target.boons | (user.statuses & CONFUSION)) !==
    0
  )
    return false;

  const { dice } = scene;
  const edge = scene.edge(user, move, target);
  const accuracy = dice.roll(user.kit.die, user.streams + ACCURACY) + edge;
  const hit = accuracy >= dice.roll(target.kit.die, target.streams + DEFENSE);
  scene.luck?.rolledToHit(user, move, target, edge, diceAgainst(user, move, target, 0), hit);
  const extras = move.useExtras + user.kit.afterAttacking.length + target.kit.triggers + (hit ? move.hitExtras : 0);
  if (extras > 0) scene.strike.finishFromRoll(user, move, target, hit);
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
  const plain = user.kit.attackHooks + move.diceAgainst.length === 0;
  const sides = plain ? rules.damageDie : rules.damageDie + rules.dieStep * dieSteps(user, move);
  const count = plain ? move.dice : diceAgainst(user, move, target, 0);
  let rolled = 0;
  for (let left = count; left > 0; left--) rolled += dice.roll(sides, user.streams + DAMAGE);
  const damage = adjusted(rolled, target.chart[move.type], target.kit.armor, scene.book.roundsUp);
  scene.luck?.rolledDamage(move, target, count, sides, target.chart[move.type], damage);
  if (scene.hurt(target, damage, user) === target.kit.hp) target.oneShot = true;
  scene.recorder?.hit(user.seat, move.option, target.seat, damage);
  if (target.statuses & SLEEP && damage > 0 && rules.damageWakes) target.statuses &= ~SLEEP;
}
