/** What lets builds be made up, searched and priced without knowing the game. It is part of the cold half. */
import type { ZodType } from 'zod';
import type { Dice } from './dice.js';

/** The rules in force, and the dice for every choice. Roll on stream 0. */
export interface Shop<Rules> {
  rules: Rules;
  dice: Dice;
}

/** What a made-up build must keep of an existing one. */
export interface Anchor<Build> {
  build: Build;
  /** `species`: only what it cannot choose, such as species, typing and level. `everything`: all that it has bought too. */
  keep: 'species' | 'everything';
}

/** One row of an audit. */
export interface Purchase {
  /** Its price, if a house rule can change it, is `rules.costs.<id>`. */
  id: string;
  name: string;
  /** Which step it is, of something that is bought in steps. */
  step?: number;
  slot?: string;
  /** Named where a ruleset has several kinds of points. */
  currency?: string;
  /** Why no battle can show its worth, if that is known beforehand. */
  unmeasurable?: string;
}

/** Two builds that differ by one purchase, which is granted whatever the budget. */
export interface Trial<Build> {
  purchase: Purchase;
  without: Build;
  with: Build;
  /** What the purchase adds to this build's bill. */
  listed: number;
}

/** The part of a market in which things have prices. */
export interface Prices<Rules, Field, Build, Class> {
  /** The rows of an audit of a class. */
  purchases(buildClass: Class, rules: Rules): Purchase[];
  /** A build of the population, altered as little as the purchase needs. Nothing if it makes no sense for this one. */
  trial(purchase: Purchase, build: Build, shop: Shop<Rules>): Trial<Build> | undefined;
  /** Everything that a build could buy next; `without` is the build itself. */
  next(build: Build, rules: Rules): Trial<Build>[];
  /** The build with this much more maximum HP, or less, whatever the budget and the baseline. It keeps at least 1. */
  withHp(build: Build, extra: number): Build;
  /** The fields that an audit spreads its battles over when the scenario gives none. */
  fields?(rules: Rules): { name: string; field: Field }[];
  /** The build with HP traded so that its bill under these rules is `total`. Nothing if that cannot be done. */
  refit?(build: Build, total: number, rules: Rules): Build | undefined;
}

/** A `Class` is a set of builds that are fair to compare, as written in a scenario's `pricing`. Builds are never changed in place. */
export interface Market<Rules = unknown, Field = unknown, Build = unknown, Class = unknown> {
  readonly classSchema: ZodType<Class>;
  /** The classes to study when the scenario names none. */
  classes(rules: Rules): Class[];
  classOf(build: Build, rules: Rules): Class;
  /** In the words of `Profile.class`. */
  describeClass(buildClass: Class): string;
  /** A legal build such as a sensible player might bring. */
  sample(buildClass: Class, shop: Shop<Rules>, anchor?: Anchor<Build>): Build;
  /** A legal build one small change away, or nothing if this try found none. Any legal build can be reached in steps. */
  neighbour(build: Build, buildClass: Class, shop: Shop<Rules>, anchor?: Anchor<Build>): Build | undefined;
  /** What it has chosen, in a few words each, for saying what strong builds have in common: "Flinching", "Leftovers". */
  features(build: Build, rules: Rules): string[];
  /** A sheet that resolves to the same build, to be pasted into a scenario. */
  toSheet(build: Build, rules: Rules): Record<string, unknown>;
  /** What a finding about these builds hangs on that the reader should know, such as numbers that were derived. */
  caveats?(builds: readonly Build[], rules: Rules): string[];
  readonly prices?: Prices<Rules, Field, Build, Class>;
}

/** One of a list, by the dice. */
export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  return items[dice.roll(items.length, 0) - 1];
}

/** True with this chance. */
export function chance(dice: Dice, probability: number): boolean {
  return dice.roll(10_000, 0) <= probability * 10_000;
}

export function shuffled<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const order = [...items];
  for (let i = order.length - 1; i > 0; i--) {
    const j = dice.roll(i + 1, 0) - 1;
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}
