/** Which moves that are meant for a foe are worth aiming at an ally. Those that could only harm it are not offered. */
import { MoveFlag, Type } from '../build.js';
import { MAJOR, POISONED, Status } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { abilityStops, elementOf } from './damage.js';
import type { Fighter } from './fighter.js';
import type { Move } from './kit.js';
import type { Scene } from './scene.js';

/** The statuses that its ability turns to account. */
const welcomedBy = ({ ability: { traits } }: Fighter): number =>
  (traits & Trait.marvelScale) !== 0 ? MAJOR : (traits & Trait.guts) !== 0 ? Status.burn | POISONED : 0;

export function mayHelp(scene: Scene, ally: Fighter, move: Move): boolean {
  const element = elementOf(scene, move);
  const { effect } = move.spec;
  if (abilityStops(ally, move, element)) return ally.ability.onAbsorb !== undefined;
  if (move.logic.suitsAlly?.(ally) || move.boostsTarget) return true;
  if ((move.flags & MoveFlag.attack) === 0) return (effect.status & welcomedBy(ally)) !== 0;
  return (ally.status & Status.freeze) !== 0 && (element.type === Type.Fire || (move.flags & MoveFlag.thaws) !== 0);
}
