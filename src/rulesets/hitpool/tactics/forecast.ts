/**
 * How a team fight stands: a side's lead in HP, now and at the end of a playout. Each decision plays the fight out
 * once as it is, and again only for an action that changes more than the `Ledger` can price.
 */
import type { Cast } from '../battle/cast.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { NO_WEATHER } from '../build.js';
import { MAJOR, Status, Volatile, VolatileSet } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { Ledger, signOf } from './ledger.js';
import { Column, PACES, Paces } from './paces.js';
import { Playout, weatherTurnsOf } from './playout.js';
import { Pace } from './race.js';
import type { Runner } from './runner.js';
import * as Weight from './weights.js';

const { TRUST } = Weight;
/** What changes who can attack whom, and not just how hard. */
const UPSETTING_STATUSES = Status.foresight | Status.miracleEye | Status.perish;
const UPSETTING_VOLATILES = Volatile.chosen | Volatile.grounded;

/** Whether two states of a Pokémon differ in nothing that `greedy` looks at but HP. */
export const unchanged = (a: Fighter, b: Fighter): boolean =>
  a.status === b.status &&
  a.stages === b.stages &&
  a.volatiles === b.volatiles &&
  a.types === b.types &&
  a.item === b.item &&
  (a.volatiles & VolatileSet.stacking) === 0;

const upsets = (a: Fighter, b: Fighter): boolean =>
  a.slot < 0 ||
  a.types !== b.types ||
  (((a.status ^ b.status) & UPSETTING_STATUSES) | ((a.volatiles ^ b.volatiles) & UPSETTING_VOLATILES)) !== 0;

export const wouldSummon = ({ ability: { summons } }: Fighter, weather: number): boolean =>
  summons !== NO_WEATHER && summons !== weather;

const asked = new Pace();

export class Forecast {
  private readonly paces: Paces;
  private readonly ledger: Ledger;
  /** The fight as it is, and as some action would leave it. */
  private readonly planned: Playout;
  private readonly tried: Playout;
  private readonly sideHp: number;
  /** It looks ahead until so few are left. */
  private fewest = 0;
  private weather = NO_WEATHER;
  private weatherTurns = 0;
  /** Side 0's lead in the planned scene; NaN until it has been played out. */
  private lead = NaN;

  constructor(cast: Cast) {
    this.paces = new Paces(cast);
    this.ledger = new Ledger(this.paces);
    this.planned = new Playout(cast, this.paces, this.ledger);
    this.tried = new Playout(cast, this.paces);
    this.sideHp = cast.roles.reduce((sum, { maxHp }) => sum + maxHp, 0) / 2;
  }

  /**
   * Settles, for one decision, whom each side would rather knock out: those that deal most for the HP they have.
   * A miss leaves all as it was, so what still holds of the last plan is kept.
   */
  plan(scene: Scene): void {
    const { runners } = this.planned;
    let reposed = scene.weather !== this.weather;
    for (let seat = 0; seat < runners.length; seat++)
      if (runners[seat].pose(scene.fighters[seat], this.paces)) reposed = true;
    if (reposed) for (let seat = 0; seat < runners.length; seat++) this.rank(runners[seat], scene);
    let same = !reposed && weatherTurnsOf(scene) === this.weatherTurns;
    for (let seat = 0; seat < runners.length; seat++) {
      const runner = runners[seat];
      const { hp, idle, wear, deadline, priority, fighter } = runner;
      runner.read(scene);
      // One that has fainted may be revived.
      runner.priority = runner.threat / (fighter.hp === 0 ? fighter.maxHp : fighter.hp + runner.waste);
      same &&= hp === runner.hp && priority === runner.priority;
      same &&= idle === runner.idle && wear === runner.wear && deadline === runner.deadline;
    }
    if (same) return;
    this.fewest = scene.living[0] + scene.living[1] - Weight.KNOCKOUTS_AHEAD;
    this.weather = scene.weather;
    this.weatherTurns = weatherTurnsOf(scene);
    this.lead = NaN;
  }

  /** The value of the planned scene itself, as `value` has it. `gain` and `valueAfter` build on this call. */
  present(scene: Scene, me: Fighter): number {
    if (Number.isNaN(this.lead)) {
      this.ledger.clear();
      this.lead = this.play(this.planned, scene);
      this.ledger.settle(this.planned.runners);
    }
    return signOf(me.side) * this.lead;
  }

  /** The lead in HP that `me`'s side would end with, as a share of a side's, if `me` lost `delay` more turns. */
  value(scene: Scene, me: Fighter, delay: number): number {
    const { runners } = this.tried;
    for (let seat = 0; seat < runners.length; seat++) this.setOut(seat, scene);
    runners[me.seat].idle += delay;
    return signOf(me.side) * this.play(this.tried, scene);
  }

  /** What `me`'s side gains if a Pokémon loses HP, which may be all that it has. */
  gain(me: Fighter, victim: Fighter, lost: number): number {
    const runner = this.planned.runners[victim.seat];
    const gain = ((lost < victim.hp ? lost : runner.hp) * (1 - TRUST + TRUST * runner.stake)) / this.sideHp;
    return victim.side === me.side ? -gain : gain;
  }

  /** What `me`'s side gains if a Pokémon in play gets a status that it can take. */
  gainByStatus(scene: Scene, me: Fighter, victim: Fighter, status: number): number {
    const { majorTurns, resting } = victim;
    victim.status ^= status;
    if ((status & MAJOR) !== 0) {
      victim.majorTurns = 0;
      victim.resting = false;
    }
    const lead = this.leadFrom(this.setOut(victim.seat, scene), 0);
    victim.status ^= status;
    victim.majorTurns = majorTurns;
    victim.resting = resting;
    return (signOf(me.side) * lead) / this.sideHp;
  }

  /** The value of `after`, a move on from the planned `scene`, whose value is `now`. */
  valueAfter(scene: Scene, now: number, after: Scene, me: Fighter, delay: number): number {
    if (after.weather !== scene.weather || after.living[me.side] !== scene.living[me.side])
      return this.value(after, me, delay);
    let value = now;
    for (let seat = 0; seat < scene.fighters.length; seat++) {
      const was = scene.fighters[seat];
      const is = after.fighters[seat];
      if (was.slot !== is.slot) return this.value(after, me, delay);
      if (was.hp !== is.hp) value += this.gain(me, was, was.hp - is.hp);
      const turns = was === me ? delay : 0;
      if (is.hp === 0 || (unchanged(was, is) && turns === 0 && (after.pending === scene.pending || is.slot < 0)))
        continue;
      const changed = this.setOut(seat, after);
      changed.idle += turns;
      if (upsets(was, is) || changed.idle < this.planned.runners[seat].idle) return this.value(after, me, delay);
      value += (signOf(me.side) * this.leadFrom(changed, is.hp - was.hp)) / this.sideHp;
    }
    return value;
  }

  /** Whether a switch could gain more than `forgone`: by a better pairing, the weather, or a status that it ends. */
  invitesSwitch({ weather }: Scene, me: Fighter, other: Fighter, forgone: number): boolean {
    const { runners } = this.planned;
    if (forgone * this.sideHp > Weight.MOST_FROM_SWITCH * me.maxHp) return false;
    const ended = (me.ability.traits & Trait.naturalCure) !== 0 ? -1 : ~MAJOR | Status.toxic;
    if ((me.status & ended) !== 0) return true;
    // A summoner gains by leaving even in its own weather, as the last to come in decides it.
    if (me.ability.summons !== NO_WEATHER || wouldSummon(other, weather)) return true;
    return runners[other.seat].trade >= Weight.WORTH_A_SWITCH * runners[me.seat].trade;
  }

  /** The pace of one of the planned scene against another. It holds only until the next call. */
  paceOf(scene: Scene, user: Fighter, foe: Fighter): Pick<Pace, 'rate' | 'blow' | 'chance' | 'hidesIn'> {
    const { runners } = this.planned;
    const row = this.paces.find(scene.weather, runners[user.seat], runners[foe.seat]);
    asked.rate = PACES[row + Column.rate];
    asked.blow = PACES[row + Column.blow];
    asked.chance = PACES[row + Column.chance];
    asked.hidesIn = PACES[row + Column.hidesIn] | 0;
    return asked;
  }

  /** What side 0's lead gains by a change to one Pokémon, beyond the HP that it has `gained`. */
  private leadFrom(changed: Runner, gained: number): number {
    const { runners } = this.planned;
    const { hp, wear, played, stake } = runners[changed.seat];
    const owed = hp + gained - changed.hp;
    const lost = (1 - TRUST) * owed + TRUST * stake * (owed + played * (changed.wear - wear));
    return TRUST * this.ledger.reprice(runners, changed) - signOf(changed.side) * lost;
  }

  private rank(runner: Runner, { slots, weather }: Scene): void {
    const { paces } = this;
    let dealt = 0;
    let blows = 0;
    let foes = 0;
    for (let slot = 0; runner.fighter.hp > 0 && slot < slots.length; slot++) {
      const { fighter } = slots[slot];
      if (fighter.side === runner.side || fighter.hp === 0) continue;
      const foe = this.planned.runners[fighter.seat];
      const row = paces.find(weather, runner, foe);
      dealt += Math.max(PACES[row + Column.rate] / Weight.SWEPT, PACES[row + Column.sweep]);
      blows += PACES[paces.find(weather, foe, runner) + Column.blow];
      foes++;
    }
    runner.waste = (Weight.WASTED_BLOW * blows) / (foes || 1);
    runner.threat = 1 + dealt;
    runner.trade = (1 + dealt) / (1 + blows);
  }

  private setOut(seat: number, scene: Scene): Runner {
    const runner = this.tried.runners[seat];
    const { waste, priority } = this.planned.runners[seat];
    runner.waste = waste;
    runner.priority = priority;
    runner.pose(scene.fighters[seat], this.paces);
    runner.read(scene);
    return runner;
  }

  private play(playout: Playout, scene: Scene): number {
    const { runners } = playout;
    playout.run(scene, this.fewest);
    let lead = 0;
    for (let seat = 0; seat < runners.length; seat++) {
      const runner = runners[seat];
      lead += signOf(runner.side) * (TRUST * runner.left + (1 - TRUST) * runner.hp);
    }
    return lead / this.sideHp;
  }
}
