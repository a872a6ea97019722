/** What each purchase is worth, against what it costs. */
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { provenanceOf } from '../provenance.js';
import type { Session } from '../session.js';
import { auditClass } from './class.js';
import { auditNext } from './next.js';
import type { AuditResults, ClassAudit } from './results.js';
import { marketOf } from './situations.js';

export { auditClass, marketOf };
export type { AuditTerms } from './situations.js';

/** For a scenario that does not say. Made-up healers can stall, so their battles are cut short. */
export const CLASS_DEFAULTS = { battles: 20_000, maxRounds: 30 };
export const BUILD_DEFAULTS = { battles: 40_000 };
/** `--quick` plays this share of the battles. */
export const QUICK = 1 / 10;

export interface Question {
  build?: string;
  against?: readonly string[];
  quick?: boolean;
}

export async function auditIn(session: Session, scenario: Scenario, question: Question = {}): Promise<AuditResults> {
  const { quick = false, against = [] } = question;
  const terms = quick ? { ...scenario, battles: Math.ceil(scenario.battles * QUICK) } : scenario;
  const audits: ClassAudit[] = [];
  let build: AuditResults['build'] = null;
  if (question.build === undefined) {
    const classes = scenario.pricing ?? marketOf(scenario).classes(scenario.rules);
    for (const each of classes) {
      audits.push(await auditClass(session, terms, each, { following: classes.length - audits.length - 1 }));
    }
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
    build,
    classes: audits.map(({ summary }) => summary),
    prices: audits.flatMap(({ prices }) => prices),
    synergies: audits.flatMap(({ synergies }) => synergies),
  };
}
