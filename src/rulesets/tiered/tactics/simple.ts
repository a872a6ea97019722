import { CARRY_ON } from '../battle/actions.js';
import type { Fighter } from '../battle/fighter.js';
import { DROWSY, MAJOR, SLEEP } from '../statuses.js';

/** The first move that is legal, passing over a status that the foe has no room for. */
export function simpleMove(user: Fighter, foe: Fighter): number {
  if ((user.status & SLEEP) !== 0) return CARRY_ON;
  const held = (foe.status & MAJOR) === 0 ? foe.status : foe.status | MAJOR | DROWSY;
  let first = -1;
  for (let slot = 0; slot < user.known; slot++) {
    const technique = user.techniques[slot];
    if (user.pp[slot] === 0 || technique.forbidden) continue;
    if ((technique.inflicts & held) === 0) return slot;
    if (first < 0) first = slot;
  }
  if (first < 0) first = user.pp.findIndex((pp) => pp > 0);
  return first < 0 ? user.known : first;
}
