/** What a campaign's page and terminal text both say. */
import { bestOf } from '../../analysis/campaign/results.js';
import type { CampaignCheck, CampaignFigure, CampaignResults, CaseResult } from '../../analysis/campaign/results.js';
import { count, counted, list, exactly, unitOf, amount, rounded, type Rounded } from '../kit/format.js';

/** One study, in every case and variant. */
export interface StudyCases {
  name: string;
  anchor: string;
  cases: CaseResult[];
  /** What tells each case from the others. */
  labels: string[];
}

/** A figure that was worked out, not played: in full where that is short. */
export function exactText(value: number, rate: boolean): string {
  const whole = exactly(value, unitOf({ rate }));
  return /\.\d%?$/.test(whole) ? whole : amount(value, unitOf({ rate }));
}

export function figureText(figure: CampaignFigure | undefined): Rounded {
  const best = figure && bestOf(figure);
  if (figure && best && best.low < best.high) return rounded(best, unitOf(figure));
  const text = figure && best ? exactText(best.value, figure.rate) : '–';
  const marked = typeof figure?.exact === 'number' ? `${text} (exact)` : text;
  return { short: marked, words: text, full: marked, interval: '', margin: 0 };
}

export const figureOf = ({ figures }: CaseResult, metric: string): CampaignFigure | undefined =>
  figures.find((figure) => figure.metric === metric);

export function groupsOf({ cases }: CampaignResults): StudyCases[] {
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
export function rowsOf({ cases }: StudyCases): CampaignFigure[] {
  const headline = cases[0].figures[0].metric.split('.')[0];
  const all = cases
    .flatMap(({ figures }) => figures)
    .filter(({ metric, step }) => !step && (!/\.(median|p95)$/.test(metric) || metric.startsWith(`${headline}.`)));
  return all.filter(({ metric }, i) => all.findIndex((other) => other.metric === metric) === i);
}

/** A case's figure for a row, with its own label where a variant has changed what is measured. */
export function caseFigure(each: CaseResult, row: CampaignFigure): Rounded {
  const figure = figureOf(each, row.metric);
  const [text, own] = [figureText(figure), figure && figure.label !== row.label ? ` (${figure.label})` : ''];
  return { ...text, short: text.short + own, full: text.full + own };
}

export function notesOf({ cases }: StudyCases): string[] {
  return [...new Set(cases.flatMap(({ notes }) => notes))];
}

function boundsText({ min, max, rate }: CampaignCheck): string {
  const [least, most] = [min, max].map((end) => (end === null ? null : exactly(end, unitOf({ rate }))));
  return least === null ? `at most ${most}` : most === null ? `at least ${least}` : `${least} to ${most}`;
}

export const CHECK_COLUMNS = ['Study', 'Metric', 'Must be', 'Is', 'Result'].map((title) => ({ title }));

export function checkRow(check: CampaignCheck): [string, string, string, Rounded | string, string] {
  const figure = check.figure && rounded(check.figure, unitOf(check), [check.min ?? [], check.max ?? []].flat());
  return [check.subject, check.metric, boundsText(check), figure ?? 'not measured', check.status];
}

export function summaryOf(results: CampaignResults): string {
  const { cases, seed } = results;
  const trials = list([...new Set(cases.map((each) => count(each.trials)))]);
  const rulesets = list([...new Set(cases.map(({ ruleset }) => ruleset))]);
  return `${counted(groupsOf(results).length, 'study', 'studies')} under ${rulesets}, with ${trials} trials of each case, seed ${seed}.`;
}
