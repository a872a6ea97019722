/** What a game of one function says its sheet's keys cost, as things to buy. */
import { z } from 'zod';
import { suggest } from '../../../sim/suggest.js';
import type { Price } from '../definition.js';

export type Sheet = Readonly<Record<string, unknown>>;

/** One price of `rules.costs`: the steps of a number, a key that is true or false, or one option of a key. */
export interface Ware {
  id: string;
  name: string;
  key: string;
  kind: 'stat' | 'upgrade' | 'option';
  price: Price;
  /** The most that a sheet may have of it. */
  most: number;
  /** For a number, this may be a fraction. */
  countIn(sheet: Sheet): number;
  valueAt(count: number): unknown;
}

const amount = z.number().min(-1e6).max(1e6);
export const priceSchema: z.ZodType<Price> = z.union([amount, z.strictObject({ first: amount, step: amount })]);
const stepped = z.strictObject({
  price: priceSchema,
  step: amount.refine((step) => step !== 0).default(1),
  min: amount.optional(),
  max: amount.optional(),
});
const byOption = z.strictObject({ options: z.record(z.string(), amount) });

function statOf(key: string, base: number, written: unknown): Ware {
  const { data } = stepped.safeParse(priceSchema.safeParse(written).success ? { price: written } : written);
  if (!data)
    throw new Error(`The price of "${key}" must be like 2, { first: 1, step: 1 } or { price: 2, step: 5, max: 30 }.`);
  const { price, step } = data;
  const [end, other] = step > 0 ? (['max', 'min'] as const) : (['min', 'max'] as const);
  if (data[other] !== undefined)
    throw new Error(
      `"${key}" is bought from its default of ${base} ${step > 0 ? 'up' : 'down'}, so it takes no "${other}". Change the default.`,
    );
  const most = Math.floor(((data[end] ?? step * Infinity) - base) / step + 1e-9);
  if (most < 1) throw new Error(`The "${end}" of "${key}" leaves nothing to buy from its default of ${base}.`);
  const free = typeof price === 'number' ? price <= 0 : price.step < 0 || (price.step === 0 && price.first <= 0);
  if (free && most === Infinity) throw new Error(`No budget would limit "${key}" at this price. Give it a "${end}".`);
  return {
    ...{ id: key, name: `${step > 0 ? '+' : ''}${step} ${key}`, key, kind: 'stat', price, most },
    countIn: (sheet) => Math.max(0, Number(((Number(sheet[key]) - base) / step).toFixed(9))),
    valueAt: (count) => Number((base + count * step).toFixed(9)),
  };
}

function choiceOf(
  key: string,
  base: unknown,
  value: unknown,
  ware: Pick<Ware, 'id' | 'name' | 'kind' | 'price'>,
): Ware {
  return {
    ...ware,
    key,
    most: 1,
    countIn: (sheet) => Number(sheet[key] === value),
    valueAt: (count) => (count > 0 ? value : base),
  };
}

/** "weapon" and "great axe" are `weaponGreatAxe`, as a path of `rules` has no room for spaces or dots. */
const optionId = (key: string, option: string): string =>
  key +
  option
    .split(/[^\p{L}\p{N}]+/u)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join('');

function waresFor(key: string, base: unknown, written: unknown): Ware[] {
  if (typeof base === 'number') return [statOf(key, base, written)];
  if (typeof base === 'boolean') {
    const { data: price } = amount.safeParse(written);
    if (price === undefined) throw new Error(`"${key}" is true or false, so its price must be one number.`);
    return [choiceOf(key, base, !base, { id: key, name: base ? `no ${key}` : key, kind: 'upgrade', price })];
  }
  const options = typeof base === 'string' ? byOption.safeParse(written).data?.options : undefined;
  if (!options)
    throw new Error(
      `"${key}" must be a number, true or false, or a word with prices like { options: { axe: 2, bow: 3 } }.`,
    );
  return Object.entries(options).flatMap(([option, price]) => {
    if (option !== base)
      return choiceOf(key, base, option, {
        id: optionId(key, option),
        name: `${key} ${option}`,
        kind: 'option',
        price,
      });
    if (price !== 0) throw new Error(`"${option}" is the default of "${key}", so it must cost 0.`);
    return [];
  });
}

/** `blank` is the sheet with every default. */
export function waresOf(prices: unknown, blank: Sheet): Ware[] {
  const entries = typeof prices === 'object' && !Array.isArray(prices) ? Object.entries(prices ?? {}) : [];
  const wares = entries.flatMap(([key, written]) => {
    if (key.includes('.'))
      throw new Error(`"${key}" cannot have a price: only the keys at the top of a sheet can, and with no dot.`);
    if (!Object.hasOwn(blank, key))
      throw new Error(
        `Its "prices" name "${key}", for which its "sheet" has no default. ${suggest(key, Object.keys(blank))}`,
      );
    return waresFor(key, blank[key], written);
  });
  if (wares.length === 0)
    throw new Error('Its "prices" must give some keys of its sheet a price, as in { hp: 1, shield: 3 }.');
  const twice = wares.find(({ id }, at) => wares.findIndex((other) => other.id === id) < at);
  if (twice) throw new Error(`Two of its prices would both be "${twice.id}" under rules.costs. Rename one.`);
  return wares;
}

/** What so many of a ware cost together. */
export function costOf(price: Price, count: number): number {
  return typeof price === 'number' ? price * count : price.first * count + (price.step * count * (count - 1)) / 2;
}
