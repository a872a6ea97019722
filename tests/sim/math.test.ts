import { describe, expect, it } from 'vitest';
import { exp, hypot, log, power } from '../../src/sim/math.js';

const spread = (from, to) => Array.from({ length: 5000 }, (_, i) => from + ((to - from) * (i + 0.37)) / 5000);
const worst = (xs, own, native) => Math.max(...xs.map((x) => Math.abs(own(x) / native(x) - 1)));

describe('arithmetic that is the same on every engine', () => {
  it("is within a few last digits of the engine's own", () => {
    expect(worst(spread(-700, 700), exp, Math.exp)).toBeLessThan(1e-15);
    expect(worst([...spread(0, 3), ...spread(-700, 700).map(Math.exp)], log, Math.log)).toBeLessThan(1e-15);
    expect(
      worst(
        spread(-5, 5),
        (y) => power(7.3, y),
        (y) => 7.3 ** y,
      ),
    ).toBeLessThan(1e-14);
  });

  it('is exact where a rulebook would be', () => {
    expect([power(1.5, 3), power(10, -3), power(-2, 3), power(0, 0), hypot(3, 4), exp(0), log(1)]).toEqual([
      3.375, 0.001, -8, 1, 5, 1, 0,
    ]);
  });

  it('has the usual limits', () => {
    expect([exp(-Infinity), exp(800), exp(NaN), log(0), log(-1), log(Infinity)]).toEqual([
      0,
      Infinity,
      NaN,
      -Infinity,
      NaN,
      Infinity,
    ]);
    expect([power(0, 0.5), power(0.5, Infinity), power(Infinity, 1.5)]).toEqual([0, 0, Infinity]);
  });
});
