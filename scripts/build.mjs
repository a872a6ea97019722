// Compiles src/ into dist/, then adds what the compiler does not make.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeDexSnapshots } from './dex-snapshot.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

await writeDexSnapshots();
try {
  node(createRequire(import.meta.url).resolve('typescript/bin/tsc'));
} catch {
  process.exit(1);
}
chmodSync('dist/cli/main.js', 0o755);
await build({
  entryPoints: ['src/report/browser/main.ts'],
  outfile: 'dist/report/browser.min.js',
  bundle: true,
  minify: true,
  target: 'es2022',
  logLevel: 'warning',
});

const { loadRuleset, RULESET_IDS } = await import('../dist/rulesets/index.js');
const { scenarioSchema } = await import('../dist/scenario/json-schema.js');
mkdirSync('dist/schemas', { recursive: true });
for (const id of RULESET_IDS) {
  writeFileSync(`dist/schemas/${id}.json`, JSON.stringify(scenarioSchema(await loadRuleset(id))));
}
// The workers load a copy of this for each ruleset; see src/worker.ts.
await build({
  entryPoints: ['src/sim/play-job.ts'],
  outfile: 'dist/sim/play-job.bundle.js',
  bundle: true,
  format: 'esm',
  packages: 'external',
  logLevel: 'warning',
});
