/** Takes off a build whatever does not help it. */
import type { Side } from '../../sim/battle.js';
import type { Tally } from '../../sim/tally.js';
import type { Climber } from './climb.js';
import { distinct, sidesOf } from './space.js';
import type { Foe } from './evaluator.js';

/** A thing that adds less score than this is not worth a line on the sheet. */
const HELPS = 0.015;
const MOST_CUTS = 8;
const NEIGHBOURS_TRIED = 30;

/** Where the market does not say, they are the neighbours that have chosen less and nothing new. */
function lighterThan({ space, shop }: Climber, build: unknown): unknown[] {
  const { market, buildClass, anchor } = space;
  if (market.trimmed) return market.trimmed(build, buildClass, shop.rules, anchor);
  const own = market.features(build, shop.rules);
  const near = Array.from(
    { length: NEIGHBOURS_TRIED },
    () => market.neighbour(build, buildClass, shop, anchor) ?? build,
  );
  return distinct(near).filter((each) => {
    const features = market.features(each, shop.rules);
    return features.length < own.length && features.every((feature) => own.includes(feature));
  });
}

/** Every cut gets a short look. Those that seem harmless are then tried at length, and one is made if it surely is. */
export async function stripped(
  climber: Climber,
  build: unknown,
  foes: readonly Foe[],
  battles: number,
): Promise<unknown> {
  const { evaluator, space } = climber;
  const gains = async (
    cuts: readonly unknown[],
    count: number,
  ): Promise<{ cut: unknown; gain: number; error: number }[]> => {
    const sides = sidesOf(evaluator, space, [build, ...cuts]);
    const squares = new Map<Side, number>();
    const onBout = (own: Side, _: Side, { gapSquares }: Tally): unknown =>
      squares.set(own, (squares.get(own) ?? 0) + gapSquares);
    const [whole, ...scores] = await evaluator.trial(sides, foes, count, climber.freshKey(), onBout, true);
    // A tally's points are twice the score.
    const errorOf = (side: Side): number => Math.sqrt(squares.get(side) ?? 0) / 2 / count;
    return cuts.map((cut, i) => ({ cut, gain: scores[i] - whole, error: errorOf(sides[i + 1]) }));
  };
  for (let cuts = 0; cuts < MOST_CUTS; cuts++) {
    const lighter = lighterThan(climber, build);
    if (lighter.length === 0) break;
    const looks = (await gains(lighter, Math.ceil(battles / 6))).sort((a, b) => b.gain - b.error - (a.gain - a.error));
    const likely = looks
      .filter(({ gain }) => gain > -3 * HELPS)
      .slice(0, 2)
      .map(({ cut }) => cut);
    const harmless =
      likely.length > 0 && (await gains(likely, battles)).find(({ gain, error }) => gain - error >= -HELPS);
    if (!harmless) break;
    build = harmless.cut;
  }
  return build;
}
