/**
 * Functions whose last digit differs from one JavaScript engine to another, and even between versions of one. These use
 * only the four operations and the square root, which are exact, so a seed gives the same bytes in Node and in a browser.
 */

/** ln 2 in two parts, the first of which can be multiplied by an exponent without rounding. */
const LN2_HIGH = Math.fround(Math.LN2);
const LN2_LOW = -1.904654299957768e-9;

function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let square = base, rest = exponent; rest > 0; square *= square, rest = Math.floor(rest / 2))
    if (rest % 2 === 1) result *= square;
  return result;
}

export function exp(x: number): number {
  if (!(Math.abs(x) < 709)) return x < 0 ? 0 : x * Infinity;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  let sum = 1;
  for (let term = 13; term > 0; term--) sum = 1 + (sum * rest) / term;
  return sum * power(2, doublings);
}

export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : NaN;
  let near = x;
  let doublings = 0;
  for (; near > Math.SQRT2; near /= 2) doublings++;
  for (; near < Math.SQRT1_2; near *= 2) doublings--;
  const ratio = (near - 1) / (near + 1);
  let sum = 0;
  for (let odd = 21; odd > 0; odd -= 2) sum = 1 / odd + sum * ratio * ratio;
  return doublings * LN2_HIGH + (2 * ratio * sum + doublings * LN2_LOW);
}

export function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent)) return base === 1 ? 1 : exp(exponent * log(base));
  return exponent < 0 ? 1 / wholePower(base, -exponent) : wholePower(base, exponent);
}

export const hypot = (...sides: number[]): number => Math.sqrt(sides.reduce((sum, side) => sum + side * side, 0));

/** For what a library has worked out with the engine's own functions: seven digits, on which engines agree. */
export const steady = Math.fround;
