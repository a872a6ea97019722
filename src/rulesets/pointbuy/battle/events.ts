import type { EventKind } from '../../../sim/battle.js';

export const EVENTS: EventKind[] = [
  { id: 'selfHit', label: 'Attacks turned back by Confusion' },
  { id: 'interception', label: 'Attacks intercepted' },
  { id: 'outOfReach', label: 'Turns with no foe in range' },
  { id: 'doubleMove', label: 'Double moves' },
  { id: 'switch', label: 'Switches' },
  { id: 'item', label: 'Items used' },
];

export const Event = { selfHit: 0, interception: 1, outOfReach: 2, doubleMove: 3, switch: 4, item: 5 } as const;
