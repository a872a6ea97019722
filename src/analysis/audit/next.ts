/** Where one build's next points should go. */
import { Names } from '../../scenario/find-name.js';
import { refuse, atOption } from '../../scenario/input-error.js';
import type { ResolvedBuild, Scenario } from '../../scenario/resolve/scenario.js';
import { GROUPS, WHOLE } from '../../stats/jackknife.js';
import type { Session } from '../session.js';
import { knotAt, knotsFor, planEvenly } from './plan.js';
import { populationOf } from './population.js';
import { probe, AuditCases, type Probe, type ProbedPurchase } from './probes.js';
import type { AuditResults, ClassAudit } from './results.js';
import { marketOf, obstacleTo, setupOf, sideOf, situationsOf, typicalHp, type Situation } from './situations.js';
import { Valuation } from './valuation.js';

/** Passes that fill in the curve around each purchase's worth. */
const REFINEMENTS = 3;
/** Battles against named foes are cut into up to this many cases, of about this many battles or more. */
const LEAST_CASES = 30;
const BATTLES_A_CASE = 1000;

function named<Value>(all: ReadonlyMap<string, Value>, name: string, option: string, kind: string): [string, Value] {
  const known = new Names(all.keys());
  const found = [...all].find(([each]) => each === known.find(name));
  const hint = all.size > 0 ? known.hint(name) : 'Add it to the scenario under "builds".';
  return found ?? refuse(atOption(option), `There is no ${kind} "${name}".`, hint);
}

function against(scenario: Scenario, holder: ResolvedBuild, foes: readonly string[]): Situation[] {
  const each = Math.ceil(scenario.battles / foes.length);
  const cases = Math.min(GROUPS, Math.max(LEAST_CASES, Math.round(each / BATTLES_A_CASE)));
  const battles = Math.ceil(each / cases);
  return foes.map((name) => {
    const [, { side }] = named(scenario.sides, name, 'against', 'build or team');
    const situation: Situation = {
      name: `Against ${name}`,
      sort: 'named',
      weight: 1 / foes.length,
      battles,
      turn: 1 / battles,
      work: battles,
      caseAt: (number) => ({
        number,
        build: holder.build,
        key: JSON.stringify([holder.name, name, number]),
        setup: (build) => setupOf(scenario, scenario.field, sideOf(holder.name, [build], holder.tactics), side),
      }),
    };
    const obstacle = obstacleTo(situation, scenario);
    return obstacle ? refuse(atOption('against'), obstacle.message, obstacle.hint) : situation;
  });
}

/** With no foes named, it meets the scenario's other builds; if there are none, or the population is not typical, that. */
export async function auditNext(
  session: Session,
  scenario: Scenario,
  buildName: string,
  foeNames: readonly string[],
): Promise<ClassAudit & Pick<AuditResults, 'build'>> {
  const { rules } = scenario;
  const market = marketOf(scenario);
  const [name, holder] = named(scenario.builds, buildName, 'build', 'build');
  const chosen = new Set(foeNames.map((foe) => named(scenario.sides, foe, 'against', 'build or team')[0]));
  const others = scenario.population === 'typical' ? [...scenario.builds.keys()].filter((other) => other !== name) : [];
  const foes = chosen.size > 0 ? [...chosen] : others;
  const buildClass = market.classOf(holder.build, rules);
  const population =
    foes.length > 0 ? undefined : await populationOf(session, scenario, scenario.population, buildClass);
  const situations = population ? situationsOf(scenario, population, holder) : against(scenario, holder, foes);
  const trials = new AuditCases(session, scenario, situations);

  const rows = market.prices.next(holder.build, rules).map((trial): ProbedPurchase => {
    const change = { ...trial, without: holder.build };
    const purchase = { ...trial.purchase, listed: trial.listed };
    return { purchase, held: trial.listed > 0 ? 1 : 0, ...probe(situations, () => change) };
  });
  const hp = typicalHp(situations[0], scenario);
  const knots = knotsFor(hp, market, situations);
  const play = async (probes: readonly Probe[], later: number): Promise<Valuation> => {
    planEvenly(probes, situations, scenario.battles);
    session.expect(trials.battlesOwed(probes) * (1 + later), name);
    await trials.play(probes);
    return new Valuation(trials, rows, knots, { onlyHp: true });
  };
  if (hp > 1 && !knots.some((knot) => knot.hp === 1 - hp)) knots.push(knotAt(1 - hp, market, situations));
  let valuation = await play([...knots, ...rows.filter(({ purchase }) => purchase.unmeasurable === undefined)], 0.4);

  for (let pass = 0; pass < REFINEMENTS; pass++) {
    const curve = valuation.yardstick.curves[WHOLE];
    const [least, most] = curve.ends;
    const worths = rows.filter((row) => valuation.measured(row)).map((row) => curve.inverse(trials.gain(row)));
    const wanted = [...new Set(worths.flatMap((worth) => [Math.floor(worth), Math.ceil(worth)]))]
      .filter((each) => each !== 0 && each > least && each < most && !knots.some((knot) => knot.hp === each))
      .map((each) => knotAt(each, market, situations));
    if (wanted.length === 0) break;
    knots.push(...wanted);
    valuation = await play(wanted, 0);
  }

  const className = market.describeClass(buildClass);
  const prices = valuation.prices(className);
  const caveats = market.caveats?.([holder.build], rules) ?? [];
  return {
    build: { name, against: foes, score: trials.share(trials.records.map(({ score }) => score)) },
    summary: { name: className, pricing: buildClass, ...valuation.summary(), caveats },
    prices,
    synergies: [],
  };
}
