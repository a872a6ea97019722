// These tests reach the product only as its users do: by the command, and by the package's name.
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { folder } from '../support/cli.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const FIXTURES = join(ROOT, 'tests/fixtures/release-0.1.0');

export const SURFACE = JSON.parse(readFileSync(join(FIXTURES, 'surface.json'), 'utf8'));

export const stored = (name) => JSON.parse(String(gunzipSync(readFileSync(join(FIXTURES, `results/${name}.json.gz`)))));

/** The folder of a user who worked with the release, and has now installed this version. */
export function project() {
  const cwd = folder({ 'package.json': '{ "type": "module" }' });
  cpSync(join(FIXTURES, 'inputs'), cwd, { recursive: true });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/evenmatch'), 'junction');
  return cwd;
}
