/** The scenarios that a comparison sets side by side. The first is the base. */
import { dequal } from 'dequal';
import { withOverrides, type Overrides } from '../../scenario/import/overrides.js';
import { readSource, type Source } from '../../scenario/import/source.js';
import { findVariant, readVariants, withVariant } from '../../scenario/import/variants.js';
import { InputError, Problems, refuse } from '../../scenario/input-error.js';
import { grouped, LIMITS } from '../../scenario/limits.js';
import { isBlock, toData } from '../../scenario/parse/tree.js';
import { resolveChange, type Changed } from '../../scenario/resolve/change.js';
import { loadSource } from '../../scenario/resolve/load.js';
import { resolveSource, type ResolveOptions } from '../../scenario/resolve/resolve.js';
import { provenanceOf } from '../provenance.js';
import type { Provenance } from '../run/results.js';

type Data = Record<string, unknown>;

export interface Entrant extends Changed {
  name: string;
  source: Source;
  /** The keys that, laid over the base, give it. */
  overlay: Data;
}

export interface Choice extends Omit<Overrides, 'variant'>, ResolveOptions {
  /** Only these variants; all if empty. */
  variants: readonly string[];
}

export function overlayBetween(base: Data, other: Data): Data {
  const [was, is] = [new Map(Object.entries(base)), new Map(Object.entries(other))];
  return Object.fromEntries(
    [...new Set([...is.keys(), ...was.keys()])].flatMap((key): [string, unknown][] => {
      const [from, to] = [was.get(key), is.get(key)];
      if (dequal(from, to)) return [];
      return [[key, isBlock(from) && isBlock(to) ? overlayBetween(from, to) : (to ?? null)]];
    }),
  );
}

/** For one that came from another file, which the results cannot point to. */
function overlayOf({ scenario: { document: base } }: Entrant, { scenario: { document }, refits }: Changed): Data {
  const dropped = base.ruleset === document.ruleset ? {} : { rules: undefined, field: undefined };
  const overlay = overlayBetween({ ...base, ...dropped, title: document.title }, document);
  return refits.length > 0 ? { ...overlay, overBudget: 'allow' } : overlay;
}

/** An overlay as `path = value`, a line for each value. */
export function changesOf(overlay: Data, path = ''): string[] {
  return Object.entries(overlay).flatMap(([key, value]) => {
    const here = path + (key.includes('.') ? `"${key}"` : key);
    if (isBlock(value)) return changesOf(value, `${here}.`);
    return value === null
      ? `${here} removed`
      : `${here} = ${typeof value === 'string' ? value : JSON.stringify(value)}`;
  });
}

/** The base's, with the rest as its variants. `warnings` are besides its own. */
export function provenanceOfAll(entrants: readonly Entrant[], warnings: readonly string[] = []): Provenance {
  const provenance = provenanceOf(entrants[0].scenario);
  const variants = Object.fromEntries(entrants.slice(1).map(({ name, overlay }) => [name, overlay]));
  return {
    ...provenance,
    credit: [...new Set(entrants.map(({ scenario }) => scenario.ruleset.credit))].join('; '),
    scenario: { ...provenance.scenario, variants },
    warnings: [...provenance.warnings, ...warnings],
  };
}

export async function baseEntrant(source: Source, options: ResolveOptions): Promise<Entrant> {
  const { purpose, defaults, matchups } = options;
  const scenario = await resolveSource(source, { purpose, defaults, matchups });
  return { name: 'base', source, scenario, overlay: {}, refits: [], unfielded: [] };
}

/** One variant of a scenario as the base, with its builds as it fields and refits them. */
export async function variantAsBase(
  source: Source,
  variant: string,
  options: Overrides & ResolveOptions,
): Promise<Entrant> {
  const { document, warnings } = await loadSource(source, { ...options, variant });
  const base = await baseEntrant(readSource(document, source.reader), options);
  return { ...base, scenario: { ...base.scenario, warnings } };
}

/** Asked before the variants are read in full, so that the refusal is quick. `variants` counts the base. */
export function checkSize({ source: { root } }: Entrant, variants: number, matchups: number): void {
  if (variants * matchups <= LIMITS.comparisons) return;
  const size = `${grouped(variants)} versions of ${grouped(matchups)} matchups are ${grouped(variants * matchups)} to compare`;
  const hint = 'Choose some with `variant` or `matchup`, or list the matchups that matter under "matchups".';
  refuse((root.entries.get('variants') ?? root).place, `${size}; the limit is ${grouped(LIMITS.comparisons)}.`, hint);
}

function checkSearches({ source: { root } }: Entrant, variants: number): void {
  if (variants <= LIMITS.searchedVariants) return;
  const message = `Without builds, each variant takes a search of its own. There are ${grouped(variants)}; the limit is ${LIMITS.searchedVariants}.`;
  refuse((root.entries.get('variants') ?? root).place, message, 'Choose some with `variant`.');
}

function uniquelyNamed(entrants: Entrant[]): Entrant[] {
  const taken = new Set<string>();
  const unique = (entrant: Entrant): Entrant => {
    let { name } = entrant;
    for (let copy = 2; taken.has(name); copy++) name = `${entrant.name} (${copy})`;
    taken.add(name);
    return { ...entrant, name };
  };
  // The base's name gives way to one that the user wrote.
  const others = entrants.slice(1).map(unique);
  return [unique(entrants[0]), ...others];
}

const sheetsOf = ({ root }: Source): unknown => {
  const builds = root.entries.get('builds');
  return builds && toData(builds);
};

/** Each file and each of its variants. A variant goes over the flags, except those that say how much to play. */
export async function entrantsOf(
  files: readonly { name: string; source: Source }[],
  choice: Choice,
): Promise<Entrant[]> {
  const sources = files.map(({ source }) => withOverrides(source, choice));
  const written = sources.map(readVariants);
  const wanted = choice.variants.map((name) => findVariant(written.flat(), name).name);
  const base = await baseEntrant(sources[0], choice);
  const chosen = written.map((own) => own.filter(({ name }) => wanted.length === 0 || wanted.includes(name)));
  const versions = sources.length + chosen.flat().length;
  checkSize(base, versions, base.scenario.matchups.length);
  if (choice.purpose === 'market') checkSearches(base, versions - 1);
  const { battles, precision } = choice;
  const entrants = [base];
  const problems = new Problems();
  const add = async (name: string, source: Source, resolve: Promise<Changed>, overlay?: Data): Promise<void> => {
    try {
      const changed = await resolve;
      entrants.push({ ...changed, name, source, overlay: overlay ?? overlayOf(base, changed) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const { message, hint, ...place } of error.problems) problems.error(place, `In ${name}: ${message}`, hint);
      for (const { message, hint, ...place } of error.warnings) problems.warn(place, message, hint);
    }
    // A variant may bring builds of its own.
    const matchups = entrants.reduce((sum, { scenario }) => sum + scenario.matchups.length, 0);
    checkSize(base, entrants.length, Math.floor(matchups / entrants.length));
  };

  for (const [index, source] of sources.entries()) {
    // Builds that a file has rewritten are taken to be fitted to its prices already.
    const fitted = dequal(sheetsOf(source), sheetsOf(base.source)) ? base.source : source;
    if (index > 0) await add(files[index].name, source, resolveChange(fitted, source, choice));
    for (const variant of chosen[index]) {
      const changed = withOverrides(withVariant(source, variant), { battles, precision });
      const [own, ...more] = variant.layers;
      const plain = index === 0 && more.length === 0 && !own.entries.has('battles') && !own.entries.has('precision');
      const name = index === 0 ? variant.name : `${files[index].name}: ${variant.name}`;
      await add(name, changed, resolveChange(fitted, changed, choice), plain ? toData(own) : undefined);
    }
  }
  problems.throwIfAny();

  const { id } = base.scenario.ruleset;
  const ofRulesets = entrants.some(({ scenario }) => scenario.ruleset.id !== id);
  if (files.length > 1) base.name = files[0].name;
  else if (ofRulesets && entrants.every(({ name }) => name !== id)) base.name = id;
  return uniquelyNamed(entrants);
}
