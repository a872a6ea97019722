/** What each purchase is worth, against what it costs. */
import { LIMITS } from '../../scenario/limits.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { provenanceOf } from '../provenance.js';
import type { Session } from '../session.js';
import { lookCloser, setBeside } from './beside.js';
import { auditClass, measureClass } from './class.js';
import { leadsOf } from './leads.js';
import { auditNext } from './next.js';
import { classesOf, populationOf, summaryOf } from './population.js';
import { recheck } from './recheck.js';
import { THOROUGH, type AuditResults, type ClassAudit } from './results.js';
import { marketOf } from './situations.js';

export { auditClass, classesOf, marketOf };
export type { AuditTerms } from './situations.js';

/** For a scenario that does not say. Made-up healers can stall, so their battles are cut short. */
export const CLASS_DEFAULTS = { battles: 20_000, maxRounds: 30 };
export const BUILD_DEFAULTS = { battles: 40_000 };
/** `--quick` plays this share of the battles. */
export const QUICK = 1 / 10;
/** A thorough audit spends this share of its `battles` on its own population, and the rest on second opinions. */
const OWN_SHARE = 0.9;
/** The other population gets this share, but so many `battles` at least if the audit's own has them. */
const BESIDE = { share: 0.1, least: 1000 };

export interface Question {
  build?: string;
  against?: readonly string[];
  quick?: boolean;
  /** Also prices in other hands and checks the worst prices again, as far as the battles allow. */
  secondOpinions?: boolean;
}

/** `at` is the class's place among the `classes`. */
async function auditWhole(
  session: Session,
  terms: Scenario,
  classes: readonly unknown[],
  at: number,
  secondOpinions: boolean,
): Promise<ClassAudit> {
  const buildClass = classes[at];
  const thorough = secondOpinions && terms.battles >= THOROUGH;
  const population = await populationOf(session, terms, terms.population, buildClass);
  const own = thorough ? { ...terms, battles: Math.ceil(OWN_SHARE * terms.battles) } : terms;
  // Second opinions take about this much longer.
  const following = (classes.length - at) * (thorough ? 1.4 : 1) - 1;
  const measured = await measureClass(session, own, buildClass, { population, following });
  const { summary, prices } = measured.audit;
  summary.population = summaryOf(terms, population, measured.census, Math.floor(LIMITS.builds / classes.length));

  if (thorough || (secondOpinions && population.name !== 'typical')) {
    const battles = Math.min(terms.battles, Math.max(BESIDE.least, Math.ceil(BESIDE.share * terms.battles)));
    const [brief, name] = [{ ...terms, battles }, population.name === 'typical' ? 'competitive' : 'typical'] as const;
    const hands = await populationOf(session, brief, name, buildClass);
    const stage = `${summary.name}, ${name} builds`;
    const other = await measureClass(session, brief, buildClass, { population: hands, pairs: false, stage });
    setBeside(prices, await lookCloser(session, other, prices));
    summary.beside = {
      population: name,
      founders: hands.founders.length,
      battles: other.trials.records.reduce((sum, each) => sum + each.battles, 0),
    };
  }
  if (thorough) await recheck(session, terms, measured, leadsOf(prices, classes.length));
  return measured.audit;
}

export async function auditIn(session: Session, scenario: Scenario, question: Question = {}): Promise<AuditResults> {
  const { quick = false, against = [], secondOpinions = false } = question;
  const terms = quick ? { ...scenario, battles: Math.ceil(scenario.battles * QUICK) } : scenario;
  const audits: ClassAudit[] = [];
  let build: AuditResults['build'] = null;
  if (question.build === undefined) {
    const classes = classesOf(scenario);
    for (const at of classes.keys()) audits.push(await auditWhole(session, terms, classes, at, secondOpinions));
  } else {
    const next = await auditNext(session, terms, question.build, against);
    audits.push(next);
    build = next.build;
  }
  return {
    ...provenanceOf(scenario),
    command: 'audit',
    quick,
    maxRounds: scenario.maxRounds,
    population: scenario.population,
    build,
    classes: audits.map(({ summary }) => summary),
    prices: audits.flatMap(({ prices }) => prices),
    synergies: audits.flatMap(({ synergies }) => synergies),
  };
}
