/** Holm's correction, for testing many things at once. */

/**
 * The adjusted p-values, in the order given. Rejecting those at or below α makes any false rejection at most α likely,
 * however the tests depend on each other.
 */
export function holm(pValues: readonly number[]): number[] {
  const order = pValues.map((_, index) => index).sort((a, b) => pValues[a] - pValues[b]);
  const adjusted = pValues.map(() => 1);
  let floor = 0;
  order.forEach((index, rank) => {
    floor = Math.max(floor, Math.min(1, (order.length - rank) * pValues[index]));
    adjusted[index] = floor;
  });
  return adjusted;
}
