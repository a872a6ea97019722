/** What a campaign's page and terminal text both say. */
import {
  bestOf,
  type CampaignCheck,
  type CampaignFigure,
  type CampaignResults,
  type CaseResult,
} from '../../analysis/campaign/results.js';
import type { Estimate } from '../../stats/types.js';
import type { Finding } from '../kit/findings.js';
import { count, counted, list, percent, withInterval, type Unit } from '../kit/format.js';

/** One study, in every case and variant. */
export interface Group {
  name: string;
  anchor: string;
  cases: CaseResult[];
  /** What tells each case from the others. */
  labels: string[];
}

export const unitOf = ({ rate }: { rate: boolean }): Unit => (rate ? 'percent' : 'number');

export function exactText(value: number, rate: boolean): string {
  if (!rate) return Number.isInteger(value) ? count(value) : String(Number(value.toFixed(2)));
  return percent(value, 2).replace(/(\.\d*[1-9])0+%$|\.0+%$/, '$1%');
}

export function estimateText(estimate: Estimate | null, rate: boolean): string {
  if (!estimate) return 'not measured';
  return estimate.low === estimate.high ? exactText(estimate.value, rate) : withInterval(estimate, unitOf({ rate }));
}

export function figureText(figure: CampaignFigure | undefined): string {
  if (!figure) return '–';
  return estimateText(bestOf(figure), figure.rate) + (figure.exact === null ? '' : ' (exact)');
}

export const figureOf = ({ figures }: CaseResult, metric: string): CampaignFigure | undefined =>
  figures.find((figure) => figure.metric === metric);

export function groupsOf({ cases }: CampaignResults): Group[] {
  return [...new Set(cases.map(({ name }) => name))].map((name, i) => {
    const own = cases.filter((each) => each.name === name);
    const differ = (key: 'case' | 'variant' | 'ruleset'): boolean => own.some((each) => each[key] !== own[0][key]);
    const labels = own.map((each) => {
      const variant =
        each.variant ?? (differ('ruleset') ? each.ruleset : differ('variant') && !differ('case') && 'As written');
      return [differ('case') && each.case, variant].filter(Boolean).join(', ') || (each.case ?? name);
    });
    return { name, anchor: `study-${i + 1}`, cases: own, labels };
  });
}

/** The figures worth a row: all three of the headline's, and the others' means. */
export function rowsOf({ cases }: Group): CampaignFigure[] {
  const headline = cases[0].figures[0].metric.split('.')[0];
  const all = cases
    .flatMap(({ figures }) => figures)
    .filter(({ metric, step }) => !step && (!/\.(median|p95)$/.test(metric) || metric.startsWith(`${headline}.`)));
  return all.filter(({ metric }, i) => all.findIndex((other) => other.metric === metric) === i);
}

/** A row's label, with a case's own where a variant has changed what is measured. */
export function cellText(each: CaseResult, row: CampaignFigure): string {
  const figure = figureOf(each, row.metric);
  return figureText(figure) + (figure && figure.label !== row.label ? ` (${figure.label})` : '');
}

export function notesOf({ cases }: Group): string[] {
  return [...new Set(cases.flatMap(({ notes }) => notes))];
}

function boundsText({ min, max, rate }: CampaignCheck): string {
  const [least, most] = [min, max].map((end) => (end === null ? null : exactText(end, rate)));
  return least === null ? `at most ${most}` : most === null ? `at least ${least}` : `${least} to ${most}`;
}

export const CHECK_COLUMNS = ['Study', 'Metric', 'Must be', 'Is', 'Result'].map((title) => ({ title }));

export function checkRow(check: CampaignCheck): string[] {
  return [check.subject, check.metric, boundsText(check), estimateText(check.figure, check.rate), check.status];
}

function studyFinding({ name, anchor, cases, labels }: Group): Finding {
  const [first] = cases[0].figures;
  // A closed form that tells the cases apart, such as one throw's chance, says why they differ.
  const telling = cases[0].figures.find(
    ({ metric, simulated, exact }) =>
      !simulated && exact !== null && cases.some((each) => (figureOf(each, metric)?.exact ?? exact) !== exact),
  );
  const values = cases.map((each, i) => {
    const why = telling ? `. ${telling.label}: ${figureText(figureOf(each, telling.metric))}.` : '';
    return `${cases.length > 1 ? `${labels[i]}: ` : ''}${cellText(each, first)}${why}`;
  });
  const what = first.label.replace(/^(.*), mean$/, 'mean $1').replace(/^(mean )?./, (start) => start.toLowerCase());
  return {
    tone: 'note',
    label: cases[0].study.replace(/^./, (letter) => letter.toUpperCase()),
    headline: cases.length === 1 ? `${name}, ${what}: ${values[0]}.` : `${name}, ${what}:`,
    details: cases.length === 1 ? [cases[0].about] : values,
    link: { text: 'See the study', anchor },
  };
}

function shortFinding({ name, anchor, cases, labels }: Group): Finding[] {
  const short = cases.flatMap((each, i) => {
    const reached = figureOf(each, 'reachedRate');
    return reached?.simulated && reached.simulated.value < 1
      ? [`${labels[i]}. ${reached.label}: ${figureText(reached)}.`]
      : [];
  });
  if (short.length === 0) return [];
  const details = [
    ...short,
    'Its counts are of the trials that did, so they flatter the pace. "limit" sets how long a trial may run.',
  ];
  return [
    {
      tone: 'caution',
      label: 'Cut short',
      headline: `${name}: not every trial got there.`,
      details,
      link: { text: 'See the study', anchor },
    },
  ];
}

function checkFinding({ checks }: CampaignResults): Finding[] {
  const link = { text: 'See the checks', anchor: 'checks' };
  const finding = (status: string, tone: Finding['tone'], label: string, verdict: string): Finding[] => {
    const some = checks.filter((check) => check.status === status);
    const details = some
      .map(checkRow)
      .map(([subject, metric, bounds, figure]) => `${subject}: ${metric} is ${figure}, and must be ${bounds}.`);
    return some.length > 0
      ? [{ tone, label, headline: `${some.length} of ${counted(checks.length, 'check')} ${verdict}.`, details, link }]
      : [];
  };
  return [
    ...finding('fail', 'problem', 'Failed', 'failed'),
    ...finding('inconclusive', 'caution', 'Unclear', 'could go either way, and more trials would tell'),
  ];
}

export function campaignFindings(results: CampaignResults): { warnings: Finding[]; studies: Finding[] } {
  const groups = groupsOf(results);
  return { warnings: [...checkFinding(results), ...groups.flatMap(shortFinding)], studies: groups.map(studyFinding) };
}

export function summaryOf(results: CampaignResults): string {
  const { cases, seed } = results;
  const trials = list([...new Set(cases.map((each) => count(each.trials)))]);
  const rulesets = list([...new Set(cases.map(({ ruleset }) => ruleset))]);
  return `${counted(groupsOf(results).length, 'study', 'studies')} under ${rulesets}, with ${trials} trials of each case, seed ${seed}.`;
}
