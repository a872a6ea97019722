// Installs the package outside the checkout, as a user would.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { firstOf, folder } from './support/cli.js';
import { filesIn } from './support/docs-files.js';

const root = fileURLToPath(new URL('..', import.meta.url));
// npm hands its own settings to scripts, and they would point the inner npm back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^npm_(config_(local_)?prefix|package|lifecycle)/.test(key)),
);
const sh = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 })).stdout;

/** A copy, so that packing cannot rebuild what other tests are running. */
function copyOf(...parts) {
  const copy = folder({});
  for (const part of ['package.json', 'README.md', 'LICENSE', 'docs', 'scenarios', ...parts])
    cpSync(join(root, part), join(copy, part), { recursive: true });
  return copy;
}

const SOURCES = {
  async 'npm pack'() {
    const copy = copyOf('dist', 'scripts');
    writeFileSync(join(copy, 'scripts/build.mjs'), '// Already built.');
    return join(copy, (await sh(copy, 'npm', 'pack', '--silent')).trim().split('\n').at(-1));
  },
  async 'a git URL'() {
    const copy = copyOf('src', 'scripts', 'tsconfig.json', 'package-lock.json', '.gitignore');
    await sh(copy, 'git', 'init', '-q');
    // The build keeps a snapshot of the dex that is up to date, and making one is slow.
    cpSync(join(root, 'dist/dex/data'), join(copy, 'dist/dex/data'), { recursive: true });
    await sh(copy, 'git', 'add', '--force', '.');
    await sh(copy, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Copy');
    return `git+${pathToFileURL(copy).href}`;
  },
};

const PROGRAM = `import { run, type RunResults } from 'evenmatch';
const results: RunResults = await run('pointbuy.yaml', { battles: 20, workers: 1, signal: AbortSignal.timeout(60_000) });
const battles: number = results.matchups[0].battles;
// @ts-expect-error A win rate comes with its interval.
const rate: number = results.matchups[0].winRate;
console.log(battles, typeof rate);
`;

const sources = firstOf(1, Object.entries(SOURCES));

describe.each(sources)('installed from %s', (name, source) => {
  it('works in an empty folder: commands, plug-ins, and the library with its types', { timeout: 480_000 }, async () => {
    const cwd = folder({
      'package.json': '{ "type": "module" }',
      'program.ts': PROGRAM,
      ...filesIn('reference/plugins.md'),
    });
    await sh(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source());
    const evenmatch = (...args) => sh(cwd, join(cwd, 'node_modules/.bin/evenmatch'), ...args);

    await evenmatch('init', 'pointbuy');
    expect(await evenmatch('run', 'pointbuy.yaml', '--battles', '20')).toContain('Report: ');
    expect(existsSync(join(cwd, 'reports/pointbuy-run.html'))).toBe(true);
    expect(await evenmatch('run', 'fencing.yaml', '--battles', '20', '--no-report')).toContain('Veteran');

    const tsc = [
      join(root, 'node_modules/typescript/bin/tsc'),
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      '--target',
      'es2023',
      '--outDir',
      'out',
    ];
    await sh(cwd, process.execPath, ...tsc, 'program.ts', 'fencing.ts', 'lucky.ts').catch(({ stdout }) =>
      expect.fail(stdout),
    );
    expect(await sh(cwd, process.execPath, 'out/program.js')).toBe('20 object\n');
    if (name !== 'npm pack') return;

    expect(await sh(cwd, process.execPath, 'fencing.test.js')).toMatch(/fail 0/);
    await expect(evenmatch('run', 'pointbuy.yaml', '--queue', 'redis://127.0.0.1:1')).rejects.toThrow(
      'npm install bullmq ioredis',
    );
  });
});
