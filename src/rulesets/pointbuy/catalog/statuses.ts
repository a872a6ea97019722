/** In the order in which saves are rolled. */
export const STATUSES = [
  'Charm',
  'Confusion',
  'Disable',
  'Freeze',
  'Lower Accuracy',
  'Lower Defense',
  'Ongoing Damage',
  'Paralysis',
  'Sleep',
  'Taunt',
] as const;

// Each is a bit, so that a set of them is one integer.
export const CHARM = 1 << 0;
export const CONFUSION = 1 << 1;
export const DISABLE = 1 << 2;
export const FREEZE = 1 << 3;
export const LOWER_ACCURACY = 1 << 4;
export const LOWER_DEFENSE = 1 << 5;
export const ONGOING_DAMAGE = 1 << 6;
export const PARALYSIS = 1 << 7;
export const SLEEP = 1 << 8;
export const TAUNT = 1 << 9;

// Instant effects are not statuses, but traits prevent them in the same way.
export const FLINCHING = 1 << 10;
export const SHOVING = 1 << 11;

/** A status's place in `STATUSES`. */
export function statusIndex(status: number): number {
  return 31 - Math.clz32(status);
}

/** The bit of the status with this name, or 0. */
export function statusNamed(name: string | null): number {
  const index = STATUSES.findIndex((status) => status === name);
  return index < 0 ? 0 : 1 << index;
}
