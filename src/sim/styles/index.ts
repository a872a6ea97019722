/** The styles of play. A new one is a file beside this, and a name here. */
import { greedy } from './greedy.js';
import { learned } from './learned.js';
import { random } from './random.js';
import { search } from './search.js';
import { simple } from './simple.js';
import type { Player, Seating, Style } from './style.js';

export const STYLES = { random, simple, greedy, search, learned } satisfies Record<string, Style>;
export type StyleName = keyof typeof STYLES;
export const STYLE_NAMES = Object.keys(STYLES) as StyleName[];

/** The `work` from which a style counts as slow. */
export const SLOW = 100;

/** Each seat's player. Seats of one style share one. */
export function playersOf(given: Omit<Seating, 'imagine'>, imagined = false): Player[] {
  const seating: Seating = { ...given, imagine: (dice) => playersOf({ ...given, dice }, true) };
  const styles = given.tactics.map(({ style: name }) => {
    const style: Style = STYLES[name];
    // Practice cannot afford a style that thinks for long.
    return ((imagined || (given.practice && style.work >= SLOW)) && style.understudy) || style;
  });
  const players = new Map([...new Set(styles)].map((style) => [style, style.player(seating)]));
  return styles.flatMap((style) => players.get(style) ?? []);
}
