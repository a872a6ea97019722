/** What a new price list does and does not mend, in plain words. */
import type { PriceChange, Comparison, Price, RebalanceResults, Unmendable } from '../../analysis/rebalance/results.js';
import type { Estimate } from '../../stats/types.js';
import { stated, finding, type Finding } from '../kit/findings.js';
import { counted, list, withInterval, rounded, type Unit } from '../kit/format.js';
import { changeText, overBudget } from './errata.js';

export function rebalanceSummary({ classes, passes, ruleset, seed }: RebalanceResults): string {
  const names = classes.map((each) => each.class).join('; ');
  return `New prices for ${names}, after ${counted(passes.length, 'pass', 'passes')}. ${ruleset}, seed ${seed}.`;
}

export const asScore = ({ value, low, high }: Estimate): Estimate => ({
  value: value + 0.5,
  low: low + 0.5,
  high: high + 0.5,
});

/** How a figure that should be low has moved. */
function trend(what: string, before: Estimate, after: Estimate, unit: Unit, end = ''): Finding {
  // The two were measured apart, so their errors add in squares.
  const margin = Math.hypot(before.high - before.low, after.high - after.low) / 2;
  if (Math.abs(after.value - before.value) <= margin) {
    const said = stated`${what} shows no clear change, at ${rounded(after, unit)}${end}.`;
    return finding('caution', 'No clear change', said, [`It was ${withInterval(before, unit)}${end}.`]);
  }
  const [from, to] = [rounded(before, unit, [after.value]), rounded(after, unit, [before.value])];
  const [tone, label, verb] =
    after.value < before.value ? (['good', 'Better', 'falls'] as const) : (['problem', 'Worse', 'rises'] as const);
  return finding(tone, label, stated`${what} ${verb} from ${from} to ${to}${end}.`);
}

function comparisonFindings({ class: name, before, after }: Comparison, several: boolean): Finding[] {
  const the = several ? `At ${name}, the` : 'The';
  const best = trend(
    `${the} score of the best build found`,
    asScore(before.bestGain),
    asScore(after.bestGain),
    'percent',
  );
  best.details.push(`That is against typical builds. It is now: ${after.best.lines.join('; ')}.`);
  best.link = { text: 'See before and after', anchor: 'compared' };
  if (asScore(after.bestGain).low > 0.8)
    best.advice = 'These prices do not stop it. That takes a cap, or a ban on the combination.';
  const spread = trend(
    `${the} spread of scores among builds of equal cost`,
    before.spread,
    after.spread,
    'points',
    ' in 100',
  );
  const gap =
    before.gap && after.gap && trend(`${the} typical error in a price`, before.gap, after.gap, 'number', ' points');
  gap?.details.push(
    'This is the root mean square of listed less fair price, on builds and dice that no price was tuned on.',
  );
  const longer = after.timeoutRate.low > Math.max(0.02, before.timeoutRate.high);
  const stalls = trend(
    `${the} share of battles that reach maxRounds`,
    before.timeoutRate,
    after.timeoutRate,
    'percent',
  );
  return [
    ...(gap ? [gap] : []),
    spread,
    best,
    ...(longer ? [{ ...stalls, tone: 'caution' as const, label: 'Longer fights' }] : []),
  ];
}

export const REMEDIES: Record<Unmendable['why'], string> = {
  'too-strong': 'Worth more than can be charged: weaken or forbid',
  'too-weak': 'Not worth even one point: strengthen, or give away',
  uneven: 'No one price fits every step, slot and owner: price those apart',
};

function ruleFindings({ unmendable }: RebalanceResults): Finding[] {
  if (unmendable.length === 0) return [];
  const details = Object.entries(REMEDIES).flatMap(([why, remedy]) => {
    const names = unmendable.filter((each) => each.why === why).map(({ name }) => name);
    return names.length > 0 ? [`${remedy}. ${list(names, 6)}.`] : [];
  });
  const headline = `No price can mend ${counted(unmendable.length, 'purchase')}; a rule must change.`;
  return [{ tone: 'problem', label: 'Needs a rule', headline, details, link: { text: 'See them', anchor: 'rules' } }];
}

/** HP first, as it touches every sheet, and then by how far the price moved. */
export function bySize(changes: readonly PriceChange[]): PriceChange[] {
  const second = (price: Price): number => (typeof price === 'number' ? price : price.first + price.step);
  const size = ({ kind, from, to }: PriceChange): number => (kind === 'hp' ? 1e6 : Math.abs(second(to) - second(from)));
  return [...changes].sort((a, b) => size(b) - size(a));
}

export function rebalanceFindings(results: RebalanceResults): Finding[] {
  const { changes, classes, notMeasured, caveats } = results;
  const over = overBudget(results);
  const notes = [
    ...caveats,
    ...(over.length > 0 ? [`These sheets would be over budget: ${list(over, 4)}.`] : []),
    ...(notMeasured.length > 0 ? [`Not measured, and so left as they are: ${list(notMeasured, 4)}.`] : []),
  ];
  const largest = `${bySize(changes).slice(0, 6).map(changeText).join('. ')}.`;
  const link = { text: 'See every change', anchor: 'changes' };
  const lead =
    changes.length === 0
      ? finding('note', 'No errata', 'No price was surely wrong enough to change.')
      : finding('note', 'Errata', `Change ${counted(changes.length, 'price')}, and keep the budgets.`, [largest], {
          link,
        });
  return [
    lead,
    ...(changes.length > 0 ? classes.flatMap((each) => comparisonFindings(each, classes.length > 1)) : []),
    ...ruleFindings(results),
    ...notes.map((note) => finding('note', 'Bear in mind', note)),
  ];
}
