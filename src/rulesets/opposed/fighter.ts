import { Purpose, streamsOf } from '../../sim/dice.js';
import type { Blow, Kit } from './kit.js';

/** One kind of roll of one Pokémon, attack or defence, with what its criticals and fumbles have left. */
export class Roll {
  bonus = 0;
  /** Whether it has had a critical (1) and a fumble (2). */
  naturals = 0;

  constructor(
    readonly kind: 'attack' | 'defence',
    readonly seat: number,
    readonly stream: number,
  ) {}
}

export const NOT_DECLARED = -1;
/** What a Pokémon without attacks declares in the exchange at equal Speed. */
export const NO_ATTACK = -2;

/** A Pokémon as it stands in a battle. */
export class Fighter {
  readonly seat: number;
  readonly side: number;
  readonly speed: number;
  /** How many attacks it may counter with. */
  readonly counters: number;
  /** HP goes on falling below 0. */
  hp = 0;
  dead = false;
  readonly attack: Roll;
  readonly defence: Roll;
  /** The counters that it has made since its last plain defence. */
  run = 0;
  /** The attack that it has named, while the dice are still to be rolled. */
  declared = NOT_DECLARED;
  /** It was switched in, and has yet to attack. */
  fresh = false;
  /** Whether it has an item that is not used up. */
  holding = false;
  /** The attack that a Choice item keeps it to. */
  chosen = NOT_DECLARED;
  /** By the target's seat, and then by attack. */
  private readonly blows: Blow[][];

  constructor(readonly kit: Kit) {
    this.seat = kit.seat;
    this.side = kit.side;
    this.blows = kit.blows;
    this.speed = kit.build.stats.spe;
    this.counters = kit.counters.length;
    this.attack = new Roll('attack', kit.seat, streamsOf(kit.seat) + Purpose.accuracy);
    this.defence = new Roll('defence', kit.seat, streamsOf(kit.seat) + Purpose.defense);
  }

  reset(): void {
    this.hp = this.kit.startHp;
    this.dead = false;
    this.holding = this.kit.held !== undefined;
    this.leave();
  }

  /** Switching out or fainting clears all but its HP and item. */
  leave(): void {
    this.attack.bonus = this.attack.naturals = this.defence.bonus = this.defence.naturals = this.run = 0;
    this.declared = this.chosen = NOT_DECLARED;
    this.fresh = false;
  }

  blowAt(target: Fighter, attack: number): Blow {
    return this.blows[target.seat][attack];
  }

  /** It has used an attack, to which a Choice item now keeps it. */
  commit(attack: number): void {
    if (this.holding && this.kit.held?.binds) this.chosen = attack;
  }

  /** Whether an item of its trainer's would do anything for it. */
  takes(item: number): boolean {
    const { hp, kit } = this;
    return kit.bag[item].revives ? hp <= 0 && !this.dead : hp > 0 && hp < kit.maxHp;
  }

  copyFrom(other: Fighter): void {
    this.hp = other.hp;
    this.dead = other.dead;
    this.attack.bonus = other.attack.bonus;
    this.attack.naturals = other.attack.naturals;
    this.defence.bonus = other.defence.bonus;
    this.defence.naturals = other.defence.naturals;
    this.run = other.run;
    this.declared = other.declared;
    this.fresh = other.fresh;
    this.holding = other.holding;
    this.chosen = other.chosen;
  }
}
