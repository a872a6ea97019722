/** Whose hands prices are measured in: typical builds, or variations on strong ones or on the scenario's own. */
import { Names } from '../../scenario/find-name.js';
import { refuse } from '../../scenario/input-error.js';
import { LIMITS } from '../../scenario/limits.js';
import type { PopulationName } from '../../scenario/resolve/population.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { pick, type Shop } from '../../sim/market.js';
import { strongBuilds } from '../optimize/strong.js';
import type { Session } from '../session.js';
import type { PopulationSummary } from './results.js';
import { marketOf, type AuditTerms, type Population } from './situations.js';

/** A variation is up to this many small changes from its founder, and a change is sought this many times. */
const MOST_CHANGES = 2;
const TRIES = 5;
/** The search's effort for each of an audit's `battles`, so that a quick audit has the search of `optimize --quick`. */
const EFFORT = { each: 0.08 / 2000, least: 0.001, most: 0.25 };
/** Of each class's builds, the results keep this many, or all its founders. */
const KEPT = 100;

export function typicalPopulation(terms: AuditTerms, buildClass: unknown): Population {
  const market = marketOf(terms);
  return {
    name: 'typical',
    buildClass,
    founders: [],
    draw(shop, field) {
      const build = market.sample(buildClass, shop);
      return market.prices.vary?.(build, field, shop) ?? build;
    },
  };
}

/** `lots` has each founder's build as many times as it is likely. */
function variationsOn(terms: AuditTerms, buildClass: unknown, lots: readonly unknown[]): Population['draw'] {
  const market = marketOf(terms);
  const changed = (build: unknown, shop: Shop<unknown>): unknown => {
    for (let tries = 0; tries < TRIES; tries++) {
      const neighbour = market.neighbour(build, buildClass, shop);
      if (neighbour !== undefined) return neighbour;
    }
    return build;
  };
  return (shop) => {
    let build = pick(shop.dice, lots);
    for (let changes = shop.dice.roll(MOST_CHANGES + 1, 0) - 1; changes > 0; changes--) build = changed(build, shop);
    return build;
  };
}

async function competitivePopulation(session: Session, terms: AuditTerms, buildClass: unknown): Promise<Population> {
  const effort = Math.min(EFFORT.most, Math.max(EFFORT.least, EFFORT.each * terms.battles));
  const strong = await strongBuilds(session, terms, marketOf(terms), buildClass, effort);
  // They come the most played first, and the last may be little more than also-rans.
  const lots = strong.flatMap((build, rank) => Array.from({ length: strong.length - rank }, () => build));
  const founders = strong.map((build, rank) => ({ name: `Strong ${rank + 1}`, build }));
  return { name: 'competitive', buildClass, founders, draw: variationsOn(terms, buildClass, lots) };
}

/** The scenario's builds, by the names of their classes. */
function byClass(scenario: Scenario, file: string): Map<string, Pick<Population, 'buildClass' | 'founders'>> {
  const market = marketOf(scenario);
  const classes: ReturnType<typeof byClass> = new Map();
  for (const { name, build } of scenario.builds.values()) {
    const buildClass = market.classOf(build, scenario.rules);
    const key = market.describeClass(buildClass);
    classes.set(key, { buildClass, founders: [...(classes.get(key)?.founders ?? []), { name, build }] });
  }
  const hint = 'Add some under "builds", or choose typical or competitive.';
  return classes.size > 0 ? classes : refuse({ file }, 'The population is "scenario", but it has no builds.', hint);
}

/** The classes that a scenario's audit studies. It refuses a population that cannot be had. */
export function classesOf(scenario: Scenario, file = 'population'): unknown[] {
  const market = marketOf(scenario, file);
  if (scenario.population !== 'scenario') return scenario.pricing ?? market.classes(scenario.rules);
  const own = byClass(scenario, file);
  for (const name of scenario.pricing?.map((each) => market.describeClass(each)) ?? []) {
    const hint = `Leave out "pricing" to study their own classes: ${[...own.keys()].slice(0, 5).join('; ')}.`;
    if (!own.has(name)) refuse({ file }, `The population is "scenario", but none of its builds is of ${name}.`, hint);
  }
  if (!scenario.pricing && own.size > LIMITS.classes) {
    const message = `The scenario's builds are of ${own.size} classes, and an audit studies ${LIMITS.classes} at most.`;
    refuse({ file }, message, 'Name some under "pricing".');
  }
  return scenario.pricing ?? [...own.values()].map(({ buildClass }) => buildClass);
}

export async function populationOf(
  session: Session,
  scenario: Scenario,
  name: PopulationName,
  buildClass: unknown,
): Promise<Population> {
  if (name === 'typical') return typicalPopulation(scenario, buildClass);
  if (name === 'competitive') return competitivePopulation(session, scenario, buildClass);
  const { founders = [] } = byClass(scenario, 'population').get(marketOf(scenario).describeClass(buildClass)) ?? {};
  const lots = founders.map(({ build }) => build);
  return { name, buildClass, founders, draw: variationsOn(scenario, buildClass, lots) };
}

/** With `room` sheets at most. `played` are the first builds that were drawn. */
export function summaryOf(
  terms: AuditTerms,
  { founders }: Population,
  played: readonly unknown[],
  room: number,
): PopulationSummary {
  const market = marketOf(terms);
  const sheets = founders.map(({ name, build }) => ({ label: name, sheet: market.toSheet(build, terms.rules) }));
  const [names, seen] = [
    new Names(founders.map(({ name }) => name)),
    new Set(sheets.map(({ sheet }) => JSON.stringify(sheet))),
  ];
  let number = 0;
  for (const build of played) {
    if (sheets.length >= KEPT) break;
    const sheet = market.toSheet(build, terms.rules);
    if (seen.has(JSON.stringify(sheet))) continue;
    seen.add(JSON.stringify(sheet));
    while (names.find(`Build ${++number}`) !== undefined);
    sheets.push({ label: `Build ${number}`, sheet });
  }
  return { founders: founders.length, sheets: sheets.slice(0, room) };
}
