/** Battles for a figure that must not depend on which side is listed first. */
import { objectionToReversing } from '../scenario/resolve/seats.js';
import { reversed } from '../sim/battle.js';
import type { Contest } from '../sim/jobs.js';
import type { Ruleset } from '../sim/ruleset.js';
import { mergeTallies, type Tally } from '../sim/tally.js';
import type { Session } from './session.js';

/** Outcomes alone, from the first side as written. Where the order matters, half the battles are played in each. */
export async function playInBothOrders(
  session: Pick<Session, 'play'>,
  ruleset: Ruleset,
  contests: readonly Contest[],
  seed: number,
): Promise<Tally[][]> {
  const parts = contests.map((contest): Contest[] => {
    const { from, to, arms } = contest;
    if ((ruleset.isEvenHanded?.(arms[0]) ?? true) || arms.some((arm) => objectionToReversing(ruleset, arm)))
      return [contest];
    const half = Math.ceil((to - from) / 2);
    return [
      { ...contest, to: from + half },
      { ...contest, arms: arms.map(reversed), from: from + half, to: from + 2 * half },
    ];
  });
  const played = await session.play(parts.flat(), seed, false);
  let next = 0;
  return parts.map(({ length }) => {
    const [written, other] = played.slice(next, (next += length));
    if (length === 1) return written;
    return written.map((tally, arm) => {
      const { wins, losses, luck = 0 } = other[arm];
      return mergeTallies(tally, { ...other[arm], wins: losses, losses: wins, luck: -luck });
    });
  });
}
