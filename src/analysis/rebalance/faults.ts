/** What is wrong at the top of a game, the worst first. */
import { mean, quantile } from 'simple-statistics';
import { samples, sidesOf } from '../optimize/space.js';
import { evenly, weighted, type Foe } from '../optimize/evaluator.js';
import type { Good } from '../optimize/goods.js';
import type { League } from '../optimize/league.js';
import { STALLS } from '../optimize/results.js';
import { typicalFoes } from '../optimize/search.js';
import type { Finalist, Top } from '../optimize/top.js';
import { Verdicts } from '../optimize/verdicts.js';
import type { FaultKind, Figure } from './results.js';

export interface Fault {
  kind: FaultKind;
  /** One, or the two of a pair. */
  goods: Good[];
  /** Having this many is what is at fault. */
  level: number;
  /** The builds that show it, the plainest case first, and those that they are measured against. */
  holders: unknown[];
  foes: Foe[];
  /** What a change is judged by, if not the holders' score. */
  figure?: Figure;
  /** What that should be once it is mended: at most, or for a trap at least. */
  target: number;
}

/** A mended must-have or trap should be about even with the rest, and not just across the line. */
const TARGET = { mustHave: 0.515, trap: 0.46 };
/** Only what this much of the mix has can be a must-have, and only what this little has can be a trap. */
const [NEARLY_ALL, NEARLY_NONE] = [0.8, 0.05];
/**
 * A crutch is held by this share of the mix, which loses this much without it, and this much against typical builds; in
 * a game whose best builds score this against typical ones.
 */
const CRUTCH = { share: 0.15, loss: 0.06, useful: 0.025, againstTypical: 0.62 };
/** The part of a suspicion that lasts to the next step. */
const MEMORY = 0.7;
/** What an unfinished battle counts for in a suspicion, against a win. */
const STALLING = 2;
/** What multiplies the suspicion of a purchase that a house rule has favoured, since undoing that is the smallest change. */
const HOUSE_RULED = 4;
/** The least and most that mending a crutch should cost its holders. */
const TOLL = { least: 0.06, most: 0.15 };
const [HOLDERS, RIVALS, TYPICAL, CENSUS] = [4, 10, 24, 300];

const buildsOf = (finalists: readonly Finalist[]): unknown[] => finalists.slice(0, HOLDERS).map(({ build }) => build);
const shareOf = (finalists: readonly Finalist[]): number => finalists.reduce((sum, { share }) => sum + share.value, 0);

export class Faults {
  private readonly verdicts: Verdicts;
  private readonly played: Finalist[];
  /** By id: 1, or for what most typical builds buy several of, more than any of them has. Infinity if all have just one. */
  private readonly levels = new Map<string, number>();
  private readonly goods: Good[];

  constructor(
    private readonly league: League,
    private readonly top: Top,
    effort: number,
    private readonly battles: number,
    /** The ids for which no remedy is left. */
    spared: ReadonlySet<string>,
  ) {
    const { evaluator, space } = top.climber;
    this.verdicts = new Verdicts(top, effort);
    this.played = top.finalists.filter(({ share }) => share.value > 0);
    this.goods = this.verdicts.goods.all.filter(({ id, isHp }) => !isHp && !spared.has(id));
    const census = samples(space, CENSUS, evaluator.shop('census')).map((build) => this.verdicts.goods.countsOf(build));
    for (const { id } of this.goods) {
      const counts = census.map((held) => held.get(id) ?? 0);
      const most = Math.ceil(quantile(counts, 0.95));
      this.levels.set(id, quantile(counts, most > 1 ? 0.5 : 0.05) === 0 ? 1 : most > 1 ? most + 1 : Infinity);
    }
  }

  /** What most typical builds buy several of, and the mix cannot do without. */
  async neededStaples(): Promise<string[]> {
    const judged = await this.verdicts.judgeAll(this.common().filter(({ id }) => this.levels.get(id) !== 1));
    return judged.filter(({ verdict }) => verdict !== 'viable').map(({ id }) => id);
  }

  /** `exempt` are the ids of those that the game is built on. */
  async mustHaves(exempt: readonly string[]): Promise<Fault[]> {
    const { evaluator, space } = this.top.climber;
    const common = this.common().filter(({ id }) => !exempt.includes(id));
    const needed = (await this.verdicts.judgeAll(common)).filter(({ verdict }) => verdict === 'must-have');
    return needed
      .sort((a, b) => (a.without?.value ?? 0) - (b.without?.value ?? 0))
      .map(({ good, pairedWith, bestWithout }): Fault => ({
        kind: pairedWith === undefined ? 'must-have' : 'pair',
        goods: [good, ...common.filter(({ id }) => id === pairedWith)],
        level: 1,
        holders: buildsOf(this.holding(good.id, 1)),
        foes: evenly(sidesOf(evaluator, space, bestWithout?.builds.slice(0, 1) ?? [])),
        target: TARGET.mustHave,
      }));
  }

  /**
   * What much of the mix leans on, in a game that is broken though it has answers, and what its stalling rests on.
   * `suspicion` is by id, and is kept from step to step: what is leaned on again and again comes before a passing fashion.
   */
  async crutches(suspicion: Map<string, number>): Promise<Fault[]> {
    const { evaluator, space } = this.top.climber;
    const { goods } = this.verdicts;
    const typical = typicalFoes(evaluator, space, 'first foes', 0.1);
    const broken = (await this.meanOf(buildsOf(this.played), typical)).score > CRUTCH.againstTypical;
    const found: Fault[] = [];
    for (const [id, size] of suspicion) suspicion.set(id, MEMORY * size);
    for (const good of this.goods) {
      const level = this.levels.get(good.id) ?? 1;
      const holding = this.holding(good.id, level);
      const [holders, lacks] = [buildsOf(holding), { lacks: [good.id], level }];
      const twins = shareOf(holding) < CRUTCH.share ? [] : goods.like(holders, lacks);
      if (twins.length === 0) continue;
      const rivals = this.league.builds.filter((build) => goods.meets(build, lacks)).slice(0, RIVALS);
      // The mix alone would hide what it has found answers to, and would change along with a rule.
      const others = evenly(sidesOf(evaluator, space, rivals.length > 0 ? rivals : twins));
      const foes = weighted([
        ...this.top.foes,
        ...others,
        ...evenly(typical.slice(0, TYPICAL).map(({ side }) => side)),
      ]);
      const [held, lacking] = [await this.meanOf(holders, foes), await this.meanOf(twins, foes)];
      const [loss, stalling] = [held.score - lacking.score, held.timeoutRate - lacking.timeoutRate];
      const stalls = held.timeoutRate > STALLS / 2 && stalling > held.timeoutRate / 2;
      if (!stalls && (!broken || loss < CRUTCH.loss)) continue;
      const fault = { goods: [good], level, holders, foes };
      if (stalls)
        found.push({ ...fault, kind: 'stall', figure: 'timeoutRate', target: held.timeoutRate - stalling / 2 });
      // What helps only against the other strong builds is an answer to them, and raising its price would help them.
      const use = (await this.meanOf(holders, typical)).score - (await this.meanOf(twins, typical)).score;
      const target = held.score - Math.max(TOLL.least, Math.min(TOLL.most, loss / 2));
      if (use >= Math.max(CRUTCH.useful, loss / 3)) found.push({ ...fault, kind: stalls ? 'stall' : 'crutch', target });
      suspicion.set(
        good.id,
        (suspicion.get(good.id) ?? 0) + shareOf(holding) * (Math.max(0, loss) + (stalls ? STALLING * stalling : 0)),
      );
    }
    const size = ({ goods: [{ id }] }: Fault): number =>
      (suspicion.get(id) ?? 0) * (goods.houseRuled.includes(id) ? HOUSE_RULED : 1);
    return found.sort((a, b) => size(b) - size(a));
  }

  async traps(among: readonly Good[] = this.goods): Promise<Fault[]> {
    const rare = among.filter(({ id }) => shareOf(this.holding(id, 1)) <= NEARLY_NONE);
    return (await this.verdicts.judgeAll(rare))
      .filter(({ verdict }) => verdict === 'trap')
      .sort((a, b) => (a.with?.value ?? 0) - (b.with?.value ?? 0))
      .map(({ good, bestWith }) => ({
        kind: 'trap',
        goods: [good],
        level: 1,
        holders: bestWith?.builds.slice(0, HOLDERS) ?? [],
        foes: this.top.foes,
        target: TARGET.trap,
      }));
  }

  private common(): Good[] {
    return this.goods.filter(
      ({ id }) => this.levels.get(id) !== Infinity && shareOf(this.holding(id, 1)) >= NEARLY_ALL,
    );
  }

  private holding(id: string, level: number): Finalist[] {
    return this.played.filter(({ build }) => this.verdicts.goods.meets(build, { has: id, level }));
  }

  private async meanOf(builds: readonly unknown[], foes: readonly Foe[]): Promise<Record<Figure, number>> {
    const { evaluator, space } = this.top.climber;
    let [played, timeouts] = [0, 0];
    const sides = sidesOf(evaluator, space, builds);
    const scores = await evaluator.trial(
      sides,
      foes,
      Math.ceil(this.battles / builds.length),
      'faults',
      (_own, _foe, tally) => {
        played += tally.battles;
        timeouts += tally.timeouts;
      },
    );
    return { score: mean(scores), timeoutRate: timeouts / played };
  }
}
