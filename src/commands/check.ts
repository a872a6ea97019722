import { parse } from 'pathe';
import { CLASS_DEFAULTS } from '../analysis/audit/index.js';
import { BASELINE_KIND, baselineText, readBaseline, withRecords } from '../analysis/check/baseline.js';
import { DEFAULT_TOLERANCE } from '../analysis/check/drift.js';
import { checkIn, recordIn } from '../analysis/check/index.js';
import type { GatedScenario } from '../analysis/check/plan.js';
import type { CheckResults } from '../analysis/check/results.js';
import { placesOfChanges } from '../analysis/check/written.js';
import { checkAnnotations } from '../report/check/annotations.js';
import { checkCsv, checkJunit, checkMarkdown } from '../report/check/ci.js';
import { flagsOf, rememberOrigins } from '../report/check/commands.js';
import { checkPage } from '../report/check/page.js';
import { checkText } from '../report/check/text.js';
import { csvOutput } from '../report/kit/csv.js';
import { overwritesInput } from '../report/kit/output-kinds.js';
import { placeOfInput, type ScenarioInput } from '../scenario/import/source.js';
import { atOption, Problems, refuse } from '../scenario/input-error.js';
import { LIMITS } from '../scenario/limits.js';
import { countOption, parseShare } from '../scenario/numbers.js';
import type { Files } from '../scenario/parse/reader.js';
import { loadSource } from '../scenario/resolve/load.js';
import { reasonOf, RunError } from '../sim/errors.js';
import type { Command } from './command.js';
import type { Context, PlayOptions } from './context.js';
import { listOf, MATCHUP, playing } from './options.js';

export interface CheckOptions extends PlayOptions {
  /** Checks only these, each as "A vs B". */
  matchup?: string | string[];
  /** The file of recorded numbers that drift is measured from. */
  baseline?: string;
  /** Records the baseline, and judges nothing. */
  update?: boolean;
  /** Lets `update` replace a file that is not a baseline. */
  force?: boolean;
  /** How far a rate may drift: `0.01` or `1%`. By default, what the baseline was recorded for. */
  tolerance?: number | string;
  /** An inconclusive check is not `ok`. */
  strict?: boolean;
}

type Limits = { tolerance?: number; battles?: number };

/** Finer than this, a baseline would take more battles than the limit. */
const FINEST_TOLERANCE = 0.0002;

function readTolerance(value: unknown): number {
  const share = parseShare(value);
  if (share !== undefined && share >= FINEST_TOLERANCE && share < 0.5) return share;
  const message = `This must be at least ${FINEST_TOLERANCE} and less than 0.5, but it is "${String(value)}".`;
  refuse(atOption('tolerance'), message, 'Write one point of win rate as 0.01 or 1%.');
}

function limitsOf({ baseline, update, tolerance, precision, matchup, battles }: CheckOptions): Limits {
  if (precision !== undefined) {
    const hint = 'Use `tolerance`, or limit it with `battles`.';
    refuse(atOption('precision'), 'A check plays until its answer is clear.', hint);
  }
  if (baseline === undefined && (update || tolerance !== undefined))
    refuse(atOption(update ? 'update' : 'tolerance'), 'This needs a baseline.', 'Add `baseline` FILE.');
  if (update && listOf(matchup).length > 0)
    refuse(atOption('matchup'), 'A baseline is recorded whole.', 'Leave this out with `update`.');
  return {
    battles: battles === undefined ? undefined : countOption('battles', battles, LIMITS.battles),
    tolerance: tolerance === undefined ? undefined : readTolerance(tolerance),
  };
}

/** A file's name without its ending, after as many of its folders as it takes to tell it from the others. */
function namesOf(inputs: readonly ScenarioInput[], files: Files): string[] {
  const paths = inputs.map((input, at) => {
    if (typeof input !== 'string') return [typeof input.title === 'string' ? input.title : `scenario ${at + 1}`];
    const { dir, name } = parse(files.realPath(input));
    return [...dir.split('/'), name];
  });
  return paths.map((path, at) => {
    for (let depth = 1; depth <= path.length; depth++) {
      const name = path.slice(-depth).join('/');
      if (paths.every((other, i) => i === at || other.slice(-depth).join('/') !== name)) return name;
    }
    const message = `Two of the scenarios are both called "${path.at(-1)}".`;
    refuse(placeOfInput(inputs[at]), message, 'Give each once, under its own name.');
  });
}

async function loadEntry(input: ScenarioInput, name: string, context: Context<CheckOptions>): Promise<GatedScenario> {
  const { options } = context;
  const source = context.read(input);
  const market = await loadSource(source, { ...options, purpose: 'market', defaults: CLASS_DEFAULTS });
  const { battles, prices, campaigns } = market.checks;
  const plays = options.baseline !== undefined || battles.length > 0;
  if (!plays && prices.length === 0) {
    const hint =
      campaigns.length > 0
        ? 'Its checks are on a campaign, so "evenmatch campaign" judges them.'
        : 'Add "checks" to it, or record its numbers with `baseline` FILE `update`.';
    refuse(placeOfInput(input), 'There is nothing to check in this scenario.', hint);
  }
  const scenario = plays ? await loadSource(source, { ...options, matchups: listOf(options.matchup) }) : market;
  context.warn(scenario.warnings);
  return { name, source, scenario, market: prices.length > 0 ? market : undefined };
}

async function record(
  entries: GatedScenario[],
  file: string,
  limits: Limits,
  context: Context<CheckOptions>,
): Promise<CheckResults> {
  const { host, options } = context;
  const input = [...context.files].find((each) => host.files.realPath(each) === host.files.realPath(file));
  if (input !== undefined) refuse(atOption('baseline'), overwritesInput(input), 'Give `baseline` another file.');
  const destination = { file, kind: BASELINE_KIND, force: options.force };
  const objection = host.objectionTo(destination);
  if (objection) {
    const hint = `Give \`baseline\` another file.${objection.forcible ? ' To replace this one, add `force`.' : ''}`;
    refuse(atOption('baseline'), `"${file}" cannot be written: ${objection.reason}.`, hint);
  }
  const old = new Problems().attempt(() => readBaseline(file, host.files));
  const dropped = old && old.scenarios.length > 1 ? old.scenarios : [];
  context.warn(
    dropped
      .filter(({ name }) => !entries.some((entry) => entry.name === name))
      .map(({ name }) => ({
        file,
        message: `"${name}" is dropped from this baseline.`,
        hint: 'Name it too, to keep it.',
      })),
  );
  const tolerance = limits.tolerance ?? old?.tolerance ?? DEFAULT_TOLERANCE;
  const { results, baseline } = await context.play((session) => recordIn(session, entries, { ...limits, tolerance }));
  options.signal?.throwIfAborted();
  try {
    host.write(destination, [baselineText(baseline)]);
  } catch (error) {
    throw new RunError(`"${file}" could not be written: ${reasonOf(error)}.`);
  }
  return results;
}

async function perform(input: ScenarioInput | ScenarioInput[], context: Context<CheckOptions>): Promise<CheckResults> {
  const { host, options } = context;
  const { baseline: file, update, strict } = options;
  const [inputs, only, limits] = [[input].flat(), listOf(options.matchup), limitsOf(options)];
  if (inputs.length === 0) refuse({ file: 'check' }, 'There is no scenario to check.');
  let entries: GatedScenario[] = [];
  for (const [at, name] of namesOf(inputs, host.files).entries())
    entries.push(await loadEntry(inputs[at], name, context));
  const files = inputs.map((each) => (typeof each === 'string' ? each : undefined));
  const origins = { files, baseline: file, flags: flagsOf(options), ownTolerance: limits.tolerance !== undefined };
  if (update && file !== undefined) return rememberOrigins(await record(entries, file, limits, context), origins);

  const partial = only.length > 0;
  const baseline = file === undefined ? undefined : readBaseline(file, host.files);
  if (baseline && file !== undefined) entries = withRecords(entries, baseline, file, partial);
  const terms = { ...limits, tolerance: baseline ? (limits.tolerance ?? baseline.tolerance) : null, strict, partial };
  const { results, places } = await context.play((session) => checkIn(session, entries, terms));
  if (baseline) {
    const others = baseline.scenarios.filter((each) => !entries.some(({ recorded }) => recorded === each));
    results.baseline = { version: baseline.version, otherScenarios: others.map(({ name }) => name) };
  }
  if (partial) results.only = only;
  return rememberOrigins(results, { ...origins, places, changePlaces: placesOfChanges(entries, results, options) });
}

export const command: Command<ScenarioInput | ScenarioInput[], CheckOptions, CheckResults> = {
  name: 'check',
  input: { name: 'scenario', help: 'YAML or JSON files', many: true },
  options: {
    baseline: { value: 'file', help: 'also fail on drift from the numbers recorded there' },
    update: { help: 'record the baseline, and judge nothing' },
    tolerance: { value: 'share', help: "how far a rate may drift (default: the baseline's, or 0.01 for a new one)" },
    strict: { help: 'fail if a check is inconclusive' },
    matchup: { ...MATCHUP, help: 'check only this one, as "A vs B"' },
    ...playing('the most battles of a matchup; with `update`, the exact number'),
    force: {},
  },
  perform,
  text: (results, { columns }) => checkText(results, { columns }),
  page: checkPage,
  outputs: {
    junit: {
      label: 'JUnit',
      kind: { called: 'JUnit file', opening: /^<\?xml [^>]*>\s*<testsuites name="evenmatch check" / },
      help: 'write JUnit XML',
      render: checkJunit,
    },
    markdown: {
      label: 'Markdown',
      kind: {
        called: 'summary of a check',
        opening:
          /^## Balance: (Recorded \S+ matchups?\.|(All|\S+ of) \S+ (check|matchup|bound)s? (passed|failed|drifted|is|are)\b|The check passed\.|Nothing was checked\.)/,
      },
      help: 'write a summary for a pull request',
      render: checkMarkdown,
    },
    csv: csvOutput(checkCsv),
  },
  failed: ({ ok }) => !ok,
  review: (results, inRepository) => ({
    annotations: checkAnnotations(results, {}, inRepository),
    summary: checkMarkdown(results),
  }),
};
