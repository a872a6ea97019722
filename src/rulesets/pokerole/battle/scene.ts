/** The state of a battle, and the small things that can happen in it. */
import { NOBODY, Outcome, type Log, type Table } from '../../../sim/battle.js';
import { Purpose, type Dice } from '../../../sim/dice.js';
import type { Recorder } from '../../../sim/recorder.js';
import { countBits } from '../../shared/bits.js';
import { AURORA, BARRIERS, FLOATING, GRAVITY, GROUNDED, LAID_KINDS, NAPPING, ROOSTING } from '../catalog/marks.js';
import * as Status from '../catalog/statuses.js';
import { WEATHERS, type Climate, type WeatherName } from '../catalog/weathers.js';
import type { Field } from '../field.js';
import type { Rules } from '../rules.js';
import type { Identity } from '../tactics/identity.js';
import { Event } from './actions.js';
import { Fighter, NO_MOVE, Party, REROLLING, type Position, type PartySetup } from './fighter.js';
import type { KitMove } from './kit.js';
import { DEXTERITY } from './stats.js';
import { takeIn } from './surroundings.js';
import { rolled, tellHurt } from './telling.js';

/** What all battles of a matchup share. */
export interface MatchupConstants {
  identity: Identity;
  rules: Rules;
  field: Field;
  maxRounds: number;
  climate: Climate;
  places: Position[];
  partySetups: PartySetup[];
  /** The marks that matter to some Pokémon here. */
  watched: number;
  /** See the same in `Kit`. */
  stirs: boolean;
  unforeseeable: boolean;
  /** Whether a move at one foe may be drawn to another Pokémon. */
  draws: boolean;
  /** 1 if any Pokémon has a move that disables, or else 0. */
  disables: number;
}

/**
 * A d6 succeeds on half its faces, so up to this many are rolled at once, as the bits of one number. More would not
 * fit the single byte that makes a roll cheap.
 */
export const HANDFUL = 5;
const SUCCESSES = Uint8Array.from({ length: 1 << HANDFUL }, (_, faces) => countBits(faces));

export class Scene {
  readonly rules: Rules;
  readonly dice: Dice;
  readonly recorder: Recorder | undefined;
  readonly log: Log | undefined;
  readonly fighters: Fighter[];
  readonly parties: Party[];
  /** By side: Pokémon that have not fainted, and what is laid there. */
  readonly standing = [0, 0];
  readonly laid = [0, 0];
  /** By side and kind: the rounds left of what is laid, or 0 if it has no end. */
  readonly clocks = new Int8Array(2 * LAID_KINDS);
  /** Whether anything may need `refresh`. */
  stirred = false;
  /** The seat whose ability holds the weather. */
  weatherHolder = NOBODY;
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
    for (let side = 0; side < 2; side++) this.standing[side] = this.laid[side] = 0;
    for (let i = 0; i < fighters.length; i++) {
      fighters[i].reset();
      this.standing[fighters[i].side]++;
    }
    for (let i = 0; i < parties.length; i++) parties[i].reset();
    this.climate = this.matchup.climate;
    this.stirred = this.matchup.stirs;
    this.weatherHolder = NOBODY;
    this.outcome = Outcome.ongoing;
    this.weatherFor = this.round = this.passes = this.pending = 0;
  }

  copyFrom(other: Scene): void {
    const { fighters, parties } = this;
    for (let i = 0; i < fighters.length; i++) fighters[i].copyFrom(other.fighters[i]);
    for (let i = 0; i < parties.length; i++) parties[i].copyFrom(other.parties[i], fighters);
    for (let side = 0; side < 2; side++) {
      this.standing[side] = other.standing[side];
      this.laid[side] = other.laid[side];
    }
    this.attacker = fighters[other.attacker.seat];
    if ((other.laid[0] | other.laid[1]) !== 0) this.clocks.set(other.clocks);
    this.stirred = other.stirred;
    this.weatherHolder = other.weatherHolder;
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

  isInPlay(fighter: Fighter): boolean {
    return fighter.hp > 0 && this.partyOf(fighter).active === fighter;
  }

  inPlay(): Fighter[] {
    return this.parties.map(({ active }) => active).filter(({ hp }) => hp > 0);
  }

  foesOf(fighter: Fighter): Fighter[] {
    return this.inPlay().filter(({ side }) => side !== fighter.side);
  }

  isPinned(fighter: Fighter): boolean {
    return (fighter.marks & (GROUNDED | ROOSTING)) !== 0 || (this.laid[0] & GRAVITY) !== 0;
  }

  isGrounded(fighter: Fighter): boolean {
    return this.isPinned(fighter) || !(fighter.kit.floats || fighter.marks & FLOATING || fighter.item?.floats);
  }

  /** Brings up to date whatever lasts only while something else holds. */
  refresh(): void {
    if (!this.stirred) return;
    const { parties, laid } = this;
    if (this.weatherHolder !== NOBODY && !this.isInPlay(this.fighters[this.weatherHolder])) return this.passWeatherOn();
    if ((laid[0] | laid[1]) & AURORA && !this.climate.names.includes('Hail'))
      for (let side = 0; side < 2; side++) laid[side] &= ~AURORA;
    for (let i = 0; i < parties.length; i++) if (parties[i].active.hp > 0) takeIn(this, parties[i].active);
  }

  /** Without `rounds` it stays until it is cleared. */
  lay(side: number, kind: number, rounds = 0): void {
    this.laid[side] |= kind;
    this.clocks[side * LAID_KINDS + 31 - Math.clz32(kind)] = rounds;
    this.stirred = true;
    this.refresh();
  }

  clear(side: number, kinds: number): void {
    this.laid[side] &= ~kinds;
    this.refresh();
  }

  breakBarriers(side: number): void {
    this.laid[side] &= ~BARRIERS;
  }

  setItem(fighter: Fighter, item: Fighter['item']): void {
    fighter.item = item;
    fighter.itemCount = 0;
    this.stirred = true;
    this.refresh();
    fighter.restate();
  }

  /** The successes on some dice. */
  pool(dice: number, stream: number): number {
    let successes = 0;
    for (; dice > 0; dice -= HANDFUL) successes += SUCCESSES[this.dice.roll(1 << Math.min(dice, HANDFUL), stream) - 1];
    return successes;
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
    if (this.log !== undefined) tellHurt(this, fighter, damage, cause);
    if (lethal > 0 && this.rules.lethalDamage) fighter.lethal += lethal;
    if (lost === before) this.fall(fighter, cause === '' && before === fighter.maxHp);
    // A Pokémon that has been healed may have HP left when its wounds kill it.
    else if (lethal > 0 && fighter.lethal >= fighter.maxHp) this.knockOut(fighter, source);
    else fighter.item?.ails?.(this, fighter);
  }

  /** Rolls dice of damage that no defense lessens, and returns the HP that they took. */
  hurtByDice(fighter: Fighter, dice: number, source: number, cause: string): number {
    if (fighter.hp === 0 || dice === 0) return 0;
    const successes = this.pool(dice, fighter.streams + Purpose.other);
    const lost = Math.min(successes, fighter.hp);
    this.log?.(`Damage to ${fighter.name}${cause}: ${rolled(successes, dice)}.`);
    if (successes > 0) this.hurt(fighter, successes, source, cause);
    return lost;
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
    this.refresh();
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

  /** A heal that says nothing where there is nothing to heal. */
  mend(fighter: Fighter, hp: number): void {
    if (hp > 0 && fighter.hp < fighter.maxHp) this.heal(fighter, hp);
  }

  spendWill(fighter: Fighter, points: number): void {
    fighter.will -= points;
    this.recorder?.event(fighter.seat, Event.will, points);
    if (fighter.will <= 0 && points > 0) this.knockOut(fighter);
  }

  canInflict(target: Fighter, status: number, source: Fighter): boolean {
    if (target.hp === 0 || (status & (target.kit.statusImmunity | target.ward | this.climate.prevents)) !== 0)
      return false;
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
      target.disabledMove |= 1 << Math.max(0, target.lastMove);
    }
    this.log?.(`${target.name} gains a status: ${Status.statusName(status)}.`);
    this.refresh();
    target.item?.ails?.(this, target);
  }

  /** Inflicts a status if it can be, and lets the target's ability answer. */
  afflict(target: Fighter, status: number, source: Fighter): void {
    if (!this.canInflict(target, status, source)) return;
    this.inflict(target, status);
    target.kit.ability.afflicted?.(this, target, source, status);
  }

  cure(fighter: Fighter, statuses: number): void {
    const cured = fighter.status & statuses;
    fighter.status &= ~statuses;
    if (cured & Status.PARALYSIS) fighter.change(DEXTERITY, 0);
    if (cured & Status.DISABLED) fighter.disabledMove = 0;
    if (cured & Status.SLEEP) fighter.marks &= ~NAPPING;
    if (cured !== 0) this.refresh();
    for (let rest = cured; this.log && rest !== 0; rest &= rest - 1)
      this.log(`${fighter.name} loses a status: ${Status.statusName(rest & -rest)}.`);
  }

  canSetWeather(name: WeatherName): boolean {
    const { climate } = this;
    return !climate.names.includes(name) && (!climate.all.extreme || WEATHERS[name].extreme === true);
  }

  /** With a `holder` it lasts while that Pokémon is in play, and only one with as much Will can take it over. */
  setWeather(name: WeatherName, holder?: Fighter): void {
    const rival = holder && this.weatherHolder !== NOBODY ? this.fighters[this.weatherHolder] : undefined;
    const outwilled = holder && rival && rival.kit.will > holder.kit.will && !WEATHERS[name].extreme;
    const takesOver = holder && this.weatherFor > 0 && this.climate.names[0] === name;
    if (outwilled || !(takesOver || this.canSetWeather(name))) return this.log?.('The weather does not change.');
    this.climate = this.matchup.climate.under(name);
    this.weatherFor = this.rules.weather.rounds;
    this.weatherHolder = holder?.seat ?? NOBODY;
    this.log?.(`The weather is now: ${name}.`);
    this.refresh();
  }

  /** Its holder has left, but another in play may bring weather too. */
  private passWeatherOn(): void {
    this.endWeather();
    for (const { active } of this.parties)
      if (active.hp > 0 && active.kit.ability.weather) this.setWeather(active.kit.ability.weather, active);
  }

  endWeather(): void {
    this.climate = this.matchup.climate;
    this.weatherFor = 0;
    this.weatherHolder = NOBODY;
    this.log?.('The weather returns to what it was.');
    this.refresh();
  }

  /** A number for the weather that has been set, or 0 for the field's own. */
  sky(): number {
    return this.weatherFor === 0 ? 0 : this.climate.sky;
  }
}
