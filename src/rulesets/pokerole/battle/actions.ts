/** An action is a kind, an index (of a move or an item) and a target (a party, or a seat to switch to). */
export const PASS = 0;
export const MOVE = 1;
export const MAX_MOVE = 2;
export const DECLARE = 3;
export const EVADE = 4;
export const CLASH = 5;
export const IGNORE_PAIN = 6;
export const REROLL = 7;
export const DYNAMAX = 8;
export const DOUSE = 9;
export const SWITCH = 10;
export const COVER = 11;
export const FRAY = 12;
export const RUN = 13;
export const ITEM = 14;
/** Uses up a turn on nothing, as when the trainer throws a ball. `legal` never lists it. */
export const SPEND_TURN = 15;

export const actionOf = (kind: number, index: number, target: number): number => kind | (index << 4) | (target << 9);
export const kindOf = (action: number): number => action & 15;
export const indexOf = (action: number): number => (action >> 4) & 31;
export const targetOf = (action: number): number => action >> 9;

/** The options that are not moves or items, by the kind of action that takes each. */
export const NAMED_ACTIONS = new Map([
  [EVADE, 'Evade'],
  [CLASH, 'Clash'],
  [IGNORE_PAIN, 'Ignore Pain'],
  [REROLL, 'Reroll'],
  [DYNAMAX, 'Dynamax'],
  [DOUSE, 'Cure Burn'],
  [SWITCH, 'Switch'],
  [COVER, 'Search for Cover'],
  [FRAY, 'Enter the Fray'],
  [RUN, 'Run Away'],
]);

/** What is being decided. */
export const Phase = { declare: 0, turn: 1, react: 2, again: 3, retreat: 4, trainer: 5, replace: 6 } as const;

export const EVENTS = [
  { id: 'critical', label: 'Critical hits' },
  { id: 'evasion', label: 'Attacks evaded' },
  { id: 'clash', label: 'Attacks clashed' },
  { id: 'will', label: 'Will points spent' },
  { id: 'escape', label: 'Escapes' },
  { id: 'death', label: 'Deaths' },
];
export const Event = { critical: 0, evasion: 1, clash: 2, will: 3, escape: 4, death: 5 } as const;
