/** A team fight played on without dice: all deal their mean damage, from one knockout to the next. */
import type { Cast } from '../battle/cast.js';
import type { Scene } from '../battle/scene.js';
import { weatherDamage } from '../battle/upkeep.js';
import { Weather } from '../build.js';
import type { Ledger } from './ledger.js';
import { Column, PACES, type Paces } from './paces.js';
import { NOT_FELLED, Runner } from './runner.js';
import { NEVER } from './weights.js';

/** Less HP or time than this is none. */
const DUST = 1e-6;

export const weatherTurnsOf = ({ moveRounds, abilityRounds }: Scene): number =>
  moveRounds > 0 ? moveRounds : abilityRounds;

export class Playout {
  /** By seat. */
  readonly runners: Runner[];
  /** By slot. */
  private readonly front: Runner[];
  /** Those of `front` that stand, side 0's first; how many there are, and how many are side 0's. */
  private readonly active: Runner[];
  private actives = 0;
  private split = 0;
  /** A bit for each weather that one of them holds. */
  private held = 0;
  /** By party: how many wait on its bench. */
  private readonly benches: number[];
  private weather = 0;
  /** The turns until the weather gives way to the field's, once no summoner holds it. */
  private weatherTurns = 0;

  constructor(
    private readonly cast: Cast,
    private readonly paces: Paces,
    private readonly ledger?: Ledger,
  ) {
    this.runners = paces.model.fighters.map((fighter) => new Runner(fighter));
    this.front = cast.places.map(() => this.runners[0]);
    this.active = [...this.front];
    this.benches = cast.parties.map(() => 0);
  }

  /** Plays the runners on from where they have been set out, until only `fewest` are left. */
  run(scene: Scene, fewest: number): void {
    const { active, ledger } = this;
    this.line(scene);
    let first = scene.living[0];
    let second = scene.living[1];
    for (let time = 0, stretch = 0; first > 0 && second > 0 && first + second > fewest && time < NEVER; stretch++) {
      this.muster();
      const turns = this.stretch(scene, NEVER - time);
      ledger?.endStretch(time, turns, this.weather, active, this.actives);
      time += turns;
      for (let i = 0; i < this.actives; i++) {
        const runner = active[i];
        runner.played += turns;
        runner.left -= turns * runner.loss;
        if (runner.loss < 0) runner.left = Math.min(runner.fighter.maxHp + runner.waste, runner.left);
        if (runner.left <= DUST) runner.felledIn = stretch;
        else if (runner.deadline - runner.played > DUST) continue;
        runner.left = 0;
        if (runner.side === 0) first--;
        else second--;
      }
    }
  }

  private line(scene: Scene): void {
    const { runners, benches } = this;
    this.weather = scene.weather;
    this.weatherTurns = weatherTurnsOf(scene);
    for (let party = 0; party < benches.length; party++) benches[party] = 0;
    for (let seat = 0; seat < runners.length; seat++) {
      const runner = runners[seat];
      const { slot, hp } = runner;
      runner.left = hp;
      runner.played = 0;
      runner.felledIn = NOT_FELLED;
      runner.waiting = slot < 0 && hp > 0;
      if (slot >= 0) this.front[slot] = runner;
      else if (hp > 0) benches[runner.fighter.role.party]++;
    }
  }

  /** Fills the empty places, and lists those in play. */
  private muster(): void {
    const { front, active } = this;
    let count = 0;
    let split = 0;
    let held = 0;
    for (let slot = 0; slot < front.length; slot++) {
      if (front[slot].left === 0 && !this.replace(slot)) continue;
      const runner = (active[count++] = front[slot]);
      runner.loss = runner.wear;
      split += 1 - runner.side;
      held |= runner.holds;
    }
    this.actives = count;
    this.split = split;
    this.held = held;
  }

  /** Sends in the one that trades best with the foes in play, and says whether there was any. */
  private replace(slot: number): boolean {
    const { cast, runners } = this;
    const { party } = cast.places[slot];
    const waiting = this.benches[party]--;
    if (waiting <= 0) return false;
    const { seats } = cast.parties[party];
    let coming = runners[0];
    let best = -1;
    for (let i = 0; i < seats.length; i++) {
      const runner = runners[seats[i]];
      if (!runner.waiting) continue;
      const trade = waiting === 1 ? 0 : this.trade(runner);
      if (trade <= best) continue;
      best = trade;
      coming = runner;
    }
    this.front[slot] = coming;
    coming.waiting = false;
    if (coming.holds === 0) return true;
    this.weather = coming.fighter.ability.summons;
    this.weatherTurns = cast.rules.weather.lingers;
    return true;
  }

  /** What a Pokémon deals to the foes in play, over what it takes from them. */
  private trade(runner: Runner): number {
    const { front, paces, weather } = this;
    let dealt = 1;
    let taken = 1;
    for (let slot = 0; slot < front.length; slot++) {
      const foe = front[slot];
      if (foe.left === 0 || foe.side === runner.side) continue;
      dealt += PACES[paces.find(weather, runner, foe) + Column.rate];
      taken += PACES[paces.find(weather, foe, runner) + Column.rate];
    }
    return dealt / taken;
  }

  /** Sets what each loses a turn, and returns the turns until that changes. */
  private stretch(scene: Scene, most: number): number {
    const { active, actives, cast } = this;
    let fades = this.weather !== cast.weather && (this.held & (1 << this.weather)) === 0;
    if (fades && this.weatherTurns < DUST) {
      this.weather = cast.weather;
      fades = false;
    }
    let turns = fades ? Math.min(most, this.weatherTurns) : most;
    for (let i = 0; i < actives; i++) {
      const runner = active[i];
      const idle = runner.idle - runner.played;
      if (this.weather >= Weather.sandstorm) runner.loss += weatherDamage(scene, runner.fighter, this.weather);
      if (runner.deadline - runner.played < turns) turns = runner.deadline - runner.played;
      if (idle <= DUST) this.attack(runner);
      else if (idle < turns) turns = idle;
    }
    for (let i = 0; i < actives; i++) {
      const { left, loss } = active[i];
      if (left < loss * turns) turns = left / loss;
    }
    if (fades) this.weatherTurns -= turns;
    return turns;
  }

  private attack(user: Runner): void {
    const { active, paces, weather, split } = this;
    const end = user.side === 0 ? this.actives : split;
    let target = user;
    let backlash = 0;
    let best = 0;
    let swept = 0;
    let allies = false;
    let rate = 0;
    for (let i = user.side === 0 ? split : 0; i < end; i++) {
      const foe = active[i];
      const row = paces.find(weather, user, foe);
      foe.swept = PACES[row + Column.sweep];
      if (foe.swept > 0) {
        swept += foe.swept * foe.priority;
        allies = PACES[row + Column.sweepsAllies] > 0;
      }
      if (PACES[row + Column.rate] * foe.priority <= best) continue;
      rate = PACES[row + Column.rate];
      best = rate * foe.priority;
      target = foe;
      backlash = PACES[row + Column.backlash];
    }
    if (swept > best && this.sweep(user, swept, best, allies)) return;
    if (target === user) return;
    target.loss += rate;
    user.loss += backlash;
    this.ledger?.note(user, target, Column.rate, rate, backlash);
  }

  /** Makes an attack on several, and says so, unless its harm to `allies` takes its `gain` down to `bar`. */
  private sweep(user: Runner, gain: number, bar: number, allies: boolean): boolean {
    const { active, actives, paces, weather } = this;
    let net = gain;
    for (let i = 0; allies && i < actives; i++) {
      const ally = active[i];
      if (ally === user || ally.side !== user.side) continue;
      ally.swept = PACES[paces.find(weather, user, ally) + Column.sweep];
      net -= ally.swept * ally.priority;
    }
    if (net <= bar) return false;
    for (let i = 0; i < actives; i++) {
      const other = active[i];
      if (other === user || (!allies && other.side === user.side)) continue;
      other.loss += other.swept;
      this.ledger?.note(user, other, Column.sweep, other.swept, 0);
    }
    return true;
  }
}
