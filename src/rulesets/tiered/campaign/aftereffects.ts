import type { Bout } from '../../shared/campaign/bout.js';
import type { TieredBattle } from '../battle/battle.js';
import { ENDLESS } from '../battle/scene.js';

/** The paralysis that a player's team takes from one battle into the next. */
export class Aftereffects {
  /** By seat, the turns that are left. */
  private left: number[] = [];

  play(bout: Bout<TieredBattle>): void {
    const { battle, match } = bout;
    const brought = this.left;
    bout.play(undefined, () => brought.forEach((turns, seat) => turns > 0 && battle.bringParalysis(seat, turns)));
    // Paralysis that lasts a whole battle is carried into one more, or it would never end.
    this.left = match.matchup.seats
      .filter(({ side }) => side === 0)
      .map((_, seat) => (brought[seat] === ENDLESS ? 0 : battle.paralysisLeft(seat)));
  }
}
