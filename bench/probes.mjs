// Measurements that each need a fresh process. See `probe` in kit.mjs.
import { loadEngine } from '../dist/rulesets/engines.js';
import { loadScenario } from '../dist/scenario/load.js';
import { matchupKey, packJob } from '../dist/sim/jobs.js';
import { playJob } from '../dist/sim/play-job.js';

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Plays battles in this thread just as a worker would, with every tally kept. */
async function play({ matchups, seed }, from, to) {
  const contests = matchups.map((setup) => ({ key: matchupKey(setup), arms: [setup], from, to }));
  const tallies = await playJob(structuredClone(packJob(contests, seed, true)), loadEngine);
  return tallies.flatMap(([{ detail }]) => detail.members).reduce((sum, { turns }) => sum + turns, 0);
}

const probes = {
  /** The rate on one thread, after a tenth as many battles to warm up. */
  async rate({ file, battles, matchup, tactics }) {
    const scenario = await loadScenario(file, { tactics, matchups: matchup ? [matchup] : [] });
    await play(scenario, battles, Math.ceil(1.1 * battles));
    const start = cpuSeconds();
    const turns = await play(scenario, 0, battles);
    const seconds = cpuSeconds() - start;
    return { battles: (battles * scenario.matchups.length) / seconds, turns: turns / seconds };
  },

  /** A whole run on worker threads, with its report. */
  async run({ file, ...options }) {
    const { run, toHtml } = await import('../dist/index.js');
    const start = performance.now();
    const html = await toHtml(await run(file, options));
    return {
      seconds: (performance.now() - start) / 1000,
      megabytes: process.resourceUsage().maxRSS / 1024,
      reportBytes: html.length,
    };
  },
};

console.log(JSON.stringify(await probes[process.argv[2]](JSON.parse(process.argv[3]))));
