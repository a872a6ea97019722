// The released version, built beside this one, so that both are measured in one run.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { at } from './kit.mjs';

const COMMIT = 'd811706';

/** A path from the root of the release, which is built the first time. */
export function inRelease(path) {
  const root = at('bench/.build/release');
  if (!existsSync(`${root}/built`)) {
    rmSync(root, { recursive: true, force: true });
    mkdirSync(root, { recursive: true });
    const archive = execFileSync('git', ['archive', COMMIT], { cwd: at(''), maxBuffer: 1e9 });
    execFileSync('tar', ['-x', '-C', root], { input: archive });
    execFileSync('npm', ['ci', '--silent'], { cwd: root, stdio: ['ignore', 'ignore', 'inherit'] });
    writeFileSync(`${root}/built`, COMMIT);
  }
  return `${root}/${path}`;
}
