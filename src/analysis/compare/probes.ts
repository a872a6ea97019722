/** Small experiments beside the roster's battles, each between sides that are equal in all but one thing. */
import { InputError } from '../../scenario/input-error.js';
import { fromData, withEntry } from '../../scenario/parse/tree.js';
import { resolveSource } from '../../scenario/resolve/resolve.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { restyled, reversed, type Setup } from '../../sim/battle.js';
import { unpractised } from '../../sim/practice/practise.js';
import { battleMeasure, type Tally } from '../../sim/tally.js';
import type { Record3 } from '../../stats/intervals.js';
import { detailOf } from '../run/matchup-result.js';
import type { Session } from '../session.js';
import { playRound, type Lane } from './play.js';

export const LEVEL_GAPS = [1, 3, 5, 10, 20];

/** Each beats the next by type, and the last the first, so that the species' own strengths cancel. */
const TRIO = [
  { species: 'Charmander', moves: ['Ember', 'Scratch'] },
  { species: 'Bulbasaur', moves: ['Vine Whip', 'Tackle'] },
  { species: 'Squirtle', moves: ['Water Gun', 'Tackle'] },
];

/** Of the roster's battles, for each of the eight experiments; and the fewest that one is worth playing. */
const SHARE = 1 / 32;
const FEWEST = 48;
const MOST_MIRRORS = 12;

/** How the favoured side did, with its squared gaps in score from the group's first variant. */
export interface ExperimentRecord extends Record3 {
  gapSquares: number;
  changed: number;
}

export const probeBattles = ({ battles, setups }: Lane): number => Math.max(FEWEST, battles * setups.length * SHARE);
export const PROBES = 3 + LEVEL_GAPS.length;

/** The roster's middle level, with room for the widest gap. */
export function probeLevel({ builds }: Scenario): number {
  const levels = [...builds.values()]
    .map(({ sheet }) => (sheet as { level?: unknown } | null)?.level)
    .filter((level) => typeof level === 'number')
    .sort((a, b) => a - b);
  return Math.min(100 - Math.max(...LEVEL_GAPS), levels.at(levels.length >> 1) ?? 20);
}

const bothWays = (setup: Setup): Setup[] => [setup, reversed(setup)];

/** A game that is one function has no first mover to tell of, and one without an `estimate` no play to experiment with. */
export const isProbed = ({ ruleset, noEstimate }: Scenario): boolean => !ruleset.engine.outcomesOnly && !noEstimate;

/** Sides from all through the roster, each against itself. Null if the field cannot seat them so. */
function mirrorsOf({ entrant, setups }: Lane): Setup[] | null {
  const sides = [...new Map(setups.flatMap((setup) => setup.sides).map((side) => [side.name, side])).values()];
  const step = Math.ceil(sides.length / MOST_MIRRORS);
  const mirrors = sides.filter((_, i) => i % step === 0).map((side): Setup => ({ ...setups[0], sides: [side, side] }));
  const problems = mirrors.flatMap((setup) => entrant.scenario.ruleset.checkSetup?.(setup) ?? []);
  return problems.every(({ severity }) => severity === 'warning') ? mirrors : null;
}

/** The trio's three type matchups, then three for each level gap. Null if the rules cannot field them. */
async function trioOf({ entrant: { source, scenario } }: Lane, level: number): Promise<Setup[] | null> {
  // Its sheets may let any key through, which does not mean that it knows species or levels.
  if (!isProbed(scenario)) return null;
  const name = (member: number, gap: number): string => `${TRIO[member % TRIO.length].species} +${gap}`;
  const builds = [0, ...LEVEL_GAPS].flatMap((gap) =>
    TRIO.map((sheet, i) => [name(i, gap), { ...sheet, level: level + gap }] as const),
  );
  const matchups = [
    ...TRIO.map((_, i) => [name(i, 0), name(i + 1, 0)]),
    ...LEVEL_GAPS.flatMap((gap) => TRIO.map((_, i) => [name(i, gap), name(i, 0)])),
  ];
  const tactics = { ...scenario.tactics, always: [], never: [] };
  let { root } = source;
  for (const key of ['teams', 'import', 'checks', 'campaign']) root = withEntry(root, key, undefined);
  for (const [key, value] of Object.entries({ builds: new Map(builds), matchups, tactics, overBudget: 'allow' })) {
    root = withEntry(root, key, fromData(value, root.place));
  }
  try {
    return (await resolveSource({ ...source, root })).matchups;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** The favoured side is the first in the even-numbered setups, and the second in the rest. */
function favoured({ battles, wins, losses, gapSquares, changed }: Tally, index: number): ExperimentRecord {
  const record = index % 2 === 0 ? { wins, losses } : { wins: losses, losses: wins };
  return { battles, ...record, gapSquares: gapSquares / 4, changed };
}

function firstMover(tally: Tally): ExperimentRecord {
  const { sums, squares, gapSquares } = detailOf(tally);
  const measure = battleMeasure('firstMoverPoints');
  // A win is 2 points and a draw 1, so the sum and the sum of squares tell them apart.
  const wins = (squares[measure] - sums[measure]) / 2;
  const losses = tally.battles - wins - (sums[measure] - 2 * wins);
  return { battles: tally.battles, wins, losses, gapSquares: gapSquares[measure] / 4, changed: tally.changed };
}

function pooled(probes: ExperimentRecord[]): ExperimentRecord {
  const total = (key: keyof ExperimentRecord): number => probes.reduce((sum, probe) => sum + probe[key], 0);
  const [battles, wins, losses] = [total('battles'), total('wins'), total('losses')];
  return { battles, wins, losses, gapSquares: total('gapSquares'), changed: total('changed') };
}

/** For each lane, what could be measured, by the name of its metric. */
export async function playProbes(
  session: Pick<Session, 'play'>,
  lanes: readonly Lane[],
  level: number,
): Promise<Map<string, ExperimentRecord>[]> {
  const probes = lanes.map(() => new Map<string, ExperimentRecord>());
  const play = async (label: string, setups: (Setup[] | null | undefined)[], read = favoured): Promise<void> => {
    const played = await playRound(session, lanes, {
      label,
      // There are too many matchups to practise each, so `learned` plays as `greedy` does.
      setups: (_, index) => setups[index]?.map(unpractised) ?? null,
      range: (lane, count) => [0, Math.ceil(probeBattles(lane) / count)],
      detail: read !== favoured,
    });
    played.forEach((tallies, index) => tallies && probes[index].set(label, pooled(tallies.map(read))));
  };
  const mirrors = lanes.map((lane) => (isProbed(lane.entrant.scenario) ? mirrorsOf(lane) : null));
  await play('firstMoverScore', mirrors, firstMover);
  const unequal = ({ sides: [side], ...setup }: Setup): Setup[] =>
    bothWays({ ...setup, sides: [restyled(side, { style: 'greedy' }), restyled(side, { style: 'random' })] });
  await play(
    'skillScore',
    mirrors.map((setups) => setups?.flatMap(unequal)),
  );
  const trios = await Promise.all(lanes.map((lane) => trioOf(lane, level)));
  for (const [part, label] of ['typeAdvantageScore', ...LEVEL_GAPS.map((gap) => `levelGapScore.${gap}`)].entries()) {
    const setups = trios.map((trio) => trio?.slice(part * TRIO.length, (part + 1) * TRIO.length).flatMap(bothWays));
    await play(label, setups);
  }
  return probes;
}
