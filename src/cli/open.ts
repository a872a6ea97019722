import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { note } from './print.js';

export function openInBrowser(file: string): void {
  const opener = process.platform === 'darwin' ? 'open' : process.platform === 'win32' ? 'explorer' : 'xdg-open';
  const url = pathToFileURL(resolve(file)).href;
  spawn(opener, [url], { detached: true, stdio: 'ignore' })
    .on('error', () => note(`No browser could be started. Open ${url} yourself.`))
    .unref();
}
