/** The rulebook's tables, as the formulas that give every row. */
import type { Move } from './build.js';
import type { Rules } from './rules.js';

/** Keeps a half that floating point puts just under, such as 0.35 x 90, from rounding down. */
const NUDGE = 1e-9;

export function bandOf(level: number, rules: Rules): number {
  return Math.ceil(level / rules.levelsPerBand);
}

export function hpAt(level: number, { hp }: Rules): number {
  return hp.base + hp.perLevel * level;
}

export function tableDamage(power: number, band: number, { damage }: Rules): number {
  if (power <= 0) return 0;
  return Math.max(0, Math.round(damage.perPower * power + NUDGE) + damage.perBand * band + damage.base);
}

/** What type adds to the damage, given the games' multiplier. */
export function typeBonus(multiplier: number, band: number, rules: Rules): number {
  if (multiplier === 0 || multiplier === 1) return 0;
  const steps = rules.typeCounts === 'once' ? Math.sign(multiplier - 1) : Math.round(Math.log2(multiplier));
  return steps * rules.typeStep * band;
}

/** The least roll of the Chance die on which a move lands, or 0 if it needs none. */
export function needsOf(move: Move, { accuracy }: Rules): number {
  if (move.oneHitKo) return accuracy.oneHitKoNeeds;
  return move.accuracy !== null && move.accuracy <= accuracy.low ? accuracy.lowNeeds : 0;
}

export function chanceOf(needs: number, { chanceDie }: Rules): number {
  return needs === 0 ? 1 : Math.max(0, chanceDie + 1 - needs) / chanceDie;
}

/** A share of an amount, rounded down. */
export function shareOf(amount: number, share: number): number {
  return Math.floor(amount * share + NUDGE);
}
