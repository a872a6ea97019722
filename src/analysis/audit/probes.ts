/** Plays cases with and without a change on the same dice, and keeps the differences. */
import type { Contest } from '../../sim/jobs.js';
import type { BuildPair, Purchase } from '../../sim/market.js';
import type { Tally } from '../../sim/tally.js';
import { scoreOf } from '../../stats/intervals.js';
import { estimateOf, jackknife, leaningJackknife, Sample, WHOLE, type Figure } from '../../stats/jackknife.js';
import type { Estimate } from '../../stats/types.js';
import { playInBothOrders } from '../seats.js';
import type { Session } from '../session.js';
import type { AuditCase, Situation, AuditTerms } from './situations.js';

export type BuildChange = Omit<BuildPair<unknown>, 'purchase'>;

/** What one change did in one situation. A case is one observation. */
export class CaseGains {
  readonly gain = new Sample();
  readonly changed = new Sample();
  /** The cases that it has been offered, and how many it is to be offered in all. */
  offered = 0;
  quota = 0;
  /** The cases in which it needed a `without` of its own. */
  altered = 0;
  /** The cases in which it changed a battle. */
  touched = 0;
  listed = 0;
}

export interface Probe {
  /** Nothing if it makes no sense in this case. */
  change(each: AuditCase): BuildChange | undefined;
  /** One for each situation. */
  cells: CaseGains[];
  onGain?(situation: number, each: AuditCase, change: BuildChange, gain: number): void;
}

export interface ProbedPurchase extends Probe {
  purchase: Purchase;
  /** Its weight when prices are scaled to keep a build's total. */
  held: number;
}

/** A point of the curve of score against HP. */
export interface Knot extends Probe {
  hp: number;
}

/** Some of an audit's situations, by their places. */
export type Scope = readonly number[];

/** A gain in score, which can be had without each group of cases. */
export interface Gain {
  without(omit: number): number;
  cases: number;
  /** The error that the sample cannot show. */
  unseen: number;
}

export const casesOf = ({ cells }: Probe, scope?: Scope): number =>
  cells.reduce((sum, { gain }, s) => sum + (!scope || scope.includes(s) ? gain.count : 0), 0);

export function probe(situations: readonly Situation[], change: Probe['change']): Probe {
  return { change, cells: situations.map(() => new CaseGains()) };
}

/** A purchase that changed a battle in no more cases than this seldom mattered. */
const RARE = 4;

/** More would make contests too large to share out well. */
const MOST_ARMS = 24;
/** The versions of cases that are held in memory at once, and the least number of turns that each situation gets. */
const BATCH = 3000;
const LEAST_BATCHES = 4;

interface Heat extends Contest {
  situation: number;
  each: AuditCase;
  /** For each arm after the first. */
  entrants: { probe: Probe; change: BuildChange }[];
}

/** The situations of one audit, and what has been played in them. */
export class AuditCases {
  /** For each situation: the battles played, and the unaltered builds' score and share of timeouts. */
  readonly records: { battles: number; score: Sample; timeouts: Sample; next: number }[];
  readonly all: Scope;

  constructor(
    private readonly session: Session,
    private readonly terms: Pick<AuditTerms, 'ruleset' | 'seed'>,
    readonly situations: readonly Situation[],
  ) {
    this.records = situations.map(() => ({ battles: 0, score: new Sample(), timeouts: new Sample(), next: 0 }));
    this.all = situations.map((_, s) => s);
  }

  weightOf(scope: Scope): number {
    return scope.reduce((sum, s) => sum + this.situations[s].weight, 0);
  }

  /** Of a sample for each situation, each by its weight. */
  mean(samples: readonly Sample[], omit = WHOLE, scope = this.all): number {
    let [sum, weights] = [0, 0];
    for (const s of scope) {
      const weight = samples[s].count > 0 ? this.situations[s].weight : 0;
      sum += weight * samples[s].mean(omit);
      weights += weight;
    }
    return weights > 0 ? sum / weights : 0;
  }

  gain({ cells }: Probe, omit = WHOLE, scope = this.all): number {
    const gains = cells.map(({ gain }) => gain);
    return this.mean(gains, omit, scope);
  }

  /** Its unseen error is one more turned case, or up to two if it seldom mattered, as a sample with few is no proof that there are few. */
  gainOf(probe: Probe, scope = this.all): Gain {
    const tried = scope.filter((s) => probe.cells[s].gain.count > 0);
    const unseen = tried.reduce((sum, s) => {
      const { weight, turn } = this.situations[s];
      return sum + ((weight / this.weightOf(tried)) ** 2 * turn) / probe.cells[s].gain.count;
    }, 0);
    const touched = scope.reduce((sum, s) => sum + probe.cells[s].touched, 0);
    const turns = 1 + RARE / (RARE + touched);
    return { without: (omit) => this.gain(probe, omit, scope), cases: casesOf(probe, scope), unseen: turns * unseen };
  }

  gainFigure(probe: Probe, scope = this.all): Figure {
    const { without, cases, unseen } = this.gainOf(probe, scope);
    return leaningJackknife(without, cases, unseen);
  }

  /** A share that was taken from every case. */
  share(samples: readonly Sample[], scope = this.all): Estimate {
    const cases = scope.reduce((sum, s) => sum + samples[s].count, 0);
    const battles = scope.reduce((sum, s) => sum + samples[s].count * this.situations[s].battles, 0);
    const figure = jackknife((omit) => this.mean(samples, omit, scope), cases, 1.5 / Math.max(1, battles));
    const { value, low, high } = estimateOf(figure);
    return { value, low: Math.max(0, low), high: Math.min(1, high) };
  }

  /** About how many battles `play` would take. */
  battlesOwed(probes: readonly Probe[]): number {
    let battles = 0;
    for (const { cells } of probes) {
      cells.forEach(({ quota, offered, gain, altered }, s) => {
        const arms = offered > 0 ? (gain.count + altered) / offered : 1;
        battles += Math.max(0, quota - offered) * arms * this.situations[s].battles;
      });
    }
    return battles;
  }

  /** Offers each probe cases until its quotas are met. The next batch is made up while the last is being played. */
  async play(probes: readonly Probe[]): Promise<void> {
    let last: { heats: Heat[]; tallies: Promise<Tally[][]> } | undefined;
    for (const heats of this.batches(probes)) {
      const tallies = playInBothOrders(this.session, this.terms.ruleset, heats, this.terms.seed);
      // It is awaited in its turn, unless an earlier batch has failed first.
      tallies.catch(() => undefined);
      if (last) this.record(last.heats, await last.tallies);
      last = { heats, tallies };
    }
    if (last) this.record(last.heats, await last.tallies);
  }

  /** The situations take turns, so that the pace is even and the time left can be told. */
  private *batches(probes: readonly Probe[]): Generator<Heat[]> {
    const owed = this.situations.map((_, s) => {
      const cells = probes.map(({ cells }) => cells[s]).filter(({ quota, offered }) => quota > offered);
      const arms = cells.reduce((sum, { quota, offered }) => sum + quota - offered, 0);
      return { next: Math.min(...cells.map(({ offered }) => offered)), arms, done: 0 };
    });
    const turns = Math.max(LEAST_BATCHES, Math.ceil(owed.reduce((sum, { arms }) => sum + arms, 0) / BATCH));
    for (let turn = 1; turn <= turns; turn++) {
      const heats: Heat[] = [];
      owed.forEach((debt, s) => {
        for (; debt.done * turns < debt.arms * turn; debt.next++) {
          const due = probes.filter(({ cells }) => cells[s].offered === debt.next && cells[s].quota > debt.next);
          debt.done += due.length;
          if (due.length > 0) heats.push(...this.heatsOf(s, debt.next, due));
        }
      });
      if (heats.length > 0) yield heats;
    }
  }

  /** Changes that start from the same build share its battles. */
  private heatsOf(situation: number, number: number, probes: readonly Probe[]): Heat[] {
    const { battles, caseAt } = this.situations[situation];
    const each = caseAt(number);
    const byBase = new Map<unknown, Heat['entrants'][]>();
    for (const probe of probes) {
      probe.cells[situation].offered++;
      const change = probe.change(each);
      if (!change) continue;
      const lists = byBase.get(change.without) ?? [[]];
      if (lists[lists.length - 1].length === MOST_ARMS) lists.push([]);
      lists[lists.length - 1].push({ probe, change });
      byBase.set(change.without, lists);
    }
    return [...byBase].flatMap(([base, lists]) =>
      lists.map((entrants) => {
        const arms = [base, ...entrants.map(({ change }) => change.with)].map((build) => each.setup(build));
        return { key: each.key, from: 0, to: battles, arms, situation, each, entrants };
      }),
    );
  }

  private record(heats: readonly Heat[], tallies: readonly Tally[][]): void {
    heats.forEach(({ situation, each, entrants }, i) => {
      const [base, ...others] = tallies[i];
      const record = this.records[situation];
      const unaltered = entrants[0].change.without === each.build;
      record.battles += base.battles * tallies[i].length;
      if (unaltered && each.number >= record.next) {
        record.next = each.number + 1;
        record.score.add(each.number, scoreOf(base));
        record.timeouts.add(each.number, base.timeouts / base.battles);
      }
      entrants.forEach(({ probe, change }, arm) => {
        const cell = probe.cells[situation];
        const gain = scoreOf(others[arm]) - scoreOf(base);
        cell.gain.add(each.number, gain);
        cell.changed.add(each.number, others[arm].changed / base.battles);
        cell.listed += change.listed;
        if (others[arm].changed > 0) cell.touched++;
        if (!unaltered) cell.altered++;
        probe.onGain?.(situation, each, change, gain);
      });
    });
  }
}
