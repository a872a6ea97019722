import { Reaction } from '../catalog/hooks.js';
import { SLEEP } from '../catalog/statuses.js';
import { distance } from '../grid/bodies.js';
import { NONE, type Fighter } from './fighter.js';
import type { Scene } from './scene.js';
import type { Strike } from './strike.js';

/** The next Pokémon that may intercept the attack on a target, after the one asked last; the nearest goes first. */
export function nextInterceptor(scene: Scene, strike: Strike, target: Fighter): Fighter | undefined {
  const { user } = strike;
  if (distance(user, target) <= 1) return undefined;
  const turn = (fighter: Fighter): number => distance(user, fighter) * scene.fighters.length + fighter.seat;
  const after = strike.interceptor === NONE ? -1 : turn(scene.fighters[strike.interceptor]);
  let next: Fighter | undefined;
  for (const fighter of scene.rules.interceptors === 'allies' ? scene.sides[target.side] : scene.inPlay) {
    if (fighter === user || fighter.statuses & SLEEP || (fighter.reactions & Reaction.intercept) === 0) continue;
    if (turn(fighter) <= after || (next && turn(fighter) > turn(next)) || isTarget(strike, fighter)) continue;
    if (scene.arena.screens(fighter, user, target)) next = fighter;
  }
  return next;
}

function isTarget(strike: Strike, fighter: Fighter): boolean {
  for (let i = 0; i < strike.count; i++) if (strike.attempts[i].target === fighter) return true;
  return false;
}
