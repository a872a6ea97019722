/** One generation of a search: the model of strength walks to builds that it likes, and battles choose among them. */
import { membersOf, type Side } from '../../sim/battle.js';
import { pick, type Shop } from '../../sim/market.js';
import { scoreOf } from '../../stats/intervals.js';
import type { Evaluator, Foe } from './evaluator.js';
import { StrengthModel, type Encoded } from './model.js';
import { distinct, sidesOf, type Space } from './space.js';
import { walk, type Ancestry } from './walk.js';

export interface Scored {
  build: unknown;
  /** Flattered by the choosing, so never reported. */
  score: number;
}

/** Each heat's battles a build, and how many go on to the next. */
export type Heats = readonly (readonly [battles: number, kept: number])[];

export interface Generation extends Ancestry {
  foes: readonly Foe[];
  /** Builds that were once good. Those that the model likes best now race again. */
  veterans?: readonly unknown[];
  /** Builds that race whatever the model thinks of them. */
  guests?: readonly unknown[];
  /** Its size, against the usual. */
  size?: number;
}

export const PARENTS = 4;
const BROOD = 36;
const HEATS: Heats = [
  [8, 14],
  [20, 6],
  [48, PARENTS],
];
/** The builds of one sort that may go on from a heat while those of others wait. */
const ALIKE = 2;
const RECALLED = { of: 150, best: 5 };
const MODELLED_FOES = 24;
const LESSONS = 10;

export class Climber {
  readonly shop: Shop<unknown>;
  private readonly encoded = new WeakMap<Side, Encoded>();
  private races = 0;

  /** A model fitted under other prices still holds, since prices change no battle. */
  constructor(
    readonly evaluator: Evaluator,
    readonly space: Space,
    private readonly key: string,
    readonly model = new StrengthModel(evaluator.shop(`${key} model`).dice),
  ) {
    this.shop = evaluator.shop(key);
  }

  /** A name for dice that nothing has used. */
  freshKey(): string {
    return `${this.key} ${this.races++}`;
  }

  /** Tells the model of battles played. */
  observe(own: Side, foe: Side, score: number, battles: number): void {
    this.model.record(this.encodeSide(own), this.encodeSide(foe), score, battles);
  }

  /** The next parents, best first. */
  async breed(generation: Generation): Promise<Scored[]> {
    const { foes, parents, veterans = [], guests = [], size = 1 } = generation;
    this.model.learn(LESSONS);
    const drawn = this.evaluator.draw(foes, MODELLED_FOES, this.freshKey());
    const guess = this.model.against(
      drawn.flatMap(([side, times]) => Array<Encoded>(times).fill(this.encodeSide(side))),
    );
    const liking = (build: unknown): number => guess(this.encode(build));
    const young = Array.from({ length: Math.ceil(BROOD * size) }, () =>
      walk(this.space, this.shop, generation, { encode: (build) => this.encode(build), guess }),
    );
    const recalled = Array.from({ length: Math.min(RECALLED.of, veterans.length) }, () =>
      pick(this.shop.dice, veterans),
    );
    const liked = recalled.map((build) => ({ build, score: liking(build) })).sort((a, b) => b.score - a.score);
    young.push(...liked.slice(0, RECALLED.best).map(({ build }) => build));
    const heats = HEATS.map(([battles, kept]) => [battles, Math.ceil(kept * size)] as const);
    const seeded = distinct(parents);
    return this.race(distinct([...seeded, ...young, ...guests]), foes, heats, seeded.length, true);
  }

  /** Successive halving on shared dice. The first `seeded` builds are never dropped before the last heat. */
  async race(
    builds: readonly unknown[],
    foes: readonly Foe[],
    heats: Heats,
    seeded = 0,
    varied = false,
  ): Promise<Scored[]> {
    const sides = sidesOf(this.evaluator, this.space, builds);
    let runners = builds.map((_, index) => ({ index, points: 0 }));
    let played = 0;
    for (const [heat, [battles, kept]] of heats.entries()) {
      const field = runners.map(({ index }) => sides[index]);
      const scores = await this.evaluator.trial(field, foes, battles, this.freshKey(), (own, foe, tally) =>
        this.observe(own, foe, scoreOf(tally), tally.battles),
      );
      played += battles;
      runners = runners.map(({ index, points }, i) => ({ index, points: points + scores[i] * battles }));
      // A tie goes to the newer build, so that the search drifts across level ground.
      runners.sort((a, b) => b.points - a.points || b.index - a.index);
      if (varied) {
        const seen = new Map<string | undefined, number>();
        const crowded = ({ index }: { index: number }): boolean => {
          const sort = this.space.market.archetype?.(builds[index], this.shop.rules);
          return (seen.set(sort, (seen.get(sort) ?? 0) + 1).get(sort) ?? 0) > Math.max(ALIKE, kept / 3);
        };
        const waiting = runners.filter(crowded);
        runners = [...runners.filter((runner) => !waiting.includes(runner)), ...waiting];
      }
      let places = kept;
      runners = runners.filter(({ index }) => (index < seeded && heat < heats.length - 1) || places-- > 0);
    }
    return runners.map(({ index, points }) => ({ build: builds[index], score: points / played }));
  }

  private encode(build: unknown): Encoded {
    const { market } = this.space;
    const { rules } = this.shop;
    return this.model.encode(market.descriptors?.(build, rules) ?? market.features(build, rules));
  }

  /** A team is known by its name. */
  private encodeSide(side: Side): Encoded {
    let encoded = this.encoded.get(side);
    if (!encoded) {
      const members = membersOf([side]);
      encoded = members.length === 1 ? this.encode(members[0].build) : this.model.encode([`team ${side.name}`]);
      this.encoded.set(side, encoded);
    }
    return encoded;
  }
}
