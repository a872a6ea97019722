/** Scores made-up builds against a mix of foes. */
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { Setup, Side, Tactics } from '../../sim/battle.js';
import { SeededDice } from '../../sim/dice.js';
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

export interface Scored {
  score: Estimate;
  /** In the order of the foes. */
  against: Estimate[];
  timeoutRate: Estimate;
}

export type Ground = Pick<Scenario, 'ruleset' | 'rules' | 'field' | 'maxRounds' | 'seed' | 'tactics'>;

/** Setting a pair up costs as much as a few battles, so no foe is met for fewer than this. */
const BOUT = 6;

export function evenly(sides: readonly Side[]): Foe[] {
  return sides.map((side) => ({ side, weight: 1 / sides.length }));
}

export class Evaluator {
  constructor(
    readonly session: Session,
    readonly ground: Ground,
  ) {}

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
  private play(
    sides: readonly Side[],
    bouts: readonly [foe: Side, battles: number][],
    key: string,
  ): Promise<Tally[][]> {
    const contests = bouts.map(([foe, to], i) => ({
      key: `${key} ${i}`,
      arms: sides.map((side) => this.setup(side, foe)),
      from: 0,
      to,
    }));
    return playInBothOrders(this.session, this.ground.ruleset, contests, this.ground.seed);
  }

  /** Each side's score in about this many battles, against foes drawn at even steps through their weights. */
  async trial(sides: readonly Side[], foes: readonly Foe[], battles: number, key: string): Promise<number[]> {
    const draws = Math.ceil(battles / BOUT);
    let reached = (this.shop(`foes ${key}`).dice.roll(1000, 0) - 0.5) / 1000;
    const bouts = foes.flatMap(({ side, weight }): [Side, number][] => {
      const drawn = Math.floor(reached + weight * draws) - Math.floor(reached);
      reached += weight * draws;
      return drawn > 0 ? [[side, drawn * BOUT]] : [];
    });
    const tallies = await this.play(sides, bouts, key);
    return sides.map((_, i) => scoreOf(tallies.map((arms) => arms[i]).reduce(mergeTallies)));
  }

  /** Each side's score against every foe, by their exact weights. `sampled` foes stand for others, and widen the interval. */
  async measure(
    sides: readonly Side[],
    foes: readonly Foe[],
    battles: number,
    key: string,
    sampled = false,
  ): Promise<Scored[]> {
    // A foe of little weight is still met often enough for its own score to mean something.
    const least = 0.5 / foes.length;
    const bouts = foes.map(({ side, weight }): [Side, number] => [side, Math.ceil(battles * Math.max(weight, least))]);
    const tallies = await this.play(sides, bouts, key);
    return sides.map((_, i) => {
      const own = tallies.map((arms) => arms[i]);
      const stalls = own.map(({ battles, timeouts }) => ({ battles, wins: timeouts, losses: battles - timeouts }));
      return {
        score: weighted(own, foes, sampled),
        against: own.map(score),
        timeoutRate: weighted(stalls, foes, sampled),
      };
    });
  }

  /** A tally for each pair. */
  async pairs(pairs: readonly (readonly [Side, Side])[], battles: number, key: string): Promise<Tally[]> {
    const contests = pairs.map(([a, b], i) => ({ key: `${key} ${i}`, arms: [this.setup(a, b)], from: 0, to: battles }));
    return (await playInBothOrders(this.session, this.ground.ruleset, contests, this.ground.seed)).map(
      ([tally]) => tally,
    );
  }
}

function weighted(records: Parameters<typeof score>[0][], foes: readonly Foe[], sampled: boolean): Estimate {
  if (records.length === 1) return score(records[0]);
  const sum = (of: (i: number) => number): number => foes.reduce((total, _, i) => total + of(i), 0);
  const value = sum((i) => foes[i].weight * scoreOf(records[i])) / sum((i) => foes[i].weight);
  const variance = sampled
    ? (sum((i) => (scoreOf(records[i]) - value) ** 2) + 1 / foes.length) / (foes.length - 1) / foes.length
    : sum((i) => foes[i].weight ** 2 * scoreVariance(records[i]));
  const margin = Z * Math.sqrt(variance);
  return { value, low: Math.max(0, value - margin), high: Math.min(1, value + margin) };
}
