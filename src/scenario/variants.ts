/** A scenario under one of its `variants`, or under any other change. */
import { dirname, isAbsolute, join } from 'node:path';
import { leaveOutUnfielded, type Unfielded } from './fielding.js';
import { Names } from './find-name.js';
import { InputError, Problems, refuse, type Place } from './input-error.js';
import { resolveSource } from './load.js';
import { layOver } from './overlay.js';
import { refitForPrices, type Refit } from './repricing.js';
import type { ResolveOptions } from './resolve.js';
import type { Scenario } from './scenario.js';
import { applyOverrides, readSource, type Overrides, type Source } from './source.js';
import { nameOf, withEntry, type MapNode, type Node } from './tree.js';
import { shown } from './validate.js';

export type { Refit, Unfielded };

export interface Variant {
  name: string;
  place: Place;
  /** To be laid down in order: the files that it extends, then its own keys. */
  layers: MapNode[];
  /** The files that it extends. */
  files: string[];
  /** What the importers have to say of those. */
  notes?: Source['notes'];
}

/** A scenario after a change, with an account of what the change did to its builds. */
export interface Changed {
  scenario: Scenario;
  /** Each build whose bill a changed price touched, whether or not it could be refitted. */
  refits: Refit[];
  /** Builds that cannot be played after the change. They are not in `scenario`, nor are their teams and matchups. */
  unfielded: Unfielded[];
}

function readVariant(name: string, node: Node): Variant {
  if (node.kind !== 'map') {
    const message = `${name}: A variant must be a block of scenario keys, but this is ${shown(node)}.`;
    refuse(node.place, message, `Write it like "${name}: { rules: { ... } }" or "${name}: { ruleset: opposed }".`);
  }
  const nested = node.entries.get('variants');
  if (nested) refuse(nested.place, `${name}: A variant cannot have variants of its own.`, 'List them side by side.');
  const bases = node.entries.get('extends');
  const sources = (bases?.kind === 'list' ? bases.items : bases ? [bases] : []).map((base) => {
    const file = nameOf(base) ?? refuse(base.place, '"extends" must be the name of a file, or a list of them.');
    return readSource(isAbsolute(file) || base.place.line === undefined ? file : join(dirname(base.place.file), file));
  });
  return {
    name,
    place: node.place,
    layers: [...sources.map(({ root }) => withEntry(root, 'title', undefined)), withEntry(node, 'extends', undefined)],
    files: sources.flatMap(({ files }) => files),
    notes: sources.flatMap(({ notes = [] }) => notes),
  };
}

/** In the order written. */
export function readVariants({ root }: Source): Variant[] {
  const node = root.entries.get('variants');
  if (!node) return [];
  if (node.kind !== 'map') {
    const hint = 'Write each on an indented line of its own, as "Name: { rules: { ... } }", with no dash before it.';
    refuse(node.place, `"variants" must be a block of names with their changes, but it is ${shown(node)}.`, hint);
  }
  const problems = new Problems();
  const variants = [...node.entries].flatMap(([name, value]) => problems.attempt(() => readVariant(name, value)) ?? []);
  problems.throwIfAny();
  return variants;
}

export function findVariant(variants: readonly Variant[], name: string, place: Place = { file: '--variant' }): Variant {
  const known = new Names(variants.map((variant) => variant.name));
  const found = known.find(name);
  const hint = variants.length === 0 ? 'This scenario has no "variants".' : known.hint(name);
  return variants.find((variant) => variant.name === found) ?? refuse(place, `There is no variant "${name}".`, hint);
}

export function withVariant(source: Source, { layers, files, notes = [] }: Variant): Source {
  return {
    ...source,
    root: layers.reduce(layOver, source.root),
    files: [...source.files, ...files],
    notes: [...(source.notes ?? []), ...notes],
  };
}

/** Like `applyOverrides`, but it throws what is wrong. */
export function withOverrides(source: Source, overrides: Overrides): Source {
  const problems = new Problems();
  const changed = applyOverrides(source, overrides, problems);
  problems.throwIfAny();
  return changed;
}

/**
 * Resolves `changed`, which was made from `base` by `withVariant`, `withOverrides` or both. Builds are refitted to
 * any price that differs between the two, unless `overBudget` says otherwise. A build that the change did not write
 * to, but that can no longer be played, is left out and named; anything else that is wrong is thrown.
 */
export async function resolveChange(base: Source, changed: Source, options: ResolveOptions = {}): Promise<Changed> {
  const { purpose, defaults } = options;
  const resolve = async (root: MapNode, matchups?: readonly string[]): Promise<Omit<Changed, 'unfielded'>> =>
    refitForPrices(base.root, root, (next) =>
      resolveSource({ ...changed, root: next }, { purpose, defaults, matchups }),
    );
  try {
    return { ...(await resolve(changed.root, options.matchups)), unfielded: [] };
  } catch (error) {
    const rest = error instanceof InputError && (await leaveOutUnfielded(base.root, changed, options.matchups ?? []));
    if (!rest) throw error;
    return { ...(await resolve(rest.root)), unfielded: rest.unfielded };
  }
}

/** The account of a change, a sentence for each build. */
export function changeNotes({ refits, unfielded }: Omit<Changed, 'scenario'>): string[] {
  return [
    ...unfielded.map(({ build, reason }) => `${build} cannot be fielded, and is left out: ${reason}`),
    ...refits.map(({ note }) => note),
  ];
}

/** What `--variant` means: the other flags go over the variant, and the account joins the warnings. */
export async function resolveVariant(
  source: Source,
  name: string,
  options: Overrides & ResolveOptions,
): Promise<Scenario> {
  const variant = findVariant(readVariants(withOverrides(source, options)), name);
  for (const file of variant.files) options.onFile?.(file);
  const changed = await resolveChange(source, withOverrides(withVariant(source, variant), options), options);
  const { scenario } = changed;
  const title = variant.layers.at(-1)?.entries.has('title') ? scenario.title : `${scenario.title}: ${variant.name}`;
  const notes = changeNotes(changed).map((message) => ({ ...variant.place, message }));
  return { ...scenario, title, document: { ...scenario.document, title }, warnings: [...scenario.warnings, ...notes] };
}
