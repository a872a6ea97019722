import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests name the source, and Node loads what was built from it: under Vite's loader battles are several times slower.
  resolve: { alias: [{ find: /^(\.\.\/)+src\//, replacement: fileURLToPath(new URL('dist/', import.meta.url)) }] },
  test: {
    include: ['tests/**/*.test.ts'],
    server: { deps: { external: [/\/dist\/.*\.js$/] } },
    // Many tests spend their time waiting for a process or a browser.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
