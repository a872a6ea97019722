/** What the terminal and the page both say of a roster. */
import type { RosterResults, RosterUnit } from '../../analysis/roster/results.js';
import type { Estimate } from '../../stats/types.js';
import { count, counted, exactly } from '../kit/format.js';

export const keyText = ({ by }: RosterResults): string => (by === 'hp' ? 'HP' : by);

export const valueText = (value: number | null): string => (value === null ? 'none' : exactly(value, 'number'));

/** With the decimals that its interval earns: "12.4 (12.2–12.6)". */
export function fairText({ value, low, high }: Estimate): string {
  const digits = Math.min(4, Math.max(0, Math.ceil(-Math.log10((high - low) / 2 || 1))));
  const [middle, from, to] = [value, low, high].map((each) => each.toFixed(digits).replace(/^-(?=[0.]+$)/, ''));
  return `${middle} (${from}${low < 0 ? ' to ' : '–'}${to})`;
}

export const fairCell = ({ fair, beyond }: RosterUnit): string => (beyond ? `none: too ${beyond}` : fairText(fair));

/** "at equal points", to follow a score. */
export function termsText({ method }: RosterResults): string {
  return method === 'armies'
    ? 'at equal points'
    : method === 'duels'
      ? 'of the points in its duels'
      : 'one against one';
}

export function rosterSummary(results: RosterResults): string {
  const { method, armies, units, battles, seed, mean } = results;
  const how = armies
    ? `${armies.kind === 'mixed' ? 'mixed armies' : 'armies of one kind each'}, of about ${count(armies.points)} points and ${armies.fewest} to ${armies.most} strong`
    : method === 'duels'
      ? 'duels'
      : 'battles of one against one';
  const kept = `${units.some(({ from }) => from !== null) ? 'keeping their' : 'with a'} mean of ${Number(mean.toPrecision(4))}`;
  return `The fair ${keyText(results)} of ${counted(units.length, 'build')}, ${kept}, from ${how}. ${counted(battles, 'battle')}, seed ${seed}.`;
}
