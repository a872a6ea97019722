import type { EventKind } from '../../../sim/battle.js';

export const EVENTS: EventKind[] = [
  { id: 'dodge', label: 'Moves dodged by the foe' },
  { id: 'no-damage', label: 'Attacks that type cut to nothing' },
  { id: 'one-hit-ko', label: 'One-hit KOs' },
  { id: 'recoil', label: 'Recoils taken' },
  { id: 'status', label: 'Statuses inflicted' },
  { id: 'immobilized', label: 'Turns immobilized' },
  { id: 'confusion-hit', label: 'Failed confusion flips' },
  { id: 'heal', label: 'Healing moves' },
  { id: 'struggle', label: 'Struggles' },
  { id: 'switch', label: 'Switches' },
];

/** Indices into `EVENTS`. */
export const Event = {
  dodge: 0,
  noDamage: 1,
  oneHitKo: 2,
  recoil: 3,
  status: 4,
  immobilized: 5,
  confusionHit: 6,
  heal: 7,
  struggle: 8,
  switch: 9,
} as const;
