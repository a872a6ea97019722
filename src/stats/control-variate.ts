/** The slope that is assumed before any pair has been seen. */
const FIRST_SLOPE = 0.8;
/** The assumed slope counts for this many pairs. */
const ASSUMED_PAIRS = 30;
const MOST_SLOPE = 1.2;

/**
 * Takes out of each observation what a companion with a mean of 0 explains of it. The slope is learned from earlier
 * pairs alone, so the mean of the observations is kept exactly, however poor the companion.
 */
export class ControlVariate {
  private count = 0;
  private sum = 0;
  private products = 0;
  private squares = 0;

  /** It starts from the slope of `pooled`, and teaches that one too. */
  constructor(private readonly pooled?: ControlVariate) {}

  adjust(value: number, companion: number): number {
    const adjusted = value - this.slope() * companion;
    if (companion !== 0) {
      const centred = value - this.sum / (this.count + 1);
      this.learn(centred, companion);
      this.pooled?.learn(centred, companion);
      this.sum += value;
    }
    return adjusted;
  }

  private learn(centred: number, companion: number): void {
    this.count++;
    this.products += centred * companion;
    this.squares += companion * companion;
  }

  private slope(): number {
    const assumed = this.pooled?.slope() ?? FIRST_SLOPE;
    if (this.count === 0) return assumed;
    const seen = (this.count * this.products) / this.squares;
    return Math.max(0, Math.min(MOST_SLOPE, (seen + ASSUMED_PAIRS * assumed) / (this.count + ASSUMED_PAIRS)));
  }
}
