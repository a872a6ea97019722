import { describe, expect, it } from 'vitest';
import { playHere } from '../../support/tactics-trials.js';
import { NOBODY, Outcome } from '../../../src/sim/battle.js';
import { score, scoreOf } from '../../../src/stats/intervals.js';
import { ToyBattle, toyEngine, toySetup } from '../toy.js';

/** Both choose a side of a penny in secret; the second to be asked wins if they match. */
class OpenPennies extends ToyBattle {
  reset() {
    super.reset();
    this.choices = [-1, -1];
    this.asked = 0;
  }
  copyFrom(other) {
    super.copyFrom(other);
    this.choices = [...other.choices];
    this.asked = other.asked;
  }
  toAct() {
    return this.result === Outcome.ongoing ? this.asked : NOBODY;
  }
  legal(out) {
    out.set([0, 1]);
    return 2;
  }
  estimate(actions, count, out) {
    out.fill(0, 0, count);
  }
  apply(action) {
    this.choices[this.asked] = action;
    this.asked = this.choices.indexOf(-1);
    if (this.asked < 0) this.result = this.choices[0] === this.choices[1] ? Outcome.loss : Outcome.win;
  }
}

class Pennies extends OpenPennies {
  conceal() {
    this.choices[1 - this.asked] = -1;
  }
}

/** One choice of a bet. `greedy` likes the first, which wins 3 times in 10; the second wins 7 times. */
class Bets extends ToyBattle {
  static steps = 0;
  legal(out) {
    out.set([0, 1]);
    return 2;
  }
  estimate(actions, count, out) {
    out.set([1, 0]);
  }
  apply(action) {
    Bets.steps++;
    this.result = this.table.dice.roll(10, 0) <= [3, 7][action] ? Outcome.win : Outcome.loss;
  }
}

async function play(Battle, tactics, battles) {
  const setup = toySetup(0);
  setup.sides.forEach(({ trainers }, side) => Object.assign(trainers[0].members[0].tactics, tactics[side]));
  return (await playHere(toyEngine(Battle), [setup], battles, 'toy'))[0];
}

const search = (budget) => ({ style: 'search', budget });

describe('search', () => {
  it('comes out even at matching pennies', async () => {
    const { low, high } = score(await play(Pennies, [search(100), search(100)], 2000));
    expect(low).toBeLessThan(0.5);
    expect(high).toBeGreaterThan(0.5);
  });

  it('would win every time if the other choice were not concealed', async () => {
    expect((await play(OpenPennies, [search(100), search(100)], 200)).losses).toBe(200);
  });

  it('overrules greedy, without seeing the real dice', async () => {
    expect(scoreOf(await play(Bets, [{ style: 'greedy' }], 2000))).toBeCloseTo(0.3, 1);
    expect(scoreOf(await play(Bets, [search(400)], 2000))).toBeCloseTo(0.7, 1);
  });

  it('counts its budget in steps, so that results repeat', async () => {
    const counted = async (budget) => {
      Bets.steps = 0;
      return { tally: await play(Bets, [search(budget)], 300), steps: Bets.steps };
    };
    const small = await counted(10);
    expect(await counted(10)).toEqual(small);
    // It finishes the round of playouts that it has begun, and then takes the real step.
    expect(small.steps).toBeLessThanOrEqual(300 * (10 + 2 + 1));
    expect((await counted(100)).steps).toBeGreaterThan(small.steps);
  });
});
