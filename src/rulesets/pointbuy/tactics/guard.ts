/** Protect or Counter that can be kept up in a duel, which is weighed as a plan for the whole battle. */
import type { Fighter } from '../battle/fighter.js';
import { threatsTo } from './threats.js';
import type { Valuer } from './valuer.js';
import { Weight } from './weights.js';

/**
 * Whether the holder wins the race by more if it guards on every turn that the foe's may follow. It then attacks only
 * with its turns to spare, and the guard meets the first of each run of the foe's attacks.
 */
export function guardingPays(valuer: Valuer, holder: Fighter, counters: boolean): boolean {
  const foe = valuer.nearestFoe(holder);
  const [mine, theirs] = [valuer.outlook(holder, foe), valuer.outlook(foe, holder)];
  const { margin, mostRounds, sureFinish, lastHits, outlasts } = Weight.guard;
  if (valuer.toBeatFinishes > sureFinish || threatsTo(valuer, holder).length === 0) return false;
  const { spare, runs } = mine.rhythm;
  const met = Math.min(runs, theirs.pace);
  // Counter stays up until a hit, so it answers more of a run than its first attack.
  const work = mine.rate * mine.potency;
  const dealt = spare * work + (counters ? (met + Weight.guard.laterHits * (theirs.pace - met)) * theirs.rate : 0);
  const taken = (counters ? theirs.pace : theirs.pace - met) * theirs.rate;
  // Counter stops no damage, so it is no plan for one that would not outlast its foe.
  if (counters && (holder.hp <= lastHits * theirs.mostDamage || dealt * holder.hp < outlasts * taken * foe.hp))
    return false;
  if (dealt * mostRounds < foe.hp) return false;
  return dealt * theirs.pace * theirs.rate > margin * taken * mine.pace * work;
}
