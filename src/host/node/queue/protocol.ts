/**
 * How runs and workers find each other. Each run has a BullMQ queue of its own, so that it can be wiped whole. All else
 * goes by publish and subscribe, which stores nothing.
 */
import type { Job, JobResult } from '../../../sim/jobs.js';

export const PREFIX = 'evenmatch';
export const HEARTBEAT_MS = 1000;
/** Runs' ids come off the network and go into key patterns, so nothing else will do. */
export const RUN_ID = /^[0-9a-f]{32}$/;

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
  | { kind: 'done'; job: string; result: JobResult; milliseconds: number }
  | { kind: 'failed'; job: string; message: string };

/** What is queued. */
export interface Order {
  job: Job;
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
