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
  const after = strike.interceptor === NONE ? -1 : turnOf(scene, user, scene.fighters[strike.interceptor]);
  let next: Fighter | undefined;
  for (const fighter of scene.rules.interceptors === 'allies' ? scene.sides[target.side] : scene.inPlay) {
    if (fighter === user || fighter.statuses & SLEEP || (fighter.reactions & Reaction.intercept) === 0) continue;
    if (isTarget(strike, fighter) || !scene.arena.screens(fighter, user, target)) continue;
    const turn = turnOf(scene, user, fighter);
    if (turn > after && (next === undefined || turn < turnOf(scene, user, next))) next = fighter;
  }
  return next;
}

function turnOf(scene: Scene, user: Fighter, fighter: Fighter): number {
  return distance(user, fighter) * scene.fighters.length + fighter.seat;
}

function isTarget(strike: Strike, fighter: Fighter): boolean {
  for (let i = 0; i < strike.count; i++) if (strike.attempts[i].target === fighter) return true;
  return false;
}
