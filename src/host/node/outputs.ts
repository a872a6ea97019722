/** Writing files so that a whole one is never replaced by half of one, nor a user's own by an output. */
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { OPENING_BYTES, objectionToReplacing } from '../../report/kit/output-kinds.js';
import type { Destination, Objection } from '../../report/kit/output-kinds.js';
import { realPath } from './files.js';

const REASONS: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'it is larger than this system allows',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  ENOENT: 'no file can be made there',
  ENAMETOOLONG: 'its name is too long',
  EBUSY: 'another program has it open',
};

export function whyFailed(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

/** Whether it is something like a pipe or /dev/null, which is written to and never replaced. */
export function isDevice(file: string): boolean {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/** Why a file could not be written, or nothing if it could. It leaves nothing behind. */
export function whyUnwritable(file: string): string | undefined {
  if (file === '') return 'it has no name';
  try {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /[\\/]$/.test(file)) return REASONS.EISDIR;
    if (stats) fs.accessSync(file, fs.constants.W_OK);
    if (isDevice(file)) return undefined;
    let folder = dirname(realPath(file));
    while (!fs.existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
    // Permissions alone do not tell, so try it.
    const probe = join(folder, `.evenmatch-${randomUUID()}.tmp`);
    fs.writeFileSync(probe, '', { flag: 'wx' });
    fs.rmSync(probe);
    return undefined;
  } catch (error) {
    return whyFailed(error);
  }
}

function openingOf(file: string): string {
  const [handle, bytes] = [fs.openSync(file, 'r'), new Uint8Array(OPENING_BYTES)];
  try {
    return new TextDecoder().decode(bytes.subarray(0, fs.readSync(handle, bytes)));
  } finally {
    fs.closeSync(handle);
  }
}

/** Why an output may not go there, or nothing if it may. */
export function objectionTo({ file, kind, force }: Destination): Objection | undefined {
  const reason = whyUnwritable(file);
  if (reason) return { reason };
  try {
    return force || !fs.existsSync(file) || isDevice(file) ? undefined : objectionToReplacing(openingOf(file), kind);
  } catch (error) {
    return { reason: whyFailed(error), forcible: true };
  }
}

/**
 * It is synchronous, so that Ctrl-C cannot come between writing under a temporary name and renaming.
 * The destination is judged again, as a file may have been saved there during a long run.
 */
export function writeOutput(destination: Destination, pieces: Iterable<string>): void {
  const objection = objectionTo(destination);
  if (objection) throw new Error(objection.reason);
  const fill = (file: string): void => {
    const handle = fs.openSync(file, 'w');
    try {
      for (const piece of pieces) fs.writeFileSync(handle, piece);
    } finally {
      fs.closeSync(handle);
    }
  };
  if (isDevice(destination.file)) return fill(destination.file);
  const target = realPath(destination.file);
  fs.mkdirSync(dirname(target), { recursive: true });
  // Given the text, the library would need it as one string, and would not notice a disk that fills half way.
  writeFileAtomic.sync(target, '', { tmpfileCreated: fill });
}
