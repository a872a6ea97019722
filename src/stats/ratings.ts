/** Bradley–Terry ratings, on Elo's scale. */

/** What contestant `a` scores against `b`, both by number. */
export interface PairScore {
  a: number;
  b: number;
  score: number;
}

/** Each score is moved this share of the way to a half, so that one who never loses has a finite rating. */
const SHRINK = 0.01;
const MOST_SWEEPS = 2000;

/** Null unless a chain of bouts joins everyone. Ratings average 0, and 400 points are odds of ten to one. */
export function ratings(count: number, bouts: readonly PairScore[]): number[] | null {
  const foes = Array.from({ length: count }, (): [foe: number, score: number][] => []);
  for (const { a, b, score } of bouts) {
    const shrunk = score + (0.5 - score) * SHRINK;
    foes[a].push([b, shrunk]);
    foes[b].push([a, 1 - shrunk]);
  }
  const reached = new Set([0]);
  for (const one of reached) for (const [foe] of foes[one] ?? []) reached.add(foe);
  if (count < 2 || reached.size < count) return null;

  // Newman's iteration (2023), at half steps, as whole ones can swing for ever between two camps.
  const strengths = foes.map(() => 1);
  for (let sweep = 0, moved = 1; sweep < MOST_SWEEPS && moved > 1e-10; sweep++) {
    moved = 0;
    for (let one = 0; one < count; one++) {
      let [won, lost] = [0, 0];
      for (const [foe, score] of foes[one]) {
        const both = strengths[one] + strengths[foe];
        won += (score * strengths[foe]) / both;
        lost += (1 - score) / both;
      }
      const step = Math.sqrt(won / lost / strengths[one]);
      strengths[one] *= step;
      moved = Math.max(moved, Math.abs(step - 1));
    }
  }
  const points = strengths.map((strength) => 400 * Math.log10(strength));
  const centre = points.reduce((sum, value) => sum + value, 0) / count;
  return points.map((value) => value - centre);
}
