import { SITUATION_WORDS, type Setup } from '../battle.js';
import { NumberedMemory } from './numbered-memory.js';

const SLOTS = 1 << 18;
/** A situation, the number of its setup and seat, and the best actions. A slot lies in one cache line. */
const SLOT_WORDS = 8;
const OWNER = SITUATION_WORDS;
const ACTIONS = OWNER + 1;
/** The low bits of the owner's word count the actions. */
const MOST_TIED = 3;
const MOST_SETUPS = 1000;
const MOST_NUMBERED_BYTES = 1 << 24;
const OWNERS_A_SETUP = 4096;

// V8 builds the address of a module's typed array into the code, provided that the array has a buffer of its own.
const table = new Int32Array(SLOTS * SLOT_WORDS);
/** Where the battle writes its situation before `recall`. */
export const situation = new Int32Array(new ArrayBuffer(4 * SITUATION_WORDS));

const setups = new Map<string, { owners: number; numbered: NumberedMemory }>();
let setupsMet = 0;
let numberedBytes = 0;

const claim = (bytes: number): void => void (numberedBytes += bytes);

/**
 * `greedy`'s choices in situations that it has met before, so that it weighs each only once. One table of fixed size
 * serves the whole thread from job to job; a newer situation simply takes an older one's slot.
 */
export class Memory {
  readonly numbered: NumberedMemory;
  private readonly setup: number;
  private owner = 0;
  private slot = 0;

  constructor(setup: Setup) {
    // Filling the table claims all its pages at once, so that memory does not creep up during a run.
    if (setupsMet === 0) table.fill(0);
    if (setups.size > MOST_SETUPS || numberedBytes > MOST_NUMBERED_BYTES) {
      setups.clear();
      numberedBytes = 0;
    }
    const text = JSON.stringify({ ...setup, sides: setup.sides.map(({ trainers }) => trainers) });
    const known = setups.get(text) ?? { owners: ++setupsMet * OWNERS_A_SETUP, numbered: new NumberedMemory(claim) };
    setups.set(text, known);
    this.setup = known.owners;
    this.numbered = known.numbered;
  }

  /** Writes the actions that tie for best in the situation, and returns their number: 0 if it is not known. */
  recall(seat: number, best: Int32Array): number {
    const a = situation[0];
    const b = situation[1];
    const c = situation[2];
    const d = situation[3];
    const owner = (this.owner = (this.setup + 4 * seat) | 0);
    const mixed = Math.imul(a ^ c, 0x9e3779b1) + Math.imul(b ^ d, 0x85ebca6b) + Math.imul(owner, 0xc2b2ae35);
    const slot = (this.slot = (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 14) * SLOT_WORDS);
    const differs = (table[slot] ^ a) | (table[slot + 1] ^ b) | (table[slot + 2] ^ c) | (table[slot + 3] ^ d);
    const tied = table[slot + OWNER] ^ owner;
    if ((differs | (tied & ~MOST_TIED)) !== 0) return 0;
    best[0] = table[slot + ACTIONS];
    for (let i = 1; i < tied; i++) best[i] = table[slot + ACTIONS + i];
    return tied;
  }

  /** Answers the situation that `recall` has just failed on. */
  remember(best: Int32Array, tied: number): void {
    if (tied > MOST_TIED) return;
    const { slot } = this;
    for (let i = 0; i < SITUATION_WORDS; i++) table[slot + i] = situation[i];
    table[slot + OWNER] = this.owner | tied;
    for (let i = 0; i < tied; i++) table[slot + ACTIONS + i] = best[i];
  }
}
