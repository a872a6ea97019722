/** Schemas for values as people write them on a sheet. What each one gives is also valid input to it. */
import { z } from 'zod';

/** Text without case or spaces, and with the typographer's minus, times and fraction signs and a decimal comma made plain. */
export function plain(text: string | number): string {
  return String(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[−–]/g, '-')
    .replace(/(?<=\d),(?=\d{1,2}(?!\d))/g, '.')
    .replaceAll('×', 'x')
    .replaceAll('⁄', '/');
}

/** A number or text that `read` understands. `expected` completes "Expected ...". */
export function written<Value>(
  expected: string,
  read: (text: string) => Value | undefined,
): z.ZodType<Value, string | number> {
  return z.union([z.number(), z.string()], { error: `Expected ${expected}.` }).transform((input, context) => {
    const value = read(plain(input));
    if (value !== undefined) return value;
    context.issues.push({ code: 'custom', input, message: `Expected ${expected}, not ${JSON.stringify(input)}.` });
    return z.NEVER;
  });
}

/** `2`, `"2"` or `"+2"`. */
export function wholeNumber(least: number, most: number): z.ZodType<number, string | number> {
  return written(`a whole number from ${least} to ${most}`, (text) => {
    const value = /^[+-]?\d+(\.00?)?$/.test(text) ? Number(text) + 0 : NaN;
    return value >= least && value <= most ? value || 0 : undefined;
  });
}

/** A type multiplier: `2`, `x2`, `0.5`, `x1/2` or `×½`. */
export const multiplier = written('a multiplier such as 2, x1/2 or 0', (text) => {
  const [, above, below = '1'] = /^x?(\d*\.?\d+)(?:\/(\d+))?x?$/.exec(text) ?? [];
  const value = Number(above) / Number(below);
  return Number.isFinite(value) ? value : undefined;
});

/** A list of names, or one line of them that `separator` divides: `[Fire, Flying]` or `Fire/Flying`. */
export function nameList(separator = /,/): z.ZodType<string[], string[] | string> {
  const split = (line: string): string[] => line.split(separator).flatMap((name) => name.trim() || []);
  return z.preprocess(
    (input: string[] | string) => (typeof input === 'string' ? split(input) : input),
    z.array(z.string({ error: 'Expected a name.' }), { error: 'Expected a list of names.' }),
  );
}

const STAND_IN = '__proto__\u200b';

function renamed<Value>(block: Record<string, Value>, from: string, to: string): Record<string, Value> {
  if (typeof block !== 'object' || block === null || !Object.hasOwn(block, from)) return block;
  return Object.fromEntries(Object.entries(block).map(([key, value]) => [key === from ? to : key, value]));
}

/** For a block whose keys are names of the user's choosing, from which zod would drop `__proto__`. */
export function anyNames<Value>(schema: z.ZodType<Record<string, Value>>): z.ZodType<Record<string, Value>> {
  return z.preprocess(
    (block: Record<string, unknown>) => renamed(block, '__proto__', STAND_IN),
    schema.overwrite((block) => renamed(block, STAND_IN, '__proto__')),
  );
}
