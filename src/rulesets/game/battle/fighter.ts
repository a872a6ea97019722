import { streamsOf } from '../../../sim/dice.js';
import type { Book, Kit } from './book.js';

/** A unit's place in a matchup. The units of an army share a seat. */
export interface Post {
  name: string;
  kit: Kit;
  seat: number;
  side: 0 | 1;
  /** By ability: its index among the seat's options. */
  options: number[];
}

/** What `took` and `plan` hold before there is one. */
export const NONE = -1;

export class Fighter {
  readonly name: string;
  readonly kit: Kit;
  readonly seat: number;
  readonly options: number[];
  readonly stream: number;
  readonly stats: number[];
  /** By ability. */
  readonly used: number[];
  /** By status: the turns left of it, or -1 if it does not run out. */
  readonly lasts: number[];
  side: number;
  hp = 0;
  /** It is in play while it has any. Where all act at once, they fall only when all have acted. */
  models = 0;
  statuses = 0;
  /** Models lost this round. */
  lost = 0;
  /** How far it is from its side's starting line, and how far it has gone since its last turn began. */
  position = 0;
  moved = 0;
  initiative = 0;
  /** Turns begun this round. */
  turns = 0;
  inTurn = false;
  /** Actions left in the present phase. */
  left = 0;
  took = NONE;
  /** Its sealed choice. */
  plan = NONE;
  /** Healing that it was offered, needed or not. Only forecasts read it. */
  offered = 0;
  /** Goes up whenever `stats` or `used` may have changed, so that `greedy` need not look through them. */
  revision = 0;

  constructor(
    { name, kit, seat, side, options }: Post,
    readonly index: number,
    private readonly book: Book,
  ) {
    this.name = name;
    this.kit = kit;
    this.seat = seat;
    this.side = side;
    this.options = options;
    this.stream = streamsOf(seat);
    this.stats = [...kit.stats];
    this.used = book.game.abilities.map(() => 0);
    this.lasts = book.game.statuses.map(() => 0);
  }

  reset(): void {
    const { kit, stats, used } = this;
    const { changing } = this.book;
    for (let i = 0; i < changing.length; i++) stats[changing[i]] = kit.stats[changing[i]];
    for (let i = 0; i < used.length; i++) used[i] = 0;
    this.hp = kit.maxHp;
    this.models = kit.models;
    this.statuses = this.lost = this.position = this.moved = this.initiative = 0;
    this.turns = this.left = this.offered = 0;
    this.took = this.plan = NONE;
    this.inTurn = false;
    this.revision++;
  }

  /** Gives back the uses of these abilities. */
  refresh(abilities: readonly number[]): void {
    const { used } = this;
    for (let i = 0; i < abilities.length; i++) {
      if (used[abilities[i]] !== 0) this.revision++;
      used[abilities[i]] = 0;
    }
  }

  copyFrom(other: Fighter): void {
    const { stats, used, lasts } = this;
    const { changing } = this.book;
    for (let i = 0; i < changing.length; i++) stats[changing[i]] = other.stats[changing[i]];
    for (let i = 0; i < used.length; i++) used[i] = other.used[i];
    if (other.statuses !== 0) for (let i = 0; i < lasts.length; i++) lasts[i] = other.lasts[i];
    this.hp = other.hp;
    this.models = other.models;
    this.statuses = other.statuses;
    this.lost = other.lost;
    this.position = other.position;
    this.moved = other.moved;
    this.initiative = other.initiative;
    this.turns = other.turns;
    this.inTurn = other.inTurn;
    this.left = other.left;
    this.took = other.took;
    this.plan = other.plan;
    this.offered = other.offered;
    this.revision++;
  }
}
