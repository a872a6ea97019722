/** A scenario's `variants`, as layers to lay over it. */
import { dirname, isAbsolute, join } from 'pathe';
import { Names } from '../find-name.js';
import { Problems, refuse, atOption, type Place } from '../input-error.js';
import { layOver } from '../parse/overlay.js';
import type { Reader } from '../parse/reader.js';
import { nameOf, withEntry, shown, type MapNode, type Node } from '../parse/tree.js';
import { readSource, type Source } from './source.js';

export interface Variant {
  name: string;
  place: Place;
  /** To be laid down in order: the files that it extends, then its own keys. */
  layers: MapNode[];
  /** What the importers have to say of those files. */
  notes: Source['notes'];
}

function readVariant(name: string, node: Node, reader: Reader): Variant {
  if (node.kind !== 'map') {
    const message = `${name}: A variant must be a block of scenario keys, but this is ${shown(node)}.`;
    refuse(node.place, message, `Write it like "${name}: { rules: { ... } }" or "${name}: { ruleset: opposed }".`);
  }
  const nested = node.entries.get('variants');
  if (nested) refuse(nested.place, `${name}: A variant cannot have variants of its own.`, 'List them side by side.');
  const bases = node.entries.get('extends');
  const sources = (bases?.kind === 'list' ? bases.items : bases ? [bases] : []).map((base) => {
    const file = nameOf(base) ?? refuse(base.place, '"extends" must be the name of a file, or a list of them.');
    return readSource(
      isAbsolute(file) || base.place.line === undefined ? file : join(dirname(base.place.file), file),
      reader,
    );
  });
  return {
    name,
    place: node.place,
    layers: [...sources.map(({ root }) => withEntry(root, 'title', undefined)), withEntry(node, 'extends', undefined)],
    notes: sources.flatMap(({ notes }) => notes),
  };
}

/** In the order written. */
export function readVariants({ root, reader }: Source): Variant[] {
  const node = root.entries.get('variants');
  if (!node) return [];
  if (node.kind !== 'map') {
    const hint = 'Write each on an indented line of its own, as "Name: { rules: { ... } }", with no dash before it.';
    refuse(node.place, `"variants" must be a block of names with their changes, but it is ${shown(node)}.`, hint);
  }
  const problems = new Problems();
  const variants = [...node.entries].flatMap(
    ([name, value]) => problems.attempt(() => readVariant(name, value, reader)) ?? [],
  );
  problems.throwIfAny();
  return variants;
}

export function findVariant(variants: readonly Variant[], name: string): Variant {
  const known = new Names(variants.map((variant) => variant.name));
  const found = known.find(name);
  const hint = variants.length === 0 ? 'This scenario has no "variants".' : known.hint(name);
  const chosen = variants.find((variant) => variant.name === found);
  return chosen ?? refuse(atOption('variant'), `There is no variant "${name}".`, hint);
}

export function withVariant(source: Source, { layers, notes }: Variant): Source {
  return { ...source, root: layers.reduce(layOver, source.root), notes: [...source.notes, ...notes] };
}
