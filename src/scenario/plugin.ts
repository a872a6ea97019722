/** A `ruleset` that is the path of a plug-in. */
import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { registerPlugin } from '../rulesets/plugins/registry.js';
import { reasonOf } from '../sim/errors.js';
import type { Ruleset } from '../sim/ruleset.js';
import { refuse, type Place } from './input-error.js';
import { FILES_READ } from './read-text.js';

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** By file and fingerprint, as a sweep resolves its scenario many times. */
const loaded = new Map<string, Ruleset>();

/** The path is from the file that names it or, for a flag or an object, from the working directory. */
export async function findPlugin(name: string, place: Place): Promise<Ruleset> {
  const file = resolve(isFile(place.file) ? dirname(place.file) : '.', name);
  FILES_READ.publish(file);
  if (!isFile(file)) refuse(place, `There is no plug-in "${name}".`, 'The path is from the file that names it.');
  const [{ fingerprintOf, loadDefinition, sourcesOf }, { rulesetOf }, { rehearse }] = await Promise.all([
    import('../rulesets/plugins/load.js'),
    import('../rulesets/plugins/ruleset.js'),
    import('../rulesets/plugins/rehearsal.js'),
  ]);
  try {
    for (const source of sourcesOf(file).keys()) FILES_READ.publish(source);
    const plugin = { file, fingerprint: fingerprintOf(file) };
    const id = registerPlugin(basename(file), plugin);
    const key = `${plugin.fingerprint} ${file}`;
    const { fault } = loaded.has(key) ? {} : await rehearse({ plugin, setups: [], seed: 0 });
    if (fault !== undefined) throw new Error(fault);
    const ruleset = loaded.get(key) ?? (await rulesetOf(await loadDefinition(plugin), id, plugin));
    loaded.set(key, ruleset);
    return ruleset;
  } catch (error) {
    const cause = reasonOf(error).split('\nRequire stack')[0].replace(/\s+/g, ' ').trim();
    return refuse(place, `The plug-in "${name}" cannot be loaded: ${cause}`);
  }
}
