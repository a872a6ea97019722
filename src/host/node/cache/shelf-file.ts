/**
 * One shelf of the cache, as a file that is only added to. Each line is a key's digest, a checksum and a value, so two
 * runs can write at once, and a line that is torn or damaged is simply not there.
 */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const DIGEST_LENGTH = 22;
const NEWLINE = 10;

export const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest('base64url').slice(0, DIGEST_LENGTH);

export const lineOf = (digest: string, value: string): string => `${digest}${digestOf(digest + value)}${value}\n`;

/** A file's lines as they were when it was read. Only those that are asked for are decoded. */
export class ShelfFile {
  readonly bytes: Buffer;
  private readonly starts = new Map<string, number[]>();

  constructor(file: string) {
    try {
      this.bytes = readFileSync(file);
    } catch {
      this.bytes = Buffer.alloc(0);
    }
    for (let start = 0; start < this.bytes.length; start = this.endOf(start) + 1) {
      const digest = this.bytes.toString('latin1', start, start + DIGEST_LENGTH);
      this.starts.set(digest, [...(this.starts.get(digest) ?? []), start]);
    }
  }

  valuesOf(digest: string): string[] {
    return (this.starts.get(digest) ?? []).flatMap((start) => {
      const line = this.bytes.toString('utf8', start, this.endOf(start) + 1);
      const value = line.slice(2 * DIGEST_LENGTH, -1);
      return line === lineOf(digest, value) ? value : [];
    });
  }

  private endOf(start: number): number {
    const end = this.bytes.indexOf(NEWLINE, start);
    return end < 0 ? this.bytes.length : end;
  }
}
