/** Loads a plug-in's file, in the main thread and in each worker. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createJiti, type Jiti, type ModuleCache } from 'jiti';
import type { Definition } from '../../../rulesets/plugins/definition.js';
import type { PluginFile } from '../../../sim/jobs.js';
import { changedError } from './registry.js';

/** The package's entry points, so that a plug-in finds them wherever it is kept. */
const ENTRIES = { 'evenmatch/plugin': 'plugin', 'evenmatch/testing': 'testing', evenmatch: 'index' };
const ENDINGS = ['.ts', '.js', '.mjs', '.mts', '.cjs', '.cts', '.json'];
const LOCAL_IMPORT = /(from|import|require)\s*\(?\s*['"`](\.\.?|\.{0,2}\/[^'"`]*)['"`]/g;

interface SourceFile {
  text: string;
  /** Whether it is reached through a `require`, which cannot wait for it. */
  required: boolean;
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** A plug-in's file and the local files that it imports, by their real paths, in a fixed order. */
export function sourcesOf(
  path: string,
  required = false,
  found = new Map<string, SourceFile>(),
): Map<string, SourceFile> {
  if (!isFile(path)) return found;
  const file = realpathSync(path);
  const known = found.get(file);
  if (known && (known.required || !required)) return found;
  const text = readFileSync(file, 'utf8');
  found.set(file, { text, required });
  for (const [, how, name] of text.matchAll(LOCAL_IMPORT)) {
    const base = resolve(dirname(file), name);
    const guesses = [base, `${base}/index`].flatMap((stem) => ENDINGS.map((ending) => stem + ending));
    for (const next of isFile(base) ? [base] : [...guesses, base.replace(/\.([cm]?)js$/, '.$1ts')])
      sourcesOf(next, required || how === 'require', found);
  }
  return found;
}

/** Tells two copies of a plug-in from two plug-ins, whatever their paths and line ends. */
export function fingerprintOf(file: string): string {
  const hash = createHash('sha256');
  for (const { text } of sourcesOf(file).values()) hash.update(text.replaceAll('\r\n', '\n'));
  return hash.digest('hex').slice(0, 16);
}

/** Each source as this thread first saw it, which is how Node keeps it for ever. */
const firstSeen = new Map<string, string>();

/**
 * jiti hands JavaScript to Node's `import`, which never reads a file twice. But it looks in its own cache first, so
 * each such file gets an entry there that runs the new text when it is asked for.
 */
function importAfresh(jiti: Jiti, sources: Map<string, SourceFile>): unknown {
  const cache: ModuleCache = {};
  const run = (file: string, { text, required }: SourceFile): unknown => {
    if (/\.[cm]?ts$|\.mjs$/.test(file) || /^(?:.*[;}])?\s*(?:import|export)[\s{*'"]/m.test(text))
      return jiti.evalModule(text, { filename: jiti.resolve(file), cache, async: !required, forceTranspile: true });
    // To an `import`, a script's exports are its default as well.
    const exports = jiti(file) as object;
    return required ? exports : { default: exports, ...exports };
  };
  for (const [file, source] of sources) {
    Reflect.deleteProperty(createRequire(file).cache, file);
    if (!/\.[cm]?js$/.test(file)) continue;
    cache[jiti.resolve(file)] = Object.defineProperty({} as ModuleCache[string], 'exports', {
      get: () => run(file, source),
    });
  }
  const [entry] = sources;
  return run(...entry);
}

/** Throws a `RunError` if the files are not those of the fingerprint, before or after they are run. */
export async function loadDefinition({ file, fingerprint }: PluginFile): Promise<Definition> {
  const verify = (): void => {
    if (fingerprintOf(file) !== fingerprint) throw changedError(basename(file));
  };
  verify();
  const alias = Object.fromEntries(
    Object.entries(ENTRIES).map(([name, entry]) => [
      name,
      fileURLToPath(new URL(`../../../${entry}.js`, import.meta.url)),
    ]),
  );
  // With interopDefault, every call to an import would go through a proxy.
  const jiti = createJiti(import.meta.url, { alias, interopDefault: false, moduleCache: false });
  const sources = sourcesOf(file);
  for (const [path, { text }] of sources) if (!firstSeen.has(path)) firstSeen.set(path, text);
  const edited = [...sources].some(([path, { text }]) => firstSeen.get(path) !== text);
  const exports = (await (edited ? importAfresh(jiti, sources) : jiti.import(file))) as {
    default?: unknown;
    events?: string[];
  };
  verify();
  const found: unknown = exports.default ?? exports;
  if (typeof found === 'function') return { play: found, events: exports.events } as Definition;
  if (typeof found === 'object' && found !== null && ['play', 'engine', 'extends'].some((key) => key in found))
    return found as Definition;
  throw new Error('Its default export must be a function, or what defineGame, defineRuleset or extend returns.');
}
