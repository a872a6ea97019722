import { MAX_ACTIONS } from '../../../sim/battle.js';
import { FRACTION } from '../../../sim/fraction.js';
import { PASS, Question, Verb, choiceOf, numberOf, verbOf } from '../battle/actions.js';
import { canStrike, isUsable, listUses } from '../battle/choices.js';
import { NONE, type Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/move.js';
import { spikesAreOut, spikesOnWay, spikesDice } from '../battle/movement.js';
import type { Scene } from '../battle/scene.js';
import type { Trainers } from '../battle/trainers.js';
import { distance } from '../grid/bodies.js';
import { targetWorth, useWorth } from './attack-worth.js';
import { orderWorths } from './order-worth.js';
import type { Outlooks } from './outlook.js';
import { placeWorths } from './places.js';
import { distanceWorths } from './position.js';
import { nextAttackWorth } from './power-worth.js';
import { reactionWorth } from './reaction-worth.js';
import type { Shortlist } from './shortlist.js';
import { danger } from './threats.js';
import { Valuer } from './valuer.js';
import { Weight } from './weights.js';

const UNKNOWN = -1e9;

// Shared by every battle in the thread, and good from one `weigh` until the next.
/** The worth of ending the turn on each shortlisted square. */
const places = new Float64Array(MAX_ACTIONS);
/** By move: the worth of using it on a lone foe. */
const attackWorths = new Float64Array(1024);
/** By move: the chance that it would knock that foe out. */
const finishes = new Float64Array(1024);
const scratch = new Int32Array(MAX_ACTIONS);

/** Weighs the actions of a decision, all at once, as they have much in common. */
export class Greedy {
  private readonly valuer: Valuer;
  /** The chance that the attack which `bestAfterMove` found would end the battle. */
  private finishing = FRACTION;

  constructor(
    private readonly scene: Scene,
    private readonly trainers: Trainers,
    private readonly shortlist: Shortlist,
    outlooks: Outlooks,
  ) {
    this.valuer = new Valuer(scene, outlooks);
  }

  /** Writes the worth of each action that has just been listed. */
  weigh(actions: Int32Array, count: number, out: Float64Array): void {
    const { scene, valuer } = this;
    const fighter = scene.fighters[scene.decider];
    const { question } = scene;
    if (question === Question.orders) {
      orderWorths(valuer, this.trainers.of(fighter), actions, count, out);
      return;
    }
    // With no foe in play there is nothing to weigh an action against.
    if (scene.sides[1 - fighter.side].length === 0) {
      for (let i = 0; i < count; i++) out[i] = actions[i] === PASS ? 0 : -1;
      return;
    }
    const onlyDistance = question === Question.afterwards && this.shortlist.sameGap > 0 && !spikesAreOut(scene);
    if (!onlyDistance) valuer.survey(fighter.side);
    if (question === Question.reaction) {
      for (let i = 0; i < count; i++)
        out[i] = actions[i] === PASS ? 0 : reactionWorth(valuer, fighter, scene.offered, choiceOf(actions[i]));
    } else if (question === Question.act) this.weighActions(fighter, actions, count, out);
    else this.weighWithMoves(fighter, actions, count, out);
  }

  /** Attacks come before powers in the list, so each power knows what it has to beat. */
  private weighActions(fighter: Fighter, actions: Int32Array, count: number, out: Float64Array): void {
    const { valuer } = this;
    for (let i = fighter.kit.moves.length - 1; i >= 0; i--) {
      attackWorths[i] = UNKNOWN;
      finishes[i] = 0;
    }
    valuer.toBeat = valuer.toBeatFinishes = 0;
    valuer.enduring = false;
    for (let i = 0; i < count; i++) {
      const action = actions[i];
      out[i] = action === PASS ? 0 : this.actionWorth(fighter, action);
      if (verbOf(action) !== Verb.attack) continue;
      valuer.toBeat = Math.max(valuer.toBeat, out[i]);
      valuer.toBeatFinishes = Math.max(valuer.toBeatFinishes, finishes[numberOf(action)]);
    }
  }

  /** The moves come last in the list, in the shortlist's order. */
  private weighWithMoves(fighter: Fighter, actions: Int32Array, count: number, out: Float64Array): void {
    const { scene, shortlist } = this;
    const first = count - shortlist.count;
    const here = this.weighPlaces(fighter);
    const spiked = spikesAreOut(scene);
    let best = here;
    for (let i = 0; i < shortlist.count; i++) {
      const place = (out[first + i] = places[i] - Weight.effort - (spiked ? this.spikesCost(fighter, i) : 0));
      if (i < shortlist.singles && place > best) best = place;
    }
    if (scene.question === Question.afterwards) {
      out[0] = here;
      return;
    }
    this.weighActions(fighter, actions, first, out);
    for (let i = 0; i < first; i++) {
      const verb = verbOf(actions[i]);
      const rooted =
        verb === Verb.charge || (verb === Verb.attack && fighter.kit.moves[numberOf(actions[i])].exhausting);
      out[i] += this.ifGoingOn(rooted ? here : best, verb === Verb.attack ? finishes[numberOf(actions[i])] : 0);
    }
    // A double move leaves no action with which to keep up Endure.
    if (this.valuer.enduring) for (let i = shortlist.singles; i < shortlist.count; i++) out[first + i] -= Weight.faint;
    for (let i = 0; i < shortlist.singles; i++) {
      this.finishing = 0;
      const attack = this.bestAfterMove(fighter, i);
      out[first + i] = attack + this.ifGoingOn(out[first + i], this.finishing) - Weight.effort;
    }
  }

  /** A bad place costs nothing if the attack ends the battle. */
  private ifGoingOn(place: number, finishes: number): number {
    return place < 0 ? place * (1 - finishes) : place;
  }

  /** Fills in `places`, and returns the worth of staying. */
  private weighPlaces(fighter: Fighter): number {
    const { valuer, shortlist } = this;
    const { gaps, singles, count, sameGap } = shortlist;
    if (sameGap > 0) return distanceWorths(valuer, fighter, sameGap, gaps, singles, count, places);
    return placeWorths(valuer, fighter, shortlist, places);
  }

  /** The Pokémon is stood on a square for a moment, so that every rule that looks at the grid applies. */
  private stand(fighter: Fighter, square: number): void {
    fighter.x = this.scene.arena.xs[square];
    fighter.y = this.scene.arena.ys[square];
  }

  private spikesCost(fighter: Fighter, index: number): number {
    const { scene, shortlist } = this;
    const limit = scene.allowance * (index < shortlist.singles ? 1 : scene.rules.doubleMove);
    let dice = 0;
    for (const holder of spikesOnWay(scene, fighter, shortlist.squareOf(fighter, index), limit))
      dice += spikesDice(scene, holder);
    return this.valuer.hurtWorth(fighter, this.valuer.meanOf(dice));
  }

  /** The best that it could do after moving to a shortlisted square. */
  private bestAfterMove(fighter: Fighter, index: number): number {
    const { scene, shortlist } = this;
    const { moves, build, longestRange } = fighter.kit;
    const outOfRange = shortlist.sameGap > 0 && shortlist.gaps[index] > longestRange;
    if (outOfRange && moves.length === build.attacks.length + build.powers.length) return 0;
    const { x, y, charged } = fighter;
    const { allowance } = scene;
    this.stand(fighter, shortlist.squareOf(fighter, index));
    fighter.charged = NONE;
    scene.allowance = 0;
    const best = scene.inPlay.length === 2 ? this.bestInDuel(fighter) : this.bestInTeam(fighter);
    fighter.x = x;
    fighter.y = y;
    fighter.charged = charged;
    scene.allowance = allowance;
    return best;
  }

  /** Powers are left out: in a duel they are as good before the move as after it. */
  private bestInDuel(fighter: Fighter): number {
    const { scene } = this;
    const foe = scene.sides[1 - fighter.side][0];
    const { usable } = fighter.kit;
    let best = 0;
    for (let i = 0; i < usable.length; i++) {
      const move = usable[i];
      if (move.power !== undefined || !canStrike(scene, fighter, move, foe) || !isUsable(scene, fighter, move))
        continue;
      const worth = move.delayed ? this.chargeWorth(fighter, move) : this.attackWorth(fighter, move, foe.bit);
      if (worth <= best) continue;
      best = worth;
      this.finishing = move.delayed ? 0 : finishes[move.index];
    }
    return best;
  }

  private bestInTeam(fighter: Fighter): number {
    const { usable } = fighter.kit;
    const gap = distance(fighter, this.valuer.nearestFoe(fighter));
    let best = 0;
    for (let i = 0; i < usable.length; i++) {
      const move = usable[i];
      if (move.power ? move.power.aim === 'self' : gap > move.range && !move.delayed) continue;
      for (let use = listUses(this.scene, fighter, move, scratch, 0) - 1; use >= 0; use--)
        best = Math.max(best, this.actionWorth(fighter, scratch[use]));
    }
    return best;
  }

  private actionWorth(fighter: Fighter, action: number): number {
    const verb = verbOf(action);
    if (verb === Verb.pass || verb === Verb.recharge) return 0;
    const move = fighter.kit.moves[numberOf(action)];
    if (verb === Verb.attack) return this.attackWorth(fighter, move, choiceOf(action));
    if (verb === Verb.charge) return this.chargeWorth(fighter, move);
    const worth = move.power?.worth?.(this.valuer, fighter, move, choiceOf(action)) ?? 0;
    // A single use is not spent on next to nothing.
    return worth - (move.encounter ? Weight.singleUse.power * this.valuer.turnWorth[fighter.seat] : Weight.effort);
  }

  private attackWorth(fighter: Fighter, move: Move, targets: number): number {
    const { scene, valuer } = this;
    const foes = scene.sides[1 - fighter.side];
    if (foes.length === 1) {
      // A shove's worth depends on where the attack is made from.
      if (attackWorths[move.index] !== UNKNOWN && move.shove === 0) return attackWorths[move.index];
      const worth = targetWorth(valuer, fighter, move, foes[0], fighter.boons);
      finishes[move.index] = foes[0].boons & scene.book.kinds.protects ? 0 : valuer.hit * valuer.knockout;
      return (attackWorths[move.index] = useWorth(valuer, fighter, move, worth, finishes[move.index]));
    }
    let worth = 0;
    for (let i = 0; i < foes.length; i++)
      if (targets & foes[i].bit) worth += targetWorth(valuer, fighter, move, foes[i], fighter.boons);
    return useWorth(valuer, fighter, move, worth, 0);
  }

  /** Charging takes this turn and uses the next, so it is worth what the release adds to another attack then. */
  private chargeWorth(fighter: Fighter, move: Move): number {
    const { scene, valuer } = this;
    let charged = 0;
    let other = 0;
    for (const foe of scene.sides[1 - fighter.side]) {
      charged = Math.max(charged, nextAttackWorth(valuer, fighter, foe, 0, move));
      other = Math.max(other, nextAttackWorth(valuer, fighter, foe, 0));
    }
    const release = useWorth(valuer, fighter, move, charged, 0);
    const worth = Math.max(release - other, 0) * (1 - danger(valuer, fighter, 0));
    // In a duel, a turn with nothing else to do is better spent so, in case the foe comes in range.
    return Math.min(worth, release / 2) + (scene.fighters.length === 2 ? Weight.idle : -Weight.effort);
  }
}
