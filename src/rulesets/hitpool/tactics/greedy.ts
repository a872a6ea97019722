/** Values each action by how the races between the Pokémon in play would stand after it. */
import { Outcome } from '../../../sim/battle.js';
import { countBits, lowestBit } from '../../shared/bits.js';
import { Kind, Phase, indexOf, kindOf, slotOf } from '../battle/actions.js';
import { afflict } from '../battle/afflict.js';
import { ALL_FACES } from '../battle/book.js';
import type { Cast } from '../battle/cast.js';
import { damageOf, elementOf, hasFixedDamage, isImmune } from '../battle/damage.js';
import { NO_MOVE, type Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import { Grade, criticalFaces, isSighted, wakingFaces } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { chanceOf, holdsOn } from '../battle/strike.js';
import { needsNoTarget } from '../battle/use.js';
import { Aim, MoveFlag } from '../build.js';
import { VolatileSet, Status } from '../catalog/statuses.js';
import { Race, chanceOfFaces, isHeld, meanHits, usefulFaces } from './race.js';
import { MoveRehearsal } from './rehearsal.js';
import { roughFoeHp, roughOwnHp } from './situation.js';
import * as Weight from './weights.js';

const { LOST, WON } = Weight;

const unchanged = (a: Fighter, b: Fighter): boolean =>
  a.status === b.status &&
  a.stages === b.stages &&
  a.volatiles === b.volatiles &&
  a.types === b.types &&
  a.item === b.item &&
  (a.volatiles & VolatileSet.stacking) === 0;

interface PairedRace {
  ally: number;
  foe: number;
  race: Race;
}

export class Greedy {
  private rehearsal: MoveRehearsal | undefined;
  /** Everyone in play on my side against everyone on theirs, as things stand. The first `paired` are in use. */
  private readonly pairings: PairedRace[] = [];
  private paired = 0;
  private readonly spare = new Race();
  /** The worth of a turn in which nothing happens. */
  private idle = 0;
  /** The damage a turn that the one to act can expect, and its chance of fainting to the next. */
  private incoming = 0;
  private peril = 0;

  constructor(private readonly cast: Cast) {}

  weigh(scene: Scene, me: Fighter, phase: number, actions: Int32Array, count: number, out: Float64Array): void {
    if (phase >= Phase.pivot) {
      for (let i = 0; i < count; i++) out[i] = this.prospects(scene, scene.fighters[indexOf(actions[i])], me, 0);
      return;
    }
    if (!this.cast.plainDuel) return this.weighTurn(scene, me, actions, count, out);
    const foe = scene.fighters[1 - me.seat];
    const myHp = me.hp;
    const foeHp = foe.hp;
    me.hp = roughOwnHp(me);
    foe.hp = roughFoeHp(foe, me);
    this.weighTurn(scene, me, actions, count, out);
    me.hp = myHp;
    foe.hp = foeHp;
  }

  private weighTurn(scene: Scene, me: Fighter, actions: Int32Array, count: number, out: Float64Array): void {
    this.survey(scene, me);
    let best = LOST;
    for (let i = 0; i < count; i++) {
      const action = actions[i];
      // Moves come first in the list, so the best of them is known by the time that it is needed.
      if (kindOf(action) !== Kind.move) out[i] = this.weighOther(scene, me, action, best);
      else best = Math.max(best, (out[i] = this.weighMove(scene, me, me.kit.moves[indexOf(action)], slotOf(action))));
    }
  }

  private survey(scene: Scene, me: Fighter): void {
    const { slots } = scene;
    this.paired = this.incoming = this.peril = 0;
    for (let i = 0; i < slots.length; i++) {
      const ally = slots[i].fighter;
      if (ally.side !== me.side || ally.hp === 0) continue;
      for (let j = 0; j < slots.length; j++) {
        const foe = slots[j].fighter;
        if (foe.side === me.side || foe.hp === 0) continue;
        const pairing = (this.pairings[this.paired++] ??= { ally: 0, foe: 0, race: new Race() });
        pairing.ally = ally.seat;
        pairing.foe = foe.seat;
        const { theirs } = pairing.race.read(scene, ally, foe);
        if (ally !== me || theirs.idle >= 1) continue;
        this.incoming += theirs.rate;
        if (theirs.blow >= me.hp) this.peril = Math.max(this.peril, theirs.chance);
      }
    }
    this.idle = this.meanRace(scene, scene, me, 0, -1);
  }

  /** The mean of the races in `after`, with `toll` more HP off the one to act. `foeHp`, unless -1, is a lone foe's. */
  private meanRace(scene: Scene, after: Scene, me: Fighter, toll: number, foeHp: number): number {
    if (after.outcome !== Outcome.ongoing) return after.outcome === Outcome.draw ? 0 : LOST;
    const same = after === scene || (after.weather === scene.weather && after.pending === scene.pending);
    let sum = 0;
    for (let i = 0; i < this.paired; i++) {
      const pairing = this.pairings[i];
      const ally = after.fighters[pairing.ally];
      const foe = after.fighters[pairing.foe];
      const known =
        after === scene ||
        (same && unchanged(ally, scene.fighters[ally.seat]) && unchanged(foe, scene.fighters[foe.seat]));
      const race = known ? pairing.race : this.spare.read(after, ally, foe);
      const mine = ally.seat === me.seat && ally.hp > 0 ? Math.max(1, ally.hp - toll) : ally.hp;
      const theirs = foeHp < 0 ? foe.hp : foeHp;
      sum += race.value(mine, theirs, 0) + (theirs === 0 ? (Weight.KEPT_HP * mine) / ally.maxHp : 0);
      if (this.paired > 1) sum += Weight.FOCUS * (1 - theirs / foe.maxHp) ** 2;
    }
    const gone = after.living[me.side] === 0 && after.living[1 - me.side] > 0 && foeHp !== 0;
    return gone || (after.living[me.side] === 0 && scene.living[1 - me.side] > this.paired) ? LOST : sum / this.paired;
  }

  private weighMove(scene: Scene, me: Fighter, move: Move, slot: number): number {
    const target = scene.slots[slot].fighter;
    const onSelf = needsNoTarget(me, move);
    const faces = onSelf ? selfFaces(scene, me) : usefulFaces(scene, me, target, move);
    const chance = onSelf ? countBits(faces) / 20 : chanceOfFaces(scene, move, faces);
    const costly = (move.flags & (MoveFlag.charges | MoveFlag.explodes | MoveFlag.crashes)) !== 0;
    const missed =
      costly && faces !== ALL_FACES ? this.rehearse(scene, me, move, slot, ALL_FACES & ~faces, false) : this.idle;
    const landed = faces === 0 ? missed : this.weighLanding(scene, me, target, move, faces);
    let gain = chance * landed + (1 - chance) * missed - this.idle;
    if ((me.status & Status.sleep) !== 0 && (move.flags & MoveFlag.usableAsleep) === 0)
      gain *= countBits(wakingFaces(scene, me)) / 20;
    // Weather is weighed as if it lasted, so a long fight must not make too much of it.
    if (move.spec.weather !== 0)
      gain *= Math.min(1, (scene.rules.weather.rounds * this.pairings[0].race.mine.rate) / target.hp);
    return this.idle + gain + Weight.TIE_BREAK * move.precedence;
  }

  private weighLanding(scene: Scene, me: Fighter, target: Fighter, move: Move, faces: number): number {
    const { cast } = this;
    const onlyDamage = move.plain && move.sideEffects.length === 0 && target.ability.afterHit === undefined;
    if (
      onlyDamage &&
      cast.pair &&
      !cast.shields &&
      me.item.boosts < 0 &&
      !isImmune(target, move, elementOf(scene, move))
    )
      return this.overGrades(scene, scene, me, target, move, faces, 0);
    const usual = this.rehearse(scene, me, move, target.slot, faces, false);
    if (move.sideEffects.length === 0) return usual;
    let chance = 0;
    for (const effect of move.sideEffects)
      chance += Math.min(100, chanceOf(scene, me, effect)) / 100 / move.sideEffects.length;
    return usual + chance * (this.rehearse(scene, me, move, target.slot, faces, true) - usual);
  }

  /** How things would stand after the move with one of these faces. */
  private rehearse(scene: Scene, me: Fighter, move: Move, slot: number, faces: number, lucky: boolean): number {
    const { book } = scene;
    const target = scene.slots[slot].fighter;
    const rehearsal = (this.rehearsal ??= new MoveRehearsal(this.cast));
    const ordinary = faces & ~(book.glance | book.faces.inflict | criticalFaces(scene, me, target));
    const face = lowestBit(ordinary === 0 ? faces : ordinary);
    const after = rehearsal.play(scene, me, move, slot, face, lucky, this.incoming);
    const { exposed } = rehearsal;
    const toll = exposed * this.incoming;
    const struck = this.cast.pair && (move.flags & MoveFlag.attack) !== 0 && after.fighters[target.seat].hp < target.hp;
    const graded = struck && !hasFixedDamage(move);
    const evaluate = (): number =>
      graded ? this.overGrades(scene, after, me, target, move, faces, toll) : this.meanRace(scene, after, me, toll, -1);
    const worth = evaluate();
    const user = after.fighters[me.seat];
    if ((move.flags & MoveFlag.rampages) !== 0 && isHeld(user) && afflict(after, user, Status.confusion, user)) {
      // The confusion comes only if it lands on one more turn, or on two.
      const chance = chanceOfFaces(scene, move, faces);
      return worth + ((chance + chance * chance) / 2) * (evaluate() - worth);
    }
    if (exposed > 0) {
      const survives = toll >= me.hp ? Weight.CHARGE_SURVIVAL : (1 - this.peril) ** exposed;
      return survives * worth + (1 - survives) * Math.min(worth, -WON);
    }
    // Healing that would mostly spill over can wait until it is needed.
    const { hp } = user;
    const spills =
      move.aim === Aim.self &&
      hp === me.maxHp &&
      hp > me.hp &&
      hp - me.hp < Weight.WORTHWHILE_HEAL * hp &&
      this.peril === 0;
    return spills ? this.idle + Weight.SLIGHT * (worth - this.idle) : worth;
  }

  /** The mean over hits, critical hits and glances on a lone foe. */
  private overGrades(
    scene: Scene,
    after: Scene,
    me: Fighter,
    target: Fighter,
    move: Move,
    faces: number,
    toll: number,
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
      sum += share * this.meanRace(scene, after, me, toll, left);
    }
    return sum / countBits(faces);
  }

  /** How one that is not in play would stand against the foes of the one whose place it takes. */
  private prospects(scene: Scene, fighter: Fighter, leaving: Fighter, tempo: number): number {
    const foes = scene.foesOf(leaving);
    let sum = 0;
    for (const foe of foes) sum += this.spare.read(scene, fighter, foe).value(fighter.hp, foe.hp, tempo);
    return foes.length === 0 ? fighter.hp / fighter.maxHp : sum / foes.length;
  }

  private weighOther(scene: Scene, me: Fighter, action: number, best: number): number {
    const kind = kindOf(action);
    if (kind === Kind.wait) return this.weighWaiting(scene, me);
    if (kind === Kind.flee) return 2 * LOST;
    if (kind === Kind.item) {
      const after = (this.rehearsal ??= new MoveRehearsal(this.cast)).scene;
      after.copyFrom(scene);
      after.fighters[me.seat].status &= ~this.cast.bag[indexOf(action)].item.cures;
      return this.meanRace(scene, after, me, 0, -1);
    }
    const other = scene.fighters[indexOf(action)];
    const staying = this.prospects(scene, me, me, 1);
    if (kind === Kind.rotate) return best + this.prospects(scene, other, me, 1) - staying - Weight.ROTATION_MARGIN;
    if ((me.status & Status.perish) !== 0 && me.perishRound <= scene.round)
      return this.prospects(scene, other, me, 0) - LOST;
    // One that has only just come in stays, or two trainers could switch for ever.
    if (me.lastMove === NO_MOVE && scene.round > 1) return 2 * LOST;
    const helpless = this.spare.read(scene, me, scene.foesOf(me)[0]).mine.rate === 0;
    return best + this.prospects(scene, other, me, 0) - staying - (helpless ? 0 : Weight.SWITCH_MARGIN);
  }

  /** Passing up a move with priority leaves the choice of any move, but a faster foe may strike first. */
  private weighWaiting(scene: Scene, me: Fighter): number {
    const foes = scene.foesOf(me);
    let best = LOST;
    for (let i = 0; i < me.kit.struggle; i++)
      best = Math.max(best, this.weighMove(scene, me, me.kit.moves[i], foes[0].slot));
    const outrun = foes.some((foe) => foe.actedIn < scene.round && scene.speedOf(foe) >= scene.speedOf(me));
    return best - Weight.SLIGHT - (outrun ? this.peril * (best + WON) : 0);
  }
}

function selfFaces({ book }: Scene, { status }: Fighter): number {
  return (
    ALL_FACES &
    ~((status & Status.paralysis ? book.faces.paralysis : 0) | (status & Status.confusion ? book.faces.confusion : 0))
  );
}
