/** What gains in score are measured against: extra HP, or where HP does next to nothing, the score itself. */
import { RisingCurve } from '../../stats/curve.js';
import { eachOmission, estimateOf, WHOLE } from '../../stats/jackknife.js';
import type { AuditCases, Knot, Probe, Scope } from './probes.js';

/** HP is no yardstick if the most that was tried, several times what a build has, surely gains less score than this. */
const LEAST_REACH = 0.15;
const SCORE_ITSELF = new RisingCurve([
  [-1, -1],
  [1, 1],
]);

/** A probe that should raise the score, or with -1 lower it. */
export type Landmark = [probe: Probe, sign: number];

export class Yardstick {
  readonly inHp: boolean;
  /** Score against worth over the whole mix of fights, without each group of cases. */
  readonly curves: RisingCurve[];
  private readonly landmarks: readonly Landmark[];
  private readonly scoped = new Map<string, RisingCurve[] | null>();

  /** `held` is what the builds have bought. Without it, as for one build's next purchases, only HP will do. */
  constructor(
    private readonly trials: AuditCases,
    knots: readonly Knot[],
    held?: readonly Landmark[],
  ) {
    const byHp = eachOmission((omit) => new RisingCurve(knots.map((knot) => [knot.hp, trials.gain(knot, omit)])));
    const most = knots.reduce((best, knot) => (knot.hp > best.hp ? knot : best));
    const tells = !byHp[WHOLE].flat && estimateOf(trials.gainFigure(most)).high >= LEAST_REACH;
    this.inHp = tells || !held;
    this.curves = this.inHp ? byHp : byHp.map(() => SCORE_ITSELF);
    // Far out, a duel is as good as won while a team fight is not, and the curves part company.
    const near = knots.filter(({ hp }) => hp <= most.hp / 3);
    this.landmarks = this.inHp || !held ? near.map((knot) => [knot, Math.sign(knot.hp)]) : held;
  }

  /**
   * The curves in some of the fights; null if they cannot be told. One buyer among three moves the score less than one
   * alone, by about the same factor whatever it buys, and one factor can be had from far fewer battles than a curve.
   */
  curvesIn(scope: Scope): RisingCurve[] | null {
    if (scope.length === this.trials.situations.length) return this.curves[WHOLE].flat ? null : this.curves;
    const key = scope.join();
    if (!this.scoped.has(key)) {
      const sum = (omit: number, within?: Scope): number =>
        this.landmarks.reduce((total, [probe, sign]) => total + sign * this.trials.gain(probe, omit, within), 0);
      const leverage = eachOmission((omit) => sum(omit, scope) / sum(omit));
      const known = !this.curves[WHOLE].flat && leverage.every((each) => each > 0 && each < Infinity);
      this.scoped.set(key, known ? this.curves.map((curve, omit) => curve.scaled(leverage[omit])) : null);
    }
    return this.scoped.get(key) ?? null;
  }
}
