/** Rounds, turns and phases. A choice with only one answer is not asked for. */
import { MAX_ACTIONS, NO_OPTION, NOBODY, Outcome, type Battle, type Table } from '../../../sim/battle.js';
import { whole } from '../compile/helpers.js';
import type { Handler } from '../compile/program.js';
import { GAME_LIMITS, type Game } from '../game.js';
import { Greedy } from '../tactics/greedy.js';
import { simpleChoice, writeView } from '../tactics/simple.js';
import type { Book } from './book.js';
import { actionIn, HOLD, isMove, listActions, listMoves, PASS, targetIn, targetsOf } from './choices.js';
import { isPlainDuel, playDuel } from './duel.js';
import { NONE, type Fighter, type Post } from './fighter.js';
import { Order } from './order.js';
import { Scene } from './scene.js';

/** The phase before the first, in which a fighter moves. */
const MOVING = -1;
const EVEN = 1e-9;

const listed = new Int32Array(MAX_ACTIONS);

export class GameBattle implements Battle {
  private readonly scene: Scene;
  private readonly game: Game;
  private readonly order: Order;
  private readonly together: boolean;
  private readonly plainDuel: boolean;
  private readonly firstPhase: number;
  private readonly phases: number;
  private greedy: Greedy | undefined;
  private actor: Fighter | undefined;
  private phase = 0;
  private result: Outcome = Outcome.ongoing;

  constructor(
    book: Book,
    posts: readonly Post[],
    private readonly names: readonly string[],
    private readonly maxRounds: number,
    table: Table,
  ) {
    this.scene = new Scene(book, posts, table);
    this.game = book.game;
    this.order = new Order(this.scene);
    this.together = book.game.order === 'together';
    this.plainDuel = isPlainDuel(this.scene);
    this.firstPhase = book.game.move && book.field.distance + book.field.behind > 0 ? MOVING : 0;
    this.phases = book.game.phases.length;
    this.greedy = this.actor = undefined;
  }

  reset(): void {
    const { scene } = this;
    scene.reset();
    this.actor = undefined;
    this.result = Outcome.ongoing;
    if (this.plainDuel) {
      playDuel(scene, this.maxRounds);
      if (!this.isOver()) this.result = Outcome.timeout;
      return;
    }
    this.forAll(scene.on.start);
    this.beginRound();
    this.playOn();
  }

  copyFrom(other: this): void {
    this.scene.copyFrom(other.scene);
    this.order.copyFrom(other.order);
    this.actor = other.actor && this.scene.fighters[other.actor.index];
    this.phase = other.phase;
    this.result = other.result;
  }

  conceal(): void {
    if (this.actor) for (const foe of this.scene.sides[1 - this.actor.side]) foe.plan = NONE;
  }

  toAct(): number {
    return this.result === Outcome.ongoing && this.actor ? this.actor.seat : NOBODY;
  }

  legal(out: Int32Array): number {
    return this.list(this.deciding(), out);
  }

  apply(choice: number): void {
    if (this.together) this.deciding().plan = choice;
    else this.take(this.deciding(), choice);
    this.playOn();
  }

  estimate(choices: Int32Array, count: number, out: Float64Array): void {
    (this.greedy ??= new Greedy(this.scene)).estimate(this.deciding(), choices, count, out);
  }

  simple(): number {
    return simpleChoice(this.scene, this.deciding(), listed, this.legal(listed));
  }

  view(out: Int32Array): number {
    return writeView(this.scene, this.deciding(), out);
  }

  optionOf(choice: number): number {
    return choice === PASS || isMove(choice) ? NO_OPTION : this.deciding().options[actionIn(choice)];
  }

  intent(choice: number): string | undefined {
    if (!isMove(choice)) return undefined;
    return choice === HOLD ? 'hold' : choice > HOLD ? 'advance' : 'fall back';
  }

  describe(choice: number): string {
    if (choice === PASS) return 'pass';
    if (isMove(choice)) return choice === HOLD ? 'hold' : `${this.intent(choice)} ${Math.abs(choice - HOLD)}`;
    const { name, target } = this.game.abilities[actionIn(choice)];
    const aim = this.scene.fighters[targetIn(choice)];
    return target === 'self' || this.scene.sides[aim.side].length === 1 ? name : `${name} on ${aim.name}`;
  }

  outcome(): Outcome {
    return this.result;
  }

  round(): number {
    return this.scene.round;
  }

  hp(seat: number): number {
    const { fighters } = this.scene;
    let hp = 0;
    for (let i = seat; i < fighters.length && fighters[i].seat <= seat; i++)
      if (fighters[i].seat === seat) hp += fighters[i].hp;
    return hp;
  }

  statuses(seat: number): number {
    return this.scene.fighters.reduce((held, each) => (each.seat === seat ? held | each.statuses : held), 0);
  }

  private deciding(): Fighter {
    if (!this.actor) throw new Error('Nobody has a choice to make.');
    return this.actor;
  }

  private list(fighter: Fighter, out: Int32Array): number {
    if (fighter.left === 0 || fighter.models === 0 || (fighter.statuses & this.scene.book.skipping) !== 0) return 0;
    return this.phase === MOVING
      ? listMoves(this.scene, fighter, out)
      : listActions(this.scene, fighter, this.phase, out);
  }

  private playOn(): void {
    while (!this.isOver()) if (this.together ? this.stepTogether() : this.step()) return;
  }

  /** Goes a little further, and says whether it has come to a choice. */
  private step(): boolean {
    let { actor } = this;
    if (actor === undefined) {
      actor = this.actor = this.order.next();
      if (actor === undefined) return this.endRound();
      this.beginTurn(actor);
      this.phase = this.firstPhase;
      this.allow(actor);
      if (this.isOver()) return false;
    }
    const count = this.list(actor, listed);
    if (count > 1) return true;
    if (count === 1) this.take(actor, listed[0]);
    if ((count === 1 && actor.left > 0) || this.isOver()) return false;
    if (++this.phase < this.phases) this.allow(actor);
    else {
      this.endTurn(actor);
      this.actor = undefined;
    }
    return false;
  }

  /** All choose, and then all act as they stood when they chose. */
  private stepTogether(): boolean {
    const { scene } = this;
    for (const fighter of scene.fighters) {
      const count = fighter.plan === NONE ? this.list(fighter, listed) : NONE;
      this.actor = fighter;
      if (count > 1) return true;
      if (count !== NONE) fighter.plan = count === 1 ? listed[0] : PASS;
    }
    const acting = this.byLot().filter(({ plan }) => plan !== PASS);
    for (const fighter of acting) if (!isMove(fighter.plan)) fighter.took = actionIn(fighter.plan);
    scene.frozen = true;
    for (const fighter of acting) this.take(fighter, fighter.plan);
    scene.frozen = false;
    for (const fighter of scene.fighters) {
      if (fighter.plan === PASS) fighter.left = 0;
      fighter.plan = NONE;
      scene.settle(fighter, false);
    }
    if (this.isOver() || scene.fighters.some(({ left }) => left > 0)) return false;
    if (++this.phase < this.phases) for (const fighter of scene.fighters) this.allow(fighter);
    else {
      for (const fighter of this.byLot()) if (fighter.turns > 0) this.endTurn(fighter);
      if (!this.isOver()) this.endRound();
    }
    return false;
  }

  private take(actor: Fighter, choice: number): void {
    const { scene } = this;
    actor.left = choice === PASS ? 0 : actor.left - 1;
    if (choice === PASS) return;
    if (isMove(choice)) return scene.stride(actor, choice - HOLD);
    const action = (actor.took = actionIn(choice));
    const chosen = scene.fighters[targetIn(choice)];
    const { spreads, limited } = scene.book.actions[action];
    const targets = spreads ? targetsOf(scene, action, actor, chosen) : undefined;
    scene.narrator?.acts(actor, action, targets ?? [chosen]);
    if (limited) scene.program.pay(scene, action, actor);
    scene.recorder?.use(actor.seat, actor.options[action]);
    if (!targets) return scene.act(action, actor, chosen);
    for (const target of targets) if (actor.models > 0) scene.act(action, actor, target);
  }

  private allow(fighter: Fighter): void {
    const { scene, phase } = this;
    if (!fighter.inTurn || (fighter.statuses & scene.book.skipping) !== 0) fighter.left = 0;
    else if (phase === MOVING) fighter.left = 1;
    else fighter.left = whole(scene.program.allowance(scene, phase, fighter), GAME_LIMITS.actionsAPhase);
  }

  private beginTurn(fighter: Fighter): void {
    const { scene } = this;
    fighter.refresh(scene.book.counted.turn);
    fighter.turns++;
    fighter.moved = 0;
    fighter.took = NONE;
    fighter.inTurn = true;
    scene.mark(scene.on.turnStart, fighter);
    const able = (fighter.statuses & scene.book.skipping) === 0;
    scene.recorder?.turn(fighter.seat, fighter.statuses, able);
    if (!able) scene.narrator?.skips(fighter);
  }

  private endTurn(fighter: Fighter): void {
    const { scene } = this;
    scene.mark(scene.on.turnEnd, fighter);
    fighter.inTurn = false;
    if (fighter.statuses !== 0) scene.wearOff(fighter);
    if (scene.book.fleeting) scene.endFleeting();
  }

  private beginRound(): void {
    const { scene } = this;
    const { fighters } = scene;
    const { round } = scene.book.counted;
    scene.narrator?.say(`Round ${scene.round}`, 'heading');
    for (let i = 0; i < fighters.length; i++) {
      fighters[i].turns = fighters[i].lost = 0;
      fighters[i].refresh(round);
    }
    this.forAll(scene.on.roundStart);
    if (scene.book.fleeting) scene.endFleeting();
    if (!this.together) return this.order.beginRound();
    this.phase = this.firstPhase;
    for (const fighter of this.byLot()) if (fighter.models > 0) this.beginTurn(fighter);
    for (const fighter of fighters) this.allow(fighter);
  }

  private endRound(): false {
    const { scene } = this;
    this.forAll(scene.on.roundEnd);
    if (this.isOver()) return false;
    if (this.game.rounds && scene.round >= scene.program.rounds(scene, scene.fighters[0])) this.score();
    else if (scene.round >= this.maxRounds) this.result = Outcome.timeout;
    else {
      scene.round++;
      this.beginRound();
    }
    return false;
  }

  private score(): void {
    const { scene } = this;
    const [a, b] = scene.sides.map((side) =>
      side.reduce((sum, each) => sum + (each.models > 0 ? scene.program.score(scene, each) : 0), 0),
    );
    scene.narrator?.scored(this.names, [a, b]);
    this.result = a - b > EVEN ? Outcome.win : b - a > EVEN ? Outcome.loss : Outcome.draw;
  }

  private isOver(): boolean {
    if (this.result !== Outcome.ongoing) return true;
    const { standing, conceded } = this.scene;
    const beaten = conceded | (standing[0] === 0 ? 1 : 0) | (standing[1] === 0 ? 2 : 0);
    if (beaten === 0) return false;
    this.result = beaten === 3 ? Outcome.draw : beaten === 2 ? Outcome.win : Outcome.loss;
    return true;
  }

  /** Everyone, with the side that comes first decided by lot, so that being listed first gains nothing. */
  private byLot(): Fighter[] {
    const { sides, fighters } = this.scene;
    return this.scene.toss() === 0 ? fighters : [...sides[1], ...sides[0]];
  }

  private forAll(handler: Handler | undefined): void {
    if (handler) for (const fighter of this.byLot()) this.scene.mark(handler, fighter);
  }
}
