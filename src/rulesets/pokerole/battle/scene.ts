/** The state of a battle, and the small things that can happen in it. */
import { NOBODY, Outcome, type Log, type Table } from '../../../sim/battle.js';
import { Purpose, type Dice } from '../../../sim/dice.js';
import type { Recorder } from '../../../sim/recorder.js';
import { countBits } from '../../shared/bits.js';
import * as Status from '../catalog/statuses.js';
import { SKY_NAMES, WEATHERS, type Climate, type WeatherName } from '../catalog/weathers.js';
import type { Field } from '../field.js';
import type { Rules } from '../rules.js';
import { Event } from './actions.js';
import { Fighter, NO_MOVE, Party, REROLLING, type Position, type PartySetup } from './fighter.js';
import { DEXTERITY, type KitMove } from './kit.js';

/** What all battles of a matchup share. */
export interface MatchupConstants {
  /** Tells this matchup from others in what `greedy` remembers. */
  id: number;
  rules: Rules;
  field: Field;
  maxRounds: number;
  climate: Climate;
  places: Position[];
  partySetups: PartySetup[];
}

/**
 * A d6 succeeds on half its faces, so up to this many are rolled at once, as the bits of one number. More would not
 * fit the single byte that makes a roll cheap.
 */
export const HANDFUL = 5;

/** "3 successes on 5 dice, less 1". */
export const rolled = (successes: number, dice: number, penalty = 0): string =>
  `${successes} ${successes === 1 ? 'success' : 'successes'} on ${dice} ${dice === 1 ? 'die' : 'dice'}` +
  (penalty > 0 ? `, less ${penalty}` : penalty < 0 ? `, plus ${-penalty}` : '');

export class Scene {
  readonly rules: Rules;
  readonly dice: Dice;
  readonly recorder: Recorder | undefined;
  readonly log: Log | undefined;
  readonly fighters: Fighter[];
  readonly parties: Party[];
  /** By side: Pokémon that have not fainted, rounds left of each barrier, and whether hazards lie there. */
  readonly standing = [0, 0];
  readonly physicalBarrier = [0, 0];
  readonly specialBarrier = [0, 0];
  readonly hazards = [0, 0];
  climate: Climate;
  /** Rounds until the field's own weather returns. */
  weatherFor = 0;
  outcome: Outcome = Outcome.ongoing;
  round = 0;
  /** Passes in a row. */
  passes = 0;
  // The move that is being resolved.
  attacker: Fighter;
  move: KitMove;
  maxMove = false;
  /** The move's accuracy after penalties. */
  net = 0;
  critical = false;
  /** The parties that the move has yet to reach, as bits. */
  pending = 0;
  aimedAt = 0;
  landed = false;
  uses = 0;

  constructor(
    readonly matchup: MatchupConstants,
    { dice, recorder, log }: Table,
  ) {
    this.rules = matchup.rules;
    this.dice = dice;
    this.recorder = recorder;
    this.log = log;
    this.climate = matchup.climate;
    this.fighters = matchup.places.map((place) => new Fighter(place, matchup.rules));
    this.parties = matchup.partySetups.map(
      (setup, at) =>
        new Party(
          at,
          setup,
          setup.seats.map((seat) => this.fighters[seat]),
        ),
    );
    this.attacker = this.fighters[0];
    this.move = this.attacker.kit.moves[0];
  }

  reset(): void {
    const { fighters, parties } = this;
    for (let side = 0; side < 2; side++)
      this.standing[side] = this.physicalBarrier[side] = this.specialBarrier[side] = this.hazards[side] = 0;
    for (let i = 0; i < fighters.length; i++) {
      fighters[i].reset();
      this.standing[fighters[i].side]++;
    }
    for (let i = 0; i < parties.length; i++) parties[i].reset();
    this.climate = this.matchup.climate;
    this.outcome = Outcome.ongoing;
    this.weatherFor = this.round = this.passes = this.pending = 0;
  }

  copyFrom(other: Scene): void {
    const { fighters, parties } = this;
    for (let i = 0; i < fighters.length; i++) fighters[i].copyFrom(other.fighters[i]);
    for (let i = 0; i < parties.length; i++) parties[i].copyFrom(other.parties[i], fighters);
    for (let side = 0; side < 2; side++) {
      this.standing[side] = other.standing[side];
      this.physicalBarrier[side] = other.physicalBarrier[side];
      this.specialBarrier[side] = other.specialBarrier[side];
      this.hazards[side] = other.hazards[side];
    }
    this.attacker = fighters[other.attacker.seat];
    this.climate = other.climate;
    this.weatherFor = other.weatherFor;
    this.outcome = other.outcome;
    this.round = other.round;
    this.passes = other.passes;
    this.move = other.move;
    this.maxMove = other.maxMove;
    this.net = other.net;
    this.critical = other.critical;
    this.pending = other.pending;
    this.aimedAt = other.aimedAt;
    this.landed = other.landed;
    this.uses = other.uses;
  }

  partyOf(fighter: Fighter): Party {
    return this.parties[fighter.place.party];
  }

  /** The successes on some dice. */
  pool(dice: number, stream: number): number {
    let successes = 0;
    for (; dice > HANDFUL; dice -= HANDFUL) successes += countBits(this.dice.roll(1 << HANDFUL, stream) - 1);
    return dice > 0 ? successes + countBits(this.dice.roll(1 << dice, stream) - 1) : successes;
  }

  /** A Pokémon's own roll, with the reroll that it may have bought. */
  roll(fighter: Fighter, dice: number, purpose: number): number {
    const successes = this.pool(dice, fighter.streams + purpose);
    if ((fighter.flags & REROLLING) === 0 || successes >= dice) return successes;
    // On another stream, so that the rolls after it are those of a battle without the reroll.
    return successes + this.pool(1, fighter.streams + Purpose.other);
  }

  chance(fighter: Fighter, dice: number): boolean {
    let sixes = 0;
    for (let i = 0; i < dice; i++) if (this.dice.roll(6, fighter.streams + Purpose.status) === 6) sixes++;
    this.log?.(`${dice} chance ${dice === 1 ? 'die' : 'dice'}: ${sixes > 0 ? 'a 6' : 'no 6'}.`);
    return sixes > 0;
  }

  /** `cause` completes "takes 2 damage". The battle does not end until `settle`. */
  hurt(fighter: Fighter, damage: number, source: number, cause: string, lethal = 0): void {
    const before = fighter.hp;
    if (before === 0) return;
    const lost = damage < before ? damage : before;
    fighter.setHp(before - lost);
    this.recorder?.hurt(fighter.seat, lost, source);
    this.log?.(`${fighter.name} takes ${damage} damage${cause}: ${fighter.hp} of ${fighter.maxHp} HP.`);
    if (lethal > 0 && this.rules.lethalDamage) fighter.lethal += lethal;
    if (lost === before) this.fall(fighter, cause === '' && before === fighter.maxHp);
    // A Pokémon that has been healed may have HP left when its wounds kill it.
    else if (lethal > 0 && fighter.lethal >= fighter.maxHp) this.knockOut(fighter, source);
  }

  /** Makes a Pokémon faint whatever its HP. */
  knockOut(fighter: Fighter, source = NOBODY): void {
    if (fighter.hp === 0) return;
    this.recorder?.hurt(fighter.seat, fighter.hp, source);
    fighter.setHp(0);
    this.fall(fighter, false);
  }

  private fall(fighter: Fighter, oneShot: boolean): void {
    const dies = fighter.lethal >= fighter.maxHp;
    this.standing[fighter.side]--;
    this.recorder?.fainted(fighter.seat, oneShot);
    if (dies) this.recorder?.event(fighter.seat, Event.death);
    this.log?.(`${fighter.name} ${dies ? 'dies of its wounds' : 'faints'}.`);
  }

  /** Ends the battle if a side has nobody left, and says whether it is over. */
  settle(): boolean {
    const { standing } = this;
    if (standing[0] === 0) this.outcome = standing[1] === 0 ? Outcome.draw : Outcome.loss;
    else if (standing[1] === 0) this.outcome = Outcome.win;
    return this.outcome !== Outcome.ongoing;
  }

  heal(fighter: Fighter, hp: number): void {
    if (fighter.hp === 0) return;
    const gained = Math.min(hp, fighter.maxHp - fighter.hp);
    fighter.setHp(fighter.hp + gained);
    this.recorder?.healed(fighter.seat, gained);
    this.log?.(`${fighter.name} regains ${gained} HP: ${fighter.hp} of ${fighter.maxHp}.`);
  }

  spendWill(fighter: Fighter, points: number): void {
    fighter.will -= points;
    this.recorder?.event(fighter.seat, Event.will, points);
    if (fighter.will <= 0 && points > 0) this.knockOut(fighter);
  }

  canInflict(target: Fighter, status: number, source: Fighter): boolean {
    if (target.hp === 0 || (status & (target.kit.statusImmunity | this.climate.prevents)) !== 0) return false;
    if ((target.status & Status.familyOf(status)) >= status) return false;
    if (status === Status.FLINCH) return target.dynamaxFor === 0;
    if (status === Status.DISABLED) return target.lastMove !== NO_MOVE;
    if (status !== Status.IN_LOVE) return true;
    const own = target.kit.build.gender;
    const other = source.kit.build.gender;
    return own !== 'none' && other !== 'none' && own !== other;
  }

  inflict(target: Fighter, status: number): void {
    const { statuses } = this.rules;
    target.status = (target.status & ~Status.familyOf(status)) | status;
    if (status & Status.BURNS) target.burnSuccesses = 0;
    else if (status === Status.PARALYSIS) target.change(DEXTERITY, 0);
    else if (status === Status.SLEEP) target.wakeSuccesses = 0;
    else if (status === Status.FROZEN) target.ice = statuses.iceHp;
    else if (status === Status.CONFUSED) target.confusedFor = statuses.confusionRounds;
    else if (status === Status.DISABLED) {
      target.disabledFor = statuses.disabledRounds;
      target.disabledMove = 1 << Math.max(0, target.lastMove);
    }
    this.log?.(`${target.name} gains a status: ${Status.statusName(status)}.`);
  }

  cure(fighter: Fighter, statuses: number): void {
    const cured = fighter.status & statuses;
    fighter.status &= ~statuses;
    if (cured & Status.PARALYSIS) fighter.change(DEXTERITY, 0);
    if (cured & Status.DISABLED) fighter.disabledMove = 0;
    for (let rest = cured; this.log && rest !== 0; rest &= rest - 1)
      this.log(`${fighter.name} loses a status: ${Status.statusName(rest & -rest)}.`);
  }

  canSetWeather(name: WeatherName): boolean {
    const { climate } = this;
    return !climate.names.includes(name) && (!climate.all.extreme || WEATHERS[name].extreme === true);
  }

  setWeather(name: WeatherName): void {
    if (!this.canSetWeather(name)) return this.log?.('The weather does not change.');
    this.climate = this.matchup.climate.under(name);
    this.weatherFor = this.rules.weather.rounds;
    this.log?.(`The weather is now: ${name}.`);
  }

  /** A number for the weather in force. */
  weatherKey(): number {
    return this.weatherFor === 0 ? 0 : 1 + SKY_NAMES.indexOf(this.climate.names[0]);
  }
}
