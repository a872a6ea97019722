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
  /** Why it might have changed no battle, as a sentence. */
  whenIdle?: string;
  /** The only fights in which it is expected to matter: `teams`, `benches`, or the `kind` of some venues. */
  mattersIn?: string;
  /** What a reader of its price should know, as a sentence. */
  note?: string;
  /** What sort of thing it is, in the singular: "trait". */
  kind?: string;
  /** Its price, for when it is tried on no build. */
  listed?: number;
  /** It comes with a species, and is not chosen for itself. */
  innate?: boolean;
  /** It is one HP, which is worth one HP by definition. */
  isHp?: boolean;
  /** For something priced as a share of other prices: the share, and its path in `rules`. */
  multiplier?: { rule: string; value: number };
}

/** Enough to tell one row from the others. */
export type PurchaseRef = Pick<Purchase, 'id' | 'step' | 'slot'>;

export function purchaseKey({ id, step, slot }: PurchaseRef): string {
  return `${id}/${step ?? ''}/${slot ?? ''}`;
}

/** A field for an audit's battles. */
export interface Venue<Field> {
  name: string;
  field: Field;
  /** How often it comes up, against the others; 1 by default. */
  weight?: number;
  /** Fields of one kind are reported together: "Duels on terrain". */
  kind?: string;
  /** How many times as long its kind's battles take to play as the first kind's; 1 by default. */
  slowness?: number;
}

/** Two builds that differ by one purchase, which is granted whatever the budget. */
export interface BuildPair<Build> {
  purchase: Purchase;
  without: Build;
  with: Build;
  /** What the purchase adds to this build's bill. */
  listed: number;
  /** Nothing of the class may have the purchase, so these builds serve to price it, and no search may hand them back. */
  invented?: boolean;
}

/** The part of a market in which things have prices. */
export interface Prices<Rules, Field, Build, Class> {
  /** The rows of an audit of a class. `builds` are a sample of a population that is not typical, and may need other steps. */
  purchases(buildClass: Class, rules: Rules, builds?: readonly Build[]): Purchase[];
  /** A build of the population, altered as little as the purchase needs. Nothing if it makes no sense for this one. */
  trial(purchase: Purchase, build: Build, shop: Shop<Rules>): BuildPair<Build> | undefined;
  /** Everything that a build could buy next; `without` is the build itself. */
  next(build: Build, rules: Rules): BuildPair<Build>[];
  /** The build with this much more maximum HP, or less, whatever the budget and the baseline. It keeps at least 1. */
  withHp(build: Build, extra: number): Build;
  /**
   * For speed: text that is the same for two builds only if they would fight the very same battles among these allies
   * and foes. An audit plays such builds once, and not at all to compare them.
   */
  battleKey?(build: Build, others: readonly Build[], field: Field, rules: Rules): string;
  /** The share of an audit's `battles` that gives the same precision, thanks to `battleKey` and `Table.luck`; 1 by default. */
  readonly economy?: number;
  /** The fields that an audit spreads its battles over when the scenario gives none. */
  fields?(rules: Rules): Venue<Field>[];
  /** The share of a purchase's worth that comes from fights of two a side; 0.1 by default. With 0, the game has only duels. */
  readonly teamShare?: number;
  /** The share that comes from fights in which each side has one in play and one on its bench; none by default. */
  readonly benchShare?: number;
  /** How many times as long as a duel a team battle takes, for each build a side; 6 by default. */
  readonly teamSlowness?: number;
  /** A typical build for this field, with whatever is free and `sample` leaves alone, such as its size, chosen too. */
  vary?(build: Build, field: Field, shop: Shop<Rules>): Build;
  /** The rows that make up a build's bill. Without it, every row counts alike when fair prices are scaled. */
  holdings?(build: Build, rules: Rules): { purchase: PurchaseRef; amount: number }[];
  /** By id: how many of each purchase it has, where `holdings` leaves some out. Of several attacks, the one with most counts. */
  counts?(build: Build, rules: Rules): Map<string, number>;
  /** The sorts of build that this is one of, in the plural, for saying whom a purchase suits: "ranged fighters". */
  hands?(build: Build, rules: Rules): string[];
  /** What is unsound in a price list whatever battles say, such as a refund above its cure's price. `rebalance` adds none. */
  flaws?(rules: Rules): string[];
  /** Purchases that may be worth more together than apart. */
  pairs?(rules: Rules): [PurchaseRef, PurchaseRef][];
  /** The nearest legal build whose bill under these rules is `total` or less, HP going first. Nothing if there is none. */
  refit?(build: Build, total: number, rules: Rules): Build | undefined;
  /** What a refit changed, in a few words each: "drops Insomnia". Without it, the two bills are compared. */
  edits?(before: Build, after: Build, rules: Rules): string[];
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
  /** A legal build that puts nearly all its points into a few things, for a search to start from. */
  extreme?(buildClass: Class, shop: Shop<Rules>, anchor?: Anchor<Build>): Build | undefined;
  /**
   * As `neighbour`, but one large change away, which may be to take something over from `donor`. A market with this is
   * asked for some thirty changed builds for each that is played, so it and `neighbour` must be quick.
   */
  leap?(build: Build, donor: Build, buildClass: Class, shop: Shop<Rules>, anchor?: Anchor<Build>): Build | undefined;
  /** The build without each thing in turn that it could do without, and with those points spent plainly. */
  trimmed?(build: Build, buildClass: Class, rules: Rules, anchor?: Anchor<Build>): Build[];
  /** All that bears on its strength, as labels for a search to learn from. They are never shown. By default, `features`. */
  descriptors?(build: Build, rules: Rules): string[];
  /** The sort of build that it is, in the plural: "quick snipers that rely on Sleep". */
  archetype?(build: Build, rules: Rules): string;
  /** What it has chosen, in a few words each, for saying what strong builds have in common: "Flinching", "Leftovers". */
  features(build: Build, rules: Rules): string[];
  /** A sheet that resolves to the same build, to be pasted into a scenario. */
  toSheet(build: Build, rules: Rules): Record<string, unknown>;
  /** What a finding about these builds hangs on that the reader should know, such as numbers that were derived. */
  caveats?(builds: readonly Build[], rules: Rules): string[];
  /** How many times as long as a duel one of its battles takes. Unless told its effort, a search plays that many times fewer. */
  readonly slowness?: number;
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
