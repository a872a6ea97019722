/** The two searches: for the best answers to fixed foes, and for the mix of builds that nothing answers. */
import { equilibrium, scoresAgainst } from '../../stats/equilibrium.js';
import { scoreOf } from '../../stats/intervals.js';
import { evenly, type Evaluator, type Foe } from './evaluator.js';
import { climb, distinct, GENERATION_BATTLES, race, samples, sidesOf, type Space } from './climb.js';

const TYPICAL_FOES = 400;
/** A new build joins the pool if it scores this much against the mix. */
export const HELPS = 0.53;
const CHECK_BATTLES = 600;
const PAIR_BATTLES = 300;
const MOST_FINALISTS = 12;

/** Made-up builds of the class, of any species. */
export function typicalFoes(evaluator: Evaluator, space: Space, key: string, effort: number): Foe[] {
  const builds = samples(
    { ...space, anchor: undefined },
    Math.min(TYPICAL_FOES, scaled(TYPICAL_FOES, effort, 30)),
    evaluator.shop(key),
  );
  return evenly(builds.map((build) => evaluator.side(build)));
}

/** Effort goes into longer climbs and into more of them alike. */
function scaled(size: number, effort: number, least: number): number {
  return Math.max(least, Math.round(size * Math.sqrt(effort)));
}

const startOf = ({ anchor }: Space): unknown[] => (anchor?.keep === 'everything' ? [anchor.build] : []);

function planFor(effort: number): { climbs: number; generations: number; heats: [number, number][] } {
  const heats: [number, number][] = [
    [scaled(600, effort, 30), 8],
    [scaled(3000, effort, 60), 8],
  ];
  return { climbs: scaled(6, effort, 1), generations: scaled(36, effort, 1), heats };
}

/** About how many battles `bestAnswers` plays. */
export function answersBattles(effort: number): number {
  const { climbs, generations, heats } = planFor(effort);
  return (climbs + 1) * (generations * GENERATION_BATTLES + 4 * heats[0][0]) + 8 * heats[1][0];
}

/** What separate climbs end at, the best first. */
export async function bestAnswers(
  evaluator: Evaluator,
  space: Space,
  { foes, effort, key }: { foes: readonly Foe[]; effort: number; key: string },
): Promise<unknown[]> {
  const { climbs, generations, heats } = planFor(effort);
  const ends = await Promise.all(
    Array.from({ length: climbs }, (_, i) =>
      climb(evaluator, space, { foes, generations, from: startOf(space), key: `${key} ${i}` }),
    ),
  );
  const polished = await climb(evaluator, space, { foes, generations, from: ends.flat(), key: `${key} polish` });
  const entrants = distinct([...polished, ...ends.flat()]);
  const [best] = await race(evaluator, space, entrants, { foes, heats, key: `${key} final` });
  return distinct([best.build, ...ends.map(([first]) => first)]).slice(0, MOST_FINALISTS);
}

export function mixOf(
  evaluator: Evaluator,
  space: Space,
  builds: readonly unknown[],
  shares: readonly number[],
): Foe[] {
  return sidesOf(evaluator, space, builds)
    .map((side, i) => ({ side, weight: shares[i] }))
    .filter(({ weight }) => weight > 0);
}

export class SelfPlay {
  private readonly pool: unknown[] = [];
  private readonly scores: number[][] = [];
  private readonly generations: number;
  private readonly mostRounds: number;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly space: Space,
    private readonly effort: number,
  ) {
    this.generations = scaled(16, effort, 1);
    this.mostRounds = scaled(12, effort, 1);
  }

  /** The battles of one `answers`. */
  get roundBattles(): number {
    return 2 * (this.generations * GENERATION_BATTLES + CHECK_BATTLES + PAIR_BATTLES * this.mostRounds);
  }

  /** The ends of two climbs: one from the builds found so far, and one from nothing, in case they share a blind spot. */
  async answers(foes: readonly Foe[], key: string): Promise<unknown[]> {
    const { evaluator, space, generations } = this;
    const ends = await Promise.all(
      [this.pool, []].map((from, i) =>
        climb(evaluator, space, { foes, generations, from: [...startOf(space), ...from], key: `${key} ${i}` }),
      ),
    );
    return distinct(ends.map(([best]) => best));
  }

  private async admit(build: unknown): Promise<void> {
    const { evaluator, space, pool, scores } = this;
    const [side, ...others] = sidesOf(evaluator, space, [build, ...pool]);
    const pairs = others.map((other) => [side, other] as const);
    const row = (await evaluator.pairs(pairs, PAIR_BATTLES, `pool ${pool.length}`)).map(scoreOf);
    scores.forEach((other, i) => other.push(1 - row[i]));
    scores.push([...row, 0.5]);
    pool.push(build);
  }

  /** Double oracle: adds the best answers to the pool's equilibrium until twice running none helps, or time is up. */
  async run(later: number): Promise<{ finalists: unknown[]; rounds: number; pool: number }> {
    const { evaluator, space, pool, scores, mostRounds } = this;
    let foes = typicalFoes(evaluator, space, 'first foes', this.effort);
    let [round, idle] = [0, 0];
    for (; round <= mostRounds && idle < 2; round++) {
      evaluator.session.expect((mostRounds + 1 - round) * this.roundBattles + later, `Round ${round + 1}`);
      const found = await this.answers(foes, `round ${round}`);
      const checked = await evaluator.trial(sidesOf(evaluator, space, found), foes, CHECK_BATTLES, `check ${round}`);
      const helpful = found.filter(
        (build, i) => (round === 0 || checked[i] >= HELPS) && distinct([...pool, build]).length > pool.length,
      );
      for (const build of helpful) await this.admit(build);
      idle = helpful.length > 0 ? 0 : idle + 1;
      foes = mixOf(evaluator, space, pool, equilibrium(scores));
    }
    const mix = equilibrium(scores);
    const against = scoresAgainst(scores, mix);
    const order = pool.map((_, i) => i).sort((a, b) => mix[b] - mix[a] || against[b] - against[a]);
    const kept = Math.max(MOST_FINALISTS, mix.filter((share) => share > 0).length);
    return { finalists: order.slice(0, kept).map((i) => pool[i]), rounds: round, pool: pool.length };
  }
}
