/** The library's `check`: from files and options to the gate, and the baseline back to its file. */
import { parse } from 'node:path';
import type { Baseline } from './analysis/check/baseline.js';
import type { Entry } from './analysis/check/plan.js';
import type { Change, CheckResults } from './analysis/check/results.js';
import type { Written } from './analysis/check/written.js';
import { objectionTo, overwritesInput, realPath, reasonOf, writeOutput } from './report/files.js';
import type { RunOptions } from './library.js';
import { Problems, refuse } from './scenario/input-error.js';
import { LIMITS } from './scenario/limits.js';
import { resolveSource } from './scenario/load.js';
import { countFlag, parseShare } from './scenario/numbers.js';
import { readSource, type ScenarioInput, type Source } from './scenario/source.js';
import { RunError } from './sim/errors.js';

export interface CheckOptions extends Omit<RunOptions, 'ladder'> {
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

/** Finer than this, a baseline would take more battles than the limit. */
const FINEST_TOLERANCE = 0.0002;

function readTolerance(value: unknown): number {
  const share = parseShare(value);
  if (share !== undefined && share >= FINEST_TOLERANCE && share < 0.5) return share;
  const message = `This must be at least ${FINEST_TOLERANCE} and less than 0.5, but it is "${String(value)}".`;
  refuse({ file: '--tolerance' }, message, 'Write one point of win rate as 0.01 or 1%.');
}

function checkOptions({ baseline, update, tolerance, precision }: CheckOptions, partial: boolean): void {
  if (precision !== undefined) {
    refuse(
      { file: '--precision' },
      'A check plays until its answer is clear.',
      'Use --tolerance, or limit it with --battles.',
    );
  }
  if (baseline === undefined && (update || tolerance !== undefined)) {
    refuse({ file: update ? '--update' : '--tolerance' }, 'This needs a baseline.', 'Add --baseline FILE.');
  }
  if (update && partial)
    refuse({ file: '--matchup' }, 'A baseline is recorded whole.', 'Leave this out with --update.');
}

/** A file's name without its ending, after as many of its folders as it takes to tell it from the others. */
function namesOf(inputs: readonly ScenarioInput[]): string[] {
  const paths = inputs.map((input, at) => {
    if (typeof input !== 'string') return [typeof input.title === 'string' ? input.title : `scenario ${at + 1}`];
    const { dir, name } = parse(realPath(input));
    return [...dir.split(/[\\/]/), name];
  });
  return paths.map((path, at) => {
    for (let depth = 1; depth <= path.length; depth++) {
      const name = path.slice(-depth).join('/');
      if (paths.every((other, i) => i === at || other.slice(-depth).join('/') !== name)) return name;
    }
    refuse(
      { file: fileOf(inputs[at]) },
      `Two of the scenarios are both called "${path.at(-1)}".`,
      'Give each once, under its own name.',
    );
  });
}

const fileOf = (input: ScenarioInput): string => (typeof input === 'string' ? input : 'scenario');

type Loaded = Entry & { source: Source };

async function loadEntry(input: ScenarioInput, name: string, options: CheckOptions): Promise<Loaded> {
  const { baseline, update } = options;
  const source = readSource(input);
  const onFile = (file: string): void => {
    options.onFile?.(file);
    if (update && baseline !== undefined && realPath(file) === realPath(baseline)) {
      refuse({ file: '--baseline' }, overwritesInput(file), 'Give --baseline another file.');
    }
  };
  source.files.forEach(onFile);
  const { CLASS_DEFAULTS } = await import('./analysis/audit/index.js');
  const market = await resolveSource(source, { ...options, onFile, purpose: 'market', defaults: CLASS_DEFAULTS });
  const { battles, prices } = market.checks;
  if (baseline === undefined && battles.length + prices.length === 0) {
    const hint = 'Add "checks" to it, or record its numbers with --baseline FILE --update.';
    refuse({ file: fileOf(input) }, 'There is nothing to check in this scenario.', hint);
  }
  const plays = baseline !== undefined || battles.length > 0;
  const scenario = plays
    ? await resolveSource(source, { ...options, matchups: [options.matchup ?? []].flat() })
    : market;
  for (const warning of scenario.warnings) options.onWarning?.(warning);
  return { name, source, scenario, market: prices.length > 0 ? market : undefined };
}

/** One scenario and a baseline of one belong together whatever they are called. */
function withRecords(entries: Loaded[], { scenarios }: Baseline, file: string, partial: boolean): Loaded[] {
  const hint = 'Record it again with --update, naming every scenario.';
  return entries.map((entry) => {
    const only = entries.length === 1 && scenarios.length === 1 ? scenarios[0] : undefined;
    const recorded = only ?? scenarios.find(({ name }) => name === entry.name);
    if (!recorded) refuse({ file }, `This baseline has no scenario "${entry.name}".`, hint);
    const known = new Set(recorded.matchups.map(({ a, b }) => JSON.stringify([a, b].sort())));
    const shared = entry.scenario.matchups.some(({ sides }) =>
      known.has(JSON.stringify(sides.map(({ name }) => name).sort())),
    );
    if (!shared && !partial) refuse({ file }, `This baseline has none of the matchups of "${entry.name}".`, hint);
    return { ...entry, recorded };
  });
}

async function placesOfChanges(
  entries: readonly Loaded[],
  { scenarios }: CheckResults,
  options: CheckOptions,
): Promise<Map<Change, Written>> {
  const { treeOf, whereWritten } = await import('./analysis/check/written.js');
  return new Map(
    scenarios.flatMap(({ changes }, at) => {
      const tree = changes.length > 0 && treeOf(entries[at].source, options);
      return tree ? changes.map((change) => [change, whereWritten(tree, change)] as const) : [];
    }),
  );
}

/** Judges the `checks` of one or more scenarios, and their drift from a baseline. A failure is a result, not an error. */
export async function check(input: ScenarioInput | ScenarioInput[], options: CheckOptions = {}): Promise<CheckResults> {
  const { baseline: file, update, strict, signal } = options;
  signal?.throwIfAborted();
  const inputs = [input].flat();
  if (inputs.length === 0) refuse({ file: 'check' }, 'There is no scenario to check.');
  const only = [options.matchup ?? []].flat();
  const partial = only.length > 0;
  checkOptions(options, partial);
  const battles = options.battles === undefined ? undefined : countFlag('--battles', options.battles, LIMITS.battles);
  const asked = options.tolerance === undefined ? undefined : readTolerance(options.tolerance);
  const [{ checkIn, recordIn }, { baselineText, readBaseline }, { DEFAULT_TOLERANCE }, { withSession }] =
    await Promise.all([
      import('./analysis/check/index.js'),
      import('./analysis/check/baseline.js'),
      import('./analysis/check/drift.js'),
      import('./analysis/session.js'),
    ]);
  let entries: Loaded[] = [];
  for (const [at, name] of namesOf(inputs).entries()) entries.push(await loadEntry(inputs[at], name, options));
  const { flagsOf, rememberOrigins } = await import('./report/check-commands.js');
  const files = inputs.map((each) => (typeof each === 'string' ? each : undefined));
  const origins = { files, baseline: file, flags: flagsOf(options), ownTolerance: asked !== undefined };

  if (update && file !== undefined) {
    // After loading, so that --force is never suggested for a file that the run reads.
    const objection = objectionTo({ file, kind: 'baseline', force: options.force });
    if (objection) {
      const hint = `Give --baseline another file.${objection.forcible ? ' To replace this one, add --force.' : ''}`;
      refuse({ file: '--baseline' }, `"${file}" cannot be written: ${objection.reason}.`, hint);
    }
    const old = new Problems().attempt(() => readBaseline(file));
    const tolerance = asked ?? old?.tolerance ?? DEFAULT_TOLERANCE;
    for (const { name } of old && old.scenarios.length > 1 ? old.scenarios : []) {
      if (entries.some((entry) => entry.name === name)) continue;
      options.onWarning?.({
        file,
        message: `"${name}" is dropped from this baseline.`,
        hint: 'Name it too, to keep it.',
      });
    }
    const { results, baseline } = await withSession(options, (session) =>
      recordIn(session, entries, { tolerance, battles }),
    );
    signal?.throwIfAborted();
    try {
      writeOutput({ file, kind: 'baseline', force: options.force }, [baselineText(baseline)]);
    } catch (error) {
      throw new RunError(`"${file}" could not be written: ${reasonOf(error)}.`);
    }
    rememberOrigins(results, origins);
    return results;
  }
  const baseline = file === undefined ? undefined : readBaseline(file);
  if (baseline && file !== undefined) entries = withRecords(entries, baseline, file, partial);
  const tolerance = baseline ? (asked ?? baseline.tolerance) : null;
  const { results, places } = await withSession(options, (session) =>
    checkIn(session, entries, { tolerance, battles, strict, partial }),
  );
  if (baseline) {
    const others = baseline.scenarios.filter((each) => !entries.some(({ recorded }) => recorded === each));
    results.baseline = { version: baseline.version, otherScenarios: others.map(({ name }) => name) };
  }
  if (partial) results.only = only;
  rememberOrigins(results, { ...origins, places, changePlaces: await placesOfChanges(entries, results, options) });
  return results;
}
