/** How things stand for the one to act, or would after an action: a last two's race, or a team fight's forecast. */
import { Outcome } from '../../../sim/battle.js';
import { countBits } from '../../shared/bits.js';
import type { Cast } from '../battle/cast.js';
import { damageOf } from '../battle/damage.js';
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import { Grade, criticalFaces, isSighted } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { holdsOn } from '../battle/strike.js';
import { arrive, reservesOf } from '../battle/switching.js';
import { isForced } from '../battle/turn.js';
import { Volatile } from '../catalog/statuses.js';
import { commits, extraLandings } from './commitment.js';
import { Forecast, unchanged } from './forecast.js';
import { Race, berryTurns, idleTurns, meanHits, usefulFaces } from './race.js';
import { MoveRehearsal } from './rehearsal.js';
import * as Weight from './weights.js';

const { LOST, WON } = Weight;

const isOutOrInPlay = ({ hp, slot }: Fighter): boolean => hp === 0 || slot >= 0;

export class Outlook {
  /** Whether only two are left. `race` is then theirs, as things stand. */
  duel = false;
  readonly race = new Race();
  foeSeat = 0;
  /** The worth of a turn in which nothing happens. */
  idle = 0;
  /** The damage a turn that the one to act can expect, and its chance of fainting to the next. */
  incoming = 0;
  peril = 0;
  /** Where a lone foe is likely to hide by my next turn. */
  hidesNext = 0;
  private readonly spare = new Race();
  /** For a switch, which may follow a rehearsed move. */
  private swaps: MoveRehearsal | undefined = undefined;
  private madeForecast: Forecast | undefined = undefined;

  constructor(private readonly cast: Cast) {}

  /** Made when first needed, which in a duel is never. */
  get forecast(): Forecast {
    return (this.madeForecast ??= new Forecast(this.cast));
  }

  survey(scene: Scene, me: Fighter): void {
    const { slots, living } = scene;
    this.duel = living[0] + living[1] === 2 && scene.fighters.every(isOutOrInPlay);
    this.incoming = this.peril = this.hidesNext = 0;
    if (!this.duel) this.forecast.plan(scene);
    for (let i = 0; i < slots.length; i++) {
      const foe = slots[i].fighter;
      if (foe.side === me.side || foe.hp === 0) continue;
      this.foeSeat = foe.seat;
      const theirs = this.duel ? this.race.read(scene, me, foe).theirs : this.forecast.paceOf(scene, foe, me);
      if ((foe.status | foe.volatiles) !== 0 && idleTurns(scene, foe) >= 1) continue;
      this.incoming += theirs.rate;
      if (theirs.blow >= me.hp) this.peril = Math.max(this.peril, theirs.chance);
      if ((this.duel || this.cast.pair) && !isForced(foe)) this.hidesNext = theirs.hidesIn;
    }
    this.idle = this.standing(scene, scene, me, 0, -1);
  }

  /** How things stand in `after`, if the one to act loses `delay` more turns. `foeHp`, unless -1, is a lone foe's. */
  standing(scene: Scene, after: Scene, me: Fighter, delay: number, foeHp: number): number {
    if (after.outcome !== Outcome.ongoing) {
      if (after.outcome === Outcome.draw) return 0;
      return (after.outcome === Outcome.win) === (me.side === 0) ? WON : LOST;
    }
    const ally = after.fighters[me.seat];
    if (!this.duel) {
      if (after.living[me.side] === 0) return after.living[1 - me.side] === 0 ? 0 : LOST;
      if (after === scene) return this.forecast.present(scene, me);
      return after.pivoting
        ? this.afterPivot(after, ally)
        : this.forecast.valueAfter(scene, this.idle, after, me, delay);
    }
    const foe = after.fighters[this.foeSeat];
    const known =
      after === scene ||
      (after.weather === scene.weather &&
        after.pending === scene.pending &&
        unchanged(ally, me) &&
        unchanged(foe, scene.fighters[foe.seat]));
    const race = known ? this.race : this.spare.read(after, ally, foe);
    const toll = delay * this.race.theirs.rate;
    const mine = ally.hp > 0 ? Math.max(1, ally.hp - toll) : 0;
    const theirs = foeHp < 0 ? foe.hp : foeHp;
    const held = after !== scene && commits(me) && (ally.volatiles & Volatile.chosen) !== 0 && race.mine.chance > 0;
    const tempo = held ? -this.extraBlows(after, ally, foe, theirs) / race.mine.chance : 0;
    const eaten = ally.item === me.item ? 0 : berryTurns(scene, me, foe);
    return race.value(mine, theirs, tempo - eaten) + (theirs === 0 ? (Weight.KEPT_HP * mine) / ally.maxHp : 0);
  }

  private afterPivot(after: Scene, user: Fighter): number {
    const { passes } = user.kit.moves[user.lastMove].logic;
    let best = -Infinity;
    for (const other of reservesOf(after, user))
      best = Math.max(best, this.weighSwap(after, user, other, false, passes));
    return best - Weight.SWITCH_MARGIN;
  }

  private extraBlows(scene: Scene, user: Fighter, foe: Fighter, hp: number): number {
    const move = user.kit.moves[user.chosenMove];
    const faces = move.spec.hits[1] > 1 || move.weakens > 0 ? 0 : usefulFaces(scene, user, foe, move);
    return faces === 0 ? 0 : extraLandings(scene, user, foe, move, faces, hp);
  }

  /** `graded` has the faces whose grades are worth telling apart, if any. */
  afterMove(
    scene: Scene,
    after: Scene,
    me: Fighter,
    target: Fighter,
    move: Move,
    graded: number,
    delay: number,
  ): number {
    return graded === 0
      ? this.standing(scene, after, me, delay, -1)
      : this.overGrades(scene, after, me, target, move, graded, delay);
  }

  /** The mean over hits, critical hits and glances on a lone foe. */
  overGrades(
    scene: Scene,
    after: Scene,
    me: Fighter,
    target: Fighter,
    move: Move,
    faces: number,
    delay: number,
  ): number {
    const sighted = isSighted(me, target);
    const critical = sighted ? 0 : faces & criticalFaces(scene, me, target);
    const glance = sighted ? 0 : faces & scene.book.glance & ~critical;
    const least = holdsOn(target, move) ? 1 : 0;
    let sum = 0;
    for (let grade: number = Grade.hit; grade <= Grade.glance; grade++) {
      const share = countBits(
        grade === Grade.hit ? faces & ~(critical | glance) : grade === Grade.critical ? critical : glance,
      );
      if (share === 0) continue;
      const left = Math.max(least, target.hp - damageOf(scene, me, target, move, grade, meanHits(move)));
      sum += share * this.standing(scene, after, me, delay, left);
    }
    return sum / countBits(faces);
  }

  /** How a team fight would stand once another has taken my place. */
  weighSwap(scene: Scene, me: Fighter, other: Fighter, rotates: boolean, passes: boolean): number {
    const after = (this.swaps ??= new MoveRehearsal(this.cast)).swap(scene, me, other, rotates, passes);
    return this.forecast.value(after, other, 0);
  }

  /** A summoner that has lost its weather can leave and bring it back, at the price of a second turn. */
  weighReturn(scene: Scene, me: Fighter): number {
    const after = (this.swaps ??= new MoveRehearsal(this.cast)).scene;
    after.copyFrom(scene);
    arrive(after, after.fighters[me.seat]);
    return this.forecast.value(after, me, 1);
  }
}
