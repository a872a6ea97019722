/** Why those in play could not finish a battle. */
import { cannotHurt } from '../../shared/stalls.js';
import { isAvailable } from './choices.js';
import type { Fighter } from './fighter.js';
import type { Scene } from './scene.js';

const canHurt = (user: Fighter, foe: Fighter): boolean =>
  user.kit.attacks.some((move) => move.dice > 0 && isAvailable(user, move) && foe.chart[move.type] > 0);

export function whyStalled({ inPlay, sides }: Scene): string | undefined {
  if (sides.some((side) => side.length === 0)) return undefined;
  if (inPlay.some((user) => sides[1 - user.side].some((foe) => canHurt(user, foe)))) return undefined;
  const why = 'every attack that is not spent has No Damage or meets an immunity, and the rulebook has no Struggle';
  return cannotHurt(
    inPlay.map(({ kit }) => kit.name),
    why,
  );
}
