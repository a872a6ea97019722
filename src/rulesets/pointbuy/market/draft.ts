/** Builds while they are being made, which are changed in place. */
import type { Dice } from '../../../sim/dice.js';
import type { Attack, Build, Slot } from '../build.js';
import type { Rules } from '../rules.js';
import { totalOf } from '../sheet/bill.js';
import { roomFor } from '../sheet/limits.js';
import { isShove } from '../sheet/names.js';
import { MOST } from '../sheet/schema.js';
import type { Physique } from './stock.js';

export const STATS = ['defense', 'save', 'agility', 'move'] as const;

export function bareBuild({ species, types, chart, die, size }: Physique, budget: number, rules: Rules): Build {
  const { hp, move } = rules.baseline;
  const stats = { hp, defense: 0, save: 0, agility: 0, move };
  const lists = { moveTypes: [], traits: [], attacks: [], powers: [] };
  return { species, types, chart, die, size, budget, ...stats, ...lists, start: { hp, status: null } };
}

export function bareAttack(slot: Slot, type: string, rules: Rules): Attack {
  const { range } = rules.baseline;
  return { name: '', slot, type, accuracy: 0, dice: 1, range, targets: 1, effects: [], squares: 0 };
}

/** A copy that can be changed freely, but for its types and chart. */
export function copyOf(build: Build): Build {
  return {
    ...build,
    moveTypes: [...build.moveTypes],
    traits: [...build.traits],
    attacks: build.attacks.map((attack) => ({ ...attack, effects: [...attack.effects] })),
    powers: build.powers.map((power) => ({ ...power })),
    start: { ...build.start },
  };
}

export function setEffects(attack: Attack, effects: string[]): void {
  attack.effects = effects;
  attack.squares = effects.some(isShove) ? Math.max(1, attack.squares) : 0;
}

/** Puts the points that are left into HP, as far as the limits allow, unless HP is free. */
export function spendOnHp(draft: Build, budget: number, rules: Rules): void {
  const most = Math.min(MOST.hp, rules.baseline.hp + roomFor('hp', draft, rules));
  for (let total = totalOf(draft, rules); total < budget && draft.hp < most;) {
    draft.hp++;
    const before = total;
    total = totalOf(draft, rules);
    if (total <= budget && total > before) continue;
    draft.hp--;
    return;
  }
}

/** The finished build starts as far below its maximum HP as the build that it came from. */
export function finished(draft: Build, origin?: Build): Build {
  draft.start.hp = Math.max(1, draft.hp - (origin ? origin.hp - origin.start.hp : 0));
  return draft;
}

/** The index of one of the weights, in proportion to it; -1 if all are 0. */
export function weighted(dice: Dice, weights: readonly number[]): number {
  let lot = ((dice.roll(10_000, 0) - 0.5) / 10_000) * weights.reduce((sum, weight) => sum + weight, 0);
  return weights.findIndex((weight) => (lot -= weight) < 0);
}

export function pickBy<Item>(dice: Dice, items: readonly Item[], weightOf: (item: Item) => number): Item {
  return items[weighted(dice, items.map(weightOf))];
}
