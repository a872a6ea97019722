/** A team fight played on without dice: all deal their mean damage, from one knockout to the next. */
import type { Cast } from '../battle/cast.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { canLeave, reservesOf } from '../battle/switching.js';
import { weatherDamage } from '../battle/upkeep.js';
import { NO_WEATHER, Weather } from '../build.js';
import { Paces } from './paces.js';
import { Pace, idleTurns } from './race.js';
import * as Weight from './weights.js';

const { NEVER } = Weight;
/** Less HP or time than this is none. */
const DUST = 1e-6;

/** A Pokémon in the forecast. */
class Runner {
  stance = 0;
  hp = 0;
  /** The turns before it attacks, and before Perish Song fells it. */
  idle = 0;
  deadline = NEVER;
  /** The HP that it loses each turn by itself, weather apart, and in all. */
  wear = 0;
  loss = 0;
  waiting = false;
  /** What a foe gains by each HP taken from it. It holds for a whole decision, so that all actions meet one plan. */
  priority = 0;
  /** The HP that knocking it out wastes, since the last blow is seldom needed whole. */
  waste = 0;
  /** What the side to act gains by each HP that it loses. NaN until that is asked. */
  slope = NaN;

  constructor(public fighter: Fighter) {}
}

export class Forecast {
  private readonly paces: Paces;
  private readonly wear = new Pace();
  private readonly runners: Runner[];
  /** By slot. */
  private readonly front: Runner[];
  private readonly sideHp: number;
  private scene: Scene;
  private weather = 0;
  /** The turns until the weather gives way to the field's, once no summoner holds it. */
  private weatherTurns = 0;
  /** It looks ahead until so few are left. */
  private fewest = 0;

  constructor(private readonly cast: Cast) {
    this.paces = new Paces(cast);
    const scene = (this.scene = this.paces.model);
    this.runners = scene.fighters.map((fighter) => new Runner(fighter));
    this.front = scene.slots.map(() => this.runners[0]);
    this.sideHp = cast.roles.reduce((sum, { maxHp }) => sum + maxHp, 0) / 2;
  }

  /** Settles, for one decision, whom each side would rather knock out: those that deal most for the HP they have. */
  plan(scene: Scene): void {
    this.paces.tidy();
    this.fewest = scene.living[0] + scene.living[1] - Weight.KNOCKOUTS_AHEAD;
    this.line(scene);
    for (const runner of this.runners) {
      const { hp, side } = runner.fighter;
      if (hp === 0) {
        // It may be revived.
        runner.waste = 0;
        runner.priority = 1 / runner.fighter.maxHp;
        continue;
      }
      let dealt = 0;
      let blows = 0;
      let foes = 0;
      for (const foe of this.front) {
        if (foe.fighter.side === side || foe.fighter.hp === 0) continue;
        const { rate, sweep } = this.pace(runner, foe);
        dealt += Math.max(rate / Weight.SWEPT, sweep);
        blows += this.pace(foe, runner).blow;
        foes++;
      }
      runner.slope = NaN;
      runner.waste = (Weight.WASTED_BLOW * blows) / (foes || 1);
      runner.priority = (1 + dealt) / (hp + runner.waste);
    }
  }

  /** The lead in HP that `me`'s side would end with, as a share of a side's, if `me` lost `delay` more turns. */
  value(scene: Scene, me: Fighter, delay: number): number {
    this.line(scene);
    this.runners[me.seat].idle += delay;
    return this.run(me.side);
  }

  /** What `me`'s side gains if a Pokémon loses HP short of fainting. `now` is the value of the scene as it is. */
  gain(scene: Scene, me: Fighter, now: number, victim: Fighter, lost: number): number {
    const runner = this.runners[victim.seat];
    if (Number.isNaN(runner.slope)) {
      this.line(scene);
      const step = Math.min(runner.hp / 2, 1 + 2 * runner.waste);
      runner.hp -= step;
      const sign = victim.side === me.side ? -1 : 1;
      // A knockout that comes sooner can bring on a worse pairing, but harm never counts as help.
      runner.slope = sign * Math.max((sign * (this.run(me.side) - now)) / step, (1 - Weight.TRUST) / this.sideHp);
    }
    return runner.slope * lost;
  }

  private run(side: number): number {
    const { runners, front, scene } = this;
    for (const runner of runners) if (runner.hp > 0) runner.hp += runner.waste;
    const present = this.lead(side);
    let own = scene.living[side];
    let theirs = scene.living[1 - side];
    for (let time = 0; own > 0 && theirs > 0 && own + theirs > this.fewest && time < NEVER;) {
      for (let slot = 0; slot < front.length; slot++) if (front[slot].hp === 0) this.replace(slot);
      const turns = this.stretch(NEVER - time);
      time += turns;
      for (let i = 0; i < front.length; i++) {
        const runner = front[i];
        if (runner.hp === 0) continue;
        runner.idle -= turns;
        runner.deadline -= turns;
        runner.hp = Math.min(runner.fighter.maxHp + runner.waste, runner.hp - turns * runner.loss);
        if (runner.hp > DUST && runner.deadline > DUST) continue;
        runner.hp = 0;
        if (runner.fighter.side === side) own--;
        else theirs--;
      }
    }
    return Weight.TRUST * this.lead(side) + (1 - Weight.TRUST) * present;
  }

  paceOf(scene: Scene, user: Fighter, foe: Fighter): Pace {
    const { paces } = this;
    return paces.of(scene.weather, user, paces.stanceOf(user), foe, paces.stanceOf(foe));
  }

  private lead(side: number): number {
    let lead = 0;
    for (const { fighter, hp } of this.runners) lead += fighter.side === side ? hp : -hp;
    return lead / this.sideHp;
  }

  private pace(user: Runner, foe: Runner): Pace {
    return this.paces.of(this.weather, user.fighter, user.stance, foe.fighter, foe.stance);
  }

  /** Lines everyone up as the scene has them. */
  private line(scene: Scene): void {
    const { runners, wear } = this;
    this.scene = scene;
    this.weather = scene.weather;
    this.weatherTurns = scene.moveRounds > 0 ? scene.moveRounds : scene.abilityRounds;
    for (let seat = 0; seat < runners.length; seat++) {
      const runner = runners[seat];
      const fighter = (runner.fighter = scene.fighters[seat]);
      runner.hp = fighter.hp;
      runner.waiting = fighter.slot < 0 && fighter.hp > 0;
      if (fighter.slot >= 0) this.front[fighter.slot] = runner;
      if (fighter.hp === 0) continue;
      runner.stance = this.paces.stanceOf(fighter);
      runner.idle = runner.wear = 0;
      runner.deadline = 2 * NEVER;
      if ((fighter.status | fighter.volatiles | scene.pending) === 0) continue;
      wear.readWear(scene, fighter);
      runner.idle = idleTurns(scene, fighter);
      runner.wear = wear.wear - weatherDamage(scene, fighter) + Weight.TOXIC_TURNS * wear.growth;
      runner.hp = Math.max(1, fighter.hp - wear.owed);
      if (wear.deadline === NEVER) continue;
      // One that can leave before Perish Song ends loses only the turn that this takes.
      if (wear.deadline > 0 && canLeave(scene, fighter) && reservesOf(scene, fighter).length > 0) runner.idle++;
      else runner.deadline = wear.deadline + Weight.REST_OF_ROUND;
    }
  }

  /** Sends in the one that trades best with the foes in play. */
  private replace(slot: number): void {
    const { front, cast } = this;
    const { party, side } = cast.places[slot];
    const { seats } = cast.parties[party];
    let best = -1;
    for (let i = 0; i < seats.length; i++) {
      const runner = this.runners[seats[i]];
      if (!runner.waiting) continue;
      let dealt = 1;
      let taken = 1;
      for (let i = 0; i < front.length; i++) {
        const foe = front[i];
        if (foe.hp === 0 || foe.fighter.side === side) continue;
        dealt += this.pace(runner, foe).rate;
        taken += this.pace(foe, runner).rate;
      }
      if (dealt / taken <= best) continue;
      best = dealt / taken;
      front[slot] = runner;
    }
    if (best < 0) return;
    front[slot].waiting = false;
    const { summons } = front[slot].fighter.ability;
    if (summons === NO_WEATHER) return;
    this.weather = summons;
    this.weatherTurns = cast.rules.weather.lingers;
  }

  /** Sets what each loses a turn, and returns the turns until that changes. */
  private stretch(most: number): number {
    const { front, scene, cast } = this;
    let held = false;
    if (this.weather !== cast.weather)
      for (const { hp, fighter } of front) if (hp > 0 && fighter.ability.summons === this.weather) held = true;
    if (!held && this.weatherTurns < DUST) this.weather = cast.weather;
    const fades = !held && this.weather !== cast.weather;
    let turns = fades ? Math.min(most, this.weatherTurns) : most;
    for (const runner of front) runner.loss = runner.wear;
    if (this.weather >= Weather.sandstorm) {
      const real = scene.weather;
      scene.weather = this.weather;
      for (const runner of front) runner.loss += weatherDamage(scene, runner.fighter);
      scene.weather = real;
    }
    for (let i = 0; i < front.length; i++) {
      const runner = front[i];
      if (runner.hp === 0) continue;
      if (runner.idle > DUST) turns = Math.min(turns, runner.idle);
      else this.attack(runner);
    }
    for (const { hp, loss, deadline } of front)
      if (hp > 0) turns = Math.min(turns, deadline, loss > 0 ? hp / loss : most);
    if (fades) this.weatherTurns -= turns;
    return turns;
  }

  private attack(user: Runner): void {
    const { front } = this;
    const { side } = user.fighter;
    let target = user;
    let best = 0;
    let dealt = 0;
    let backlash = 0;
    let swept = 0;
    let allies = false;
    for (let i = 0; i < front.length; i++) {
      const foe = front[i];
      if (foe.hp === 0 || foe.fighter.side === side) continue;
      const pace = this.pace(user, foe);
      swept += pace.sweep * foe.priority;
      if (pace.sweep > 0) allies = pace.sweepsAllies;
      if (pace.rate * foe.priority <= best) continue;
      best = pace.rate * foe.priority;
      target = foe;
      dealt = pace.rate;
      backlash = pace.backlash;
    }
    if (allies && swept > best)
      for (const ally of front)
        if (ally !== user && ally.hp > 0 && ally.fighter.side === side)
          swept -= this.pace(user, ally).sweep * ally.priority;
    if (swept <= best) {
      target.loss += dealt;
      user.loss += backlash;
      return;
    }
    for (const other of front)
      if (other !== user && other.hp > 0 && (allies || other.fighter.side !== side))
        other.loss += this.pace(user, other).sweep;
  }
}
