/** What a report opens with, as plain data that the terminal and the page both show. */
import { wrap } from './terminal.js';

export interface Finding {
  /** `problem` asks for a change, `caution` for a look; `good` is reassurance and `note` is neither. */
  tone: 'problem' | 'caution' | 'good' | 'note';
  /** A word or two for its kind: "Too strong". */
  label: string;
  /** One sentence that stands alone. */
  headline: string;
  /** The evidence, a sentence or two each. */
  details: string[];
  /** Where the page shows more. */
  link?: { text: string; anchor: string };
}

export function findingsText(findings: readonly Finding[], columns: number): string {
  return findings
    .map(({ headline, details }) =>
      [wrap(headline, columns, '* '), ...details.map((detail) => wrap(detail, columns, '    '))].join('\n'),
    )
    .join('\n\n');
}
