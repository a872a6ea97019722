/** A plug-in's file as a ruleset. */
import { basename } from 'node:path';
import { rulesetOf } from '../../../rulesets/plugins/ruleset.js';
import type { Ruleset } from '../../../sim/ruleset.js';
import { FILES_READ } from '../files.js';
import { noteImports } from './inputs.js';
import { fingerprintOf, loadDefinition, sourcesOf } from './load.js';
import { registerPlugin } from './registry.js';
import { rehearse } from './rehearsal.js';

/** By file and fingerprint, as a sweep resolves its scenario many times. */
const loaded = new Map<string, Ruleset>();

export async function loadPlugin(file: string, onFile?: (file: string) => void): Promise<Ruleset> {
  const plugin = { file, fingerprint: fingerprintOf(file) };
  for (const [source, { text }] of sourcesOf(file)) {
    noteImports(plugin, source, text);
    FILES_READ.publish(source);
    onFile?.(source);
  }
  const id = registerPlugin(basename(file), plugin);
  const key = `${plugin.fingerprint} ${file}`;
  const { fault } = loaded.has(key) ? {} : await rehearse({ plugin, setups: [], seed: 0 });
  if (fault !== undefined) throw new Error(fault);
  const ruleset = loaded.get(key) ?? (await rulesetOf(await loadDefinition(plugin), id, plugin));
  loaded.set(key, ruleset);
  return ruleset;
}
