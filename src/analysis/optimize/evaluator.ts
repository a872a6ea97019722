/** Scores made-up builds against a mix of foes. */
import { chunk } from 'simple-statistics';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { Setup, Side, Tactics } from '../../sim/battle.js';
import { SeededDice } from '../../sim/dice.js';
import type { Contest } from '../../sim/jobs.js';
import type { Shop } from '../../sim/market.js';
import { mergeTallies, type Tally } from '../../sim/tally.js';
import { scoreOf, scoreVariance, score, Z } from '../../stats/intervals.js';
import type { Estimate } from '../../stats/types.js';
import { playInBothOrders } from '../seats.js';
import type { Session } from '../session.js';

/** The weights of a list of foes add up to 1. */
export interface Foe {
  side: Side;
  weight: number;
}

export interface Measured {
  score: Estimate;
  /** In the order of the foes. */
  against: Estimate[];
  timeoutRate: Estimate;
}

export type Ground = Pick<Scenario, 'ruleset' | 'rules' | 'field' | 'maxRounds' | 'seed' | 'tactics'>;

/** In battles: the work of setting a pair up, and what a battle adds by running to the round limit. */
const [SETTING_UP, STALLING] = [4, 6];
const BATTLES_A_WORK = 0.65;
/** A contest of few battles goes to one worker, so the sides are played this many at a time. */
const MOST_ARMS = 6;
/** A foe with less weight than this is left out of a mix. */
const LEAST_WEIGHT = 0.002;

/** With weights that add up to 1. */
export function weighted(foes: readonly Foe[]): Foe[] {
  const totalOf = (some: readonly Foe[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const kept = foes.filter(({ weight }) => weight > LEAST_WEIGHT * totalOf(foes));
  return kept.map(({ side, weight }) => ({ side, weight: weight / totalOf(kept) }));
}

export function evenly(sides: readonly Side[]): Foe[] {
  return sides.map((side) => ({ side, weight: 1 / sides.length }));
}

export class Evaluator {
  /** What has been played, in battles. It is counted and not timed, so that a search repeats. */
  work = 0;

  constructor(
    readonly session: Session,
    readonly ground: Ground,
  ) {}

  /** Says how much work is still to come. */
  expect(work: number, stage: string): void {
    this.session.expect(Math.round(work * BATTLES_A_WORK), stage);
  }

  /** Each key has dice of its own, here and in battles. */
  shop(key: string): Shop<unknown> {
    return { rules: this.ground.rules, dice: new SeededDice(this.ground.seed, `shop ${key}`) };
  }

  side(build: unknown, tactics: Tactics = this.ground.tactics, name = 'Build'): Side {
    return { name, trainers: [{ members: [{ name, build, tactics }], items: [] }] };
  }

  setup(a: Side, b: Side): Setup {
    const { ruleset, rules, field, maxRounds } = this.ground;
    return { ruleset: ruleset.id, rules, field, maxRounds, sides: [a, b] };
  }

  /** A tally for each foe and side. All sides meet a foe on the same dice. */
  private async play(
    sides: readonly Side[],
    bouts: readonly [foe: Side, battles: number][],
    key: string,
    paired = false,
  ): Promise<Tally[][]> {
    const groups = chunk([...sides], paired ? sides.length : MOST_ARMS);
    const contests = bouts.flatMap(([foe, to], i) =>
      groups.map((group) => ({ key: `${key} ${i}`, arms: group.map((side) => this.setup(side, foe)), from: 0, to })),
    );
    return chunk(await this.playAll(contests), groups.length || 1).map((parts) => parts.flat());
  }

  private async playAll(contests: readonly Contest[]): Promise<Tally[][]> {
    const tallies = await playInBothOrders(this.session, this.ground.ruleset, contests, this.ground.seed);
    for (const { battles, timeouts } of tallies.flat()) this.work += SETTING_UP + battles + STALLING * timeouts;
    return tallies;
  }

  /** Foes drawn at even steps through their weights, each with how many times it was drawn. */
  draw(foes: readonly Foe[], draws: number, key: string): [Side, number][] {
    let reached = (this.shop(`foes ${key}`).dice.roll(1000, 0) - 0.5) / 1000;
    return foes.flatMap(({ side, weight }): [Side, number][] => {
      const drawn = Math.floor(reached + weight * draws) - Math.floor(reached);
      reached += weight * draws;
      return drawn > 0 ? [[side, drawn]] : [];
    });
  }

  /** Each side's score in about this many battles, against drawn foes. If `paired`, each tally's gaps are from the first side. */
  async trial(
    sides: readonly Side[],
    foes: readonly Foe[],
    battles: number,
    key: string,
    onBout?: (own: Side, foe: Side, tally: Tally) => void,
    paired = false,
  ): Promise<number[]> {
    // Setting a pair up costs as much as a few battles, so longer trials meet each foe for longer.
    const bout = Math.round(Math.sqrt(battles / 2));
    const bouts = this.draw(foes, Math.ceil(battles / bout), key).map(([side, drawn]): [Side, number] => [
      side,
      drawn * bout,
    ]);
    const tallies = await this.play(sides, bouts, key, paired);
    if (onBout) tallies.forEach((arms, foe) => arms.forEach((tally, i) => onBout(sides[i], bouts[foe][0], tally)));
    return sides.map((_, i) => scoreOf(tallies.map((arms) => arms[i]).reduce(mergeTallies)));
  }

  /** Each side's score against every foe, by their exact weights. `sampled` foes stand for others, and widen the interval. */
  async measure(
    sides: readonly Side[],
    foes: readonly Foe[],
    battles: number,
    key: string,
    sampled = false,
  ): Promise<Measured[]> {
    // A foe of little weight is still met often enough for its own score to mean something.
    const least = 0.25 / foes.length;
    const bouts = foes.map(({ side, weight }): [Side, number] => [side, Math.ceil(battles * Math.max(weight, least))]);
    const tallies = await this.play(sides, bouts, key);
    return sides.map((_, i) => {
      const own = tallies.map((arms) => arms[i]);
      const stalls = own.map(({ battles, timeouts }) => ({ battles, wins: timeouts, losses: battles - timeouts }));
      return {
        score: meanOver(own, foes, sampled),
        against: own.map(score),
        timeoutRate: meanOver(stalls, foes, sampled),
      };
    });
  }

  /** A tally for each pair. */
  async pairs(pairs: readonly (readonly [Side, Side])[], battles: number, key: string): Promise<Tally[]> {
    const contests = pairs.map(([a, b], i) => ({ key: `${key} ${i}`, arms: [this.setup(a, b)], from: 0, to: battles }));
    return (await this.playAll(contests)).map(([tally]) => tally);
  }
}

function meanOver(records: Parameters<typeof score>[0][], foes: readonly Foe[], sampled: boolean): Estimate {
  if (records.length === 1) return score(records[0]);
  const sum = (of: (i: number) => number): number => foes.reduce((total, _, i) => total + of(i), 0);
  const value = sum((i) => foes[i].weight * scoreOf(records[i])) / sum((i) => foes[i].weight);
  const variance = sampled
    ? (sum((i) => (scoreOf(records[i]) - value) ** 2) + 1 / foes.length) / (foes.length - 1) / foes.length
    : sum((i) => foes[i].weight ** 2 * scoreVariance(records[i]));
  const margin = Z * Math.sqrt(variance);
  return { value, low: Math.max(0, value - margin), high: Math.min(1, value + margin) };
}
