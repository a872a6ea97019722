import { Way } from '../grid/gait.js';
import { entry, type Entry } from './entry.js';

/** Each plays as its bit in `Way`. */
export const MOVE_TYPES: Entry<number>[] = [
  entry({ name: 'Climb', cost: 1, requires: { learns: ['Rock Climb'] }, play: () => Way.climb }),
  entry({ name: 'Dig', cost: 2, requires: { learns: ['Dig'] }, play: () => Way.dig }),
  entry({ name: 'Fly', cost: 2, requires: { learns: ['Fly'], types: ['Flying'] }, play: () => Way.fly }),
  entry({
    name: 'Levitate',
    cost: 1,
    requires: { abilities: ['Levitate'], learns: ['Magnet Rise'] },
    play: () => Way.levitate,
  }),
  entry({ name: 'Surf', cost: 1, requires: { learns: ['Surf'], types: ['Water'] }, play: () => Way.surf }),
  entry({ name: 'Teleport', cost: 3, requires: { learns: ['Teleport'] }, play: () => Way.teleport }),
];
