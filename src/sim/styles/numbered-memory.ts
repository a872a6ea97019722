/** An answer is how many actions tie for best, and then those actions. */
const ANSWER_WORDS = 8;
/** A byte below this names an answer, and 0 names none. One from it on is a sole favourite: the action, plus this. */
export const SOLE = 128;
/** Situations from this number on are weighed every time. */
const MOST_SITUATIONS = 1 << 22;

/**
 * `greedy`'s choices in one setup, by `Battle.situationNumber`. At a byte each they stay in the processor's cache,
 * which a hashed table cannot.
 */
export class NumberedMemory {
  private readonly answers = new Array<number>(ANSWER_WORDS).fill(0);
  /** By situation, what is known of it. */
  private bytes = new Uint8Array(0);

  /** `onGrowth` is told of the bytes that it claims. */
  constructor(private readonly onGrowth: (bytes: number) => void) {}

  /** The situation's byte. */
  recall(situation: number): number {
    const { bytes } = this;
    return situation >= 0 && situation < bytes.length ? bytes[situation] : 0;
  }

  /** Writes the actions that a byte stands for, and returns their number. */
  spellOut(byte: number, best: Int32Array): number {
    if (byte >= SOLE) {
      best[0] = byte - SOLE;
      return 1;
    }
    const { answers } = this;
    const at = byte * ANSWER_WORDS;
    for (let i = 0; i < answers[at]; i++) best[i] = answers[at + 1 + i];
    return answers[at];
  }

  remember(situation: number, best: Int32Array, tied: number): void {
    if (situation < 0 || situation >= MOST_SITUATIONS || tied >= ANSWER_WORDS) return;
    if (situation >= this.bytes.length) this.grow(Math.min(2 * situation + 1, MOST_SITUATIONS));
    this.bytes[situation] = tied === 1 && best[0] >= 0 && best[0] < SOLE ? SOLE + best[0] : this.byteFor(best, tied);
  }

  /** 0 if there is no room for another answer. */
  private byteFor(best: Int32Array, tied: number): number {
    const { answers } = this;
    let at = ANSWER_WORDS;
    while (at < answers.length && !this.holds(at, best, tied)) at += ANSWER_WORDS;
    if (at === SOLE * ANSWER_WORDS) return 0;
    if (at === answers.length) answers.push(tied, ...best.subarray(0, ANSWER_WORDS - 1));
    return at / ANSWER_WORDS;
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
