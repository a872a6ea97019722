/** The record of one playout, from which a small change to its start can be valued without playing it again. */
import { Column, PACES, type Paces } from './paces.js';
import { NOT_FELLED, type Runner } from './runner.js';
import * as Weight from './weights.js';

/** A time in which everyone keeps to one attack. */
class Stretch {
  start = 0;
  turns = 0;
  weather = 0;
  /** The seats in play, and the HP that each loses a turn. */
  count = 0;
  readonly seats: number[] = [];
  readonly losses = [NaN];
}

/** One Pokémon's attacks on another through a stretch. */
class Assault {
  stretch = 0;
  user = 0;
  target = 0;
  /** The column of `PACES` that `rate` is from. */
  column = 0;
  rate = 0;
  backlash = 0;
}

/** A lead is side 0's. */
export const signOf = (side: number): number => 1 - 2 * side;

export class Ledger {
  /** Both lists keep their entries for the next playout, and only so many hold. */
  private readonly stretches: Stretch[] = [];
  private stretchCount = 0;
  private readonly assaults: Assault[] = [];
  private assaultCount = 0;

  constructor(private readonly paces: Paces) {}

  clear(): void {
    this.stretchCount = this.assaultCount = 0;
  }

  note(user: Runner, target: Runner, column: number, rate: number, backlash: number): void {
    if (this.assaultCount === this.assaults.length) this.assaults.push(new Assault());
    const assault = this.assaults[this.assaultCount++];
    assault.stretch = this.stretchCount;
    assault.user = user.seat;
    assault.target = target.seat;
    assault.column = column;
    assault.rate = rate;
    assault.backlash = backlash;
  }

  endStretch(start: number, turns: number, weather: number, active: readonly Runner[], count: number): void {
    if (this.stretchCount === this.stretches.length) this.stretches.push(new Stretch());
    const stretch = this.stretches[this.stretchCount++];
    stretch.start = start;
    stretch.turns = turns;
    stretch.weather = weather;
    stretch.count = count;
    for (let i = 0; i < count; i++) {
      stretch.seats[i] = active[i].seat;
      stretch.losses[i] = active[i].loss;
    }
  }

  /**
   * Sets each runner's stake, from the end backwards. A survivor's HP counts for itself. The HP of one that is felled
   * buys time, in which the lead drains as in the stretch before the knockout, and not as in the one after.
   */
  settle(runners: readonly Runner[]): void {
    for (let seat = 0; seat < runners.length; seat++) {
      const runner = runners[seat];
      // Only to one that Perish Song fells is HP of no use.
      runner.stake = runner.left > 0 || runner.felledIn !== NOT_FELLED ? 1 : 0;
    }
    let drainAfter = 0;
    for (let at = this.stretchCount - 1; at >= 0; at--) {
      const { count, seats, losses } = this.stretches[at];
      let drain = 0;
      let felled = 0;
      for (let i = 0; i < count; i++) {
        const runner = runners[seats[i]];
        drain += signOf(runner.side) * runner.stake * losses[i];
        if (runner.felledIn === at) felled++;
      }
      // Those felled together share the difference.
      const share = (drainAfter - drain) / felled;
      for (let i = 0; i < count; i++) {
        const runner = runners[seats[i]];
        if (runner.felledIn !== at || losses[i] <= 0) continue;
        // A knockout that comes sooner can bring on a worse pairing, but harm never counts as help.
        const sign = signOf(runner.side);
        runner.stake = Math.max(0, Math.min(Weight.MOST_STAKE, 1 + (sign * share) / losses[i]));
        drain += sign * (runner.stake - 1) * losses[i];
      }
      drainAfter = drain;
    }
  }

  /**
   * What side 0's lead at the end gains from the attacks made by and on one that is in play, if it sets out as
   * `changed`, which is idle for no less long.
   */
  reprice(runners: readonly Runner[], changed: Runner): number {
    const { seat, stance } = changed;
    const reposed = stance !== runners[seat].stance;
    let gain = 0;
    for (let i = 0; i < this.assaultCount; i++) {
      const assault = this.assaults[i];
      const attacks = assault.user === seat;
      if (!attacks && !(reposed && assault.target === seat)) continue;
      const { start, turns, weather } = this.stretches[assault.stretch];
      const user = runners[assault.user];
      const target = runners[assault.target];
      const kept = attacks ? Math.max(0, Math.min(turns, start + turns - changed.idle)) : turns;
      let { rate, backlash } = assault;
      if (reposed && kept > 0) {
        const row = this.paces.find(weather, attacks ? changed : user, attacks ? target : changed);
        rate = PACES[row + assault.column];
        if (assault.column === Column.rate) backlash = PACES[row + Column.backlash];
      }
      gain -= signOf(target.side) * target.stake * (kept * rate - turns * assault.rate);
      gain -= signOf(user.side) * user.stake * (kept * backlash - turns * assault.backlash);
    }
    return gain;
  }
}
