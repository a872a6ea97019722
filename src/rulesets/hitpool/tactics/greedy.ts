/** Values each action by how things would stand after it. */
import { MAX_ACTIONS } from '../../../sim/battle.js';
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
import { Grade, criticalFaces, wakingFaces } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { chanceOf } from '../battle/strike.js';
import { isForced } from '../battle/turn.js';
import { canBeSnatched, mustCharge, needsNoTarget } from '../battle/use.js';
import { Aim, MoveFlag } from '../build.js';
import { HIDDEN, Volatile, Status } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { commits, repeats } from './commitment.js';
import { wouldSummon } from './forecast.js';
import { Outlook } from './outlook.js';
import { chanceOfFaces, hidesFrom, isHeld, meanHits, usefulFaces } from './race.js';
import { MoveRehearsal } from './rehearsal.js';
import { roughFoeHp, roughOwnHp } from './situation.js';
import { UNSKETCHED, ceilingOf, isSketchedInFull, sketchAilment, sketchAttack } from './sketch.js';
import { dragsOn, pressOn, wouldBeUndone } from './stalemate.js';
import * as Weight from './weights.js';

const { LOST, WON } = Weight;

const moveOf = ({ kit }: Fighter, action: number): Move => kit.moves[indexOf(action)];
const targetOf = ({ slots }: Scene, action: number): Fighter => slots[slotOf(action)].fighter;

const CHARGES_OR_COSTS = MoveFlag.charges | MoveFlag.explodes | MoveFlag.crashes;
const TRAPS = Status.trapped | Status.bound;

const foeActions = new Int32Array(MAX_ACTIONS);
const foeWorths = new Float64Array(MAX_ACTIONS);

export class Greedy {
  private readonly outlook: Outlook;
  private rehearsal: MoveRehearsal | undefined = undefined;
  /** Takes a foe's point of view. */
  private rival: Greedy | undefined = undefined;

  /** One that takes a foe's point of view is not `cunning`: it does not ask in turn what that foe's foe would do. */
  constructor(
    private readonly cast: Cast,
    private readonly cunning = true,
  ) {
    this.outlook = new Outlook(cast);
  }

  weigh(scene: Scene, me: Fighter, phase: number, actions: Int32Array, count: number, out: Float64Array): void {
    const { outlook } = this;
    if (phase >= Phase.pivot) {
      const passes = phase === Phase.pivot && me.kit.moves[me.lastMove].logic.passes;
      outlook.forecast.plan(scene);
      for (let i = 0; i < count; i++)
        out[i] = outlook.weighSwap(scene, me, scene.fighters[indexOf(actions[i])], false, passes);
      return;
    }
    if (!this.cast.plainDuel) {
      this.weighTurn(scene, me, actions, count, out);
      if (!outlook.duel && phase === Phase.turn && dragsOn(scene))
        pressOn(scene, me, outlook.idle, actions, count, out);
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
    const { outlook } = this;
    outlook.survey(scene, me);
    // Moves come first in the list, so the best of them is known by the time that it is needed.
    let moves = 0;
    while (moves < count && kindOf(actions[moves]) === Kind.move) moves++;
    let best = LOST;
    if (outlook.duel) for (let i = 0; i < moves; i++) out[i] = this.weighAction(scene, me, actions[i]);
    else this.weighTeamMoves(scene, me, actions, moves, out);
    for (let i = 0; i < moves; i++) best = Math.max(best, out[i]);
    for (let i = moves; i < count; i++) out[i] = this.weighOther(scene, me, actions[i], best);
  }

  private weighAction(scene: Scene, me: Fighter, action: number): number {
    return this.weighMove(scene, me, moveOf(me, action), slotOf(action));
  }

  /** Attacks are sketched first, so that only a move that could pass the best of them needs a closer look. */
  private weighTeamMoves(scene: Scene, me: Fighter, actions: Int32Array, count: number, out: Float64Array): void {
    const { forecast, idle } = this.outlook;
    let first = -1;
    for (let i = 0; i < count; i++) {
      const move = moveOf(me, actions[i]);
      const gain = sketchAttack(scene, forecast, me, targetOf(scene, actions[i]), move);
      out[i] = idle + gain + Weight.TIE_BREAK * move.precedence;
      if (gain !== UNSKETCHED && (first < 0 || out[i] > out[first])) first = i;
    }
    if (first >= 0 && !isSketchedInFull(scene, me, moveOf(me, actions[first])))
      out[first] = this.weighAction(scene, me, actions[first]);
    const best = first < 0 ? LOST : out[first];
    const bar = idle + (commits(me) ? Weight.WORTH_A_CHOICE : Weight.WORTH_A_LOOK) * (best - idle);
    for (let i = 0; i < count; i++) {
      const move = moveOf(me, actions[i]);
      if (i === first || out[i] < bar || (out[i] !== UNSKETCHED && isSketchedInFull(scene, me, move))) continue;
      const hopeless = idle + ceilingOf(scene, forecast, me, targetOf(scene, actions[i]), move) < best - Weight.SLIGHT;
      out[i] = hopeless ? idle : this.weighAction(scene, me, actions[i]);
    }
  }

  private weighMove(scene: Scene, me: Fighter, move: Move, slot: number): number {
    const { outlook } = this;
    const target = scene.slots[slot].fighter;
    const onSelf = needsNoTarget(me, move);
    const { volatiles } = target;
    // A charged attack meets its target as that will be a turn from now.
    if (!onSelf && mustCharge(scene, move)) target.volatiles = (volatiles & ~HIDDEN) | outlook.hidesNext;
    const faces = onSelf ? selfFaces(scene, me) : usefulFaces(scene, me, target, move);
    const chance = onSelf ? countBits(faces) / 20 : chanceOfFaces(scene, move, faces);
    const costly = (move.flags & CHARGES_OR_COSTS) !== 0 || commits(me);
    const missed =
      costly && faces !== ALL_FACES ? this.rehearse(scene, me, move, slot, ALL_FACES & ~faces, false) : outlook.idle;
    const landed = faces === 0 ? missed : this.weighLanding(scene, me, target, move, faces);
    target.volatiles = volatiles;
    let gain = chance * landed + (1 - chance) * missed - outlook.idle;
    if (!move.plain && this.cunning && chance > 0) gain += chance * this.denial(scene, me, target, move);
    if ((me.status & Status.sleep) !== 0 && (move.flags & MoveFlag.usableAsleep) === 0)
      gain *= countBits(wakingFaces(scene, me)) / 20;
    // A race takes weather to last, so a long fight must not make too much of it.
    if (move.spec.weather !== 0 && outlook.duel)
      gain *= Math.min(1, (scene.rules.weather.rounds * outlook.race.mine.rate) / target.hp);
    // What needs no target can be done while the foe is out of reach, when the turn is good for nothing else.
    if (onSelf && outlook.hidesNext !== 0 && gain > 0) gain *= Weight.SLIGHT;
    if (onSelf && gain > 0 && this.cast.looksBack && wouldBeUndone(scene, me, move)) gain *= Weight.SLIGHT;
    return outlook.idle + gain + Weight.TIE_BREAK * move.precedence;
  }

  /** What Taunt, Snatch or a trap gains: how far the foe's best choice stands above the best that it would be left. */
  private denial(scene: Scene, me: Fighter, foe: Fighter, move: Move): number {
    const { outlook } = this;
    const { status } = move.spec.effect;
    const { statuses } = scene.rules;
    const snatches = move.spec.logic === 'Snatch' && (me.volatiles & Volatile.snatching) === 0;
    const taunts = (status & Status.taunt) !== 0;
    const traps = (status & TRAPS) !== 0 && !outlook.duel && scene.living[foe.side] > 1;
    if (!(snatches || taunts || traps) || isForced(foe) || foe.side === me.side) return 0;
    if (!snatches && (!canAfflict(scene, foe, status, me) || isImmune(foe, move, elementOf(scene, move)))) return 0;
    const { rate, blow } = outlook.duel ? outlook.race.mine : outlook.forecast.paceOf(scene, me, foe);
    const { hp } = foe;
    const { actedIn } = me;
    // A heal must be stopped before the blow that calls for it.
    if (!traps && blow < hp) foe.hp -= Math.floor(blow);
    me.actedIn = scene.round;
    const count = listActions(scene, foe, Phase.turn, foeActions);
    const rival = (this.rival ??= new Greedy(this.cast, false));
    rival.weighTurn(scene, foe, foeActions, count, foeWorths);
    let [best, left] = [rival.outlook.idle, rival.outlook.idle];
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
    const { outlook } = this;
    const foe = scene.fighters[outlook.foeSeat];
    if (charged === 0 || !(outlook.duel || this.cast.pair) || !hidesFrom(move, foe)) return charged;
    if (outlook.incoming === 0) return charged;
    // An attack that took two turns, or that a turn of loafing will follow, is dodged whole.
    const readied = (foe.volatiles & Volatile.locked) !== 0 && !isHeld(foe) && foe.lockedTurns === 1;
    const twoTurns = readied ? !hidesFrom(foe.kit.moves[foe.lockedMove], me) : foe.ability.traits & Trait.truant;
    return charged - (twoTurns ? 2 : 1);
  }

  private weighLanding(scene: Scene, me: Fighter, target: Fighter, move: Move, faces: number): number {
    const { cast, outlook } = this;
    const onlyDamage = move.plain && move.sideEffects.length === 0 && target.ability.afterHit === undefined;
    if (
      onlyDamage &&
      outlook.duel &&
      !cast.shields &&
      me.item.boosts < 0 &&
      !isImmune(target, move, elementOf(scene, move))
    )
      return outlook.overGrades(scene, scene, me, target, move, faces, 0);
    const sketched = outlook.duel ? UNSKETCHED : sketchAilment(scene, outlook.forecast, me, target, move);
    if (sketched !== UNSKETCHED) return outlook.idle + sketched;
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
    const { outlook } = this;
    const { book } = scene;
    const target = scene.slots[slot].fighter;
    const rehearsal = (this.rehearsal ??= new MoveRehearsal(this.cast));
    const ordinary = faces & ~(book.glance | book.faces.inflict | criticalFaces(scene, me, target));
    const face = lowestBit(ordinary === 0 ? faces : ordinary);
    const after = rehearsal.play(scene, me, move, slot, face, lucky, outlook.incoming);
    const delay = this.delayOf(scene, me, move, rehearsal.charged);
    // Recharging costs nothing while the foe is out of reach.
    if (outlook.hidesNext !== 0) after.fighters[me.seat].volatiles &= ~Volatile.recharging;
    const struck = outlook.duel && (move.flags & MoveFlag.attack) !== 0 && after.fighters[target.seat].hp < target.hp;
    const graded = struck && !hasFixedDamage(move) ? faces : 0;
    const worth = outlook.afterMove(scene, after, me, target, move, graded, delay);
    const user = after.fighters[me.seat];
    if ((move.flags & MoveFlag.rampages) !== 0 && isHeld(user) && afflict(after, user, Status.confusion, user)) {
      // The confusion comes only if it lands on one more turn, or on two.
      const chance = chanceOfFaces(scene, move, faces);
      return (
        worth +
        ((chance + chance * chance) / 2) * (outlook.afterMove(scene, after, me, target, move, graded, delay) - worth)
      );
    }
    if (delay > 0) {
      const survives = delay * outlook.incoming >= me.hp ? Weight.CHARGE_SURVIVAL : power(1 - outlook.peril, delay);
      return survives * worth + (1 - survives) * Math.min(worth, outlook.duel ? -WON : outlook.idle);
    }
    // Healing that would mostly spill over can wait until it is needed.
    const { hp } = user;
    const spills =
      move.aim === Aim.self &&
      hp === me.maxHp &&
      hp > me.hp &&
      hp - me.hp < Weight.WORTHWHILE_HEAL * hp &&
      outlook.peril === 0;
    return spills ? outlook.idle + Weight.SLIGHT * (worth - outlook.idle) : worth;
  }

  /** `best` is the worth of the best move. */
  private weighItem(scene: Scene, me: Fighter, action: number, best: number): number {
    const { outlook } = this;
    const { item } = this.cast.bag[indexOf(action)];
    const patient = scene.fighters[slotOf(action)];
    const offered = healedBy(item, patient);
    // Of two that would do as well, the smaller goes first.
    const thrift = Weight.TIE_BREAK * (offered / patient.maxHp + countBits(item.cures));
    // A race has no place for a third Pokémon.
    if (item.revives && outlook.duel)
      return (offered > outlook.incoming && best < Weight.NEARLY_WON ? best + Weight.SLIGHT : LOST) - thrift;
    const after = (this.rehearsal ??= new MoveRehearsal(this.cast)).scene;
    after.copyFrom(scene);
    feed(after, after.fighters[patient.seat], item);
    const worth = outlook.duel ? outlook.standing(scene, after, me, 0, -1) : outlook.forecast.value(after, me, 0);
    // Healing that would mostly spill over can wait until it is needed.
    const gained = after.fighters[patient.seat].hp - patient.hp;
    const spills = gained < Weight.WORTHWHILE_HEAL * offered && after.fighters[patient.seat].status === patient.status;
    return (spills && outlook.peril === 0 ? outlook.idle + Weight.SLIGHT * (worth - outlook.idle) : worth) - thrift;
  }

  private weighOther(scene: Scene, me: Fighter, action: number, best: number): number {
    const { outlook } = this;
    const kind = kindOf(action);
    if (kind === Kind.wait) return this.weighWaiting(scene, me);
    if (kind === Kind.flee) return 2 * LOST;
    if (kind === Kind.item) return this.weighItem(scene, me, action, best);
    const other = scene.fighters[indexOf(action)];
    if (kind === Kind.switch) return this.weighSwitch(scene, me, other, best);
    return best + outlook.weighSwap(scene, me, other, true, false) - outlook.idle - Weight.ROTATION_MARGIN;
  }

  private weighSwitch(scene: Scene, me: Fighter, other: Fighter, best: number): number {
    const { outlook } = this;
    if ((me.status & Status.perish) !== 0 && me.perishRound <= scene.round)
      return outlook.weighSwap(scene, me, other, false, false) - LOST;
    // One that has only just come in stays, or two trainers could switch for ever.
    if (me.lastMove === NO_MOVE && scene.round > 1) return 2 * LOST;
    const useful = best - outlook.idle > Weight.SLIGHT;
    if (useful && !outlook.forecast.invitesSwitch(scene, me, other, best - outlook.idle))
      return outlook.idle - Weight.SWITCH_MARGIN;
    const worth = outlook.weighSwap(scene, me, other, false, false);
    const back = wouldSummon(me, scene.weather) ? outlook.weighReturn(scene, me) - outlook.idle : 0;
    return worth + Math.max(0, back) - (useful ? Weight.SWITCH_MARGIN : Weight.SLIGHT);
  }

  /** Passing up a move with priority leaves the choice of any move, but a faster foe may strike first. */
  private weighWaiting(scene: Scene, me: Fighter): number {
    const { outlook } = this;
    const foes = scene.foesOf(me);
    let best = LOST;
    for (let i = 0; i < me.kit.struggle; i++)
      best = Math.max(best, this.weighMove(scene, me, me.kit.moves[i], foes[0].slot));
    const outrun = foes.some((foe) => foe.actedIn < scene.round && scene.speedOf(foe) >= scene.speedOf(me));
    return best - Weight.SLIGHT - (outrun ? outlook.peril * (best - (outlook.duel ? -WON : outlook.idle)) : 0);
  }
}

function selfFaces({ book }: Scene, { status }: Fighter): number {
  return (
    ALL_FACES &
    ~((status & Status.paralysis ? book.faces.paralysis : 0) | (status & Status.confusion ? book.faces.confusion : 0))
  );
}
