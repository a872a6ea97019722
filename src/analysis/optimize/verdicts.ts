/** For each purchase, how the best build without it and the best with it do against the mix. */
import type { Estimate } from '../../stats/types.js';
import { distinct, sidesOf } from './space.js';
import { Goods, type Demand, type Good } from './goods.js';
import { MUST_HAVE, TRAP, type PurchaseVerdict } from './results.js';
import type { Top } from './top.js';

/** A race flatters its winner, so only one that clears a bar by this much is measured afresh. */
const FLATTERY = 0.04;
/** Two must-haves are a pair if lacking either costs about as much, and lacking both adds under this share of the usual. */
const [ALIKE, FURTHER_LOSS] = [0.5, 0.5];
const STARTS = 10;
/** How many times the usual battles settle a close call. */
const LONGER = 5;
/** Below this effort no search could settle a purchase, so only the finalists are looked at. */
const LEAST_EFFORT = 0.002;
const SITUATIONAL = 'It is meant for other fights than these duels.';

export interface Best {
  /** The best first. */
  builds: unknown[];
  score: Estimate;
}

export interface Judged extends PurchaseVerdict {
  good: Good;
  bestWithout: Best | undefined;
  bestWith: Best | undefined;
}

export class Verdicts {
  readonly goods: Goods;
  private readonly generations: number;
  private readonly battles: number;

  constructor(
    private readonly top: Top,
    effort: number,
  ) {
    this.goods = new Goods(top.climber);
    this.generations = effort < LEAST_EFFORT ? 0 : Math.ceil(14 * Math.sqrt(effort));
    this.battles = Math.ceil(1500 * Math.sqrt(effort));
  }

  /** The finalists are looked at first, and a search is made only if none of them clears the bar. */
  async best(demand: Demand, bar: number): Promise<Best | undefined> {
    const { top, goods } = this;
    const { climber, foes } = top;
    const allows = (build: unknown): boolean => goods.meets(build, demand);
    const known = top.finalists
      .filter(({ build }) => allows(build))
      .sort((a, b) => b.share.value - a.share.value || b.score.value - a.score.value);
    let best: Best | undefined =
      known.length > 0 ? { builds: known.map(({ build }) => build), score: known[0].score } : undefined;
    if (this.generations === 0 || (best && best.score.low >= bar)) return best;
    const kin = distinct([
      ...(best?.builds ?? []),
      ...goods.like(
        top.finalists.slice(0, STARTS).map(({ build }) => build),
        demand,
      ),
    ]);
    if (kin.length === 0) return undefined;
    let parents = kin;
    for (let generation = 1; generation <= this.generations; generation++) {
      const bred = await climber.breed({ foes, parents, kin, allows, size: generation === 1 ? 0.25 : 0.5 });
      parents = bred.map(({ build }) => build);
      const last = generation === this.generations;
      if (bred[0].score < bar + FLATTERY && !last) continue;
      // A build that falls short condemns a purchase, so it must really be the best of those seen.
      const heats = [
        [Math.ceil(this.battles / 5), 4],
        [this.battles, 4],
      ] as const;
      if (last) parents = (await climber.race(distinct([...parents, ...kin]), foes, heats)).map(({ build }) => build);
      const score = await this.scoreOf(parents[0], last ? bar : undefined);
      if (last || score.low >= bar)
        best = best && best.score.low > score.value ? best : { builds: distinct([...parents, ...kin]), score };
      if (score.low >= bar) break;
    }
    return best;
  }

  /** On fresh dice; and on more of them, if that leaves it unclear which side of a bar it is on. */
  private async scoreOf(build: unknown, bar?: number, battles = this.battles): Promise<Estimate> {
    const { climber, foes } = this.top;
    const sides = sidesOf(climber.evaluator, climber.space, [build]);
    const [{ score }] = await climber.evaluator.measure(sides, foes, battles, climber.freshKey());
    const unclear = bar !== undefined && score.low < bar && score.high >= bar && battles === this.battles;
    return unclear ? this.scoreOf(build, bar, LONGER * battles) : score;
  }

  async judge(good: Good): Promise<Judged> {
    const { id, name, mattersIn } = good;
    const bestWithout = await this.best({ lacks: [id] }, MUST_HAVE);
    const bestWith = await this.best({ has: id }, TRAP);
    const [without, withIt] = [bestWithout?.score ?? null, bestWith?.score ?? null];
    const share = this.top.shareOf(({ build }) => this.goods.meets(build, { has: id }));
    const row = { id, name, without, with: withIt, share, good, bestWithout, bestWith };
    if (this.generations === 0) return { ...row, verdict: 'unclear', reason: 'The search was too short to judge it.' };
    if (!without || !withIt)
      return { ...row, verdict: 'unclear', reason: `No legal build ${withIt ? 'without' : 'with'} it was found.` };
    if (without.high < MUST_HAVE) return { ...row, verdict: 'must-have' };
    if (without.low >= MUST_HAVE && withIt.low >= TRAP) return { ...row, verdict: 'viable' };
    if (mattersIn !== undefined && withIt.low < TRAP) return { ...row, verdict: 'unclear', reason: SITUATIONAL };
    return { ...row, verdict: withIt.high < TRAP ? 'trap' : 'unclear' };
  }

  async judgeAll(goods: readonly Good[] = this.goods.all, onLeft?: (work: number) => void): Promise<Judged[]> {
    const judged: Judged[] = [];
    const { evaluator } = this.top.climber;
    const begun = evaluator.work;
    for (const good of goods) {
      judged.push(await this.judge(good));
      onLeft?.(((evaluator.work - begun) / judged.length) * (goods.length - judged.length));
    }
    await this.findPairs(judged.filter(({ verdict }) => verdict === 'must-have'));
    return judged;
  }

  /** Of two things that are strong only together, a build that lacks one has little more to lose. */
  private async findPairs(needed: readonly Judged[]): Promise<void> {
    const loss = (score: Estimate | null | undefined): number => 0.5 - (score?.value ?? 0);
    for (const [i, a] of needed.entries()) {
      for (const b of needed.slice(i + 1)) {
        // Near a score of 0 a further loss cannot show.
        if (a.pairedWith || b.pairedWith || Math.max(loss(a.without), loss(b.without)) > 0.45) continue;
        const neither = await this.best({ lacks: [a.id, b.id] }, 1);
        if (!neither) continue;
        const lacking = async (best?: Best): Promise<number> =>
          loss(await this.scoreOf(best?.builds[0], undefined, 2 * LONGER * this.battles));
        const [lesser, greater] = [await lacking(a.bestWithout), await lacking(b.bestWithout)].sort((x, y) => x - y);
        // Unrelated handicaps multiply the odds against a build.
        const odds = ((0.5 - lesser) / (0.5 + lesser)) * ((0.5 - greater) / (0.5 + greater));
        const unrelated = 0.5 - odds / (1 + odds);
        if (lesser > ALIKE * greater && (await lacking(neither)) - greater < FURTHER_LOSS * (unrelated - greater))
          [a.pairedWith, b.pairedWith] = [b.id, a.id];
      }
    }
  }
}

export function verdictOf({
  id,
  name,
  without,
  with: withIt,
  share,
  verdict,
  reason,
  pairedWith,
}: Judged): PurchaseVerdict {
  return {
    id,
    name,
    without,
    with: withIt,
    share,
    verdict,
    ...(reason && { reason }),
    ...(pairedWith && { pairedWith }),
  };
}
