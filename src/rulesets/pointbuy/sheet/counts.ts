/** How many of each purchase a build has, by the ids of the price list and of the multipliers. */
import type { Build } from '../build.js';
import type { Rules } from '../rules.js';
import { TYPING_IDS } from './bill.js';
import { isShove, RECOVER } from './names.js';

/** What is bought for an attack counts on the attack that has most of it. Nothing with a count of 0 is listed. */
export function counts(build: Build, { baseline }: Rules): Map<string, number> {
  const held = new Map<string, number>();
  const most = (id: string, count: number): unknown => count > (held.get(id) ?? 0) && held.set(id, count);
  const another = (id: string): unknown => held.set(id, (held.get(id) ?? 0) + 1);
  most('hp', build.hp - baseline.hp);
  most('defense', build.defense);
  most('save', build.save);
  most('agility', build.agility);
  most('move', build.move - baseline.move);
  for (const { slot, accuracy, dice, range, targets, effects, squares } of build.attacks) {
    if (slot !== 'main') another(slot);
    most('accuracy', accuracy);
    most('damage', dice - 1);
    most('range', range - baseline.range);
    most('targets', targets - 1);
    for (const id of effects) most(id, isShove(id) ? squares : 1);
  }
  for (const { id, encounter, dice, range, targets } of build.powers) {
    most(id, 1);
    if (encounter) another('encounter-power');
    if (id !== RECOVER) continue;
    most('damage', dice - 1);
    most('range', range - baseline.healingRange);
    most('targets', targets - 1);
  }
  for (const id of [...build.traits, ...build.moveTypes]) most(id, 1);
  for (const multiplier of Object.values(build.chart)) {
    const id = TYPING_IDS.get(multiplier);
    if (id !== undefined) another(id);
  }
  return held;
}
