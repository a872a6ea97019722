/** One number on every sheet: what it is now, and the builds that other values of it make. */
import { keyOf } from '../../rulesets/shared/sheet-text.js';
import { Names } from '../../scenario/find-name.js';
import { atOption, Problems, refuse, type Place } from '../../scenario/input-error.js';
import { fromData, isBlock, type MapNode } from '../../scenario/parse/tree.js';
import { readBuilds } from '../../scenario/resolve/builds.js';
import { COST_HEADINGS } from '../../scenario/resolve/cost.js';
import type { ResolvedBuild, Scenario } from '../../scenario/resolve/scenario.js';
import { nameKey } from '../../sim/names.js';
import { suggest } from '../../sim/suggest.js';

const PRICE_NAME = /(cost|price)s?$|^(points?|pts)$/;

/** The paths of the numbers in a sheet, with dots. */
function numbersIn(value: unknown, path: string[] = []): [string, number][] {
  if (typeof value === 'number') return [[path.join('.'), value]];
  return isBlock(value) ? Object.entries(value).flatMap(([key, inner]) => numbersIn(inner, [...path, key])) : [];
}

/** A sheet as it was written, with one value in place of however that was spelt. */
export function withNumber(sheet: unknown, [key, ...rest]: readonly string[], value: number): Record<string, unknown> {
  const entries = new Map(Object.entries(isBlock(sheet) ? sheet : {}));
  const written = new Names(entries.keys()).find(key) ?? key;
  return Object.fromEntries(
    entries.set(written, rest.length > 0 ? withNumber(entries.get(written), rest, value) : value),
  );
}

export const unitsOf = ({ builds, ruleset }: Scenario): ResolvedBuild[] =>
  [...builds.values()].filter(({ build }) => !ruleset.isArmy?.(build));

export class Sheets {
  readonly units: ResolvedBuild[];
  /** As the sheets spell it. */
  readonly key: string;
  readonly isPrice: boolean;
  /** False for a cost that the ruleset never sees. */
  readonly onSheet: boolean;
  /** What each bill adds to the cost on the sheet, such as for upgrades. Every value here includes it. */
  readonly extras: number[];
  readonly values: (number | null)[];
  private readonly made = new Map<string, ResolvedBuild | undefined>();

  constructor(
    private readonly scenario: Scenario,
    by: string,
    placeOf: (build: string) => Place,
  ) {
    this.units = unitsOf(scenario);
    // What a sheet leaves for the ruleset to work out, such as its HP, shows only in the build.
    const numbers = this.units.map(
      ({ sheet, build }) => new Map([...numbersIn(scenario.ruleset.numbersOf?.(build) ?? build), ...numbersIn(sheet)]),
    );
    const known = [...new Set(numbers.flatMap((each) => [...each.keys()]))].filter((key) =>
      numbers.some((each, unit) => each.has(key) && this.resolve(unit, key, each.get(key) ?? 0)),
    );
    const names = new Names(known);
    const asPrice = PRICE_NAME.test(nameKey(by));
    // Where there is a bill, a `budget` is what may be spent, and no price.
    const aliases = !asPrice ? [keyOf(by) ?? by] : scenario.ruleset.bill ? ['cost'] : [...COST_HEADINGS, 'points'];
    const found = [by, ...aliases].map((name) => names.find(name)).find((key) => key !== undefined);
    if (found === undefined && !asPrice) {
      const hint = known.length > 0 ? suggest(by, [...known, 'cost']) : 'Try "cost", which needs to be on no sheet.';
      refuse(atOption('by'), `No sheet has a number called "${by}".`, hint);
    }
    [this.key, this.isPrice, this.onSheet] = [found ?? 'cost', asPrice, found !== undefined];
    this.values = this.units.map(({ cost, bill }, unit) =>
      this.onSheet ? (numbers[unit].get(this.key) ?? null) : (cost ?? bill?.total ?? null),
    );
    const problems = new Problems();
    this.units.forEach(({ name }, unit) => {
      const value = this.values[unit];
      if (value === null && !asPrice)
        problems.error(placeOf(name), `${name} has no number for "${this.key}".`, 'Give it one to start from.');
      if (asPrice && (value ?? 0) < 0) problems.error(placeOf(name), `${name}: "${this.key}" cannot be below 0.`);
      // A game whose sheets cost 0 unless they say has not priced this one yet.
      if (asPrice && value === 0) this.values[unit] = null;
    });
    problems.throwIfAny();
    const billed = this.key === 'cost' && this.onSheet && scenario.ruleset.isArmy !== undefined;
    this.extras = this.units.map(({ bill }, unit) => (billed && bill ? bill.total - (this.values[unit] ?? 0) : 0));
    this.values = this.values.map((value, unit) => (value === null ? null : value + this.extras[unit]));
  }

  private resolve(unit: number, key: string, value: number): ResolvedBuild | undefined {
    const { ruleset, rules, document } = this.scenario;
    const { name, tactics } = this.units[unit];
    const written = (document.builds as Record<string, unknown>)[name];
    const sheet = { ...withNumber(written, key.split('.'), value), tactics: undefined };
    const root = fromData({ builds: new Map([[name, sheet]]) }, atOption('by')) as MapNode;
    const problems = new Problems();
    const context = { ruleset, rules, overBudget: 'error', illegal: 'list', problems } as const;
    const entry = problems.attempt(() => readBuilds(root, context))?.entries.get(name);
    return entry && problems.count === 0 ? { ...entry, tactics } : undefined;
  }

  /** A value as its sheet would have it. */
  written(unit: number, value: number): number {
    return this.extras[unit] === 0 ? value : Number((value - this.extras[unit]).toPrecision(12));
  }

  /** The build with this value, whatever its budget. Nothing if its sheet cannot have it. */
  at(unit: number, value: number): ResolvedBuild | undefined {
    if (!this.onSheet) return this.units[unit];
    const id = `${unit} ${value}`;
    if (!this.made.has(id)) this.made.set(id, this.resolve(unit, this.key, this.written(unit, value)));
    return this.made.get(id);
  }

  /** The furthest that a sheet can go from a value that it can have, towards another. */
  furthest(unit: number, from: number, towards: number, whole: boolean): number {
    let [good, bad] = [from, towards];
    if (this.at(unit, towards)) return towards;
    for (let step = 0; step < 40; step++) {
      const middle = whole ? Math.round((good + bad) / 2) : Number(((good + bad) / 2).toPrecision(4));
      if (middle === good || middle === bad) break;
      if (this.at(unit, middle)) good = middle;
      else bad = middle;
    }
    return good;
  }
}
