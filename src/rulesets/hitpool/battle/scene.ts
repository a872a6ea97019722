/** Everything on the field, and the changes to HP and weather that the rest is made of. */
import { NOBODY, Outcome, type Log, type Table } from '../../../sim/battle.js';
import type { Dice } from '../../../sim/dice.js';
import type { Recorder } from '../../../sim/recorder.js';
import { NO_WEATHER, Stat, WEATHERS, Weather } from '../build.js';
import { Volatile, Status } from '../catalog/statuses.js';
import type { Rules } from '../rules.js';
import { rounded, type Book } from './book.js';
import type { Cast, FieldPlace } from './cast.js';
import { feelsIndirect } from './damage.js';
import { Fighter, finely } from './fighter.js';

/** A place on the field. A fainted Pokémon stays in it until it is replaced. */
export class Slot {
  /** The round at whose end a delayed attack lands here, or 0. */
  attackDue = 0;
  attacker = NOBODY;
  move = 0;
  grade = 0;
  /** Whether that attack was aimed with Lock-On. */
  sighted = false;
  wishDue = 0;
  wishHp = 0;

  constructor(
    readonly place: FieldPlace,
    public fighter: Fighter,
  ) {}
}

export class Scene {
  readonly rules: Rules;
  readonly book: Book;
  readonly dice: Dice;
  readonly recorder: Recorder | undefined;
  readonly log: Log | undefined;
  readonly fighters: Fighter[];
  readonly slots: Slot[];
  readonly bag: number[];
  /** For each side: Pokémon that have not fainted, and the last round in which one did. */
  readonly living = [0, 0];
  readonly lossIn = [0, 0];
  round = 0;
  outcome: Outcome = Outcome.ongoing;
  /** The weather in force. */
  weather = 0;
  moveWeather = 0;
  moveRounds = 0;
  /** The seat whose move made `moveWeather`. */
  moveCaller = NOBODY;
  abilityWeather = NO_WEATHER;
  abilityRounds = 0;
  /** Delayed attacks and wishes on their way. */
  pending = 0;
  /** Someone has fainted, and what follows from that has yet to be done. */
  fallen = false;
  /** The one that has just moved is to switch out. */
  pivoting = false;

  constructor(
    readonly cast: Cast,
    table: Table,
  ) {
    this.rules = cast.rules;
    this.book = cast.book;
    this.dice = table.dice;
    this.recorder = table.recorder;
    this.log = table.log;
    this.fighters = cast.roles.map((role) => new Fighter(role));
    this.slots = cast.places.map((place) => new Slot(place, this.fighters[place.starter]));
    this.bag = cast.bag.map(({ count }) => count);
  }

  reset(): void {
    const { fighters, slots, living, cast } = this;
    living[0] = living[1] = 0;
    this.lossIn[0] = this.lossIn[1] = -1;
    for (let i = 0; i < fighters.length; i++) {
      fighters[i].reset();
      living[fighters[i].side]++;
      if (this.rules.pp) fighters[i].spent.fill(0);
    }
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      slot.fighter = fighters[slot.place.starter];
      slot.fighter.slot = i;
      slot.fighter.entered = true;
      slot.attackDue = slot.wishDue = 0;
    }
    for (let i = 0; i < cast.bag.length; i++) this.bag[i] = cast.bag[i].count;
    this.round = this.moveRounds = this.abilityRounds = this.pending = 0;
    this.abilityWeather = NO_WEATHER;
    this.weather = cast.weather;
    this.outcome = Outcome.ongoing;
    this.fallen = this.pivoting = false;
  }

  copyFrom(other: Scene): void {
    const { fighters, slots } = this;
    for (let i = 0; i < fighters.length; i++) {
      fighters[i].copyFrom(other.fighters[i]);
      if (this.rules.pp) fighters[i].copySpent(other.fighters[i]);
    }
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      const from = other.slots[i];
      slot.fighter = fighters[from.fighter.seat];
      slot.attackDue = from.attackDue;
      slot.wishDue = from.wishDue;
      if (other.pending === 0) continue;
      slot.attacker = from.attacker;
      slot.move = from.move;
      slot.grade = from.grade;
      slot.sighted = from.sighted;
      slot.wishHp = from.wishHp;
    }
    for (let i = 0; i < this.bag.length; i++) this.bag[i] = other.bag[i];
    for (let side = 0; side < 2; side++) {
      this.living[side] = other.living[side];
      this.lossIn[side] = other.lossIn[side];
    }
    this.round = other.round;
    this.outcome = other.outcome;
    this.weather = other.weather;
    this.moveWeather = other.moveWeather;
    this.moveRounds = other.moveRounds;
    this.moveCaller = other.moveCaller;
    this.abilityWeather = other.abilityWeather;
    this.abilityRounds = other.abilityRounds;
    this.pending = other.pending;
    this.fallen = other.fallen;
    this.pivoting = other.pivoting;
  }

  /** Those in play that have not fainted. It makes a list, so it is for what is rare. */
  standing(): Fighter[] {
    const standing: Fighter[] = [];
    for (const { fighter } of this.slots) if (fighter.hp > 0) standing.push(fighter);
    return standing;
  }

  /** Only in a triple battle can two be out of each other's reach. */
  adjacent(a: Fighter, b: Fighter): boolean {
    return !this.cast.triple || this.adjacentInTriple(a, b);
  }

  private adjacentInTriple(a: Fighter, b: Fighter): boolean {
    const from = this.slots[a.slot].place.position;
    const to = this.slots[b.slot].place.position;
    if (a.side === b.side) return Math.abs(from - to) <= 1;
    const near = (position: number): boolean => Math.abs(from + position - 2) <= 1;
    return (
      near(to) ||
      !this.slots.some(({ place, fighter }) => place.side === b.side && fighter.hp > 0 && near(place.position))
    );
  }

  foesOf(fighter: Fighter): Fighter[] {
    const foes: Fighter[] = [];
    for (const { fighter: other } of this.slots)
      if (other.side !== fighter.side && this.reaches(fighter, other)) foes.push(other);
    return foes;
  }

  /** Whether `other` has not fainted, and is in reach. */
  reaches(fighter: Fighter, other: Fighter): boolean {
    return other.hp > 0 && this.adjacent(fighter, other);
  }

  /** In thousandths, so that equal Speeds tie however they were reached. */
  speedOf(fighter: Fighter): number {
    const altered = (fighter.stages >> 24) | (fighter.status & Status.paralysis);
    const usual = altered === 0 && fighter.ability.swiftIn !== this.weather && fighter.item.boosts !== Stat.speed;
    return usual ? fighter.usualSpeed : this.alteredSpeed(fighter);
  }

  private alteredSpeed(fighter: Fighter): number {
    const { rules } = this;
    let speed = fighter.baseSpeed + rules.stages.points * fighter.stage(Stat.speed);
    if ((fighter.status & Status.paralysis) !== 0 && !fighter.keeps(Stat.speed)) speed *= rules.statuses.paralysisSpeed;
    if (fighter.ability.swiftIn === this.weather) speed *= rules.abilities.weatherSpeed;
    if (fighter.item.boosts === Stat.speed) speed *= rules.choiceBoost;
    return finely(speed);
  }

  /** Returns the HP really lost. `byHit` is for damage that could be a one-shot. */
  hurt(fighter: Fighter, damage: number, source: number, byHit: boolean, culprit = source): number {
    const before = fighter.hp;
    const lost = damage < before ? damage : before;
    if (lost === 0) return 0;
    fighter.hp = before - lost;
    this.recorder?.hurt(fighter.seat, lost, source);
    if (lost === before) this.faint(fighter, byHit && before === fighter.maxHp, culprit);
    return lost;
  }

  /** Damage from anything but a hit. `source` is said to have dealt it; `culprit` need only have brought it about. */
  lose(fighter: Fighter, damage: number, cause: string, source = NOBODY, culprit = source): void {
    if (fighter.hp === 0 || damage === 0) return;
    this.log?.(`${fighter.name} loses ${damage} HP to ${cause} ${hpAfter(fighter, damage)}.`);
    this.hurt(fighter, damage, source, false, culprit);
  }

  /** Damage that is not from a hit, a status or the weather, nor the price of a move. */
  loseIndirectly(fighter: Fighter, damage: number, cause: string, source = NOBODY): void {
    if (feelsIndirect(fighter)) this.lose(fighter, rounded(damage), cause, source);
  }

  heal(fighter: Fighter, amount: number, cause: string): void {
    const gained = Math.min(rounded(amount), fighter.maxHp - fighter.hp);
    if (fighter.hp === 0 || gained === 0) return;
    fighter.hp += gained;
    this.recorder?.healed(fighter.seat, gained);
    this.log?.(`${fighter.name} regains ${gained} HP from ${cause} ${hpAfter(fighter, 0)}.`);
  }

  /** One that has not yet been replaced comes back in its place, too late to act in this round. */
  revive(fighter: Fighter, amount: number, cause: string): void {
    fighter.hp = Math.max(1, rounded(amount));
    fighter.status = fighter.volatiles = fighter.stages = 0;
    fighter.actedIn = this.round;
    this.living[fighter.side]++;
    this.recorder?.healed(fighter.seat, fighter.hp);
    this.log?.(`${cause} brings ${fighter.name} back ${hpAfter(fighter, 0)}.`);
  }

  /** The first whose ability has summoned this weather and who is still in battle, if only on a rotation's wing. */
  summonerOf(weather: number): Fighter | undefined {
    for (const fighter of this.fighters) if (fighter.ability.summons === weather && inBattle(fighter)) return fighter;
    return undefined;
  }

  /** Air Lock and Cloud Nine summon clear weather, which nothing overrides while they stay. */
  weatherLocked(): boolean {
    return this.abilityWeather === Weather.clear && this.summonerOf(Weather.clear) !== undefined;
  }

  /** A move's weather lies over an ability's, and that over the field's. */
  updateWeather(): void {
    const underneath = this.abilityWeather === NO_WEATHER ? this.cast.weather : this.abilityWeather;
    const weather = this.moveRounds > 0 ? this.moveWeather : underneath;
    if (weather !== this.weather) this.log?.(`The weather is now ${WEATHERS[weather]}.`);
    this.weather = weather;
  }

  /** Where no foe is the culprit, a foe that faces the fainted Pokémon alone has still defeated it. */
  private victorOver({ side }: Fighter, culprit: number): number {
    if (culprit !== NOBODY && this.fighters[culprit].side !== side) return culprit;
    const foes = this.standing().filter((other) => other.side !== side);
    return foes.length === 1 ? foes[0].seat : NOBODY;
  }

  private faint(fighter: Fighter, oneShot: boolean, culprit: number): void {
    fighter.victor = this.victorOver(fighter, culprit);
    this.living[fighter.side]--;
    this.lossIn[fighter.side] = this.round;
    this.fallen = true;
    this.recorder?.fainted(fighter.seat, oneShot);
    this.log?.(`${fighter.name} faints.`);
  }
}

/** The Pokémon has been sent out, its ability has acted, and it has neither fainted nor been switched out. */
export function inBattle({ hp, slot, volatiles }: Fighter): boolean {
  return hp > 0 && (slot >= 0 || (volatiles & Volatile.wing) !== 0) && (volatiles & Volatile.arriving) === 0;
}

export function hpAfter({ hp, maxHp }: Fighter, damage: number): string {
  return `(${Math.max(0, hp - damage)}/${maxHp})`;
}
