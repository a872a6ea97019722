/** The commands that the gate's outputs print. Each carries all that decided the result. */
import type { Change, CheckResults, CheckRow } from '../../analysis/check/results.js';
import type { Written } from '../../analysis/check/written.js';
import type { Overrides } from '../../scenario/import/overrides.js';
import { atOption, type Place } from '../../scenario/input-error.js';
import { parsePath } from '../../scenario/parse/overlay.js';
import { fromData, toData } from '../../scenario/parse/tree.js';
import { nameKey } from '../../sim/names.js';
import { shellQuote } from '../kit/format.js';
import { plain } from '../kit/terminal.js';

/** Where a run came from. The results hold no paths, so that they are the same on any machine. */
export interface Origins {
  /** For each scenario, unless it was given as an object. */
  files?: readonly (string | undefined)[];
  baseline?: string;
  /** Those that `replay` needs to find the same battles, quoted for a shell. */
  flags?: readonly string[];
  /** Whether the tolerance was asked for, and is not just the baseline's. */
  ownTolerance?: boolean;
  /** Where each check was written, and each changed value. */
  places?: ReadonlyMap<CheckRow, Place>;
  changePlaces?: ReadonlyMap<Change, Written>;
}

const ORIGINS = new WeakMap<CheckResults, Origins>();

export function rememberOrigins(results: CheckResults, origins: Origins): CheckResults {
  ORIGINS.set(results, origins);
  return results;
}

/** What `check` knew of these very results, under whatever the caller says. A copy of them has only the latter. */
export const originsOf = (results: CheckResults, given: Origins): Origins => ({ ...ORIGINS.get(results), ...given });

const fileArgument = (file: string): string => shellQuote(file.startsWith('-') ? `./${file}` : file);

/** JSON is also YAML, which is what a flag's value is read as. */
const asYaml = (value: unknown): string => JSON.stringify(toData(fromData(value, { file: 'options' })));

function assignment([path, value]: [string, unknown]): string[] {
  if (value === undefined) return [];
  const keys = path.includes('=') ? parsePath(path, atOption('set')).map((key) => `"${key}"`) : [path];
  return [`${keys.join('.')}=${asYaml(value)}`];
}

/** The flags that change a scenario's battles as these options do. */
export function flagsOf({ ruleset, variant, set = [], seed, tactics }: Overrides): string[] {
  const values = {
    ruleset,
    variant,
    set: Array.isArray(set) ? set : Object.entries(set).flatMap(assignment),
    seed,
    tactics: typeof tactics === 'object' ? asYaml(tactics) : tactics,
  };
  return Object.entries(values).flatMap(([flag, all]) =>
    [all ?? []].flat().map((value) => `--${flag} ${shellQuote(String(value))}`),
  );
}

/** What to save a scenario of the results as. A baseline of several knows each by its file's name. */
export function savedName({ scenarios, baseline }: CheckResults, at: number): string {
  const alone = scenarios.length === 1 && !baseline?.otherScenarios.length;
  return alone ? 'scenario.yaml' : `saved/${plain(scenarios[at].name)}.yaml`;
}

/** Names match whatever their spacing and signs, so a matchup needs its control characters only to tell two names apart. */
function matchupArgument(matchup: string, { builds, teams }: Record<string, unknown>): string {
  if (plain(matchup) === matchup) return shellQuote(matchup);
  const keys = [builds, teams].flatMap((block) => Object.keys(block ?? {})).map(nameKey);
  return shellQuote(new Set(['', ...keys]).size > keys.length ? plain(matchup) : matchup);
}

/** The command that shows why a check did not pass. A saved scenario needs no flags, as they are folded into it. */
export function commandOf(results: CheckResults, row: CheckRow, { files, flags = [] }: Origins): string | undefined {
  const at = results.scenarios.findIndex(({ name }) => name === row.scenario);
  const file = files?.[at];
  const path = fileArgument(file ?? savedName(results, at));
  const carried = files && file === undefined ? [] : flags;
  if (row.kind === 'price') {
    const battles = results.battleLimit === undefined ? [] : [`--battles ${results.battleLimit}`];
    return ['evenmatch audit', path, ...battles, ...carried].join(' ');
  }
  if (!row.replay) return undefined;
  const matchup = matchupArgument(row.replay.matchup, results.scenarios[at].scenario);
  return ['evenmatch replay', path, '--matchup', matchup, '--battle', row.replay.battle, ...carried].join(' ');
}

/**
 * Nothing unless the run's own files are known and are all that the baseline holds, as it would drop the others.
 * `--battles` is left out: here it was a limit, and there it would be the size of the baseline.
 */
export function updateCommand(results: CheckResults, origins: Origins): string | undefined {
  const { files, baseline, flags = [], ownTolerance } = origins;
  const named = files?.filter((file) => file !== undefined) ?? [];
  if (baseline === undefined || named.length < results.scenarios.length) return undefined;
  if (results.baseline?.otherScenarios.length) return undefined;
  const tolerance = ownTolerance ? [`--tolerance ${results.tolerance}`] : [];
  const update = ['--baseline', fileArgument(baseline), '--update', ...tolerance];
  return ['evenmatch check', ...named.map(fileArgument), ...update, ...flags].join(' ');
}

/** What follows the first saved scenario in the command that repeats the run. */
export function rerunFlags(results: CheckResults): string {
  const { scenarios, tolerance, updated, strict, battleLimit, only = [] } = results;
  return [
    ...scenarios.slice(1).map((_, at) => shellQuote(savedName(results, at + 1))),
    tolerance !== null && `--baseline baseline.json --tolerance ${tolerance}`,
    battleLimit !== undefined && `--battles ${battleLimit}`,
    ...only.map((matchup) => `--matchup ${matchupArgument(matchup, scenarios[0].scenario)}`),
    updated && '--update',
    strict && '--strict',
  ]
    .filter(Boolean)
    .join(' ');
}
