/** Whether a comparison's findings would survive better play. */
import type { CompareResults, Difference } from '../../analysis/compare/results.js';
import type { Estimate } from '../../stats/types.js';
import type { Finding } from '../kit/findings.js';
import { amount } from '../kit/format.js';
import { dependingOnPlay } from '../kit/play-findings.js';
import { mayMatter } from './words.js';

const reach = ({ low, high }: Estimate): number => (high - low) / 2;

/**
 * What a difference in score becomes when one side practises under both variants, if that surely takes it to the other
 * side of the margin. Matchups that were not checked stay as played.
 */
function breachOf({ playCheck, variants }: CompareResults, difference: Difference): string | undefined {
  const { variant, against, a, b, build, value, margin } = difference;
  const name = build ?? a;
  const counts = (each: { a: string; b: string }): boolean =>
    build === undefined ? each.a === a && each.b === b : (each.a === build) !== (each.b === build);
  const checked = (playCheck?.matchups ?? []).filter(counts);
  const pairs = checked.flatMap((is) => {
    const was = checked.find((each) => each.where === against && each.a === is.a && each.b === is.b);
    return was && is.where === variant ? [{ was, is }] : [];
  });
  const bouts = variants[0].matchups.filter(counts).length;
  for (const own of pairs.length > 0 ? [true, false] : []) {
    let [shift, variance] = [0, 0];
    for (const { was, is } of pairs) {
      const side = (is.a === name) === own ? 'a' : 'b';
      const [before, after] = [was.sides[side].gain, is.sides[side].gain];
      shift += ((own ? 1 : -1) * (after.value - before.value)) / bouts;
      variance += (reach(before) ** 2 + reach(after) ** 2) / bouts ** 2;
    }
    const now = value + shift;
    const breached = mayMatter(difference) ? Math.sign(value) * now < margin : Math.abs(now) > margin;
    // Two practices differ by luck too, which the margin allows for.
    if (!breached || Math.abs(shift) < margin + Math.sqrt(variance)) continue;
    const who = own ? `${name} practises` : b === undefined ? 'its foes practise' : `${b} practises`;
    return `If ${who} under both, ${name} scores ${amount(Math.abs(now), 'points')} points ${now > 0 ? 'more' : 'less'} in ${variant}.`;
  }
  return undefined;
}

/** A finding that rests on some differences, no longer stated as a fact if practice overturned one. */
export function underPlay(results: CompareResults, told: Finding, differences: readonly Difference[]): Finding {
  const checked = new Set(results.playCheck?.matchups.flatMap(({ a, b }) => [a, b]));
  const why = differences
    .filter(({ a, build }) => checked.has(build ?? a ?? ''))
    .map((difference) => breachOf(results, difference))
    .find(Boolean);
  return why === undefined ? told : dependingOnPlay(told, why);
}
