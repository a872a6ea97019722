/** The library's `sweep`. */
import type { SweepResults } from './analysis/sweep/results.js';
import { load, type RunOptions } from './library.js';
import { refuse } from './scenario/input-error.js';
import { readSource, type ScenarioInput } from './scenario/source.js';

export interface SweepOptions extends Omit<RunOptions, 'ladder'> {
  /** One or two of `PATH=FROM..TO`, `PATH=FROM..TO:STEP` or `PATH=a,b,c`. */
  vary: string | string[];
  /** What to measure: `winRate` for a matchup and `score` for a build, unless said. */
  metric?: string | string[];
  /** Measures these builds or teams, each against all that it meets. */
  build?: string | string[];
  /** Measures one Pokémon of a side. */
  member?: string;
  /** As `winRate=0.75`: finds the value of the first `vary` that gives this figure. */
  until?: string;
}

/** Plays a scenario at each of a range of values. */
export async function sweep(input: ScenarioInput, options: SweepOptions): Promise<SweepResults> {
  const { signal, member } = options;
  signal?.throwIfAborted();
  const parts = await import('./analysis/sweep/index.js');
  const repeated = ['vary', 'matchup', 'build', 'metric'] as const;
  const [vary, matchups, builds, asked] = repeated.map((key) => [options[key] ?? []].flat());
  const given = parts.readAxes(vary);
  const wanted = options.until === undefined ? null : parts.readTarget(options.until);
  const ofCampaign = [...asked, wanted?.metric].some((metric) => metric?.startsWith('campaign.'));
  const studies = ofCampaign ? await import('./analysis/campaign/sweep.js') : undefined;
  if (studies && (matchups.length + builds.length > 0 || member !== undefined)) {
    refuse(
      { file: '--metric' },
      "A campaign's metrics are of its studies.",
      'Leave out --matchup, --build and --member.',
    );
  }
  const how = studies?.LOADING ?? { matchups };
  const scenario = await load(input, options, how);
  const campaign = await studies?.campaignSweep(scenario, options.variant !== undefined);
  const find = (metric: string, flag: string): string =>
    campaign?.findMetric(metric, flag) ?? parts.findMetric(scenario, metric, flag);

  const until = wanted && { ...wanted, metric: find(wanted.metric, '--until') };
  const named = asked.map((metric) => find(metric, '--metric'));
  const metrics = [...new Set([...(until ? [until.metric] : []), ...named])];
  const { series, warning, measureIn } =
    campaign?.plan(metrics) ?? parts.planBattles(scenario, { metrics, matchups, builds, member });
  if (until && (series[0].rate ? until.target > 1 : options.until?.includes('%'))) {
    const [is, hint] = series[0].rate ? ['is', 'Write three in four as 0.75 or 75%.'] : ['is not', 'Leave out the %.'];
    refuse({ file: '--until' }, `"${until.metric}" ${is} a share from 0 to 1.`, hint);
  }
  if (warning !== undefined) {
    const located = { file: typeof input === 'string' ? input : 'scenario', message: warning };
    scenario.warnings.push(located);
    options.onWarning?.(located);
  }

  const provenance = parts.provenanceOf(scenario);
  const axes = given.map((axis) => parts.withCurrent(axis, scenario));
  const source = readSource(input);
  const at = parts.pointResolver(source, scenario, axes, options, how);
  const resolve = campaign?.planned(at) ?? at;
  const swept = await parts.withSession(options, (session) =>
    parts.sweepGrid({ axes, series, until, warnings: provenance.warnings, resolve, measure: measureIn(session) }),
  );
  const flags = ([...repeated, 'member', 'until'] as const).flatMap((key) =>
    [options[key] ?? []].flat().map((value): [string, string] => [`--${key}`, value]),
  );
  const written = await parts.beforeRefits(source, options, how);
  if (written) flags.push(['--variant', written.variant]);
  return { ...provenance, scenario: written?.document ?? provenance.scenario, command: 'sweep', flags, ...swept };
}
