/** What the recorder keeps of one member. */
import type { Seat } from './battle.js';
import { Counts, HpCounts } from './counts.js';
import { mergeHistograms, type Histogram, type HpTally, type MemberTally, type OptionTally } from './tally.js';

const total = (histogram: Histogram): number => histogram.reduce((sum, [, count]) => sum + count, 0);

export class OptionRecord {
  usesNow = 0;
  misses = 0;
  /** By target: the damage of each hit. */
  readonly hits: (Counts | undefined)[] = [];
  private uses = 0;
  private useSquares = 0;
  private battles = 0;

  hitsOn(target: number): Counts {
    return (this.hits[target] ??= new Counts());
  }

  finish(): void {
    const { usesNow } = this;
    this.uses += usesNow;
    this.useSquares += usesNow * usesNow;
    this.battles += +(usesNow > 0);
    this.usesNow = 0;
  }

  tally(): OptionTally {
    const { uses, useSquares, battles, misses } = this;
    let hits: Histogram = [];
    for (const counts of this.hits)
      if (counts) hits = hits.length > 0 ? mergeHistograms(hits, counts.histogram()) : counts.histogram();
    const damage = hits.filter(([amount]) => amount > 0);
    return { uses, battles, hits: total(hits), misses, damage, useSquares };
  }
}

export class SeatRecord {
  readonly side: number;
  readonly maxHp: number;
  readonly options: OptionRecord[];
  // In the present battle.
  dealt = 0;
  taken = 0;
  turns = 0;
  turnsLost = 0;
  faints = 0;
  statusesSeen = 0;
  readonly statusTurns: number[];
  // In all battles.
  readonly hp = new HpCounts();
  readonly totals: Omit<MemberTally, keyof HpTally | 'options'>;

  constructor(
    { side, options, maxHp }: Seat,
    statuses: number,
    /** What one of its HP adds to side 0's lead. */
    readonly leadOfHp: number,
  ) {
    const zeros = (): number[] => new Array<number>(statuses).fill(0);
    this.side = side;
    this.maxHp = maxHp;
    this.options = options.map(() => new OptionRecord());
    this.statusTurns = zeros();
    this.totals = {
      fainted: 0,
      oneShot: 0,
      faintedBeforeActing: 0,
      turns: 0,
      turnSquares: 0,
      statusTurns: zeros(),
      statusSquares: zeros(),
      statusProducts: zeros(),
    };
  }

  /** A turn has begun under these statuses. */
  suffer(statuses: number): void {
    this.statusesSeen |= statuses;
    for (let rest = statuses; rest !== 0; rest &= rest - 1) this.statusTurns[31 - Math.clz32(rest & -rest)]++;
  }

  finish(hpLeft: number): void {
    const { totals, turns, options } = this;
    this.hp.add(this.dealt, this.taken, hpLeft);
    totals.turns += turns;
    totals.turnSquares += turns * turns;
    if (this.statusesSeen !== 0) this.finishStatuses();
    for (let i = 0; i < options.length; i++) options[i].finish();
    this.dealt = this.taken = this.turns = this.turnsLost = this.faints = 0;
  }

  tally(): MemberTally {
    return { ...this.hp.tally(), ...this.totals, options: this.options.map((option) => option.tally()) };
  }

  private finishStatuses(): void {
    const { totals, turns } = this;
    for (let rest = this.statusesSeen; rest !== 0; rest &= rest - 1) {
      const status = 31 - Math.clz32(rest & -rest);
      const under = this.statusTurns[status];
      totals.statusTurns[status] += under;
      totals.statusSquares[status] += under * under;
      totals.statusProducts[status] += under * turns;
      this.statusTurns[status] = 0;
    }
    this.statusesSeen = 0;
  }
}

/** The hits of all members, by their damage in percent of the target's maximum HP. */
export function hitSharesOf(seats: readonly SeatRecord[]): Histogram {
  const shares = new Map<number, number>();
  for (const { hits } of seats.flatMap(({ options }) => options)) {
    hits.forEach((counts, target) => {
      for (const [damage, times] of counts?.histogram() ?? []) {
        const share = Math.min(100, damage * (100 / seats[target].maxHp) + 0.5) | 0;
        if (damage > 0) shares.set(share, (shares.get(share) ?? 0) + times);
      }
    });
  }
  return [...shares].sort((a, b) => a[0] - b[0]);
}
