import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import type { Scene } from '../battle/scene.js';

/** For a move with no target, `target` is its user. */
type Hook<Result> = ((user: Fighter, target: Fighter, scene: Scene, move: Move) => Result) | undefined;

/** What a move does beyond the dex's fields. Only the last four hooks may roll or change anything. */
export interface Special {
  /** Its entry changes nothing unless its target is in hiding. */
  plain: boolean;
  /** Hits that its user takes raise its power. */
  rages: boolean;
  /** It doubles the next Electric move. */
  charges: boolean;
  /** The mark of the region that its user hides in while it charges. */
  hidesIn: number;
  /** The marks of the regions that it reaches into. */
  reaches: number;
  /** It depends on earlier turns. */
  looksBack: boolean;
  /** It leaves its target at least 1 HP. */
  spares: boolean;
  /** The turns that it goes on for; it stops early on a miss. */
  turns: number;
  /** The weather in which it needs no charging. */
  instantIn: number;
  /** It hits a Flying type as if that were on the ground. */
  grounds: boolean;
  /** Its user hands its stages on when it switches out. */
  passes: boolean;
  /** A status move that is aimed at a foe but does nothing to it, and so cannot miss. */
  watches: boolean;
  /** For one whose power is rolled, that is the mean. */
  power: Hook<number>;
  fixedDamage: Hook<number>;
  fails: Hook<boolean>;
  /** Whether this use needs no target and no die. */
  onSelf: ((user: Fighter) => boolean) | undefined;
  /** The multiplier of its power or fixed damage for one use. */
  roll: Hook<number>;
  /** What it does on landing, in place of damage, when `roll` gave 0. */
  onHarmless: Hook<void>;
  onCharge: Hook<void>;
  onLand: Hook<void>;
}

export const NO_SPECIAL: Special = {
  plain: true,
  rages: false,
  charges: false,
  hidesIn: 0,
  reaches: 0,
  looksBack: false,
  spares: false,
  turns: 1,
  instantIn: -1,
  grounds: false,
  passes: false,
  watches: false,
  power: undefined,
  fixedDamage: undefined,
  fails: undefined,
  onSelf: undefined,
  roll: undefined,
  onHarmless: undefined,
  onCharge: undefined,
  onLand: undefined,
};

export type Entry = Partial<Special>;

/** Several moves that share one entry. */
export function each(names: string[], entry: Entry): Record<string, Entry> {
  return Object.fromEntries(names.map((name) => [name, entry]));
}
