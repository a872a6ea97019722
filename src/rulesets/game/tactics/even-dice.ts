import { SeededDice, type Dice } from '../../../sim/dice.js';

/** Every face of a d4, d6, d10, d12 or d20 comes up equally often in so many trials. */
export const TRIALS = 60;
const COLUMNS = 251;
/** How far apart the streams' first columns are. */
const STRIDE = 31;
const STREAMS = 24;

/** A Latin hypercube: each column is a shuffle of the trials. */
function shuffled(): Uint8Array {
  const dice = new SeededDice(0, 'forecasts');
  const table = new Uint8Array(COLUMNS * TRIALS);
  for (let start = 0; start < table.length; start += TRIALS) {
    for (let i = 0; i < TRIALS; i++) {
      const other = start + dice.roll(i + 1, 0) - 1;
      table[start + i] = table[other];
      table[other] = i;
    }
  }
  return table;
}

/** Fixed dice for forecasts. The nth roll of a stream covers its faces evenly over the trials, so few are needed. */
export class EvenDice implements Dice {
  private readonly table = shuffled();
  /** By stream: the column of its next roll. */
  private readonly next = new Int32Array(STREAMS);
  /** A bit for each stream that has been rolled in this trial. */
  private opened = 0;
  private trial = 0;

  start(trial: number): void {
    this.trial = trial;
    this.opened = 0;
  }

  /** If not, every trial would go as this one has. */
  wereRolled(): boolean {
    return this.opened !== 0;
  }

  roll(sides: number, stream: number): number {
    const { next } = this;
    const column = (this.opened >> stream) & 1 ? next[stream] : (stream * STRIDE) % COLUMNS;
    next[stream] = column === COLUMNS - 1 ? 0 : column + 1;
    this.opened |= 1 << stream;
    return ((((2 * this.table[column * TRIALS + this.trial] + 1) * sides) / (2 * TRIALS)) | 0) + 1;
  }
}
