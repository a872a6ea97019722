/** Purchases that are worth more together than apart. */
import { SeededDice } from '../../sim/dice.js';
import { purchaseKey, type Purchase } from '../../sim/market.js';
import { holm } from '../../stats/holm.js';
import { estimateOf, jackknife, pValue } from '../../stats/jackknife.js';
import { lawfulTrial } from './lawful.js';
import { probe, type BuildChange, type Probe, type ProbedPurchase, type AuditCases } from './probes.js';
import { labelOf, type Synergy } from './results.js';
import { marketOf, type AuditCase, type AuditTerms } from './situations.js';
import { ALPHA, listedOf, type Valuation } from './valuation.js';

/** Every pair of this many of the best buys is tried, beside those that the ruleset suspects. */
const BEST_BUYS = 5;
const LEAST_BUILDS = 20;

export interface PurchasePair {
  rows: [ProbedPurchase, ProbedPurchase];
  /** The first, the second, and both. */
  probes: Probe[];
}

/** The three ways to add two purchases to one build, if neither gets in the other's way. */
function combine(terms: AuditTerms, [p, q]: Purchase[], dice: SeededDice, each: AuditCase): BuildChange[] | undefined {
  const trial = (purchase: Purchase, build: unknown): BuildChange | undefined => {
    dice.start(each.number);
    return build === undefined ? undefined : lawfulTrial(terms, purchase, build, dice);
  };
  const second = trial(q, trial(p, each.build)?.without);
  const [first, both] = [trial(p, second?.without), trial(p, second?.with)];
  const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
  if (!first || !second || !both || !same(first.without, second.without) || !same(both.without, second.with)) return;
  const { without } = second;
  return [{ ...first, without }, second, { without, with: both.with, listed: second.listed + both.listed }];
}

export function choosePairs(
  terms: AuditTerms,
  rows: readonly ProbedPurchase[],
  valuation: Valuation,
  trials: AuditCases,
): PurchasePair[] {
  const byKey = new Map(rows.map((row) => [purchaseKey(row.purchase), row]));
  const suspects = (marketOf(terms).prices.pairs?.(terms.rules) ?? []).map((pair) =>
    pair.flatMap((purchase) => byKey.get(purchaseKey(purchase)) ?? []),
  );
  const best = rows
    .filter((row) => valuation.measured(row) && row.purchase.step === undefined && !row.purchase.multiplier)
    .sort((a, b) => trials.gain(b) - trials.gain(a))
    .filter((row, i, all) => all.findIndex(({ purchase }) => purchase.id === row.purchase.id) === i)
    .slice(0, BEST_BUYS);
  const pairs = new Map<string, PurchasePair>();
  for (const both of [...suspects, ...best.flatMap((a, i) => best.slice(i + 1).map((b) => [a, b]))]) {
    const purchases = both.map(({ purchase }) => purchase);
    if (both.length !== 2 || purchases[0].currency !== purchases[1].currency) continue;
    const key = purchases.map(purchaseKey).sort().join('+');
    const dice = new SeededDice(terms.seed, key);
    let last: { each: AuditCase; changes?: BuildChange[] } | undefined;
    const changesIn = (each: AuditCase): BuildChange[] | undefined =>
      (last = last?.each === each ? last : { each, changes: combine(terms, purchases, dice, each) }).changes;
    const probes = [0, 1, 2].map((i) => probe(trials.situations, (each) => changesIn(each)?.[i]));
    if (!pairs.has(key)) pairs.set(key, { rows: [both[0], both[1]], probes });
  }
  return [...pairs.values()];
}

/** The largest gain from being together comes first. */
export function synergiesOf(
  pairs: readonly PurchasePair[],
  rows: readonly ProbedPurchase[],
  valuation: Valuation,
  name: string,
): Synergy[] {
  const curves = valuation.yardstick.curvesIn([0]);
  const found = pairs.flatMap(({ rows: [a, b], probes }) => {
    const factor = valuation.factor(a.purchase.currency);
    const { count } = probes[2].cells[0].gain;
    if (!curves || !factor || count < LEAST_BUILDS || !valuation.measured(probes[2])) return [];
    const worth = (i: number, omit: number): number =>
      factor[omit] * curves[omit].inverse(probes[i].cells[0].gain.mean(omit));
    const apart = (omit: number): number => worth(0, omit) + worth(1, omit);
    const extra = jackknife((omit) => worth(2, omit) - apart(omit), count);
    const synergy: Synergy = {
      class: name,
      rows: [rows.indexOf(a), rows.indexOf(b)],
      names: [labelOf(a.purchase), labelOf(b.purchase)],
      listed: listedOf(probes[2]),
      apart: estimateOf(jackknife(apart, count)),
      together: estimateOf(jackknife((omit) => worth(2, omit), count)),
      extra: estimateOf(extra),
      significant: false,
    };
    return [{ synergy, p: pValue(extra, 0) }];
  });
  const pValues = holm(found.map(({ p }) => p));
  return found
    .map(({ synergy }, i) => ({ ...synergy, significant: pValues[i] <= ALPHA }))
    .sort((a, b) => b.extra.value - a.extra.value);
}
