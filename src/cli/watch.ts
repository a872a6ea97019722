/** `--watch`: the command runs in a child process, afresh on each save, so that a changed plug-in is loaded anew too. */
import { fork, type ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { watchFile } from 'node:fs';
import { FILES_READ } from '../host/node/files.js';
import { EXIT } from './exit-codes.js';
import { note } from './print.js';

/** Files are polled, since many editors save by replacing the file, which ends an event-based watch. */
const POLL_MS = 200;

/** In the child: tells the watcher of every file that the command reads or looks for, but the one that it writes. */
export function reportFiles(written?: string): void {
  subscribe(FILES_READ.name, (file) => file !== written && process.connected && process.send?.(file));
}

/** Never returns. */
export function watch(): Promise<never> {
  let args = process.argv.slice(2).filter((arg) => arg !== '--watch');
  const watched = new Set<string>();
  let child: ChildProcess | undefined;
  let settling: NodeJS.Timeout | undefined;

  const stop = async (): Promise<void> => {
    const running = child;
    child = undefined;
    if (running?.kill('SIGINT')) await once(running, 'exit');
  };
  const onSave = (file: string): void => {
    clearTimeout(settling);
    settling = setTimeout(() => void stop().then(() => (note(`\n${file} has changed.`), start())), POLL_MS);
  };
  const start = (): void => {
    const own = (child = fork(process.argv[1], args, { env: { ...process.env, EVENMATCH_WATCHED: '1' } }));
    own.on('message', (file: string) => {
      if (!watched.has(file))
        watchFile(file, { interval: POLL_MS }, (now, was) => now.mtimeMs !== was.mtimeMs && onSave(file));
      watched.add(file);
    });
    own.on('close', (code) => {
      if (watched.size === 0) process.exit(code ?? EXIT.runFailed);
      if (code === EXIT.done) args = args.filter((arg) => arg !== '--open');
      if (child === own) note('Watching for changes. Ctrl-C ends it.');
    });
  };

  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => void stop().then(() => process.exit(EXIT.interrupted)));
  start();
  return new Promise(() => undefined);
}
