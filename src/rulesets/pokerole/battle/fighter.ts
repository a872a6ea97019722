/** What changes during a battle, for one Pokémon and for one trainer. */
import { streamsOf } from '../../../sim/dice.js';
import { FRACTION } from '../../../sim/fraction.js';
import { ATTRIBUTES } from '../build.js';
import type { Trait } from '../catalog/hooks.js';
import { TICKING } from '../catalog/marks.js';
import { CONFUSED, PARALYSIS } from '../catalog/statuses.js';
import type { ItemName, Rules } from '../rules.js';
import type { Kit, KitMove } from './kit.js';
import { ACCURACY, DEFENSE, DEXTERITY, SPECIAL_DEFENSE, STATS, STRENGTH, VITALITY } from './stats.js';

/** Passing conditions that are not statuses. */
export const REROLLING = 1;
export const SHIELDED = 2;
export const RAISED_SHIELD = 4;
export const HEALED = 8;
/** Confusion and love are lifted. */
export const LUCID = 16;
export const BONDED = 32;
export const USED_MAX_MOVE = 64;
/** The Pokémon has had its first chance to act this round. */
export const OPENED = 128;
export const FOR_ONE_ROUND = 255;
export const DOUBLED = 256;
export const BLOCKED = 512;
export const COVERED = 1024;
export const INTIMIDATED = 2048;
export const MUST_RECHARGE = 4096;
export const RECHARGING = 8192;

/** What is raising stats for as long as it holds. */
export const ABILITY_ON = 1;
export const ITEM_ON = 2;
export const WIND_ON = 4;
const TAILWIND_DEXTERITY = 2;

function raiseOf(trait: Trait | undefined, stat: number): number {
  return trait?.raises?.find(([raised]) => raised === stat)?.[1] ?? 0;
}

export const NO_MOVE = -1;

/** A member's place in a matchup. */
export interface Position {
  name: string;
  kit: Kit;
  seat: number;
  side: 0 | 1;
  party: number;
  /** The member's option for each kind of action, or `NO_OPTION`. */
  options: number[];
  firstItemOption: number;
  /** The moves in the member's `never`, as bits. */
  neverMoves: number;
  /** The member has an `always`, so it is asked about reactions that cannot succeed. */
  hasAlways: boolean;
  /** Nothing is barred or forced, so once a free action is wanted the rest need no weighing. */
  unconstrained: boolean;
  /** By target's seat and move. */
  weaknesses: number[][];
}

export class Fighter {
  readonly name: string;
  readonly kit: Kit;
  readonly seat: number;
  readonly side: 0 | 1;
  readonly streams: number;
  readonly stats: number[];
  /** The largest rise and fall of each stat. */
  readonly rises = STATS.map(() => 0);
  readonly falls = STATS.map(() => 0);
  /** What its ability and item have added. */
  readonly gains = STATS.map(() => 0);
  passives = 0;
  /** Whether `stats` may differ from the kit's. */
  changed = false;
  /** A fingerprint of all that changes its stats, which is 0 without any. */
  changes = 0;
  hp = 0;
  maxHp = 0;
  will = 0;
  pain = 0;
  painIgnored = 0;
  lethal = 0;
  initiative = 0;
  status = 0;
  flags = 0;
  // In this round.
  actions = 0;
  used = 0;
  evasions = 0;
  clashes = 0;
  rampages = 0;
  /** The move that the Pokémon's next turn must use: one declared, charged or rampaging. */
  bound = NO_MOVE;
  charged = NO_MOVE;
  lastMove = NO_MOVE;
  disabledMove = 0;
  // Successes gathered towards a cure, and rounds left.
  burnSuccesses = 0;
  wakeSuccesses = 0;
  ice = 0;
  confusedFor = 0;
  disabledFor = 0;
  dynamaxFor = 0;
  shieldStreak = 0;
  entries = 0;
  /** See `catalog/marks.ts`, and by mark the rounds that are left of it. */
  marks = 0;
  readonly clocks = new Int8Array(32);
  /** Statuses that its surroundings keep off, and `STAT_WARD`. */
  ward = 0;
  item: Trait | undefined = undefined;
  shield: KitMove;
  /** The moves of this round, five bits each with the latest lowest, and those that an encore holds it to. */
  sequence = 0;
  encore = 0;
  /** The moves that it has used in the battle, as bits. */
  shown = 0;
  /** The pool of the last attack that hurt it this round, below 0 if that was special. */
  blow = 0;
  decoy = 0;
  bindingDice = 0;
  /** The party that its seeds feed, and the seat that intimidated it. */
  seeder = 0;
  intimidator = 0;
  /** What Pressure holds back, or -1. */
  withheldWill = -1;
  /** For an ability's and an item's own counting. */
  abilityCount = 0;
  itemCount = 0;
  /** The round in which it last left the field. */
  leftIn = 0;

  constructor(
    readonly place: Position,
    private readonly rules: Rules,
  ) {
    this.name = place.name;
    this.kit = place.kit;
    this.seat = place.seat;
    this.side = place.side;
    this.streams = streamsOf(place.seat);
    this.stats = [...place.kit.stats];
    this.shield = place.kit.moves[0];
  }

  reset(): void {
    const { kit } = this;
    this.maxHp = kit.hp;
    this.will = kit.will;
    this.painIgnored = this.lethal = this.status = this.flags = this.disabledMove = this.entries = 0;
    this.burnSuccesses = this.wakeSuccesses = this.ice = this.confusedFor = this.disabledFor = this.dynamaxFor = 0;
    this.actions = this.used = this.evasions = this.clashes = this.rampages = this.shieldStreak = 0;
    this.bound = this.charged = this.lastMove = NO_MOVE;
    this.marks = this.ward = this.passives = this.sequence = this.shown = this.blow = this.decoy = 0;
    this.abilityCount = this.itemCount = this.leftIn = 0;
    this.withheldWill = -1;
    this.item = kit.item;
    this.setHp(kit.startHp);
    if (this.changed) this.clearChanges();
  }

  copyFrom(other: Fighter): void {
    if (this.changed || other.changed) {
      for (let stat = 0; stat < STATS.length; stat++) {
        this.stats[stat] = other.stats[stat];
        this.rises[stat] = other.rises[stat];
        this.falls[stat] = other.falls[stat];
        this.gains[stat] = other.gains[stat];
      }
    }
    this.changed = other.changed;
    this.changes = other.changes;
    this.hp = other.hp;
    this.maxHp = other.maxHp;
    this.will = other.will;
    this.pain = other.pain;
    this.painIgnored = other.painIgnored;
    this.lethal = other.lethal;
    this.initiative = other.initiative;
    this.status = other.status;
    this.flags = other.flags;
    this.actions = other.actions;
    this.used = other.used;
    this.evasions = other.evasions;
    this.clashes = other.clashes;
    this.rampages = other.rampages;
    this.bound = other.bound;
    this.charged = other.charged;
    this.lastMove = other.lastMove;
    this.disabledMove = other.disabledMove;
    this.burnSuccesses = other.burnSuccesses;
    this.wakeSuccesses = other.wakeSuccesses;
    this.ice = other.ice;
    this.confusedFor = other.confusedFor;
    this.disabledFor = other.disabledFor;
    this.dynamaxFor = other.dynamaxFor;
    this.shieldStreak = other.shieldStreak;
    this.entries = other.entries;
    if (other.marks & TICKING) this.clocks.set(other.clocks);
    this.marks = other.marks;
    this.ward = other.ward;
    this.passives = other.passives;
    this.item = other.item;
    this.shield = other.shield;
    this.sequence = other.sequence;
    this.encore = other.encore;
    this.shown = other.shown;
    this.blow = other.blow;
    this.decoy = other.decoy;
    this.bindingDice = other.bindingDice;
    this.seeder = other.seeder;
    this.intimidator = other.intimidator;
    this.withheldWill = other.withheldWill;
    this.abilityCount = other.abilityCount;
    this.itemCount = other.itemCount;
    this.leftIn = other.leftIn;
  }

  setHp(hp: number): void {
    this.hp = hp;
    const pain = hp > this.maxHp >> 1 && hp > 1 ? 0 : hp > 1 ? this.rules.painAtHalf : this.rules.painAtOne;
    this.pain = pain > this.painIgnored ? pain - this.painIgnored : 0;
  }

  isConfused(): boolean {
    return (this.status & CONFUSED) !== 0 && (this.flags & LUCID) === 0;
  }

  /** What a stat would be after a change. */
  statAfter(stat: number, change: number): number {
    const { rules, kit } = this;
    let base = kit.stats[stat];
    if (stat === DEFENSE || stat === SPECIAL_DEFENSE) {
      const attribute = stat === DEFENSE ? VITALITY : kit.specialDefenseFrom;
      base += this.stats[attribute] - kit.stats[attribute];
    }
    // Only an ability's change adds to the largest of the others.
    const numbness = stat === DEXTERITY && this.status & PARALYSIS ? rules.statuses.paralysisDexterity : 0;
    const wind = stat === DEXTERITY && this.passives & WIND_ON ? TAILWIND_DEXTERITY : 0;
    let value = base + Math.max(this.rises[stat], change, wind) - Math.max(this.falls[stat], -change, numbness);
    value += this.gains[stat];
    if (this.passives & ABILITY_ON) value += raiseOf(kit.ability, stat);
    if (this.passives & ITEM_ON) value += raiseOf(this.item, stat);
    if (stat === STRENGTH && this.flags & INTIMIDATED) value -= rules.abilities.intimidate;
    if (stat < ATTRIBUTES.length) return Math.max(1, Math.min(value, Math.max(base, rules.attributeCap)));
    return stat >= ACCURACY ? value : Math.max(0, value);
  }

  /** Whether a defense follows this stat. */
  feedsDefense(stat: number): boolean {
    return stat === VITALITY || stat === this.kit.specialDefenseFrom;
  }

  setStat(stat: number, value: number): void {
    this.stats[stat] = value;
    if (!this.feedsDefense(stat)) return;
    this.stats[DEFENSE] = this.statAfter(DEFENSE, 0);
    this.stats[SPECIAL_DEFENSE] = this.statAfter(SPECIAL_DEFENSE, 0);
  }

  /** A change of 0 only works the stat out again. */
  change(stat: number, change: number): void {
    this.setStat(stat, this.statAfter(stat, change));
    if (change > this.rises[stat]) this.rises[stat] = change;
    if (-change > this.falls[stat]) this.falls[stat] = -change;
    this.changed = true;
    this.changes = this.passives;
    for (let each = 0; each < STATS.length; each++)
      this.changes = Math.imul(
        this.changes + this.rises[each] + (this.falls[each] << 8) + (this.gains[each] << 16),
        0x9e3779b1,
      );
  }

  /** Works every stat out again. */
  restate(): void {
    for (let stat = 0; stat < STATS.length; stat++) this.stats[stat] = this.statAfter(stat, 0);
    this.change(STRENGTH, 0);
  }

  clearChanges(): void {
    for (let stat = 0; stat < STATS.length; stat++) {
      this.rises[stat] = this.falls[stat] = this.gains[stat] = 0;
      this.stats[stat] = this.kit.stats[stat];
    }
    this.changed = false;
    this.changes = 0;
    if (this.status & PARALYSIS) this.change(DEXTERITY, 0);
    if (this.flags & INTIMIDATED) this.change(STRENGTH, 0);
    if (this.passives !== 0) this.restate();
  }
}

export interface PartySetup {
  side: 0 | 1;
  seats: number[];
  bag: { name: ItemName; count: number }[];
  /** Whether the trainer has anything to choose from at the end of a round. */
  acts: boolean;
}

/** A trainer with its Pokémon. */
export class Party {
  active: Fighter;
  /** How many of each item are left. */
  readonly bag: number[];
  inFray = false;
  dynamaxed = false;
  /** The higher, the sooner the party acts in this round. */
  turnOrder = FRACTION;

  constructor(
    readonly index: number,
    readonly setup: PartySetup,
    readonly members: Fighter[],
  ) {
    this.active = members[0];
    this.bag = setup.bag.map(({ count }) => count);
  }

  reset(): void {
    this.active = this.members[0];
    this.inFray = this.dynamaxed = false;
    for (let i = 0; i < this.bag.length; i++) this.bag[i] = this.setup.bag[i].count;
  }

  copyFrom(other: Party, fighters: readonly Fighter[]): void {
    this.active = fighters[other.active.seat];
    this.inFray = other.inFray;
    this.dynamaxed = other.dynamaxed;
    this.turnOrder = other.turnOrder;
    for (let i = 0; i < this.bag.length; i++) this.bag[i] = other.bag[i];
  }

  hasReserve(): boolean {
    const { members } = this;
    for (let i = 0; i < members.length; i++) if (members[i] !== this.active && members[i].hp > 0) return true;
    return false;
  }
}
