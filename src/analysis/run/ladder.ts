/** Replays a run in each style, to show what better play is worth and which results hang on it. */
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { inBothOrders } from '../../scenario/resolve/seats.js';
import { restyled, type Setup } from '../../sim/battle.js';
import { matchupKey } from '../../sim/jobs.js';
import type { StyleName } from '../../sim/styles/index.js';
import { meanScore, score, type Record3 } from '../../stats/intervals.js';
import { normalQuantile } from '../../stats/normal.js';
import type { Session } from '../session.js';
import type { Ladder, LadderMatchup, LadderRung, LadderStep } from './results.js';

/** From the worst play to the best. */
const LADDER: StyleName[] = ['random', 'simple', 'greedy', 'search'];

/** `search` plays one battle for this many of the other styles', within these bounds. */
const SEARCH = { oneIn: 200, least: 40 };

const flipped = ({ battles, wins, losses }: Record3): Record3 => ({ battles, wins: losses, losses: wins });

function battlesFor(style: StyleName, usual: number): number {
  return style === 'search' ? Math.min(usual, Math.max(SEARCH.least, Math.round(usual / SEARCH.oneIn))) : usual;
}

/** Builds with a style of their own change too. Everyone keeps `always`, `never` and the budget. */
function inStyles(setup: Setup, first: StyleName, second: StyleName): Setup {
  return { ...setup, sides: [restyled(setup.sides[0], { style: first }), restyled(setup.sides[1], { style: second })] };
}

/** `records` are by style. `sure` is the standard errors by which a score must clear a half. */
function compare({ sides }: Setup, records: readonly Record3[], sure: number): LadderMatchup {
  // A sign test, with a continuity correction that keeps it honest at a few battles.
  const winners = records.map(({ wins, losses }) =>
    Math.abs(wins - losses) - 1 <= sure * Math.sqrt(wins + losses) ? null : wins > losses ? 'a' : 'b',
  );
  // Nobody plays at random, so a winner that only random play changes is no finding.
  const inEarnest = winners.filter((_, rung) => LADDER[rung] !== 'random');
  const dependsOnPlay = inEarnest.includes('a') && inEarnest.includes('b');
  return { a: sides[0].name, b: sides[1].name, scores: records.map(score), winners, dependsOnPlay };
}

function standings(matchups: readonly Setup[], byStyle: readonly Record3[][]): Ladder['standings'] {
  const bouts = new Map<string, Record3[][]>();
  matchups.forEach(({ sides }, index) => {
    if (sides[0].name === sides[1].name) return;
    sides.forEach(({ name }, side) => {
      const own = bouts.get(name) ?? LADDER.map((): Record3[] => []);
      byStyle.forEach((records, rung) => own[rung].push(side === 0 ? records[index] : flipped(records[index])));
      bouts.set(name, own);
    });
  });
  const greedy = LADDER.indexOf('greedy');
  return [...bouts]
    .map(([name, records]) => ({ name, scores: records.map(meanScore) }))
    .sort((x, y) => y.scores[greedy].value - x.scores[greedy].value);
}

/** `usual` is the battles that each matchup gets in the fast styles. */
export async function climbLadder(session: Session, scenario: Scenario, usual: number): Promise<Ladder> {
  const [{ seed }, matchups] = [scenario, inBothOrders(scenario)];
  const play = async (first: StyleName, second: StyleName, to: number): Promise<Record3[]> => {
    // Mixed styles have dice of their own, as the two ways round are pooled as independent.
    const suffix = first === second ? '' : `${first}/${second}`;
    const contests = matchups.map((setup) => ({
      key: matchupKey(setup) + suffix,
      arms: [inStyles(setup, first, second)],
      from: 0,
      to,
    }));
    return (await session.play(contests, seed, false)).map(([tally]) => tally);
  };

  const styles: LadderRung[] = [];
  const steps: LadderStep[] = [];
  const byStyle: Record3[][] = [];
  for (const [rung, style] of LADDER.entries()) {
    const battles = battlesFor(style, usual);
    const half = rung === 0 ? 0 : Math.ceil(battles / 2);
    session.expect(matchups.length * (battles + 2 * half), `Ladder: ${style}`);
    styles.push({ style, battles });
    byStyle.push(await play(style, style, battles));
    if (rung === 0) continue;
    // Each side has the better style in turn, so that the builds' own strengths cancel.
    const from = LADDER[rung - 1];
    const records = [...(await play(style, from, half)), ...(await play(from, style, half)).map(flipped)];
    const { value, low, high } = meanScore(records);
    steps.push({ from, to: style, battles: 2 * half, gain: { value: value - 0.5, low: low - 0.5, high: high - 0.5 } });
  }

  // Bonferroni's allowance for the number of scores that could raise a flag.
  const sure = normalQuantile(1 - 0.025 / (scenario.matchups.length * (LADDER.length - 1)));
  const compared = scenario.matchups.map((setup, index) =>
    compare(
      setup,
      byStyle.map((records) => records[index]),
      sure,
    ),
  );
  return { styles, steps, standings: standings(matchups, byStyle), matchups: compared };
}
