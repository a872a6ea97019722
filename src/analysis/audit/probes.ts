/** Plays cases with and without a change on the same dice, and keeps the differences. */
import type { BuildPair, Purchase } from '../../sim/market.js';
import { LUCK_UNITS, type Tally } from '../../sim/tally.js';
import { ControlVariate } from '../../stats/control-variate.js';
import { scoreOf } from '../../stats/intervals.js';
import { estimateOf, jackknife, leaningJackknife, Sample, WHOLE, type Figure } from '../../stats/jackknife.js';
import type { Estimate } from '../../stats/types.js';
import { playInBothOrders } from '../seats.js';
import type { Session } from '../session.js';
import { Heats, type Pairing } from './heats.js';
import type { AuditCase, Situation, AuditTerms } from './situations.js';

export type BuildChange = Omit<BuildPair<unknown>, 'purchase'>;

/** What one change did in one situation. A case is one observation. */
export class CaseGains {
  readonly gain = new Sample();
  readonly changed = new Sample();
  /** The cases that it has been offered, and how many it is to be offered in all. */
  offered = 0;
  quota = 0;
  /** The arms that have been played for its sake, and the cases that needed none, as it could not matter in them. */
  arms = 0;
  idle = 0;
  /** Takes the luck of the dice out of its gains. */
  luck: ControlVariate | undefined;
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

/** The versions of cases that are held in memory at once, and the least number of turns that each situation gets. */
const BATCH = 3000;
const LEAST_BATCHES = 4;

/** One case, with the changes that are tried in it. */
interface Outing {
  situation: number;
  each: AuditCase;
  heats: Heats;
  entrants: { probe: Probe; change: BuildChange; pairing: Pairing | undefined }[];
  /** Whether its own build was sure to be played, whatever the case. Only such cases are a fair sample of the builds. */
  fair: boolean;
}

/** The situations of one audit, and what has been played in them. */
export class AuditCases {
  /** For each situation: the battles played, and the unaltered builds' score and share of timeouts. */
  readonly records: { battles: number; score: Sample; timeouts: Sample; next: number }[];
  private readonly luck = new ControlVariate();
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
      cells.forEach(({ quota, offered, arms }, s) => {
        battles += Math.max(0, quota - offered) * (offered > 0 ? arms / offered : 1) * this.situations[s].battles;
      });
    }
    return battles;
  }

  /** Offers each probe cases until its quotas are met. The next batch is made up while the last is being played. */
  async play(probes: readonly Probe[]): Promise<void> {
    let recordLast: (() => Promise<void>) | undefined;
    for (const outings of this.batches(probes)) {
      const contests = outings.map(({ heats, situation }) => heats.contests(this.situations[situation].battles));
      const played = playInBothOrders(this.session, this.terms.ruleset, contests.flat(), this.terms.seed);
      // It is awaited in its turn, unless an earlier batch has failed first.
      played.catch(() => undefined);
      await recordLast?.();
      recordLast = async () => {
        const tallies = await played;
        outings.forEach((outing, i) => this.record(outing, tallies.splice(0, contests[i].length)));
      };
    }
    await recordLast?.();
  }

  /** The situations take turns, so that the pace is even and the time left can be told. */
  private *batches(probes: readonly Probe[]): Generator<Outing[]> {
    const owed = this.situations.map((_, s) => {
      const cells = probes.map(({ cells }) => cells[s]).filter(({ quota, offered }) => quota > offered);
      const arms = cells.reduce((sum, { quota, offered }) => sum + quota - offered, 0);
      return { next: Math.min(...cells.map(({ offered }) => offered)), arms, done: 0 };
    });
    const turns = Math.max(LEAST_BATCHES, Math.ceil(owed.reduce((sum, { arms }) => sum + arms, 0) / BATCH));
    for (let turn = 1; turn <= turns; turn++) {
      const outings: Outing[] = [];
      owed.forEach((debt, s) => {
        for (; debt.done * turns < debt.arms * turn; debt.next++) {
          const due = probes.filter(({ cells }) => cells[s].offered === debt.next && cells[s].quota > debt.next);
          debt.done += due.length;
          if (due.length > 0) outings.push(this.outingOf(s, debt.next, due));
        }
      });
      if (outings.length > 0) yield outings;
    }
  }

  private outingOf(situation: number, number: number, probes: readonly Probe[]): Outing {
    const each = this.situations[situation].caseAt(number);
    const outing: Outing = { situation, each, heats: new Heats(each), entrants: [], fair: false };
    for (const probe of probes) {
      const cell = probe.cells[situation];
      cell.offered++;
      const change = probe.change(each);
      if (!change) continue;
      const pairing = outing.heats.pair(change.without, change.with);
      outing.fair ||= cell.idle === 0 && change.without === each.build;
      if (pairing) cell.arms += pairing.added;
      else cell.idle++;
      outing.entrants.push({ probe, change, pairing });
    }
    return outing;
  }

  private record({ situation, each, heats, entrants, fair }: Outing, tallies: readonly Tally[][]): void {
    const record = this.records[situation];
    for (const arms of tallies) record.battles += arms[0].battles * arms.length;
    const own = fair && each.number >= record.next ? heats.laneOf(each.build) : undefined;
    if (own) {
      const tally = tallies[own.heat][own.arm];
      record.next = each.number + 1;
      record.score.add(each.number, scoreOf(tally));
      record.timeouts.add(each.number, tally.timeouts / tally.battles);
    }
    for (const { probe, change, pairing } of entrants) {
      const cell = probe.cells[situation];
      const [gain, changed] = pairing ? this.gainIn(cell, pairing, tallies[pairing.heat]) : [0, 0];
      cell.gain.add(each.number, gain);
      cell.changed.add(each.number, changed);
      cell.listed += change.listed;
      if (changed > 0) cell.touched++;
      probe.onGain?.(situation, each, change, gain);
    }
  }

  private gainIn(cell: CaseGains, pairing: Pairing, arms: readonly Tally[]): [gain: number, changed: number] {
    const [without, withIt] = [arms[pairing.without], arms[pairing.with]];
    const luck = ((withIt.luck ?? 0) - (without.luck ?? 0)) / LUCK_UNITS / without.battles;
    cell.luck ??= new ControlVariate(this.luck);
    const { changed, battles } = arms[Math.max(pairing.without, pairing.with)];
    return [cell.luck.adjust(scoreOf(withIt) - scoreOf(without), luck), changed / battles];
  }
}
