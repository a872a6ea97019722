/** Which purchase a rule belongs to, and which purchases a scenario's house rules favour or rework. */
import type { Ground } from './evaluator.js';

type Tree = Record<string, unknown>;

/** The first of these ids that a rule's path names: `traits.armor.damage` and `armorDamage` are Armor's, and not Damage's. */
export function ownerOf(rule: string, ids: readonly string[]): string | undefined {
  const words = rule.split('.').flatMap((key) => [key, ...key.split(/(?=[A-Z])/).map((word) => word.toLowerCase())]);
  return words.find((word) => ids.includes(word));
}

/** The paths of the numbers that differ from the rulebook's, but for prices that have risen. */
function moved(value: unknown, usual: unknown, path: string): string[] {
  if (typeof value === 'number')
    return value === usual || (path.startsWith('costs.') && typeof usual === 'number' && value > usual) ? [] : [path];
  if (typeof value !== 'object' || value === null || path === 'limits') return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    moved(inner, (usual as Tree | undefined)?.[key], path ? `${path}.${key}` : key),
  );
}

/** No playtest of the rulebook has tried these, so they are the likeliest to break it. */
export function houseRuled({ ruleset, rules }: Pick<Ground, 'ruleset' | 'rules'>, ids: readonly string[]): string[] {
  return [...new Set(moved(rules, ruleset.rules.parse({}), '').flatMap((rule) => ownerOf(rule, ids) ?? []))];
}
