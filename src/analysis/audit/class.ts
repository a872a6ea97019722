/** Prices every purchase for one class of builds. */
import { SeededDice } from '../../sim/dice.js';
import { purchaseKey, type Purchase } from '../../sim/market.js';
import type { Session } from '../session.js';
import { BuildGroups } from './build-groups.js';
import { banOn, lawfulTrial } from './lawful.js';
import { choosePairs, synergiesOf } from './pairs.js';
import { CURVE_FIRST_LOOK, knotsFor, planByNoise, planEvenly } from './plan.js';
import { typicalPopulation } from './population.js';
import { probe, AuditCases, type Knot, type ProbedPurchase } from './probes.js';
import type { ClassAudit } from './results.js';
import {
  marketOf,
  situationsOf,
  typicalHp,
  workOf,
  type Population,
  type Situation,
  type AuditTerms,
} from './situations.js';
import { Valuation } from './valuation.js';

/** The shares of the work that go on each look and on pairs. The rest is the first look's curve and altered builds. */
const FIRST_LOOK = 0.15;
const SECOND_LOOK = 0.72;
const FOR_PAIRS = 0.06;
/** The builds whose bills say what a typical one holds. */
const CENSUS = 1000;
/** Battles for each duel's worth of work, for guessing the time left before any is played. */
const BATTLES_A_WORK = 0.45;

export interface ClassOptions {
  /** Typical builds by default. */
  population?: Population;
  /** Whether to try pairs of purchases; they are by default. */
  pairs?: boolean;
  /** How many more audits of this size will follow, for the time left. */
  following?: number;
  /** Shown with the progress, in place of the class's name. */
  stage?: string;
}

function rowsOf(
  terms: AuditTerms,
  population: Population,
  census: unknown[],
  situations: Situation[],
): (ProbedPurchase & { groups: BuildGroups })[] {
  const { rules, seed } = terms;
  const market = marketOf(terms);
  const { prices } = market;
  const held = new Map<string, number>();
  for (const { purchase, amount } of census.flatMap((build) => prices.holdings?.(build, rules) ?? [])) {
    held.set(purchaseKey(purchase), (held.get(purchaseKey(purchase)) ?? 0) + amount);
  }
  const heldOf = (purchase: Purchase): number =>
    prices.holdings ? (held.get(purchaseKey(purchase)) ?? 0) / census.length : 1;

  let last: { build: unknown; kinds: string[] } | undefined;
  const kindsOf = (build: unknown): string[] => {
    if (last && last.build === build) return last.kinds;
    const features = market.features(build, rules).map((feature) => `builds with ${feature}`);
    last = { build, kinds: [...(prices.hands?.(build, rules) ?? []), ...features] };
    return last.kinds;
  };
  const unusual = population.name === 'typical' ? undefined : census;
  return prices.purchases(population.buildClass, rules, unusual).map((offered) => {
    const ban = banOn(offered, terms);
    const purchase = ban ? { ...offered, unmeasurable: ban } : offered;
    const dice = new SeededDice(seed, `audit/${purchaseKey(purchase)}`);
    const groups = new BuildGroups();
    return {
      purchase,
      held: heldOf(purchase),
      groups,
      ...probe(situations, ({ number, build }) => {
        dice.start(number);
        return lawfulTrial(terms, purchase, build, dice);
      }),
      onGain(situation, { number }, { without }, gain) {
        if (situation === 0) groups.add(number, kindsOf(without), gain);
      },
    };
  });
}

/** An audit with what it was worked out from. `rows` are in the order of its prices. */
export interface MeasuredClass {
  audit: ClassAudit;
  rows: ProbedPurchase[];
  knots: Knot[];
  trials: AuditCases;
  valuation: Valuation;
  /** The first builds that were played. */
  census: unknown[];
}

export async function auditClass(...request: Parameters<typeof measureClass>): Promise<ClassAudit> {
  return (await measureClass(...request)).audit;
}

export async function measureClass(
  session: Session,
  terms: AuditTerms,
  buildClass: unknown,
  {
    population = typicalPopulation(terms, buildClass),
    pairs: withPairs = true,
    following = 0,
    stage,
  }: ClassOptions = {},
): Promise<MeasuredClass> {
  const market = marketOf(terms);
  const name = market.describeClass(buildClass);
  const situations = situationsOf(terms, population);
  const trials = new AuditCases(session, terms, situations);
  const counted = Math.max(50, Math.min(CENSUS, Math.round(terms.battles / 5)));
  const census = Array.from({ length: counted }, (_, number) => situations[0].caseAt(number).build);
  const rows = rowsOf(terms, population, census, situations);
  const live = rows.filter(({ purchase }) => purchase.unmeasurable === undefined);
  const knots = knotsFor(typicalHp(situations[0], terms), market, situations);
  const work = workOf(terms) * live.length;

  planEvenly(live, situations, workOf(terms) * FIRST_LOOK);
  planEvenly(knots, situations, workOf(terms) * FIRST_LOOK * CURVE_FIRST_LOOK);
  session.expect((1 + following) * work * BATTLES_A_WORK, stage ?? name);
  await trials.play([...knots, ...live]);

  const firstLook = new Valuation(trials, rows, knots);
  planByNoise({ rows: live, knots }, trials, firstLook, work * SECOND_LOOK);
  const pairs = withPairs ? choosePairs(terms, live, firstLook, trials) : [];
  const paired = pairs.flatMap(({ probes }) => probes);
  for (const { cells } of paired)
    cells[0].quota = Math.round((work * FOR_PAIRS) / (paired.length * situations[0].work));
  const probes = [...knots, ...live, ...paired];
  const owed = trials.battlesOwed(probes);
  session.expect(owed + following * (owed + firstLook.summary().battles), stage ?? name);
  await trials.play(probes);

  const valuation = new Valuation(trials, rows, knots);
  const prices = valuation.prices(name);
  rows.forEach(({ purchase, groups }, i) => {
    if (banOn(purchase, terms)) prices[i].banned = true;
    if (prices[i].fair && !purchase.isHp) prices[i].suited = groups.best(valuation, purchase.currency, situations[0]);
  });
  const caveats = market.caveats?.(census, terms.rules) ?? [];
  const audit = {
    summary: { name, pricing: buildClass, ...valuation.summary(), caveats },
    prices,
    synergies: synergiesOf(pairs, rows, valuation, name),
  };
  return { audit, rows, knots, trials, valuation, census };
}
