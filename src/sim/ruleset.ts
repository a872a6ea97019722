/** The cold half of a ruleset: names, schemas and prices. Worker threads never load it. */
import type { ZodType } from 'zod';
import type { Engine, Setup } from './battle.js';
import type { Study } from './campaign-study.js';
import type { PluginFile } from './jobs.js';
import type { Market } from './market.js';
import type { Words } from './words.js';

/** Keys and list indices that lead to a value, from the sheet or scenario that the context says. */
export type Path = readonly (string | number)[];

export interface Problem {
  /**
   * `error`: the input cannot be understood. `illegal`: it can, but the rulebook forbids it; `cost` lists it and
   * other commands refuse it. `warning`: it is played, and the user is told.
   */
  severity: 'error' | 'illegal' | 'warning';
  path: Path;
  /** The cause, as a sentence. */
  message: string;
  /** What to do about it, as a sentence: `Did you mean "Pikachu"?` */
  hint?: string;
}

/** The folder that a scenario names with `data`. Paths are from the folder. */
export interface DataFolder {
  /** Its own name, without a path. */
  readonly name: string;
  /** The names in a folder within it; none if there is no such folder. */
  list(folder: string): string[];
  /** A JSON or YAML file. A fault in it stops the loading, with its file and line. */
  read<Value>(file: string, schema: ZodType<Value>): Value;
  /** Stops the loading, at the scenario's `data`. */
  refuse(message: string, hint?: string): never;
}

export interface SheetContext<Rules> {
  rules: Rules;
  data?: DataFolder;
  /** Takes a problem, with its path from the sheet. */
  report(problem: Problem): void;
}

export interface BillItem {
  label: string;
  points: number;
  /** Named where a ruleset has several kinds of points. */
  currency?: string;
}

export interface Bill {
  items: BillItem[];
  total: number;
  /** Null if the sheet states none. The scenario's `overBudget` decides what a total above it means. */
  budget: number | null;
}

export const isOverBudget = ({ total, budget }: Bill): boolean => budget !== null && total > budget + 1e-9;

/** A build in a few words, for reports. */
export interface Profile {
  /** Builds of one class are fair to compare: "35 points, d8" or "level 20". */
  class: string;
  /** Short lines that describe it: "Fire, 26 HP, Defense +2". */
  lines: string[];
}

/** What is attached with `.meta()` to each value in a ruleset's `rules` and `field`, for `evenmatch rules`. */
export interface RuleMeta {
  description: string;
  /** Marks a ruling likely to move the rankings, and gives its other readings. */
  otherReadings?: { value: unknown; meaning: string }[];
}

/** One kind of thing in the dex, and those of that kind that a ruleset cannot honour. */
export interface Coverage {
  /** In the plural: "damaging moves". */
  kind: string;
  total: number;
  unsupported: { name: string; reason: string }[];
}

/**
 * `Sheet` is a build as the user wrote it. `Build` is the same with everything filled in and every fact from the dex
 * folded in, as plain JSON, so that an engine needs nothing else.
 */
export interface Ruleset<Rules = unknown, Field = unknown, Sheet = unknown, Build = unknown> {
  /** As written in a scenario's `ruleset`. */
  readonly id: string;
  readonly title: string;
  /** Who wrote the rulebook, for reports. */
  readonly credit: string;
  /** For a game that is not Pokémon. */
  readonly words?: Words;
  /** Parsing `{}` gives the rulebook. */
  readonly rules: ZodType<Rules>;
  /** Parsing `{}` gives the default field. */
  readonly field: ZodType<Field>;
  /** Without `tactics`, which the scenario keeps. */
  readonly sheet: ZodType<Sheet>;
  readonly engine: Engine<Rules, Field, Build>;
  /** Where it came from, if it is not built in. */
  readonly plugin?: PluginFile;
  /** The game file that it was made from. Its `rules.game` holds the same, compiled. */
  readonly written?: unknown;
  /** For a game whose armies are made of a scenario's own builds: the same game with these for sale. */
  withSheets?(sheets: ReadonlyMap<string, Sheet>): Ruleset;
  /** Whether a build is a list of other builds. With this, the `bill` of any other is what it costs in a list. */
  isArmy?(build: Build): boolean;
  /** A table's headings, in lower case, that stand for one of the sheet's keys if no column has its name. */
  readonly headings?: ReadonlyMap<string, string>;
  /** The points in an army, if the game says. */
  readonly armyBudget?: number;
  /** The numbers that a build's sheet could give, by key, where the build does not hold them under those keys. */
  numbersOf?(build: Build): Record<string, unknown>;
  /** The commented scenario that `init` writes. */
  readonly template: string;
  /** Whether it reads `data`. Results then carry each sheet as its market's `toSheet` writes it, so they need no folder. */
  readonly readsData?: boolean;
  /** Returns nothing only after reporting an `error`. */
  resolve(name: string, sheet: Sheet, context: SheetContext<Rules>): Build | undefined;
  profile(build: Build, rules: Rules): Profile;
  /** Every name that `always` and `never` could use for this build. */
  optionNames(build: Build, rules: Rules): string[];
  /** The names that a form should offer, by the key of a sheet or of a block in it. A `name` takes those of its list. */
  completions?(rules: Rules): Record<string, readonly string[]>;
  /** For a form: the build's sheet with even its defaults written. Left out, it is the market's `toSheet`. */
  fullSheet?(build: Build, rules: Rules): Record<string, unknown>;
  /** For a ruleset in which builds are bought. */
  bill?(build: Build, rules: Rules): Bill;
  /** Whether `resolve` spends this sheet's budget for it, at whatever the prices are. */
  spendsByRule?(sheet: Sheet): boolean;
  /** For `optimize`, and with its `prices` for `audit` and `rebalance`. */
  readonly market?: Market<Rules, Field, Build>;
  /** Whether `rules.limits` is that of `sim/limits.ts`, and its `resolve` and its market obey it. */
  readonly takesLimits?: boolean;
  /** For `campaign`: loads its kinds of study, by name. */
  studies?(): Promise<Record<string, Study<Rules, Build>>>;
  /** How much of the dex it can honour. */
  coverage?(rules: Rules): Coverage[];
  /** The items that a trainer may carry. */
  itemNames?(rules: Rules): string[];
  /** Whether it makes no difference which of these sides is listed first. Left out, it never does. */
  isEvenHanded?(setup: Setup<Rules, Field, Build>): boolean;
  /** What keeps two sides from meeting on this field, with paths from the top of the scenario. */
  checkSetup?(setup: Setup<Rules, Field, Build>): Problem[];
}
