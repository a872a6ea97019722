/** The library's `campaign`. */
import type { Variation } from './analysis/campaign/campaign.js';
import type { CampaignResults } from './analysis/campaign/results.js';
import type { RunOptions } from './library.js';
import { InputError, refuse } from './scenario/input-error.js';
import { resolveSource } from './scenario/load.js';
import { readSource, type ScenarioInput } from './scenario/source.js';
import { nameOf } from './scenario/tree.js';
import { nameKey } from './sim/names.js';

export interface CampaignOptions extends Omit<RunOptions, 'ladder' | 'matchup'> {
  /** Plays only the studies of these names. */
  study?: string | string[];
}

/** Catching, growing, friendship, finds and attrition: the studies under a scenario's `campaign`. */
export async function campaign(input: ScenarioInput, options: CampaignOptions = {}): Promise<CampaignResults> {
  const { signal, variant } = options;
  signal?.throwIfAborted();
  if (options.precision !== undefined)
    refuse({ file: '--precision' }, 'A campaign plays a fixed number of trials.', 'Use --battles.');
  const [{ runCampaign }, { LOADING, planCampaign }, { entrantsOf }, { changeNotes }] = await Promise.all([
    import('./analysis/campaign/campaign.js'),
    import('./analysis/campaign/plan.js'),
    import('./analysis/compare/entrants.js'),
    import('./scenario/variants.js'),
  ]);
  const source = readSource(input);
  const file = { file: typeof input === 'string' ? input : 'scenario' };
  for (const each of source.files) options.onFile?.(each);

  const how = { ...options, ...LOADING };
  const [first, ...others] =
    variant === undefined ? await entrantsOf([{ name: file.file, source }], { ...how, variants: [] }) : [];
  const scenario = variant === undefined ? first.scenario : await resolveSource(source, how);
  const moved = nameKey(nameOf(source.root.entries.get('ruleset')) ?? '') !== nameKey(scenario.ruleset.id);
  const base = await planCampaign(scenario, file, variant !== undefined && moved);
  if (scenario.precision !== null)
    base.warnings.push({ ...file, message: `A campaign ignores "precision", and plays ${scenario.battles} trials.` });

  const variations: Variation[] = [];
  for (const other of others) {
    const { name, overlay } = other;
    for (const each of other.source.files) options.onFile?.(each);
    try {
      const planned = await planCampaign(other.scenario, file, other.scenario.ruleset.id !== scenario.ruleset.id);
      planned.warnings.push(...changeNotes(other).map((note) => ({ ...file, message: `In ${name}: ${note}` })));
      variations.push({ ...planned, name, overlay });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        error.problems.map((problem) => ({ ...problem, message: `In ${name}: ${problem.message}` })),
        error.warnings,
      );
    }
  }
  const warnings = [base, ...variations].flatMap((each) => [...each.scenario.warnings, ...each.warnings]);
  for (const warning of new Map(warnings.map((each) => [each.message, each])).values()) options.onWarning?.(warning);
  return runCampaign(base, variations, [options.study ?? []].flat(), options);
}
