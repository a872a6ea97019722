/** The page's two workers: one follows the edits, and one is started for each question so that it can be stopped. */
import { wrap, type Remote } from 'comlink';
import { toUint8Array } from 'js-base64';
import { starter } from '../../../host/web/pack.js';
import type { Analyst } from '../../analyst/worker.js';

/** Each worker holds its own copy of the rules and the dex. */
const MOST_WORKERS = 12;

export const pack = toUint8Array(document.getElementById('pack')?.textContent ?? '');
const start = starter(pack, 'analyst.js');

export function hire(remember: boolean): { analyst: Remote<Analyst>; worker: Worker } {
  const worker = start();
  const analyst = wrap<Analyst>(worker);
  void analyst.start(pack, Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2), remember);
  return { analyst, worker };
}

export const clerk = hire(true);
