/** The rulebook allows held items and describes none. These work as in the games, on the numbers that it has. */
import type { StatId } from '../../dex/data.js';
import { NameTable } from '../../dex/name-table.js';
import type { Attack } from './build.js';

/** What an item's effect may depend on. */
export interface Holder {
  types: readonly string[];
  canEvolve: boolean;
}

export interface HeldItem {
  name: string;
  /** The percentages that it makes of its holder's stats. */
  stats?(holder: Holder): Partial<Record<StatId, number>>;
  /** The percentage that it makes of the damage dealt. `multiplier` is the type chart's. */
  dealt?(attack: Attack, multiplier: number): number;
  /** It halves the first super-effective hit of this type, and is then gone. */
  softens?: string;
  /** The share of maximum HP gained, or lost, after each of its holder's attack turns. */
  eachTurn?(holder: Holder): number;
  /** The share of maximum HP that each hit costs its holder. */
  toll?: number;
  /** Its holder keeps to the first move that it uses, until it leaves play. */
  binds?: boolean;
  /** Once, it leaves 1 HP after a hit that would have taken all from full. */
  saves?: boolean;
  /** It is eaten at half HP or less, and heals as the entry of its name in `rules.items`. */
  eaten?: boolean;
}

/** For each type: the berry that softens it, then the items that strengthen it. */
const BY_TYPE = Object.entries({
  Bug: ['Tanga Berry', 'Silver Powder', 'Insect Plate'],
  Dark: ['Colbur Berry', 'Black Glasses', 'Dread Plate'],
  Dragon: ['Haban Berry', 'Dragon Fang', 'Draco Plate'],
  Electric: ['Wacan Berry', 'Magnet', 'Zap Plate'],
  Fairy: ['Roseli Berry', 'Fairy Feather', 'Pixie Plate'],
  Fighting: ['Chople Berry', 'Black Belt', 'Fist Plate'],
  Fire: ['Occa Berry', 'Charcoal', 'Flame Plate'],
  Flying: ['Coba Berry', 'Sharp Beak', 'Sky Plate'],
  Ghost: ['Kasib Berry', 'Spell Tag', 'Spooky Plate'],
  Grass: ['Rindo Berry', 'Miracle Seed', 'Meadow Plate'],
  Ground: ['Shuca Berry', 'Soft Sand', 'Earth Plate'],
  Ice: ['Yache Berry', 'Never-Melt Ice', 'Icicle Plate'],
  Normal: ['Chilan Berry', 'Silk Scarf'],
  Poison: ['Kebia Berry', 'Poison Barb', 'Toxic Plate'],
  Psychic: ['Payapa Berry', 'Twisted Spoon', 'Mind Plate'],
  Rock: ['Charti Berry', 'Hard Stone', 'Stone Plate'],
  Steel: ['Babiri Berry', 'Metal Coat', 'Iron Plate'],
  Water: ['Passho Berry', 'Mystic Water', 'Splash Plate'],
});

const ALL: HeldItem[] = [
  { name: 'Leftovers', eachTurn: () => 1 / 16 },
  { name: 'Black Sludge', eachTurn: ({ types }) => (types.includes('Poison') ? 1 / 16 : -1 / 8) },
  ...['Oran Berry', 'Sitrus Berry', 'Berry Juice'].map((name) => ({ name, eaten: true })),
  { name: 'Focus Sash', saves: true },
  { name: 'Choice Band', stats: () => ({ atk: 150 }), binds: true },
  { name: 'Choice Specs', stats: () => ({ spa: 150 }), binds: true },
  { name: 'Choice Scarf', stats: () => ({ spe: 150 }), binds: true },
  { name: 'Assault Vest', stats: () => ({ spd: 150 }) },
  { name: 'Eviolite', stats: ({ canEvolve }) => (canEvolve ? { def: 150, spd: 150 } : {}) },
  { name: 'Life Orb', dealt: () => 130, toll: 1 / 10 },
  { name: 'Expert Belt', dealt: (_, multiplier) => (multiplier > 1 ? 120 : 100) },
  { name: 'Muscle Band', dealt: ({ special }) => (special ? 100 : 110) },
  { name: 'Wise Glasses', dealt: ({ special }) => (special ? 110 : 100) },
  ...BY_TYPE.flatMap(([type, [berry, ...boosters]]): HeldItem[] => [
    { name: berry, softens: type },
    ...boosters.map((name): HeldItem => ({ name, dealt: (attack) => (attack.type === type ? 120 : 100) })),
  ]),
];

export const HELD_ITEMS = new NameTable(ALL, ({ name }) => name);
