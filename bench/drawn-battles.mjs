// Stands in for the worker threads in studies of the gate: tallies are drawn from known rates, by the seeded dice.
import { SeededDice } from '../dist/sim/dice.js';

const SIDES = 2 ** 30;
/** From this mean on, a binomial count is drawn as a normal one. */
const NEARLY_NORMAL = 50;

function binomial(uniform, trials, chance) {
  if (chance > 0.5) return trials - binomial(uniform, trials, 1 - chance);
  if (chance <= 0 || trials === 0) return 0;
  const mean = trials * chance;
  if (mean >= NEARLY_NORMAL) {
    const normal = Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
    return Math.min(trials, Math.max(0, Math.round(mean + normal * Math.sqrt(mean * (1 - chance)))));
  }
  let [count, term] = [0, (1 - chance) ** trials];
  for (let left = uniform() - term; left > 0 && count < trials; left -= term) {
    term *= ((trials - count) / ++count) * (chance / (1 - chance));
  }
  return count;
}

function multinomial(uniform, trials, weights) {
  let rest = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight, at) => {
    const count = at === weights.length - 1 ? trials : binomial(uniform, trials, weight / rest);
    trials -= count;
    rest -= weight;
    return count;
  });
}

/**
 * A truth has `outcomes`, the weights of a win, loss, draw and timeout, and the histograms `rounds`, `damageDealt` and
 * `damageTaken`. The four are drawn independently. `truthOf` gives the one for a matchup.
 */
export function drawnSession(truthOf) {
  function draw({ key, arms: [setup], from, to }, seed) {
    const dice = new SeededDice(seed, `${key} ${from}`);
    const uniform = () => (dice.roll(SIDES, 0) - 0.5) / SIDES;
    const [truth, battles] = [truthOf(setup), to - from];
    const [wins, losses, draws, timeouts] = multinomial(uniform, battles, truth.outcomes);
    const [rounds, damageDealt, damageTaken] = [truth.rounds, truth.damageDealt, truth.damageTaken].map((known) => {
      const counts = multinomial(
        uniform,
        battles,
        known.map(([, weight]) => weight),
      );
      return known.map(([value], at) => [value, counts[at]]).filter(([, count]) => count > 0);
    });
    const sides = [
      { damageDealt, damageTaken, hpLeft: [] },
      { damageDealt: [], damageTaken: [], hpLeft: [] },
    ];
    const unused = { sums: [], squares: [], gapSquares: [], posts: [], hitShare: [], members: [] };
    const detail = { ...unused, rounds, sides, firsts: [[0, 1, from]] };
    return [{ battles, wins, losses, draws, timeouts, gapSquares: 0, changed: 0, detail }];
  }
  return { expect() {}, play: async (contests, seed) => contests.map((contest) => draw(contest, seed)) };
}

/** The same, with a share of all battles turned from losses into wins. */
export function withMoreWins(truth, share) {
  const [wins, losses, ...rest] = truth.outcomes;
  const moved = share * truth.outcomes.reduce((sum, weight) => sum + weight, 0);
  return { ...truth, outcomes: [wins + moved, losses - moved, ...rest] };
}
