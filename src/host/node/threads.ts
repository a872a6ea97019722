import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { LIMITS } from '../../scenario/limits.js';
import { countOption } from '../../scenario/numbers.js';

/** The cores that this process may use. Node 20 counts the machine's, whatever a container's CPU quota. */
export function usableCores(cgroup = '/sys/fs/cgroup', cores = availableParallelism()): number {
  // Version 2 of cgroups has both numbers in the first file. No quota is "max" there, and -1 in version 1.
  const [quota, period] = ['cpu.max', 'cpu/cpu.cfs_quota_us', 'cpu/cpu.cfs_period_us']
    .map((name) => `${cgroup}/${name}`)
    .filter((file) => existsSync(file))
    .flatMap((file) => readFileSync(file, 'utf8').split(' ').map(Number));
  return quota > 0 && period > 0 ? Math.min(cores, Math.ceil(quota / period)) : cores;
}

export const WORKER_ENTRY = new URL('./worker.js', import.meta.url);

export function threadsOf(workers?: number | string): number {
  return workers === undefined ? usableCores() : countOption('workers', workers, LIMITS.workers);
}
