/** What the two methods for a price share. */
import { sum, type Played, type Troop } from './bouts.js';
import type { Design } from './design.js';
import type { Sheets } from './sheets.js';

/** The prices on the scale at which those that were given keep their sum. */
export function keepingMean(prices: readonly number[], start: readonly number[], { values }: Sheets): number[] {
  const counts = (_: number, unit: number): boolean => values[unit] !== null || values.every((each) => each === null);
  const factor = sum(start.filter(counts)) / sum(prices.filter(counts));
  return prices.map((price) => price * factor);
}

/** Its sheet has the price too, if it can, since a game may aim at the dearest foe or score by points. */
export function troopAt(sheets: Sheets, unit: number, count: number, price: number): Troop {
  const value = sheets.onSheet ? Number(price.toPrecision(3)) : 0;
  return {
    unit,
    count,
    value,
    entry: sheets.at(unit, value) ?? sheets.at(unit, Math.round(value)) ?? sheets.units[unit],
  };
}

/** Those whose side wins no more than `least` of the battles that are won, or whose foes do. */
export function hopeless(played: readonly Played[], units: number, least: number): ReturnType<Design['beyond']> {
  const totals = Array.from({ length: units }, () => ({ wins: 0, losses: 0 }));
  for (const { bout, tally } of played) {
    bout.forEach((army, side) => {
      for (const { unit } of army) {
        totals[unit].wins += side === 0 ? tally.wins : tally.losses;
        totals[unit].losses += side === 0 ? tally.losses : tally.wins;
      }
    });
  }
  return totals.map(({ wins, losses }) =>
    wins <= least * (wins + losses) ? 'weak' : losses <= least * (wins + losses) ? 'strong' : null,
  );
}
