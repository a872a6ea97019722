import { distance } from 'fastest-levenshtein';
import { nameKey } from './names.js';

const LISTED = 12;

/** The known name that a misspelt one most likely stands for. */
export function closest(name: string, known: Iterable<string>): string | undefined {
  const key = nameKey(name).slice(0, 100);
  let best: string | undefined;
  let least = Math.max(2, Math.floor(key.length / 3)) + 1;
  for (const candidate of known) {
    const gap = distance(key, nameKey(candidate));
    if (gap < least) [best, least] = [candidate, gap];
  }
  return best;
}

/** A hint for an unknown name: the nearest known one or, failing that, some to choose from. */
export function suggest(name: string, known: Iterable<string>): string {
  const names = [...known];
  const best = closest(name, names);
  if (best !== undefined) return `Did you mean "${best}"?`;
  if (names.length === 0) return 'There are none to choose from.';
  if (names.length <= LISTED) return `Choose from: ${names.join(', ')}.`;
  return `Check the spelling; known names include ${names.slice(0, 3).join(', ')}.`;
}
