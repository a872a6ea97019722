import { describe, expect, it } from 'vitest';
import { auditClass } from '../../../src/analysis/audit/index.js';
import { RisingCurve } from '../../../src/stats/curve.js';
import { holm } from '../../../src/stats/holm.js';
import { CHARM, LISTED, toySession, toyTerms, WORTHS } from './toy.js';

const ids = Object.keys(WORTHS);
const pointsPerHp = ids.reduce((sum, id) => sum + LISTED[id], 0) / ids.reduce((sum, id) => sum + WORTHS[id], 0);
const covers = (estimate, truth) => estimate !== null && estimate.low <= truth && truth <= estimate.high;

describe('a ruleset whose worths are known', () => {
  it('is priced right, with the hands and the pair that were planted', async () => {
    const { prices, synergies } = await auditClass(toySession(), toyTerms(1, 40_000), {});
    const row = Object.fromEntries(prices.map((each) => [each.id, each]));
    for (const id of ids) expect(Math.abs(row[id].hpEquivalent.value - WORTHS[id])).toBeLessThan(0.6);
    const verdicts = Object.fromEntries(prices.map(({ id, verdict }) => [id, verdict]));
    expect(verdicts).toMatchObject({ sword: 'underpriced', shield: 'fair', ring: 'overpriced', cloak: 'fair' });
    expect(row.pebble).toMatchObject({
      verdict: 'not-measured',
      fair: null,
      scoreGain: null,
      reason: expect.stringMatching(/changed none/),
    });
    expect(row.cloak.suited.hands).toBe('the sly');
    expect(Math.abs(row.cloak.suited.hpEquivalent.value - 9)).toBeLessThan(1);
    expect(synergies[0]).toMatchObject({ names: ['sword', 'shield'], significant: true });
  });

  it('has intervals that cover the truth 95% of the time', async () => {
    const covered = { hp: 0, fair: 0 };
    const seeds = 30;
    for (let seed = 1; seed <= seeds; seed++) {
      const { prices } = await auditClass(toySession(), toyTerms(seed, 6000), {}, { pairs: false });
      for (const { id, hpEquivalent, fair } of prices.slice(0, ids.length)) {
        covered.hp += covers(hpEquivalent, WORTHS[id]) / (seeds * ids.length);
        covered.fair += covers(fair, WORTHS[id] * pointsPerHp) / (seeds * ids.length);
      }
    }
    for (const share of Object.values(covered)) {
      expect(share).toBeGreaterThan(0.9);
      expect(share).toBeLessThan(0.995);
    }
  });

  it('covers the worth of a purchase that seldom matters, and then greatly', async () => {
    const seeds = 100;
    let covered = 0;
    for (let seed = 1; seed <= seeds; seed++) {
      const { prices } = await auditClass(toySession(), toyTerms(seed, 800, ['sword', 'charm']), {}, { pairs: false });
      covered += covers(prices[1].scoreGain, (CHARM.worth + CHARM.chance * CHARM.lucky) / 100);
    }
    expect(covered).toBeGreaterThanOrEqual(92);
  });

  it('gives the same results however the work is shared out', async () => {
    const [one, three] = await Promise.all([1, 3].map((width) => auditClass(toySession(width), toyTerms(2, 2000), {})));
    expect(JSON.stringify(three)).toBe(JSON.stringify(one));
  });
});

it("adjusts p-values by Holm's steps, and never out of order", () => {
  expect(holm([0.04, 0.01, 0.03, 0.5]).map((p) => +p.toFixed(9))).toEqual([0.09, 0.04, 0.09, 0.5]);
});

it('reads a curve both ways, leaving out a point that falls back', () => {
  const curve = new RisingCurve([
    [2, 0.2],
    [4, 0.1],
    [6, 0.4],
    [-2, -0.4],
  ]);
  expect(curve.inverse(0.3)).toBeCloseTo(4);
  expect(curve.at(-1)).toBeCloseTo(-0.2);
  expect(curve.ends).toEqual([-2, 6]);
});
