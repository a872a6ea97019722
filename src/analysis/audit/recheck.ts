/** Whether the prices that lead the findings are still wrong after practice, and under the other readings. */
import { sampleCovariance, sampleVariance } from 'simple-statistics';
import type { Setup } from '../../sim/battle.js';
import { RunError } from '../../sim/errors.js';
import { hypot } from '../../sim/math.js';
import { withPupil } from '../../sim/practice/practise.js';
import { WHOLE } from '../../stats/jackknife.js';
import type { Estimate } from '../../stats/types.js';
import { PRACTICE, thinksLong } from '../play/budget.js';
import type { Session } from '../session.js';
import type { MeasuredClass } from './class.js';
import { AuditCases, probe, type ProbedPurchase } from './probes.js';
import { readingsOf } from './readings.js';
import { marginOf, type PractisedPrice, type PriceRow, type Recheck } from './results.js';
import { scopeOf } from './situational.js';
import { workOf, type AuditCase, type AuditTerms, type Situation } from './situations.js';

/** For each of an audit's `battles`: the work of a price under one reading, and the battles of practice for a matchup. */
const FOR_A_READING = 0.05;
const FOR_PRACTICE = 0.15;
/** The matchups that are practised, and the battles that each is then measured on. */
const PRACTISED = { cases: 8, battles: 200 };
/** What practice moves a score by, where it finds something. */
const LESSON = 0.1;
/** Practice takes too long in fights whose battles are more work than this, in duels. */
const MOST_WORK = 4;

interface Lead {
  price: PriceRow;
  row: ProbedPurchase;
  /** The situation that it is checked in. */
  where: number;
}

function verdictOf({ verdict, listed }: PriceRow, { value, low, high }: Estimate): Recheck['verdict'] {
  const at = listed ?? 0;
  const [near, middle, far] =
    verdict === 'underpriced' ? [low - at, value - at, high - at] : [at - high, at - value, at - low];
  return near > 0 && middle > marginOf(at) ? 'holds' : far <= marginOf(at) ? 'fails' : 'unclear';
}

/** How much of a case's usual gain shows in its altered one. That much of the sample's luck is known, and is taken out. */
function keptShare(usual: number[], altered: number[]): number {
  const spread = sampleVariance(usual);
  return spread > 0 ? Math.max(0, Math.min(1, sampleCovariance(usual, altered) / spread)) : 1;
}

class Rechecker {
  constructor(
    private readonly session: Session,
    private readonly terms: AuditTerms,
    private readonly measured: MeasuredClass,
  ) {}

  async underReadings(leads: readonly Lead[]): Promise<void> {
    const readings = readingsOf(this.terms);
    const situation = this.measured.trials.situations[leads[0].where];
    const cases = Math.ceil((FOR_A_READING * workOf(this.terms)) / situation.work);
    const alters = readings.map(({ alter }) => alter);
    const found = await this.again(leads, situation, alters, cases, 'Checking the other readings');
    leads.forEach(({ price }, i) => {
      const all = readings.flatMap(({ path, value, meaning }, r) => {
        const recheck = found[i][r];
        return recheck ? { path, value, meaning, ...recheck } : [];
      });
      price.checked = { learned: null, readings: all.length === readings.length ? all : null };
    });
  }

  /** A foe may learn an answer to a bargain, and a buyer a use for a waste. That side practises, with it and without. */
  async afterPractice(leads: readonly Lead[], side: PractisedPrice['side']): Promise<void> {
    const usual = this.measured.trials.situations[leads[0].where];
    const first = usual.caseAt(0);
    const slow = usual.work > MOST_WORK * usual.battles || thinksLong(first.setup(first.build));
    if (slow || this.terms.ruleset.engine.outcomesOnly) return;
    const practice = Math.min(PRACTICE.full, Math.max(PRACTICE.least, Math.round(FOR_PRACTICE * this.terms.battles)));
    const situation = { ...usual, battles: PRACTISED.battles, turn: LESSON };
    const practised = (setup: Setup): Setup => withPupil(setup, side === 'buyer' ? 0 : 1, practice);
    const found = await this.again(leads, situation, [practised], PRACTISED.cases, 'Checking the play');
    leads.forEach(({ price }, i) => {
      const [recheck] = found[i];
      price.checked = { readings: null, ...price.checked, learned: recheck && { ...recheck, side, practice } };
    });
  }

  /** For each lead and each way of altering the battles. The same cases are also played unaltered. */
  private async again(
    leads: readonly Lead[],
    situation: Situation,
    alters: readonly ((setup: Setup) => Setup)[],
    cases: number,
    stage: string,
  ): Promise<(Recheck | null)[][]> {
    if (alters.length === 0) return leads.map(() => []);
    const { trials, valuation } = this.measured;
    const drawn: AuditCase[] = [];
    const versions = [(setup: Setup) => setup, ...alters].map((alter) => ({
      ...situation,
      caseAt(number: number): AuditCase {
        const each = (drawn[number] ??= situation.caseAt(number));
        // What cannot matter as the case stands may do so once it is altered.
        return { ...each, setup: (build) => alter(each.setup(build)), identify: undefined };
      },
    }));
    const probes = leads.map(({ row, where }) => {
      const { offered, gain } = row.cells[where];
      const fresh = probe(versions, row.change);
      for (const cell of fresh.cells) cell.quota = Math.min(offered, Math.round((cases * offered) / (gain.count || 1)));
      const gains = versions.map((): number[] => []);
      fresh.onGain = (version, _each, _change, gain) => gains[version].push(gain);
      return { ...fresh, gains };
    });
    const played = new AuditCases(this.session, this.terms, versions);
    this.session.expect(played.battlesOwed(probes), stage);
    try {
      await played.play(probes);
    } catch (error) {
      // A plug-in's fault in battles that nobody asked for must not cost the audit.
      if (error instanceof RunError && this.terms.ruleset.plugin) return leads.map(() => alters.map(() => null));
      throw error;
    }
    return leads.map(({ price, row, where }, i) => {
      const scope = scopeOf(row, trials);
      const [to, from] = [scope, [where]].map((each) => valuation.yardstick.curvesIn(each)?.[WHOLE].at(1));
      const { cells, gains } = probes[i];
      return cells.slice(1).map(({ gain }, at) => {
        if (!to || !from || gain.count < 2) return null;
        const [scale, kept] = [to / from, keptShare(gains[0], gains[at + 1])];
        const fair = valuation.fairIn(row, scope, (own) => ({
          without: (omit) => kept * own.without(omit) + scale * (gain.mean(omit) - kept * cells[0].gain.mean(omit)),
          cases: gain.count,
          unseen: hypot(kept * own.unseen, (scale * situation.turn) / gain.count),
        }));
        return fair && { verdict: verdictOf(price, fair), fair, matchups: gain.count };
      });
    });
  }
}

/** Fills in `checked`. */
export async function recheck(
  session: Session,
  terms: AuditTerms,
  measured: MeasuredClass,
  prices: readonly PriceRow[],
): Promise<void> {
  const { audit, rows, trials } = measured;
  const leads = prices.map((price): Lead => {
    const row = rows[audit.prices.indexOf(price)];
    return { price, row, where: scopeOf(row, trials)[0] };
  });
  const checker = new Rechecker(session, terms, measured);
  for (const where of trials.all) {
    const here = leads.filter((lead) => lead.where === where);
    if (here.length > 0) await checker.underReadings(here);
    for (const [verdict, side] of [
      ['underpriced', 'foe'],
      ['overpriced', 'buyer'],
    ] as const) {
      const some = here.filter(({ price }) => price.verdict === verdict);
      if (some.length > 0) await checker.afterPractice(some, side);
    }
  }
}
