import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import type { Scene } from '../battle/scene.js';
import { Volatile, VolatileSet } from './statuses.js';

/** Declared volatiles take the bits above the engine's own, so one comparison shows that a Pokémon has none. */
export const FIRST_DECLARED_BIT = Object.keys(Volatile).length;
export const FIRST_DECLARED = 1 << FIRST_DECLARED_BIT;
export const DECLARED: DeclaredVolatile[] = [];

interface VolatileHooks {
  beforeMove?: (holder: Fighter, move: Move) => void;
  afterMove?: (holder: Fighter, move: Move) => void;
  afterHit?: (holder: Fighter, lost: number) => void;
  /** The multiplier of its holder's attack of a type. */
  power?: (type: number) => number;
  criticalFaces?: (count: number, scene: Scene) => number;
}

/** For each hook, the volatiles that have it. */
export const Hooked: Record<keyof VolatileHooks, number> = {
  beforeMove: 0,
  afterMove: 0,
  afterHit: 0,
  power: 0,
  criticalFaces: 0,
};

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
    for (const hook of Object.keys(hooks)) Hooked[hook as keyof VolatileHooks] |= this.bit;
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

/** Each set of declared volatiles that has been met, by its bits. */
const lists: (readonly DeclaredVolatile[])[] = [];

export function declaredOn(holder: Fighter): readonly DeclaredVolatile[] {
  return (lists[holder.volatiles >> FIRST_DECLARED_BIT] ??= listOn(holder));
}

const listOn = (holder: Fighter): DeclaredVolatile[] => DECLARED.filter(({ has }) => has(holder));

export function beforeMove(user: Fighter, move: Move): void {
  for (const { hooks } of declaredOn(user)) hooks.beforeMove?.(user, move);
}

export function afterMove(user: Fighter, move: Move): void {
  for (const { hooks } of declaredOn(user)) hooks.afterMove?.(user, move);
}

export function afterHit(target: Fighter, lost: number): void {
  for (const { hooks } of declaredOn(target)) hooks.afterHit?.(target, lost);
}

export function declaredPower(user: Fighter, type: number): number {
  return declaredOn(user).reduce((factor, { hooks }) => factor * (hooks.power?.(type) ?? 1), 1);
}

export function declaredCriticals(user: Fighter, scene: Scene): number {
  return declaredOn(user).reduce(
    (faces, { hooks, count }) => faces | (hooks.criticalFaces?.(count(user), scene) ?? 0),
    0,
  );
}
