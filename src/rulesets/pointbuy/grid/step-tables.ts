export const UNKNOWN = -1;

/**
 * For each of some squares, a table of steps by square. They lie end to end in one array, so that a look-up misses the
 * processor's cache once at most.
 */
export class StepTables {
  /** By square: where its table starts. Those that have none share the first, which stays unknown. */
  private readonly starts: Int32Array;
  private steps: Int16Array;
  private used: number;

  constructor(squares: number) {
    this.starts = new Int32Array(squares);
    this.steps = new Int16Array(squares).fill(UNKNOWN);
    this.used = squares;
  }

  at(owner: number, square: number): number {
    return this.steps[this.starts[owner] + square];
  }

  has(owner: number): boolean {
    return this.starts[owner] !== 0;
  }

  set(owner: number, square: number, steps: number): void {
    this.steps[this.starts[owner] + square] = steps;
  }

  /** Gives a square a table, all unknown. */
  add(owner: number): void {
    if (this.used === this.steps.length) {
      const larger = new Int16Array(2 * this.used).fill(UNKNOWN, this.used);
      larger.set(this.steps);
      this.steps = larger;
    }
    this.starts[owner] = this.used;
    this.used += this.starts.length;
  }

  /** A square's whole table. Write to it before another is added. */
  of(owner: number): Int16Array {
    return this.steps.subarray(this.starts[owner], this.starts[owner] + this.starts.length);
  }

  clear(): void {
    this.starts.fill(0);
    this.used = this.starts.length;
    this.steps = this.steps.slice(0, this.used);
  }
}
