import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { VERSION } from '../../analysis/version.js';

/** All that a worker thread plays by, from this file's folder. */
const FOLDERS = ['../../sim/', '../../rulesets/', '../../dex/', '../../bundles/'];

let fingerprint: string | undefined;

function fingerprintOf(folders: readonly URL[]): string {
  const hash = createHash('sha256');
  for (const folder of folders) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll('\\', '/'));
    for (const file of files.filter((name) => /\.js(on)?$/.test(name)).sort())
      hash.update(readFileSync(new URL(file, folder), 'latin1').replaceAll('\r\n', '\n'), 'latin1');
  }
  return hash.digest('hex').slice(0, 16);
}

/** Two checkouts of one version may still play differently, so their code and data are fingerprinted too. */
export function buildId(): string {
  fingerprint ??= fingerprintOf(FOLDERS.map((folder) => new URL(folder, import.meta.url)));
  return `${VERSION} (${fingerprint})`;
}
