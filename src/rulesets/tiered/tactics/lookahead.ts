/**
 * What `greedy` ranks by in a team fight. The next few turns are played on copies of the battle, over both sides'
 * choices and the ways that the dice can fall, and a `Playout` judges where they lead.
 */
import { MAX_ACTIONS, NOBODY, Outcome } from '../../../sim/battle.js';
import type { Dice } from '../../../sim/dice.js';
import { CARRY_ON, SWITCH } from '../battle/actions.js';
import type { TieredBattle } from '../battle/battle.js';
import type { Kit } from '../battle/kit.js';
import type { Rules } from '../rules.js';
import { Branches } from './branches.js';
import { expectedDamage, whim } from './greedy.js';
import { Pairings } from './pairings.js';
import { Playout } from './playout.js';
import { Shortlist } from './shortlist.js';
import { Weight } from './weights.js';

/** No value is further from 0. */
const BOUND = 1.1;
/** The worth of an action that is not looked into, and of a switch that is ruled out. */
const [PASSED_OVER, RULED_OUT] = [-2, -100];

const legal = new Int32Array(MAX_ACTIONS);

const isEntry = (action: number): boolean => action >= SWITCH && action < CARRY_ON;

/** One decision on from the last. */
interface Level {
  shortlist: Shortlist;
  dice: Branches;
  battle: TieredBattle;
}

/** One for each matchup. */
export class Lookahead {
  private readonly playout: Playout;
  private readonly levels: Level[] = [];
  /** The side whose decision it is. Values are this side's. */
  private side = 0;

  constructor(
    private readonly kits: readonly Kit[],
    rules: Rules,
    private readonly battleOn: (dice: Dice) => TieredBattle,
  ) {
    this.playout = new Playout(new Pairings(kits, rules));
  }

  /** A short look settles most decisions. Only actions that it leaves close to the best get the longer one. */
  weigh(battle: TieredBattle, actions: Int32Array, count: number, out: Float64Array): void {
    const { scene } = battle;
    const user = scene.fighters[battle.toAct()];
    const { shortlist } = this.levelAt(0);
    const { glance, turns, close, settled } = Weight.lookahead;
    // Two sides that answered every switch with another would never fight.
    const stays = battle.atTurn() && user.party.switched;
    this.side = user.side;
    if (user.kit.underOrders) {
      // Orders may rule the best out, so no action can be passed over.
      for (let i = 0; i < count; i++)
        out[i] = (stays && isEntry(actions[i]) ? RULED_OUT : 0) + this.worth(battle, actions[i], turns, -Infinity);
      return;
    }
    for (let i = 0; i < count; i++)
      out[i] = isEntry(actions[i]) ? RULED_OUT : PASSED_OVER + this.leaning(battle, actions[i]);
    shortlist.draw(scene, user, actions, count, stays ? 0 : Weight.lookahead.firstEntries);
    if (shortlist.count === 1) return void (out[actions.indexOf(shortlist.actions[0])] = 0);
    const best = this.rank(battle, actions, glance, close, out);
    shortlist.count = 0;
    for (let i = 0; i < count; i++) if (out[i] > best - close) shortlist.add(actions[i], out[i]);
    if (shortlist.count === 1 || Math.abs(best) > settled) return;
    // The rest must stay behind, whatever the longer look finds.
    const fall = Math.min(0, this.rank(battle, actions, turns, Weight.ties.pp, out) - best);
    for (let i = 0; i < count; i++) if (!shortlist.has(actions[i])) out[i] += fall;
  }

  /** Writes the worths of the first shortlist, and returns the best. One more than `slack` below that may be too high. */
  private rank(battle: TieredBattle, actions: Int32Array, turns: number, slack: number, out: Float64Array): number {
    const { shortlist } = this.levels[0];
    let best = -Infinity;
    for (let i = 0; i < shortlist.count; i++) {
      const action = shortlist.actions[i];
      const worth = this.worth(battle, action, turns, best - slack);
      out[actions.indexOf(action)] = worth;
      best = Math.max(best, worth);
    }
    return best;
  }

  private worth(battle: TieredBattle, action: number, turns: number, floor: number): number {
    const leaning = this.leaning(battle, action);
    return leaning + this.after(battle, action, 0, turns, floor - leaning, Infinity);
  }

  /** What tells actions apart that look as good. */
  private leaning(battle: TieredBattle, action: number): number {
    if (action >= SWITCH) return isEntry(action) && battle.atTurn() ? -Weight.lookahead.switchMargin : 0;
    const { scene } = battle;
    const user = scene.fighters[battle.toAct()];
    const damage = expectedDamage(scene, user, user.techniques[action]);
    return (Weight.ties.damage * damage) / scene.foeOf(user).maxHp + whim(user, action);
  }

  private levelAt(depth: number): Level {
    if (depth === this.levels.length) {
      const dice = new Branches(this.kits);
      this.levels.push({ shortlist: new Shortlist(this.playout), dice, battle: this.battleOn(dice) });
    }
    return this.levels[depth];
  }

  /** An action's mean value. It is exact between `floor` and `ceiling`, and beyond them only a bound. */
  private after(
    from: TieredBattle,
    action: number,
    depth: number,
    turns: number,
    floor: number,
    ceiling: number,
  ): number {
    const { battle, dice } = this.levels[depth];
    const left = from.atTurn() ? turns - 1 : turns;
    let sum = 0;
    let rest = 1;
    dice.open();
    do {
      battle.copyFrom(from);
      battle.apply(action);
      const { chance } = dice;
      if (chance === 1) return this.value(battle, depth + 1, left, floor, ceiling);
      rest = Math.max(0, rest - chance);
      const low = (floor - sum - rest * BOUND) / chance;
      const high = (ceiling - sum + rest * BOUND) / chance;
      const value = this.value(battle, depth + 1, left, low, high);
      sum += chance * value;
      if (value <= low) return sum + rest * BOUND;
      if (value >= high) return sum - rest * BOUND;
    } while (dice.next());
    return sum;
  }

  private value(battle: TieredBattle, depth: number, turns: number, floor: number, ceiling: number): number {
    const { scene } = battle;
    const sign = 1 - 2 * this.side;
    const seat = battle.toAct();
    if (seat === NOBODY) {
      const outcome = battle.outcome();
      return outcome === Outcome.draw
        ? 0
        : (outcome === Outcome.win ? sign : -sign) * (1 + Weight.lookahead.haste * turns);
    }
    const user = scene.fighters[seat];
    const atTurn = battle.atTurn();
    if (turns <= 0 && (atTurn || user.hp === 0)) return sign * this.playout.value(scene, battle.nextSide());
    const own = user.side === this.side;
    const stays = atTurn && (user.kit.staysIn || user.party.switched);
    const { shortlist } = this.levelAt(depth);
    shortlist.draw(scene, user, legal, battle.legal(legal), stays ? 0 : Weight.lookahead.entries);
    let best = own ? -Infinity : Infinity;
    for (let i = 0; i < shortlist.count && (own ? best < ceiling : best > floor); i++) {
      const action = shortlist.actions[i];
      if (own) best = Math.max(best, this.after(battle, action, depth, turns, Math.max(floor, best), ceiling));
      else best = Math.min(best, this.after(battle, action, depth, turns, floor, Math.min(ceiling, best)));
    }
    return best;
  }
}
