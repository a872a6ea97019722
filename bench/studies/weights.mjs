// Which way pointbuy's weights should move, by self-play in made-up duels. One thread.
// In each duel one player has every weight raised or lowered by lot, and the other has each moved the opposite way.
//   DUELS=4000   how many duels, of eight battles each
//   SEED=2       other builds and dice
import { pointbuy } from '../../dist/rulesets/pointbuy/index.js';
import { Weight } from '../../dist/rulesets/pointbuy/tactics/weights.js';
import { NOBODY, Outcome } from '../../dist/sim/battle.js';
import { SeededDice } from '../../dist/sim/dice.js';
import { Match } from '../../dist/sim/match.js';
import { TacticsTrials } from '../../tests/support/tactics-trials.js';
import '../../tests/support/host.js';
import { show } from '../kit.mjs';

const [DUELS, SEED] = [Number(process.env.DUELS ?? 20_000), Number(process.env.SEED ?? 1)];
const STEP = 1.4;
/** Whole numbers, weights that only teams or luck use, those within games of distance that a thread keeps, and those that keep a battle moving, which patience always beats. */
const FIXED =
  /^(effort|patience|least\.|focus|further|reach|pull|release|hindrance|item|benched|boon|sure|race|duel\.(rounds|beyond|hurr|protectUp|stillHeld|concession|lulls|pull|least|health))/;

const leavesOf = (holder, path = '') =>
  Object.entries(holder).flatMap(([key, value]) =>
    typeof value === 'number' ? { name: path + key, holder, key, value } : leavesOf(value, `${path}${key}.`),
  );

export default function weights() {
  const leaves = leavesOf(Weight).filter(({ name, value }) => value !== 0 && !FIXED.test(name));
  const subjects = new TacticsTrials(pointbuy, SEED).subjects(Math.min(DUELS, 3000));
  const [rules, field] = [pointbuy.rules.parse({}), pointbuy.field.parse({})];
  const classOf = ({ build }) => pointbuy.profile(build, rules).class;
  const lots = new SeededDice(SEED, 'weights');
  const sideOf = ({ build }, name) => ({
    name,
    trainers: [{ items: [], members: [{ name, build, tactics: { style: 'greedy', always: [], never: [] } }] }],
  });
  const [sums, squares] = [leaves.map(() => 0), { total: 0 }];
  for (let duel = 0; duel < DUELS; duel++) {
    lots.start(duel);
    const draw = () => subjects[lots.roll(subjects.length, 0) - 1];
    let [a, b] = [draw(), draw()];
    while (classOf(a) !== classOf(b)) b = draw();
    const setup = { ruleset: 'pointbuy', rules, field, maxRounds: 20, sides: [sideOf(a, 'A'), sideOf(b, 'B')] };
    const signs = leaves.map(() => 2 * lots.roll(2, 0) - 3);
    const values = [1, -1].map((way) => leaves.map(({ value }, i) => value * STEP ** (way * signs[i])));
    // Each player works on a battle of its own, as a battle keeps what it has worked out. Both roll the same dice.
    const dice = values.map(() => new SeededDice(SEED, `duel ${duel}`));
    const matches = dice.map((own) => new Match(pointbuy.engine, setup, own));
    let [gain, inForce] = [0, -1];
    for (let number = 0; number < 8; number++) {
      for (const own of dice) own.start(number >> 1);
      for (const { battle } of matches) battle.reset();
      const [{ battle }] = matches;
      for (let seat = battle.toAct(); seat !== NOBODY; seat = battle.toAct()) {
        const player = (seat + number) & 1;
        if (player !== inForce) leaves.forEach(({ holder, key }, i) => (holder[key] = values[player][i]));
        inForce = player;
        const action = matches[player].players[seat].choose(matches[player].battle, seat);
        for (const match of matches) match.battle.apply(action);
      }
      if (battle.outcome() <= Outcome.loss) gain += battle.outcome() === (number & 1) ? 1 / 16 : -1 / 16;
    }
    signs.forEach((sign, i) => (sums[i] += sign * gain));
    squares.total += gain * gain;
  }
  for (const { holder, key, value } of leaves) holder[key] = value;
  const error = Math.sqrt(squares.total) / DUELS;
  console.log(
    `  What ${STEP} times a weight gains over 1/${STEP} of it, give or take ${(2 * error).toFixed(4)}. Others are level.`,
  );
  leaves.forEach(({ name, value }, i) => {
    if (Math.abs(sums[i] / DUELS) > 2 * error) show(`${name}, now ${value}`, (sums[i] / DUELS).toFixed(4));
  });
}
