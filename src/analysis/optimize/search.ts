/** How a search starts, and the search for the best answers to fixed foes. */
import { evenly, type Evaluator, type Foe } from './evaluator.js';
import type { Climber } from './climb.js';
import { distinct, samples, type Space } from './space.js';
import { League } from './league.js';

/** The work of a full search, in battles. */
export const FULL_WORK = 3_000_000;
const TYPICAL_FOES = 400;
const FINALISTS = 6;
/** Lines of descent that are kept apart, so that one early success does not crowd out a better idea. */
const LINES = 4;
/** A search whose best scores this much has nothing left to find. */
const ALWAYS_WINS = 0.9999;

/** Made-up builds of the class, of any species. */
export function typicalFoes(evaluator: Evaluator, space: Space, key: string, effort: number): Foe[] {
  const count = Math.max(30, Math.min(TYPICAL_FOES, Math.round(TYPICAL_FOES * Math.sqrt(effort))));
  return evenly(
    samples({ ...space, anchor: undefined }, count, evaluator.shop(key)).map((build) => evaluator.side(build)),
  );
}

const startOf = ({ anchor }: Space): unknown[] => (anchor?.keep === 'everything' ? [anchor.build] : []);

/** A league of the best of a first generation, judged against typical builds, with any that are given. */
export async function openLeague(climber: Climber, from: readonly unknown[] = []): Promise<League> {
  const { evaluator, space } = climber;
  const league = new League(climber);
  const foes = typicalFoes(evaluator, space, 'first foes', 0);
  const first = from.length > 0 ? [] : await climber.breed({ foes, parents: [], size: 3 });
  await league.admit([...startOf(space), ...from, ...first.map(({ build }) => build)]);
  return league;
}

/** The best of each line of descent, the very best first. The lines share a model, and the weaker half ends half way. */
export async function bestAnswers(
  climber: Climber,
  foes: readonly Foe[],
  work: number,
  from: readonly unknown[] = [],
): Promise<unknown[]> {
  const { evaluator, space } = climber;
  const begun = evaluator.work;
  const done = (): number => (evaluator.work - begun) / work;
  const battles = Math.max(60, Math.round(work / 400));
  const lines = Array.from({ length: LINES }, (_, i) => (i === 0 ? [...startOf(space), ...from.slice(0, 4)] : []));
  const champions: unknown[] = [];
  for (let turn = 0; turn === 0 || done() < 0.85; turn++) {
    const at = turn % LINES;
    const kin = done() < 0.5 ? from : lines.flat();
    const best = await climber.breed({ foes, parents: lines[at], kin });
    lines[at] = best.map(({ build }) => build);
    if (done() > 0.6) champions.push(lines[at][0]);
    if (turn >= 2 * LINES && best.every(({ score }) => score >= ALWAYS_WINS) && done() > 0.2) break;
  }
  const entrants = distinct([...lines.flat(), ...champions.slice(-40)]);
  const heats = [
    [Math.ceil(battles / 12), 16],
    [Math.ceil(battles / 2), FINALISTS],
    [battles, FINALISTS],
  ] as const;
  return (await climber.race(entrants, foes, heats)).map(({ build }) => build);
}
