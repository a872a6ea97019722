import type { Portrait } from './portrait.js';

/** As either size of float, this is NaN. */
const BLANK = -1;
const KEY_WORDS = 2;

/**
 * Numbers that `greedy` has worked out. A notebook has a fixed size and serves the whole thread; a newer key simply
 * takes an older one's page.
 */
export class Notebook<Notes extends Float32Array | Float64Array> {
  /** Each page is a key and then its notes, which are NaN until they are written. */
  readonly notes: Notes;
  private readonly words: Int32Array;
  private readonly wordsAPage: number;
  /** Turn a hash into a page, and a word's index into a note's. */
  private readonly pageShift: number;
  private readonly noteShift: number;

  constructor(
    Floats: { new (length: number): Notes; BYTES_PER_ELEMENT: number },
    pageBits: number,
    notesAPage: number,
  ) {
    this.pageShift = 32 - pageBits;
    this.noteShift = Floats.BYTES_PER_ELEMENT >> 3;
    this.wordsAPage = KEY_WORDS + (notesAPage << this.noteShift);
    this.notes = new Floats((this.wordsAPage << pageBits) >> this.noteShift);
    this.words = new Int32Array(this.notes.buffer);
    // An unused page would pass for the key of two zeros, which leads to the first.
    this.wipe(0, 0, 0);
  }

  /** Where the notes under a key of two words begin, until the next call. */
  open(low: number, high: number): number {
    const page = ((Math.imul(low, 0x9e3779b1) + Math.imul(high, 0x85ebca6b)) >>> this.pageShift) * this.wordsAPage;
    if (this.words[page] !== low || this.words[page + 1] !== high) this.wipe(page, low, high);
    return (page + KEY_WORDS) >> this.noteShift;
  }

  /** The same for notes on a pair of Pokémon. `first` and `second` are all else that they hang on. */
  openPair(one: Portrait, other: Portrait, first: number, second: number): number {
    return this.open(
      (one.low + Math.imul(other.low, 0x21f0aaad) + first) | 0,
      (one.high + Math.imul(other.high, 0x735a2d97) + second) | 0,
    );
  }

  private wipe(page: number, low: number, high: number): void {
    const { words, wordsAPage } = this;
    words[page] = low;
    words[page + 1] = high;
    for (let i = KEY_WORDS; i < wordsAPage; i++) words[page + i] = BLANK;
  }
}
