import { z } from 'zod';
import { NameTable } from '../../../dex/name-table.js';
import { suggest } from '../../../sim/suggest.js';

/** One of some names, whatever its case or spacing. `kind` completes "There is no ... called". */
export function named<Name extends string>(
  kind: string,
  names: readonly Name[],
  aliases: readonly (readonly [string, Name])[] = [],
): z.ZodType<Name, string> {
  const table = new NameTable<Name>(names, String, aliases);
  return z.string().transform((input, context) => {
    const name = table.get(input);
    if (name !== undefined) return name;
    context.issues.push({
      code: 'custom',
      input,
      message: `There is no ${kind} called "${input}". ${suggest(input, names)}`,
    });
    return z.NEVER;
  });
}
