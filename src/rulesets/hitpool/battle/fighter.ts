import { NOBODY } from '../../../sim/battle.js';
import { Purpose, streamsOf } from '../../../sim/dice.js';
import { Stat, type Build } from '../build.js';
import type { Ability } from '../catalog/abilities.js';
import { DECLARED, FIRST_DECLARED } from '../catalog/declared-volatile.js';
import type { Item } from '../catalog/items.js';
import { rounded } from './book.js';
import type { Role } from './cast.js';
import type { Kit } from './kit.js';

export const BENCHED = -1;
export const NO_MOVE = -1;

export const finely = (speed: number): number => (speed < 1 ? 1000 : rounded(speed * 1000));

function copyAll(from: readonly number[], to: number[]): void {
  for (let i = 0; i < from.length; i++) to[i] = from[i];
}

/** One Pokémon in one battle. */
export class Fighter {
  readonly name: string;
  readonly seat: number;
  readonly side: number;
  readonly build: Build;
  readonly kit: Kit;
  readonly level: number;
  readonly maxHp: number;
  readonly baseSpeed: number;
  readonly usualSpeed: number;
  /** Its first stream of dice, and the one for its d20. */
  readonly streams: number;
  readonly d20: number;
  /** In a plain duel, the HP up to which `greedy` sees its foe's finely. */
  heaviest = 0;

  hp = 0;
  status = 0;
  volatiles = 0;
  /** Four signed bits for each stat, and the rest for Speed. */
  stages = 0;
  types: number;
  ability: Ability;
  item: Item;
  slot = BENCHED;
  /** Whether it has been in play. */
  entered = false;
  /** Once it has fainted, the foe that defeated it. */
  victor = NOBODY;
  lastMove = NO_MOVE;
  /** The last round in which it had its action, or came in too late for one. */
  actedIn = 0;
  /** The round in which Truant has it loaf, if it left the field before it could. */
  loafsIn = 0;
  /** Uses of each move, kept only if PP are counted. */
  readonly spent: number[];

  // Each of these means something only while its status or volatile is set, so nothing needs to clear it.
  /** Turns slept, or rounds of bad poison. */
  majorTurns = 0;
  resting = false;
  confusionTurns = 0;
  confuser = NOBODY;
  singer = NOBODY;
  curser = NOBODY;
  seeder = NOBODY;
  afflicter = NOBODY;
  infatuator = NOBODY;
  binder = NOBODY;
  bindRounds = 0;
  trapper = NOBODY;
  perishRound = 0;
  drowsyRound = 0;
  tauntTurns = 0;
  encoreTurns = 0;
  encoreMove = NO_MOVE;
  lockedMove = NO_MOVE;
  lockedSlot = 0;
  lockedTurns = 0;
  chosenMove = NO_MOVE;
  sighted = NOBODY;
  sightTurns = 0;
  /** One for each declared volatile. */
  readonly counts = DECLARED.map(() => 0);

  // These are kept only in a battle with a move that looks back.
  /** How many times running its last move has landed. */
  streak = 0;
  hitIn = 0;
  hitBy = NOBODY;
  hitFor = 0;
  hitPhysically = false;

  constructor(readonly role: Role) {
    const { build, kit } = role;
    this.name = role.name;
    this.seat = role.seat;
    this.side = role.side;
    this.build = build;
    this.kit = kit;
    this.level = build.level;
    this.maxHp = build.hp;
    this.baseSpeed = build.speed;
    this.usualSpeed = finely(build.speed);
    this.streams = streamsOf(role.seat);
    this.d20 = this.streams + Purpose.accuracy;
    this.types = kit.types;
    this.ability = kit.ability;
    this.item = kit.item;
    this.spent = kit.moves.map(() => 0);
  }

  stage(stat: number): number {
    return stat === Stat.speed ? this.stages >> 24 : (this.stages << (28 - 4 * stat)) >> 28;
  }

  setStage(stat: number, stage: number): void {
    const mask = stat === Stat.speed ? -1 << 24 : 15 << (4 * stat);
    this.stages = (this.stages & ~mask) | ((stage << (4 * stat)) & mask);
  }

  /** Whether its ability, such as Clear Body, stops every reduction of a stat. */
  keeps(stat: number): boolean {
    return (this.ability.keeps & (1 << stat)) !== 0;
  }

  reset(): void {
    const { build, kit } = this;
    this.hp = build.start.hp;
    this.status = build.start.status;
    this.volatiles = this.stages = this.actedIn = this.loafsIn = this.majorTurns = this.hitIn = 0;
    this.resting = this.entered = false;
    this.afflicter = this.confuser = this.singer = NOBODY;
    this.types = kit.types;
    this.ability = kit.ability;
    this.item = kit.item;
    this.slot = BENCHED;
    this.lastMove = NO_MOVE;
  }

  copyFrom(other: Fighter): void {
    this.hp = other.hp;
    this.status = other.status;
    this.volatiles = other.volatiles;
    this.stages = other.stages;
    this.types = other.types;
    this.ability = other.ability;
    this.item = other.item;
    this.slot = other.slot;
    this.entered = other.entered;
    this.victor = other.victor;
    this.lastMove = other.lastMove;
    this.actedIn = other.actedIn;
    this.loafsIn = other.loafsIn;
    this.streak = other.streak;
    this.hitIn = other.hitIn;
    this.hitBy = other.hitBy;
    this.hitFor = other.hitFor;
    this.hitPhysically = other.hitPhysically;
    if ((other.status | other.volatiles) === 0) return;
    this.copyLasting(other);
    this.majorTurns = other.majorTurns;
    this.resting = other.resting;
    this.afflicter = other.afflicter;
    this.infatuator = other.infatuator;
    this.trapper = other.trapper;
    this.binder = other.binder;
    this.bindRounds = other.bindRounds;
    this.drowsyRound = other.drowsyRound;
    this.tauntTurns = other.tauntTurns;
    this.encoreTurns = other.encoreTurns;
    this.encoreMove = other.encoreMove;
    this.lockedMove = other.lockedMove;
    this.lockedSlot = other.lockedSlot;
    this.lockedTurns = other.lockedTurns;
    this.chosenMove = other.chosenMove;
  }

  copySpent(other: Fighter): void {
    copyAll(other.spent, this.spent);
  }

  /** The counts behind what Baton Pass hands on. */
  copyLasting(other: Fighter): void {
    this.confusionTurns = other.confusionTurns;
    this.confuser = other.confuser;
    this.singer = other.singer;
    this.curser = other.curser;
    this.seeder = other.seeder;
    this.perishRound = other.perishRound;
    if (other.volatiles >= FIRST_DECLARED) copyAll(other.counts, this.counts);
    this.sighted = other.sighted;
    this.sightTurns = other.sightTurns;
  }
}
