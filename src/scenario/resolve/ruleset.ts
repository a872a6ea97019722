/** From the name in a scenario's `ruleset` to the ruleset. */
import { dirname, resolve } from 'pathe';
import { isGameFile, loadRuleset, RULESET_IDS } from '../../rulesets/registry.js';
import { reasonOf } from '../../sim/errors.js';
import type { Ruleset } from '../../sim/ruleset.js';
import { Names } from '../find-name.js';
import { InputError, refuse, type Place } from '../input-error.js';
import type { Reader } from '../parse/reader.js';

/** The path is from the file that names it or, for an option or an object, from the working directory. */
export async function findPlugin(name: string, place: Place, { files, plugins }: Reader): Promise<Ruleset> {
  if (!plugins) refuse(place, `"${name}" is a plug-in, which cannot be run here.`, 'Use the command line.');
  const file = resolve(files.kindOf(place.file) === 'file' ? dirname(place.file) : '.', name);
  if (files.kindOf(file) !== 'file')
    refuse(place, `There is no plug-in "${name}".`, 'The path is from the file that names it.');
  try {
    return await plugins.load(file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = reasonOf(error).split('\nRequire stack')[0].replace(/\s+/g, ' ').trim();
    return refuse(place, `The plug-in "${name}" cannot be loaded: ${cause}`);
  }
}

/** A built-in ruleset by its name, or a game file or a plug-in by its path. */
export async function findRuleset(name: string, place: Place, reader: Reader): Promise<Ruleset> {
  if (isGameFile(name)) return (await import('./game-file.js')).findGame(name, place, reader);
  if (/[\\/]|\.[cm]?[jt]s$/i.test(name)) return findPlugin(name, place, reader);
  const known = new Names(RULESET_IDS);
  return loadRuleset(known.find(name) ?? refuse(place, `There is no ruleset "${name}".`, known.hint(name)));
}
