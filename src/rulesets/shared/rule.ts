/** Schemas for the values under `rules` and `field`, each with the default and meaning that `evenmatch rules` lists. */
import { z } from 'zod';
import type { RuleMeta } from '../../sim/ruleset.js';

export function rule<T>(schema: z.ZodType<T>, value: T, description: string): z.ZodType<T> {
  const meta: RuleMeta = { description };
  return schema.default(value as z.util.NoUndefined<T>).meta({ ...meta });
}

export function whole(value: number, description: string, min = 0, max = 1000): z.ZodType<number> {
  return rule(z.int().min(min).max(max), value, description);
}

export function fraction(value: number, description: string, max = 1): z.ZodType<number> {
  return rule(z.number().min(0).max(max), value, description);
}

/** A reading of the rulebook that is likely to move the rankings, with the other readings and what each means. */
export function ruling<T>(
  schema: z.ZodType<T>,
  value: T,
  description: string,
  ...others: [value: T, meaning: string][]
): z.ZodType<T> {
  const meta: RuleMeta = { description, otherReadings: others.map(([value, meaning]) => ({ value, meaning })) };
  return schema.default(value as z.util.NoUndefined<T>).meta({ ...meta });
}

export function yesOrNo(value: boolean, description: string, otherwise: string): z.ZodType<boolean> {
  return ruling(z.boolean(), value, description, [!value, otherwise]);
}

/** A ruling with named readings, of which the first is the default. */
export function readings<Name extends string>(meanings: Record<Name, string>): z.ZodType<Name> {
  const [first, ...others] = Object.entries(meanings) as [Name, string][];
  return ruling<Name>(z.enum([first[0], ...others.map(([name]) => name)]), first[0], first[1], ...others);
}

/** Rules that belong together, any of which may be left out. */
export function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const schema = z.strictObject(shape);
  return schema.prefault({} as z.input<typeof schema>);
}

export function generation(value: number): z.ZodType<number> {
  return whole(value, 'The generation of the dex that species, moves and the type chart come from.', 1, 9);
}
