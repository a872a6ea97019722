// Compiles src/ into dist/, then adds what the compiler does not make.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { writeDexSnapshots } from './dex-snapshot.mjs';
import { bundleBanner, dexNotices, reportNotices } from './licences.mjs';
import { buildWorkbench } from './workbench.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

await writeDexSnapshots();
writeFileSync('dist/dex/data/LICENSE.txt', dexNotices());
try {
  // Checking types is most of the compiler's time, and is left to `npm run typecheck`.
  node(createRequire(import.meta.url).resolve('typescript/bin/tsc'), '--noCheck');
} catch {
  process.exit(1);
}
chmodSync('dist/cli/main.js', 0o755);
await build({
  input: 'dist/report/browser/main.js',
  output: { file: 'dist/report/browser.min.js', format: 'iife', minify: true, postBanner: bundleBanner },
});
writeFileSync('dist/report/licences.txt', reportNotices());

/** One file for the workers to load, in which V8 takes for constants what it would look up across modules. */
async function bundle(name, ...exports) {
  const file = `dist/bundles/${name}.js`;
  writeFileSync(file, [`export * from '../sim/play-job.js';`, ...exports].join('\n'));
  await build({ input: file, platform: 'browser', output: { file, topLevelVar: false, postBanner: bundleBanner } });
}

const { supplyDex } = await import('../dist/dex/dex.js');
supplyDex((await import('../dist/host/node/assets.js')).readDex);
const { loadRuleset, RULESET_IDS } = await import('../dist/rulesets/registry.js');
const { scenarioSchema } = await import('../dist/scenario/resolve/json-schema.js');
for (const folder of ['schemas', 'bundles']) mkdirSync(`dist/${folder}`, { recursive: true });
for (const id of RULESET_IDS) {
  writeFileSync(`dist/schemas/${id}.json`, JSON.stringify(scenarioSchema(await loadRuleset(id))));
  await bundle(id, `export * from '../rulesets/${id}/engine.js';`, `export { supplyDex } from '../dex/dex.js';`);
}
const { gameFileSchema } = await import('../dist/rulesets/game/file/schema.js');
writeFileSync('dist/schemas/game.json', JSON.stringify(gameFileSchema()));
await bundle('game', `export { engine } from '../rulesets/game/engine.js';`);
await bundle('plugin');
await buildWorkbench([...RULESET_IDS, 'game']);
