/** The Pokémon and the weather, and the few ways in which they change. */
import { NOBODY, type Log, type Table } from '../../../sim/battle.js';
import { Purpose, type Dice } from '../../../sim/dice.js';
import type { Recorder } from '../../../sim/recorder.js';
import type { Rules } from '../rules.js';
import { BOUND, CONFUSION, DROWSY, FLINCHED, INFATUATION, MAJOR, nameOf, PARALYSIS } from '../statuses.js';
import { SEEDED, SLEEP, type Status } from '../statuses.js';
import { Event } from './events.js';
import { type Fighter, Party } from './fighter.js';
import type { Kit } from './kit.js';

/** The turns of a status that does not wear off, and so is never counted down. */
export const ENDLESS = 255;

const ONSETS: Record<Status, string> = {
  burn: 'is burned',
  poison: 'is poisoned',
  'bad poison': 'is badly poisoned',
  paralysis: 'is paralyzed',
  sleep: 'falls asleep',
  confusion: 'is confused',
  infatuation: 'is infatuated',
  'leech seed': 'is seeded',
  bound: 'is bound',
  drowsy: 'grows drowsy',
};

export class Scene {
  readonly dice: Dice;
  readonly recorder: Recorder | undefined;
  /** Adds a sentence to the present post. Call it as `say?.(...)`. */
  readonly say: ((sentence: string) => void) | undefined;
  readonly log: Log | undefined;
  readonly parties: readonly [Party, Party];
  /** By seat. */
  readonly fighters: readonly Fighter[];
  readonly paralysisTurns: number;
  readonly countsPp: boolean;
  private sentences: string[] = [];

  /** The side that has the first turn of each round. */
  starter = 0;
  weather = 0;
  /** Turns of either side until it clears; 0 if it stays. */
  weatherTurns = 0;
  /** Whether weather, a Wish or a Future Sight may be counting down. */
  counting = false;
  /** Whether one in play has fainted and is not yet replaced. */
  fallen = false;
  /** Whether the move just used sends its user to the bench. */
  pivoting = false;

  constructor(
    readonly rules: Rules,
    kits: readonly Kit[],
    { dice, recorder, log }: Table,
  ) {
    this.dice = dice;
    this.recorder = recorder;
    this.log = log;
    this.say = log && ((sentence) => void this.sentences.push(sentence));
    const party = (side: number): Party =>
      new Party(
        side,
        kits.filter((kit) => kit.side === side),
      );
    this.parties = [party(0), party(1)];
    for (const each of this.parties) each.rival = this.parties[1 - each.side];
    this.fighters = [...this.parties[0].fighters, ...this.parties[1].fighters];
    this.countsPp = rules.countPp;
    this.paralysisTurns = rules.paralysisTurns === 'battle' ? ENDLESS : rules.paralysisTurns;
  }

  reset(weather: number): void {
    this.parties[0].reset();
    this.parties[1].reset();
    this.weather = weather;
    this.weatherTurns = 0;
    this.counting = this.fallen = this.pivoting = false;
  }

  copyFrom(other: Scene): void {
    this.parties[0].copyFrom(other.parties[0]);
    this.parties[1].copyFrom(other.parties[1]);
    this.starter = other.starter;
    this.weather = other.weather;
    this.weatherTurns = other.weatherTurns;
    this.counting = other.counting;
    this.fallen = other.fallen;
    this.pivoting = other.pivoting;
  }

  /** Writes what has been said as one paragraph. */
  post(): void {
    if (this.sentences.length > 0) this.log?.(this.sentences.join(' '));
    this.sentences = [];
  }

  foeOf(fighter: Fighter): Fighter {
    return fighter.party.rival.active;
  }

  /**
   * Returns the HP really lost. `cause` completes "loses 10 HP to ..."; a hit has none.
   * `source` is said to have dealt the damage; `culprit` need only have brought it about.
   */
  hurt(victim: Fighter, damage: number, source: number, cause?: string, culprit = source): number {
    const lost = damage < victim.hp ? damage : victim.hp;
    victim.hp -= lost;
    this.recorder?.hurt(victim.seat, lost, source);
    if (this.say !== undefined) this.tellLoss(victim, damage, cause);
    if (victim.hp === 0 && lost > 0) this.faint(victim, cause === undefined && lost === victim.maxHp, culprit);
    return lost;
  }

  heal(fighter: Fighter, amount: number, cause: string): void {
    const gained = Math.min(amount, fighter.maxHp - fighter.hp);
    if (gained <= 0 || fighter.hp === 0) return;
    fighter.hp += gained;
    this.recorder?.healed(fighter.seat, gained);
    this.say?.(`${fighter.name} regains ${gained} HP from ${cause} (${fighter.hp}/${fighter.maxHp}).`);
  }

  /** For a move that costs its user all that it has. */
  sacrifice(user: Fighter): void {
    if (user.hp > 0) this.hurt(user, user.hp, NOBODY, 'its own move');
  }

  /** Returns whether it took hold. */
  inflict(victim: Fighter, bit: number, source: Fighter): boolean {
    if (!victim.canGet(bit, source) || ((bit & (SLEEP | DROWSY)) !== 0 && this.inUproar())) return false;
    this.give(victim, bit, source.seat);
    if (bit !== FLINCHED && source !== victim) this.recorder?.event(source.seat, Event.status);
    return true;
  }

  /** Gives a status, whatever the victim's immunities. */
  give(victim: Fighter, bit: number, source = NOBODY): void {
    const { rules } = this;
    victim.status |= bit;
    if (bit === FLINCHED) return;
    if (bit === SLEEP) victim.unlock();
    if ((bit & MAJOR) !== 0) victim.afflicter = source;
    else if (bit === SEEDED) victim.seeder = source;
    else if (bit === CONFUSION) victim.confuser = source;
    if ((bit & MAJOR) !== 0)
      victim.majorTurns = bit === SLEEP ? rules.sleepTurns : bit === PARALYSIS ? this.paralysisTurns : 0;
    else if (bit === INFATUATION) victim.infatuationTurns = rules.infatuationTurns;
    else if (bit === BOUND)
      victim.boundTurns = rules.bindingTurns + this.dice.roll(2, victim.streams + Purpose.save) - 1;
    this.say?.(`${victim.name} ${ONSETS[nameOf(bit)]}${bit === BOUND ? ` for ${victim.boundTurns} turns` : ''}.`);
  }

  /** Ends its major status, if that is one of these. */
  cure(fighter: Fighter, bits = MAJOR): void {
    const bit = fighter.status & bits;
    if (bit === 0 || fighter.hp === 0) return;
    fighter.status &= ~bit;
    fighter.majorTurns = 0;
    this.say?.(bit === SLEEP ? `${fighter.name} wakes up.` : `${fighter.name}'s ${nameOf(bit)} ends.`);
  }

  inUproar(): boolean {
    return this.parties.some(({ active }) => active.hp > 0 && active.lockedInto()?.special.uproar === true);
  }

  bringIn(fighter: Fighter): void {
    const { party } = fighter;
    const foe = this.foeOf(fighter);
    party.avenging = party.active.hp === 0;
    party.switched = false;
    party.active.withdraw();
    party.active = fighter;
    foe.status &= ~BOUND;
    foe.boundTurns = 0;
    this.say?.(`${fighter.name} comes in (${fighter.hp}/${fighter.maxHp}).`);
    if (!party.blessed) return;
    party.blessed = false;
    this.heal(fighter, this.rules.healing.move, 'the wish');
    this.cure(fighter);
  }

  private tellLoss({ name, hp, maxHp }: Fighter, damage: number, cause: string | undefined): void {
    this.say?.(`${name} ${cause ? `loses ${damage} HP to ${cause}` : `takes ${damage}`} (${hp}/${maxHp}).`);
  }

  /** Where no foe is the culprit, the one that faces it and still stands has won. */
  private faint(victim: Fighter, oneShot: boolean, culprit: number): void {
    const foe = this.foeOf(victim);
    const felled = culprit !== NOBODY && this.fighters[culprit].side === foe.side;
    victim.victor = felled ? culprit : foe.hp > 0 ? foe.seat : NOBODY;
    victim.party.standing--;
    this.fallen = true;
    this.recorder?.fainted(victim.seat, oneShot);
    this.say?.(`${victim.name} faints.`);
  }
}
