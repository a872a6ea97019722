import { parse } from 'pathe';
import { baseEntrant, entrantsOf, variantAsBase, type Entrant } from '../analysis/compare/entrants.js';
import { compareIn, type Comparison } from '../analysis/compare/index.js';
import { BATCHES, battlesOf } from '../analysis/compare/play.js';
import { practiceOfVariants } from '../analysis/compare/practice.js';
import type { CompareResults } from '../analysis/compare/results.js';
import { flipRulings } from '../analysis/compare/rulings.js';
import { compareStrongest, planSearches } from '../analysis/compare/strongest.js';
import { DEFAULTS } from '../analysis/optimize/optimize.js';
import { compareCsv } from '../report/compare/csv.js';
import { comparePage } from '../report/compare/page.js';
import { compareText } from '../report/compare/text.js';
import { csvOutput } from '../report/kit/csv.js';
import { withOverrides } from '../scenario/import/overrides.js';
import type { ScenarioInput, Source } from '../scenario/import/source.js';
import { atOption, refuse, type Located } from '../scenario/input-error.js';
import { parseShare } from '../scenario/numbers.js';
import { nameOf } from '../scenario/parse/tree.js';
import type { ResolveOptions } from '../scenario/resolve/resolve.js';
import type { Command } from './command.js';
import type { Context, PlayOptions } from './context.js';
import { listOf, MATCHUP, PLAY_CHECK, PLAYING, scopeOf, type PlayCheckOption } from './options.js';

export interface CompareOptions extends Omit<PlayOptions, 'variant'>, PlayCheckOption {
  /** Plays only these, each as "A vs B". */
  matchup?: string | string[];
  /** Compares only these of the scenario's variants with it. */
  variant?: string | string[];
  /** Instead of the variants, tries each other reading of each ★ ruling. */
  rulings?: boolean;
  /** Leaves out the experiments on first moves, skill, types and levels. Without builds, a first look. */
  quick?: boolean;
  /** Without builds: how long to search, as a multiple of the usual. */
  effort?: number | string;
  /** The smallest difference in a rate that matters: `0.02`, which is the default, or `2%`. */
  margin?: number | string;
}

type NamedSource = { name: string; source: Source };
type Prepared = Comparison & { cautions: Located[] };

/** There are dozens of readings, and shared dice need fewer battles. */
const RULINGS_DEFAULTS = { battles: 10_000 };
const SEARCHING: ResolveOptions = { purpose: 'market', defaults: DEFAULTS };

function marginOf({ margin }: CompareOptions): number | undefined {
  if (margin === undefined) return undefined;
  const share = parseShare(margin);
  if (share !== undefined && share > 0 && share < 0.5) return share;
  refuse(atOption('margin'), `This must be above 0 and below 50%, but it is "${margin}".`, 'Write it like 0.02 or 2%.');
}

/** Files go by their names, as one that extends another has its title too. */
function named(input: ScenarioInput, context: Context<CompareOptions>): NamedSource {
  const source = context.read(input);
  const name = typeof input === 'string' ? parse(input).name : nameOf(source.root.entries.get('title'));
  return { name: name ?? 'Scenario', source };
}

/** Those of the variants that the base does not have too. */
function warningsOf([base, ...others]: readonly Entrant[]): Located[] {
  const known = new Set(base.scenario.warnings.map(({ message }) => message));
  return others.flatMap(({ name, scenario }) =>
    scenario.warnings
      .filter(({ message }) => !known.has(message))
      .map((warning) => ({ ...warning, message: `In ${name}: ${warning.message}` })),
  );
}

async function ofRulings(files: NamedSource[], { variant, matchup, ...overrides }: CompareOptions): Promise<Prepared> {
  const [{ source }, variants] = [files[0], listOf(variant)];
  if (files.length > 1 || variants.length > 1)
    refuse(atOption('rulings'), 'This takes one scenario, or one variant of it.');
  const how = { matchups: listOf(matchup), defaults: RULINGS_DEFAULTS };
  const base = await (variants.length > 0
    ? variantAsBase(source, variants[0], { ...overrides, ...how })
    : baseEntrant(withOverrides(source, overrides), how));
  const { entrants, flips, untried } = await flipRulings(base, how);
  const { file } = source.root.place;
  if (flips.length === 0)
    refuse({ file }, `${base.scenario.ruleset.id} has no ★ ruling that can be tried here.`, untried[0]);
  return { entrants, flips, cautions: untried.map((message) => ({ file, message })) };
}

async function ofVariants(
  files: NamedSource[],
  { variant, matchup, ...overrides }: CompareOptions,
  how?: ResolveOptions,
): Promise<Prepared> {
  const entrants = await entrantsOf(files, {
    ...overrides,
    ...how,
    matchups: listOf(matchup),
    variants: listOf(variant),
  });
  if (entrants.length > 1) return { entrants, cautions: warningsOf(entrants) };
  const hint = how
    ? 'Add "variants" to it, or name a second scenario.'
    : 'Add "variants" to it, name a second scenario, or try `rulings`.';
  refuse({ file: files[0].source.root.place.file }, 'There is nothing to compare this scenario with.', hint);
}

/** Whether the base has no builds, and a ruleset that can make some up. */
async function isSearched({ source }: NamedSource, options: CompareOptions): Promise<boolean> {
  const base = withOverrides(source, { ...options, variant: undefined });
  const builds = base.root.entries.get('builds');
  if (builds && (builds.kind !== 'map' || builds.entries.size > 0)) return false;
  return (await baseEntrant(base, SEARCHING)).scenario.ruleset.market !== undefined;
}

function refuseRosterOptions({ rulings, matchup, margin, playCheck = 'none' }: CompareOptions): void {
  const because = 'This scenario has no builds, so its rulebooks are compared by their strongest ones';
  const check = (option: string, given: boolean, why: string, hint = 'Leave it out, or add "builds".'): void => {
    if (given) refuse(atOption(option), `${because}, and ${why}.`, hint);
  };
  const readings = 'Add "builds", or write the readings that you doubt as "variants". "evenmatch rules" lists them.';
  check('rulings', rulings === true, 'a search for every reading would take too long', readings);
  check('matchup', listOf(matchup).length > 0, 'there is no matchup to choose');
  check('margin', margin !== undefined, 'those are judged by fixed margins');
  check('playCheck', playCheck !== 'none', 'there is no matchup to check');
}

async function ofSearches(files: NamedSource[], options: CompareOptions): Promise<Prepared> {
  refuseRosterOptions(options);
  const { entrants, cautions } = await ofVariants(files, options, SEARCHING);
  const unplayed = entrants
    .filter(({ scenario }) => scenario.builds.size > 0)
    .map(({ name, source: { root } }) => ({
      ...(root.entries.get('builds') ?? root).place,
      message: `In ${name}: the builds are not played, because ${entrants[0].name} has none.`,
    }));
  return { entrants, cautions: [...cautions, ...unplayed] };
}

export const command: Command<ScenarioInput | ScenarioInput[], CompareOptions, CompareResults> = {
  name: 'compare',
  input: {
    name: 'scenario',
    help: 'a YAML or JSON file with variants, or several files; it needs no builds',
    many: true,
  },
  options: {
    matchup: MATCHUP,
    rulings: { help: 'instead of the variants, try each other reading of each ★ ruling' },
    margin: { value: 'share', help: 'the smallest difference in a rate that matters (default: 2%)' },
    quick: { help: 'leave out the experiments on moving first, skill, types and levels; without builds, a first look' },
    effort: { value: 'times', help: 'without builds, search this many times as long as usual' },
    playCheck: PLAY_CHECK,
    ...PLAYING,
    variant: { value: 'name', help: 'compare only this variant with the scenario', many: true },
  },
  async perform(input, context) {
    const options: CompareOptions = context.options;
    const [margin, scope] = [marginOf(options), scopeOf(options)];
    const files = [input].flat().map((each) => named(each, context));
    if (files.length === 0) refuse({ file: 'compare' }, 'There is no scenario to compare.');
    const searched = await isSearched(files[0], options);
    const { cautions, ...plan } = await (searched ? ofSearches : options.rulings ? ofRulings : ofVariants)(
      files,
      options,
    );
    if (!searched && options.effort !== undefined) {
      const hint = 'Leave it out. Or leave the builds out, to compare the rulebooks by their strongest ones.';
      refuse(atOption('effort'), 'This scenario has builds, so none are searched for.', hint);
    }
    if (plan.entrants.some(({ scenario }) => battlesOf(scenario) < BATCHES)) {
      const { entries, place } = files[0].source.root;
      const written = entries.get('battles')?.place ?? { file: place.file };
      const where = options.battles === undefined ? written : atOption('battles');
      refuse(where, `A comparison needs at least ${BATCHES} battles for each ${searched ? 'finalist' : 'matchup'}.`);
    }
    context.warn([...plan.entrants[0].scenario.warnings, ...cautions]);
    const warnings = [...new Set(cautions.map(({ message }) => message))];
    if (searched) {
      const searches = planSearches(plan.entrants, options);
      return context.play((session) => compareStrongest(session, searches, warnings), { manyMatchups: true });
    }
    return context.play(async (session) => {
      const results = await compareIn(session, { ...plan, margin, quick: options.quick, warnings });
      return { ...results, ...(await practiceOfVariants(session, plan.entrants, results, scope)) };
    });
  },
  text: compareText,
  page: comparePage,
  outputs: { csv: csvOutput(compareCsv) },
};
