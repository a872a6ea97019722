/** The items that the rulebook names. They work as in the games. */
import { Stat } from '../build.js';
import { MAJOR, Status } from './statuses.js';

export interface Item {
  name: string;
  /** The statuses that a berry cures, once. */
  cures: number;
  /** The stat that a Choice item multiplies, at the price of holding its bearer to one move. */
  boosts: number;
}

const NO_STAT = -1;
export const NO_ITEM: Item = { name: '', cures: 0, boosts: NO_STAT };

const ALL: Item[] = [
  { name: 'Chesto Berry', cures: Status.sleep, boosts: NO_STAT },
  { name: 'Lum Berry', cures: MAJOR | Status.confusion, boosts: NO_STAT },
  { name: 'Choice Band', cures: 0, boosts: Stat.attack },
  { name: 'Choice Specs', cures: 0, boosts: Stat.spAttack },
  { name: 'Choice Scarf', cures: 0, boosts: Stat.speed },
];

export const ITEMS: ReadonlyMap<string, Item> = new Map(ALL.map((item) => [item.name, item]));
