/** The library's `audit`. */
import type { AuditResults } from './analysis/audit/results.js';
import { load, type RunOptions } from './library.js';
import { refuse } from './scenario/input-error.js';
import type { ScenarioInput } from './scenario/source.js';

export interface AuditOptions extends Omit<RunOptions, 'matchup' | 'ladder' | 'precision'> {
  /** Values what this build of the scenario could buy next, instead of a class's prices. */
  build?: string;
  /** Its foes, each a build or a team. */
  against?: string | string[];
  /** Plays a tenth of the battles. */
  quick?: boolean;
}

/** What each purchase is worth, against what it costs. */
export async function audit(input: ScenarioInput, options: AuditOptions = {}): Promise<AuditResults> {
  const { signal, build, quick } = options;
  signal?.throwIfAborted();
  const against = [options.against ?? []].flat();
  if (build === undefined && against.length > 0) {
    refuse({ file: '--against' }, 'This names the foes of one build.', 'Add --build, or leave it out.');
  }
  const [{ auditIn, marketOf, BUILD_DEFAULTS, CLASS_DEFAULTS }, { withSession }] = await Promise.all([
    import('./analysis/audit/index.js'),
    import('./analysis/session.js'),
  ]);
  const defaults = build === undefined ? CLASS_DEFAULTS : BUILD_DEFAULTS;
  const scenario = await load(input, options, { purpose: 'market', defaults });
  const file = typeof input === 'string' ? input : 'scenario';
  marketOf(scenario, file);
  if (scenario.precision !== null) {
    const message = `An audit does not stop at a "precision". It plays its usual battles.`;
    const warning = { file, message, hint: 'Set "battles" for narrower intervals.' };
    scenario.warnings.push(warning);
    options.onWarning?.(warning);
  }
  return withSession(options, (session) => auditIn(session, scenario, { build, against, quick }), {
    manyMatchups: true,
  });
}
