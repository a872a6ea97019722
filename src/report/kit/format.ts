/** Numbers and lists in words, the same in every report and on every machine. */
import type { Tactics } from '../../sim/battle.js';
import { power } from '../../sim/math.js';
import type { Estimate } from '../../stats/types.js';
import { plain } from './terminal.js';

/** `percent` shows a share of 1, `points` a difference between shares, and `number` a figure as it is. */
export type Unit = 'percent' | 'points' | 'number';

/** A difference smaller than this is rounding error. */
const TINY = 1e-10;
const MAX_DIGITS = 10;
/** A figure is rough if its interval reaches further than this: in points for a share, or else as a part of itself. */
const ROUGH = { points: 2.5, part: 0.1, least: 0.01 };

export function count(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 battle", "20,000 battles". */
export function counted(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

/** With `digits` decimals, or as many more as it takes not to look like 0, 100% or any figure `apart` from it. */
function fixed(value: number, unit: Unit, digits: number, apart: readonly number[] = []): string {
  const scale = unit === 'number' ? 1 : 100;
  // A tie rounds towards 50%, so that two sides' scores add up to 100.
  const scaled = (each: number): number =>
    each * scale + (unit === 'percent' ? (Math.sign(0.5 - each) * TINY) / 10 : 0);
  const own = scaled(value);
  const landmarks = unit === 'percent' ? [0, 100] : [0];
  const exact = landmarks.find((landmark) => Math.abs(own - landmark) < TINY);
  if (exact !== undefined) return String(exact);
  const others = [...landmarks, ...apart.map(scaled)].filter((each) => Math.abs(each - own) > TINY);
  let shown = digits;
  while (shown < MAX_DIGITS && others.some((other) => Number(other.toFixed(shown)) === Number(own.toFixed(shown))))
    shown++;
  return shown === 0 ? count(own) : own.toFixed(shown);
}

/** The decimals that a decision needs: 48%, 0.6%, 35, 4.3, 0.25. */
function digitsOf(value: number, unit: Unit): number {
  const size = Math.abs(value);
  if (unit !== 'number') return Number(Math.min(size, Math.abs(1 - size)) < 0.0095);
  return size >= 20 || Number.isInteger(value) ? 0 : size >= 1 ? 1 : 2;
}

/** A bare figure. `apart` holds those that a sentence or a check tells it from, such as a bound. */
export function amount(value: number, unit: Unit = 'number', apart: readonly number[] = []): string {
  return fixed(value, unit, digitsOf(value, unit), apart) + (unit === 'percent' ? '%' : '');
}

export const percent = (share: number, apart: readonly number[] = []): string => amount(share, 'percent', apart);

/** A limit on a size, which rounding must not make look tighter: 0.3, 1.2, 14. */
export function roundedUp(size: number): string {
  const step = size >= 10 ? 1 : Math.min(0.1, power(10, Math.floor(Math.log10(size || 1))));
  return exactly(Math.ceil(size / step - TINY) * step, 'number');
}

/** A figure that someone chose, such as a target or a bound. */
export function exactly(value: number, unit: Unit): string {
  return `${Number((value * (unit === 'number' ? 1 : 100)).toPrecision(10))}${unit === 'percent' ? '%' : ''}`;
}

export const unitOf = ({ rate }: { rate: boolean }): Unit => (rate ? 'percent' : 'number');

/** A whole percentage without its sign, for a small space: "<1", "37", ">99". */
export function roughPercent(share: number): string {
  if (share > TINY && share < 0.005) return '<1';
  return share >= 0.995 && share < 1 - TINY ? '>99' : String(Math.round(share * 100));
}

/** An estimate as a report shows it. */
export interface Rounded {
  /** For a table or a chart: "48%", or if it is rough "≈48%". */
  short: string;
  /** For a sentence: "48%", or "about 48%". */
  words: string;
  /** "47.6–48.2%". */
  interval: string;
  /** For a tooltip or unfolded text: "47.9% (47.6–48.2%)". */
  full: string;
  /** How far the interval reaches from the figure, in points for a share. */
  margin: number;
}

export function rounded(
  { value, low, high }: Estimate,
  unit: Unit = 'percent',
  apart: readonly number[] = [],
): Rounded {
  const [scale, sign] = [unit === 'number' ? 1 : 100, unit === 'percent' ? '%' : ''];
  const margin = Math.max(value - low, high - value) * scale;
  const rough = margin > (unit === 'number' ? Math.max(ROUGH.part * Math.abs(value), ROUGH.least) : ROUGH.points);
  const digits =
    margin >= 1 && unit === 'number' && Math.abs(value) >= 5 ? 0 : Math.min(digitsOf(value, unit), rough ? 1 : 2);
  const figure = fixed(value, unit, digits, apart) + sign;
  // The interval takes the digits that tell its ends apart.
  const fine = margin < TINY ? digits : Math.max(digits, Math.min(3, Math.ceil(-Math.log10((high - low) * scale))));
  const [from, middle, to] = [low, value, high].map((each) => fixed(each, unit, fine, apart));
  const interval = `${from}${low < 0 ? ' to ' : '–'}${to}${sign}`;
  const full = margin < TINY ? figure : `${middle}${sign} (${interval})`;
  return { short: (rough ? '≈' : '') + figure, words: (rough ? 'about ' : '') + figure, interval, full, margin };
}

export function withInterval(estimate: Estimate, unit: Unit = 'percent', apart: readonly number[] = []): string {
  return rounded(estimate, unit, apart).full;
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The first `most` lines, and how many more there are. */
export function capped(lines: readonly string[], most: number): string[] {
  return lines.length > most + 1 ? [...lines.slice(0, most), `And ${count(lines.length - most)} more.`] : [...lines];
}

/** "A, B and C", or past `most` items "A, B and 7 more". */
export function list(items: readonly string[], most = Infinity): string {
  const shown = items.length > most ? [...items.slice(0, most), `${count(items.length - most)} more`] : items;
  const separator = shown.some((item) => item.includes(', ')) ? '; ' : ', ';
  return shown.length > 1 ? `${shown.slice(0, -1).join(separator)} and ${shown.at(-1)}` : shown.join('');
}

export function tacticsText({ style, always, never, budget, practice }: Tactics): string {
  const effort =
    style === 'learned' ? practice && `${counted(practice, 'battle')} of practice` : budget && counted(budget, 'step');
  return [
    effort ? `${style} (${effort})` : style,
    ...(always.length > 0 ? [`always ${list(always)}`] : []),
    ...(never.length > 0 ? [`never ${list(never)}`] : []),
  ].join('; ');
}

export function playText({ tactics, ownTactics }: { tactics: Tactics; ownTactics?: true }): string {
  return ownTactics ? "the game's own" : tacticsText(tactics);
}

/** A word that a POSIX shell passes on unchanged. What is unsafe to show, on a terminal or to a CI runner, is in octal. */
export function shellQuote(text: string): string {
  if (/^[\w./-]+$/.test(text)) return text;
  if (plain(text) === text && !/##(vso)?\[/.test(text)) {
    return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
  }
  const octal = (letter: string): string =>
    [...new TextEncoder().encode(letter)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
  // No argument can hold a NUL.
  return `"$(printf '${text.replaceAll('\0', '').replace(/^-|[^\w ./=-]/gu, octal)}')"`;
}
