/** Why those in play could not finish a battle. */
import { cannotHurt, outheal } from '../../shared/stalls.js';
import { bestBlow } from '../tactics/stalemate.js';
import type { Fighter } from './fighter.js';
import type { Scene } from './scene.js';

const mostHealed = ({ kit, maxHp }: Fighter): number =>
  maxHp * Math.max(kit.heal, ...kit.moves.map(({ logic }) => logic.restores));

export function whyStalled(scene: Scene): string | undefined {
  if (scene.rules.pp) return undefined;
  const standing = scene.standing();
  const taken = standing.map((one) => scene.foesOf(one).reduce((sum, foe) => sum + bestBlow(scene, foe, [one]), 0));
  if (taken.every((damage) => damage === 0)) {
    const why =
      'no attack that is open to them has any effect, and with no PP counted (rules.pp) nobody comes to Struggle';
    return cannotHurt(
      standing.map(({ name }) => name),
      why,
    );
  }
  const healers = standing.filter((one, at) => taken[at] > 0 && mostHealed(one) > taken[at]);
  if (healers.length === 0) return undefined;
  const why = 'healing grows with HP while damage does not, and never runs out, as PP are not counted (rules.pp)';
  return outheal(
    healers.map(({ name }) => name),
    why,
  );
}
