// A worker whose engine goes wrong in a contest's `rules.at`th battle, in the way that `rules.fault` says.
import { playJob } from '../../dist/sim/play-job.js';

const engine = {
  events: [],
  statuses: [],
  compile({ rules: { fault, at } }) {
    let [started, decisions] = [0, 0];
    const battle = {
      reset: () => started++,
      toAct: () => (started === at && !(fault === 'plods' && decisions === 40) ? 0 : -1),
      simple: () => 0,
      apply() {
        if (fault === 'throws') throw new Error('No such move.');
        while (fault === 'spins');
        if (fault === 'plods') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 80);
        decisions++;
      },
      outcome: () => 0,
    };
    return { seats: [], battle: () => battle };
  },
};

export default ({ job, pulse }) => playJob(job, async () => engine, pulse);
