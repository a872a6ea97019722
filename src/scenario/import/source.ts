/** A scenario's file, with all that it extends and imports, as one tree. Nothing is yet checked against a ruleset. */
import { dirname, isAbsolute, join, parse } from 'pathe';
import { Names } from '../find-name.js';
import { refuse, type Place } from '../input-error.js';
import { LIMITS } from '../limits.js';
import { FORMAT, KEYS } from '../parse/keys.js';
import { layOver } from '../parse/overlay.js';
import type { Reader } from '../parse/reader.js';
import { fromData, isNull, mapNode, nameOf, withEntry, type MapNode, type Node } from '../parse/tree.js';
import { parseTree } from '../parse/yaml-tree.js';
import { openFile, scenarioOf, withImports, type Note, type ImportState } from './index.js';

/** The path of a YAML or JSON file, or what such a file would hold; or the path of a file of builds to import. */
export type ScenarioInput = string | Record<string, unknown>;

export interface Source {
  /** With `extends` and `import` folded in, and a title. */
  root: MapNode;
  /** The same without what its own file says. */
  beneath?: MapNode;
  /** What it was read with, for the files that are named later. */
  reader: Reader;
  /** What the importers have to say. */
  notes: Note[];
  /** A file of builds that was given instead of a scenario, and so has nowhere to name its ruleset. */
  bare?: string;
}

/** With its keys spelt the usual way, and without the one that only editors read. */
function withPlainKeys({ place, entries }: MapNode): MapNode {
  const known = new Names(KEYS);
  const plain = new Map<string, Node>();
  for (const [written, value] of entries) {
    const key = known.find(written) ?? written;
    if (key !== '$schema') plain.set(entries.has(key) || plain.has(key) ? written : key, value);
  }
  return mapNode(place, plain);
}

function checkLayer(written: Node): MapNode {
  const node = written.kind === 'map' ? withPlainKeys(written) : written;
  if (node.kind !== 'map') {
    const message = isNull(node)
      ? 'This file is empty.'
      : 'This is not a scenario, which is made of "key: value" lines.';
    refuse(node.place, message, '"evenmatch init pointbuy" writes one to start from.');
  }
  if (node.entries.has('actions') && !node.entries.has('ruleset')) {
    const hint = 'Write a scenario that names this file as its "ruleset" and lists some "builds", and give that.';
    refuse(node.place, 'This is a game file, where a scenario belongs.', hint);
  }
  const format = node.entries.get('format');
  if (format && !(format.kind === 'scalar' && format.value === FORMAT)) {
    if (format.kind === 'scalar' && typeof format.value === 'number' && format.value > FORMAT) {
      const message = `This scenario is in format ${format.value}, but this version of evenmatch reads format ${FORMAT}.`;
      refuse(format.place, message, 'Update evenmatch.');
    }
    refuse(format.place, `"format" must be ${FORMAT}.`, 'The format of a battle belongs under "field".');
  }
  return node;
}

export const placeOfInput = (input: ScenarioInput): Place => ({ file: typeof input === 'string' ? input : 'scenario' });

/** Reads a scenario and all that it extends. */
export function readSource(input: ScenarioInput, reader: Reader): Source {
  const reading: ImportState = { files: reader.files, imports: 0, notes: [] };
  let bare: string | undefined;
  const done = new Set<string>();
  const top = placeOfInput(input);
  let root = mapNode(top);
  let beneath = root;

  function lay(layer: MapNode, folder: string, chain: ReadonlyMap<string, string>): void {
    const bases = layer.entries.get('extends');
    for (const base of bases?.kind === 'list' ? bases.items : bases && !isNull(bases) ? [bases] : []) {
      const name = nameOf(base) ?? refuse(base.place, '"extends" must be the name of a file, or a list of them.');
      layFile(isAbsolute(name) ? name : join(folder, name), chain, base.place);
    }
    for (const each of withImports(withEntry(layer, 'extends', undefined), folder, reading))
      [beneath, root] = [root, layOver(root, each)];
  }

  function layFile(file: string, chain: ReadonlyMap<string, string>, from?: Place): void {
    const id = reader.files.realPath(file);
    if (chain.has(id)) {
      const circle = [...chain.values(), file].slice([...chain.keys()].indexOf(id)).join(' extends ');
      refuse(from ?? top, `"extends" goes round in a circle: ${circle}.`, 'Remove one of these.');
    }
    // A file reached twice is laid once, or it would undo what was laid over it in between.
    if (done.has(id)) return;
    done.add(id);
    if (done.size > LIMITS.files) refuse(from ?? top, `A scenario may extend at most ${LIMITS.files} files.`);
    const { text, layout } = openFile(file, from, reading);
    const layer = layout ? scenarioOf(layout, text, file, reading) : checkLayer(parseTree(text, file));
    if (layout && !from) bare = file;
    lay(layer, dirname(file), new Map([...chain, [id, file]]));
  }

  if (typeof input === 'string') layFile(input, new Map());
  else lay(checkLayer(fromData(input, top)), '.', new Map());
  if (!root.entries.has('title')) {
    root = withEntry(root, 'title', fromData(typeof input === 'string' ? parse(input).name : 'Scenario', top));
  }
  return { root, beneath, reader, notes: reading.notes, bare };
}
