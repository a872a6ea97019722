/** What a change does to the builds that show a fault, and the smallest change that does enough. */
import { hypot } from '../../sim/math.js';
import type { Estimate } from '../../stats/types.js';
import { Climber } from '../optimize/climb.js';
import { samples, sidesOf } from '../optimize/space.js';
import { Evaluator } from '../optimize/evaluator.js';
import { Goods } from '../optimize/goods.js';
import { TRAP } from '../optimize/results.js';
import type { Fault } from './faults.js';
import { laddersFor, type Ladder } from './remedies.js';
import type { Remedy, Rulebook } from './rulebook.js';

const GENERATIONS = 3;
/** Where nothing does enough, a change must still move the score this far to be worth making. */
const WORTH_MAKING = 0.05;

export interface Mend {
  remedy: Remedy;
  book: Rulebook;
  score: number;
}

/** The same search under other rules. */
export function under({ evaluator, space, model }: Climber, { rules }: Rulebook, key: string): Climber {
  return new Climber(new Evaluator(evaluator.session, { ...evaluator.ground, rules }), space, key, model);
}

export class FaultTrial {
  constructor(
    readonly fault: Fault,
    /** The rules under which it was found, and the search that found it. */
    readonly book: Rulebook,
    readonly climber: Climber,
    private readonly battles: number,
  ) {}

  /** The holders' mean score, once they have made the best of these rules. Every rulebook gets the same dice for a `key`. */
  async score(book: Rulebook, key = 'trial'): Promise<Estimate> {
    const climber = under(this.climber, book, 'adapt');
    const { evaluator, space } = climber;
    const builds = await this.adapted(climber);
    const sides = sidesOf(evaluator, space, builds);
    const scores: Estimate[] = [];
    for (const [i, side] of sides.entries())
      scores.push(
        (await evaluator.measure([side], this.fault.foes, Math.ceil(this.battles / sides.length), `${key} ${i}`))[0]
          .score,
      );
    const value = scores.reduce((sum, score) => sum + score.value, 0) / scores.length;
    const margin = hypot(...scores.map(({ low, high }) => (high - low) / 2)) / scores.length;
    return { value, low: Math.max(0, value - margin), high: Math.min(1, value + margin) };
  }

  /** The first ladder whose top rung does enough gives its lowest rung that does. `mayChange` says which rules are open. It is `no fault` if a second look does not bear it out. */
  async mend(mayChange: (remedy: Remedy) => boolean): Promise<Mend | 'no fault' | undefined> {
    const { fault, book, climber } = this;
    const sign = fault.kind === 'trap' ? -1 : 1;
    const enough = ({ score }: Mend): boolean => sign * score <= sign * fault.target;
    const goods = new Goods(climber);
    const mostHeld = Math.max(...fault.holders.map((build) => goods.countsOf(build).get(fault.goods[0].id) ?? 0));
    const bill = book.scenario.ruleset.bill?.(fault.holders[0], book.rules);
    const start = (await this.score(book)).value;
    if (fault.kind === 'trap' ? start >= TRAP : start <= fault.target) return 'no fault';
    let next: Mend | undefined;
    for (const ladder of laddersFor(book, fault, bill?.budget ?? bill?.total ?? 100, mostHeld)) {
      const rungs = this.open(ladder.filter(mayChange));
      if (rungs.length === 0) continue;
      const tried = async (at: number): Promise<Mend> => ({
        ...rungs[at],
        score: (await this.score(rungs[at].book)).value,
      });
      let best = await tried(rungs.length - 1);
      // Keeping a pair apart leaves builds that are as good as any other, which is all that was wanted.
      if (!enough(best) && best.remedy.rule !== 'limits.apart') {
        const helps = sign * (start - best.score) > WORTH_MAKING && fault.figure === undefined;
        // A crutch need only be weakened, so the smallest kind of change that helps will do.
        if (helps && (fault.kind === 'crutch' || fault.kind === 'stall')) return best;
        if (helps && (!next || sign * best.score < sign * next.score - WORTH_MAKING)) next = best;
        continue;
      }
      for (let [low, high] = [0, rungs.length - 1]; low < high;) {
        const middle = (low + high) >> 1;
        const mend = await tried(middle);
        if (enough(mend)) [best, high] = [mend, middle];
        else low = middle + 1;
      }
      return best;
    }
    return next;
  }

  private open(ladder: Ladder): Omit<Mend, 'score'>[] {
    return ladder.flatMap((remedy) => {
      const book = this.book.with(remedy);
      return book ? { remedy, book } : [];
    });
  }

  /** A refit is enough to pay for a rise. Points that are freed, or a market that cannot refit, take a short search. */
  private async adapted(climber: Climber): Promise<unknown[]> {
    const {
      holders,
      foes,
      kind,
      level,
      goods: [{ id }],
    } = this.fault;
    const goods = new Goods(climber);
    const refitted = holders.map((build) => goods.refitted(build)).filter((build) => build !== undefined);
    if (kind !== 'trap' && climber.space.market.prices?.refit && refitted.length > 0) return refitted;
    const demand = { has: id, level };
    const kin = goods.like([...refitted, ...holders], demand);
    const allows = (build: unknown): boolean => kin.length === 0 || goods.meets(build, demand);
    let parents = kin.length > 0 ? kin : samples(climber.space, 8, climber.shop);
    for (let generation = 0; generation < GENERATIONS; generation++)
      parents = (await climber.breed({ foes, parents, allows, size: 0.5 })).map(({ build }) => build);
    return parents.slice(0, 1);
  }
}
