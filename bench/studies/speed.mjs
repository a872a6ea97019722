// Speed and memory, each as a ratio to something measured in the same run, and as the median of several tries.
//   PARTS=c,showdown   only these of: c, game, showdown, mixed, workers, matchups, tenfold, start
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { at, median, probe, show } from '../kit.mjs';
import { duelInC, showdown } from '../yardsticks.mjs';

const REPEATS = Number(process.env.REPEATS ?? 3);
const duel = { file: at('tests/fixtures/reference/pointbuy-adjacent.yaml'), matchup: 'Bulwark vs Striker' };
/** Each ruleset's example duels, the battles in all to time them by, and its mark against Showdown. */
const EXAMPLES = [
  ['pointbuy', 'examples', 1.8e6, 1000],
  ['pokerole', 'pokerole', 3e5, 1000],
  ['opposed', 'opposed', 1e6, 2500],
  ['hitpool', 'hitpool', 6e5, 2500],
  ['tiered', 'tiered', 1e6, 2500],
].map(([id, name, battles, mark]) => ({ id, file: at(`scenarios/${name}.yaml`), battles, mark }));

const tries = (measure) => Array.from({ length: REPEATS }, measure);
const repeat = (measure) => median(tries(measure));
const atLeast = (measure, value, mark) => show(measure, value.toFixed(2), `${mark} or more`, value >= mark);
const atMost = (measure, value, mark) => show(measure, value.toFixed(2), `${mark} or less`, value <= mark);

function seconds(...args) {
  const start = performance.now();
  execFileSync(process.execPath, args, { stdio: 'ignore' });
  return (performance.now() - start) / 1000;
}

const PARTS = {
  c() {
    const share = repeat(() => probe('rate', { ...duel, battles: 1e6 }).battles / duelInC());
    show('Bulwark against Striker, against the same duel in C', `1/${(1 / share).toFixed(1)}`, '1/8', share >= 1 / 8);
  },

  game() {
    const file = at('tests/fixtures/games/point-buy.yaml');
    const share = repeat(() => probe('rate', { ...duel, file, battles: 3e6 }).battles / duelInC());
    show('The same duel as a game file, against C', `1/${(1 / share).toFixed(1)}`, '1/5', share >= 1 / 5);
  },

  showdown() {
    // Showdown is timed afresh for every try, as a shared machine's pace drifts.
    const rates = tries(() => {
      const moves = showdown();
      return EXAMPLES.map(({ file, battles }) => probe('rate', { file, battles }).turns / moves);
    });
    for (const [i, { id, mark }] of EXAMPLES.entries()) {
      const times = median(rates.map((each) => each[i]));
      show(`${id}: turns under greedy, against Showdown's moves`, `${times.toFixed(0)} times`, mark, times >= mark);
    }
  },

  mixed() {
    const before = EXAMPLES.map(({ file }) => file);
    const shares = EXAMPLES.map(({ id, file, battles }) => {
      const rate = (more) => probe('rate', { file, battles: battles / 12, ...more }).turns;
      return { id, share: repeat(() => rate({ before }) / rate({ before: [file] })) };
    });
    const [worst] = shares.sort((a, b) => a.share - b.share);
    atLeast(`A ruleset after all five, against alone (worst: ${worst.id})`, worst.share, 0.8);
  },

  async workers() {
    const wall = async (options) => {
      const args = [at('bench/probes.mjs'), 'run', JSON.stringify({ ...duel, ...options })];
      return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout).seconds;
    };
    const shares = [];
    for (let i = 0; i < REPEATS; i++) {
      const apart = await Promise.all([1, 2].map((seed) => wall({ seed, battles: 1e6, workers: 1 })));
      shares.push(Math.max(...apart) / (await wall({ battles: 2e6, workers: 2 })));
    }
    atLeast('Two workers, against two processes of one', median(shares), 0.9);
  },

  matchups() {
    const [one, many] = [2, 142].map((copies) =>
      repeat(() => probe('crowd', { ...duel, copies, battles: 1e7 }).battles),
    );
    atLeast('10,011 matchups of 1,000 battles, against one of 10 million', many / one, 0.6);
  },

  tenfold() {
    const [few, many] = [1e6, 1e7].map((battles) => tries(() => probe('run', { ...duel, battles })));
    const growth = (key) => median(many.map((run) => run[key])) / median(few.map((run) => run[key]));
    atMost('10 million battles against 1 million: time', growth('seconds'), 11);
    atMost('10 million battles against 1 million: peak memory', growth('megabytes'), 1.2);
    atMost('10 million battles against 1 million: report size', growth('reportBytes'), 1.2);
  },

  start() {
    const often = (...args) => median(Array.from({ length: 3 * REPEATS }, () => seconds(...args)));
    const [bare, main] = [often('-e', '0'), at('dist/cli/main.js')];
    atMost('--help, against node -e 0', often(main, '--help') / bare, 3);
    mkdirSync(at('bench/.build'), { recursive: true });
    const run = [
      'run',
      duel.file,
      '--matchup',
      duel.matchup,
      '--battles',
      '1000',
      '--out',
      at('bench/.build/run.html'),
    ];
    atMost('A run of 1,000 battles with its report, against node -e 0', often(main, ...run) / bare, 25);
  },
};

export default async function speed() {
  for (const part of process.env.PARTS?.split(',') ?? Object.keys(PARTS)) await PARTS[part]();
}
