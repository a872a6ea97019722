/** The folder that a scenario's `data` names. */
import { basename, dirname, isAbsolute, join } from 'pathe';
import type { ZodType } from 'zod';
import type { DataFolder, Ruleset } from '../../sim/ruleset.js';
import type { Source } from '../import/source.js';
import { Problems, refuse } from '../input-error.js';
import { decode, readBytes } from '../parse/read-text.js';
import { nameOf } from '../parse/tree.js';
import { parseTree } from '../parse/yaml-tree.js';
import { validate } from './validate.js';

/** Throws an `InputError` if there is no such folder, and so does the folder for a file that it cannot use. */
export function openData(
  { root, reader: { files } }: Source,
  ruleset: Ruleset,
  problems: Problems,
): DataFolder | undefined {
  const node = root.entries.get('data');
  if (!node) return undefined;
  const { place } = node;
  if (!ruleset.readsData) return void problems.warn(place, `${ruleset.id} ignores "data".`);
  const name = nameOf(node) ?? refuse(place, '"data" must be the name of a folder.');
  // An option or an object has no folder of its own, so its path is from the working directory.
  const folder = isAbsolute(name) || files.kindOf(place.file) !== 'file' ? name : join(dirname(place.file), name);
  if (files.kindOf(folder) !== 'folder')
    refuse(place, `There is no folder "${folder}".`, 'The path is from the file that names it.');
  const parsed = new Map<string, unknown>();
  return {
    name: basename(folder),
    list: (part) => files.list(join(folder, part)),
    read<Value>(file: string, schema: ZodType<Value>): Value {
      if (parsed.has(file)) return parsed.get(file) as Value;
      const path = join(folder, file);
      const faults = new Problems();
      parsed.set(
        file,
        validate(schema, parseTree(decode(readBytes(path, files, place), path), path), { path: [] }, faults),
      );
      faults.throwIfAny();
      return parsed.get(file) as Value;
    },
    refuse: (message, hint) => refuse(place, message, hint),
  };
}
