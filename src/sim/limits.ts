/** Bans, caps and purchases that may not go together, for any ruleset that can count what a build has bought. */
import { RunError } from './errors.js';

/** `rules.limits`, by the ids of purchases. */
export interface Limits {
  banned: string[];
  /** In steps bought. */
  max: Record<string, number>;
  apart: [string, string][];
}

/** By id: how many steps of each purchase a build has. */
export type Counts = ReadonlyMap<string, number>;

export type Breach =
  { kind: 'banned' | 'max'; id: string; count: number; most: number } | { kind: 'apart'; id: string; other: string };

/** Nothing if the rules set none, so that a caller need not count. */
export function limitsOf(rules: unknown): Limits | undefined {
  return (rules as { limits?: Limits }).limits;
}

export function breaches(counts: Counts, { banned, max, apart }: Limits): Breach[] {
  const found: Breach[] = [];
  const countOf = (id: string): number => counts.get(id) ?? 0;
  for (const id of banned) if (countOf(id) > 0) found.push({ kind: 'banned', id, count: countOf(id), most: 0 });
  for (const [id, most] of Object.entries(max))
    if (countOf(id) > most && !banned.includes(id)) found.push({ kind: 'max', id, count: countOf(id), most });
  for (const [id, other] of apart) if (countOf(id) > 0 && countOf(other) > 0) found.push({ kind: 'apart', id, other });
  return found;
}

/** How many steps of a purchase a build may have, given what else it has. */
export function mostOf(id: string, counts: Counts, { banned, max, apart }: Limits): number {
  const barred = ([a, b]: [string, string]): boolean => (a === id && counts.has(b)) || (b === id && counts.has(a));
  if (banned.includes(id) || apart.some(barred)) return 0;
  return Object.hasOwn(max, id) ? max[id] : Infinity;
}

/** Thrown by `Market.sample`. */
export class NoLegalBuild extends RunError {
  constructor(buildClass: string, why: string) {
    super(`The limits leave no legal build of the class "${buildClass}": ${why}.`);
  }
}
