import { NOBODY, Outcome, type Table } from '../../../sim/battle.js';
import { Purpose, type Dice } from '../../../sim/dice.js';
import type { Recorder } from '../../../sim/recorder.js';
import * as Status from '../catalog/statuses.js';
import type { GridArena } from '../grid/arena.js';
import { distance } from '../grid/bodies.js';
import { Way, gaitOf } from '../grid/gait.js';
import type { StartLayout } from '../grid/layout.js';
import type { Rules } from '../rules.js';
import { Luck } from '../tactics/luck.js';
import type { Outlooks } from '../tactics/outlook.js';
import { Question } from './actions.js';
import type { Book } from './book.js';
import { Fighter, NONE } from './fighter.js';
import type { Kit } from './kit.js';
import type { Move } from './move.js';
import { Narrator } from './narrator.js';
import { Saves } from './saves.js';
import { Strike } from './strike.js';

const ROLL_STATUSES = Status.CHARM | Status.TAUNT | Status.LOWER_ACCURACY | Status.LOWER_DEFENSE;

/** The state of a battle, and the things that attacks, powers and traits can do to it. */
export class Scene {
  readonly rules: Rules;
  readonly arena: GridArena;
  readonly dice: Dice;
  readonly recorder: Recorder | undefined;
  readonly narrator: Narrator | undefined;
  /** Only in an audit. */
  readonly luck: Luck | undefined;
  /** By seat. */
  readonly fighters: Fighter[];
  /** The Pokémon in play, in seat order: all of them, and by side. */
  readonly inPlay: Fighter[] = [];
  readonly sides: [Fighter[], Fighter[]] = [[], []];
  readonly strike: Strike;
  readonly saves: Saves;

  round = 0;
  /** The last round in which an attack took HP. */
  lastBlood = 0;
  outcome: Outcome = Outcome.ongoing;
  /** The seat that must decide, and what. */
  decider = NOBODY;
  question: number = Question.turn;
  offered = 0;
  /** The Pokémon in that seat, or the last that was asked. */
  asked: Fighter;
  /** Whose turn it is, and the squares of Move that it may still use in it. */
  actor = NONE;
  allowance = 0;
  /** For each side, the seat and index of the move that it used last, for Mimic. */
  readonly lastUser = [NONE, NONE];
  readonly lastMove = [NONE, NONE];

  /** 1 if every attack must go the long way, to be told or for the rules' sake. */
  readonly inFull: number;
  /** 1 if anyone can copy a foe's move. */
  readonly mimics: number;
  /** The Pokémon that limit the Move of their neighbours. */
  readonly trappers: Fighter[];
  readonly withAuras: Fighter[];
  private fallen = false;

  constructor(
    readonly book: Book,
    readonly layout: StartLayout,
    kits: readonly Kit[],
    outlooks: Outlooks,
    table: Table,
  ) {
    this.rules = book.rules;
    this.arena = layout.arena;
    this.dice = table.dice;
    this.recorder = table.recorder;
    this.fighters = kits.map((kit) => new Fighter(kit, gaitOf(layout.arena, kit.build.size, kit.ways)));
    this.asked = this.fighters[0];
    this.inFull = Number(table.log !== undefined || book.rules.naturalRolls);
    this.mimics = Number(kits.some(({ moves }) => moves.some(({ loan }) => loan !== undefined)));
    this.trappers = this.fighters.filter(({ kit }) => kit.adjacentMove >= 0);
    this.withAuras = this.fighters.filter(({ kit }) => kit.aura.length > 0);
    this.narrator = table.log && new Narrator(table.log, this);
    this.luck = table.luck && new Luck(this, outlooks, table.luck);
    this.strike = new Strike(this);
    this.saves = new Saves(this);
  }

  reset(): void {
    for (let seat = 0; seat < this.fighters.length; seat++) this.fighters[seat].reset();
    this.round = this.lastBlood = 0;
    this.outcome = Outcome.ongoing;
    this.decider = NOBODY;
    this.actor = this.lastUser[0] = this.lastUser[1] = NONE;
    this.fallen = false;
  }

  copyFrom(other: Scene): void {
    const { fighters } = this;
    for (let seat = 0; seat < fighters.length; seat++) fighters[seat].copyFrom(other.fighters[seat]);
    this.muster();
    this.round = other.round;
    this.lastBlood = other.lastBlood;
    this.outcome = other.outcome;
    this.decider = other.decider;
    this.asked = fighters[other.asked.seat];
    this.question = other.question;
    this.offered = other.offered;
    this.actor = other.actor;
    this.allowance = other.allowance;
    this.fallen = other.fallen;
    for (let side = 0; side < 2; side++) {
      this.lastUser[side] = other.lastUser[side];
      this.lastMove[side] = other.lastMove[side];
    }
    // Only a reaction leaves an attack or a save half resolved.
    if (other.question !== Question.reaction) return;
    this.strike.copyFrom(other.strike);
    this.saves.copyFrom(other.saves);
  }

  /** Lists those in play afresh. */
  muster(): void {
    const { fighters, inPlay, sides } = this;
    let all = 0;
    let first = 0;
    for (let seat = 0; seat < fighters.length; seat++) {
      const fighter = fighters[seat];
      if (!fighter.inPlay) continue;
      if (fighter.side === 0) sides[0][first++] = fighter;
      else sides[1][all - first] = fighter;
      inPlay[all++] = fighter;
    }
    if (inPlay.length !== all) inPlay.length = all;
    if (sides[0].length !== first) sides[0].length = first;
    if (sides[1].length !== all - first) sides[1].length = all - first;
    for (let i = 0; i < all; i++) inPlay[i].rival = all === 2 && first === 1 ? inPlay[1 - i] : undefined;
  }

  ask(fighter: Fighter, question: number): void {
    this.decider = fighter.seat;
    this.asked = fighter;
    this.question = question;
  }

  /** Offers a reaction if the fighter still has it, and says whether it did. */
  offer(fighter: Fighter, reaction: number): boolean {
    if ((fighter.reactions & reaction) === 0) return false;
    this.ask(fighter, Question.reaction);
    this.offered = reaction;
    return true;
  }

  /** Whether a move reaches a target from where the user stands. */
  reaches(user: Fighter, move: Move, target: Fighter): boolean {
    if (distance(user, target) > move.range) return false;
    if (this.arena.relief > 0 && !user.gait.spansHeight(user.x, user.y, target, move.range)) return false;
    return this.arena.sees(user.x, user.y, user.size, target);
  }

  /** Whether an attack may be aimed at a target, range apart. */
  mayTarget(user: Fighter, move: Move, target: Fighter): boolean {
    if (move.sleepingTargetOnly && (target.statuses & Status.SLEEP) === 0) return false;
    return !this.rules.flyEscapesMelee || move.range > 1 || (target.kit.ways & ~user.kit.ways & Way.fly) === 0;
  }

  /** What a Pokémon adds to every accuracy roll for an attack, volatility included. */
  aim(user: Fighter, move: Move): number {
    let aim = move.accuracy + ((user.types >> move.type) & 1) * this.rules.stab;
    if (user.statuses & Status.LOWER_ACCURACY) aim -= this.book.accuracyPenalty;
    const hooks = user.kit.accuracy;
    for (let i = 0; i < hooks.length; i++) aim += hooks[i](user);
    return (this.book.weatherTypes >> move.type) & 1 ? aim + this.book.weather(this.weather(), move.type) : aim;
  }

  /** What it adds on top of that against one target. */
  aimAt(user: Fighter, target: Fighter): number {
    let aim = 0;
    if (user.statuses & Status.CHARM && user.charmer === target.seat) aim -= this.book.charmPenalty;
    if (user.statuses & Status.TAUNT && user.taunter !== target.seat) aim -= this.book.tauntPenalty;
    return this.withAuras.length === 0 ? aim : aim + this.auras(user, target);
  }

  /** The user's accuracy bonus less the target's defense bonus. Mostly nothing is in force that changes either. */
  edge(user: Fighter, move: Move, target: Fighter): number {
    if ((((user.statuses | target.statuses) & ROLL_STATUSES) | target.boons | this.edgeVaries(user, move)) !== 0)
      return this.aim(user, move) + this.aimAt(user, target) - this.guard(target);
    return this.plainEdge(user, move, target);
  }

  plainEdge(user: Fighter, move: Move, target: Fighter): number {
    return move.accuracy + ((user.types >> move.type) & 1) * this.rules.stab - target.kit.defense;
  }

  /** Not 0 if a trait or the weather may change an attack's edge. */
  edgeVaries(user: Fighter, move: Move): number {
    return user.kit.accuracy.length | this.withAuras.length | ((this.book.weatherTypes >> move.type) & 1);
  }

  /** What a Pokémon adds to its defense rolls. */
  guard(target: Fighter): number {
    let guard = target.kit.defense;
    if (target.statuses & Status.LOWER_DEFENSE) guard -= this.book.defensePenalty;
    return target.boons === 0 ? guard : guard + this.book.sum(target.boons, this.book.amounts.defense);
  }

  /** The boons in force that act on everyone. */
  weather(): number {
    let boons = 0;
    for (let i = 0; i < this.inPlay.length; i++) boons |= this.inPlay[i].boons;
    return boons & this.book.kinds.weather;
  }

  rollVolatility(source: Fighter, bonus: number): number {
    const face = this.dice.roll(source.kit.die, source.streams + Purpose.status);
    this.narrator?.rolledVolatility(face, bonus);
    return face + bonus;
  }

  /** Rolls damage dice for something that is not an attack. */
  rollPool(roller: Fighter, dice: number, cause: string): number {
    let total = 0;
    for (let i = 0; i < dice; i++) {
      const face = this.dice.roll(this.rules.damageDie, roller.streams + Purpose.other);
      this.narrator?.rolledDie(face);
      total += face;
    }
    this.narrator?.rolledPool(cause, this.rules.damageDie);
    return total;
  }

  /** Takes HP and returns how much was there to take. `cause` is absent for an attack, which tells its own story. */
  hurt(target: Fighter, amount: number, source: Fighter | undefined, cause?: string): number {
    const lost = amount < target.hp ? amount : target.hp;
    if (lost <= 0) return 0;
    target.hp -= lost;
    if (target.hp === 0) this.fallen = true;
    if (cause === undefined) this.lastBlood = this.round;
    this.recorder?.hurt(target.seat, lost, source === undefined ? NOBODY : source.seat);
    if (cause !== undefined) this.narrator?.hurt(target, lost, cause);
    return lost;
  }

  heal(target: Fighter, amount: number, cause: string): void {
    const gained = Math.min(amount, target.kit.hp - target.hp);
    if (gained <= 0 || target.hp === 0) return;
    target.hp += gained;
    this.recorder?.healed(target.seat, gained);
    this.narrator?.healed(target, gained, cause);
  }

  /** `type` is that of the attack or trait that would inflict it. */
  canSuffer(target: Fighter, status: number, type: number): boolean {
    if (target.hp === 0 || target.kit.prevents & status) return false;
    if (status === Status.DISABLE) return target.lastUsed !== NONE;
    return status !== Status.ONGOING_DAMAGE || ((target.kit.preventsOngoing >> type) & 1) === 0;
  }

  /** Returns whether the status took hold. */
  inflict(
    target: Fighter,
    status: number,
    volatility: number,
    source: Fighter,
    ongoing: number,
    cause?: string,
  ): boolean {
    const index = Status.statusIndex(status);
    const again = (target.statuses & status) !== 0;
    if (again && this.rules.reapplying === 'ignore') {
      this.narrator?.unmoved(target, status);
      return false;
    }
    target.statuses |= status;
    target.volatility[index] = again ? Math.max(target.volatility[index], volatility) : volatility;
    if (status === Status.CHARM) target.charmer = source.seat;
    else if (status === Status.TAUNT) target.taunter = source.seat;
    else if (status === Status.DISABLE && !again) target.disabled = target.lastUsed;
    else if (status === Status.FREEZE) target.initiative = Math.min(target.initiative, this.book.frozenInitiative);
    else if (status === Status.ONGOING_DAMAGE && (!again || ongoing >= target.ongoing)) {
      target.ongoing = ongoing;
      target.ongoingSource = source.seat;
    }
    this.narrator?.inflicted(target, status, again, cause);
    return true;
  }

  /** A homebrew status, with its own roll of volatility. `attack` is the one in progress, if this is its effect. */
  tryToInflict(
    target: Fighter,
    status: number,
    source: Fighter,
    aim: number,
    ongoing: number,
    cause: string,
    attack?: Strike,
  ): void {
    if (!this.canSuffer(target, status, attack?.move.type ?? 0)) return;
    const volatility = this.rollVolatility(source, aim);
    if (attack) attack.inflict(target, status, volatility, ongoing, cause);
    else this.inflict(target, status, volatility, source, ongoing, cause);
  }

  flinch(target: Fighter, initiative: number): void {
    if (!this.canSuffer(target, Status.FLINCHING, 0)) return;
    if (this.rules.flinchCarriesOver && target.initiative <= 0) target.flinchDebt += initiative;
    else target.initiative -= initiative;
    this.narrator?.flinched(target);
  }

  grant(holder: Fighter, boon: number): void {
    holder.boons |= boon;
    if (holder.seat === this.actor) holder.freshBoons |= boon;
    this.narrator?.granted(holder, boon);
  }

  retype(fighter: Fighter, type: number): void {
    if (fighter.typing === type) return;
    fighter.typing = type;
    fighter.types = 1 << type;
    fighter.chart = this.book.chart(type);
    this.narrator?.retyped(fighter, type);
  }

  /** Takes a Pokémon off the grid. Charm and Taunt end when their source leaves. */
  withdraw(fighter: Fighter): void {
    fighter.leave();
    for (const other of this.fighters) {
      if (other.charmer === fighter.seat) other.statuses &= ~Status.CHARM;
      if (other.taunter === fighter.seat) other.statuses &= ~Status.TAUNT;
    }
  }

  /** Removes the fainted and sees whether a side has lost. Returns whether the battle goes on. */
  settle(): boolean {
    return !this.fallen || this.removeFainted();
  }

  private removeFainted(): boolean {
    this.fallen = false;
    let standing = 0;
    for (const fighter of this.fighters) {
      if (fighter.hp > 0) standing |= 1 << fighter.side;
      else if (fighter.inPlay) {
        this.recorder?.fainted(fighter.seat, fighter.oneShot);
        this.narrator?.fainted(fighter);
        this.withdraw(fighter);
      }
    }
    if (standing === 3) this.muster();
    else this.outcome = standing === 0 ? Outcome.draw : standing === 1 ? Outcome.win : Outcome.loss;
    return standing === 3;
  }

  /** The same trait on two holders stacks only where both are part of the attack, as with No Guard. */
  private auras(user: Fighter, target: Fighter): number {
    let involved = 0;
    let boost = 0;
    let penalty = 0;
    for (const holder of this.withAuras) {
      if (!holder.inPlay) continue;
      for (const aura of holder.kit.aura) {
        const aim = aura(holder, user, target);
        if (holder === user || holder === target) involved += aim;
        else [boost, penalty] = [Math.max(boost, aim), Math.min(penalty, aim)];
      }
    }
    return involved + boost + penalty;
  }
}
