/** The worker threads' entry, and the one place that joins the simulator to the rulesets. */
import { loadEngine } from './rulesets/engines.js';
import type { JobResult } from './sim/jobs.js';
import { playJob } from './sim/play-job.js';
import type { Task } from './sim/pool.js';

export default function work({ job, pulse }: Task): Promise<JobResult> {
  return playJob(job, loadEngine, pulse);
}
