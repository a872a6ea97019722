/** What was simulated, as values by path, so that a failure can say which of them changed. */
import { isBlock } from '../../scenario/parse/tree.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import type { Change } from './results.js';

const isNamed = (value: unknown): value is { name: string } => isBlock(value) && typeof value.name === 'string';
const step = (path: string, key: string): string =>
  `${path}.${/^[\p{L}\p{N}_-]+$/u.test(key) ? key : JSON.stringify(key)}`;

/** By code unit, which unlike `localeCompare` is the same on every machine. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

function flatten(path: string, value: unknown): [string, unknown][] {
  if (value === undefined || value === null) return [];
  if (isBlock(value)) return Object.entries(value).flatMap(([key, each]) => flatten(step(path, key), each));
  if (Array.isArray(value) && value.length > 0 && value.every(isNamed)) {
    const names = value.map(({ name }) => name);
    if (new Set(names).size === names.length) {
      return [[path, names], ...value.flatMap(({ name, ...rest }) => flatten(step(path, name), rest))];
    }
  }
  return [[path, value]];
}

/** Rules are recorded with their defaults, since a ruleset's own change to one shifts the balance too. */
export function simulatedOf(scenario: Scenario): Record<string, unknown> {
  const { ruleset, maxRounds, tactics, rules, field } = scenario;
  const { builds, teams } = scenario.document;
  // A game file is recorded as it is written, not as it is compiled.
  const game = ruleset.written !== undefined && {
    rules: { ...(rules as object), game: undefined },
    game: ruleset.written,
  };
  const parts = { ruleset: ruleset.id, maxRounds, tactics, rules, field, builds, teams, ...game };
  return Object.fromEntries(
    Object.entries(parts).flatMap(([key, value]) => flatten(key, value).sort(([a], [b]) => byText(a, b))),
  );
}

function changesBetween(before: Record<string, unknown>, now: Record<string, unknown>): Change[] {
  const [old, present] = [new Map(Object.entries(before)), new Map(Object.entries(now))];
  return [...new Set([...present.keys(), ...old.keys()])]
    .map((path) => ({ path, before: old.get(path) ?? null, now: present.get(path) ?? null }))
    .filter((change) => JSON.stringify(change.before) !== JSON.stringify(change.now));
}

/** A rule that is newer than the baseline is no change while it stands at its default. */
export function changesSince(recorded: Record<string, unknown>, scenario: Scenario): Change[] {
  const { rules, field } = scenario.ruleset;
  const defaults = new Map([
    ...flatten('rules', rules.safeParse({}).data),
    ...flatten('field', field.safeParse({}).data),
  ]);
  return changesBetween(recorded, simulatedOf(scenario)).filter(
    ({ path, before, now }) => before !== null || JSON.stringify(now) !== JSON.stringify(defaults.get(path)),
  );
}

/** The keys that a path joins. */
export function keysOf(path: string): string[] {
  return (path.match(/"(?:[^"\\]|\\.)*"|[^.]+/g) ?? []).map((key) => {
    try {
      return key.startsWith('"') ? String(JSON.parse(key)) : key;
    } catch {
      // A baseline that was edited by hand can hold any path.
      return key;
    }
  });
}

/** The paths of the changes to some sides' own teams and sheets. */
export function ownCauses(scenario: Scenario, sides: readonly string[], changes: readonly Change[]): string[] {
  const roots = sides.flatMap((name) => [
    step('teams', name),
    ...(scenario.sides.get(name)?.builds ?? []).map((build) => step('builds', build)),
  ]);
  const paths = changes.map(({ path }) => path);
  return paths.filter((path) => roots.some((root) => path === root || path.startsWith(`${root}.`)));
}
