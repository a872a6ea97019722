import { Way } from '../grid/gait.js';
import { entryMaker, type CatalogEntry } from './entry.js';

const moveType = entryMaker<number>();

/** Each plays as its bit in `Way`. */
export const MOVE_TYPES: CatalogEntry<number>[] = [
  moveType({ name: 'Climb', cost: 1, requires: { learns: ['Rock Climb'] }, play: () => Way.climb }),
  moveType({ name: 'Dig', cost: 2, requires: { learns: ['Dig'] }, play: () => Way.dig }),
  moveType({ name: 'Fly', cost: 2, requires: { learns: ['Fly'], types: ['Flying'] }, play: () => Way.fly }),
  moveType({
    name: 'Levitate',
    cost: 1,
    requires: { abilities: ['Levitate'], learns: ['Magnet Rise'] },
    play: () => Way.levitate,
  }),
  moveType({ name: 'Surf', cost: 1, requires: { learns: ['Surf'], types: ['Water'] }, play: () => Way.surf }),
  moveType({ name: 'Teleport', cost: 3, requires: { learns: ['Teleport'] }, play: () => Way.teleport }),
];
