import type { Executor } from './jobs.js';

/**
 * Sends jobs until there are no more, two a worker at a time, so that each has its next one waiting. A queue may gain
 * workers as it goes, so its width is read afresh after every job.
 */
export function keepBusy(executor: Executor, hasMore: () => boolean, sendOne: () => Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    let sent = 0;
    let failed = false;
    const fill = (): void => {
      while (!failed && sent < 2 * executor.width && hasMore()) {
        sent++;
        sendOne().then(
          () => {
            sent--;
            fill();
          },
          (error: Error) => {
            failed = true;
            reject(error);
          },
        );
      }
      if (sent === 0) resolve();
    };
    fill();
  });
}
