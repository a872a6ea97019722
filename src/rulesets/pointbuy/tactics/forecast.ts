import { power } from '../../../sim/math.js';
import { diceAgainst, dieSteps } from '../battle/damage.js';
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/move.js';
import { Reaction } from '../catalog/hooks.js';
import type { Valuer } from './valuer.js';

/**
 * The worth of the damage of one hit, if the user had these boons and the target those. It leaves the chance to hit,
 * and a hit's chance of a knockout and its HP, in the valuer.
 */
export function forecast(
  valuer: Valuer,
  user: Fighter,
  move: Move,
  target: Fighter,
  boons: number,
  shields: number,
): number {
  const { scene } = valuer;
  const { book } = scene;
  const outlook = valuer.outlook(user, target);
  let edge = scene.edge(user, move, target);
  let bonusDice = 0;
  if ((boons | shields | target.boons) !== 0) {
    edge +=
      book.sum(boons, book.amounts.accuracy) -
      book.sum(shields, book.amounts.defense) +
      book.sum(target.boons, book.amounts.defense);
    bonusDice = book.sum(boons, book.amounts.dice);
  }
  const each = outlook.hits.at(edge);
  const steps = user.kit.attackHooks === 0 ? 0 : dieSteps(user, move);
  const multiplier = target.chart[move.type];
  const broken = multiplier < 1 && (user.reactions & Reaction.ignoreResistance) !== 0;
  const endures = (shields & book.kinds.endures) !== 0;
  const blow =
    bonusDice === 0 && steps === 0 && !broken && !endures && !move.swipes
      ? outlook.plainBlow(move, multiplier)
      : outlook.blow(move, bonusDice, steps, broken ? 1 : multiplier, move.swipes ? each : 1, endures || move.blunt);
  const saved = blow.turnsSaved(target.hp);
  valuer.hit = move.swipes ? 1 - power(1 - each, Math.max(1, diceAgainst(user, move, target, bonusDice))) : each;
  valuer.knockout = blow.knockout(target.hp);
  valuer.dealt = blow.dealt(target.hp);
  return saved * outlook.rate * valuer.hpWorth[target.seat];
}
