/** The game at the top, in words and tables, for every report that describes one. */
import { having, type TopComparison, type TopMeasure } from '../../analysis/optimize/measures.js';
import { MUST_HAVE, STALLS, TRAP, type PurchaseVerdict, type TopMeasures } from '../../analysis/optimize/results.js';
import type { Estimate } from '../../stats/types.js';
import { finding, stated, type Finding } from '../kit/findings.js';
import { capital, counted, list, percent, rounded, withInterval } from '../kit/format.js';
import type { Content, Html } from '../kit/html.js';
import { card, columns, folded, foldedCard } from '../kit/parts.js';
import { dataTable, estimateCell, figures, NOT_MEASURED } from '../kit/tables.js';
import type { TextCell } from '../kit/text.js';

const VERDICTS: PurchaseVerdict['verdict'][] = ['must-have', 'trap', 'unclear', 'viable'];
/** Sorts of build with less of the mix than this are left out of a sentence. */
const WORTH_NAMING = 0.08;
/** A purchase is in the mix if this much of the mix has it. */
const IN_USE = 0.02;

export const namesOf = (purchases: readonly PurchaseVerdict[]): string[] => purchases.map(({ name }) => name);

export function archetypesText({ archetypes }: Pick<TopMeasures, 'archetypes'>): string {
  const named = archetypes.filter(({ share }, i) => i === 0 || share.value >= WORTH_NAMING).slice(0, 3);
  const rest = archetypes.length - named.length;
  const parts = named.map(({ name, share }) => (archetypes.length > 1 ? `${name} (${rounded(share).words})` : name));
  return [...parts, ...(rest > 0 ? [counted(rest, 'other sort')] : [])].join('; ');
}

export function purchaseFindings(purchases: readonly PurchaseVerdict[]): Finding[] {
  const link = { text: 'See every purchase', anchor: 'purchases' };
  const needed = having(purchases, 'must-have').sort((a, b) => (a.without?.value ?? 0) - (b.without?.value ?? 0));
  const traps = having(purchases, 'trap').sort((a, b) => (a.with?.value ?? 0) - (b.with?.value ?? 0));
  const findings = needed.flatMap(({ name, without, pairedWith }, i): Finding[] => {
    const at = needed.findIndex(({ id }) => id === pairedWith);
    if (!without || (at >= 0 && at < i)) return [];
    const score = rounded(without, 'percent', [MUST_HAVE]);
    const said =
      at < 0
        ? stated`${name} is a must-have: the best build found without it scores ${score} against the mix.`
        : stated`${name} and ${needed[at].name} are a broken pair: the best build found without both scores ${score} against the mix.`;
    const detail = at >= 0 && 'A build that lacks one loses little more by lacking the other.';
    return [finding('problem', at < 0 ? 'Must-have' : 'Broken pair', said, [detail], { link })];
  });
  if (traps.length > 0) {
    const [is, it] = traps.length === 1 ? ['is a trap', 'it'] : ['are traps', 'one'];
    const headline = `${list(namesOf(traps), 5)} ${is}: no build found with ${it} scores ${percent(TRAP)} against the mix.`;
    const details = traps.map((trap) => trap.with && `${trap.name}: ${withInterval(trap.with)}.`);
    findings.push(finding('caution', 'Traps', headline, details, { link }));
  }
  const [viable, unclear] = [having(purchases, 'viable'), having(purchases, 'unclear')];
  if (purchases.length > 0 && needed.length === 0) {
    const doubts = unclear.filter(({ without }) => !without || without.low < MUST_HAVE);
    const headline = `No must-have was found, and ${viable.length} of ${counted(purchases.length, 'purchase')} can be part of a build that holds its own.`;
    const details = [
      'Something cheap can be part of such a build without helping it. "evenmatch audit" says what each is worth.',
      unclear.length > 0 && `Unclear: ${list(namesOf(unclear), 12)}.`,
    ];
    const advice = doubts.length > 0 ? `${list(namesOf(doubts), 3)} may yet be one.` : undefined;
    findings.push(finding('note', 'Purchases', headline, details, { link, advice }));
  }
  return findings;
}

export function stallFindings({ archetypes }: Pick<TopMeasures, 'archetypes'>, maxRounds: number): Finding[] {
  const stallers = archetypes.filter(({ timeoutRate }) => timeoutRate.low > STALLS);
  if (stallers.length === 0) return [];
  const [{ name, timeoutRate }] = stallers;
  const said = stated`${capital(name)} hold their place by stalling: the round limit ends ${rounded(timeoutRate)} of their battles.`;
  const details = [
    `After ${counted(maxRounds, 'round')} a battle counts as half a win, so a build can do well by not losing.`,
    ...stallers.map(
      (each) =>
        `${capital(each.name)}, such as ${each.example.name}: ${withInterval(each.share)} of the mix, and ${withInterval(each.timeoutRate)} unfinished.`,
    ),
  ];
  return [finding('caution', 'Stalls', said, details, { advice: 'Raise maxRounds to see how they end.' })];
}

export function archetypesTable({ archetypes }: Pick<TopMeasures, 'archetypes'>): Html | false {
  const rows = archetypes.map(({ name, share, timeoutRate, example }) => [
    capital(name),
    estimateCell(share),
    estimateCell(timeoutRate),
    example.name,
  ]);
  return dataTable([{ title: 'Sort of build' }, ...figures('Share', 'Unfinished'), { title: 'Example' }], rows);
}

export const PURCHASES_INTRO = `What the best build found without each purchase, and the best with it, score against the mix. Under ${percent(MUST_HAVE)} without is a must-have, and under ${percent(TRAP)} with is a trap. The search stops at the first build that clears the line, so better ones may exist.`;

export function purchasesTable(purchases: readonly PurchaseVerdict[]): Html | false {
  const rows = purchases
    .toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) || b.share.value - a.share.value)
    .map((each) => [
      each.name,
      each.reason ? `${each.verdict}. ${each.reason}` : each.verdict,
      ...[each.share, each.without, each.with].map((figure) => estimateCell(figure)),
    ]);
  return dataTable([{ title: 'Purchase' }, { title: 'Verdict' }, ...figures('In the mix', 'Without', 'With')], rows);
}

const count =
  (verdict: PurchaseVerdict['verdict']) =>
  (top: TopMeasures): number =>
    having(top.purchases, verdict).length;

/** The figures of a comparison, each with its name and the trend that it is judged by. */
export const TOP_FIGURES: { title: string; of: (top: TopMeasures) => number | Estimate; measure?: TopMeasure }[] = [
  { title: 'Must-haves', of: count('must-have'), measure: 'mustHaves' },
  { title: 'Traps', of: count('trap'), measure: 'traps' },
  { title: 'Viable purchases', of: count('viable') },
  { title: 'Unclear purchases', of: count('unclear') },
  {
    title: 'Purchases in the mix',
    of: ({ purchases }) => purchases.filter(({ share }) => share.value >= IN_USE).length,
  },
  { title: 'Choices that strong builds share', of: (top) => top.concentration, measure: 'concentration' },
  { title: 'Unfinished battles', of: (top) => top.timeoutRate, measure: 'timeoutRate' },
];

export const TRENDS = { better: 'better', worse: 'worse', level: 'no clear change' };

/** A count of purchases means nothing in a ruleset that has none. */
const isMeasured = (figure: number | Estimate, { purchases }: TopMeasures): boolean =>
  typeof figure !== 'number' || purchases.length > 0;

/** The figures of several rulebooks, for the terminal. */
export function topTextRows(tops: readonly TopMeasures[]): [string, TextCell[]][] {
  return TOP_FIGURES.filter(({ of }) => tops.some((top) => isMeasured(of(top), top))).map(({ title, of }) => [
    title,
    tops.map((top) => {
      const figure = of(top);
      return !isMeasured(figure, top) ? '–' : typeof figure === 'number' ? String(figure) : rounded(figure);
    }),
  ]);
}

/** Several rulebooks side by side: their figures, each with its trends if it was judged, and then the details. */
export function topCards(
  caption: string,
  rulebooks: readonly { name: string; top: TopMeasures; outcome?: TopComparison | null }[],
): Content[] {
  const heads = rulebooks.flatMap(({ name, outcome }) => [...figures(name), ...(outcome ? [{ title: '' }] : [])]);
  const rows = TOP_FIGURES.map(({ title, of, measure }) => [
    title,
    ...rulebooks.flatMap(({ top, outcome }): Content[] => {
      const figure = of(top);
      if (!isMeasured(figure, top)) return outcome ? [NOT_MEASURED, NOT_MEASURED] : [NOT_MEASURED];
      const cell = typeof figure === 'number' ? figure : estimateCell(figure);
      return outcome ? [cell, measure ? TRENDS[outcome.trends[measure]] : ''] : [cell];
    }),
  ]);
  const priced = rulebooks.filter(({ top }) => top.purchases.length > 0);
  return [
    card('Among players who build to win', caption, dataTable([{ title: 'Figure' }, ...heads], rows)),
    foldedCard(
      'What they would bring',
      caption,
      columns(rulebooks.map(({ name, top }) => card(name, '', archetypesTable(top)))),
    ),
    foldedCard(
      'Every purchase',
      PURCHASES_INTRO,
      priced.length > 0 && priced.map(({ name, top }) => folded(name, purchasesTable(top.purchases))),
    ),
  ];
}

/** A finding for each measure that clearly moved. `lead` begins each sentence, as "At 35 points, ". */
export function trendFindings(
  before: TopMeasures,
  after: TopMeasures,
  { trends }: TopComparison,
  lead = '',
): Finding[] {
  const told = (measure: TopMeasure, said: Parameters<typeof finding>[2]): Finding[] =>
    trends[measure] === 'level'
      ? []
      : [trends[measure] === 'better' ? finding('good', 'Better', said) : finding('problem', 'Worse', said)];
  const open = (text: string): string => (lead ? lead + text : capital(text));
  const named = (verdict: PurchaseVerdict['verdict']): string => {
    const [was, is] = [before, after].map(({ purchases }) => list(namesOf(having(purchases, verdict)), 4) || 'none');
    return open(`the ${verdict}s go from ${was} to ${is}.`);
  };
  const moved = (what: string, key: 'concentration' | 'timeoutRate'): Parameters<typeof finding>[2] =>
    stated`${open(what)} ${trends[key] === 'better' ? 'falls' : 'rises'} from ${rounded(before[key])} to ${rounded(after[key])}.`;
  return [
    ...told('mustHaves', named('must-have')),
    ...told('traps', named('trap')),
    ...told(
      'concentration',
      moved('the share of their choices that two strong builds have in common', 'concentration'),
    ),
    ...told('timeoutRate', moved("the share of strong builds' battles that reach the round limit", 'timeoutRate')),
  ];
}
