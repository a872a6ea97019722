import { NO_SQUARE } from './arena.js';
import { distanceFrom, greater, lesser, type Body } from './bodies.js';
import { flood } from './flood.js';
import type { Gait } from './gait.js';
import { Picker, type Squares } from './picker.js';

const SLOT_BITS = 17;
/** The words of a slot: who moves, where the two stand, what was asked and on what terms, and the answer. */
const [MOVER, PLACES, ASKED, ANSWER, SLOT_WORDS] = [0, 1, 2, 3, 4];
/** What can be asked. A distance or a range is added to `at` and `closer`. */
const Ask = { span: 0, at: 0, safer: 1 << 12, closer: 1 << 13 } as const;

/** One table of fixed size serves the whole thread; a newer answer simply takes an older one's slot. */
const table = new Int32Array(SLOT_WORDS << SLOT_BITS);
const NOBODY: readonly Body[] = [];

/** With two Pokémon in play, the best squares depend on few enough things to be remembered from matchup to matchup. */
export class DuelSquares implements Squares {
  nearest = 0;
  farthest = 0;
  private readonly picker: Picker;
  private readonly key: number;
  private readonly bodies: Body[];
  private limit = 0;
  private searched = false;

  constructor(
    private readonly mover: Body,
    private readonly gait: Gait,
    side: number,
  ) {
    this.picker = new Picker(mover, gait, side, NOBODY);
    this.key = 2 * gait.id + side;
    this.bodies = [mover];
  }

  /** Turns to a foe and a move of so many squares. The answers hold until the thread's flood is used for another. */
  of(foe: Body, limit: number): this {
    if (this.bodies[0] !== foe) this.bodies[0] = foe;
    this.limit = limit;
    this.searched = false;
    if (this.gait.arena.open && this.spanStraight(foe, limit)) return this;
    const span = this.ask(Ask.span, 0);
    this.nearest = span & 0xffff;
    this.farthest = span >> 16;
    return this;
  }

  /** On open ground a route passes every distance on its way. */
  offers(distance: number): boolean {
    return this.gait.arena.open || this.at(distance) !== NO_SQUARE;
  }

  at(distance: number): number {
    if (distance < this.nearest || distance > this.farthest) return NO_SQUARE;
    return this.ask(Ask.at + distance, 1 + distance - this.nearest);
  }

  closer(range: number): number {
    return this.ask(Ask.closer + range, -1 - range);
  }

  safer(): number {
    return this.ask(Ask.safer, -1);
  }

  /** Sets the span on open ground, and returns false if the farthest square may lie past the foe. */
  private spanStraight(foe: Body, limit: number): boolean {
    const { x, y, size } = this.mover;
    const { width, height } = this.gait.arena;
    // The first and last columns and rows in which the mover would be level with the foe.
    const left = foe.x - size + 1;
    const right = foe.x + foe.size - 1;
    const top = foe.y - size + 1;
    const bottom = foe.y + foe.size - 1;
    const west = left - greater(x - limit, 0);
    const east = lesser(x + limit, width - size) - right;
    const north = top - greater(y - limit, 0);
    const south = lesser(y + limit, height - size) - bottom;
    const far = (this.farthest = greater(greater(west, east), greater(north, south)));
    this.nearest = greater(1, distanceFrom(x, y, size, foe) - limit);
    return (
      (far === west && x <= right) ||
      (far === east && x >= left) ||
      (far === north && y <= bottom) ||
      (far === south && y >= top)
    );
  }

  /** The answers about one pair of places lie side by side, each at its own offset. */
  private ask(question: number, offset: number): number {
    const { mover, key } = this;
    const { arena } = this.gait;
    const foe = this.bodies[0];
    const places = arena.square(mover.x, mover.y) | (arena.square(foe.x, foe.y) << 16);
    const terms = (this.limit << 14) | (foe.size << 24);
    const mixed = Math.imul(places, 0x9e3779b1) ^ Math.imul((terms >> 2) + key, 0x85ebca6b);
    const first = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> (32 - SLOT_BITS);
    const slot = ((first + offset) & ((1 << SLOT_BITS) - 1)) * SLOT_WORDS;
    if (table[slot + PLACES] !== places || table[slot + MOVER] !== key || table[slot + ASKED] !== (question | terms)) {
      table[slot + MOVER] = key;
      table[slot + PLACES] = places;
      table[slot + ASKED] = question | terms;
      table[slot + ANSWER] = this.answer(question);
    }
    return table[slot + ANSWER];
  }

  private answer(question: number): number {
    const { picker, bodies } = this;
    if (!this.searched) {
      flood.search(this.gait, this.mover, bodies, this.limit);
      picker.against(bodies[0]);
      this.searched = true;
    }
    if (question === Ask.span) return picker.nearest | (picker.farthest << 16);
    if (question < Ask.safer) return picker.at(question - Ask.at);
    return question === Ask.safer ? picker.safer() : picker.closer(question - Ask.closer);
  }
}
