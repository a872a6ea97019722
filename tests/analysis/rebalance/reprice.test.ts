import { describe, expect, it } from 'vitest';
import { gapOf, spreadOf } from '../../../src/analysis/rebalance/measures.js';
import { reprice, unmendable, withValue } from '../../../src/analysis/rebalance/reprice.js';
import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';

const RULEBOOK = pointbuy.rules.parse({});
const purchases = (rules) => pointbuy.market.prices.purchases({ budget: 35, die: 8 }, rules);
const around = (value, margin = 0.05) => ({ value, low: value - margin, high: value + margin });
const listOf = (rules, favoured = []) => ({
  rules,
  original: RULEBOOK,
  purchases,
  allows: () => true,
  ceiling: 35,
  favoured: new Set(favoured),
});

/** The rows of an audit in which these are the true worths. */
const audited = (rules, id, worth, more = {}) =>
  purchases(rules)
    .filter((each) => each.id === id)
    .map((each) => {
      const share = { secondary: 0.5, encounter: 0.25 }[each.slot] ?? 1;
      const fair = around(typeof worth === 'number' ? worth * share : worth(each));
      return { ...each, fair, verdict: 'overpriced', suited: null, ...more };
    });

function settled(id, worth, more) {
  let rules = RULEBOOK;
  const prices = [];
  for (let pass = 0; pass < 8; pass++) {
    for (const { rule, to } of reprice(audited(rules, id, worth, more), listOf(rules))) {
      rules = withValue(rules, rule, to);
      prices.push(to);
    }
  }
  return { prices, stuck: unmendable(audited(rules, id, worth, more), listOf(rules)).map(({ why }) => why) };
}

describe('repricing', () => {
  it('goes by half steps in whole numbers, and stops near the worth', () => {
    const { prices } = settled('flinching', 10);
    expect(prices.slice(0, 2)).toEqual([6, 8]);
    expect(Math.abs(prices.at(-1) - 10)).toBeLessThanOrEqual(2);
  });

  it('leaves a price that the interval does not exclude, or that was not measured', () => {
    expect(settled('flinching', 10, { fair: around(6, 5) }).prices).toEqual([]);
    expect(settled('flinching', 10, { fair: null }).prices).toEqual([]);
  });

  it('fits a rising price, and sells several HP for a point', () => {
    expect(settled('damage', ({ step }) => 2 + step).prices.at(-1)).toEqual({ first: 3, step: 1 });
    expect(settled('hp', 0.25).prices.at(-1)).toBe(0.25);
  });

  it('never flattens a rising price', () => {
    expect(settled('defense', 1).prices).toEqual([]);
  });

  it('prices a drawback in the hands that suit it', () => {
    const { prices } = settled('truant', -30, { suited: { fair: around(-4) } });
    expect(prices.at(-1)).toBe(-4);
  });

  it('does not cheapen what the strongest builds lean on', () => {
    const rules = withValue(RULEBOOK, 'costs.leech', 20);
    expect(reprice(audited(rules, 'leech', 4), listOf(rules))).toMatchObject([{ from: 20, to: 12 }]);
    expect(reprice(audited(rules, 'leech', 4), listOf(rules, ['leech']))).toEqual([]);
  });

  it('says when no price can mend something', () => {
    expect(settled('rough-skin', 0.1)).toEqual({ prices: [1], stuck: ['too-weak'] });
    expect(settled('rough-skin', 60).stuck).toEqual(['too-strong']);
    expect(settled('sleep', ({ slot }) => (slot === 'encounter' ? 12 : 3)).stuck).toEqual(['uneven']);
  });
});

describe('the measures', () => {
  it('take the root mean square of the gaps that were measured', () => {
    const rows = [4, -6, null].map((fair) => ({ listed: 1, fair: fair && around(fair) }));
    expect(gapOf(rows).value).toBeCloseTo(Math.sqrt(29));
  });

  it('leave luck out of the spread', () => {
    const luck = [-0.2, 0.2];
    const scores = [0.4, 0.6].flatMap((own) => luck.flatMap((a) => luck.map((b) => [own + a, own + b])));
    expect(spreadOf(scores).value).toBeCloseTo(0.1);
  });
});
