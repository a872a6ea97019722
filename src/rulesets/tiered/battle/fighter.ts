import { NOBODY } from '../../../sim/battle.js';
import { streamsOf } from '../../../sim/dice.js';
import { fold } from '../../../sim/fingerprint.js';
import { DROWSY, INFATUATION, LOCKED, MAJOR } from '../statuses.js';
import type { Kit, Technique } from './kit.js';

export const NO_MOVE = -1;

export class Fighter {
  readonly name: string;
  readonly seat: number;
  readonly side: 0 | 1;
  readonly streams: number;
  readonly maxHp: number;
  readonly techniques: readonly Technique[];
  /** How many moves it knows, which is also the slot of Struggle. */
  readonly known: number;
  private readonly startHp: number;
  private readonly startsWithLeftovers: boolean;
  private readonly fullPp: readonly number[];

  hp = 0;
  status = 0;
  /** Turns left of sleep or paralysis, or turns so far of bad poison. */
  majorTurns = 0;
  infatuationTurns = 0;
  boundTurns = 0;
  leftovers = false;
  readonly pp: number[];
  /** The PP spent, a byte to a move, for `situation`. */
  spent = 0;
  /** A bit for each move that has no PP left. */
  exhausted = 0;
  /** Until it has had a turn since it came in. */
  fresh = true;
  /** What the foe's attack took since its own last turn, and whether that was physical. */
  taken = 0;
  takenPhysical = false;
  /** The move that it is locked into or building up, and how many times in a row it has used it. */
  lastMove = NO_MOVE;
  streak = 0;
  lockedTurns = 0;
  /** Damage stored by Bide. */
  stored = 0;
  stockpile = 0;
  /** The seats that gave it its major status, Leech Seed and confusion. */
  afflicter = NOBODY;
  seeder = NOBODY;
  confuser = NOBODY;
  /** Once it has fainted, the foe that defeated it. */
  victor = NOBODY;
  /** The rounds that count towards its training. */
  posts = 0;

  constructor(
    readonly kit: Kit,
    readonly party: Party,
  ) {
    this.name = kit.name;
    this.seat = kit.seat;
    this.side = kit.side;
    this.streams = streamsOf(kit.seat);
    this.maxHp = kit.build.hp;
    this.techniques = kit.techniques;
    this.known = kit.build.moves.length;
    this.startHp = kit.build.start.hp;
    this.startsWithLeftovers = kit.build.item !== null;
    this.fullPp = Array.from(kit.build.moves, ({ pp }) => pp);
    this.pp = [...this.fullPp];
  }

  reset(): void {
    this.hp = this.startHp;
    this.status = this.majorTurns = this.spent = this.exhausted = this.posts = 0;
    this.leftovers = this.startsWithLeftovers;
    for (let slot = 0; slot < this.known; slot++) this.pp[slot] = this.fullPp[slot];
    this.withdraw();
  }

  /** Ends all that does not follow it to the bench. */
  withdraw(): void {
    this.status &= MAJOR;
    this.infatuationTurns = this.boundTurns = this.taken = this.stockpile = 0;
    this.takenPhysical = false;
    this.fresh = true;
    this.unlock();
  }

  unlock(): void {
    this.status &= ~LOCKED;
    this.lastMove = NO_MOVE;
    this.streak = this.lockedTurns = this.stored = 0;
  }

  /** The move that it is locked into. */
  lockedInto(): Technique | undefined {
    return (this.status & LOCKED) === 0 ? undefined : this.techniques[this.lastMove];
  }

  /** Whether a status could take hold, given by `source`. */
  canGet(bit: number, source: Fighter): boolean {
    if (this.hp === 0 || ((this.status | this.kit.immunities) & bit) !== 0) return false;
    if ((bit & (MAJOR | DROWSY)) !== 0) return (this.status & MAJOR) === 0;
    if (bit !== INFATUATION) return true;
    const [own, other] = [this.kit.build.gender, source.kit.build.gender];
    return own !== 'none' && other !== 'none' && (own === null || own !== other);
  }

  copyFrom(other: Fighter): void {
    this.copyBenched(other);
    this.infatuationTurns = other.infatuationTurns;
    this.boundTurns = other.boundTurns;
    this.fresh = other.fresh;
    this.taken = other.taken;
    this.takenPhysical = other.takenPhysical;
    this.lastMove = other.lastMove;
    this.streak = other.streak;
    this.lockedTurns = other.lockedTurns;
    this.stored = other.stored;
    this.stockpile = other.stockpile;
    this.seeder = other.seeder;
    this.confuser = other.confuser;
  }

  /** Copies all that follows it to the bench. */
  copyBenched(other: Fighter): void {
    this.hp = other.hp;
    this.status = other.status;
    this.majorTurns = other.majorTurns;
    this.leftovers = other.leftovers;
    for (let slot = 0; slot < this.known; slot++) this.pp[slot] = other.pp[slot];
    this.spent = other.spent;
    this.exhausted = other.exhausted;
    this.afflicter = other.afflicter;
    this.victor = other.victor;
    this.posts = other.posts;
  }

  /** Adds to a situation all that only special moves change or look at. */
  foldDetails(out: Int32Array): void {
    fold(out, (this.taken << 3) | (+this.takenPhysical << 2) | (+this.fresh << 1) | +this.leftovers);
    fold(out, ((this.lastMove + 1) << 24) | (this.streak << 16) | (this.lockedTurns << 8) | this.stockpile);
    const { wishTurns, futureTurns, futureSeat, futureSlot, avenging, blessed, switched } = this.party;
    fold(out, (futureSeat << 16) | (futureSlot << 8) | (wishTurns << 4) | (futureTurns << 1) | +avenging);
    fold(out, (this.stored << 2) | (+blessed << 1) | +switched);
  }

  /** Adds to a situation all that follows it to the bench. */
  foldBenched(out: Int32Array): void {
    fold(out, this.hp);
    if (this.hp === 0) return;
    fold(out, (this.status << 16) | (this.majorTurns << 1) | +this.leftovers);
    fold(out, this.spent);
  }
}

/** One trainer's Pokémon, and what waits for whichever of them is in play. */
export class Party {
  readonly fighters: Fighter[];
  /** The other side's. */
  rival: Party = this;
  active: Fighter;
  standing = 0;
  /** Ends of its own turns until a Wish comes true. */
  wishTurns = 0;
  /** Ends of its own turns until its Future Sight strikes, and whose move that is. */
  futureTurns = 0;
  futureSeat = 0;
  futureSlot = 0;
  /** A Healing Wish waits for the next to come in. */
  blessed = false;
  /** The one in play replaced one that fainted. */
  avenging = false;
  /** Its last turn went on a switch. */
  switched = false;

  constructor(
    readonly side: number,
    kits: readonly Kit[],
  ) {
    this.fighters = kits.map((kit) => new Fighter(kit, this));
    this.active = this.fighters[0];
  }

  reset(): void {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) fighters[i].reset();
    this.active = fighters[0];
    this.standing = fighters.length;
    this.wishTurns = this.futureTurns = this.futureSeat = this.futureSlot = 0;
    this.blessed = this.avenging = this.switched = false;
  }

  /** Whether it or its rival has nobody left. */
  decided(): boolean {
    return this.standing === 0 || this.rival.standing === 0;
  }

  /** Those that could come in. */
  bench(): Fighter[] {
    return this.fighters.filter((fighter) => fighter.hp > 0 && fighter !== this.active);
  }

  copyFrom(other: Party): void {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) {
      const from = other.fighters[i];
      if (from === other.active || fighters[i] === this.active) fighters[i].copyFrom(from);
      else fighters[i].copyBenched(from);
    }
    this.active = fighters[other.active.seat - fighters[0].seat];
    this.standing = other.standing;
    this.wishTurns = other.wishTurns;
    this.futureTurns = other.futureTurns;
    this.futureSeat = other.futureSeat;
    this.futureSlot = other.futureSlot;
    this.blessed = other.blessed;
    this.avenging = other.avenging;
    this.switched = other.switched;
  }
}
