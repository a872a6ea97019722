/** `rebalance --by`: one number on every sheet, set so that all builds are even. */
import type { Source } from '../../scenario/import/source.js';
import { atOption, refuse, type Place } from '../../scenario/input-error.js';
import { LIMITS } from '../../scenario/limits.js';
import { placeAt } from '../../scenario/parse/tree.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { rate } from '../../stats/intervals.js';
import type { Estimate } from '../../stats/types.js';
import { provenanceOf } from '../provenance.js';
import type { Session } from '../session.js';
import { ArmyDesign, musterOf, type Muster } from './armies.js';
import { Arena, setupOf, sizeOf, sum, type Army, type Played } from './bouts.js';
import type { Design } from './design.js';
import { duelDesign } from './duels.js';
import { circlesOf, countersAmong, meetAll, standingOf } from './matchups.js';
import { effectOf, isWhole, takesFractions } from './probe.js';
import { planOf, type Plan } from './request.js';
import type { Method, RosterRequest, RosterResults, RosterUnit } from './results.js';
import { roundedValues } from './rounding.js';
import { estimatesOf, playPass, settle, type Settled } from './settle.js';
import { Sheets, unitsOf } from './sheets.js';
import { correctedTable } from './table.js';
import { valueDesign } from './values.js';

/** The mean cost of a roster that has none. */
const USUAL_COST = 100;
/** A game that spends the points itself loses at least this much score when a cost goes from half to double. */
const SPENDS_POINTS = 0.1;

export interface Roster {
  source: Source;
  scenario: Scenario;
  plan: Plan;
  sheets: Sheets;
  /** The values to start from, with the mean for a build that has none. */
  start: number[];
  muster: Muster | undefined;
}

/** All that can be checked before any battle. */
export function readRoster(source: Source, scenario: Scenario, request: RosterRequest): Roster {
  const plan = planOf(scenario, request);
  const placeOf = (...build: string[]): Place => placeAt(source.root, ['builds', ...build]);
  const size = unitsOf(scenario).length;
  if (size < 2 || size > LIMITS.rosterBuilds)
    refuse(
      placeOf(),
      `\`by\` needs from 2 to ${LIMITS.rosterBuilds} builds to make even, but this scenario has ${size}.`,
    );
  const sheets = new Sheets(scenario, request.by, placeOf);
  const alone = (unit: number): Army => [{ unit, count: 1, value: 0, entry: sheets.units[unit] }];
  sheets.units.forEach(({ name }, unit) => {
    const problems = scenario.ruleset.checkSetup?.(setupOf(scenario, [alone(unit), alone((unit + 1) % size)]));
    const obstacle = problems?.find(({ severity }) => severity !== 'warning');
    if (obstacle) refuse(placeOf(name), `${name} cannot meet the others alone: ${obstacle.message}`, obstacle.hint);
  });
  const given = sheets.values.filter((value) => value !== null);
  const mean = given.length > 0 ? sum(given) / given.length : USUAL_COST;
  const muster = sheets.isPrice ? musterOf(scenario, sheets, plan.budget !== undefined) : undefined;
  return { source, scenario, plan, sheets, start: sheets.values.map((value) => value ?? mean), muster };
}

async function chooseMethod(arena: Arena, roster: Roster): Promise<{ method: Method; design: Design; whole: boolean }> {
  const { scenario, plan, sheets, start, muster } = roster;
  const effect = await effectOf(arena, sheets, start);
  const isRead = muster ? effect < -SPENDS_POINTS : effect !== 0;
  if (!sheets.isPrice && !isRead) {
    const hint = 'Choose a number that battles depend on. If this one is a price, call it "cost".';
    refuse(
      atOption('by'),
      `Halving or doubling "${sheets.key}" makes no clear difference to who wins, so it cannot make builds even.`,
      hint,
    );
  }
  const unused = (['budget', 'armies'] as const).find((option) => plan.request[option] !== undefined);
  if (unused && (isRead || !muster)) {
    const why = isRead ? `battles read "${sheets.key}" themselves` : 'this game has no teams';
    refuse(atOption(unused), `No armies are made up, as ${why}.`, 'Leave it out.');
  }
  if (isRead) {
    const whole = await isWhole(arena, sheets, start);
    return { method: 'sheets', design: valueDesign(sheets, start, { whole, direction: Math.sign(effect) }), whole };
  }
  const whole = !takesFractions(sheets, start);
  if (!muster) return { method: 'duels', design: duelDesign(sheets, start), whole };
  const terms = {
    ...muster,
    mixed: plan.request.armies === 'mixed',
    budget: plan.budget ?? scenario.ruleset.armyBudget,
  };
  return { method: 'armies', design: new ArmyDesign(scenario, sheets, start, terms), whole };
}

/** Two passes, since the first may start far from the answer. */
async function inMixedArmies(arena: Arena, design: Design, found: Settled, battles: number): Promise<Estimate[]> {
  const spread = Math.max(found.spread, 0.15);
  const pass = (values: number[]): Promise<Played[]> =>
    playPass(arena, design, values, spread, battles, 'Trying mixed armies');
  const fair = found.fair.map(({ value }) => value);
  const first = await pass(fair);
  const { values } = design.read(first, fair, spread, 1);
  const reading = design.read([...first, ...(await pass(values))], values, spread, 3);
  return estimatesOf(design, reading.values, reading.errors());
}

function armiesIn(played: readonly Played[], prices: readonly number[], { request }: Plan): RosterResults['armies'] {
  const armies = played.flatMap(({ bout, tally }) => bout.map((army) => ({ army, battles: tally.battles })));
  const spent = armies.map(({ army, battles }) => battles * sum(army.map(({ unit, count }) => count * prices[unit])));
  const sizes = [...new Set(armies.map(({ army }) => sizeOf(army)))];
  const points = Number((sum(spent) / sum(armies.map(({ battles }) => battles))).toPrecision(2));
  return { kind: request.armies ?? 'single', points, fewest: Math.min(...sizes), most: Math.max(...sizes) };
}

export async function evenRoster(session: Session, roster: Roster): Promise<RosterResults> {
  const { source, scenario, plan, sheets, start, muster } = roster;
  const arena = new Arena(session, scenario, muster?.bench ?? false);
  const { method, design, whole } = await chooseMethod(arena, roster);
  const found = await settle(arena, design, start, plan);
  const fair = found.fair.map(({ value }) => value);
  const to = roundedValues(found, sheets.values, whole).map((value) =>
    whole && sheets.isPrice ? Math.max(1, value) : value,
  );

  const pairwise = design instanceof ArmyDesign ? design.mixing(false) : design;
  const isMixed = plan.request.armies === 'mixed';
  const before = sheets.values.includes(null)
    ? null
    : await meetAll(arena, pairwise, start, plan.checking, 'Playing the old values');
  const after = await meetAll(arena, pairwise, to, plan.checking, 'Playing the new values');
  const priced = after.filter(({ pair }) => pair.every((unit) => !found.beyond[unit]));
  const counters = await countersAmong(arena, pairwise, fair, priced, plan.checking);
  const inMixed =
    design instanceof ArmyDesign && !isMixed
      ? await inMixedArmies(arena, design.mixing(true), found, plan.checking)
      : null;

  const written = (unit: number, { value, low, high }: Estimate): Estimate => ({
    value: sheets.written(unit, value),
    low: sheets.written(unit, low),
    high: sheets.written(unit, high),
  });
  const nameOf = (unit: number): string => sheets.units[unit].name;
  const units = sheets.units.map(({ name }, unit): RosterUnit => ({
    name,
    from: sheets.values[unit] === null ? null : sheets.written(unit, start[unit]),
    to: sheets.written(unit, to[unit]),
    fair: written(unit, found.fair[unit]),
    beyond: found.beyond[unit],
    before: before && standingOf(unit, before),
    after: standingOf(unit, after),
    inMixed: inMixed && written(unit, inMixed[unit]),
    illegal: sheets.at(unit, to[unit])?.illegal.map(({ message }) => message) ?? [],
  }));
  return {
    ...provenanceOf(scenario),
    command: 'rebalance',
    by: sheets.key,
    request: plan.request,
    method,
    whole,
    mean: (sum(start) - sum(sheets.extras)) / start.length,
    armies: method === 'armies' ? armiesIn(found.played, fair, plan) : null,
    settled: found.settled,
    battles: session.work,
    timeoutRate: rate(sum(after.map(({ tally }) => tally.timeouts)), sum(after.map(({ tally }) => tally.battles))),
    units,
    armyLists: [...scenario.builds.values()].filter((entry) => !sheets.units.includes(entry)).map(({ name }) => name),
    matchups: after.map(({ pair: [a, b], score }, at) => ({
      a: nameOf(a),
      b: nameOf(b),
      before: before?.[at].score ?? null,
      after: score,
    })),
    counters: counters.map(({ pair: [winner, loser], score }) => ({
      winner: nameOf(winner),
      loser: nameOf(loser),
      score,
    })),
    circles: circlesOf(counters.map(({ pair }) => pair)).map((circle) => circle.map(nameOf)),
    table: correctedTable(source, scenario, sheets.key, units),
  };
}
