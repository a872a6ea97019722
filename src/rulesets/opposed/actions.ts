/** An action is a verb, an index (of an attack, or of an item in the bag) and a seat, packed into one integer. */
export const Verb = { attack: 0, defend: 1, counter: 2, item: 3, switch: 4, replace: 5, wait: 6, spend: 7 } as const;

export const actionOf = (verb: number, index = 0, seat = 0): number => verb | (index << 3) | (seat << 15);
export const verbOf = (action: number): number => action & 7;
export const indexOf = (action: number): number => (action >> 3) & 0xfff;
export const seatOf = (action: number): number => action >> 15;

export const DEFEND = actionOf(Verb.defend);
/** All that a Pokémon without attacks can do. */
export const WAIT = actionOf(Verb.wait);
/** Gives up an attack turn, as when the trainer throws a ball. `apply` takes it, but `legal` never lists it. */
export const SPEND_TURN = actionOf(Verb.spend);

/** What the seat to act is being asked. `opening` is the choice of a move for the exchange at equal Speed. */
export const Phase = { attack: 0, defence: 1, opening: 2, replace: 3, over: 4 } as const;

export const EVENTS = [
  { id: 'death', label: 'Deaths' },
  { id: 'critical', label: 'Criticals' },
  { id: 'fumble', label: 'Fumbles' },
  { id: 'counter', label: 'Counters landed' },
  { id: 'failedCounter', label: 'Counters failed' },
  { id: 'fatigue', label: 'Counters that cost fatigue' },
  { id: 'speedTie', label: 'Speed ties won' },
  { id: 'switch', label: 'Switches' },
  { id: 'item', label: 'Items used' },
] as const;

export const Event = Object.fromEntries(EVENTS.map(({ id }, i) => [id, i])) as Record<
  (typeof EVENTS)[number]['id'],
  number
>;
