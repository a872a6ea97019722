/** The public face of the library. A name here must keep working. */
import type { RebalanceResults } from './analysis/rebalance/results.js';
import type { RosterResults } from './analysis/roster/results.js';
import type { RulesetList, RulesResults } from './analysis/rules/rules.js';
import type { SweepResults } from './analysis/sweep/results.js';
import { command as auditCommand } from './commands/audit.js';
import { command as campaignCommand } from './commands/campaign.js';
import { command as checkCommand } from './commands/check.js';
import { command as compareCommand } from './commands/compare.js';
import { command as costCommand } from './commands/cost.js';
import { command as optimizeCommand } from './commands/optimize.js';
import { command as rebalanceCommand, type RebalanceOptions } from './commands/rebalance.js';
import { command as replayCommand } from './commands/replay.js';
import type { RosterOptions } from './commands/roster.js';
import { command as rulesCommand } from './commands/rules.js';
import { command as runCommand } from './commands/run.js';
import { command as sweepCommand, type SweepOptions } from './commands/sweep.js';
import { expose, reportOf } from './host/node/library.js';
import type { ScenarioInput } from './scenario/import/source.js';

/** Plays every matchup of a scenario. */
export const run = expose(runCommand);
/** Tells one battle of the run that has the same scenario and options. */
export const replay = expose(replayCommand);
/** Each build's itemised bill, and what is illegal in it. */
export const cost = expose(costCommand);
/** What each purchase is worth, against what it costs. */
export const audit = expose(auditCommand);
/** Searches for the strongest legal builds. */
export const optimize = expose(optimizeCommand);
/** Proposes a corrected price list; or with `by`, the cost, level or other number at which all builds are even. */
export const rebalance = expose(rebalanceCommand) as {
  (input: ScenarioInput, options: RosterOptions): Promise<RosterResults>;
  (input: ScenarioInput, options?: RebalanceOptions): Promise<RebalanceResults>;
};
/** Plays one roster under a scenario and each of its variants, or under several scenarios, and says what differs. */
export const compare = expose(compareCommand);
/** Plays a scenario at each of a range of values. */
export const sweep: (input: ScenarioInput, options: SweepOptions) => Promise<SweepResults> = expose(sweepCommand);
/** Judges the `checks` of one or more scenarios, and their drift from a baseline. A failure is a result, not an error. */
export const check = expose(checkCommand);
/** Catching, growing, friendship, finds and attrition: the studies under a scenario's `campaign`. */
export const campaign = expose(campaignCommand);
/** The rulesets that there are; or every value of one that a scenario can change, and its metrics. */
export const rules = expose(rulesCommand) as { (): Promise<RulesetList>; (ruleset: string): Promise<RulesResults> };

type Reported = typeof run | typeof audit | typeof optimize | typeof rebalance | typeof compare;
/** The results of any command that has a report. */
export type Results = Awaited<ReturnType<Reported | typeof sweep | typeof check | typeof campaign>> | RosterResults;
/** The report of some results, fresh or read back from `--json`. */
export const toHtml: (results: Results) => string = reportOf;

export { populationYaml } from './report/audit/population.js';
export { checkJunit, checkMarkdown } from './report/check/ci.js';
export { checkText } from './report/check/text.js';
export { errataBbcode, errataMarkdown, houseRulesYaml } from './report/rebalance/errata.js';
export { rosterTable } from './report/roster/files.js';
export { InputError, type Located } from './scenario/input-error.js';
export { RunError } from './sim/errors.js';

export type { AuditResults, PriceRow } from './analysis/audit/results.js';
export type { CampaignResults } from './analysis/campaign/results.js';
export type { CheckResults, CheckRow } from './analysis/check/results.js';
export type { CompareResults, Difference } from './analysis/compare/results.js';
export type { CostResults } from './analysis/cost/cost.js';
export type { OptimizeResults } from './analysis/optimize/results.js';
export type { ReplayResults } from './analysis/replay/replay.js';
export type { MatchupResult, RunResults } from './analysis/run/results.js';
export type { Progress } from './analysis/session.js';
export type { AuditOptions } from './commands/audit.js';
export type { CampaignOptions } from './commands/campaign.js';
export type { CheckOptions } from './commands/check.js';
export type { CompareOptions } from './commands/compare.js';
export type { CostOptions } from './commands/cost.js';
export type { OptimizeOptions } from './commands/optimize.js';
export type { ReplayOptions } from './commands/replay.js';
export type { RunOptions } from './commands/run.js';
export type { Distribution, Estimate } from './stats/types.js';
export type { RebalanceOptions, RebalanceResults, RosterOptions, RosterResults };
export type { RulesetList, RulesResults, ScenarioInput, SweepOptions, SweepResults };
