// Measurements that each need a fresh process. See `probe` in kit.mjs.
import { createHash } from 'node:crypto';
import { audit, run, toHtml } from '../dist/index.js';
import { loadScenario } from '../tests/support/host.js';
import { matchupKey, packJob, Pulse } from '../dist/sim/jobs.js';
import work from '../dist/host/node/worker.js';
import { cpuSeconds } from './kit.mjs';

/** Plays so many battles in all in this thread, through the workers' own entry and with every tally kept. Returns the turns. */
async function play({ matchups }, seed, battles) {
  const to = Math.ceil(battles / matchups.length);
  const contests = matchups.map((setup) => ({ key: matchupKey(setup), arms: [setup], from: 0, to }));
  const job = structuredClone(packJob(contests, seed, true));
  const tallies = await work({ job, pulse: new Int32Array(Pulse.length), plugins: new Map() });
  return tallies.flatMap(([{ detail }]) => detail.members).reduce((sum, { turns }) => sum + turns, 0);
}

async function timedRun(input, options) {
  const start = performance.now();
  const html = await toHtml(await run(input, { playCheck: 'none', ...options }));
  const seconds = (performance.now() - start) / 1000;
  return {
    seconds,
    cpuSeconds: cpuSeconds(),
    megabytes: process.resourceUsage().maxRSS / 1024,
    reportBytes: html.length,
  };
}

const probes = {
  /** The rate on one thread, after the scenarios in `before` and a tenth as many battles to warm up. */
  async rate({ file, battles, matchup, before = [] }) {
    for (const other of before) await play(await loadScenario(other), 3, 10_000);
    const scenario = await loadScenario(file, { matchups: matchup ? [matchup] : [] });
    await play(scenario, 2, battles / 10);
    const start = cpuSeconds();
    const turns = await play(scenario, 1, battles);
    const seconds = cpuSeconds() - start;
    return { battles: battles / seconds, turns: turns / seconds };
  },

  /** A whole run on worker threads, with its report. */
  run: ({ file, ...options }) => timedRun(file, options),

  /** An audit's CPU time, prices and digest. It is killed outright after `killAt` seconds of CPU. */
  async audit({ file, killAt = Infinity, release, ...options }) {
    setInterval(() => cpuSeconds() > killAt && process.kill(process.pid, 'SIGKILL'), 50).unref();
    const results = await (release ? (await import(release)).audit : audit)(file, options);
    const digest = createHash('sha256').update(JSON.stringify(results)).digest('hex');
    return { cpuSeconds: cpuSeconds(), prices: results.prices, digest };
  },

  /** Battles a second in a whole run of every pair among so many copies of one build. */
  async crowd({ file, copies, battles }) {
    const { document } = await loadScenario(file);
    const [sheet] = Object.values(document.builds);
    const builds = Object.fromEntries(Array.from({ length: copies }, (_, i) => [`Copy ${i + 1}`, sheet]));
    const pairs = (copies * (copies - 1)) / 2;
    const each = Math.round(battles / pairs);
    const { seconds } = await timedRun({ ...document, builds, matchups: undefined }, { battles: each });
    return { battles: (each * pairs) / seconds };
  },
};

console.log(JSON.stringify(await probes[process.argv[2]](JSON.parse(process.argv[3]))));
