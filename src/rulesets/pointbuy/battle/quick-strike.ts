import { Purpose } from '../../../sim/dice.js';
import { Knack } from '../catalog/hooks.js';
import { CONFUSION, SLEEP } from '../catalog/statuses.js';
import { adjusted, diceAgainst, dieSteps } from './damage.js';
import type { Fighter } from './fighter.js';
import type { Move } from './move.js';
import type { Scene } from './scene.js';

const IN_AN_ATTACK = Knack.ignoreResistance | Knack.raiseDice | Knack.rerollAccuracy | Knack.rerollDefense;

/**
 * Resolves an attack at once if nothing can interrupt it, which is most attacks, and says whether it did. It rolls
 * just as `Strike` would. A told battle never comes this way, so "log on equals log off" holds the two together.
 */
export function strikeQuickly(scene: Scene, user: Fighter, move: Move, targets: number): boolean {
  const foes = scene.sides[1 - user.side];
  const target = foes.length === 1 ? foes[0] : foes.find(({ bit }) => bit === targets);
  if (target === undefined || scene.narrator !== undefined || (move.range > 1 && scene.inPlay.length > 2)) return false;
  const unusual =
    ((user.knacks | target.knacks) & IN_AN_ATTACK) | user.boons | target.boons | (user.statuses & CONFUSION);
  const { dice, rules, recorder } = scene;
  if (unusual !== 0 || move.swipes || rules.naturalRolls) return false;

  const accuracy =
    dice.roll(user.kit.die, user.streams + Purpose.accuracy) + scene.aim(user, move) + scene.aimAt(user, target);
  const hit = accuracy >= dice.roll(target.kit.die, target.streams + Purpose.defense) + scene.guard(target);
  const extras = move.useExtras + user.kit.afterAttacking.length + target.kit.reactions + (hit ? move.hitExtras : 0);
  if (extras > 0) scene.strike.finishFromRoll(user, move, target, hit);
  else if (!hit) recorder?.miss(user.seat, move.option);
  else {
    const sides = rules.damageDie + rules.dieStep * dieSteps(user, move);
    let rolled = 0;
    for (let left = diceAgainst(user, move, target, 0); left > 0; left--)
      rolled += dice.roll(sides, user.streams + Purpose.damage);
    const damage = adjusted(rolled, target.chart[move.type], target.kit.armor, scene.book.roundsUp);
    target.oneShot = scene.hurt(target, damage, user) === target.kit.hp;
    recorder?.hit(user.seat, move.option, target.seat, damage);
    if (target.statuses & SLEEP && damage > 0 && rules.damageWakes) target.statuses &= ~SLEEP;
  }
  return true;
}
