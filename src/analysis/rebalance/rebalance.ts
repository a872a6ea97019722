/** Audits, reprices and searches in turn, then judges the old list and the new on fresh builds and dice. */
import { refuse } from '../../scenario/input-error.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { auditClass } from '../audit/class.js';
import type { ClassAudit, PriceRow } from '../audit/results.js';
import { marketOf, type PricedMarket } from '../audit/situations.js';
import { Evaluator } from '../optimize/evaluator.js';
import type { Space } from '../optimize/climb.js';
import { changedClass, effortOf, usualClass } from '../optimize/request.js';
import { answersBattles, bestAnswers, typicalFoes } from '../optimize/search.js';
import { provenanceOf } from '../provenance.js';
import type { Session } from '../session.js';
import { gapOf, measureSpread, spreadBattles } from './measures.js';
import { priceAt, reprice, ruleOf, samePrice, unmendable, withValue, type PriceList } from './reprice.js';
import type { PriceChange, Comparison, RebalanceRequest, RebalanceResults, PriceListMeasures } from './results.js';

/** `battles` is each pass's work for the average purchase, as in `audit`. */
export const DEFAULTS = { battles: 8000, maxRounds: 30 };
const PASSES = 4;
const QUICK = 0.04;
/** The effort of the search in each pass, and of those that judge the two lists, against `optimize`'s. */
const PASS_SEARCH = 0.07;
const FINAL_SEARCH = 0.3;
const BEST_BATTLES = 4000;
/** Far apart, so that no pass of one seed meets the builds of a neighbouring seed's. */
const SEED_STEP = 1_000_003;
/** Only what most builds do without can be a strong build's secret. */
const UNCOMMON = 0.5;

class Rebalancer {
  private readonly market: PricedMarket;
  private readonly passes: number;
  private readonly spreadBuilds: number;
  /** For the time left: the audits not yet begun, the battles of the last, and all other battles to come. */
  private audits: number;
  private auditBattles: number;
  private others: number;

  constructor(
    private readonly session: Session,
    private readonly scenario: Scenario,
    private readonly classes: readonly unknown[],
    private readonly effort: number,
  ) {
    this.market = marketOf(scenario, 'rebalance');
    this.passes = effort < 0.1 ? 2 : PASSES;
    this.spreadBuilds = Math.max(20, Math.round(400 * Math.sqrt(effort)));
    this.audits = classes.length * (this.passes + 2);
    this.auditBattles =
      (scenario.battles * effort * this.market.prices.purchases(classes[0], scenario.rules).length) / 2;
    this.others = classes.length * ((this.passes - 1) * answersBattles(PASS_SEARCH * effort) + 2 * this.judging);
  }

  private get judging(): number {
    return answersBattles(FINAL_SEARCH * this.effort) + BEST_BATTLES + spreadBattles(this.spreadBuilds);
  }

  private begin(stage: string, battles: number): void {
    this.session.expect(this.audits * this.auditBattles + this.others, stage);
    this.others -= battles;
  }

  /** Pass 0 is the judging. */
  private terms(rules: unknown, pass: number): Scenario {
    const { scenario, effort } = this;
    const battles = Math.ceil(scenario.battles * effort);
    return { ...scenario, rules, battles, seed: scenario.seed + (pass + 1) * SEED_STEP };
  }

  private space(buildClass: unknown): Space {
    return { market: this.market, buildClass, tactics: this.scenario.tactics };
  }

  private async audit(terms: Scenario, buildClass: unknown, stage: string): Promise<ClassAudit> {
    const following = --this.audits + this.others / this.auditBattles;
    const audit = await auditClass(this.session, terms, buildClass, { pairs: false, following, stage });
    this.auditBattles = Math.max(1, audit.summary.battles);
    return audit;
  }

  private search(evaluator: Evaluator, space: Space, share: number): Promise<unknown[]> {
    const effort = share * this.effort;
    return bestAnswers(evaluator, space, {
      foes: typicalFoes(evaluator, space, 'first foes', effort),
      effort,
      key: 'climb',
    });
  }

  /** The ids of the uncommon things that every strong build holds. */
  private async favoured(terms: Scenario, buildClass: unknown, rows: readonly PriceRow[]): Promise<string[]> {
    const strong = await this.search(new Evaluator(this.session, terms), this.space(buildClass), PASS_SEARCH);
    const held = strong.map((build) => this.market.prices.holdings?.(build, terms.rules) ?? []);
    return rows
      .map(({ id }) => id)
      .filter((id) => rows.every((row) => row.id !== id || row.held < UNCOMMON))
      .filter((id) => held.every((own) => own.some(({ purchase, amount }) => purchase.id === id && amount > 0)));
  }

  list(rules: unknown, favoured: readonly string[] = []): PriceList {
    const { scenario, classes, market } = this;
    const budgets = classes.map((each) => (each as { budget?: number }).budget ?? 100);
    return {
      rules,
      original: scenario.rules,
      purchases: (priced) => classes.flatMap((each) => market.prices.purchases(each, priced)),
      allows: (rule, price) => scenario.ruleset.rules.safeParse(withValue({}, rule, price)).success,
      ceiling: Math.max(1, ...budgets),
      favoured: new Set(favoured),
    };
  }

  async tune(): Promise<{ rules: unknown; passes: RebalanceResults['passes'] }> {
    let { rules } = this.scenario;
    const passes: RebalanceResults['passes'] = [];
    for (let pass = 1; pass <= this.passes; pass++) {
      const [terms, stage] = [this.terms(rules, pass), `Pass ${pass} of ${this.passes}`];
      const [rows, favoured]: [PriceRow[], string[]] = [[], []];
      for (const each of this.classes) {
        const { prices } = await this.audit(terms, each, `${stage}: audit`);
        rows.push(...prices);
        // The first audit finds the plain bargains by itself. The search is for those that new prices open up.
        if (pass === 1) continue;
        this.begin(`${stage}: search`, answersBattles(PASS_SEARCH * this.effort));
        favoured.push(...(await this.favoured(terms, each, prices)));
      }
      const changes = reprice(rows, this.list(rules, favoured));
      passes.push({ gap: gapOf(rows), changes });
      rules = changes.reduce((list, { rule, to }) => withValue(list, rule, to), rules);
      if (changes.length === 0) break;
    }
    this.audits = 2 * this.classes.length;
    this.others = this.audits * this.judging;
    return { rules, passes };
  }

  private async standing(rules: unknown, buildClass: unknown, name: string): Promise<PriceListMeasures> {
    const { market, scenario } = this;
    const [terms, space] = [this.terms(rules, 0), this.space(buildClass)];
    const { prices, summary } = await this.audit(terms, buildClass, `${name}: audit`);
    this.begin(`${name}: search`, this.judging);
    const evaluator = new Evaluator(this.session, terms);
    const spread = await measureSpread(evaluator, space, this.spreadBuilds);
    const [build] = await this.search(evaluator, space, FINAL_SEARCH);
    const foes = typicalFoes(evaluator, space, 'fresh foes', this.effort);
    const [{ score }] = await evaluator.measure([evaluator.side(build)], foes, BEST_BATTLES, 'fresh', true);
    return {
      gap: null,
      spread,
      bestGain: { value: score.value - 0.5, low: score.low - 0.5, high: score.high - 0.5 },
      best: {
        name: `Best ${name.toLowerCase()}`,
        sheet: market.toSheet(build, rules),
        lines: scenario.ruleset.profile(build, rules).lines,
        bill: scenario.ruleset.bill?.(build, rules) ?? null,
        features: market.features(build, rules),
      },
      timeoutRate: summary.timeoutRate,
      prices,
    };
  }

  async compare(rules: unknown, buildClass: unknown): Promise<Comparison> {
    const before = await this.standing(this.scenario.rules, buildClass, 'Before');
    const after = rules === this.scenario.rules ? before : await this.standing(rules, buildClass, 'After');
    const judged = (standing: PriceListMeasures): PriceListMeasures => ({
      ...standing,
      gap: gapOf(standing.prices.filter((_, i) => before.prices[i]?.fair && after.prices[i]?.fair)),
    });
    return {
      class: this.market.describeClass(buildClass),
      pricing: buildClass,
      before: judged(before),
      after: judged(after),
    };
  }
}

/** Each rule once, from its first price to its last. */
function netChanges(changes: readonly PriceChange[]): PriceChange[] {
  const net = new Map<string, PriceChange>();
  for (const change of changes) net.set(change.rule, { ...(net.get(change.rule) ?? change), to: change.to });
  return [...net.values()].filter(({ from, to }) => !samePrice(from, to));
}

/** Every price that is not the rulebook's, the scenario's own included, so that the file stands alone. */
function houseRulesOf({ ruleset }: Scenario, rules: unknown, paths: readonly string[]): RebalanceResults['houseRules'] {
  const rulebook = ruleset.rules.parse({});
  let changed: Record<string, unknown> = {};
  for (const rule of paths) {
    const [price, usual] = [priceAt(rules, rule), priceAt(rulebook, rule)];
    if (price !== undefined && (usual === undefined || !samePrice(price, usual)))
      changed = withValue(changed, rule, price);
  }
  return { ruleset: ruleset.id, rules: changed };
}

export async function rebalanceIn(
  session: Session,
  scenario: Scenario,
  { budget, quick, effort }: RebalanceRequest,
): Promise<RebalanceResults> {
  const request = { budget, quick, effort };
  const { ruleset, pricing } = scenario;
  const market = marketOf(scenario, 'rebalance');
  const usual = changedClass(market, usualClass(scenario, market), request);
  const classes = pricing && budget === undefined ? pricing : [usual];
  const paths = classes.flatMap((each) => market.prices.purchases(each, scenario.rules)).map(ruleOf);
  if (paths.every((rule) => priceAt(scenario.rules, rule) === undefined)) {
    const hint = '"evenmatch audit" says what each purchase is worth.';
    refuse({ file: 'rebalance' }, `No house rule sets a price in ${ruleset.id}, so there is none to change.`, hint);
  }
  const size = effortOf(request);
  const rebalancer = new Rebalancer(session, scenario, classes, quick ? QUICK : size);
  const { rules, passes } = await rebalancer.tune();
  const compared: Comparison[] = [];
  for (const each of classes) compared.push(await rebalancer.compare(rules, each));

  const changes = netChanges(passes.flatMap((pass) => pass.changes));
  const rows = compared.flatMap(({ after }) => after.prices);
  const known = new Set([...changes.map(({ rule }) => rule), ...rows.filter(({ fair }) => fair).map(ruleOf)]);
  const untested = market.classes(scenario.rules).length > classes.length;
  return {
    ...provenanceOf(scenario),
    command: 'rebalance',
    request,
    maxRounds: scenario.maxRounds,
    changes,
    houseRules: houseRulesOf(scenario, rules, paths),
    passes,
    classes: compared,
    unmendable: unmendable(rows, rebalancer.list(rules)),
    notMeasured: [...new Set(rows.filter((row) => !known.has(ruleOf(row))).map(({ name }) => name))],
    builds: [...scenario.builds.values()].flatMap(({ name, build, bill }) => {
      const after = ruleset.bill?.(build, rules).total;
      return bill && after !== undefined ? [{ name, budget: bill.budget, before: bill.total, after }] : [];
    }),
    caveats: [
      ...(quick
        ? ['This was a first look, which mends only the plainest faults. Run it in full before you post errata.']
        : []),
      ...(untested
        ? ['The prices were tuned on these classes alone. List others under "pricing" to tune on them too.']
        : []),
    ],
  };
}
