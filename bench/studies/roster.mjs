// Games whose fair values are known, from a start of equal ones. SEEDS sets how many runs each gets, and ONLY picks games by name.
import { rebalance } from '../../dist/index.js';
import { at, show } from '../kit.mjs';

const NEAR = [1, 1.37, 1.9, 2.45, 3.1];
const FAR = [1, 1.7, 3.3, 6.1, 10];
const armies = (powers, rules, sheet = () => ({})) => ({ game: 'known-costs.js', by: 'cost', powers, rules, sheet });
const duels = (by, powers, rules) => ({ game: 'known-values.js', by, powers, rules, sheet: () => ({}) });

const GAMES = {
  'Linear law': armies(NEAR, {}),
  'Square law': armies(NEAR, { sharpness: 2 }),
  'Square law, blow by blow': armies(NEAR, { law: 'melee' }, (i) => ({ bulk: [1, 3, 2, 6, 4][i] })),
  Tenfold: armies(FAR, { sharpness: 4 }),
  'Nearly deterministic': armies(NEAR, { law: 'steady' }),
  'Without luck': armies(NEAR, { law: 'steady', luck: 0 }),
  'First side 30% stronger': armies(NEAR, { sharpness: 6, first: 1.3 }),
  'Counters in a circle': armies([1, 1.9, 3.1], { sharpness: 4, edge: 1.25 }, (i) => ({ suit: i + 1 })),
  'Mixed armies': { ...armies(NEAR, { sharpness: 4 }), options: { armies: 'mixed' } },
  'Duels, no teams': duels('cost', FAR, {}),
  'Game spends the points': duels('cost', FAR, { sharpness: 2, spent: true }),
  'Game spends the points, sharply': duels('cost', FAR, { sharpness: 40, spent: true }),
  Levels: duels('level', NEAR, { sharpness: 3, first: 1.2 }),
};

export default async function roster() {
  const seeds = Number(process.env.SEEDS ?? 20);
  const chosen = Object.entries(GAMES).filter(([name]) => new RegExp(process.env.ONLY ?? '', 'i').test(name));
  let [covered, all] = [0, 0];
  for (const [name, { game, by, powers, rules, sheet, options }] of chosen) {
    const worths = powers.map((power) => (by === 'level' ? 1 / power : power));
    const known = worths.map((worth) => (20 * worth * worths.length) / worths.reduce((sum, each) => sum + each));
    const builds = Object.fromEntries(powers.map((power, i) => [`Unit ${i + 1}`, { power, [by]: 20, ...sheet(i) }]));
    const scenario = { ruleset: at(`tests/fixtures/${game}`), rules, builds };
    const found = [];
    for (let run = 0; run < seeds; run++) {
      // Games that shared seeds would share their luck.
      const seed = 1000 * Object.keys(GAMES).indexOf(name) + run;
      const { units } = await rebalance(scenario, { by, seed, workers: process.env.WORKERS, ...options });
      found.push(...units.map((unit, i) => ({ ...unit, known: known[i] })));
    }
    const worst = Math.max(
      ...found.flatMap(({ fair, to, known }) => [fair.value, to].map((each) => Math.abs(each / known - 1))),
    );
    const inside = found.filter(({ fair, known }) => fair.low <= known && known <= fair.high).length;
    const margin = found.reduce((sum, { fair }) => sum + (fair.high - fair.low) / 2 / fair.value, 0) / found.length;
    show(`${name}: worst error`, `${(100 * worst).toFixed(1)}%`, '5%', worst <= 0.05);
    show(`${name}: intervals (±${(100 * margin).toFixed(1)}%) that cover`, `${inside} of ${found.length}`);
    [covered, all] = [covered + inside, all + found.length];
  }
  const least = 0.95 - 2 * Math.sqrt((0.95 * 0.05) / all);
  show('All intervals that cover', `${((100 * covered) / all).toFixed(1)}%`, '95%', covered / all >= least);
}
