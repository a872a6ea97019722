/** HP is judged exactly up to here, and above it in bands that widen by this share, so that verdicts can be kept. */
const EXACT_HP = 24;
const BAND = 1 / 12;

export class Bands {
  /** By HP. */
  readonly of = [0];
  /** By band, the HP that stands for it. */
  readonly middle = [0];

  constructor(maxHp: number) {
    for (let low = 1, high: number; low <= maxHp; low = high + 1) {
      high = Math.min(maxHp, low < EXACT_HP ? low : Math.floor(low * (1 + BAND)));
      for (let hp = low; hp <= high; hp++) this.of.push(this.middle.length);
      this.middle.push((low + high) >> 1);
    }
  }
}
