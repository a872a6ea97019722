/** The numbers by which a battle knows stats and aims. */
import { POOL_STATS } from '../build.js';

export const STATS = [...POOL_STATS, 'defense', 'specialDefense', 'accuracy', 'evasion'] as const;
export const [STRENGTH, DEXTERITY, VITALITY, SPECIAL, INSIGHT] = [0, 1, 2, 3, 4];
export const [WILL, DEFENSE, SPECIAL_DEFENSE, ACCURACY, EVASION] = [10, 11, 12, 13, 14];

export const isDefense = (stat: number): boolean => stat === DEFENSE || stat === SPECIAL_DEFENSE;

/** In place of the count of weaknesses. */
export const IMMUNE = -100;

export const Aim = { foe: 0, randomFoe: 1, foes: 2, area: 3, user: 4, ally: 5, allies: 6 } as const;
