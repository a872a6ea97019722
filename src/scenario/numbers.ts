/** Numbers as people write them, in files and in flags. */
import { refuse, atOption } from './input-error.js';
import { grouped } from './limits.js';

const POWERS: Record<string, number> = { '': 0, k: 3, m: 6 };

/** A whole number from `1e6`, `1_000_000`, `1,000,000`, `250k` or `2M`; nothing if it is not one. */
export function parseCount(value: unknown): number | undefined {
  if (typeof value === 'number') return Number.isInteger(value) ? value : undefined;
  if (typeof value !== 'string') return undefined;
  const match = /^(\d+(?:_\d+)*|\d{1,3}(?:,\d{3})+)(\.\d+)?(?:e\+?(\d{1,2})| ?([km]))?$/i.exec(value.trim());
  if (!match) return undefined;
  const [, whole, fraction = '', exponent, suffix = ''] = match;
  // Written with an exponent, as 1.1 * 1000 is not quite 1100.
  return parseCount(Number(`${whole.replace(/[_,]/g, '')}${fraction}e${exponent ?? POWERS[suffix.toLowerCase()]}`));
}

/** A number from `+2`, `4.5` or `4,5`. `1,500` gives nothing: it could be one and a half. */
export function parseDecimal(text: string): number | undefined {
  const plain = text.trim().replace(/^[−–]/, '-');
  if (!/^[+-]?\d+([.,]\d+)?$/.test(plain) || /^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) return undefined;
  return Number(plain.replace(',', '.'));
}

/** A share from `0.002`, `0,002` or `0.2%`; nothing if it is not one. */
export function parseShare(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  const match =
    typeof value === 'string' ? /^(?![1-9]\d*,\d{3}$)(\d+(?:[.,]\d+)?|\.\d+)\s?(%?)$/.exec(value.trim()) : null;
  return match ? Number(`${match[1].replace(',', '.')}e${match[2] ? -2 : 0}`) : undefined;
}

/** The count that an option was given. */
export function countOption(option: string, value: unknown, most: number): number {
  const count = parseCount(value);
  if (count !== undefined && count >= 1 && count <= most) return count;
  refuse(atOption(option), `This must be a whole number from 1 to ${grouped(most)}, but it is "${String(value)}".`);
}
