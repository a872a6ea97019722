import { NO_SQUARE } from './arena.js';
import type { Body } from './bodies.js';
import { flood } from './flood.js';
import type { Gait } from './gait.js';
import { Picker, type Squares } from './picker.js';

const SLOT_BITS = 17;
/** The words of a slot: who moves, where the two stand, what was asked, and the answer. */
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
  private places = 0;
  private limit = 0;
  /** The limit and the foe's size, as they are added to a question. */
  private terms = 0;
  /** The answers about one pair of places lie side by side from this slot on. */
  private firstSlot = 0;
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
    const { mover } = this;
    const { arena } = this.gait;
    if (this.bodies[0] !== foe) this.bodies[0] = foe;
    this.limit = limit;
    this.terms = (limit << 14) | (foe.size << 24);
    this.places = arena.square(mover.x, mover.y) | (arena.square(foe.x, foe.y) << 16);
    const mixed = Math.imul(this.places, 0x9e3779b1) ^ Math.imul((this.terms >> 2) + this.key, 0x85ebca6b);
    this.firstSlot = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> (32 - SLOT_BITS);
    this.searched = false;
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

  private ask(question: number, offset: number): number {
    const slot = ((this.firstSlot + offset) & ((1 << SLOT_BITS) - 1)) * SLOT_WORDS;
    const asked = question | this.terms;
    const known = table[slot + PLACES] === this.places && table[slot + MOVER] === this.key;
    if (!known || table[slot + ASKED] !== asked) this.learn(slot, question, asked);
    return table[slot + ANSWER];
  }

  private learn(slot: number, question: number, asked: number): void {
    const { picker, bodies } = this;
    if (!this.searched) {
      flood.search(this.gait, this.mover, bodies, this.limit);
      picker.against(bodies[0]);
      this.searched = true;
    }
    table[slot + MOVER] = this.key;
    table[slot + PLACES] = this.places;
    table[slot + ASKED] = asked;
    if (question === Ask.span) table[slot + ANSWER] = picker.nearest | (picker.farthest << 16);
    else if (question < Ask.safer) table[slot + ANSWER] = picker.at(question - Ask.at);
    else table[slot + ANSWER] = question === Ask.safer ? picker.safer() : picker.closer(question - Ask.closer);
  }
}
