/** Why the two in play could not finish a battle. */
import { cannotHurt, outheal } from '../../shared/stalls.js';
import { expectedDamage } from '../tactics/greedy.js';
import type { Fighter } from './fighter.js';
import { healingOf, renewalOf } from './reckoning.js';
import type { Scene } from './scene.js';

export function whyStalled(scene: Scene): string | undefined {
  const { rules, parties, weather } = scene;
  const pair = parties.map(({ active }) => active);
  const left = ({ techniques, pp }: Fighter): Fighter['techniques'] => techniques.filter(({ slot }) => pp[slot] > 0);
  if (pair.some((one) => one.hp === 0 || left(one).length === 0)) return undefined;
  const taken = pair.toReversed().map((foe) => Math.max(...left(foe).map((each) => expectedDamage(scene, foe, each))));
  const struggle = rules.countPp ? 'Struggle comes only once all PP are spent' : 'PP are not counted (rules.countPp)';
  if (taken.every((damage) => damage === 0))
    return cannotHurt(
      pair.map(({ name }) => name),
      `no move that they have left deals any damage, and ${struggle}`,
    );
  const healed = (one: Fighter): number =>
    Math.max(...left(one).map((each) => healingOf(scene, each, weather))) +
    renewalOf(scene, one) +
    (one.leftovers ? rules.healing.leftovers : 0);
  const healers = pair.filter((one, at) => taken[at] > 0 && healed(one) >= taken[at]).map(({ name }) => name);
  return healers.length === 0
    ? undefined
    : outheal(healers, `rules.healing restores as much as a hit takes, and ${struggle}`);
}
