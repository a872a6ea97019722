/** This machine's files, for reading. */
import { channel } from 'node:diagnostics_channel';
import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Files } from '../../scenario/parse/reader.js';

/** Told the path of every file that a scenario is read from, even one that turns out to be missing or faulty. */
export const FILES_READ = channel('evenmatch:file');

export function realPath(file: string): string {
  const path = resolve(file);
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

export const nodeFiles: Files = {
  realPath,
  kindOf(path) {
    try {
      return statSync(path).isDirectory() ? 'folder' : 'file';
    } catch {
      FILES_READ.publish(path);
      return undefined;
    }
  },
  list(folder) {
    try {
      return readdirSync(folder).sort();
    } catch {
      return [];
    }
  },
  // A pipe or a device has no size to ask for, and may have no end.
  read(file, mostBytes) {
    FILES_READ.publish(file);
    const [handle, bytes] = [openSync(file, 'r'), Buffer.allocUnsafe(mostBytes)];
    try {
      let length = 0;
      for (let more = 1; more > 0 && length < mostBytes; length += more)
        more = readSync(handle, bytes, length, mostBytes - length, null);
      return bytes.subarray(0, length);
    } finally {
      closeSync(handle);
    }
  },
};
