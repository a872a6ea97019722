/** Hidden Power with its type in its name, as in "Hidden Power Fire". No learnset or list of moves has these. */
import type { Move } from './move.js';

export const HIDDEN_POWER = 'Hidden Power';

/** Up to generation 3, a move's type decides its category. */
const SPECIAL_TYPES = ['Dark', 'Dragon', 'Electric', 'Fire', 'Grass', 'Ice', 'Psychic', 'Water'];

/** Before generation 6 its power varies, and it is given the most that it can have. */
export function typedHiddenPowers(moves: readonly Move[], types: readonly string[], generation: number): Move[] {
  const untyped = moves.find(({ name }) => name === HIDDEN_POWER);
  if (!untyped) return [];
  return types
    .filter((type) => type !== 'Normal' && type !== 'Fairy')
    .map((type) => ({
      ...untyped,
      name: `${HIDDEN_POWER} ${type}`,
      type,
      category: generation > 3 || SPECIAL_TYPES.includes(type) ? 'Special' : 'Physical',
      power: generation < 6 ? 70 : 60,
      plain: true,
      scripted: false,
    }));
}

/** The name under which a move is learned. */
export const learnedAs = (name: string): string => (name.startsWith(`${HIDDEN_POWER} `) ? HIDDEN_POWER : name);
