// A game small enough for its odds to be known: each round, one roll of a d1000 may decide it.
import { NOBODY, NO_OPTION, Outcome } from '../../src/sim/battle.js';
import { playJob } from '../../src/sim/play-job.js';

export class ToyBattle {
  constructor(setup, table) {
    this.setup = setup;
    this.table = table;
  }
  reset() {
    this.now = 1;
    this.result = Outcome.ongoing;
  }
  copyFrom(other) {
    this.now = other.now;
    this.result = other.result;
  }
  toAct() {
    return this.result === Outcome.ongoing ? 0 : NOBODY;
  }
  legal(out) {
    out[0] = 0;
    return 1;
  }
  apply() {
    const { dice, recorder, log } = this.table;
    const { win, loss } = this.setup.rules;
    const face = dice.roll(1000, 0);
    log?.(`It rolls ${face}.`);
    recorder?.turn(0, 0, true);
    if (face <= win + loss) {
      const loser = face <= win ? 1 : 0;
      this.result = loser === 1 ? Outcome.win : Outcome.loss;
      recorder?.hurt(loser, 1, 1 - loser);
      recorder?.fainted(loser, true);
    } else if (this.now < this.setup.maxRounds) this.now++;
    else this.result = Outcome.timeout;
  }
  estimate(actions, count, out) {
    out[0] = 0;
  }
  simple() {
    return 0;
  }
  optionOf() {
    return NO_OPTION;
  }
  describe() {
    return 'Roll';
  }
  outcome() {
    return this.result;
  }
  round() {
    return this.now;
  }
  hp(seat) {
    return this.result === (seat === 0 ? Outcome.loss : Outcome.win) ? 0 : 1;
  }
}

export const toyEngine = (Battle = ToyBattle) => ({
  events: [],
  statuses: [],
  compile: (setup) => ({
    seats: setup.sides.map(({ name }, side) => ({ name, side, maxHp: 1, startHp: 1, options: [] })),
    battle: (table) => new Battle(setup, table),
  }),
});

const side = (name) => ({
  name,
  trainers: [{ members: [{ name, build: {}, tactics: { style: 'simple', always: [], never: [] } }], items: [] }],
});

/** `win` and `loss` are the chances in 1,000 that a round ends so. */
export function toySetup(win, loss = 1000 - win, maxRounds = 1) {
  return { ruleset: 'toy', rules: { win, loss }, field: {}, maxRounds, sides: [side('Heads'), side('Tails')] };
}

export const inProcess = (engine, width = 1) => ({
  width,
  run: (job) => playJob(job, async () => engine),
  close: async () => {},
});
