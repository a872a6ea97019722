/**
 * How runs and workers find each other. Each run has a BullMQ queue of its own, so that it can be wiped whole. All else
 * goes by publish and subscribe, which stores nothing.
 */
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Job, JobResult } from '../../../sim/jobs.js';

export const PREFIX = 'evenmatch';
export const HEARTBEAT_MS = 1000;
const MOST_BYTES = 2 ** 28;
/** Runs' ids come off the network and go into key patterns, so nothing else will do. */
export const RUN_ID = /^[0-9a-f]{32}$/;

/** Compressed JSON, as text. Builds that differ by one purchase shrink tenfold. */
export type Packed<Value> = string & { of?: Value };

export const pack = <Value>(value: Value): Packed<Value> =>
  deflateRawSync(JSON.stringify(value), { level: 3 }).toString('base64');

export const unpack = <Value>(text: Packed<Value>): Value =>
  JSON.parse(inflateRawSync(Buffer.from(text, 'base64'), { maxOutputLength: MOST_BYTES }).toString()) as Value;

/** What a run says to all workers, every heartbeat and once more as it ends. */
export interface Call {
  run: string;
  /** The version, with a fingerprint of its engines. */
  build: string;
  /** The ids and fingerprints of the plug-ins that it needs. */
  plugins: [id: string, fingerprint: string][];
  ended?: true;
}

/** What a worker says to one run. */
export type Answer =
  | { kind: 'here'; worker: string; threads: number; plugins: number; unfit?: string }
  | { kind: 'left'; worker: string }
  | { kind: 'done'; job: string; result: Packed<JobResult>; milliseconds: number }
  | { kind: 'failed'; job: string; message: string };

/** What is queued. */
export interface Order {
  job: Packed<Job>;
  plugins: Call['plugins'];
}

/** Whoever else can reach the server may publish anything. */
export function parse<Message>(text: string): Partial<Message> {
  try {
    const message: unknown = JSON.parse(text);
    return typeof message === 'object' && message !== null ? message : {};
  } catch {
    return {};
  }
}
