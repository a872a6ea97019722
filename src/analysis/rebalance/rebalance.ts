/** Mends a rulebook, then judges the old one and the new by searches and dice that no change was tuned on. */
import { Names } from '../../scenario/find-name.js';
import { atOption, refuse } from '../../scenario/input-error.js';
import { parseCount } from '../../scenario/numbers.js';
import { editText } from '../../scenario/resolve/edit-text.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { purchaseKey, type Purchase } from '../../sim/market.js';
import { auditClass } from '../audit/class.js';
import { marketOf } from '../audit/situations.js';
import type { Space } from '../optimize/space.js';
import { Evaluator } from '../optimize/evaluator.js';
import { compareTops, measuresOf, shownOf } from '../optimize/measures.js';
import { changedClass, checkField, effortOf, usualClass } from '../optimize/request.js';
import { FULL_WORK, typicalFoes } from '../optimize/search.js';
import { survey, type Survey } from '../optimize/survey.js';
import { provenanceOf } from '../provenance.js';
import type { Session } from '../session.js';
import { gapOf, measureSpread } from './measures.js';
import { Mender } from './mend.js';
import type {
  Comparison,
  PriceListMeasures,
  RebalanceRequest,
  RebalanceResults,
  Unmendable,
  Unmended,
} from './results.js';
import { priceAt, Rulebook, ruleOf } from './rulebook.js';

/** `battles` is the work for the average purchase, as in `audit`, of the audits before and after. */
export const DEFAULTS = { battles: 2000, maxRounds: 40 };
const [USUAL_CHANGES, MOST_CHANGES] = [12, 100];
/** The effort of each search that judges a rulebook, against that of `optimize`. */
const JUDGING = 0.7;
/** So that the judging meets none of the dice of a neighbouring seed's tuning. */
const SEED_STEP = 1_000_003;

function changesOf({ changes }: RebalanceRequest): number {
  const most = changes === undefined ? USUAL_CHANGES : parseCount(changes);
  if (most !== undefined && most >= 1 && most <= MOST_CHANGES) return most;
  refuse(atOption('changes'), `This must be a whole number from 1 to ${MOST_CHANGES}, but it is "${changes}".`);
}

function lockedRules({ lock = [] }: RebalanceRequest, rows: readonly Purchase[]): string[] {
  const rules = new Map(rows.flatMap((row) => [row.name, row.id].map((name) => [name, ruleOf(row)] as const)));
  const names = new Names(rules.keys());
  return [lock]
    .flat()
    .map(
      (name) =>
        rules.get(names.find(name) ?? name) ??
        refuse(atOption('lock'), `There is no price "${name}".`, names.hint(name)),
    );
}

const battlesFor = (effort: number): number => Math.ceil(3000 * Math.sqrt(effort));

async function standing(
  { top, verdicts }: Survey,
  scenario: Scenario,
  effort: number,
  name: string,
): Promise<PriceListMeasures> {
  const { evaluator, space } = top.climber;
  const { session, ground } = evaluator;
  const terms = { ...scenario, ...ground };
  const [battles, stage] = [battlesFor(effort), 'Judging'];
  const typical = typicalFoes(evaluator, space, 'fresh foes', effort);
  const scores = await evaluator.trial(
    top.foes.map(({ side }) => side),
    typical,
    Math.ceil(battles / 10),
    'best',
  );
  const at = scores.indexOf(Math.max(...scores));
  const [{ score }] = await evaluator.measure([top.foes[at].side], typical, battles, 'fresh', true);
  const spread = await measureSpread(evaluator, space, Math.max(20, Math.round(200 * Math.sqrt(effort))));
  const audited = { ...terms, battles: Math.ceil(terms.battles * effort) };
  const { prices, summary } = await auditClass(session, audited, space.buildClass, { pairs: false, stage });
  return {
    gap: null,
    spread,
    bestGain: { value: score.value - 0.5, low: score.low - 0.5, high: score.high - 0.5 },
    best: shownOf(terms, space.market, top.finalists[at].build, name),
    timeoutRate: summary.timeoutRate,
    prices,
    top: measuresOf(top, verdicts),
  };
}

function comparisonOf(
  { market, buildClass }: Space,
  before: PriceListMeasures,
  after: PriceListMeasures,
  effort: number,
): Comparison {
  const measured = ({ prices }: PriceListMeasures): Set<string> =>
    new Set(prices.filter(({ fair }) => fair).map(purchaseKey));
  const both = [before, after].map(measured);
  const withGap = (each: PriceListMeasures): PriceListMeasures => ({
    ...each,
    gap: gapOf(each.prices.filter((row) => both.every((keys) => keys.has(purchaseKey(row))))),
  });
  const outcome = before.top && after.top && compareTops(before.top, after.top, JUDGING * effort);
  return {
    class: market.describeClass(buildClass),
    pricing: buildClass,
    before: withGap(before),
    after: withGap(after),
    outcome,
  };
}

function unmendableOf(unmended: readonly Unmended[], compared: readonly Comparison[]): Unmendable[] {
  const rows = compared.flatMap(({ after }) => after.prices);
  return unmended.flatMap(({ id, name, fault, class: className }): Unmendable[] => {
    const { listed = null, fair } = rows.find((row) => row.id === id && row.class === className && row.fair) ?? {};
    return fair && listed !== null
      ? [{ name, class: className, why: fault === 'trap' ? 'too-weak' : 'too-strong', listed, fair }]
      : [];
  });
}

function buildsUnder(book: Rulebook): RebalanceResults['builds'] {
  const { scenario, rules } = book;
  const { ruleset } = scenario;
  return [...scenario.builds.values()].flatMap(({ name, build, bill }) => {
    const after = ruleset.bill?.(build, rules).total;
    if (!bill || after === undefined) return [];
    const legal = book.allows(build);
    const refitted = legal ? undefined : book.refitted(build, bill.budget ?? after);
    const edit = refitted === undefined ? null : editText(ruleset, build, refitted, rules);
    return { name, budget: bill.budget, before: bill.total, after, legal, edit };
  });
}

export async function rebalanceIn(
  session: Session,
  scenario: Scenario,
  asked: RebalanceRequest,
): Promise<RebalanceResults> {
  const request = {
    budget: asked.budget,
    quick: asked.quick,
    effort: asked.effort,
    changes: asked.changes,
    lock: asked.lock,
    keepLegal: asked.keepLegal,
  };
  const { ruleset, pricing, tactics } = scenario;
  const market = marketOf(scenario, 'rebalance');
  const usual = changedClass(market, usualClass(scenario, market), request);
  const classes = pricing && request.budget === undefined ? pricing : [usual];
  const rows = classes.flatMap((each) => market.prices.purchases(each, scenario.rules));
  if (rows.every((row) => priceAt(scenario.rules, ruleOf(row)) === undefined)) {
    const hint = '"evenmatch audit" says what each purchase is worth.';
    refuse({ file: 'rebalance' }, `No house rule sets a price in ${ruleset.id}, so there is none to change.`, hint);
  }
  const [effort, most] = [effortOf(request, market), changesOf(request)];
  const spaces = classes.map((buildClass): Space => ({ market, buildClass, tactics }));
  const evaluator = new Evaluator(session, scenario);
  checkField(evaluator, spaces[0]);
  const original = Rulebook.of(scenario, market, {
    locked: lockedRules(request, rows),
    keepLegal: request.keepLegal === true,
  });
  const judging = JUDGING * effort * FULL_WORK;
  const mender = new Mender(original, evaluator, spaces, effort, most, 2 * spaces.length * judging);
  await mender.run();
  const changes = await mender.changes();
  const book = changes.length > 0 ? mender.book : original;

  const compared: Comparison[] = [];
  for (const [i, space] of spaces.entries()) {
    const rulebooks = [...new Set([original, book])].map(({ rules }) => ({
      evaluator: new Evaluator(session, { ...scenario, rules, seed: scenario.seed + SEED_STEP }),
      space,
    }));
    const later = 2 * (spaces.length - i - 1) * judging;
    const [old, mended] = await survey(rulebooks, {
      effort: JUDGING * effort,
      battles: battlesFor(effort),
      later,
      stage: 'Judging',
    });
    const before = await standing(old, scenario, effort, 'Best before');
    compared.push(
      comparisonOf(space, before, mended ? await standing(mended, scenario, effort, 'Best after') : before, effort),
    );
  }
  const unjudged = compared.flatMap(
    ({ after }) => after.top?.purchases.filter(({ reason }) => reason !== undefined) ?? [],
  );
  return {
    ...provenanceOf(scenario),
    command: 'rebalance',
    request,
    maxRounds: scenario.maxRounds,
    changes,
    houseRules: {
      ruleset: ruleset.id,
      rules: book.houseRules([...rows.map(ruleOf), ...changes.map(({ rule }) => rule)]),
    },
    passes: [{ gap: compared[0].before.gap, changes: mender.steps.map(({ remedy }) => remedy) }],
    classes: compared,
    unmended: mender.unmended,
    unmendable: unmendableOf(mender.unmended, compared),
    notMeasured: [...new Set(unjudged.map(({ name }) => name))],
    builds: buildsUnder(book),
    caveats: [
      ...(effort * (market.slowness ?? 1) < 0.5
        ? ['This was a first look, whose searches miss much. Run it in full before you post errata.']
        : []),
      ...(market.classes(scenario.rules).length > classes.length
        ? ['The changes were tuned on these classes alone. List others under "pricing" to tune on them too.']
        : []),
    ],
  };
}
