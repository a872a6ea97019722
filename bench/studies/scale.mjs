// Every pair of up to 151 builds: time and memory must grow no faster than the matchups.
import { dexOf } from '../../dist/dex/dex.js';
import '../../tests/support/host.js';
import { probe, show } from '../kit.mjs';

const BATTLES = 20;

function league(size) {
  const species = dexOf(1).species.names.slice(0, size);
  const file = { ruleset: 'opposed', builds: Object.fromEntries(species.map((name) => [name, { level: 30 }])) };
  return { matchups: (size * (size - 1)) / 2, ...probe('run', { file, battles: BATTLES, workers: 1 }) };
}

export default function scale() {
  // Two builds show what starting up takes, which would otherwise flatter the larger runs.
  const [start, half, whole] = [2, 76, 151].map(league);
  for (const { matchups, seconds, cpuSeconds, megabytes, reportBytes } of [start, half, whole]) {
    const figures = `${cpuSeconds.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB, report ${(reportBytes / 1e6).toFixed(1)} MB`;
    show(`${matchups} matchups: ${figures}`, `${seconds.toFixed(1)} s`);
  }
  const more = whole.matchups / half.matchups;
  for (const [measure, key] of [
    ['CPU time', 'cpuSeconds'],
    ['Peak memory', 'megabytes'],
  ]) {
    const growth = (whole[key] - start[key]) / (half[key] - start[key]);
    show(`${measure} beyond start-up, 151 builds against 76`, growth.toFixed(2), more.toFixed(2), growth <= more);
  }
}
