/**
 * A set of squares as bits, a word to a row. An arena too wide for a word is cut into strips. Each word has a spare
 * bit at both ends, and each strip a spare word above and below, so that every square has neighbours to look at.
 */
export type Bitboard = Int32Array;

/** The columns of a strip. */
export const STRIP = 30;

export function stripOf(x: number): number {
  return (x / STRIP) | 0;
}

/** The column that bit 0 of a strip's words stands for. */
export function originOf(strip: number): number {
  return strip * STRIP - 1;
}

export function bitOf(x: number): number {
  return 2 << (x % STRIP);
}

/** The bits from one to another, either of which may lie outside the word. */
export function bitsBetween(first: number, last: number): number {
  if (first > 31 || last < 0) return 0;
  return (first > 0 ? -1 << first : -1) & (last < 31 ? ~(-2 << last) : -1);
}

export function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & ~(bits - 1));
}
