/** The order of a round, as a series of decisions. */
import { NOBODY, NO_OPTION, Outcome, type Battle } from '../../../sim/battle.js';
import { lowestBit } from '../../shared/bits.js';
import { TWICE_CHARGED, ROOSTING } from '../catalog/marks.js';
import { BURNS, HELPLESS } from '../catalog/statuses.js';
import { expectedDamage, weigh } from '../tactics/greedy.js';
import { describeSituation } from '../tactics/situation.js';
import { Kind, NAMED_ACTIONS, Phase, indexOf, isFree, isMove, kindOf, targetOf } from './actions.js';
import { isBlocked, movesAllowed } from './allowed.js';
import { clash, evade, followThrough, launch, mayReact, strike } from './attack.js';
import { declarable, firstFoe, listActions, simpleAction } from './choices.js';
import { NO_MOVE, OPENED, RECHARGING, REROLLING, type Fighter } from './fighter.js';
import type { KitMove } from './kit.js';
import { endRound, placeOf, turnOrderOf, loseTurn, startBattle, startRound, rollForCure } from './round.js';
import type { Scene } from './scene.js';
import { dynamax, switchIn } from './switching.js';
import { medicineOf, takeTrainerAction } from './trainers.js';

const PASSES = ['declare no move', 'pass', 'take the hit', 'stop', 'stay in', 'do nothing'];

export class PokeroleBattle implements Battle {
  private phase: number = Phase.turn;
  private actor: Fighter;
  /** The parties, first to act first. */
  private readonly order: number[];
  /** How far through the order the present phase has come. */
  private cursor = 0;

  constructor(readonly scene: Scene) {
    this.actor = scene.fighters[0];
    this.order = scene.parties.map(({ index }) => index);
  }

  reset(): void {
    this.scene.reset();
    startBattle(this.scene);
    this.beginRound();
    this.playOn();
  }

  copyFrom(other: this): void {
    this.scene.copyFrom(other.scene);
    this.phase = other.phase;
    this.actor = this.scene.fighters[other.actor.seat];
    this.cursor = other.cursor;
    for (let i = 0; i < this.order.length; i++) this.order[i] = other.order[i];
  }

  toAct(): number {
    return this.scene.outcome === Outcome.ongoing ? this.actor.seat : NOBODY;
  }

  legal(out: Int32Array): number {
    return listActions(this.scene, this.phase, this.actor, out);
  }

  estimate(actions: Int32Array, count: number, out: Float64Array): void {
    weigh(this.scene, this.phase, this.actor, actions, count, out);
  }

  situation(out: Int32Array): boolean {
    return describeSituation(this.scene, this.phase, this.actor, out);
  }

  expectedDamage(action: number): number {
    return expectedDamage(this.scene, this.actor, action);
  }

  simple(): number {
    return simpleAction(this.scene, this.phase, this.actor);
  }

  optionOf(action: number): number {
    const kind = kindOf(action);
    const { place } = this.actor;
    if (isMove(kind) || kind === Kind.declare) return indexOf(action);
    if (kind === Kind.item) return place.firstItemOption + indexOf(action);
    return this.phase === Phase.replace ? NO_OPTION : place.options[kind];
  }

  describe(action: number): string {
    const { scene, actor } = this;
    const kind = kindOf(action);
    if (kind === Kind.pass && this.phase === Phase.trainer && scene.partyOf(actor).inFray) return 'strike a blow';
    if (kind === Kind.pass) return PASSES[this.phase];
    if (kind === Kind.switch) return `switch to ${scene.fighters[targetOf(action)].name}`;
    if (kind === Kind.item) return `use one ${medicineOf(scene, actor, indexOf(action)).name}`;
    const { name } = actor.kit.moves[indexOf(action)];
    if (kind === Kind.declare) return `declare ${name}`;
    if (kind === Kind.clash) return `Clash with ${name}`;
    if (!isMove(kind)) return NAMED_ACTIONS.get(kind) ?? 'spend the turn';
    return `${kind === Kind.maxMove ? 'Max ' : ''}${name} on ${scene.parties[targetOf(action)].active.name}`;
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

  /** Whether the seat to act is at its own turn, which it could spend. */
  isTurn(): boolean {
    return this.phase === Phase.turn;
  }

  apply(action: number): void {
    if (!this.take(action)) this.playOn();
  }

  /** Returns whether another decision is already waiting. */
  private take(action: number): boolean {
    const { scene, actor, phase } = this;
    const kind = kindOf(action);
    if (isMove(kind)) return this.useMove(action);
    const option = kind > Kind.declare ? this.optionOf(action) : NO_OPTION;
    if (option !== NO_OPTION) scene.recorder?.use(actor.seat, option);
    if (isFree(kind)) return this.takeFreeAction(kind);
    if (phase === Phase.react) return this.react(action);
    if (phase === Phase.turn) this.takeOtherTurn(kind);
    else if (phase === Phase.trainer) takeTrainerAction(scene, actor, action);
    else if (phase === Phase.again || phase === Phase.retreat) this.phase = Phase.turn;
    else if (kind === Kind.declare) {
      const { name, priority, index } = actor.kit.moves[indexOf(action)];
      actor.bound = index;
      scene.partyOf(actor).turnOrder = turnOrderOf(actor, priority);
      scene.log?.(`${actor.name} declares ${name}, of priority ${priority}.`);
    }
    if (kind === Kind.switch)
      switchIn(scene, scene.fighters[targetOf(action)], phase === Phase.retreat ? scene.move : undefined);
    return false;
  }

  private react(action: number): boolean {
    const { scene, actor } = this;
    if (kindOf(action) === Kind.evade) evade(scene, actor);
    else if (kindOf(action) === Kind.clash) clash(scene, actor, actor.kit.moves[indexOf(action)]);
    else strike(scene, actor);
    return this.resolve();
  }

  private takeFreeAction(kind: number): boolean {
    const { scene, actor } = this;
    if (kind === Kind.dynamax) dynamax(scene, actor);
    else {
      scene.log?.(
        `${actor.name} spends 1 Will to ${kind === Kind.reroll ? 'reroll a failure in each roll this round' : 'ignore a pain penalty'}.`,
      );
      if (kind === Kind.reroll) actor.flags |= REROLLING;
      else {
        actor.painIgnored++;
        actor.setHp(actor.hp);
      }
      scene.spendWill(actor, 1);
    }
    return actor.hp > 0 || (this.phase === Phase.react && this.resolve());
  }

  private beginTurn(): void {
    const { scene, actor } = this;
    actor.flags |= OPENED;
    actor.marks &= ~ROOSTING;
    scene.passes = 0;
    scene.recorder?.turn(actor.seat, actor.status, true);
  }

  private takeOtherTurn(kind: number): void {
    const { scene, actor } = this;
    if (actor.rampages === 0) actor.bound = actor.charged = NO_MOVE;
    if (kind === Kind.pass) {
      actor.flags |= OPENED;
      scene.passes++;
      return;
    }
    this.beginTurn();
    actor.actions++;
    if (kind === Kind.cureBurn) rollForCure(scene, actor, BURNS);
  }

  /** Spends the turn on charging a move if it needs that, and returns whether it did. */
  private charge(move: KitMove): boolean {
    const { scene, actor } = this;
    const made = actor.charged === NO_MOVE ? 0 : actor.marks & TWICE_CHARGED ? 2 : 1;
    if ((move.rule.charges?.(scene) ?? 1) <= made) return false;
    actor.marks = made === 0 ? actor.marks & ~TWICE_CHARGED : actor.marks | TWICE_CHARGED;
    actor.actions++;
    actor.bound = actor.charged = move.index;
    scene.log?.(`${actor.name} charges ${move.name}.`);
    return true;
  }

  private useMove(action: number): boolean {
    const { scene, actor } = this;
    const move = actor.kit.moves[indexOf(action)];
    if (this.phase === Phase.again) scene.uses++;
    else {
      this.beginTurn();
      scene.uses = 1;
      if (actor.kit.chargers & move.bit && this.charge(move)) return false;
    }
    actor.charged = NO_MOVE;
    launch(scene, actor, move, targetOf(action), kindOf(action) === Kind.maxMove);
    return this.resolve();
  }

  /** Carries the move in hand on, and returns whether it has stopped at a decision. */
  private resolve(): boolean {
    const { scene } = this;
    // A user that faints midway still reaches every target, unless that has ended the battle.
    while (scene.pending !== 0 && scene.standing[scene.attacker.side] > 0) {
      // Targets are taken round from the user, so that allies and foes come in the same order on either side.
      const next = lowestBit(scene.pending & (-2 << scene.attacker.place.party) || scene.pending);
      const { active: target, inFray } = scene.parties[next];
      scene.pending ^= 1 << next;
      if (!inFray && mayReact(scene, target)) return this.ask(Phase.react, target);
      strike(scene, target);
    }
    scene.pending = 0;
    followThrough(scene);
    this.phase = Phase.turn;
    return !scene.move.ordinary && !scene.settle() && this.offerSequel();
  }

  /** A successive move may go on after an accurate roll, and one that switches may take its user out. */
  private offerSequel(): boolean {
    const { scene } = this;
    const { attacker: user, move } = scene;
    const party = scene.partyOf(user);
    if (user.hp === 0) return false;
    if (move.move.switchesUser && scene.landed && party.hasReserve() && !isBlocked(scene, user) && !party.inFray)
      return this.ask(Phase.retreat, user);
    if (scene.uses >= (move.move.successive ?? 1) || scene.net < user.actions || scene.maxMove) return false;
    if (user.actions >= scene.rules.actionsPerRound || scene.parties[scene.aimedAt].active.hp === 0) return false;
    if (user.status & HELPLESS || (movesAllowed(scene, user) & move.bit) === 0) return false;
    this.ask(Phase.again, user);
    return !party.inFray || this.take(this.simple());
  }

  private ask(phase: number, actor: Fighter): true {
    this.phase = phase;
    this.actor = actor;
    return true;
  }

  private enter(phase: number): void {
    this.phase = phase;
    this.cursor = 0;
  }

  private playOn(): void {
    const { scene } = this;
    while (!scene.settle()) {
      const { phase } = this;
      const asked =
        phase === Phase.turn ? this.nextTurn() : phase === Phase.declare ? this.nextDeclaration() : this.nextTrainer();
      if (!asked) continue;
      const unordered = this.phase <= Phase.turn && scene.partyOf(this.actor).inFray;
      if (!unordered || this.take(this.simple())) return;
    }
  }

  private beginRound(): void {
    const { scene } = this;
    const { parties } = scene;
    scene.round++;
    scene.passes = 0;
    scene.log?.(`Round ${scene.round}`, 'heading');
    for (let i = 0; i < parties.length; i++) {
      parties[i].turnOrder = placeOf(scene, parties[i].active);
      startRound(scene, parties[i].active);
    }
    this.sortOrder();
    this.enter(Phase.declare);
  }

  private sortOrder(): void {
    const { order } = this;
    const { parties } = this.scene;
    for (let i = 1; i < order.length; i++) {
      const party = order[i];
      let at = i;
      for (; at > 0 && parties[order[at - 1]].turnOrder < parties[party].turnOrder; at--) order[at] = order[at - 1];
      order[at] = party;
    }
  }

  /** Priority moves are declared openly, the slowest Pokémon first. */
  private nextDeclaration(): boolean {
    const { scene, order } = this;
    while (this.cursor < order.length) {
      const { active } = scene.parties[order[order.length - ++this.cursor]];
      if ((active.kit.early | active.kit.late) === 0 || active.hp === 0 || active.bound !== NO_MOVE) continue;
      const free = (active.status & HELPLESS) === 0 && (active.flags & RECHARGING) === 0;
      if (free && declarable(scene, active) !== 0 && firstFoe(scene, active) >= 0)
        return this.ask(Phase.declare, active);
    }
    this.sortOrder();
    this.enter(Phase.turn);
    return false;
  }

  private nextTurn(): boolean {
    const { scene, order } = this;
    while (scene.passes < order.length) {
      const { active, members } = scene.parties[order[this.cursor]];
      if (++this.cursor === order.length) this.cursor = 0;
      if (active.hp === 0 || active.actions >= scene.rules.actionsPerRound || firstFoe(scene, active) < 0)
        scene.passes++;
      else if ((active.status & HELPLESS) !== 0 || (active.flags & RECHARGING) !== 0)
        scene.passes = loseTurn(scene, active) ? 0 : scene.passes + 1;
      else if (active.used === active.kit.all && members.length === 1 && (active.status & BURNS) === 0) scene.passes++;
      else return this.ask(Phase.turn, active);
    }
    this.enter(Phase.trainer);
    return false;
  }

  /** Trainers act, the round ends, and then they replace whoever has fainted. */
  private nextTrainer(): boolean {
    const { scene, order, phase } = this;
    while (this.cursor < order.length) {
      const party = scene.parties[order[this.cursor]];
      // A replacement may faint among hazards, so its trainer is looked at again.
      if (phase === Phase.replace && party.active.hp === 0 && party.hasReserve()) return this.ask(phase, party.active);
      this.cursor++;
      if (phase === Phase.trainer && party.setup.acts && party.active.hp > 0) return this.ask(phase, party.active);
    }
    if (phase === Phase.replace) this.beginRound();
    else {
      endRound(scene);
      if (!scene.settle() && scene.round >= scene.matchup.maxRounds) scene.outcome = Outcome.timeout;
      this.enter(Phase.replace);
    }
    return false;
  }
}
