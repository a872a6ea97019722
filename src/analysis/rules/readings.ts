/** The readings of the ★ rulings that a scenario has not taken. */
import { dequal } from 'dequal';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { listRules } from './rules.js';

const valueAt = (data: unknown, path: string): unknown =>
  path.split('.').reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], data) ?? null;

/** Where the scenario has itself taken another reading, the rulebook's is among them. */
export function otherReadingsOf({
  ruleset,
  rules,
  field,
}: Pick<Scenario, 'ruleset' | 'rules' | 'field'>): { path: string; from: unknown; to: unknown; meaning: string }[] {
  const listed = listRules(ruleset);
  return [...listed.rules, ...listed.field].flatMap(({ path, otherReadings, ...usual }) => {
    if (otherReadings.length === 0) return [];
    const from = valueAt({ rules, field }, path);
    return [{ value: usual.default, meaning: usual.meaning }, ...otherReadings]
      .filter(({ value }) => !dequal(from, value))
      .map(({ value: to, meaning }) => ({ path, from, to, meaning }));
  });
}
