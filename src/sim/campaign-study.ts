/** The cold half of a campaign: what a ruleset can be asked about life outside battle. */
import type { ZodType } from 'zod';
import type { Setup, Side } from './battle.js';
import type { Path } from './ruleset.js';

/** Something that trials note. A `rate` is 0 or 1; a `count` gives the metrics `<id>.mean`, `.median` and `.p95`. */
export interface Measure {
  id: string;
  label: string;
  kind: 'rate' | 'count';
  /** Its mean, where that has a closed form. */
  exact?: number;
  /** Makes it a point on the case's curve. */
  step?: { at: number; label: string };
}

/** A figure that is worked out, and needs no trials. */
export interface Worked {
  id: string;
  label: string;
  rate: boolean;
  value: number;
}

/** Closed forms to look up. A `chance` is a share from 0 to 1. */
export interface Reference {
  title: string;
  columns: { title: string; chance?: boolean }[];
  rows: (string | number)[][];
}

/** One thing that a study measures, such as one kind of ball. */
export interface StudyCase {
  /** Tells it from the study's other cases. */
  label?: string;
  /** What is played, as a sentence. */
  about: string;
  /** Plain JSON, for the engine's trial of the same kind. */
  plan: unknown;
  /** The first is the headline. A `reachedRate` says that the counts are only of trials that got there. */
  measures: Measure[];
  worked: Worked[];
  references: Reference[];
  /** The axes of the measures that have a `step`. Curves with the same axes share a chart. */
  curve?: { steps: string; measure: string };
  /** What the figures take for granted. */
  notes: string[];
}

/** The scenario as a study sees it. Paths are from the study, and whatever is wrong stops the planning there. */
export interface Planner<Rules = unknown, Build = unknown> {
  rules: Rules;
  /** A build or a team. */
  side(name: string, path: Path): Side<Build>;
  /** A build, as a side of one. */
  single(name: string, path: Path): Side<Build>;
  hasBuild(name: string): boolean;
  /** The side that a build fights in, which is `team` or else itself alone, and its seat there. */
  party(names: { pokemon: string; team?: string }): { side: Side<Build>; seat: number; build: Build };
  setup(a: Side<Build>, b: Side<Build>): Setup;
  /** One of `known`, however it is spelt. */
  choose<Name extends string>(name: string, known: readonly Name[], kind: string, path: Path): Name;
  refuse(path: Path, message: string, hint?: string): never;
}

/** A kind of study. `Asked` is what a scenario writes under `campaign`, without the key `study`. */
export interface Study<Rules = unknown, Build = unknown, Asked = unknown> {
  readonly schema: ZodType<Asked>;
  cases(asked: Asked, planner: Planner<Rules, Build>): StudyCase[];
}
