/** The end of a round for what moves, abilities and items have left in force. */
import { lowestBit } from '../../shared/bits.js';
import { CONDITIONS } from '../catalog/conditions.js';
import { ELECTRIC_TERRAIN, LAID_KINDS, MEADOW, TICKING } from '../catalog/marks.js';
import { SLEEP } from '../catalog/statuses.js';
import type { Fighter } from './fighter.js';
import type { Scene } from './scene.js';

export function tickFighter(scene: Scene, fighter: Fighter): void {
  for (let rest = fighter.marks & TICKING; rest !== 0 && fighter.hp > 0; rest &= rest - 1) {
    const at = lowestBit(rest);
    const condition = CONDITIONS.get(1 << at);
    condition?.ticks?.(scene, fighter);
    if (fighter.clocks[at] === 0 || --fighter.clocks[at] > 0) continue;
    fighter.marks &= ~(1 << at);
    scene.log?.(`${fighter.name} is no longer ${condition?.name}.`);
    condition?.ends?.(scene, fighter);
  }
  const laid = scene.laid[fighter.side];
  if (laid & MEADOW) scene.mend(fighter, 1);
  if (laid & ELECTRIC_TERRAIN && scene.isGrounded(fighter)) scene.cure(fighter, SLEEP);
  if (fighter.hp > 0) fighter.kit.ability.endOfRound?.(scene, fighter);
  if (fighter.hp > 0) fighter.item?.endOfRound?.(scene, fighter);
}

export function tickField(scene: Scene): void {
  const { laid, clocks } = scene;
  for (let side = 0; side < 2; side++)
    for (let rest = laid[side]; rest !== 0; rest &= rest - 1) {
      const at = side * LAID_KINDS + lowestBit(rest);
      if (clocks[at] > 0 && --clocks[at] === 0) laid[side] &= ~(rest & -rest);
    }
  scene.refresh();
}
