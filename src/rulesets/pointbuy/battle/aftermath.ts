/** What follows an attack's damage and statuses: Push and Pull, then the targets' traits and Counter. */
import { SHOVING } from '../catalog/statuses.js';
import { distance } from '../grid/bodies.js';
import { shovePath } from '../grid/shove.js';
import type { HitAttempt } from './hit-attempt.js';
import { forceAlong } from './movement.js';
import type { Scene } from './scene.js';
import type { Strike } from './strike.js';

/** Push moves the farthest target first and Pull the nearest, so that they do not block each other. */
export function shoveTargets(scene: Scene, { user, move, attempts, count }: Strike): void {
  const targets = attempts
    .slice(0, count)
    .filter(({ target, affected }) => affected && target !== user && scene.canSuffer(target, SHOVING, move.type))
    .map(({ target }) => target)
    .sort((a, b) => move.shove * (distance(user, b) - distance(user, a)));
  for (const target of targets) {
    const path = shovePath(target.gait, target, target.side, user, move.shove, scene.inPlay);
    scene.narrator?.shoved(target, path[path.length - 1], move.shove);
    forceAlong(scene, target, path, user);
  }
}

export function setOffTriggers(scene: Scene, { user, move }: Strike, attempt: HitAttempt): void {
  const { target, adjacent, affected, lost } = attempt;
  const { kit } = target;
  for (const hook of kit.afterAttacked) hook(target, user, adjacent, scene);
  if (affected) for (const hook of kit.afterHit) hook(target, user, scene);
  if (lost === 0) return;
  for (const hook of kit.afterDamaged) hook(target, move, scene);
  if (target.boons & scene.book.kinds.counters) {
    target.boons &= ~scene.book.kinds.counters;
    scene.hurt(user, lost, target, 'Counter');
  }
}
