/** Values each action by how things would stand after it: the race between a last two, or the forecast of a team fight. */
import { MAX_ACTIONS, Outcome } from '../../../sim/battle.js';
import { power } from '../../../sim/math.js';
import { countBits, lowestBit } from '../../shared/bits.js';
import { Kind, Phase, indexOf, kindOf, slotOf } from '../battle/actions.js';
import { afflict, canAfflict, feed, forbids, healedBy } from '../battle/afflict.js';
import { ALL_FACES } from '../battle/book.js';
import type { Cast } from '../battle/cast.js';
import { listActions } from '../battle/choices.js';
import { damageOf, elementOf, hasFixedDamage, isImmune } from '../battle/damage.js';
import { NO_MOVE, type Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import { Grade, criticalFaces, isSighted, wakingFaces } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { chanceOf, holdsOn } from '../battle/strike.js';
import { arrive, reservesOf } from '../battle/switching.js';
import { isForced } from '../battle/turn.js';
import { canBeSnatched, mustCharge, needsNoTarget } from '../battle/use.js';
import { Aim, MoveFlag, NO_WEATHER } from '../build.js';
import { HIDDEN, Volatile, VolatileSet, Status } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { extraLandings, repeats } from './commitment.js';
import { Forecast } from './forecast.js';
import {
  Race,
  berryTurns,
  chanceOfFaces,
  expectedBlow,
  hidesFrom,
  idleTurns,
  isHeld,
  meanHits,
  usefulFaces,
} from './race.js';
import { MoveRehearsal } from './rehearsal.js';
import { roughFoeHp, roughOwnHp } from './situation.js';
import { dragsOn, pressOn, wouldBeUndone } from './stalemate.js';
import * as Weight from './weights.js';

const { LOST, WON } = Weight;

const unchanged = (a: Fighter, b: Fighter): boolean =>
  a.status === b.status &&
  a.stages === b.stages &&
  a.volatiles === b.volatiles &&
  a.types === b.types &&
  a.item === b.item &&
  (a.volatiles & VolatileSet.stacking) === 0;

/** Whether its next move, hit or miss, is the one that a Choice item will hold it to. */
const commits = ({ item, volatiles }: Fighter): boolean => item.boosts >= 0 && (volatiles & Volatile.chosen) === 0;

const moveOf = ({ kit }: Fighter, action: number): Move => kit.moves[indexOf(action)];

const CHARGES_OR_COSTS = MoveFlag.charges | MoveFlag.explodes | MoveFlag.crashes;
const TRAPS = Status.trapped | Status.bound;

const foeActions = new Int32Array(MAX_ACTIONS);
const foeWorths = new Float64Array(MAX_ACTIONS);

export class Greedy {
  private rehearsal: MoveRehearsal | undefined;
  /** For a switch, which may follow a rehearsed move. */
  private swaps: MoveRehearsal | undefined;
  private madeForecast: Forecast | undefined;
  /** Takes a foe's point of view. */
  private rival: Greedy | undefined;
  /** Whether only two are left. `race` is then theirs, as things stand. */
  private duel = false;
  private readonly race = new Race();
  private readonly spare = new Race();
  private foeSeat = 0;
  /** The worth of a turn in which nothing happens. */
  private idle = 0;
  /** The damage a turn that the one to act can expect, and its chance of fainting to the next. */
  private incoming = 0;
  private peril = 0;
  /** Where a lone foe is likely to hide by my next turn. */
  private hidesNext = 0;

  /** One that takes a foe's point of view is not `cunning`: it does not ask in turn what that foe's foe would do. */
  constructor(
    private readonly cast: Cast,
    private readonly cunning = true,
  ) {}

  /** Made when first needed, which in a duel is never. */
  private get forecast(): Forecast {
    return (this.madeForecast ??= new Forecast(this.cast));
  }

  weigh(scene: Scene, me: Fighter, phase: number, actions: Int32Array, count: number, out: Float64Array): void {
    if (phase >= Phase.pivot) {
      const passes = phase === Phase.pivot && me.kit.moves[me.lastMove].logic.passes;
      this.forecast.plan(scene);
      for (let i = 0; i < count; i++)
        out[i] = this.weighSwap(scene, me, scene.fighters[indexOf(actions[i])], false, passes);
      return;
    }
    if (!this.cast.plainDuel) {
      this.weighTurn(scene, me, actions, count, out);
      if (!this.duel && phase === Phase.turn && dragsOn(scene)) pressOn(scene, me, this.idle, actions, count, out);
      return;
    }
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
    const first = this.duel ? -1 : this.sketch(scene, me, actions, count, out);
    let best = LOST;
    if (first >= 0) best = out[first] = this.weighMove(scene, me, moveOf(me, actions[first]), slotOf(actions[first]));
    const bar = this.idle + (commits(me) ? Weight.WORTH_A_CHOICE : Weight.WORTH_A_LOOK) * (best - this.idle);
    for (let i = 0; i < count; i++) {
      const action = actions[i];
      // Moves come first in the list, so the best of them is known by the time that it is needed.
      if (kindOf(action) !== Kind.move) out[i] = this.weighOther(scene, me, action, best);
      else if (first < 0 || (i !== first && out[i] >= bar))
        best = Math.max(best, (out[i] = this.weighMove(scene, me, moveOf(me, action), slotOf(action))));
    }
  }

  /**
   * Values the attacks that do little but damage by that alone, so that the weak ones need no forecast, and all other
   * actions as infinite. Returns the place of the best such attack, or -1.
   */
  private sketch(scene: Scene, me: Fighter, actions: Int32Array, count: number, out: Float64Array): number {
    let first = -1;
    for (let i = 0; i < count; i++) {
      const action = actions[i];
      out[i] = Infinity;
      if (kindOf(action) !== Kind.move || !moveOf(me, action).blunt) continue;
      const move = moveOf(me, action);
      const target = scene.slots[slotOf(action)].fighter;
      if (target.side === me.side) continue;
      const gain = this.forecast.gain(scene, me, this.idle, target, expectedBlow(scene, me, target, move));
      out[i] = this.idle + gain + Weight.TIE_BREAK * move.precedence;
      if (first < 0 || out[i] > out[first]) first = i;
    }
    return first;
  }

  private survey(scene: Scene, me: Fighter): void {
    const { slots, living } = scene;
    this.duel = living[0] + living[1] === 2 && scene.fighters.every(({ hp, slot }) => hp === 0 || slot >= 0);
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
  private standing(scene: Scene, after: Scene, me: Fighter, delay: number, foeHp: number): number {
    if (after.outcome !== Outcome.ongoing) {
      if (after.outcome === Outcome.draw) return 0;
      return (after.outcome === Outcome.win) === (me.side === 0) ? WON : LOST;
    }
    const ally = after.fighters[me.seat];
    if (!this.duel) {
      if (after.living[me.side] === 0) return after.living[1 - me.side] === 0 ? 0 : LOST;
      if (after === scene) return this.forecast.value(scene, me, 0);
      if (!after.pivoting) return this.teamStanding(scene, after, me, delay);
      const { passes } = ally.kit.moves[ally.lastMove].logic;
      const worths = reservesOf(after, ally).map((other) => this.weighSwap(after, ally, other, false, passes));
      return Math.max(...worths) - Weight.SWITCH_MARGIN;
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

  /** Most moves change only HP, which needs no forecast of its own. */
  private teamStanding(scene: Scene, after: Scene, me: Fighter, delay: number): number {
    const forecast = this.forecast;
    const { fighters } = scene;
    let onlyHp = delay === 0 && !after.fallen && after.weather === scene.weather && after.pending === scene.pending;
    for (let seat = 0; onlyHp && seat < fighters.length; seat++)
      onlyHp = fighters[seat].slot === after.fighters[seat].slot && unchanged(fighters[seat], after.fighters[seat]);
    if (!onlyHp) return forecast.value(after, me, delay);
    let worth = this.idle;
    for (const { fighter } of scene.slots) {
      const lost = fighter.hp - after.fighters[fighter.seat].hp;
      if (lost !== 0) worth += forecast.gain(scene, me, this.idle, fighter, lost);
    }
    return worth;
  }

  private extraBlows(scene: Scene, user: Fighter, foe: Fighter, hp: number): number {
    const move = user.kit.moves[user.chosenMove];
    const faces = move.spec.hits[1] > 1 || move.weakens > 0 ? 0 : usefulFaces(scene, user, foe, move);
    return faces === 0 ? 0 : extraLandings(scene, user, foe, move, faces, hp);
  }

  private weighMove(scene: Scene, me: Fighter, move: Move, slot: number): number {
    const target = scene.slots[slot].fighter;
    const onSelf = needsNoTarget(me, move);
    const { volatiles } = target;
    // A charged attack meets its target as that will be a turn from now.
    if (!onSelf && mustCharge(scene, move)) target.volatiles = (volatiles & ~HIDDEN) | this.hidesNext;
    const faces = onSelf ? selfFaces(scene, me) : usefulFaces(scene, me, target, move);
    const chance = onSelf ? countBits(faces) / 20 : chanceOfFaces(scene, move, faces);
    const costly = (move.flags & CHARGES_OR_COSTS) !== 0 || commits(me);
    const missed =
      costly && faces !== ALL_FACES ? this.rehearse(scene, me, move, slot, ALL_FACES & ~faces, false) : this.idle;
    const landed = faces === 0 ? missed : this.weighLanding(scene, me, target, move, faces);
    target.volatiles = volatiles;
    let gain = chance * landed + (1 - chance) * missed - this.idle;
    if (!move.plain && this.cunning && chance > 0) gain += chance * this.denial(scene, me, target, move);
    if ((me.status & Status.sleep) !== 0 && (move.flags & MoveFlag.usableAsleep) === 0)
      gain *= countBits(wakingFaces(scene, me)) / 20;
    // A race takes weather to last, so a long fight must not make too much of it.
    if (move.spec.weather !== 0 && this.duel)
      gain *= Math.min(1, (scene.rules.weather.rounds * this.race.mine.rate) / target.hp);
    // What needs no target can be done while the foe is out of reach, when the turn is good for nothing else.
    if (onSelf && this.hidesNext !== 0 && gain > 0) gain *= Weight.SLIGHT;
    if (onSelf && gain > 0 && this.cast.looksBack && wouldBeUndone(scene, me, move)) gain *= Weight.SLIGHT;
    return this.idle + gain + Weight.TIE_BREAK * move.precedence;
  }

  /** What Taunt, Snatch or a trap gains: how far the foe's best choice stands above the best that it would be left. */
  private denial(scene: Scene, me: Fighter, foe: Fighter, move: Move): number {
    const { status } = move.spec.effect;
    const { statuses } = scene.rules;
    const snatches = move.spec.logic === 'Snatch' && (me.volatiles & Volatile.snatching) === 0;
    const taunts = (status & Status.taunt) !== 0;
    const traps = (status & TRAPS) !== 0 && !this.duel && scene.living[foe.side] > 1;
    if (!(snatches || taunts || traps) || isForced(foe) || foe.side === me.side) return 0;
    if (!snatches && (!canAfflict(scene, foe, status, me) || isImmune(foe, move, elementOf(scene, move)))) return 0;
    const { rate, blow } = this.duel ? this.race.mine : this.forecast.paceOf(scene, me, foe);
    const { hp } = foe;
    const { actedIn } = me;
    // A heal must be stopped before the blow that calls for it.
    if (!traps && blow < hp) foe.hp -= Math.floor(blow);
    me.actedIn = scene.round;
    const count = listActions(scene, foe, Phase.turn, foeActions);
    const rival = (this.rival ??= new Greedy(this.cast, false));
    rival.weighTurn(scene, foe, foeActions, count, foeWorths);
    let [best, left] = [rival.idle, rival.idle];
    for (let i = 0; i < count; i++) {
      const action = foeActions[i];
      const used = kindOf(action) === Kind.move ? foe.kit.moves[indexOf(action)] : undefined;
      const denied = used
        ? (taunts && forbids(Status.taunt, foe, used)) || (snatches && needsNoTarget(foe, used) && canBeSnatched(used))
        : traps && kindOf(action) === Kind.switch;
      best = Math.max(best, foeWorths[i]);
      if (!denied) left = Math.max(left, foeWorths[i]);
    }
    foe.hp = hp;
    me.actedIn = actedIn;
    // What wears off before the foe faints only puts its choice off.
    const turns = taunts ? statuses.tauntTurns : (status & Status.bound) !== 0 ? statuses.bindRounds : Weight.NEVER;
    return (best - left) * Math.min(1, (turns * rate) / hp);
  }

  /** The turns that a move's charging costs, net of those that hiding costs the foe. */
  private delayOf(scene: Scene, me: Fighter, move: Move, charged: number): number {
    const foe = scene.fighters[this.foeSeat];
    if (charged === 0 || !(this.duel || this.cast.pair) || !hidesFrom(move, foe)) return charged;
    if (this.incoming === 0) return charged;
    // An attack that took two turns, or that a turn of loafing will follow, is dodged whole.
    const readied = (foe.volatiles & Volatile.locked) !== 0 && !isHeld(foe) && foe.lockedTurns === 1;
    const twoTurns = readied ? !hidesFrom(foe.kit.moves[foe.lockedMove], me) : foe.ability.traits & Trait.truant;
    return charged - (twoTurns ? 2 : 1);
  }

  private weighLanding(scene: Scene, me: Fighter, target: Fighter, move: Move, faces: number): number {
    const { cast } = this;
    const onlyDamage = move.plain && move.sideEffects.length === 0 && target.ability.afterHit === undefined;
    if (
      onlyDamage &&
      this.duel &&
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
    const gain = chance * (this.rehearse(scene, me, move, target.slot, faces, true) - usual);
    if (!commits(me) || gain === 0) return usual + gain;
    // The first landing is sure to come, but `weighMove` counts all this only if it comes now.
    const landings = target.hp / Math.max(1, damageOf(scene, me, target, move, Grade.hit, meanHits(move)));
    return usual + (gain * repeats(scene, me, move, landings - 1 / 2)) / chanceOfFaces(scene, move, faces);
  }

  /** How things would stand after the move with one of these faces. */
  private rehearse(scene: Scene, me: Fighter, move: Move, slot: number, faces: number, lucky: boolean): number {
    const { book } = scene;
    const target = scene.slots[slot].fighter;
    const rehearsal = (this.rehearsal ??= new MoveRehearsal(this.cast));
    const ordinary = faces & ~(book.glance | book.faces.inflict | criticalFaces(scene, me, target));
    const face = lowestBit(ordinary === 0 ? faces : ordinary);
    const after = rehearsal.play(scene, me, move, slot, face, lucky, this.incoming);
    const delay = this.delayOf(scene, me, move, rehearsal.charged);
    // Recharging costs nothing while the foe is out of reach.
    if (this.hidesNext !== 0) after.fighters[me.seat].volatiles &= ~Volatile.recharging;
    const struck = this.duel && (move.flags & MoveFlag.attack) !== 0 && after.fighters[target.seat].hp < target.hp;
    const graded = struck && !hasFixedDamage(move);
    const evaluate = (): number =>
      graded
        ? this.overGrades(scene, after, me, target, move, faces, delay)
        : this.standing(scene, after, me, delay, -1);
    const worth = evaluate();
    const user = after.fighters[me.seat];
    if ((move.flags & MoveFlag.rampages) !== 0 && isHeld(user) && afflict(after, user, Status.confusion, user)) {
      // The confusion comes only if it lands on one more turn, or on two.
      const chance = chanceOfFaces(scene, move, faces);
      return worth + ((chance + chance * chance) / 2) * (evaluate() - worth);
    }
    if (delay > 0) {
      const survives = delay * this.incoming >= me.hp ? Weight.CHARGE_SURVIVAL : power(1 - this.peril, delay);
      return survives * worth + (1 - survives) * Math.min(worth, this.duel ? -WON : this.idle);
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
  private weighSwap(scene: Scene, me: Fighter, other: Fighter, rotates: boolean, passes: boolean): number {
    const after = (this.swaps ??= new MoveRehearsal(this.cast)).swap(scene, me, other, rotates, passes);
    return this.forecast.value(after, other, 0);
  }

  /** A summoner that has lost its weather can leave and bring it back, at the price of a second turn. */
  private weighReturn(scene: Scene, me: Fighter): number {
    const after = (this.swaps ??= new MoveRehearsal(this.cast)).scene;
    after.copyFrom(scene);
    arrive(after, after.fighters[me.seat]);
    return this.forecast.value(after, me, 1);
  }

  /** `best` is the worth of the best move. */
  private weighItem(scene: Scene, me: Fighter, action: number, best: number): number {
    const { item } = this.cast.bag[indexOf(action)];
    const patient = scene.fighters[slotOf(action)];
    const offered = healedBy(item, patient);
    // Of two that would do as well, the smaller goes first.
    const thrift = Weight.TIE_BREAK * (offered / patient.maxHp + countBits(item.cures));
    // A race has no place for a third Pokémon.
    if (item.revives && this.duel)
      return (offered > this.incoming && best < Weight.NEARLY_WON ? best + Weight.SLIGHT : LOST) - thrift;
    const after = (this.rehearsal ??= new MoveRehearsal(this.cast)).scene;
    after.copyFrom(scene);
    feed(after, after.fighters[patient.seat], item);
    const worth = this.duel ? this.standing(scene, after, me, 0, -1) : this.forecast.value(after, me, 0);
    // Healing that would mostly spill over can wait until it is needed.
    const gained = after.fighters[patient.seat].hp - patient.hp;
    const spills = gained < Weight.WORTHWHILE_HEAL * offered && after.fighters[patient.seat].status === patient.status;
    return (spills && this.peril === 0 ? this.idle + Weight.SLIGHT * (worth - this.idle) : worth) - thrift;
  }

  private weighOther(scene: Scene, me: Fighter, action: number, best: number): number {
    const kind = kindOf(action);
    if (kind === Kind.wait) return this.weighWaiting(scene, me);
    if (kind === Kind.flee) return 2 * LOST;
    if (kind === Kind.item) return this.weighItem(scene, me, action, best);
    const other = scene.fighters[indexOf(action)];
    const worth = this.weighSwap(scene, me, other, kind === Kind.rotate, false);
    if (kind === Kind.rotate) return best + worth - this.idle - Weight.ROTATION_MARGIN;
    if ((me.status & Status.perish) !== 0 && me.perishRound <= scene.round) return worth - LOST;
    // One that has only just come in stays, or two trainers could switch for ever.
    if (me.lastMove === NO_MOVE && scene.round > 1) return 2 * LOST;
    const { summons } = me.ability;
    const back = summons !== NO_WEATHER && summons !== scene.weather ? this.weighReturn(scene, me) - this.idle : 0;
    return worth + Math.max(0, back) - (best - this.idle > Weight.SLIGHT ? Weight.SWITCH_MARGIN : Weight.SLIGHT);
  }

  /** Passing up a move with priority leaves the choice of any move, but a faster foe may strike first. */
  private weighWaiting(scene: Scene, me: Fighter): number {
    const foes = scene.foesOf(me);
    let best = LOST;
    for (let i = 0; i < me.kit.struggle; i++)
      best = Math.max(best, this.weighMove(scene, me, me.kit.moves[i], foes[0].slot));
    const outrun = foes.some((foe) => foe.actedIn < scene.round && scene.speedOf(foe) >= scene.speedOf(me));
    return best - Weight.SLIGHT - (outrun ? this.peril * (best - (this.duel ? -WON : this.idle)) : 0);
  }
}

function selfFaces({ book }: Scene, { status }: Fighter): number {
  return (
    ALL_FACES &
    ~((status & Status.paralysis ? book.faces.paralysis : 0) | (status & Status.confusion ? book.faces.confusion : 0))
  );
}
