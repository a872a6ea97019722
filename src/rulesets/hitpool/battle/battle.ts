/** The order of play: rounds, turns and replacements, as a series of decisions. */
import { NOBODY, Outcome, type Battle, type Table } from '../../../sim/battle.js';
import { Purpose } from '../../../sim/dice.js';
import { Volatile } from '../catalog/statuses.js';
import type { Greedy } from '../tactics/greedy.js';
import { expectedDamage } from '../tactics/race.js';
import { describeSituation, heaviestBlow } from '../tactics/situation.js';
import { Kind, Phase, indexOf, kindOf, slotOf } from './actions.js';
import { eatBerry, eatRipeBerries, feed } from './afflict.js';
import type { Cast } from './cast.js';
import { describeAction, hasQuickMove, listActions, optionFor, simpleAction } from './choices.js';
import type { Fighter } from './fighter.js';
import { Scene } from './scene.js';
import { whyStalled } from './stall.js';
import { arrive, fillWings, flee, freeHeldBy, replace, reservesOf, rotate, switchIn, wingsOf } from './switching.js';
import { countTurn, isForced, playForced, takeTurn } from './turn.js';
import { endRound } from './upkeep.js';

/** A pass goes once through the slots by Speed. `early` and `late` are only for battles with priority. */
const Pass = { early: 0, main: 1, late: 2, replace: 3 } as const;

export class HitpoolBattle implements Battle {
  readonly scene: Scene;
  /** Slots, fastest first. */
  private readonly order: number[];
  private readonly speeds: number[];
  private pass: number = Pass.main;
  private next = 0;
  private phase: number = Phase.turn;
  private actor: Fighter;
  /** Whether someone has fainted in this round. */
  private vacancies = false;

  constructor(
    private readonly cast: Cast,
    private readonly greedy: Greedy,
    table: Table,
  ) {
    this.scene = new Scene(cast, table);
    this.order = cast.places.map((_, slot) => slot);
    this.speeds = cast.places.map(() => 0);
    this.actor = this.scene.fighters[0];
    if (!cast.plainDuel) return;
    const { scene } = this;
    scene.reset();
    for (const user of scene.fighters) user.heaviest = heaviestBlow(scene, user, scene.fighters[1 - user.seat]);
  }

  reset(): void {
    const { scene, cast } = this;
    scene.reset();
    for (let i = 0; i < scene.fighters.length; i++) {
      const fighter = scene.fighters[i];
      if (fighter.status !== 0) eatBerry(scene, fighter);
      if (fighter.slot < 0) continue;
      if (cast.hasArrivals) fighter.volatiles |= Volatile.arriving;
      if (cast.rotation) fillWings(scene, fighter);
    }
    if (cast.hasRipening) eatRipeBerries(scene);
    this.startRound();
    this.advance();
  }

  copyFrom(other: this): void {
    this.scene.copyFrom(other.scene);
    for (let i = 0; i < this.order.length; i++) this.order[i] = other.order[i];
    this.pass = other.pass;
    this.next = other.next;
    this.phase = other.phase;
    this.vacancies = other.vacancies;
    this.actor = this.scene.fighters[other.actor.seat];
  }

  toAct(): number {
    return this.scene.outcome === Outcome.ongoing ? this.actor.seat : NOBODY;
  }

  legal(out: Int32Array): number {
    return listActions(this.scene, this.actor, this.phase, out);
  }

  estimate(actions: Int32Array, count: number, out: Float64Array): void {
    this.greedy.weigh(this.scene, this.actor, this.phase, actions, count, out);
  }

  expectedDamage(action: number): number {
    return kindOf(action) === Kind.move ? expectedDamage(this.scene, this.actor, action) : 0;
  }

  situation(out: Int32Array): boolean {
    return this.phase === Phase.turn && describeSituation(this.scene, this.actor, out);
  }

  simple(): number {
    return simpleAction(this.scene, this.actor, this.phase);
  }

  optionOf(action: number): number {
    return optionFor(this.scene, this.actor, this.phase, action);
  }

  describe(action: number): string {
    return describeAction(this.scene, this.actor, action);
  }

  outcome(): Outcome {
    return this.scene.outcome;
  }

  round(): number {
    return this.scene.round;
  }

  hp(seat: number): number {
    return this.scene.fighters[seat].hp;
  }

  /** A bit for each of the engine's statuses. */
  statuses(seat: number): number {
    return this.scene.fighters[seat].status;
  }

  whyStalled(): string | undefined {
    return whyStalled(this.scene);
  }

  /** Whether a seat's Pokémon has been in play. */
  tookPart(seat: number): boolean {
    return this.scene.fighters[seat].entered;
  }

  /** The seat that defeated this one, or `NOBODY`. */
  victorOver(seat: number): number {
    const { hp, victor } = this.scene.fighters[seat];
    return hp === 0 ? victor : NOBODY;
  }

  /** Whether the present decision is a Pokémon's own turn, on which `SPEND_TURN` may be applied. */
  atTurn(): boolean {
    return this.phase === Phase.turn;
  }

  apply(action: number): void {
    const { scene, actor } = this;
    if (kindOf(action) === Kind.move) {
      const move = actor.kit.moves[indexOf(action)];
      if (scene.rules.priority && move.spec.priority < 0 && this.pass !== Pass.late) {
        this.putOff(action);
      } else {
        actor.actedIn = scene.round;
        takeTurn(scene, actor, move, slotOf(action));
      }
    } else if (this.applyOther(action)) return;
    if (!this.settle()) this.advance();
  }

  private putOff(action: number): void {
    const { scene, actor } = this;
    // One that has rotated forward still has its action to come.
    actor.actedIn = scene.round - 1;
    actor.volatiles |= Volatile.late;
    actor.lockedMove = indexOf(action);
    actor.lockedSlot = slotOf(action);
  }

  /** Returns whether the turn goes on. */
  private applyOther(action: number): boolean {
    const { scene, actor, phase } = this;
    const kind = kindOf(action);
    const index = indexOf(action);
    if (kind === Kind.wait) return false;
    if (phase === Phase.replace) {
      const coming = scene.fighters[index];
      if (this.cast.hasArrivals && (coming.volatiles & Volatile.wing) === 0) coming.volatiles |= Volatile.arriving;
      replace(scene, actor, coming);
      return false;
    }
    if (phase === Phase.pivot) {
      switchIn(scene, actor, scene.fighters[index], actor.kit.moves[actor.lastMove].logic.passes);
      return false;
    }
    if (kind !== Kind.spend) scene.recorder?.use(actor.seat, this.optionOf(action));
    if (kind === Kind.rotate) {
      rotate(scene, actor, (this.actor = scene.fighters[index]));
      this.phase = Phase.rotated;
      if (!isForced(this.actor)) return true;
      playForced(scene, this.actor);
      return false;
    }
    actor.actedIn = scene.round;
    scene.recorder?.turn(actor.seat, actor.status, true);
    countTurn(scene, actor);
    if (kind === Kind.switch) switchIn(scene, actor, scene.fighters[index]);
    else if (kind === Kind.flee) flee(scene, actor);
    else if (kind === Kind.item) {
      const { item } = this.cast.bag[index];
      scene.bag[index]--;
      feed(scene, scene.fighters[slotOf(action)], item);
      // One that is revived may fill a place that had been left empty.
      if (item.revives) this.vacancies = true;
    }
    return false;
  }

  /** Follows up an action. Returns whether the battle is over or waits for a decision. */
  private settle(): boolean {
    const { scene } = this;
    if (scene.fallen) this.afterFainting();
    if (scene.outcome !== Outcome.ongoing) return true;
    if (this.cast.hasRipening) eatRipeBerries(scene);
    if (!scene.pivoting) return false;
    scene.pivoting = false;
    this.phase = Phase.pivot;
    return true;
  }

  private afterFainting(): void {
    const { scene } = this;
    const { living } = scene;
    scene.fallen = false;
    if (living[0] === 0 || living[1] === 0) {
      scene.outcome = living[0] > 0 ? Outcome.win : living[1] > 0 ? Outcome.loss : Outcome.draw;
      return;
    }
    this.vacancies = true;
    for (const { fighter } of scene.slots) {
      if (fighter.hp > 0) continue;
      fighter.volatiles = 0;
      freeHeldBy(scene, fighter);
    }
  }

  /** Plays on to the next decision, or the end. */
  private advance(): void {
    const { scene, order } = this;
    for (;;) {
      if (this.next === order.length) {
        this.endPass();
        if (scene.outcome !== Outcome.ongoing) return;
      }
      const fighter = (this.actor = scene.slots[order[this.next++]].fighter);
      if (this.pass === Pass.replace) {
        this.phase = Phase.replace;
        if (fighter.hp === 0 && reservesOf(scene, fighter).length + wingsOf(scene, fighter).length > 0) return;
      } else if (
        fighter.hp === 0 ||
        fighter.actedIn === scene.round ||
        (this.vacancies && scene.foesOf(fighter).length === 0)
      )
        continue;
      else if (this.pass === Pass.early) {
        this.phase = Phase.early;
        if (!isForced(fighter) && hasQuickMove(scene, fighter)) return;
      } else if (isForced(fighter)) {
        fighter.actedIn = scene.round;
        playForced(scene, fighter);
        if (this.settle()) return;
      } else {
        this.phase = Phase.turn;
        return;
      }
    }
  }

  private endPass(): void {
    const { scene } = this;
    this.next = 0;
    if (this.pass === Pass.replace) this.startRound();
    else if (scene.rules.priority && this.pass < Pass.late) this.pass++;
    else {
      endRound(scene);
      if (scene.fallen) this.afterFainting();
      if (scene.outcome !== Outcome.ongoing) return;
      if (this.cast.hasRipening) eatRipeBerries(scene);
      if (scene.round >= this.cast.maxRounds) scene.outcome = Outcome.timeout;
      else if (this.vacancies) this.pass = Pass.replace;
      else this.startRound();
    }
  }

  private startRound(): void {
    const { scene } = this;
    scene.round++;
    scene.log?.(`Round ${scene.round}`, 'heading');
    if (this.cast.hasArrivals) this.playArrivals();
    this.sort();
    this.pass = scene.rules.priority ? Pass.early : Pass.main;
    this.next = 0;
    this.vacancies = false;
  }

  /** The abilities of those who have come in together act in order of Speed. */
  private playArrivals(): void {
    const { scene } = this;
    let arrivals = 0;
    for (let i = 0; i < scene.slots.length; i++) {
      const { fighter } = scene.slots[i];
      if ((fighter.volatiles & Volatile.arriving) === 0) continue;
      if (fighter.ability.onArrival === undefined) fighter.volatiles &= ~Volatile.arriving;
      else arrivals++;
    }
    if (arrivals === 0) return;
    if (arrivals > 1) this.sort();
    for (const slot of this.order) {
      const { fighter } = scene.slots[slot];
      if ((fighter.volatiles & Volatile.arriving) !== 0) arrive(scene, fighter);
    }
  }

  /** How many of those that it ties with, just ahead of `place`, a Pokémon goes before. */
  private toss(fighter: Fighter, place: number): number {
    const { scene, speeds } = this;
    let ties = 1;
    while (ties < place && speeds[place - 1 - ties] === speeds[place - 1]) ties++;
    const ahead = scene.dice.roll(ties + 1, fighter.streams + Purpose.initiative) - 1;
    scene.log?.(`${fighter.name} ties on Speed and ${ahead === ties ? 'wins' : 'loses'} the toss.`);
    return ahead;
  }

  /** An insertion sort in which each takes a random place among those that it ties with. */
  private sort(): void {
    const { scene, order, speeds } = this;
    for (let slot = 0; slot < order.length; slot++) {
      const { fighter } = scene.slots[slot];
      const speed = fighter.hp > 0 ? scene.speedOf(fighter) : -1 - slot;
      let place = slot;
      while (place > 0 && speeds[place - 1] < speed) place--;
      if (place > 0 && speeds[place - 1] === speed) place -= this.toss(fighter, place);
      for (let i = slot; i > place; i--) {
        order[i] = order[i - 1];
        speeds[i] = speeds[i - 1];
      }
      order[place] = slot;
      speeds[place] = speed;
    }
  }
}
