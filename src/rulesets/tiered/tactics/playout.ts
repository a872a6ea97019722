/** How a team fight stands: it is played to its end without dice or switches, each side picking its replacements. */
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { ending, nameEnding, recallEnding, rememberEnding } from './endings.js';
import type { Pairings } from './pairings.js';
import { Stint } from './stint.js';
import { Weight } from './weights.js';

/** In whole Pokémon. */
const worthOf = (hp: number, { maxHp }: Fighter): number =>
  hp <= 0 ? 0 : Weight.playout.standing + ((1 - Weight.playout.standing) * hp) / maxHp;

let matchups = 0;

export class Playout {
  private readonly matchup = ++matchups;
  /** Two for each replacement so far: side 0's, then side 1's. */
  private readonly stints: Stint[] = [];
  /** By seat: whether it stands and has yet to come in. */
  private readonly waiting: boolean[] = [];

  constructor(private readonly pairings: Pairings) {}

  /** For side 0, between -1 and 1. `side` has the next turn. */
  value(scene: Scene, side: number): number {
    const { fighters, parties } = scene;
    const { stints, waiting } = this;
    while (stints.length < 2 * fighters.length) stints.push(new Stint(fighters[0]));
    let lead = 0;
    let total = 0;
    for (let seat = 0; seat < fighters.length; seat++) {
      const fighter = fighters[seat];
      const worth = worthOf(fighter.hp, fighter);
      waiting[seat] = fighter.hp > 0 && fighter !== fighter.party.active;
      lead += fighter.side === 0 ? worth : -worth;
      total += worth;
    }
    stints[0].enter(scene, parties[0].active);
    stints[1].enter(scene, parties[1].active);
    if (stints[0].hp > 0 && stints[1].hp > 0) {
      stints[0].settle(scene, stints[1]);
      stints[1].settle(scene, stints[0]);
    }
    const { trust, doubt, choices, tempo } = Weight.playout;
    lead += side === 0 ? tempo : -tempo;
    lead += trust * (this.play(scene, 0, side, choices) - lead);
    return lead / Math.sqrt(lead * lead + doubt * doubt * total);
  }

  /** How much of `foe` one would take before it fainted, roughly. */
  trade(own: Fighter, foe: Fighter): number {
    return ((1 + this.pairings.of(own, foe).rate) * own.hp) / (1 + this.pairings.of(foe, own).rate);
  }

  /** Side 0's lead at the end. The two in play are the stints from `at`, and so many `choices` are still tried in full. */
  private play(scene: Scene, at: number, side: number, choices: number): number {
    const first = this.stints[at + side];
    const second = this.stints[at + 1 - side];
    let next = side;
    if (first.hp > 0 && second.hp > 0) {
      const own = this.pairings.of(first.fighter, second.fighter);
      const theirs = this.pairings.of(second.fighter, first.fighter);
      for (let turn = 0; ; turn++) {
        if (turn === Weight.playout.turns) return this.lead(scene, at);
        if (!first.takeTurn(scene, second, own, theirs)) {
          next = 1 - side;
          break;
        }
        if (!second.takeTurn(scene, first, theirs, own)) break;
      }
      // What the fallen one had ready is the mean of the blows that it might have landed.
      if (first.ready > 0 && first.hp <= 0) second.graze(first.ready * own.plan.damage);
      if (second.ready > 0 && second.hp <= 0) first.graze(second.ready * theirs.plan.damage);
    }
    return this.replace(scene, at, first.hp <= 0 ? side : 1 - side, next, choices);
  }

  private replace(scene: Scene, at: number, side: number, next: number, choices: number): number {
    const { stints, waiting } = this;
    const { fighters } = scene.parties[side];
    const foe = stints[at + 1 - side];
    let count = 0;
    for (let i = 0; i < fighters.length; i++) if (waiting[fighters[i].seat]) count++;
    const { replacements } = Weight.playout;
    if (count === 0 || at === 2 * replacements) return this.lead(scene, at);
    foe.catchBreath();
    // Where the limit can be reached, an ending hangs on how near it is.
    const depth = scene.fighters.length > replacements + 2 ? at : 0;
    nameEnding(this.matchup, (depth << 8) | (2 * choices + next), foe, scene.fighters, waiting);
    const low = ending[2];
    const high = ending[3];
    const known = recallEnding(low, high);
    if (!Number.isNaN(known)) return known;
    const only = count > 2 || (count > 1 && choices === 0) ? this.fittest(fighters, foe.fighter) : undefined;
    const sign = 1 - 2 * side;
    let best = -Infinity;
    for (let i = 0; i < fighters.length; i++) {
      const coming = fighters[i];
      if (!waiting[coming.seat] || (only !== undefined && coming !== only)) continue;
      stints[at + 2 + side].enter(scene, coming);
      stints[at + 3 - side].copyFrom(foe);
      waiting[coming.seat] = false;
      best = Math.max(
        best,
        sign * this.play(scene, at + 2, next, count > 1 && only === undefined ? choices - 1 : choices),
      );
      waiting[coming.seat] = true;
    }
    rememberEnding(low, high, sign * best);
    return sign * best;
  }

  private fittest(fighters: readonly Fighter[], foe: Fighter): Fighter {
    let fittest = foe;
    let best = -1;
    for (let i = 0; i < fighters.length; i++) {
      const trade = this.waiting[fighters[i].seat] ? this.trade(fighters[i], foe) : -1;
      if (trade <= best) continue;
      best = trade;
      fittest = fighters[i];
    }
    return fittest;
  }

  private lead({ fighters }: Scene, at: number): number {
    const own = this.stints[at];
    const foe = this.stints[at + 1];
    let lead = worthOf(own.hp, own.fighter) - worthOf(foe.hp, foe.fighter);
    for (let seat = 0; seat < fighters.length; seat++) {
      const fighter = fighters[seat];
      if (this.waiting[seat]) lead += (1 - 2 * fighter.side) * worthOf(fighter.hp, fighter);
    }
    return lead;
  }
}
