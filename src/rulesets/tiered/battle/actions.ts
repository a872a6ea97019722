/** An action below `SWITCH` is the slot of a move; Struggle comes after the last. */

/** Add the seat of the Pokémon that comes in. */
export const SWITCH = 1 << 12;
/** A turn in which it cannot choose a move: it sleeps on, recharges, or goes on with the move that it is locked into. */
export const CARRY_ON = 1 << 20;
/** The trainer does something else with the turn, such as throwing a ball. `apply` takes it, but `legal` never lists it. */
export const SPEND_TURN = CARRY_ON + 1;
