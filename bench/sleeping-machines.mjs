// Many machines of four threads in one process, for the queue study. A thread sleeps for as long as its job would take.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildId } from '../dist/host/node/build-id.js';
import { readAddress } from '../dist/host/node/queue/address.js';
import { serve } from '../dist/host/node/queue/worker.js';
import { matchupKey, packJob } from '../dist/sim/jobs.js';
import { playJob } from '../dist/sim/play-job.js';
import { loadScenario } from '../tests/support/host.js';

const [url, file, count] = process.argv.slice(2);
const THREADS = 4;

// A real tally for each matchup, so that answers have their true size. One matchup in nine is ten times as slow.
const { matchups, ruleset } = await loadScenario(file);
const contests = matchups.map((setup) => ({ key: matchupKey(setup), arms: [setup], from: 0, to: 500 }));
const tallies = await playJob(packJob(contests, 1, true), async () => ruleset.engine);
const known = new Map(contests.map(({ key }, i) => [key, { tally: tallies[i][0], each: i % 9 === 4 ? 0.2 : 0.02 }]));

const done = { seconds: 0, jobs: 0 };

function threadsAt(speed) {
  let idle = THREADS;
  const waiting = [];
  async function run({ contests: pieces, milliseconds }, onTimed) {
    if (idle-- <= 0) await new Promise((resolve) => waiting.push(resolve));
    let took = 0;
    const result = pieces.flatMap(({ key, from, to }) => {
      const { tally, each } = known.get(key);
      const battles = Math.min(to - from, Math.ceil(((milliseconds - took) * speed) / each));
      if (battles <= 0) return [];
      took += (battles * each) / speed;
      return [[{ ...tally, battles }]];
    });
    await sleep(took);
    idle++;
    waiting.shift()?.();
    done.seconds += took / 1000;
    done.jobs++;
    onTimed(took);
    return result;
  }
  return { run, close: async () => {} };
}

const { signal } = new AbortController();
setMaxListeners(0, signal);
for (let i = 0; i < Number(count); i++) {
  const startThreads = () => threadsAt(0.5 + (i % 11) / 10);
  const options = {
    address: readAddress(url),
    build: buildId(),
    threads: THREADS,
    startThreads,
    plugins: () => [],
    signal,
  };
  await new Promise((onNews) => void serve({ ...options, onNews }));
}
process.on('message', () => process.send(done));
process.send('ready');
