/** The chances of dice pools, and what a hit may be expected to do. */
import { power } from '../../../sim/math.js';
import { REROLLING, type Fighter } from '../battle/fighter.js';
import type { KitMove } from '../battle/kit.js';
import { barredMoves, chargersOf } from '../battle/allowed.js';
import {
  damageBoost,
  damageCut,
  damageOf,
  damagePain,
  damagePool,
  damageShare,
  fixedDamage,
  isEventful,
  isUnaffected,
  weakness,
} from '../battle/damage.js';
import { accuracyPenalty, accuracyPool } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { IMMUNE } from '../battle/stats.js';
import { weights } from './weights.js';

const MOST_DICE = 62;
const ROW = 64;

/** By reroll, dice and successes: the chance of at least so many. */
const TAILS = new Float64Array(2 * ROW * ROW);
for (let dice = 0; dice <= MOST_DICE; dice++) {
  const [row, above] = [dice * ROW, (dice - 1) * ROW];
  TAILS[row] = TAILS[ROW * ROW + row] = 1;
  for (let successes = 1; successes <= dice; successes++) {
    TAILS[row + successes] = (TAILS[above + successes] + TAILS[above + successes - 1]) / 2;
    TAILS[ROW * ROW + row + successes] = (TAILS[row + successes] + TAILS[row + successes - 1]) / 2;
  }
}

/** Where a pool's chances are, for `tail`. */
export const rowOf = (roller: Fighter, dice: number): number =>
  (roller.flags & REROLLING ? ROW * ROW : 0) + Math.min(dice, MOST_DICE) * ROW;

export const diceOf = (row: number): number => (row / ROW) % ROW;

/** The chance of at least so many successes. */
export const tail = (row: number, successes: number): number => TAILS[row + Math.max(0, Math.min(ROW - 1, successes))];

export const atLeast = (roller: Fighter, dice: number, successes: number): number =>
  tail(rowOf(roller, dice), successes);

export const chanceOf = (chanceDice: number): number => (chanceDice === 0 ? 1 : 1 - power(5 / 6, chanceDice));

/** The chance that a move is accurate enough, as the action of this number. */
export function hitChance(scene: Scene, user: Fighter, move: KitMove, action: number): number {
  return atLeast(user, accuracyPool(user, move), action + accuracyPenalty(scene, user, move));
}

/** Worth is counted in shares of the HP that a Pokémon has left, which makes the two sides of a race comparable. */
export function lossOf(fighter: Fighter, damage: number): number {
  return damage >= fighter.hp ? 1 + weights.knockout : damage / fighter.hp;
}

/** The mean loss from a hit, with `extra` dice in its pool and `softening` less damage. */
export function hitLoss(
  scene: Scene,
  user: Fighter,
  move: KitMove,
  target: Fighter,
  extra: number,
  softening = 0,
): number {
  const weak = weakness(scene, user, move, target);
  if (weak === IMMUNE) return 0;
  const share = damageShare(scene, user);
  if (move.fixed) return lossOf(target, Math.floor(fixedDamage(scene, user, move, target) * share));
  const dice = Math.min(
    MOST_DICE,
    Math.max(scene.rules.leastDamageDice, damagePool(scene, user, move, target) + extra),
  );
  const pain = damagePain(scene, user, move);
  const eventful = isEventful(scene, user, move, target);
  const boost = eventful ? damageBoost(scene, move) : 0;
  const cut = (eventful ? damageCut(scene, user, move, target) : 0) + softening;
  const row = rowOf(user, dice);
  let loss = 0;
  for (let successes = 0; successes <= dice; successes++) {
    const damage = Math.floor(damageOf(scene, successes - pain, weak, boost, cut) * share);
    if (damage > 0) loss += (TAILS[row + successes] - TAILS[row + successes + 1]) * lossOf(target, damage);
  }
  return loss;
}

/** The HP that a move is expected to take from a target as the next action, if there is no reaction. */
export function meanDamage(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  if (!move.damaging || isUnaffected(scene, user, move, target)) return 0;
  return hitChance(scene, user, move, user.actions + 1) * Math.min(target.hp, roughDamage(scene, user, move, target));
}

/** The mean damage of a hit, roughly and whatever HP the target has. */
function roughDamage(scene: Scene, user: Fighter, move: KitMove, target: Fighter): number {
  const weak = weakness(scene, user, move, target);
  if (weak === IMMUNE) return 0;
  if (move.fixed) return fixedDamage(scene, user, move, target);
  const dice = Math.min(MOST_DICE, Math.max(0, damagePool(scene, user, move, target)));
  const none = 1 - TAILS[dice * ROW + 1];
  const added = (weak + damageBoost(scene, move)) * (1 - none) + (weak < 0 ? 0 : none);
  return Math.max(0, dice / 2 + added - damageCut(scene, user, move, target));
}

const [damages, rows, needs] = [new Float64Array(32), new Int32Array(32), new Int32Array(32)];

/** Roughly the damage that one Pokémon deals another in a round, with its three best attacks. */
export function paceAfresh(scene: Scene, user: Fighter, target: Fighter): number {
  const { moves } = user.kit;
  const chargers = chargersOf(scene, user);
  const barred = barredMoves(scene, user) | user.place.neverMoves;
  let count = 0;
  for (let i = 0; i < moves.length; i++) {
    const move = moves[i];
    if (!move.damaging || barred & move.bit || (!move.ordinary && move.move.userFaints)) continue;
    // A move that is charged first takes two actions, and is rolled as the second.
    const delay = chargers & move.bit ? 1 : 0;
    damages[count] = roughDamage(scene, user, move, target) / (1 + delay);
    rows[count] = rowOf(user, accuracyPool(user, move));
    needs[count++] = Math.min(ROW - 5, accuracyPenalty(scene, user, move) + delay);
  }
  let total: number = weights.chipDamage;
  for (let action = 1; action <= 3; action++) {
    let best = 0;
    let chosen = 0;
    for (let i = 0; i < count; i++) {
      // Half an action later than in truth, since some go on reactions.
      const needed = needs[i] + action;
      const damage =
        (damages[i] * (TAILS[rows[i] + Math.max(0, needed)] + TAILS[rows[i] + Math.max(0, needed + 1)])) / 2;
      if (damage > best) {
        best = damage;
        chosen = i;
      }
    }
    total += best;
    damages[chosen] = 0;
  }
  return total;
}
