/** What a report opens with, as plain data that the terminal and the page both show. */
import type { Rounded } from './format.js';

/** One plain sentence that stands alone, with one figure or one change. */
export interface Statement {
  headline: string;
  /** Those of its figures that chance had a say in, and where in the headline each begins. */
  figures?: (Rounded & { at: number })[];
}

export interface Finding extends Statement {
  /** `problem` asks for a change, `caution` for a look; `good` is reassurance and `note` is neither. */
  tone: 'problem' | 'caution' | 'good' | 'note';
  /** A word or two for its kind: "Too strong". */
  label: string;
  /** A short caveat or next step, without which the headline could mislead. It is never folded away. */
  advice?: string;
  /** The evidence, which the page unfolds: a sentence or two each, with intervals. */
  details: string[];
  /** Where the page shows more. */
  link?: { text: string; anchor: string };
}

/** A template tag for a headline whose figure is `rounded`, so that the page can give its interval. */
export function stated(strings: TemplateStringsArray, ...values: (string | Rounded)[]): Statement {
  const statement: Statement = { headline: strings[0] };
  values.forEach((value, i) => {
    if (typeof value !== 'string') (statement.figures ??= []).push({ ...value, at: statement.headline.length });
    statement.headline += (typeof value === 'string' ? value : value.words) + strings[i + 1];
  });
  return statement;
}

export function finding(
  tone: Finding['tone'],
  label: string,
  said: string | Statement,
  details: readonly (string | false | null | undefined)[] = [],
  more: Pick<Finding, 'advice' | 'link'> = {},
): Finding {
  const statement = typeof said === 'string' ? { headline: said } : said;
  return { tone, label, ...statement, details: details.flatMap((detail) => detail || []), ...more };
}
