/** A Pokémon with everything filled in, as plain JSON. Purchases are named by their ids in the catalog. */

export const MAX_DAMAGE_DICE = 40;
/** Attacks and powers together. */
export const MAX_MOVES = 24;
export const MAX_HP = 5000;
export const MAX_TRAINERS_A_SIDE = 16;

export type Slot = 'main' | 'secondary' | 'encounter';

export interface Attack {
  name: string;
  slot: Slot;
  type: string;
  /** As bought, without STAB. */
  accuracy: number;
  /** As bought: 1 or more, even with No Damage. */
  dice: number;
  range: number;
  targets: number;
  /** Effects and characteristics, `push` and `pull` among them. */
  effects: string[];
  /** How far Push or Pull moves the target; 0 without either. */
  squares: number;
}

export interface Power {
  /** One of its family's names, spelt as in the catalog. */
  name: string;
  id: string;
  encounter: boolean;
  /** Bought for Recover-like powers; 1, 0 and 1 for the rest. */
  dice: number;
  range: number;
  targets: number;
}

export interface Build {
  /** Null for homebrew. */
  species: string | null;
  types: string[];
  /** The multiplier for each attacking type, with the sheet's overrides. One that is left out is 1. */
  chart: Record<string, number>;
  die: number;
  size: number;
  budget: number | null;
  hp: number;
  defense: number;
  save: number;
  agility: number;
  move: number;
  moveTypes: string[];
  traits: string[];
  attacks: Attack[];
  powers: Power[];
  /** How it comes to the fight. `status` is one of `STATUSES`. */
  start: { hp: number; status: string | null };
}
