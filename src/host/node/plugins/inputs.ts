/** All that a plug-in's battles are known to depend on, besides their setups and dice. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { PluginFile } from '../../../sim/jobs.js';
import type { Findings } from '../../../sim/repeats.js';

const PACKAGE_IMPORT = /(?:from|import|require)\s*\(?\s*['"`]((?:@[\w.-]+\/)?\w[\w.-]*)['"`/]/g;

/** Ways to load code or data that no fingerprint can follow: a worked-out path, an alias, or a folder's listing. */
const UNTRACEABLE = [
  /(?<![\w.$])(?:require|import)\s*\(\s*(?![\s)]|(['"])[^'"]*\1\s*[,)]|`[^`$]*`\s*[,)])/,
  /(?<!(?<![\w.$])require\s*=\s*(?:\w+\.)?)createRequire(?:\s+as\b|\s*\((?![^)]*\)\s*\(\s*['"]node:))/,
  /(?:from|import|require)\s*\(?\s*['"`]#/,
  /\b(?:readdir|opendir|glob)(?:Sync)?\s*\(/,
];

/** By the plug-in's file and fingerprint. */
const inputs = new Map<string, { known: boolean; files: Set<string> }>();
const keyOf = ({ file, fingerprint }: PluginFile): string => `${fingerprint} ${file}`;

function note(plugin: PluginFile, known: boolean, files: readonly string[]): void {
  const before = inputs.get(keyOf(plugin));
  inputs.set(keyOf(plugin), {
    known: known && (before?.known ?? true),
    files: new Set([...(before?.files ?? []), ...files]),
  });
}

export function noteRehearsal(plugin: PluginFile, { unrepeatable, reads = [] }: Findings): void {
  note(plugin, unrepeatable === undefined, reads);
}

/** A package goes by its `package.json`, which has its version. One that is linked in may be edited without that. */
export function noteImports(plugin: PluginFile, file: string, text: string): void {
  const { resolve } = createRequire(file);
  const manifests = [...text.matchAll(PACKAGE_IMPORT)].flatMap(([, name]) => {
    const folders = name === 'evenmatch' ? [] : (resolve.paths(name) ?? []);
    return folders.map((folder) => join(folder, name, 'package.json')).find(existsSync) ?? [];
  });
  const installed = manifests.every((manifest) => realpathSync(manifest).includes('node_modules'));
  note(plugin, installed && !UNTRACEABLE.some((pattern) => pattern.test(text)), manifests);
}

/** A digest of its code, its packages and the files that it reads; nothing if its battles may depend on more. */
export function inputsOf(plugin: PluginFile): string | undefined {
  const { known = true, files = [] } = inputs.get(keyOf(plugin)) ?? {};
  if (!known) return undefined;
  const hash = createHash('sha256').update(plugin.fingerprint);
  try {
    for (const file of files)
      hash.update('\0').update(statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : 'none');
  } catch {
    return undefined;
  }
  return hash.digest('hex');
}
