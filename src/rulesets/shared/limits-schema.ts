/** `rules.limits` as people write it. */
import { z } from 'zod';
import type { Limits } from '../../sim/limits.js';
import { nameKey } from '../../sim/names.js';
import type { Path } from '../../sim/ruleset.js';
import { suggest } from '../../sim/suggest.js';
import { rule } from './rule.js';
import { anyNames, nameList } from './values.js';

const PAIR = 'Expected two purchases in brackets, such as [A, B].';

/** Left out, it adds no key to the rules, whose fingerprint is in stored baselines. `steps` says what `max` counts. */
export function limitsSchema(steps: string): z.ZodOptional<z.ZodType<Limits>> {
  const pair = z.tuple([z.string(), z.string()], { error: PAIR });
  return z
    .strictObject({
      banned: rule<string[]>(nameList(), [], 'Purchases that no build may have, by name or id: "[A, B]".'),
      max: rule(anyNames(z.record(z.string(), z.int().min(0))), {}, `The most that a build may buy. ${steps}`),
      apart: rule<[string, string][]>(z.array(pair), [], 'Pairs that no build may have both of: "[[A, B], [C, D]]".'),
    })
    .optional();
}

/** The limits with each name as its id. `names` gives what else a purchase may be called. */
export function limitsById(
  { banned, max, apart }: Limits,
  ids: readonly string[],
  names: readonly { id: string; name: string }[],
  context: z.RefinementCtx,
): Limits {
  const known = new Map([
    ...names.map(({ id, name }) => [nameKey(name), id] as const),
    ...ids.map((id) => [nameKey(id), id] as const),
  ]);
  const refuse = (path: Path, message: string): void =>
    context.addIssue({ code: 'custom', path: ['limits', ...path], message });
  const idOf = (name: string, ...path: Path): string => {
    const id = ids.includes(name) ? name : known.get(nameKey(name));
    if (id === undefined) refuse(path, `names "${name}", which is not a purchase. ${suggest(name, ids)}`);
    return id ?? name;
  };
  const caps = new Map<string, number>();
  for (const [name, most] of Object.entries(max)) caps.set(idOf(name, 'max', name), most);
  return {
    banned: [...new Set(banned.map((name, at) => idOf(name, 'banned', at)))],
    max: Object.fromEntries(caps),
    apart: apart.map(([a, b], at) => {
      const pair: [string, string] = [idOf(a, 'apart', at, 0), idOf(b, 'apart', at, 1)];
      if (pair[0] === pair[1]) refuse(['apart', at], `names "${pair[0]}" twice. To cap a purchase, use "max".`);
      return pair;
    }),
  };
}
