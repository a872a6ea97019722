import { FRACTION } from '../../../sim/fraction.js';

/** An action that trails another by this much cannot tie with it. */
export const CLEARLY = 1e-7;

/** In place of a choice: the best attack, whichever that is; or two are too close to call. */
export const [ATTACK, UNCLEAR] = [-1, -2];

/** The best of the choices that have been offered since it was opened. */
export class Verdict {
  choice = UNCLEAR;
  private best = FRACTION;

  open(choice: number, worth: number): void {
    this.choice = choice;
    this.best = worth;
  }

  offer(choice: number, worth: number): void {
    if (worth < this.best - CLEARLY) return;
    this.choice = worth > this.best + CLEARLY ? choice : UNCLEAR;
    this.best = Math.max(this.best, worth);
  }
}
