import { auditHtml } from './audit-html.js';
import { campaignHtml } from './campaign-html.js';
import { checkHtml } from './check-html.js';
import { compareHtml } from './compare-html.js';
import { optimizeHtml } from './optimize-html.js';
import { rebalanceHtml } from './rebalance-html.js';
import { runHtml } from './run-html.js';
import { sweepHtml } from './sweep-html.js';

const REPORTS = {
  run: runHtml,
  audit: auditHtml,
  optimize: optimizeHtml,
  rebalance: rebalanceHtml,
  compare: compareHtml,
  sweep: sweepHtml,
  check: checkHtml,
  campaign: campaignHtml,
};

/** The results of any command that has a report. */
export type Results = Parameters<(typeof REPORTS)[keyof typeof REPORTS]>[0];

/** The report of some results, fresh or read back from `--json`. */
export function toHtml(results: Results): string {
  if (!Object.hasOwn(REPORTS, results.command)) throw new TypeError(`There is no report for "${results.command}".`);
  return (REPORTS[results.command] as (results: Results) => string)(results);
}
