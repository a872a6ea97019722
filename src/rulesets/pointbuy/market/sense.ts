/** Whether a build's purchases make sense together. */
import type { Attack, Build } from '../build.js';
import { EFFECTS } from '../catalog/effects.js';

const PINCH_AND_VEIL_TYPES = {
  blaze: 'Fire',
  overgrow: 'Grass',
  torrent: 'Water',
  'sand-veil': 'Ground',
  'snow-cloak': 'Ice',
};
/** Traits by id and powers by name that do nothing without an attack of this type. */
const NEEDS_TYPE = new Map(Object.entries({ ...PINCH_AND_VEIL_TYPES, 'Rain Dance': 'Water', 'Sunny Day': 'Fire' }));
const NEEDS_DAMAGE = ['blunt', 'leech', 'ongoing-damage', 'recoil', 'swipes', 'tripping'];
/** A main attack with one of these could not win a battle alone. */
export const NOT_FOR_MAIN = ['blunt', 'no-damage', 'sleeping-target-only'];

export function typeNeededBy(traitOrPower: string): string | undefined {
  return NEEDS_TYPE.get(traitOrPower);
}

function attackMakesSense(attack: Attack, { attacks, traits }: Build): boolean {
  const { slot, dice, effects } = attack;
  const has = (effect: string): boolean => effects.includes(effect);
  if (slot === 'main' && NOT_FOR_MAIN.some(has)) return false;
  if (has('no-damage') && (dice > 1 || !EFFECTS.some(({ id }) => has(id)) || NEEDS_DAMAGE.some(has))) return false;
  if ((has('swipes') || has('tripping')) && dice < 2) return false;
  if (has('pull') && attack.range < 2) return false;
  if (has('confuses-user') && traits.includes('own-tempo')) return false;
  if (!has('sleeping-target-only')) return true;
  const lulls = ({ effects }: Attack): boolean =>
    effects.includes('sleep') && !effects.includes('sleeping-target-only');
  return !has('sleep') && attacks.some(lulls);
}

/** How many of its attacks, traits and powers make no sense. */
export function faultsOf(build: Build): number {
  const { attacks, powers, traits } = build;
  const served = (name: string): boolean => {
    const needed = NEEDS_TYPE.get(name);
    if (needed === undefined) return true;
    return attacks.some(({ type, effects }) => type === needed && !effects.includes('no-damage'));
  };
  let faults = 0;
  if (traits.includes('skill-link') && !attacks.some(({ effects }) => effects.includes('swipes'))) faults++;
  if (traits.includes('slow-start') && (build.agility > 0 || traits.includes('speed-boost'))) faults++;
  for (const attack of attacks) if (!attackMakesSense(attack, build)) faults++;
  for (const id of traits) if (!served(id)) faults++;
  for (const { name } of powers) if (!served(name)) faults++;
  return faults;
}

export const makesSense = (build: Build): boolean => faultsOf(build) === 0;
