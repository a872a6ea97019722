import { parse } from 'pathe';
import { baseEntrant, entrantsOf, variantAsBase, type Entrant } from '../analysis/compare/entrants.js';
import { compareIn, type Comparison } from '../analysis/compare/index.js';
import { BATCHES, battlesOf } from '../analysis/compare/play.js';
import { practiceOfVariants } from '../analysis/compare/practice.js';
import type { CompareResults } from '../analysis/compare/results.js';
import { flipRulings } from '../analysis/compare/rulings.js';
import { compareCsv } from '../report/compare/csv.js';
import { comparePage } from '../report/compare/page.js';
import { compareText } from '../report/compare/text.js';
import { csvOutput } from '../report/kit/csv.js';
import { withOverrides } from '../scenario/import/overrides.js';
import type { ScenarioInput, Source } from '../scenario/import/source.js';
import { atOption, refuse, type Located } from '../scenario/input-error.js';
import { parseShare } from '../scenario/numbers.js';
import { nameOf } from '../scenario/parse/tree.js';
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
  /** Leaves out the experiments on first moves, skill, types and levels. */
  quick?: boolean;
  /** The smallest difference in a rate that matters: `0.02`, which is the default, or `2%`. */
  margin?: number | string;
}

type NamedSource = { name: string; source: Source };
type Prepared = Comparison & { cautions: Located[] };

/** There are dozens of readings, and shared dice need fewer battles. */
const RULINGS_DEFAULTS = { battles: 10_000 };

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

async function ofVariants(files: NamedSource[], { variant, matchup, ...overrides }: CompareOptions): Promise<Prepared> {
  const entrants = await entrantsOf(files, { ...overrides, matchups: listOf(matchup), variants: listOf(variant) });
  if (entrants.length > 1) return { entrants, cautions: warningsOf(entrants) };
  const hint = 'Add "variants" to it, name a second scenario, or try `rulings`.';
  refuse({ file: files[0].source.root.place.file }, 'There is nothing to compare this scenario with.', hint);
}

export const command: Command<ScenarioInput | ScenarioInput[], CompareOptions, CompareResults> = {
  name: 'compare',
  input: { name: 'scenario', help: 'a YAML or JSON file with variants, or several files', many: true },
  options: {
    matchup: MATCHUP,
    rulings: { help: 'instead of the variants, try each other reading of each ★ ruling' },
    margin: { value: 'share', help: 'the smallest difference in a rate that matters (default: 2%)' },
    quick: { help: 'leave out the experiments on moving first, skill, types and levels' },
    playCheck: PLAY_CHECK,
    ...PLAYING,
    variant: { value: 'name', help: 'compare only this variant with the scenario', many: true },
  },
  async perform(input, context) {
    const options: CompareOptions = context.options;
    const [margin, scope] = [marginOf(options), scopeOf(options)];
    const files = [input].flat().map((each) => named(each, context));
    if (files.length === 0) refuse({ file: 'compare' }, 'There is no scenario to compare.');
    const { cautions, ...plan } = await (options.rulings ? ofRulings : ofVariants)(files, options);
    if (plan.entrants.some(({ scenario }) => battlesOf(scenario) < BATCHES)) {
      const { entries, place } = files[0].source.root;
      const written = entries.get('battles')?.place ?? { file: place.file };
      const where = options.battles === undefined ? written : atOption('battles');
      refuse(where, `A comparison needs at least ${BATCHES} battles for each matchup.`);
    }
    context.warn([...plan.entrants[0].scenario.warnings, ...cautions]);
    const warnings = [...new Set(cautions.map(({ message }) => message))];
    return context.play(async (session) => {
      const results = await compareIn(session, { ...plan, margin, quick: options.quick, warnings });
      return { ...results, ...(await practiceOfVariants(session, plan.entrants, results, scope)) };
    });
  },
  text: compareText,
  page: comparePage,
  outputs: { csv: csvOutput(compareCsv) },
};
