import type { EventKind } from '../../../sim/battle.js';

export const EVENTS: readonly EventKind[] = [
  { id: 'critical', label: 'Critical hits' },
  { id: 'glance', label: 'Glancing blows' },
  { id: 'status', label: 'Major statuses suffered' },
  { id: 'flinch', label: 'Turns lost to flinching' },
  { id: 'selfHit', label: 'Turns lost to confusion' },
  { id: 'switch', label: 'Switches' },
  { id: 'rotation', label: 'Rotations' },
  { id: 'escape', label: 'Escapes' },
  { id: 'drivenOff', label: 'Battles ended by being driven off' },
];

export const Event = {
  critical: 0,
  glance: 1,
  status: 2,
  flinch: 3,
  selfHit: 4,
  switch: 5,
  rotation: 6,
  escape: 7,
  drivenOff: 8,
};
