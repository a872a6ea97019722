/** The order of turns, and the decisions in them. */
import { NO_OPTION, NOBODY, Outcome, type Battle } from '../../../sim/battle.js';
import { Purpose } from '../../../sim/dice.js';
import { fold } from '../../../sim/fingerprint.js';
import type { Field } from '../rules.js';
import { bitOf, BOUND, FLINCHED, HINDERING, LISTED, LOCKED, PARALYSIS, RECHARGING, SLEEP } from '../statuses.js';
import { MAJOR, RENEWING, ROOTED, WEARING, WEATHERS } from '../statuses.js';
import { expectedDamage, weighActions } from '../tactics/greedy.js';
import type { Lookahead } from '../tactics/lookahead.js';
import { simpleMove } from '../tactics/simple.js';
import { CARRY_ON, SWITCH } from './actions.js';
import { Event } from './events.js';
import type { Fighter, Party } from './fighter.js';
import { renewalOf } from './reckoning.js';
import type { Scene } from './scene.js';
import { whyStalled } from './stall.js';
import { countDown, hinderedTurn, wearDown } from './turn.js';
import { useMove } from './use-move.js';

/** What is being decided: a turn, who follows a U-turn, or who replaces one that fainted. */
const TURN = 0;
const PIVOT = 1;
const REPLACEMENT = 2;

export class TieredBattle implements Battle {
  private readonly startWeather: number;
  private readonly startsHurt: Fighter[];
  /** Whether `situation` has room for everyone's PP. */
  private readonly memorable: boolean;
  /** Whether there is a bench, or any move depends on more than HP, PP and statuses. */
  private readonly intricate: boolean;

  private result: Outcome = Outcome.ongoing;
  private roundNumber = 0;
  /** Whose turn it is. */
  private party: Party;
  private phase = TURN;
  private seat = NOBODY;

  constructor(
    readonly scene: Scene,
    private readonly field: Field,
    private readonly maxRounds: number,
    private readonly sideNames: readonly string[],
    private readonly lookahead: () => Lookahead,
  ) {
    const { fighters } = scene;
    const moves = fighters.flatMap(({ kit }) => kit.build.moves);
    this.party = scene.parties[0];
    this.startWeather = WEATHERS.indexOf(field.weather);
    this.startsHurt = fighters.filter(({ kit }) => kit.build.start.status !== null);
    this.memorable = fighters.every(({ known }) => known <= 4) && moves.every(({ pp }) => pp < 256);
    this.intricate =
      fighters.length > 2 || moves.some((move) => move.special ?? move.weather ?? move.charges ?? move.rampages);
  }

  reset(): void {
    const { scene, startsHurt } = this;
    scene.reset(this.startWeather);
    for (let i = 0; i < startsHurt.length; i++) {
      const { status } = startsHurt[i].kit.build.start;
      if (status !== null) scene.give(startsHurt[i], bitOf(status));
    }
    scene.starter = this.whoStarts();
    this.result = Outcome.ongoing;
    this.roundNumber = 0;
    this.party = scene.parties[1 - scene.starter];
    this.phase = TURN;
    this.advance();
  }

  copyFrom(other: this): void {
    this.scene.copyFrom(other.scene);
    this.result = other.result;
    this.roundNumber = other.roundNumber;
    this.party = this.scene.parties[other.party.side];
    this.phase = other.phase;
    this.seat = other.seat;
  }

  toAct(): number {
    return this.seat;
  }

  legal(out: Int32Array): number {
    const user = this.scene.fighters[this.seat];
    let count = 0;
    if (this.phase === TURN) {
      if ((user.status & SLEEP) !== 0) out[count++] = CARRY_ON;
      else for (let slot = 0; slot < user.known; slot++) if (user.pp[slot] > 0) out[count++] = slot;
      if (count === 0) out[count++] = user.known;
      if (!mayLeave(user)) return count;
    }
    for (const other of user.party.fighters) if (other.hp > 0 && other !== user) out[count++] = SWITCH + other.seat;
    return count;
  }

  apply(action: number): void {
    if (this.phase === TURN) this.playTurn(action);
    else this.sendIn(this.scene.fighters[action - SWITCH]);
    this.advance();
  }

  estimate(actions: Int32Array, count: number, out: Float64Array): void {
    const { scene, party } = this;
    if (this.phase !== TURN || party.standing + party.rival.standing > 2)
      this.lookahead().weigh(this, actions, count, out);
    else weighActions(scene, party.active, actions, count, out);
  }

  expectedDamage(action: number): number {
    const user = this.scene.fighters[this.seat];
    return action < SWITCH ? expectedDamage(this.scene, user, user.techniques[action]) : 0;
  }

  situation(out: Int32Array): boolean {
    if (this.memorable === false) return false;
    const a = this.party.active;
    const b = this.party.rival.active;
    out[0] = (a.hp << 16) | b.hp;
    out[1] = (a.status << 16) | b.status;
    out[2] = a.spent;
    out[3] = b.spent;
    if ((a.status | b.status) !== 0) {
      fold(out, (a.majorTurns << 24) | (b.majorTurns << 16) | (a.infatuationTurns << 8) | b.infatuationTurns);
      if ((a.boundTurns | b.boundTurns) !== 0) fold(out, (a.boundTurns << 8) | b.boundTurns);
    }
    if (this.intricate) this.foldDetails(out, a, b);
    return true;
  }

  simple(): number {
    const user = this.scene.fighters[this.seat];
    return this.phase === TURN ? simpleMove(user, this.scene.foeOf(user)) : SWITCH + user.party.bench()[0].seat;
  }

  optionOf(action: number): number {
    if (action < SWITCH) return action;
    return action < CARRY_ON && this.phase === TURN ? this.scene.fighters[this.seat].known + 1 : NO_OPTION;
  }

  describe(action: number): string {
    const { fighters } = this.scene;
    if (action < SWITCH) return fighters[this.seat].techniques[action].move.name;
    if (action < CARRY_ON) return `${this.phase === TURN ? 'Switch to' : 'Send in'} ${fighters[action - SWITCH].name}`;
    return action === CARRY_ON ? 'Sleep on' : 'Spend the turn';
  }

  outcome(): Outcome {
    return this.result;
  }

  round(): number {
    return this.roundNumber;
  }

  hp(seat: number): number {
    return this.scene.fighters[seat].hp;
  }

  /** A bit for each of the engine's `statuses`. */
  statuses(seat: number): number {
    return this.scene.fighters[seat].status & LISTED;
  }

  whyStalled(): string | undefined {
    return whyStalled(this.scene);
  }

  /** The posts, one a round, that count towards its training. */
  postsFor(seat: number): number {
    return this.scene.fighters[seat].posts;
  }

  /** The seat that defeated it, or `NOBODY`. */
  victorOver(seat: number): number {
    const { hp, victor } = this.scene.fighters[seat];
    return hp === 0 ? victor : NOBODY;
  }

  /** The turns of paralysis that it has left; none once it has fainted. */
  paralysisLeft(seat: number): number {
    const { hp, status, majorTurns } = this.scene.fighters[seat];
    return hp > 0 && (status & PARALYSIS) !== 0 ? majorTurns : 0;
  }

  /** As a battle begins, gives it what an earlier one left of paralysis, unless its sheet gives it a major status. */
  bringParalysis(seat: number, turns: number): void {
    const fighter = this.scene.fighters[seat];
    if ((fighter.status & MAJOR) !== 0) return;
    this.scene.give(fighter, PARALYSIS);
    fighter.majorTurns = turns;
  }

  /** Whether the decision is a turn, and not a choice of who comes in. */
  atTurn(): boolean {
    return this.seat !== NOBODY && this.phase === TURN;
  }

  /** The side that has the next turn, which may be the present decision. */
  nextSide(): number {
    return this.phase === TURN ? this.party.side : this.party.rival.side;
  }

  private foldDetails(out: Int32Array, a: Fighter, b: Fighter): void {
    const { scene } = this;
    const { fighters } = scene;
    if (fighters.length > 2) {
      fold(out, (a.seat << 16) | (b.seat << 8) | this.phase);
      for (let i = 0; i < fighters.length; i++)
        if (fighters[i] !== a && fighters[i] !== b) fighters[i].foldBenched(out);
    }
    a.foldDetails(out);
    b.foldDetails(out);
    fold(out, (scene.weatherTurns << 8) | (scene.weather << 1) | scene.starter);
  }

  private whoStarts(): number {
    const { scene, field, sideNames } = this;
    if (field.first !== 'roll') {
      const side = field.first === 'a' ? 0 : 1;
      scene.say?.(`${sideNames[side]} is offered the first move.`);
      return side;
    }
    const sides = scene.rules.chanceDie;
    for (;;) {
      const a = scene.dice.roll(sides, scene.parties[0].active.streams + Purpose.initiative);
      const b = scene.dice.roll(sides, scene.parties[1].active.streams + Purpose.initiative);
      scene.say?.(`For the first move, ${sideNames[0]} rolls ${a} and ${sideNames[1]} rolls ${b}.`);
      if (a !== b) return a > b ? 0 : 1;
    }
  }

  private playTurn(action: number): void {
    const { scene, party } = this;
    const user = party.active;
    const foe = party.rival.active;
    if (action < SWITCH && (user.status & HINDERING) === 0) {
      scene.recorder?.turn(user.seat, user.status & LISTED, true);
      useMove(scene, user, user.techniques[action], foe);
    } else if (action >= SWITCH && action < CARRY_ON) return this.switchOut(user, scene.fighters[action - SWITCH]);
    else hinderedTurn(scene, user, action, foe);
    user.taken = 0;
    user.fresh = party.switched = false;
    if (!scene.pivoting) return this.endTurn();
    scene.pivoting = false;
    if (!party.decided()) this.phase = PIVOT;
  }

  private switchOut(user: Fighter, next: Fighter): void {
    const { scene } = this;
    scene.recorder?.turn(user.seat, user.status & LISTED, true);
    scene.recorder?.use(user.seat, user.known + 1);
    scene.recorder?.event(user.seat, Event.switch);
    scene.say?.(`${user.name} is called back.`);
    scene.bringIn(next);
    next.party.switched = true;
    this.endTurn();
  }

  private sendIn(next: Fighter): void {
    this.scene.bringIn(next);
    if (this.phase === PIVOT) this.endTurn();
    this.phase = TURN;
  }

  /** End-of-turn damage and healing fall on whichever Pokémon is in play as its side's turn ends. */
  private endTurn(): void {
    const { scene, party } = this;
    const { active } = party;
    if ((active.status & (WEARING | RENEWING)) === 0 && !active.leftovers && !scene.counting) return;
    if (party.decided()) return;
    const foe = party.rival.active;
    if ((active.status & WEARING) !== 0 && active.hp > 0) wearDown(scene, active, foe);
    if (active.leftovers) scene.heal(active, scene.rules.healing.leftovers, 'Leftovers');
    if ((active.status & RENEWING) !== 0)
      scene.heal(active, renewalOf(scene, active), (active.status & ROOTED) === 0 ? 'Aqua Ring' : 'its roots');
    if (scene.counting && !party.decided()) countDown(scene, party, foe);
  }

  /** Plays on to the next decision. */
  private advance(): void {
    const { scene } = this;
    for (;;) {
      if (this.phase === PIVOT) return void (this.seat = this.party.active.seat);
      if (scene.log !== undefined) scene.post();
      if (scene.fallen && this.mourn()) return;
      const party = this.party.rival;
      if (party.side === scene.starter) {
        if (this.roundNumber === this.maxRounds) return this.end(Outcome.timeout);
        this.roundNumber++;
        scene.log?.(`Round ${this.roundNumber}`, 'heading');
      }
      this.party = party;
      const user = party.active;
      user.posts++;
      if ((user.status & (SLEEP | FLINCHED | RECHARGING | LOCKED)) === 0 || hasChoice(user)) {
        this.seat = user.seat;
        return;
      }
      this.playTurn(CARRY_ON);
    }
  }

  /** Returns whether a faint ends the battle or calls for a replacement. */
  private mourn(): boolean {
    const { parties } = this.scene;
    if (this.party.decided()) {
      this.cutShort(this.party.rival.active);
      this.end(parties[0].standing > 0 ? Outcome.win : parties[1].standing > 0 ? Outcome.loss : Outcome.draw);
      return true;
    }
    const own = this.party.active;
    const fallen = own.hp === 0 ? own : this.party.rival.active;
    if (fallen.hp > 0) return (this.scene.fallen = false);
    this.cutShort(fallen);
    this.phase = REPLACEMENT;
    this.seat = fallen.seat;
    return true;
  }

  /** A round that is over for a Pokémon before its turn comes is still a post. */
  private cutShort(fighter: Fighter): void {
    if (this.party.side === this.scene.starter && fighter.party !== this.party) fighter.posts++;
  }

  private end(outcome: Outcome): void {
    this.result = outcome;
    this.seat = NOBODY;
  }
}

function mayLeave(user: Fighter): boolean {
  return user.party.standing > 1 && (user.status & (BOUND | ROOTED)) === 0;
}

/** Whether a Pokémon that sleeps or is restrained may still switch. */
function hasChoice(user: Fighter): boolean {
  return (user.status & (FLINCHED | RECHARGING | LOCKED)) === 0 && mayLeave(user);
}
