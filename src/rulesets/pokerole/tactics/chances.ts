/** The chances that a move gets past its target's reactions, as each of the actions to come. */
import type { Fighter } from '../battle/fighter.js';
import type { KitMove } from '../battle/kit.js';
import {
  accuracyPenalty,
  accuracyPool,
  clashPool,
  criticalMargin,
  evasionPool,
  isEvadable,
  reactionPenalty,
} from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { Notebook } from './notebook.js';
import { diceOf, rowOf, tail } from './odds.js';
import { CLASHES, EVADES, portraitOf } from './portrait.js';
import { weights } from './weights.js';

/** The actions ahead that are planned. */
export const STEPS = 5;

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

/** The dice of the best reaction that a target has left against a move. */
function guardDice(scene: Scene, move: KitMove, target: Fighter): number {
  const { guards } = portraitOf(scene, target);
  const evading = guards & EVADES && isEvadable(scene, move, target) ? evasionPool(target) : 0;
  const clashing = guards & CLASHES && move.clashable ? clashPool(target, move) : 0;
  return evading > clashing ? evading : clashing;
}

/** Where in `chances` a move's are, if the first step is the action of this number. */
export function chancesOf(scene: Scene, user: Fighter, move: KitMove, target: Fighter, action: number): number {
  const aim = rowOf(user, accuracyPool(user, move));
  const guard = rowOf(target, guardDice(scene, move, target));
  const penalty = accuracyPenalty(scene, user, move);
  const margin = criticalMargin(scene, user, move);
  const handicap = reactionPenalty(scene, target) - penalty;
  const at = notebook.open(aim | (guard << 16), action + penalty + (margin << 10) + (handicap << 20));
  if (Number.isNaN(chances[at])) writeChances(at, aim, guard, action + penalty, margin, handicap);
  return at;
}
