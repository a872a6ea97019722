/** Finished work on disk. Whatever goes wrong here costs time and never a result. */
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { LRUCache } from 'lru-cache';
import writeFileAtomic from 'write-file-atomic';
import type { Cache, Shelf } from '../../../sim/cache.js';
import { buildId } from '../build-id.js';
import { whyFailed, whyUnwritable } from '../outputs.js';
import { inputsOf } from '../plugins/inputs.js';
import { pinnedPlugins } from '../plugins/registry.js';
import { digestOf, lineOf, ShelfFile } from './shelf-file.js';

export const USUAL_FOLDER = envPaths('evenmatch', { suffix: '' }).cache;

const MOST_BYTES = 512 * 2 ** 20;
/** As shares of that: the most for one shelf, which is read whole, and what is written between two trims. */
const Share = { shelf: 1 / 4, betweenTrims: 1 / 32 };
/** What the smallest file takes of a disk. */
const SMALLEST_FILE = 4096;
/** No other file in the folder is ever touched. A shelf that was being halved when its run died has a further ending. */
const SHELF_NAME = /^[0-9a-f]{32}\.battles(\.\d+)?$/;

/** A plug-in's values reach its threads whole, where JSON would make some of them alike. */
function beyondJson(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const own = this[key];
  if (own instanceof Map || own instanceof Set) return { [own.constructor.name]: [...own] };
  const lost = own === undefined || typeof own === 'bigint' || own instanceof RegExp;
  return lost || (typeof own === 'number' && !Number.isFinite(own)) ? { [typeof own]: String(own) } : value;
}

export class DiskCache implements Cache {
  private readonly findPlugin = pinnedPlugins();
  /** By ruleset: its code, or nothing if its results do not repeat. */
  private readonly codes = new Map<string, string | undefined>();
  private readonly read: LRUCache<string, ShelfFile>;
  /** By file: the lines that are yet to be written. */
  private readonly unwritten = new Map<string, string>();
  /** Bytes since the last trim. The first write is followed by one. */
  private written = Infinity;
  private failed = false;

  constructor(
    private readonly folder: string,
    private readonly onTrouble: (reason: string) => void,
    private readonly mostBytes = MOST_BYTES,
  ) {
    const maxSize = Math.ceil(2 * Share.shelf * mostBytes);
    this.read = new LRUCache({ maxSize, sizeCalculation: ({ bytes }) => bytes.length + 1 });
  }

  textOf(ruleset: string, value: unknown): string {
    return JSON.stringify(value, this.findPlugin(ruleset) && beyondJson);
  }

  shelf(ruleset: string, name: string): Shelf | undefined {
    const code = this.codeOf(ruleset);
    if (code === undefined) return undefined;
    const hash = createHash('sha256').update([buildId(), code, name].join('\n')).digest('hex');
    const file = join(this.folder, `${hash.slice(0, 32)}.battles`);
    const lines = this.read.get(file) ?? this.open(file);
    return (key) => {
      const digest = digestOf(hash + key);
      return { values: lines.valuesOf(digest), add: (value) => this.add(file, lineOf(digest, value)) };
    };
  }

  private codeOf(ruleset: string): string | undefined {
    const plugin = this.findPlugin(ruleset);
    if (plugin && !this.codes.has(ruleset)) this.codes.set(ruleset, inputsOf(plugin));
    return plugin ? this.codes.get(ruleset) : ruleset;
  }

  private open(file: string): ShelfFile {
    const lines = new ShelfFile(file);
    this.read.set(file, lines);
    // Its time tells `trim` that it is in use.
    if (lines.bytes.length > 0) this.attempt(() => utimesSync(file, new Date(), new Date()));
    return lines;
  }

  /** A job's lines are written together, before the next job's come. The first break ends any line that was torn. */
  private add(file: string, line: string): void {
    if (this.unwritten.size === 0) queueMicrotask(() => this.flush());
    this.unwritten.set(file, (this.unwritten.get(file) ?? '\n') + line);
  }

  private flush(): void {
    try {
      for (const [file, lines] of this.failed ? [] : this.unwritten) this.append(file, lines);
    } catch (error) {
      this.failed = true;
      this.onTrouble(whyFailed(error));
    }
    this.unwritten.clear();
    if (!this.failed && this.written > Share.betweenTrims * this.mostBytes) this.attempt(() => this.trim());
  }

  private append(file: string, lines: string): void {
    if (!existsSync(this.folder)) {
      // Node tries for ever to make a folder where none can be, as under /proc.
      const reason = whyUnwritable(file);
      if (reason) throw new Error(reason);
      mkdirSync(this.folder, { recursive: true });
    }
    appendFileSync(file, lines);
    this.written += lines.length;
  }

  /** Halves any shelf that is too long, and deletes those that have gone unused longest, leaving room until the next trim. */
  private trim(): void {
    this.written = 0;
    const shelves = readdirSync(this.folder).flatMap((name) => {
      const file = join(this.folder, name);
      const stats = SHELF_NAME.test(name) ? statSync(file, { throwIfNoEntry: false }) : undefined;
      return stats?.isFile() ? { file, size: stats.size, used: stats.mtimeMs } : [];
    });
    const most = Share.shelf * this.mostBytes;
    let room = (1 - Share.betweenTrims) * this.mostBytes;
    for (const { file, size } of shelves.sort((a, b) => b.used - a.used)) {
      room -= Math.max(SMALLEST_FILE, size > most ? most / 2 : size);
      if (room < 0) this.attempt(() => rmSync(file));
      else if (size > most) this.attempt(() => writeFileAtomic.sync(file, readFileSync(file).subarray(-most / 2)));
    }
  }

  /** For tidying, which another run may be doing at the same time. */
  private attempt(chore: () => void): void {
    try {
      chore();
    } catch {
      // The next run tries again.
    }
  }
}
