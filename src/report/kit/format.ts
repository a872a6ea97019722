/** Numbers and lists in words, the same in every report and on every machine. */
import type { Tactics } from '../../sim/battle.js';
import type { Estimate } from '../../stats/types.js';

/** `percent` shows a share of 1; `number` shows a figure as it is. */
export type Unit = 'percent' | 'number';

/** Nearer than this to 0 or 1 is rounding error. */
const TINY = 1e-12;
const MAX_DIGITS = 10;

export function count(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 battle", "20,000 battles". */
export function counted(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

/** Adds digits until the figure is no longer mistaken for one of `landmarks`. */
function fixed(value: number, digits: number, landmarks: number[]): string {
  const exact = landmarks.find((landmark) => Math.abs(value - landmark) < TINY * 100);
  if (exact !== undefined) return String(exact);
  let shown = digits;
  while (shown < MAX_DIGITS && landmarks.includes(Number(value.toFixed(shown)))) shown++;
  return value.toFixed(shown);
}

/** Never "0" for a figure that is not. */
export function decimal(value: number, digits = 1): string {
  return fixed(value, digits, [0]);
}

/** Never "0%" or "100%" for a share that is not. */
export function percent(share: number, digits = 0): string {
  return `${fixed(share * 100, digits, [0, 100])}%`;
}

/** A whole percentage without its sign, for a small space: "<1", "37", ">99". */
export function roughPercent(share: number): string {
  if (share > TINY && share < 0.005) return '<1';
  return share >= 0.995 && share < 1 - TINY ? '>99' : String(Math.round(share * 100));
}

/** An estimate's value and interval, with just enough digits to tell the interval's ends apart. */
export function estimateParts(estimate: Estimate, unit: Unit = 'percent'): { value: string; interval: string } {
  const { value, low, high } = estimate;
  const halfWidth = ((high - low) / 2) * (unit === 'percent' ? 100 : 1);
  const exact = Number.isInteger(unit === 'percent' ? value * 100 : value) ? 0 : 2;
  const whole = unit === 'number' && [value, low, high].every(Number.isInteger);
  const needed = Math.min(3, Math.max(halfWidth < 3 ? 1 : 0, Math.ceil(-Math.log10(halfWidth))));
  const digits = whole ? 0 : halfWidth > TINY ? needed : exact;
  const show = (figure: number): string => (unit === 'percent' ? percent(figure, digits) : decimal(figure, digits));
  return { value: show(value), interval: `${show(low).replace('%', '')}${low < 0 ? ' to ' : '–'}${show(high)}` };
}

/** "61.2% (60.9–61.5%)". */
export function withInterval(estimate: Estimate, unit: Unit = 'percent'): string {
  const { value, interval } = estimateParts(estimate, unit);
  return `${value} (${interval})`;
}

/** "A, B and C", or past `most` items "A, B and 7 more". */
export function list(items: readonly string[], most = Infinity): string {
  const shown = items.length > most ? [...items.slice(0, most), `${count(items.length - most)} more`] : items;
  const separator = shown.some((item) => item.includes(', ')) ? '; ' : ', ';
  return shown.length > 1 ? `${shown.slice(0, -1).join(separator)} and ${shown.at(-1)}` : shown.join('');
}

export function tacticsText({ style, always, never, budget }: Tactics): string {
  return [
    budget === undefined ? style : `${style} (${counted(budget, 'step')})`,
    ...(always.length > 0 ? [`always ${list(always)}`] : []),
    ...(never.length > 0 ? [`never ${list(never)}`] : []),
  ].join('; ');
}

export function playText({ tactics, ownTactics }: { tactics: Tactics; ownTactics?: true }): string {
  return ownTactics ? "the game's own" : tacticsText(tactics);
}

/** An argument that a POSIX shell passes on unchanged. */
export function shellQuote(text: string): string {
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}
