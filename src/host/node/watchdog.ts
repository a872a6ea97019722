/** Tells a thread that hangs from one that is slow, or that a busy machine keeps waiting. */

/** Seconds of work without progress after which a thread is taken to hang. */
export const HANG_SECONDS = 15;

/** What a second counts for at least, as a thread that is blocked uses no processor time. */
const LEAST_SHARE = 1 / 8;

export interface Watched {
  /** Changes whenever the thread gets on. It is 0 until the thread has begun. */
  progress(): number;
  /** The part of the last second to hold against the thread, given the processor seconds of the whole process. */
  share(processorSeconds: number): number;
}

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Calls `onHang` once the thread has had `seconds` without progress. Returns how to stop watching. */
export function watchForHang(thread: Watched, seconds: number, onHang: () => void): () => void {
  let [progress, silence, used] = [0, 0, processorSeconds()];
  // Checks are counted, not timed, so that a laptop's sleep is no hang.
  const timer = setInterval(() => {
    const before = { progress, used };
    [progress, used] = [thread.progress(), processorSeconds()];
    const share = Math.min(1, Math.max(LEAST_SHARE, thread.share(used - before.used)));
    silence = progress === before.progress && progress !== 0 ? silence + share : 0;
    if (silence >= seconds) onHang();
  }, 1000).unref();
  return () => clearInterval(timer);
}
