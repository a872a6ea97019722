import { campaignSweep, LOADING } from '../analysis/campaign/sweep.js';
import { provenanceOf } from '../analysis/provenance.js';
import { readAxes, withCurrent } from '../analysis/sweep/axes.js';
import { findMetric, planBattles, type BattleSweep } from '../analysis/sweep/battles.js';
import { sweepGrid, type SweepPlan } from '../analysis/sweep/grid.js';
import { beforeRefits, pointResolver } from '../analysis/sweep/points.js';
import { practiceOfPoints } from '../analysis/sweep/practice.js';
import { placeText, type SweepResults } from '../analysis/sweep/results.js';
import { readTarget } from '../analysis/sweep/until.js';
import { csvOutput } from '../report/kit/csv.js';
import { sweepCsv } from '../report/sweep/csv.js';
import { sweepPage } from '../report/sweep/page.js';
import { sweepText } from '../report/sweep/text.js';
import { placeOfInput, type ScenarioInput } from '../scenario/import/source.js';
import { atOption, refuse } from '../scenario/input-error.js';
import type { Scenario } from '../scenario/resolve/scenario.js';
import type { Command } from './command.js';
import type { Context, PlayOptions } from './context.js';
import { listOf, MATCHUP, PLAY_CHECK, PLAYING, SCENARIO, scopeOf, type PlayCheckOption } from './options.js';

export interface SweepOptions extends PlayOptions, PlayCheckOption {
  /** One or two of `PATH=FROM..TO`, `PATH=FROM..TO:STEP` or `PATH=a,b,c`. */
  vary: string | string[];
  /** Plays only these, each as "A vs B", seen from A. */
  matchup?: string | string[];
  /** What to measure: `winRate` for a matchup and `score` for a build, unless said. */
  metric?: string | string[];
  /** Measures these builds or teams, each against all that it meets. */
  build?: string | string[];
  /** Measures one Pokémon of a side. */
  member?: string;
  /** As `winRate=0.75`: finds the value of the first `vary` that gives this figure. */
  until?: string;
}

const REPEATED = ['vary', 'matchup', 'build', 'metric'] as const;

async function perform(input: ScenarioInput, context: Context<SweepOptions>): Promise<SweepResults> {
  const { options } = context;
  const { member } = options;
  const [vary, matchups, builds, asked] = REPEATED.map((key) => listOf(options[key]));
  const given = readAxes(vary);
  const wanted = options.until === undefined ? null : readTarget(options.until);
  const ofCampaign = [...asked, wanted?.metric].some((metric) => metric?.startsWith('campaign.'));
  if (ofCampaign && (matchups.length + builds.length > 0 || member !== undefined)) {
    const hint = 'Leave out `matchup`, `build` and `member`.';
    refuse(atOption('metric'), "A campaign's metrics are of its studies.", hint);
  }
  const scope = scopeOf(options);
  if (scope === 'all' && (!wanted || ofCampaign))
    refuse(atOption('playCheck'), 'A sweep checks the play only in the matchups that answer `until`.', 'Leave it out.');
  const [source, how] = [context.read(input), ofCampaign ? LOADING : { matchups }];
  const scenario = await context.resolve(source, how);
  const campaign = ofCampaign ? await campaignSweep(scenario, options.variant !== undefined) : undefined;
  const find = (metric: string, option: string): string =>
    campaign?.findMetric(metric, option) ?? findMetric(scenario, metric, option);

  const until = wanted && { ...wanted, metric: find(wanted.metric, 'until') };
  const metrics = [...new Set([...(until ? [until.metric] : []), ...asked.map((metric) => find(metric, 'metric'))])];
  const { series, warning, measureIn, setupsOf }: BattleSweep =
    campaign?.plan(metrics) ?? planBattles(scenario, { metrics, matchups, builds, member });
  if (until && (series[0].rate ? until.target > 1 : options.until?.includes('%'))) {
    const [is, hint] = series[0].rate ? ['is', 'Write three in four as 0.75 or 75%.'] : ['is not', 'Leave out the %.'];
    refuse(atOption('until'), `"${until.metric}" ${is} a share from 0 to 1.`, hint);
  }
  if (warning !== undefined) context.warn([{ ...placeOfInput(input), message: warning }], scenario);

  const provenance = provenanceOf(scenario);
  const axes = given.map((axis) => withCurrent(axis, scenario));
  const at = pointResolver(source, scenario, axes, options, how);
  const planned = campaign?.planned(at) ?? at;
  const scenarios = new Map<string, Scenario>();
  const resolve: SweepPlan['resolve'] = async (values) => {
    const changed = await planned(values);
    scenarios.set(placeText(axes, values), changed.scenario);
    return changed;
  };
  const swept = await context.play(async (session) => {
    const measure = measureIn(session);
    const grid = await sweepGrid({ axes, series, until, warnings: provenance.warnings, resolve, measure });
    return { ...grid, ...(setupsOf && (await practiceOfPoints(session, grid, { scope, scenarios, setupsOf }))) };
  });
  const flags = ([...REPEATED, 'member', 'until'] as const).flatMap((key) =>
    listOf(options[key]).map((value): [string, string] => [`--${key}`, value]),
  );
  const written = await beforeRefits(source, options, how);
  if (written) flags.push(['--variant', written.variant]);
  return { ...provenance, scenario: written?.document ?? provenance.scenario, command: 'sweep', flags, ...swept };
}

export const command: Command<ScenarioInput, SweepOptions, SweepResults> = {
  name: 'sweep',
  input: SCENARIO,
  options: {
    vary: { value: 'path=values', help: 'a range such as 1..6, 40..120:10 or 2d4..5d4, or a list', many: true },
    until: { value: 'metric=figure', help: 'find the value that gives this figure, such as winRate=0.75' },
    metric: { value: 'name', help: 'what to measure (default: winRate, or score for a build)', many: true },
    matchup: { ...MATCHUP, help: `${MATCHUP.help}, seen from A` },
    build: { value: 'name', help: 'measure this build or team against the field', many: true },
    member: { value: 'name', help: 'measure one member of a side' },
    playCheck: { ...PLAY_CHECK, help: `with \`until\`, ${PLAY_CHECK.help}` },
    ...PLAYING,
  },
  examples: [
    'boss.yaml `vary` builds.Boss.hp=40..120:10 `set` overBudget=allow `until` winRate=0.75',
    'game.yaml `vary` rules.costs.leech=1..8 `build` Roselia',
    'duel.yaml `vary` field.distance=1..8 `vary` tactics.style=simple,greedy',
  ],
  perform,
  text: sweepText,
  page: sweepPage,
  outputs: { csv: csvOutput(sweepCsv) },
};
