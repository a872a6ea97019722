import { reasonOf } from '../../../sim/errors.js';

/** Tells of each failure in this thread that no caller can catch, such as in a plug-in's timer or promise. */
export function onStray(tell: (reason: string, thrown: unknown) => void): void {
  process
    .on('unhandledRejection', (thrown) =>
      tell(`A promise failed with nothing waiting for it: ${reasonOf(thrown)}`, thrown),
    )
    .on('uncaughtException', (thrown) => tell(`A timer or callback failed: ${reasonOf(thrown)}`, thrown));
}
