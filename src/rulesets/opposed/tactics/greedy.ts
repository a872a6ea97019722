/** What `greedy` ranks by. At an attack turn the unit is turns gained over taking the best attack. */
import { indexOf, Phase, seatOf, Verb, verbOf } from '../actions.js';
import { CounterWorth } from './counter-worth.js';
import { NOT_DECLARED, type Fighter } from '../fighter.js';
import type { Kit } from '../kit.js';
import { Pace, withItem } from './pace.js';
import type { Rules } from '../rules.js';
import type { Scene } from '../scene.js';
import { Weight } from './weights.js';

/** One for each matchup. Its tables are worked out when they are first needed. */
export class Greedy {
  /** The paces and the worths of counters, both by a pair of seats. */
  private readonly paces: (Pace | undefined)[];
  private readonly counters: (CounterWorth | undefined)[];

  constructor(
    private readonly seats: number,
    private readonly rules: Rules,
  ) {
    this.paces = new Array<undefined>(seats * seats).fill(undefined);
    this.counters = new Array<undefined>(seats * seats).fill(undefined);
  }

  estimate(scene: Scene, actions: Int32Array, count: number, out: Float64Array): void {
    const { attacker, defender, phase } = scene;
    if (phase === Phase.defence) {
      const worth = this.counters[defender.seat * this.seats + attacker.seat] ?? this.study(defender.kit, attacker.kit);
      worth.write(defender.hp, attacker.hp, attacker.declared, defender.run, out);
      if (defender.chosen !== NOT_DECLARED) out[1] = out[1 + defender.kit.counters.indexOf(defender.chosen)];
      return;
    }
    const attacks = phase === Phase.replace ? 0 : attacker.kit.attackCount;
    const { regret } = this.pace(attacker.kit, defender.kit);
    const listed = attacker.chosen === NOT_DECLARED ? attacks : 1;
    for (let i = 0; i < listed; i++) out[i] = -regret[defender.hp * attacks + indexOf(actions[i])];
    for (let i = listed; i < count; i++) out[i] = this.worthOf(actions[i], scene);
  }

  private pace(user: Kit, target: Kit): Pace {
    return (this.paces[user.seat * this.seats + target.seat] ??= new Pace(user, target, this.rules));
  }

  private study(own: Kit, foe: Kit): CounterWorth {
    const worth = new CounterWorth(own, foe, this.pace(own, foe), this.pace(foe, own), this.rules);
    return (this.counters[own.seat * this.seats + foe.seat] = worth);
  }

  private worthOf(action: number, { attacker, defender, fighters, teams }: Scene): number {
    const verb = verbOf(action);
    const target = fighters[seatOf(action)];
    const foes = teams[defender.side];
    if (verb === Verb.item) return this.itemWorth(indexOf(action), attacker, target, defender);
    if (verb === Verb.replace) return -this.cost(target, defender, foes, 0);
    if (verb !== Verb.switch) return 0;
    // Two sides that answered every switch with another would never fight.
    if (attacker.fresh) return -2;
    // A deadlock is left, and not entered, while the team could finish the foe between them.
    const stuck = this.deadlocked(attacker, defender) || this.deadlocked(target, defender);
    if (stuck && teams[attacker.side].reduce((sum, own) => sum + this.shareDone(own, defender), 0) >= 1)
      return this.shareDone(target, defender) || -2;
    const kept = Weight.switch.perBonus * (attacker.attack.bonus + attacker.defence.bonus);
    return this.cost(attacker, defender, foes, 0) - this.cost(target, defender, foes, 1) - Weight.switch.margin - kept;
  }

  /** The turns that one needs to knock another out. One that a Choice item holds may never do it. */
  private needs(user: Fighter, target: Fighter): number {
    const { turns, regret } = this.pace(user.kit, target.kit);
    const wasted = user.chosen === NOT_DECLARED ? 0 : regret[target.hp * user.kit.attackCount + user.chosen];
    return withItem(wasted < 1 ? turns[target.hp] / (1 - wasted) : Infinity, target.hp, target.kit);
  }

  private deadlocked(a: Fighter, b: Fighter): boolean {
    return this.needs(a, b) > Weight.deadlock && this.needs(b, a) > Weight.deadlock;
  }

  /** How much of a foe's HP one that is switched in would take before it fainted. */
  private shareDone(own: Fighter, foe: Fighter): number {
    if (own.hp <= 0) return 0;
    const needed = this.needs(own, foe);
    return needed > Weight.deadlock ? 0 : Math.min(Weight.deadlock, this.needs(foe, own) - 1) / needed;
  }

  /**
   * What it costs to finish the foe with Pokémon like this one, if the foe has so many free attacks first. HP is
   * dearer in one that would do well against the rest of the foe's team.
   */
  private cost(own: Fighter, foe: Fighter, foes: readonly Fighter[], delay: number): number {
    let [later, others] = [0, 0];
    for (const other of foes) {
      if (other === foe || other.hp <= 0) continue;
      later += 1 - this.price(own, other, 0) / 2;
      others++;
    }
    const dearness = others === 0 ? 1 : 1 + Weight.dearness * ((2 * later) / others - 1);
    return this.price(own, foe, delay) * dearness;
  }

  /** The cost of finishing the foe, in whole Pokémon, which levels off at 2 for one that has no hope. */
  private price(own: Fighter, foe: Fighter, delay: number): number {
    const needed = withItem(this.pace(own.kit, foe.kit).turns[foe.hp], foe.hp, foe.kit);
    const lasts = withItem(this.pace(foe.kit, own.kit).turns[own.kit.maxHp], own.kit.maxHp, own.kit);
    const price = (needed - Weight.headStart + delay) / lasts;
    return price <= 1 ? price : 2 - 1 / Math.sqrt(price);
  }

  private itemWorth(item: number, user: Fighter, target: Fighter, foe: Fighter): number {
    const { maxHp } = target.kit;
    const { turns, finish } = this.pace(foe.kit, target.kit);
    const hp = Math.max(0, target.hp);
    const offered = target.kit.restoredBy(item);
    const healed = Math.min(maxHp, hp + offered);
    const gained = turns[healed] - turns[hp];
    // Of two items that would do as well, the smaller goes first.
    const thrift = offered * Weight.item.thrift;
    if (target !== user) {
      const pace = ({ kit }: Fighter): number => this.pace(kit, foe.kit).turns[foe.kit.maxHp];
      const { share, mostTurns, mostEdge } = Weight.bench;
      return Math.min(gained, mostTurns) * Math.min(mostEdge, pace(user) / pace(target)) * share - 1 - thrift;
    }
    // An item that would be partly wasted is kept for as long as it is safe to wait.
    const wasted = (Math.min(offered, maxHp) - (healed - hp)) / (healed - hp);
    const safe = Math.max(0, 1 - Weight.item.risk * finish[hp]);
    return gained * (1 - Weight.item.waste * wasted * safe) - 1 - thrift;
  }
}
