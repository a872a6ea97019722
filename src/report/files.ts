/** Writing files so that a whole one is never replaced by half of one, nor a user's own by an output. */
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { mayReplace, OPENING_BYTES, OUTPUT_KINDS, type OutputKind } from './output-kinds.js';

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

export function reasonOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

/** The same for every name of one file, whether or not it exists yet. */
export function realPath(file: string): string {
  const path = resolve(file);
  try {
    return fs.realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** Whether it is something like a pipe or /dev/null, which is written to and never replaced. */
export function isDevice(file: string): boolean {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

const temporaryIn = (folder: string): string => join(folder, `.evenmatch-${randomUUID()}.tmp`);

/** Why a file could not be written, or nothing if it could. It leaves nothing behind. */
function whyUnwritable(file: string): string | undefined {
  if (file === '') return 'it has no name';
  try {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /[\\/]$/.test(file)) return REASONS.EISDIR;
    if (stats) fs.accessSync(file, fs.constants.W_OK);
    if (isDevice(file)) return undefined;
    let folder = dirname(realPath(file));
    while (!fs.existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
    // Permissions alone do not tell, so try it.
    const probe = temporaryIn(folder);
    fs.writeFileSync(probe, '', { flag: 'wx' });
    fs.rmSync(probe);
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}

export const overwritesInput = (file: string): string =>
  `This would overwrite "${file}", one of the run's inputs, which not even --force may replace.`;

/** Where an output goes. */
export interface Destination {
  file: string;
  kind: OutputKind;
  /** Replaces the file whatever it holds. */
  force?: boolean;
}

function openingOf(file: string): string {
  const [handle, bytes] = [fs.openSync(file, 'r'), new Uint8Array(OPENING_BYTES)];
  try {
    return new TextDecoder().decode(bytes.subarray(0, fs.readSync(handle, bytes)));
  } finally {
    fs.closeSync(handle);
  }
}

/** Why an output may not go there, or nothing if it may. `forcible` says whether `force` would let it. */
export function objectionTo({ file, kind, force }: Destination): { reason: string; forcible?: true } | undefined {
  const reason = whyUnwritable(file);
  if (reason) return { reason };
  try {
    if (force || !fs.existsSync(file) || isDevice(file) || mayReplace(openingOf(file), kind)) return undefined;
  } catch (error) {
    return { reason: reasonOf(error), forcible: true };
  }
  const { called } = OUTPUT_KINDS[kind];
  return { reason: `it already exists${called ? `, and is not an earlier ${called}` : ''}`, forcible: true };
}

/**
 * Writes under a temporary name and then renames. It is synchronous, so that Ctrl-C cannot come between the two.
 * The destination is judged again, as a file may have been saved there during a long run.
 */
export function writeOutput(destination: Destination, pieces: Iterable<string>): void {
  const objection = objectionTo(destination);
  if (objection) throw new Error(objection.reason);
  const writeTo = (handle: number, flush: boolean): void => {
    try {
      for (const piece of pieces) fs.writeFileSync(handle, piece);
      if (flush) fs.fsyncSync(handle);
    } finally {
      fs.closeSync(handle);
    }
  };
  if (isDevice(destination.file)) return writeTo(fs.openSync(destination.file, 'w'), false);
  const target = realPath(destination.file);
  fs.mkdirSync(dirname(target), { recursive: true });
  const temporary = temporaryIn(dirname(target));
  try {
    writeTo(fs.openSync(temporary, 'wx', fs.statSync(target, { throwIfNoEntry: false })?.mode), true);
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
