/** An action is one integer: a verb, a move or other small number, and a choice such as a square or a set of targets. */
export const Verb = {
  /** End the turn or the trainer's phase without doing anything more, or turn down a reaction. */
  pass: 0,
  /** Take the reaction that is offered. Stall's choice is the initiative to drop to. */
  accept: 1,
  /** The choice is a set of foes, as their `bit`s. */
  attack: 2,
  /** The choice is whatever the power's `aim` says. */
  power: 3,
  charge: 4,
  recharge: 5,
  /** The choice is a square; or, in a duel on open ground, the number may give the distance to end at instead. */
  move: 6,
  doubleMove: 7,
  /** The number is a `Placing`, and the choice the seat to send out. */
  release: 8,
  /** The number is the item's place in the bag, and the choice the seat to use it on. */
  item: 9,
  /** An attack after which the Pokémon gives up its move, which spares `simple` a second decision. */
  attackAndStay: 10,
} as const;

export const PASS = Verb.pass;
export const ACCEPT = Verb.accept;

/** Where a trainer walks before sending out a Pokémon. */
export const Placing = { here: 0, forward: 1, back: 2 } as const;

/** What is being decided. */
export const Question = {
  /** A Pokémon may act or move. */
  turn: 0,
  /** It has moved, or may not, and may act. */
  act: 1,
  /** It has acted and may move. */
  afterwards: 2,
  /** Whether to use the reaction in `Scene.offered`. */
  reaction: 3,
  /** The trainer's action for the round. */
  orders: 4,
} as const;

export function action(verb: number, number: number, choice: number): number {
  return verb | (number << 4) | (choice << 14);
}

export function verbOf(action: number): number {
  return action & 15;
}

export function numberOf(action: number): number {
  return (action >> 4) & 1023;
}

export function choiceOf(action: number): number {
  return action >> 14;
}

/** The choice of an extra save: whose, and against which status. */
export function cure(seat: number, statusIndex: number): number {
  return (seat << 4) | statusIndex;
}

export function seatOfCure(choice: number): number {
  return choice >> 4;
}

export function statusOfCure(choice: number): number {
  return 1 << (choice & 15);
}
