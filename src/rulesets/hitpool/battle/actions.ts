/** An action is its kind, an index (of a move, a seat or an item in the bag), and the slot, or an item's seat, that it is aimed at. */

export const Kind = { move: 0, switch: 1, rotate: 2, flee: 3, item: 4, wait: 5, spend: 6 } as const;

export const action = (kind: number, index = 0, slot = 0): number => (kind << 24) | (index << 12) | slot;
export const kindOf = (code: number): number => code >> 24;
export const indexOf = (code: number): number => (code >> 12) & 0xfff;
export const slotOf = (code: number): number => code & 0xfff;

/** Uses up a Pokémon's turn on something outside the battle's rules, such as a thrown ball. It is never listed. */
export const SPEND_TURN = action(Kind.spend);

/** What is being decided. `early` is the chance to use a move with priority, and `rotated` the rest of a turn. */
export const Phase = { turn: 0, rotated: 1, early: 2, pivot: 3, replace: 4 } as const;
