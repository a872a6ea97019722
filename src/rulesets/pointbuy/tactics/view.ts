/** The battle as `learned` is given it to see: by distance, the order of turns, and conditions. */
import type { Fighter } from '../battle/fighter.js';
import { turnsFor } from '../battle/initiative.js';
import type { Scene } from '../battle/scene.js';
import { distance } from '../grid/bodies.js';

const conditionsOf = ({ statuses, boons, spent, charged, exhausted }: Fighter): number =>
  Math.imul(statuses + 1024 * (2 * charged + Number(exhausted)), 0x9e3779b1) + Math.imul(boons, 40503) + 31 * spent;

export function writeView(scene: Scene, out: Int32Array): number {
  const own = scene.fighters[scene.decider];
  const foes = scene.sides[1 - own.side];
  if (foes.length === 0 || !own.inPlay) return 0;
  let foe = foes[0];
  for (let i = 1; i < foes.length; i++) if (distance(own, foes[i]) < distance(own, foe)) foe = foes[i];
  const place = 8 * distance(own, foe) + scene.question;
  const turns = turnsFor(own, own.initiative) + 8 * turnsFor(foe, foe.initiative) + (foe.hasMoved ? 64 : 0);
  const conditions = Math.imul(conditionsOf(own), 0x85ebca6b) + conditionsOf(foe);
  const health = Math.ceil((4 * own.hp) / own.kit.hp) + 8 * Math.ceil((4 * foe.hp) / foe.kit.hp);
  out[0] = 2 * place + Number(foe.hasMoved);
  out[1] = 128 * place + turns;
  out[2] = conditions + Math.imul(2 * place + Number(foe.hasMoved), 0x2c1b3c6d);
  out[3] = (128 * place + turns) * 64 + health;
  out[4] = Math.imul(conditions, 4099) + (64 * turns + health) * 8 + scene.question;
  return 5;
}
