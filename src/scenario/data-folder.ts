/** The folder that a scenario's `data` names. */
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import type { ZodType } from 'zod';
import type { DataFolder, Ruleset } from '../sim/ruleset.js';
import { Problems, refuse } from './input-error.js';
import { readText } from './read-text.js';
import { nameOf, type MapNode } from './tree.js';
import { validate } from './validate.js';
import { parseTree } from './yaml-tree.js';

function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** Throws an `InputError` if there is no such folder, and so does the folder for a file that it cannot use. */
export function openData(root: MapNode, ruleset: Ruleset, problems: Problems): DataFolder | undefined {
  const node = root.entries.get('data');
  if (!node) return undefined;
  const { place } = node;
  if (!ruleset.readsData) return void problems.warn(place, `${ruleset.id} ignores "data".`);
  const name = nameOf(node) ?? refuse(place, '"data" must be the name of a folder.');
  // A flag or an object has no folder of its own, so its path is from the working directory.
  const folder = isAbsolute(name) || kindOf(place.file) !== 'file' ? name : join(dirname(place.file), name);
  if (kindOf(folder) !== 'folder')
    refuse(place, `There is no folder "${folder}".`, 'The path is from the file that names it.');
  const files = new Map<string, unknown>();
  return {
    name: basename(folder),
    list(part) {
      try {
        return readdirSync(join(folder, part)).sort();
      } catch {
        return [];
      }
    },
    read<Value>(file: string, schema: ZodType<Value>): Value {
      if (files.has(file)) return files.get(file) as Value;
      const path = join(folder, file);
      const faults = new Problems();
      files.set(file, validate(schema, parseTree(readText(path, place), path), { path: [] }, faults));
      faults.throwIfAny();
      return files.get(file) as Value;
    },
    refuse: (message, hint) => refuse(place, message, hint),
  };
}
