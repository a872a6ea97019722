/** The public face of the library. A name here must keep working. */
export { cost, optimize, replay, rules, run } from './library.js';
export { audit } from './library-audit.js';
export { auditHtml } from './report/audit-html.js';
export { runHtml as toHtml } from './report/run-html.js';
export { optimizeHtml } from './report/optimize-html.js';
export { rebalance, type RebalanceOptions } from './library-rebalance.js';
export { errataBbcode, errataMarkdown, houseRulesYaml } from './report/rebalance-errata.js';
export { rebalanceHtml } from './report/rebalance-html.js';
export { InputError } from './scenario/input-error.js';
export { RunError } from './sim/errors.js';

export type { AuditResults, PriceRow } from './analysis/audit/results.js';
export type { AuditOptions } from './library-audit.js';
export type { CostResults } from './analysis/cost.js';
export type { OptimizeResults } from './analysis/optimize/results.js';
export type { RebalanceResults } from './analysis/rebalance/results.js';
export type { ReplayResults } from './analysis/replay.js';
export type { RulesetList, RulesResults } from './analysis/rules.js';
export type { MatchupResult, RunResults } from './analysis/run-results.js';
export type { Progress } from './analysis/session.js';
export type { CostOptions, OptimizeOptions, ReplayOptions, RunOptions } from './library.js';
export type { Located } from './scenario/scenario.js';
export type { ScenarioInput } from './scenario/source.js';
export type { Distribution, Estimate } from './stats/types.js';
