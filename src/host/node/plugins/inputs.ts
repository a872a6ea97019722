/** All that a plug-in's battles are known to depend on, besides their setups and dice. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { PluginFile } from '../../../sim/jobs.js';
import type { Findings } from '../../../sim/repeats.js';

const PACKAGE_IMPORT = /(?:from|import|require)\s*\(?\s*['"`]((?:@[\w.-]+\/)?\w[\w.-]*)['"`/]/g;

/** By the plug-in's file and fingerprint. */
const rehearsed = new Map<string, { repeats: boolean; reads: Set<string> }>();
const keyOf = ({ file, fingerprint }: PluginFile): string => `${fingerprint} ${file}`;

export function noteRehearsal(plugin: PluginFile, { unrepeatable, reads = [] }: Findings): void {
  const known = rehearsed.get(keyOf(plugin)) ?? { repeats: true, reads: new Set() };
  known.repeats &&= unrepeatable === undefined;
  for (const file of reads) known.reads.add(file);
  rehearsed.set(keyOf(plugin), known);
}

/** Notes the `package.json` of each package that a source file imports, which has its version. */
export function noteImports(plugin: PluginFile, file: string, text: string): void {
  const { resolve } = createRequire(file);
  const reads = [...text.matchAll(PACKAGE_IMPORT)].flatMap(([, name]) => {
    const places = (name === 'evenmatch' ? [] : (resolve.paths(name) ?? [])).map((at) =>
      join(at, name, 'package.json'),
    );
    return places.find(existsSync) ?? [];
  });
  noteRehearsal(plugin, { reads });
}

/** A digest of its code, its packages and the files that it reads; nothing if its battles do not repeat. */
export function inputsOf(plugin: PluginFile): string | undefined {
  const { repeats = true, reads = [] } = rehearsed.get(keyOf(plugin)) ?? {};
  if (!repeats) return undefined;
  const hash = createHash('sha256').update(plugin.fingerprint);
  try {
    for (const file of reads)
      hash.update('\0').update(statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : 'none');
  } catch {
    return undefined;
  }
  return hash.digest('hex');
}
