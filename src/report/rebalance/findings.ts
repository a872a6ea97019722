/** What some changes do and do not mend, in plain words. */
import { having } from '../../analysis/optimize/measures.js';
import type { Comparison, RebalanceResults } from '../../analysis/rebalance/results.js';
import type { Estimate } from '../../stats/types.js';
import { stated, finding, type Finding } from '../kit/findings.js';
import { capital, counted, list, withInterval, rounded } from '../kit/format.js';
import { archetypesText, namesOf, trendFindings } from '../optimize/top.js';
import { changeText, classesText, doubtOf, FAULTS, illegalSheets } from './words.js';

/** A best build that scores over this against typical ones still leaves a casual player no chance. */
const FAR_AHEAD = 0.8;

export function rebalanceSummary(results: RebalanceResults): string {
  return `Changes for ${classesText(results)}. ${results.ruleset}, seed ${results.seed}.`;
}

export const asScore = ({ value, low, high }: Estimate): Estimate => ({
  value: value + 0.5,
  low: low + 0.5,
  high: high + 0.5,
});

function leadFinding(results: RebalanceResults): Finding {
  const { changes, classes, unmended = [] } = results;
  const faulty = classes.some(({ after }) =>
    after.top?.purchases.some(({ verdict }) => verdict === 'must-have' || verdict === 'trap'),
  );
  if (changes.length === 0)
    return faulty || unmended.length > 0
      ? finding('caution', 'No errata', 'No change is proposed, though the game has faults.')
      : finding('good', 'No errata', 'The searches found nothing that breaks the game, so no change is proposed.');
  const [doubt, link] = [doubtOf(results), { text: 'See every change', anchor: 'changes' }];
  const first = `${changes.slice(0, 4).map(changeText).join('. ')}.`;
  return doubt
    ? finding('caution', 'No clear gain', doubt, [first], { link, advice: 'Do not post them as they are.' })
    : finding('note', 'Errata', `Make ${counted(changes.length, 'change')}, and keep the budgets.`, [first], { link });
}

function comparisonFindings(
  { class: name, before, after, outcome }: Comparison,
  several: boolean,
  changed: boolean,
): Finding[] {
  const lead = several ? `At ${name}, ` : '';
  const open = (text: string): string => (several ? lead + text : capital(text));
  const link = { text: 'See before and after', anchor: 'compared' };
  const findings = before.top && after.top && outcome ? trendFindings(before.top, after.top, outcome, lead) : [];
  for (const verdict of ['must-have', 'trap'] as const) {
    const left = namesOf(having(after.top?.purchases ?? [], verdict));
    const old = namesOf(having(before.top?.purchases ?? [], verdict));
    const when = !changed ? '' : left.every((each) => old.includes(each)) ? 'still ' : 'now ';
    const are = left.length === 1 ? `is ${when}a ${verdict}` : `are ${when}${verdict}s`;
    if (left.length > 0)
      findings.push(
        finding(verdict === 'trap' ? 'caution' : 'problem', 'Not mended', `${lead}${list(left, 4)} ${are}.`, [], {
          link,
        }),
      );
  }
  if (changed && before.top && after.top) {
    const headline = open(`players who build to win would now bring ${archetypesText(after.top)}.`);
    findings.push(finding('note', 'The new mix', headline, [`Before: ${archetypesText(before.top)}.`], { link }));
  }
  const best = asScore(after.bestGain);
  if (best.low > FAR_AHEAD || !after.top) {
    const said = stated`${open('the best build found')} scores ${rounded(best)} against typical ones.`;
    const details = [
      changed && `It was ${withInterval(asScore(before.bestGain))}.`,
      `It is: ${after.best.lines.join('; ')}.`,
    ];
    findings.push(
      finding(
        'note',
        'Best build',
        said,
        [...details, 'Typical builds pay no heed to prices, so no price list makes them its equal.'],
        { link },
      ),
    );
  }
  return findings;
}

function unmendedFindings({ unmended, unmendable }: RebalanceResults): Finding[] {
  const names = [
    ...new Set(unmended?.map(({ name, fault }) => `${name} (${FAULTS[fault]})`) ?? unmendable.map(({ name }) => name)),
  ];
  if (names.length === 0) return [];
  const advice = 'That takes a new rule, or fewer constraints on what may change.';
  return [
    finding(
      'caution',
      'Needs a rule',
      `No allowed change mends ${list(names, 4)}.`,
      [names.length > 4 && `${list(names)}.`],
      { advice },
    ),
  ];
}

export function rebalanceFindings(results: RebalanceResults): Finding[] {
  const { changes, classes, notMeasured, caveats, request } = results;
  const sheets = illegalSheets(results);
  const advice =
    changes.length > 0 && !request.keepLegal ? '--keep-legal looks for changes that spare them.' : undefined;
  const notes = [
    ...caveats,
    ...(notMeasured.length > 0 ? [`Not judged, and so left as they are: ${list(notMeasured, 4)}.`] : []),
  ];
  return [
    leadFinding(results),
    ...classes.flatMap((each) => comparisonFindings(each, classes.length > 1, changes.length > 0)),
    ...unmendedFindings(results),
    ...(sheets.length > 0
      ? [
          finding(
            'caution',
            'Your sheets',
            `${sheets.length} of the scenario's builds would have to change.`,
            sheets.map((sheet) => `${sheet}.`),
            { advice },
          ),
        ]
      : []),
    ...notes.map((note) => finding('note', 'Bear in mind', note)),
  ];
}
