/** A deliberately short-sighted view of an action, against which `search` is measured. */
import { PASS, Question, Verb, choiceOf, numberOf, verbOf } from '../battle/actions.js';
import { adjusted, diceAgainst, dieSteps } from '../battle/damage.js';
import { NONE, type Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/move.js';
import type { Scene } from '../battle/scene.js';
import { damageOddsOf, hitOddsOf } from './odds.js';

/** Less than any attack's damage. */
const NUDGE = 1e-4;

function damageTo(scene: Scene, user: Fighter, move: Move, target: Fighter): number {
  const { rules, book } = scene;
  const edge = scene.aim(user, move) + scene.aimAt(user, target) - scene.guard(target);
  const hit = hitOddsOf(user.kit.die, target.kit.die, rules.naturalRolls).at(edge);
  const dice = diceAgainst(user, move, target, book.sum(user.boons, book.amounts.dice));
  const sides = rules.damageDie + dieSteps(user, move) * rules.dieStep;
  const { amounts, chances } = damageOddsOf(dice, sides, 1, 1, 0, false);
  const most = target.hp - Number(move.blunt);
  let damage = 0;
  for (let i = 0; i < amounts.length; i++) {
    const dealt = adjusted(amounts[i], target.chart[move.type], target.kit.armor, rules.resistRounding === 'up');
    damage += chances[i] * Math.min(most, dealt);
  }
  return hit * damage;
}

/** The fewest steps that a square leaves to bring some foe within range of the main attack. */
function stepsShort(scene: Scene, user: Fighter, square: number): number {
  const { xs, ys } = scene.arena;
  const range = user.kit.attacks.at(0)?.range ?? 1;
  let least = Infinity;
  for (const foe of scene.sides[1 - user.side])
    least = Math.min(least, user.gait.stepsToRange(xs[square], ys[square], foe, range));
  return least;
}

/** `usual` gives the choice of `simple`, which is followed where no damage is at stake. */
export function expectedDamage(scene: Scene, action: number, usual: () => number): number {
  const user = scene.fighters[scene.decider];
  const verb = verbOf(action);
  if (scene.question > Question.act) return action === usual() ? NUDGE : 0;
  if (verb === Verb.attack || verb === Verb.attackAndStay || verb === Verb.charge) {
    const move = user.kit.moves[numberOf(action)];
    let damage = 0;
    for (const foe of scene.sides[1 - user.side]) {
      if (verb !== Verb.charge) damage += choiceOf(action) & foe.bit ? damageTo(scene, user, move, foe) : 0;
      else if (user.charged === NONE && scene.reaches(user, move, foe))
        damage = Math.max(damage, damageTo(scene, user, move, foe) / 2);
    }
    return damage;
  }
  if (verb === Verb.move || verb === Verb.doubleMove)
    return NUDGE / (1 + stepsShort(scene, user, choiceOf(action)) + Number(verb === Verb.doubleMove) / 2);
  return action === PASS || verb === Verb.power ? 0 : NUDGE;
}
