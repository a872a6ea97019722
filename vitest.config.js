import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These change nothing outside themselves, so they may share a process, and with it warm code and a loaded dex. */
const PURE = ['tests/{dex,rulesets,stats}/**/!(stalls).test.ts'];

/** These install the package or start Redis servers, so only `SLOW=1 npm test` runs them. */
const SLOW_ONLY = process.env.SLOW
  ? []
  : ['tests/package.test.ts', 'tests/host/node/queue/{connections,edited-plugin,queue}.test.ts'];

export default defineConfig({
  // Tests name the source, and Node loads what was built from it: under Vite's loader battles are slower.
  resolve: { alias: [{ find: /^(\.\.\/)+src\//, replacement: fileURLToPath(new URL('dist/', import.meta.url)) }] },
  test: {
    // A test that plays something twice means to.
    env: { EVENMATCH_CACHE: 'off' },
    setupFiles: ['tests/support/setup.js'],
    server: { deps: { external: [/\/dist\/.*\.js$/] } },
    // Many tests spend their time waiting for a process or a browser.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      { extends: true, test: { name: 'pure', include: PURE, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ['tests/**/*.test.ts'], exclude: [...PURE, ...SLOW_ONLY] } },
    ],
  },
});
