import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import type { Scene } from '../battle/scene.js';
import { Volatile, VolatileSet } from './statuses.js';

/** Declared volatiles take the bits above the engine's own, so one comparison shows that a Pokémon has none. */
export const FIRST_DECLARED = 1 << Object.keys(Volatile).length;
export const DECLARED: DeclaredVolatile[] = [];

interface VolatileHooks {
  beforeMove?: (holder: Fighter, move: Move) => void;
  afterMove?: (holder: Fighter, move: Move) => void;
  afterHit?: (holder: Fighter, lost: number) => void;
  /** The multiplier of its holder's attack of a type. */
  power?: (type: number) => number;
  criticalFaces?: (count: number, scene: Scene) => number;
}

/** A state with a count, declared beside the move or ability that needs it. The engine copies, clears and tells it. */
export class DeclaredVolatile {
  private readonly at = DECLARED.push(this) - 1;
  readonly bit = FIRST_DECLARED << this.at;

  constructor(
    sets: (keyof typeof VolatileSet)[] = [],
    readonly hooks: VolatileHooks = {},
  ) {
    if (this.bit <= 0) throw new Error('There is no bit left for another declared volatile.');
    for (const set of sets) VolatileSet[set] |= this.bit;
  }

  readonly has = ({ volatiles }: Fighter): boolean => (volatiles & this.bit) !== 0;
  readonly count = (holder: Fighter): number => (this.has(holder) ? holder.counts[this.at] : 0);
  readonly end = (holder: Fighter): void => void (holder.volatiles &= ~this.bit);

  /** Gives the volatile if the holder lacks it, and adds to its count. */
  add(holder: Fighter, amount = 0, most = Infinity): void {
    holder.counts[this.at] = Math.min(most, this.count(holder) + amount);
    holder.volatiles |= this.bit;
  }
}

const NONE: readonly DeclaredVolatile[] = [];

export function declaredOn(holder: Fighter): readonly DeclaredVolatile[] {
  return holder.volatiles < FIRST_DECLARED ? NONE : DECLARED.filter(({ has }) => has(holder));
}
