/** A field that starts as a fraction makes V8 store it unboxed, as a double, from the first object on. */
export const FRACTION = 0.5;

const ZEROS = [FRACTION].fill(0);

/** An array that V8 keeps as fractions. A typed array is several times slower to make, which tells when a matchup is short. */
export function fractions(length: number, value: number): number[] {
  while (ZEROS.length < length) ZEROS.push(0);
  const row = ZEROS.slice(0, length);
  if (value !== 0) for (let i = 0; i < length; i++) row[i] = value;
  return row;
}
