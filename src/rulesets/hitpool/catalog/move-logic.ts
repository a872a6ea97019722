/** The shape of a move's entry. State that a move needs is a `DeclaredVolatile` beside its entry. */
import type { Dex } from '../../../dex/dex.js';
import type { AnyMove } from '../../shared/homebrew.js';
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import type { Scene } from '../battle/scene.js';
import type { MoveSpec } from '../build.js';

/** For a move with no target, `target` is its user. */
type Hook<Result> = ((user: Fighter, target: Fighter, scene: Scene, move: Move) => Result) | undefined;

/** What a move does beyond the dex's fields. Only `roll` and the hooks after it may roll or change anything. */
export class MoveLogic {
  /** In battle, its entry changes nothing unless the target is in hiding. */
  plain = true;
  /** Corrects what was read from the dex's fields, when a sheet is resolved. */
  amend: ((spec: MoveSpec, move: AnyMove, dex: Dex) => Partial<MoveSpec>) | undefined = undefined;
  doesNothing = false;
  /** The volatile of the region that its user hides in while it charges. */
  hidesIn = 0;
  /** The volatiles of the regions that it reaches into. */
  reaches = 0;
  /** It depends on earlier turns. */
  looksBack = false;
  /** It raises its user's stages, though its fields do not say so. */
  raises = false;
  /** It undoes the stages of everyone in play. */
  hazes = false;
  /** The share of maximum HP that its entry usually restores to its user. */
  restores = 0;
  /** It leaves its target at least 1 HP. */
  spares = false;
  /** The turns that it goes on for; it stops early on a miss. */
  turns = 1;
  /** The weather in which it needs no charging. */
  instantIn = -1;
  /** It hits a Flying type as if that were on the ground. */
  grounds = false;
  /** Its user hands its stages on when it switches out. */
  passes = false;
  /** For one whose power is rolled, that is the mean. */
  power: Hook<number> = undefined;
  fixedDamage: Hook<number> = undefined;
  fails: Hook<boolean> = undefined;
  /** Whether this use needs no target and no die. */
  onSelf: ((user: Fighter) => boolean) | undefined = undefined;
  /** Whether it could be of use on this ally, in a way that its fields do not show. */
  suitsAlly: ((ally: Fighter) => boolean) | undefined = undefined;
  /** The multiplier of its power or fixed damage for one use. */
  roll: Hook<number> = undefined;
  /** What it does on landing, in place of damage, when `roll` gave 0. */
  onHarmless: Hook<void> = undefined;
  /** As its user sets about it, before any charging or die. */
  onUse: Hook<void> = undefined;
  onCharge: Hook<void> = undefined;
  onLand: Hook<void> = undefined;
}

export const NO_LOGIC = new MoveLogic();

export type LogicEntry = Partial<MoveLogic>;

/** Several moves that share one entry. */
export function each(names: string[], entry: LogicEntry): Record<string, LogicEntry> {
  return Object.fromEntries(names.map((name) => [name, entry]));
}
