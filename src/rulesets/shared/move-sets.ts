/** The moves that a species could know at a level, and a sensible set of them. */
import { dexOf } from '../../dex/dex.js';
import { moveOf, type AnyMove, type AnySpecies, type DexRules } from './homebrew.js';

export const MOST_MOVES = 4;

/** What a move is worth to one Pokémon, on any scale. 0 or less keeps it out: give that to whatever is not honoured. */
export type MoveScore = (move: AnyMove) => number;

/** A homebrew species that lists no moves has the plain attacks of its types and Normal, up to this power. */
const powerAt = (level: number): number => 40 + 2 * level;

/**
 * `level`: those learned by levelling up. `any`: those from machines, eggs and tutors too.
 * House rules in `rules.homebrew.moves` are applied.
 */
export function learnableMoves(species: AnySpecies, level: number, rules: DexRules, by: 'level' | 'any'): AnyMove[] {
  const dex = dexOf(rules.generation);
  const real = species.homebrew ? species.homebrew.like : species;
  let moves: AnyMove[];
  if (!real) {
    const types = [...species.types, 'Normal'];
    moves = dex.moves.all.filter(
      ({ plain, power, type }) => plain && power > 0 && power <= powerAt(level) && types.includes(type),
    );
  } else if (by === 'level') moves = dex.movesByLevel(real, level);
  else moves = [...dex.learnset(real)].flatMap(([move, at]) => (at === null || at <= level ? [move] : []));
  const listed = species.homebrew?.moves;
  if (!listed && Object.keys(rules.homebrew.moves).length === 0) return moves;
  const names = listed ?? moves.map(({ name }) => name);
  return names.flatMap((name) => moveOf(name, [], { rules, report: () => undefined }) ?? []);
}

/** How much of its score a move keeps for each one already chosen that does the same job. */
const REPEAT = 0.4;
const jobOf = (move: AnyMove): string => (move.category === 'Status' ? 'Status' : move.type);

/** Up to `count` of the moves: the best attack first, then the best of the rest, preferring types not yet covered. */
export function bestMoves(moves: readonly AnyMove[], score: MoveScore, count = 4): AnyMove[] {
  let left = moves.map((move) => ({ move, worth: score(move) })).filter(({ worth }) => worth > 0);
  const chosen: AnyMove[] = [];
  while (chosen.length < count && left.length > 0) {
    const attacks = chosen.length === 0 ? left.filter(({ move }) => move.category !== 'Status') : [];
    const best = (attacks.length > 0 ? attacks : left).reduce((a, b) => (b.worth > a.worth ? b : a));
    chosen.push(best.move);
    left = left.filter((other) => other !== best);
    for (const other of left) if (jobOf(other.move) === jobOf(best.move)) other.worth *= REPEAT;
  }
  return chosen;
}

/**
 * The set of a sheet that lists none: the best that it has learned by level, and if no attack is among them, by any
 * means. It is empty for a species that can learn nothing that scores.
 */
export function defaultMoves(species: AnySpecies, level: number, rules: DexRules, score: MoveScore): AnyMove[] {
  const byLevel = bestMoves(learnableMoves(species, level, rules, 'level'), score, MOST_MOVES);
  if (byLevel.some(({ category }) => category !== 'Status')) return byLevel;
  return bestMoves(learnableMoves(species, level, rules, 'any'), score, MOST_MOVES);
}
