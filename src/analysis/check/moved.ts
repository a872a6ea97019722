/** From the matchups that drifted to the builds that moved. */
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { Tally } from '../../sim/tally.js';
import { meanScore } from '../../stats/intervals.js';
import { readAverage } from '../metrics.js';
import type { Causes } from './causes.js';
import { estimateOf, type DriftWatch } from './drift.js';
import type { CheckRow, Moved } from './results.js';

const sidesOf = ({ record }: DriftWatch): string[] => [...new Set([record.a, record.b])];
const shiftOf = ({ before, now }: Pick<Moved, 'before' | 'now'>): number => Math.abs(now.value - before.value);

function bySide(matchups: readonly DriftWatch[]): Map<string, DriftWatch[]> {
  const sides = new Map<string, DriftWatch[]>();
  for (const each of matchups) {
    for (const name of sidesOf(each)) sides.set(name, [...(sides.get(name) ?? []), each]);
  }
  return sides;
}

function scoresOf(
  { ruleset }: Scenario,
  name: string,
  matchups: readonly DriftWatch[],
  tallies: readonly Tally[],
): Pick<Moved, 'before' | 'now'> {
  const others = matchups.filter(({ record }) => record.a !== record.b);
  const counted = others.length > 0 ? others : matchups;
  const recorded = counted.map(({ record: { a, battles, winRate, score } }) => {
    const [wins, losses] = [winRate, 1 - 2 * score + winRate].map((share) => Math.max(0, share * battles));
    return a === name ? { wins, losses, battles } : { wins: losses, losses: wins, battles };
  });
  const parts = counted.map(({ record, matchup, view }) => ({
    tally: tallies[matchup],
    view: { side: (record.a === name) === (view.side === 0) ? 0 : 1 } as const,
  }));
  return { before: estimateOf(meanScore(recorded)), now: estimateOf(readAverage(ruleset.engine, parts, 'score')) };
}

/**
 * A drifted matchup belongs to whichever of its sides has changed. Where neither has, it goes to the side that is in
 * the most such matchups, so that one build's shift is not told again for each of its opponents.
 */
export function movedIn(
  scenario: Scenario,
  watched: readonly DriftWatch[],
  rows: readonly CheckRow[],
  tallies: readonly Tally[],
  causes: Causes,
): Moved[] {
  const played = watched.filter(({ matchup }) => tallies[matchup]);
  const bySubject = new Map(played.map((each) => [each.subject, each]));
  const drift = rows.filter(({ kind }) => kind === 'drift').sort((x, y) => y.excess - x.excess);
  const matchupsOf = (some: CheckRow[]): Set<DriftWatch> =>
    new Set(some.flatMap((row) => bySubject.get(row.subject) ?? []));
  const unexplained = matchupsOf(drift.filter(({ status }) => status === 'fail'));
  const open = [...matchupsOf(drift.filter((row) => row.undecided))].filter((each) => !unexplained.has(each));
  const [all, drifted, undecided] = [played, [...unexplained], open].map(bySide);
  const candidates = [...new Set([...drifted.keys(), ...undecided.keys()])]
    .map((name) => {
      const rebuilt = causes.rebuilt(name);
      const against = (matchups: DriftWatch[] = []): Moved['drifted'] =>
        matchups.map(({ subject, record: { a, b } }) => ({ subject, opponent: a === name ? b : a }));
      const side: Moved = {
        name,
        ...scoresOf(scenario, name, all.get(name) ?? [], tallies),
        drifted: against(drifted.get(name)),
        undecided: against(undecided.get(name)),
        causes: causes.own(name),
        ...(rebuilt && { rebuilt }),
      };
      return { side, matchups: drifted.get(name) ?? [] };
    })
    .sort((x, y) => Math.sign(y.matchups.length) - Math.sign(x.matchups.length) || shiftOf(y.side) - shiftOf(x.side));

  const chosen = new Set<Moved>();
  const choose = ({ side, matchups }: (typeof candidates)[number]): void => {
    chosen.add(side);
    for (const each of matchups) unexplained.delete(each);
  };
  candidates.filter(({ side }) => side.causes.length > 0 || side.rebuilt).forEach(choose);
  while (unexplained.size > 0) {
    const counts = candidates.map(({ matchups }) => matchups.filter((each) => unexplained.has(each)).length);
    choose(candidates[counts.indexOf(Math.max(...counts))]);
  }
  return candidates.map(({ side }) => side).filter((side) => chosen.has(side));
}
