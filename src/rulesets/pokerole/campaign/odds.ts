/** Closed forms for pools of d6. */
import type { Rules } from '../rules.js';

/** The chance of each number of successes. */
function spread(dice: number): number[] {
  const chances = [1 / 2 ** dice];
  for (let k = 1; k <= dice; k++) chances.push((chances[k - 1] * (dice - k + 1)) / k);
  return chances;
}

export function chanceOfAtLeast(successes: number, dice: number): number {
  return spread(dice).reduce((sum, chance, k) => (k >= successes ? sum + chance : sum), 0);
}

/** The mean number of rolls whose successes add up to this many. */
export function meanRolls(successes: number, dice: number): number {
  const chances = spread(dice);
  const means = [0];
  for (let left = 1; left <= successes; left++) {
    let sum = 1;
    for (let k = 1; k <= dice && k < left; k++) sum += chances[k] * means[left - k];
    means.push(sum / (1 - chances[0]));
  }
  return means[successes];
}

export function bonusSuccesses(hp: number, maxHp: number, hasStatus: boolean, { catching }: Rules): number {
  return (2 * hp <= maxHp ? catching.halfHp : 0) + (hp === 1 ? catching.oneHp : 0) + (hasStatus ? catching.status : 0);
}
