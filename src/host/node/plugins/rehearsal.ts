/** A plug-in is first tried on a thread of its own, where a loop can be stopped and what it keeps touches no result. */
import { Worker } from 'node:worker_threads';
import type { Findings, Rehearsal } from '../../../sim/repeats.js';
import { makeThreadEndingsSafe } from '../thread-endings.js';
import { HANG_SECONDS, watchForHang } from '../watchdog.js';
import { noteRehearsal } from './inputs.js';

/** What the thread tells as it goes. */
export type News = Findings & { stage?: 'loaded' | 'over' };

const ENTRY = new URL('./rehearsal-thread.js', import.meta.url);

/** Battles that take longer are left unjudged. */
const PLAY_SECONDS = 3;

/** Node's exit code for a thread that awaits what can never happen. */
const UNSETTLED = 13;

export function rehearse(rehearsal: Rehearsal, hangSeconds = HANG_SECONDS): Promise<Findings> {
  makeThreadEndingsSafe();
  const thread = new Worker(ENTRY, { workerData: rehearsal, stdout: true, stderr: true });
  let loop = thread.performance.eventLoopUtilization();
  const watched = {
    progress: () => 1,
    share(processorSeconds: number): number {
      const before = loop;
      loop = thread.performance.eventLoopUtilization();
      return processorSeconds + (loop.idle - before.idle) / 1000;
    },
  };
  return new Promise((resolve) => {
    const findings: Findings = {};
    const end = (fault?: string): void => {
      stopWatching();
      void thread.terminate();
      noteRehearsal(rehearsal.plugin, findings);
      resolve({ fault, ...findings });
    };
    let stopWatching = watchForHang(watched, hangSeconds, () =>
      end(`It is still loading after ${hangSeconds} seconds. Look for a loop or a wait that never ends.`),
    );
    thread
      .on('message', ({ stage, ...found }: News) => {
        Object.assign(findings, found);
        if (stage === 'over') end();
        if (stage !== 'loaded') return;
        stopWatching();
        stopWatching = watchForHang(watched, PLAY_SECONDS, end);
      })
      .on('error', () => end())
      .on('exit', (code) =>
        end(code === UNSETTLED ? 'It waits for something that never happens.' : 'It ends the program while it loads.'),
      );
  });
}
