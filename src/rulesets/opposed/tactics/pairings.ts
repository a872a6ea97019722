/** What `greedy` knows of each Pokémon facing each foe, worked out when the two first meet. */
import { NOT_DECLARED, type Fighter } from '../fighter.js';
import type { Kit } from '../kit.js';
import type { Rules } from '../rules.js';
import { CounterWorth } from './counter-worth.js';
import { Pace, withItem } from './pace.js';

interface Pairing {
  dealing: Pace;
  taking: Pace;
  counters: CounterWorth;
}

export class Pairings {
  /** By a pair of seats. */
  private readonly known: (Pairing | undefined)[];

  constructor(
    private readonly seats: number,
    private readonly rules: Rules,
  ) {
    this.known = new Array<undefined>(seats * seats).fill(undefined);
  }

  of(own: Kit, foe: Kit): Pairing {
    return this.known[own.seat * this.seats + foe.seat] ?? this.introduce(own, foe);
  }

  /** The turns that one needs to knock another out. One that a Choice item holds may never do it. */
  needs(user: Fighter, target: Fighter): number {
    const { turns, regret } = this.of(user.kit, target.kit).dealing;
    const wasted = user.chosen === NOT_DECLARED ? 0 : regret[target.hp * user.kit.attackCount + user.chosen];
    return withItem(wasted < 1 ? turns[target.hp] / (1 - wasted) : Infinity, target.hp, target.kit);
  }

  private introduce(own: Kit, foe: Kit): Pairing {
    const [dealing, taking] = [new Pace(own, foe, this.rules), new Pace(foe, own, this.rules)];
    this.keep(foe, own, taking, dealing);
    return this.keep(own, foe, dealing, taking);
  }

  private keep(own: Kit, foe: Kit, dealing: Pace, taking: Pace): Pairing {
    const counters = new CounterWorth(own, foe, dealing, taking, this.rules);
    return (this.known[own.seat * this.seats + foe.seat] = { dealing, taking, counters });
  }
}
