import { setFlagsFromString } from 'node:v8';

/**
 * Node 20 forgets an ending thread before V8 has stopped compiling for it. If the compiler then asks for a task to
 * collect garbage, the whole process aborts. Without such tasks V8 collects as it allocates. Call this before any
 * thread starts.
 */
export function makeThreadEndingsSafe(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--no-incremental-marking-task');
}
