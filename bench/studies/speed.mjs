// Speed and memory, each as a ratio to something measured in the same run, and as the median of several tries.
//   PARTS=c,showdown   only these of: c, game, showdown, teams, audit, edit, mixed, workers, matchups, tenfold, start, queue
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { geometricMean } from 'simple-statistics';
import { at, median, probe, show, startProbe } from '../kit.mjs';
import { inRelease } from '../release.mjs';
import queue from './queue.mjs';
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

/** The battles in all to time each by. */
const TEAMS = {
  boss: 2e4,
  rooftop: 1e4,
  'opposed-teams': 3e5,
  'hitpool-teams': 1.5e4,
  'tiered-teams': 2e4,
  'pokerole-teams': 3e4,
};

function emptyCache() {
  rmSync(at('bench/.build/cache'), { recursive: true, force: true });
  return at('bench/.build/cache');
}

/** An audit's CPU time against another's, if it were played until its fair prices had intervals as narrow. */
function atEqualPrecision(own, other) {
  const widthsOf = ({ prices }) =>
    new Map(
      prices.flatMap(({ id, step, slot, fair, situational }) =>
        fair && !situational ? [[[id, step, slot].join(), fair.high - fair.low]] : [],
      ),
    );
  const theirs = widthsOf(other);
  const width = geometricMean(
    [...widthsOf(own)].flatMap(([key, each]) => (theirs.has(key) ? each / theirs.get(key) : [])),
  );
  return { width, share: (width ** 2 * own.cpuSeconds) / other.cpuSeconds };
}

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
    show('Bulwark against Striker, against the same duel in C', `1/${(1 / share).toFixed(1)}`, '1/12', share >= 1 / 12);
  },

  game() {
    const file = at('tests/fixtures/games/point-buy.yaml');
    const share = repeat(() => probe('rate', { ...duel, file, battles: 3e6 }).battles / duelInC());
    show('The same duel as a game file, against C', `1/${(1 / share).toFixed(1)}`, '1/4', share >= 1 / 4);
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

  async teams() {
    for (const [name, battles] of Object.entries(TEAMS)) {
      const ratios = [];
      for (let i = 0; i < REPEATS; i++) {
        const rate = (from) =>
          startProbe('rate', { file: from(`scenarios/${name}.yaml`), battles }, from('bench/probes.mjs'));
        const [now, released] = await Promise.all([at, inRelease].map(rate));
        ratios.push(now.battles / released.battles);
      }
      atLeast(`${name}: battles, against the release`, median(ratios), 2);
    }
  },

  /** Once each, as they are long. */
  async audit() {
    const options = { file: at('scenarios/prices.yaml'), workers: 1 };
    const [released, [whole, bare]] = await Promise.all([
      startProbe('audit', { ...options, release: inRelease('dist/index.js') }),
      // With fewer than 10,000 battles an audit seeks no second opinions, which the release never did.
      startProbe('audit', { ...options, cache: emptyCache() }).then(async (first) => [
        first,
        await startProbe('audit', { ...options, battles: 9999 }),
      ]),
    ]);
    show(
      `A whole audit, ${whole.cpuSeconds.toFixed(0)} s of CPU, against the release's`,
      (whole.cpuSeconds / released.cpuSeconds).toFixed(2),
    );
    show('  the width of its intervals', atEqualPrecision(whole, released).width.toFixed(2));
    atMost('  its CPU time at equal precision', atEqualPrecision(whole, released).share, 0.25);
    atMost('  the same, without its second opinions', atEqualPrecision(bare, released).share, 0.25);
    const cache = emptyCache();
    await startProbe('audit', { ...options, cache, killAt: whole.cpuSeconds / 2 }).catch(() => undefined);
    const resumed = await startProbe('audit', { ...options, cache });
    atMost(
      'An audit started again after a kill halfway, against a whole one',
      resumed.cpuSeconds / whole.cpuSeconds,
      0.6,
    );
    show(
      '  its bytes',
      resumed.digest === whole.digest ? 'the same' : 'different',
      'the same',
      resumed.digest === whole.digest,
    );
  },

  edit() {
    const options = { file: at('scenarios/examples.yaml'), playCheck: 'findings', cache: emptyCache() };
    const first = probe('run', options).cpuSeconds;
    const edits = ['Budew.hp=21', 'Charizard.defense=3', 'Roserade.hp=28'].slice(0, REPEATS);
    const costs = edits.map(
      (edit) => probe('run', { ...options, set: [`builds.${edit}`, 'overBudget=allow'] }).cpuSeconds,
    );
    atMost('The nine examples after an edit to one, against the first run (worst)', Math.max(...costs) / first, 0.4);
    show('The same with no edit', (probe('run', options).cpuSeconds / first).toFixed(2));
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
    const wall = async (options) => (await startProbe('run', { ...duel, ...options })).seconds;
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

  queue: () => queue(['crowd']),
};

export default async function speed() {
  for (const part of process.env.PARTS?.split(',') ?? Object.keys(PARTS)) await PARTS[part]();
}
