/** An answer is how many actions tie for best, and then those actions. */
const ANSWER_WORDS = 8;
/** A byte names an answer, and 0 names none. */
const MOST_ANSWERS = 256;
/** Situations from this number on are weighed every time. */
const MOST_SITUATIONS = 1 << 22;

/**
 * `greedy`'s choices in one setup, by `Battle.situationNumber`. At a byte each they stay in the processor's cache,
 * which a hashed table cannot.
 */
export class NumberedMemory {
  readonly answers = new Array<number>(ANSWER_WORDS).fill(0);
  /** By situation, which answer it has. */
  private bytes = new Uint8Array(0);

  /** `onGrowth` is told of the bytes that it claims. */
  constructor(private readonly onGrowth: (bytes: number) => void) {}

  /** Where in `answers` the situation's begins: 0 if it is not known. */
  recall(situation: number): number {
    const { bytes } = this;
    return situation >= 0 && situation < bytes.length ? bytes[situation] * ANSWER_WORDS : 0;
  }

  remember(situation: number, best: Int32Array, tied: number): void {
    const { answers } = this;
    if (situation < 0 || situation >= MOST_SITUATIONS || tied >= ANSWER_WORDS) return;
    let at = ANSWER_WORDS;
    while (at < answers.length && !this.holds(at, best, tied)) at += ANSWER_WORDS;
    if (at === MOST_ANSWERS * ANSWER_WORDS) return;
    if (at === answers.length) answers.push(tied, ...best.subarray(0, ANSWER_WORDS - 1));
    if (situation >= this.bytes.length) this.grow(Math.min(2 * situation + 1, MOST_SITUATIONS));
    this.bytes[situation] = at / ANSWER_WORDS;
  }

  private holds(at: number, best: Int32Array, tied: number): boolean {
    for (let i = 0; i < tied; i++) if (this.answers[at + 1 + i] !== best[i]) return false;
    return this.answers[at] === tied;
  }

  private grow(size: number): void {
    const { bytes } = this;
    this.bytes = new Uint8Array(size);
    this.bytes.set(bytes);
    this.onGrowth(size - bytes.length);
  }
}
