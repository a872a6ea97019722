/**
 * A guess at what one build scores against another, fitted to the battles played so far. A small network turns a build's
 * descriptors into a strength, some threats and as many openings; a threat counts as far as the foe has that opening.
 */
import type { Dice } from '../../sim/dice.js';
import { exp } from '../../sim/math.js';

const HIDDEN = 32;
const THREATS = 6;
const OUTPUTS = 1 + 2 * THREATS;
const [INPUT_RATE, OUTPUT_RATE] = [0.012, 0.004];
/** The slope of a hidden unit that is off, so that none is off for good. */
const LEAK = 0.1;
const MOST_BOUTS = 60_000;
/** Half of all lessons come from the latest bouts, as the search is now among builds like theirs. */
const LATEST = 2500;

/** A build as the model sees it: the numbers of its descriptors. */
export type Encoded = readonly number[];

interface Bout {
  own: Encoded;
  foe: Encoded;
  score: number;
  weight: number;
}

interface Pass {
  hidden: Float64Array;
  outputs: Float64Array;
}

const newPass = (): Pass => ({ hidden: new Float64Array(HIDDEN), outputs: new Float64Array(OUTPUTS) });

function chanceOf(own: Float64Array, foe: Float64Array): number {
  let odds = own[0] - foe[0];
  for (let k = 1; k <= THREATS; k++) odds += own[k] * foe[k + THREATS] - foe[k] * own[k + THREATS];
  return 1 / (1 + exp(-odds));
}

export class StrengthModel {
  private readonly numbers = new Map<string, number>();
  private readonly inputs: Float64Array[] = [];
  private readonly outputs: Float64Array;
  private readonly passes = [newPass(), newPass()];
  private readonly slopes = newPass();
  private bouts: Bout[] = [];
  private unseen = 0;

  constructor(private readonly dice: Dice) {
    this.outputs = this.drawn(OUTPUTS * HIDDEN, 0.25);
  }

  encode(descriptors: readonly string[]): Encoded {
    return ['', ...descriptors].map((label) => {
      let number = this.numbers.get(label);
      if (number === undefined) this.numbers.set(label, (number = this.inputs.push(this.drawn(HIDDEN, 0.06)) - 1));
      return number;
    });
  }

  record(own: Encoded, foe: Encoded, score: number, battles: number): void {
    this.bouts.push({ own, foe, score, weight: Math.min(2, Math.sqrt(battles / 3)) });
    this.unseen++;
  }

  /** For when the rules have changed. What was learned stays as a start. */
  forget(): void {
    this.bouts = [];
  }

  /** Takes so many lessons for each bout recorded since the last time. */
  learn(lessons: number): void {
    if (this.bouts.length > MOST_BOUTS) this.bouts = this.bouts.slice(-0.8 * MOST_BOUTS);
    const { bouts, dice } = this;
    for (let left = bouts.length > 0 ? lessons * this.unseen : 0; left > 0; left--)
      this.fit(bouts[bouts.length - dice.roll(left % 2 === 0 ? bouts.length : Math.min(LATEST, bouts.length), 0)]);
    this.unseen = 0;
  }

  /** Guesses a build's mean score against these foes, until the model next learns. */
  against(foes: readonly Encoded[]): (own: Encoded) => number {
    const seen = foes.map((foe) => this.forward(foe, newPass()));
    return (own) => {
      const outputs = this.forward(own, this.passes[0]);
      return seen.reduce((sum, foe) => sum + chanceOf(outputs, foe), 0) / seen.length;
    };
  }

  private drawn(length: number, most: number): Float64Array {
    return Float64Array.from({ length }, () => (most * (this.dice.roll(2001, 0) - 1001)) / 1000);
  }

  private forward(build: Encoded, { hidden, outputs }: Pass): Float64Array {
    const { inputs, outputs: weights } = this;
    // Four sums at a time stay in the processor's registers.
    for (let h = 0; h < HIDDEN; h += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let i = 0; i < build.length; i++) {
        const row = inputs[build[i]];
        a += row[h];
        b += row[h + 1];
        c += row[h + 2];
        d += row[h + 3];
      }
      hidden[h] = a;
      hidden[h + 1] = b;
      hidden[h + 2] = c;
      hidden[h + 3] = d;
    }
    for (let h = 0; h < HIDDEN; h++) if (hidden[h] < 0) hidden[h] *= LEAK;
    for (let o = 0; o < OUTPUTS; o++) {
      let sum = 0;
      for (let h = 0; h < HIDDEN; h++) sum += weights[o * HIDDEN + h] * hidden[h];
      outputs[o] = sum;
    }
    return outputs;
  }

  private fit({ own, foe, score, weight }: Bout): void {
    const [mine, theirs] = this.passes;
    const error = weight * (score - chanceOf(this.forward(own, mine), this.forward(foe, theirs)));
    this.backward(own, mine, theirs.outputs, error);
    this.backward(foe, theirs, mine.outputs, -error);
  }

  private backward(build: Encoded, { hidden }: Pass, other: Float64Array, error: number): void {
    const { hidden: byHidden, outputs: byOutput } = this.slopes;
    byOutput[0] = error;
    for (let k = 1; k <= THREATS; k++) {
      byOutput[k] = Math.max(-2, Math.min(2, error * other[k + THREATS]));
      byOutput[k + THREATS] = Math.max(-2, Math.min(2, -error * other[k]));
    }
    const { outputs: weights } = this;
    for (let h = 0; h < HIDDEN; h++) {
      const unit = hidden[h];
      let slope = 0;
      for (let o = 0, at = h; o < OUTPUTS; o++, at += HIDDEN) {
        slope += byOutput[o] * weights[at];
        weights[at] += OUTPUT_RATE * byOutput[o] * unit;
      }
      byHidden[h] = slope * (unit < 0 ? LEAK * INPUT_RATE : INPUT_RATE);
    }
    for (const number of build) {
      const row = this.inputs[number];
      for (let h = 0; h < HIDDEN; h++) row[h] += byHidden[h];
    }
  }
}
