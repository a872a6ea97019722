import { SITUATION_WORDS } from '../../../sim/battle.js';
import { fold } from '../../../sim/fingerprint.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';

/** Squares to move to: `singles` for a move, then up to `count` for a double move. */
export interface SquareList {
  readonly squares: number[];
  singles: number;
  count: number;
}

const SLOT_BITS = 16;
/** A slot fills one cache line: two words of hash, then in half words the two counts and the squares. */
const SLOT_WORDS = 16;
const [SINGLES, COUNT, SQUARES] = [4, 5, 6];
const MOST_KEPT = 2 * SLOT_WORDS - SQUARES;

const words = new Int32Array(SLOT_WORDS << SLOT_BITS);
const halves = new Uint16Array(words.buffer);
const hash = new Int32Array(SITUATION_WORDS);

/**
 * One Pokémon's shortlists in a team fight, by where everyone stands. One table of fixed size serves the whole thread
 * from job to job; a newer list simply takes an older one's slot.
 */
export class KnownLists {
  private readonly seed = new Int32Array(SITUATION_WORDS);
  private slot = 0;

  /** `habits` is all that its lists depend on but its allowance and the others' squares, sizes, sides and reach. */
  constructor(
    private readonly mover: Fighter,
    habits: readonly number[],
  ) {
    for (const habit of habits) fold(this.seed, habit);
  }

  /** Writes the list for the scene, and returns whether it was known. */
  recall({ arena, inPlay, allowance }: Scene, list: SquareList): boolean {
    hash[2] = this.seed[2];
    hash[3] = this.seed[3];
    fold(hash, allowance);
    for (let i = 0; i < inPlay.length; i++) {
      const { x, y, size, side, kit } = inPlay[i];
      const role = inPlay[i] === this.mover ? 2 : side;
      fold(hash, arena.square(x, y) | (size << 14) | ((kit.longestRange + kit.move) << 21) | (role << 29));
    }
    const slot = (this.slot = (hash[3] >>> (32 - SLOT_BITS)) * SLOT_WORDS);
    if (words[slot] !== hash[2] || words[slot + 1] !== hash[3]) return false;
    list.singles = halves[2 * slot + SINGLES];
    list.count = halves[2 * slot + COUNT];
    for (let i = 0; i < list.count; i++) list.squares[i] = halves[2 * slot + SQUARES + i];
    return true;
  }

  /** Keeps the list for the scene that `recall` has just failed on. */
  remember({ squares, singles, count }: SquareList): void {
    if (count > MOST_KEPT) return;
    const { slot } = this;
    words[slot] = hash[2];
    words[slot + 1] = hash[3];
    halves[2 * slot + SINGLES] = singles;
    halves[2 * slot + COUNT] = count;
    for (let i = 0; i < count; i++) halves[2 * slot + SQUARES + i] = squares[i];
  }
}
