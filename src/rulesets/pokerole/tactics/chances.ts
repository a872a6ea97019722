/** The chances that a move gets past its target's reactions, as each of the actions to come. */
import { REROLLING, type Fighter } from '../battle/fighter.js';
import type { KitMove } from '../battle/kit.js';
import { accuracyPenalty, accuracyPool, clashPool, criticalMargin, evasionPool, isEvadable } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { Notebook } from './notebook.js';
import { diceOf, rowOf, tail } from './odds.js';
import { MOVES_A_PAGE } from './landing.js';
import { CLASHES, EVADES, VITALS_BITS, portraitOf } from './portrait.js';
import { weights } from './weights.js';

/** The actions ahead that are planned. */
export const STEPS = 5;

/** What is noted of each move against a target: where its pools are for `tail`, and what is taken from them. */
const Roll = { aim: 0, evasion: 1, clash: 2, penalty: 3, margin: 4, length: 5 } as const;
const rollBook = new Notebook(Float32Array, 12, MOVES_A_PAGE * Roll.length);
const rolls = rollBook.notes;

/** Its pages hang on the pools alone, so they serve every matchup. */
const notebook = new Notebook(Float64Array, 12, 2 * STEPS);
/** For each step in turn: the chance of landing, and that of a critical hit. */
export const chances = notebook.notes;

/** The first step needs `needed` successes, and a reaction as many as were rolled and `handicap` more. */
function writeChances(at: number, aim: number, guard: number, needed: number, margin: number, handicap: number): void {
  // From the hardest action to the easiest, so that the chance of a reaction adds up along the way.
  let stopped = 0;
  let successes = diceOf(aim);
  for (let step = STEPS - 1; step >= 0; step--) {
    for (; successes >= needed + step; successes--)
      stopped += (tail(aim, successes) - tail(aim, successes + 1)) * tail(guard, successes + handicap);
    chances[at + 2 * step] = tail(aim, needed + step) - weights.wariness[step] * stopped;
    chances[at + 2 * step + 1] = tail(aim, needed + step + margin);
  }
}

/** Where the rolls of the moves from `first` on are noted. */
export function openRolls(scene: Scene, user: Fighter, first: number, target: Fighter): number {
  const one = portraitOf(scene, user);
  const other = portraitOf(scene, target);
  return rollBook.openPair(one, other, one.form, (target.flags & REROLLING) | (first << VITALS_BITS));
}

function writeRolls(scene: Scene, user: Fighter, move: KitMove, target: Fighter, at: number): void {
  rolls[at + Roll.aim] = rowOf(user, accuracyPool(user, move));
  rolls[at + Roll.evasion] = isEvadable(scene, move, target) ? rowOf(target, evasionPool(target)) : 0;
  rolls[at + Roll.clash] = move.clashable ? rowOf(target, clashPool(target, move)) : 0;
  rolls[at + Roll.penalty] = accuracyPenalty(scene, user, move);
  rolls[at + Roll.margin] = criticalMargin(scene, user, move);
}

/** Where a move's rolls are on the page that `openRolls` has given. */
export function rollsOf(
  scene: Scene,
  user: Fighter,
  move: KitMove,
  target: Fighter,
  page: number,
  place: number,
): number {
  const at = page + place * Roll.length;
  if (Number.isNaN(rolls[at])) writeRolls(scene, user, move, target, at);
  return at;
}

/**
 * Where a move's chances are, given its rolls, if the first step is the action of this number. The target has `guards`
 * left, and loses `hindrance` successes from them.
 */
export function chancesOf(roll: number, action: number, guards: number, hindrance: number): number {
  const aim = rolls[roll + Roll.aim] | 0;
  const evasion = guards & EVADES ? rolls[roll + Roll.evasion] | 0 : 0;
  const guard = Math.max(evasion, guards & CLASHES ? rolls[roll + Roll.clash] | 0 : 0);
  const penalty = rolls[roll + Roll.penalty] | 0;
  const margin = rolls[roll + Roll.margin] | 0;
  const at = notebook.open(aim | (guard << 16), action + penalty + (margin << 10) + ((hindrance - penalty) << 20));
  if (Number.isNaN(chances[at])) writeChances(at, aim, guard, action + penalty, margin, hindrance - penalty);
  return at;
}
