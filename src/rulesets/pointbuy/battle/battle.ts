import { NOBODY, NO_OPTION, Outcome, type Battle } from '../../../sim/battle.js';
import { Reaction } from '../catalog/hooks.js';
import { PARALYSIS, SLEEP } from '../catalog/statuses.js';
import { expectedDamage } from '../tactics/expected-damage.js';
import { Greedy } from '../tactics/greedy.js';
import type { Outlooks } from '../tactics/outlook.js';
import { Shortlist } from '../tactics/shortlist.js';
import { simpleChoice } from '../tactics/simple.js';
import { Situations } from '../tactics/situation.js';
import { writeView } from '../tactics/view.js';
import { ACCEPT, PASS, Question, Verb, choiceOf, numberOf, verbOf } from './actions.js';
import { listActions, listStalls } from './choices.js';
import { describe, intentOf } from './describe.js';
import { Event } from './events.js';
import { NONE, type Fighter } from './fighter.js';
import { nextToAct, rollInitiative, rollsInitiative } from './initiative.js';
import type { Move } from './move.js';
import { mayStillMove, moveOf, relocate } from './movement.js';
import { strikeQuickly } from './quick-strike.js';
import type { Scene } from './scene.js';
import { whyStalled } from './stall.js';
import { Trainers, type Party } from './trainers.js';

/** What is played next, once the decision in hand has been made. */
const Phase = { trainers: 0, rerolls: 1, nextTurn: 2, startTurn: 3, attack: 4, power: 5, saves: 6 } as const;

/** The order of a round: the trainer phase, initiative, the turns, and the saving phase. */
export class PointBuyBattle implements Battle {
  readonly trainers: Trainers;
  /** Only trainers choose at the same time. */
  readonly conceal: (() => void) | undefined;
  private readonly shortlist: Shortlist;
  private readonly greedy: Greedy;
  private readonly situations: Situations;
  private phase: number = Phase.trainers;
  /** The next Pokémon in play to offer an initiative reroll to. */
  private cursor = 0;
  /** Initiative that the present turn will cost. */
  private turnCost = 0;

  constructor(
    readonly scene: Scene,
    parties: readonly Party[],
    outlooks: Outlooks,
    private readonly maxRounds: number,
  ) {
    this.trainers = new Trainers(scene, parties);
    this.conceal = this.trainers.haveChoices ? () => this.concealOrders() : undefined;
    this.shortlist = new Shortlist(scene);
    this.situations = new Situations(scene, this.shortlist);
    this.greedy = new Greedy(scene, this.trainers, this.shortlist, outlooks);
  }

  reset(): void {
    this.scene.reset();
    this.trainers.reset();
    this.scene.narrator?.opening(this.trainers.all);
    this.beginRound();
    this.advance();
  }

  copyFrom(other: this): void {
    this.scene.copyFrom(other.scene);
    this.trainers.copyFrom(other.trainers);
    this.phase = other.phase;
    this.cursor = other.cursor;
    this.turnCost = other.turnCost;
  }

  toAct(): number {
    return this.scene.decider;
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

  statuses(seat: number): number {
    return this.scene.fighters[seat].statuses;
  }

  map(): string[] {
    return this.scene.narrator?.map(this.trainers.all) ?? [];
  }

  whyStalled(): string | undefined {
    return whyStalled(this.scene);
  }

  /** Each trainer posts once a round, and so does the game master. */
  posts(): number {
    return this.scene.round * (this.trainers.all.length + 1);
  }

  legal(out: Int32Array): number {
    const { scene } = this;
    const fighter = scene.asked;

    switch (scene.question) {
      case Question.turn:
        return this.shortlist.list(fighter, true, out, listActions(scene, fighter, out));
      case Question.act:
        return listActions(scene, fighter, out);
      case Question.afterwards:
        out[0] = PASS;
        return this.shortlist.list(fighter, false, out, 1);
      case Question.orders:
        return this.trainers.list(this.trainers.of(fighter), out);
    }
    if (scene.offered === Reaction.stall) return listStalls(scene, fighter, out);
    out[0] = ACCEPT;
    out[1] = PASS;
    return 2;
  }

  estimate(actions: Int32Array, count: number, out: Float64Array): void {
    this.greedy.weigh(actions, count, out);
  }

  situation(out: Int32Array): boolean {
    return this.situations.write(out);
  }

  view(out: Int32Array): number {
    return writeView(this.scene, out);
  }

  intent(action: number): string | undefined {
    return intentOf(this.scene, this.placed(action));
  }

  expectedDamage(action: number): number {
    return expectedDamage(this.scene, this.placed(action), () => this.simple());
  }

  simple(): number {
    return simpleChoice(this.scene, this.trainers);
  }

  optionOf(action: number): number {
    const { scene, trainers } = this;
    const fighter = scene.asked;
    const verb = verbOf(action);
    if (verb === Verb.accept) return fighter.kit.optionOfReaction(scene.offered);
    if (scene.question === Question.orders) return trainers.optionOf(trainers.of(fighter), action);
    const uses = verb === Verb.attack || verb === Verb.attackAndStay || verb === Verb.power || verb === Verb.charge;
    // Charging again is no way to obey `always` when the charge could be released.
    if (!uses || (verb === Verb.charge && fighter.charged !== NONE)) return NO_OPTION;
    return fighter.kit.moves[numberOf(action)].option;
  }

  describe(action: number): string {
    return describe(this.scene, this.trainers, this.placed(action));
  }

  apply(action: number): void {
    const { scene } = this;
    const fighter = scene.asked;
    const { question } = scene;
    scene.decider = NOBODY;
    if (question <= Question.afterwards) this.takeAction(fighter, action, question);
    else if (question === Question.orders) this.trainers.of(fighter).order = action;
    else if (action !== PASS) this.useReaction(fighter, scene.offered, choiceOf(action));
    this.advance();
  }

  private concealOrders(): void {
    const { question, fighters, decider } = this.scene;
    if (question === Question.orders) this.trainers.conceal(fighters[decider].side);
  }

  private placed(action: number): number {
    return this.shortlist.placed(this.scene.asked, action);
  }

  /** Plays on until somebody must decide or the battle is over. */
  private advance(): void {
    const { scene } = this;
    while (scene.decider === NOBODY && scene.outcome === Outcome.ongoing) {
      switch (this.phase) {
        case Phase.nextTurn:
          this.nextTurn();
          break;
        case Phase.attack:
          if (scene.strike.resume()) this.afterAction(scene.fighters[scene.actor]);
          break;
        case Phase.trainers:
          if (this.trainers.resume()) this.rollInitiatives();
          break;
        case Phase.rerolls:
          this.offerRerolls();
          break;
        case Phase.saves:
          if (scene.saves.resume()) this.endRound();
          break;
        case Phase.startTurn:
          this.startTurn(scene.fighters[scene.actor]);
          break;
        case Phase.power:
          if (scene.saves.resume()) this.afterAction(scene.fighters[scene.actor]);
      }
    }
    if (scene.outcome !== Outcome.ongoing) scene.narrator?.closing();
  }

  private beginRound(): void {
    this.scene.round++;
    this.scene.narrator?.newRound();
    if (this.trainers.haveChoices) this.phase = Phase.trainers;
    else this.rollInitiatives();
  }

  private rollInitiatives(): void {
    const { scene } = this;
    scene.luck?.beginRound();
    for (let i = 0; i < scene.inPlay.length; i++) rollInitiative(scene, scene.inPlay[i]);
    this.phase = Phase.rerolls;
    this.cursor = 0;
    this.offerRerolls();
  }

  private offerRerolls(): void {
    const { scene } = this;
    while (this.cursor < scene.inPlay.length) {
      const fighter = scene.inPlay[this.cursor++];
      fighter.turnsThisRound = 0;
      fighter.hasMoved = false;
      if (fighter.reactions !== 0 && rollsInitiative(fighter) && scene.offer(fighter, Reaction.rerollAgility)) return;
    }
    if (scene.rules.flinchCarriesOver) for (const fighter of scene.inPlay) fighter.flinchDebt = 0;
    scene.narrator?.initiativeOrder();
    this.phase = Phase.nextTurn;
  }

  private nextTurn(): void {
    const { scene } = this;
    const fighter = nextToAct(scene);
    if (fighter === undefined) {
      scene.actor = NONE;
      if (!scene.saves.beginPhase()) return this.endRound();
      this.phase = Phase.saves;
      return;
    }
    scene.actor = fighter.seat;
    if (fighter.reactions & Reaction.stall && this.offerStall(fighter)) this.phase = Phase.startTurn;
    else this.startTurn(fighter);
  }

  private offerStall(fighter: Fighter): boolean {
    const { scene } = this;
    if (fighter.initiative <= 1 || fighter.statuses & SLEEP) return false;
    const othersToAct = scene.inPlay.some((other) => other !== fighter && other.initiative > 0);
    return othersToAct && scene.offer(fighter, Reaction.stall);
  }

  private startTurn(fighter: Fighter): void {
    const { scene } = this;
    this.turnCost = scene.rules.turnCost;
    if (fighter.boons !== 0 && !this.expireBoons(fighter)) return;
    const asleep = (fighter.statuses & SLEEP) !== 0;
    scene.recorder?.turn(fighter.seat, fighter.statuses, !asleep);
    scene.allowance = mayStillMove(scene, fighter) ? moveOf(scene, fighter) : 0;
    if (scene.book.movesFirstTurn === true) fighter.hasMoved = true;
    if (asleep || fighter.uncommanded) {
      scene.narrator?.does(fighter, asleep ? 'is asleep' : 'has no command, and waits');
      if (!asleep) fighter.exhausted = false;
      fighter.charged = NONE;
      this.endTurn(fighter);
    } else scene.ask(fighter, scene.allowance > 0 && !fighter.exhausted ? Question.turn : Question.act);
  }

  /** Returns whether the Pokémon is still there to take its turn, as its own storm may be the end of it. */
  private expireBoons(fighter: Fighter): boolean {
    const { scene } = this;
    const expiring = fighter.boons & scene.book.kinds.untilStart;
    fighter.boons &= ~expiring;
    for (let rest = expiring; rest !== 0; rest &= rest - 1) {
      scene.book.boons[31 - Math.clz32(rest & -rest)].onExpiry?.(fighter, scene);
    }
    this.phase = Phase.nextTurn;
    return scene.settle() && fighter.inPlay;
  }

  private takeAction(fighter: Fighter, action: number, question: number): void {
    const { scene } = this;
    const verb = verbOf(action);
    if (verb === Verb.attack || verb === Verb.attackAndStay) return this.attack(fighter, action);
    if (verb === Verb.move || verb === Verb.doubleMove)
      return this.walk(fighter, this.shortlist.placed(fighter, action), question);
    if (question === Question.afterwards) return this.endTurn(fighter);
    fighter.charged = NONE;
    if (verb === Verb.power) {
      const move = this.use(fighter, numberOf(action));
      scene.narrator?.uses(fighter, move);
      scene.saves.clear();
      move.power?.use?.(fighter, move, choiceOf(action), scene);
      this.phase = Phase.power;
    } else this.bide(fighter, action);
  }

  private attack(fighter: Fighter, action: number): void {
    const { scene } = this;
    const move = this.use(fighter, numberOf(action));
    if (move.priority !== 0) this.turnCost = Math.max(1, this.turnCost - move.priority);
    if (verbOf(action) === Verb.attackAndStay) scene.allowance = 0;
    fighter.charged = NONE;
    fighter.exhausted = move.exhausting;
    if (strikeQuickly(scene, fighter, move, choiceOf(action))) return this.afterAction(fighter);
    scene.strike.begin(fighter, move, choiceOf(action));
    this.phase = Phase.attack;
  }

  /** Charging, recharging and waiting. */
  private bide(fighter: Fighter, action: number): void {
    const { scene } = this;
    if (verbOf(action) === Verb.charge) {
      fighter.charged = numberOf(action);
      scene.allowance = 0;
      scene.narrator?.does(fighter, `charges ${fighter.kit.moves[fighter.charged].name}`);
    } else if (verbOf(action) === Verb.recharge) {
      fighter.exhausted = false;
      scene.narrator?.does(fighter, 'recharges');
    } else {
      if (scene.recorder && !this.hasFoeInRange(fighter)) scene.recorder.event(fighter.seat, Event.outOfReach);
      scene.narrator?.does(fighter, 'waits');
    }
    this.afterAction(fighter);
  }

  private hasFoeInRange(fighter: Fighter): boolean {
    const foes = this.scene.sides[1 - fighter.side];
    return foes.some((foe) => fighter.gait.stepsToRange(fighter.x, fighter.y, foe, fighter.kit.longestRange) === 0);
  }

  private use(fighter: Fighter, index: number): Move {
    const { scene } = this;
    const move = fighter.moves[index];
    if (move.encounter) fighter.spent |= 1 << move.option;
    fighter.lastUsed = move.option;
    if (scene.mimics !== 0) {
      scene.lastUser[fighter.side] = fighter.seat;
      scene.lastMove[fighter.side] = move.option;
    }
    scene.recorder?.use(fighter.seat, move.option);
    return move;
  }

  private walk(fighter: Fighter, action: number, question: number): void {
    const { scene } = this;
    const double = verbOf(action) === Verb.doubleMove;
    scene.narrator?.moves(fighter, choiceOf(action), double);
    relocate(scene, fighter, choiceOf(action), scene.allowance * (double ? scene.rules.doubleMove : 1));
    scene.allowance = 0;
    fighter.hasMoved = true;
    fighter.charged = NONE;
    if (double) {
      scene.recorder?.event(fighter.seat, Event.doubleMove);
      this.turnCost = fighter.initiative;
    }
    if (scene.settle() && fighter.inPlay && !double && question === Question.turn) scene.ask(fighter, Question.act);
    else this.endTurn(fighter);
  }

  private afterAction(fighter: Fighter): void {
    const { scene } = this;
    const free = scene.settle() && scene.allowance > 0 && fighter.inPlay && !fighter.exhausted;
    if (free && (fighter.statuses & (PARALYSIS | SLEEP)) === 0) scene.ask(fighter, Question.afterwards);
    else this.endTurn(fighter);
  }

  private endTurn(fighter: Fighter): void {
    fighter.initiative = fighter.kit.oneTurnARound ? 0 : fighter.initiative - this.turnCost;
    fighter.turnsThisRound++;
    if ((fighter.boons | fighter.freshBoons) !== 0) {
      fighter.boons &= fighter.freshBoons;
      fighter.freshBoons = 0;
    }
    this.scene.narrator?.endTurn(fighter);
    this.phase = Phase.nextTurn;
  }

  private useReaction(fighter: Fighter, reaction: number, choice: number): void {
    const { scene } = this;
    scene.recorder?.use(fighter.seat, fighter.kit.optionOfReaction(reaction));
    scene.narrator?.usesReaction(fighter, reaction, choice);
    if (reaction < Reaction.stall) fighter.reactions &= ~reaction;
    if (reaction === Reaction.rerollAgility) rollInitiative(scene, fighter);
    else if (reaction === Reaction.rerollSave) scene.saves.roll(fighter);
    else if (reaction === Reaction.stall) {
      fighter.initiative = choice;
      this.phase = Phase.nextTurn;
    } else scene.strike.accept(reaction, fighter);
  }

  private endRound(): void {
    const { scene } = this;
    if (!scene.settle()) return;
    scene.narrator?.endRound(this.trainers.all);
    if (scene.round < this.maxRounds) this.beginRound();
    else scene.outcome = Outcome.timeout;
  }
}
