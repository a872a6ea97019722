/** What a new price list does and does not mend, in plain words. */
import type { PriceChange, Comparison, Price, RebalanceResults, Unmendable } from '../../analysis/rebalance/results.js';
import type { Estimate } from '../../stats/types.js';
import type { Finding } from '../kit/findings.js';
import { counted, list, withInterval } from '../kit/format.js';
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

function trend(before: Estimate, after: Estimate): Pick<Finding, 'tone' | 'label'> {
  // The two were measured apart, so their errors add in squares.
  const margin = Math.hypot(before.high - before.low, after.high - after.low) / 2;
  if (Math.abs(after.value - before.value) <= margin) return { tone: 'caution', label: 'No clear change' };
  return after.value < before.value ? { tone: 'good', label: 'Better' } : { tone: 'problem', label: 'Worse' };
}

function comparisonFindings({ class: name, before, after }: Comparison, several: boolean): Finding[] {
  const the = several ? `At ${name}, the` : 'The';
  const link = { text: 'See before and after', anchor: 'compared' };
  const best = asScore(after.bestGain);
  const findings: Finding[] = [
    {
      ...trend(before.spread, after.spread),
      headline: `${the} spread of scores among builds of equal cost goes from ${withInterval(before.spread)} to ${withInterval(after.spread)}.`,
      details: [],
    },
    {
      ...trend(before.bestGain, after.bestGain),
      headline: `${the} best build found scores ${withInterval(best)} against typical ones; before, ${withInterval(asScore(before.bestGain))}.`,
      details: [
        `It is now: ${after.best.lines.join('; ')}.`,
        ...(best.low > 0.8
          ? [
              'Prices that suit typical builds do not stop this one. It takes a rule: a cap, or a ban on the combination.',
            ]
          : []),
      ],
      link,
    },
  ];
  if (before.gap && after.gap) {
    findings.unshift({
      ...trend(before.gap, after.gap),
      headline: `${the} gap between listed and fair price goes from ${withInterval(before.gap, 'number')} points to ${withInterval(after.gap, 'number')}.`,
      details: ['This is the root mean square over all purchases, on builds and dice that no price was tuned on.'],
    });
  }
  if (after.timeoutRate.low > Math.max(0.02, before.timeoutRate.high)) {
    const headline = `${the} share of battles that reach maxRounds rises from ${withInterval(before.timeoutRate)} to ${withInterval(after.timeoutRate)}.`;
    findings.push({ tone: 'caution', label: 'Longer fights', headline, details: [] });
  }
  return findings;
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
    ...(over.length > 0 ? [`These sheets would be over budget: ${list(over, 8)}.`] : []),
    ...(notMeasured.length > 0 ? [`Not measured, and so left as they are: ${list(notMeasured, 8)}.`] : []),
  ];
  const lead: Finding =
    changes.length === 0
      ? { tone: 'note', label: 'No errata', headline: 'No price was surely wrong enough to change.', details: [] }
      : {
          tone: 'note',
          label: 'Errata',
          headline: `Change ${counted(changes.length, 'price')}, and keep the budgets.`,
          details: [`${bySize(changes).slice(0, 6).map(changeText).join('. ')}.`],
          link: { text: 'See every change', anchor: 'changes' },
        };
  return [
    lead,
    ...(changes.length > 0 ? classes.flatMap((each) => comparisonFindings(each, classes.length > 1)) : []),
    ...ruleFindings(results),
    ...(notes.length > 0
      ? [{ tone: 'note' as const, label: 'Bear in mind', headline: notes[0], details: notes.slice(1) }]
      : []),
  ];
}
