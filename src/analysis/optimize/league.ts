/** The game at the top, by double oracle: the best answers to a pool's mix join the pool, round after round. */
import { softEquilibrium } from '../../stats/equilibrium.js';
import { scoreOf } from '../../stats/intervals.js';
import type { Side } from '../../sim/battle.js';
import { pick } from '../../sim/market.js';
import { PARENTS, type Climber } from './climb.js';
import { distinct, sidesOf } from './space.js';
import { Goods } from './goods.js';
import { weighted, type Foe } from './evaluator.js';

/** An answer joins the pool if it scored this much against the mix. */
const JOINS = 0.52;
const JOINING_A_ROUND = 2;
/** The pool grows with the rounds, as each member adds to the cost of admitting the next. */
const [FEWEST_MEMBERS, MOST_MEMBERS] = [24, 72];
/** Lines of descent that take turns, so that one kind of answer does not crowd out another. */
const LINES = 3;
const GUESTS = 4;
const PAIR_BATTLES = 8;
/** The pairs that are played further in each round, and for how many battles. */
const [REFINED, REFINING_BATTLES] = [12, 32];
/** A member that scores this much less than another has about a third of its share. */
const SOFTNESS = 0.01;
const [HEDGE, MOST_SOFTNESS] = [0.3, 0.05];
/** The part of a member's standing that each round renews. */
const RENEWAL = 0.05;
/** So many rounds in which nothing joins end the search. */
const MOST_IDLE = 12;

interface PoolMember {
  build: unknown;
  text: string;
  side: Side;
  /** Its share of the mix, now and over the latest rounds. */
  share: number;
  standing: number;
  against: Map<PoolMember, { points: number; battles: number }>;
}

/** A build that has lately been in the mix keeps a part in it, so that an old threat is not forgotten. */
const weightOf = ({ share, standing }: PoolMember): number => 2 * share + standing;

export class League {
  rounds = 0;
  /** The builds that have ever joined. */
  joined = 0;
  private members: PoolMember[] = [];
  private readonly veterans: unknown[] = [];
  private readonly lines = Array.from({ length: LINES }, (): unknown[] => []);
  private readonly goods: Goods;
  private readonly firstGuest: number;

  constructor(readonly climber: Climber) {
    this.goods = new Goods(climber);
    this.firstGuest = climber.shop.dice.roll(Math.max(1, this.goods.all.length), 0);
  }

  /** The pool's builds, those that count for most first. */
  get builds(): unknown[] {
    return this.members.toSorted((a, b) => weightOf(b) - weightOf(a)).map(({ build }) => build);
  }

  /** In the order of `builds`. */
  get weights(): number[] {
    return this.members.map(weightOf).sort((a, b) => b - a);
  }

  get mix(): Foe[] {
    return weighted(this.members.map((member) => ({ side: member.side, weight: weightOf(member) })));
  }

  /** An exact mix of the builds found stakes all on there being no others, so a shorter search hedges more. */
  get softness(): number {
    return Math.min(MOST_SOFTNESS, Math.max(SOFTNESS, HEDGE / Math.sqrt(this.rounds + 1)));
  }

  async admit(builds: readonly unknown[]): Promise<void> {
    const { evaluator, space } = this.climber;
    const pairs: [PoolMember, PoolMember][] = [];
    for (const build of distinct(builds)) {
      const text = JSON.stringify(build);
      if (this.members.some((member) => member.text === text)) continue;
      const [side] = sidesOf(evaluator, space, [build]);
      const member: PoolMember = { build, text, side, share: 0, standing: 0.3 / MOST_MEMBERS, against: new Map() };
      for (const other of this.members) pairs.push([member, other]);
      this.members.push(member);
      this.joined++;
    }
    await this.play(pairs, PAIR_BATTLES);
    this.solve();
    await this.play(this.doubtful(), REFINING_BATTLES);
    this.solve();
  }

  /** Takes in what a search with another model has found, and goes on from it. */
  async adopt(builds: readonly unknown[]): Promise<void> {
    await this.admit(builds);
    this.lines[this.rounds % LINES] = builds.slice(0, PARENTS);
  }

  /** Plays rounds until so much work is done, or nothing more joins. */
  async run(work: number): Promise<void> {
    const { climber } = this;
    const end = climber.evaluator.work + work;
    for (let idle = 0; idle < MOST_IDLE && climber.evaluator.work < end; this.rounds++) {
      const kin = this.builds.slice(0, MOST_MEMBERS / 3);
      const line = this.rounds % LINES;
      const parents = this.lines[line].length > 0 ? this.lines[line] : kin.slice(0, PARENTS);
      const best = await climber.breed({
        foes: this.mix,
        parents,
        kin,
        veterans: this.veterans,
        guests: this.guests(kin),
        size: 0.7,
      });
      this.lines[line] = best.map(({ build }) => build);
      const before = this.joined;
      await this.admit(best.flatMap(({ build, score }) => (score >= JOINS ? [build] : [])).slice(0, JOINING_A_ROUND));
      idle = this.joined > before ? 0 : idle + 1;
      for (const member of this.members) member.standing += RENEWAL * (member.share - member.standing);
      const kept = new Set(this.builds.slice(0, Math.min(MOST_MEMBERS, FEWEST_MEMBERS + this.rounds / 4)));
      for (const gone of this.members.filter(({ build }) => !kept.has(build))) {
        for (const { against } of this.members) against.delete(gone);
        this.veterans.push(gone.build);
      }
      this.members = this.members.filter(({ build }) => kept.has(build));
    }
  }

  /** Every purchase is tried on a good build in its turn, or one that few species may have would never be come upon. */
  private guests(kin: readonly unknown[]): unknown[] {
    const { goods, climber } = this;
    const { dice } = climber.shop;
    const first = this.rounds * GUESTS + this.firstGuest;
    const ids = goods.all.slice(0, GUESTS).map((_, i) => goods.all[(first + i) % goods.all.length].id);
    if (goods.houseRuled.length > 0) ids.push(...Array.from({ length: GUESTS }, () => pick(dice, goods.houseRuled)));
    return ids.flatMap((id) => goods.like([pick(dice, kin)], { has: id }));
  }

  /** The pairs whose scores matter most to the mix, for the battles that they have had. */
  private doubtful(): [PoolMember, PoolMember][] {
    const pairs = this.members.flatMap((a, i) =>
      this.members.slice(0, i).map((b) => {
        const { points, battles } = a.against.get(b) ?? { points: 0, battles: 0 };
        const score = (points + 1) / (battles + 2);
        return { a, b, doubt: (a.share * b.share * score * (1 - score)) / battles ** 2 };
      }),
    );
    return pairs
      .sort((x, y) => y.doubt - x.doubt)
      .slice(0, REFINED)
      .map(({ a, b }) => [a, b]);
  }

  private async play(pairs: readonly [PoolMember, PoolMember][], battles: number): Promise<void> {
    const { climber } = this;
    const tallies = await climber.evaluator.pairs(
      pairs.map(([a, b]) => [a.side, b.side]),
      battles,
      climber.freshKey(),
    );
    pairs.forEach(([a, b], i) => {
      const score = scoreOf(tallies[i]);
      const old = a.against.get(b) ?? { points: 0, battles: 0 };
      const [points, played] = [old.points + score * battles, old.battles + battles];
      a.against.set(b, { points, battles: played });
      b.against.set(a, { points: played - points, battles: played });
      climber.observe(a.side, b.side, score, battles);
    });
  }

  private solve(): void {
    const scores = this.members.map(({ against }) =>
      this.members.map((other) => {
        const { points, battles } = against.get(other) ?? { points: 1, battles: 2 };
        return points / battles;
      }),
    );
    softEquilibrium(scores, SOFTNESS).forEach((share, i) => (this.members[i].share = share));
  }
}
