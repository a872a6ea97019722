/** Writing files so that a whole one is never replaced by half of one. */
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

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
    const probe = temporaryIn(folder);
    fs.writeFileSync(probe, '', { flag: 'wx' });
    fs.rmSync(probe);
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}

/** Writes under a temporary name and then renames. It is synchronous, so that Ctrl-C cannot come between the two. */
export function writeWhole(file: string, text: string): void {
  if (isDevice(file)) return fs.writeFileSync(file, text);
  const target = realPath(file);
  fs.mkdirSync(dirname(target), { recursive: true });
  const temporary = temporaryIn(dirname(target));
  try {
    const mode = fs.statSync(target, { throwIfNoEntry: false })?.mode;
    fs.writeFileSync(temporary, text, { flag: 'wx', mode, flush: true });
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Writes a file only if there is none of that name. Returns why it did not, or nothing if it did. */
export function writeNew(file: string, text: string): string | undefined {
  try {
    const reason = fs.lstatSync(file, { throwIfNoEntry: false }) ? 'it already exists' : whyUnwritable(file);
    if (reason === undefined) writeWhole(file, text);
    return reason;
  } catch (error) {
    return reasonOf(error);
  }
}
