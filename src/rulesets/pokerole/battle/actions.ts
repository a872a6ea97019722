/** An action is a kind, an index (of a move or an item) and a target (a party, or a seat to switch to). */
export const Kind = {
  pass: 0,
  move: 1,
  maxMove: 2,
  declare: 3,
  evade: 4,
  clash: 5,
  ignorePain: 6,
  reroll: 7,
  dynamax: 8,
  cureBurn: 9,
  switch: 10,
  cover: 11,
  fray: 12,
  run: 13,
  item: 14,
} as const;
/** Uses up a turn on nothing, as when the trainer throws a ball. `legal` never lists it. */
export const SPEND_TURN = 15;

export const actionOf = (kind: number, index: number, target: number): number => kind | (index << 4) | (target << 9);
export const kindOf = (action: number): number => action & 15;
export const indexOf = (action: number): number => (action >> 4) & 31;
export const targetOf = (action: number): number => action >> 9;
export const isMove = (kind: number): boolean => kind === Kind.move || kind === Kind.maxMove;
/** Whether this kind of action costs no turn. */
export const isFree = (kind: number): boolean => kind >= Kind.ignorePain && kind <= Kind.dynamax;

/** The options that are not moves or items, by the kind of action that takes each. */
export const NAMED_ACTIONS = new Map<number, string>([
  [Kind.evade, 'Evade'],
  [Kind.clash, 'Clash'],
  [Kind.ignorePain, 'Ignore Pain'],
  [Kind.reroll, 'Reroll'],
  [Kind.dynamax, 'Dynamax'],
  [Kind.cureBurn, 'Cure Burn'],
  [Kind.switch, 'Switch'],
  [Kind.cover, 'Search for Cover'],
  [Kind.fray, 'Enter the Fray'],
  [Kind.run, 'Run Away'],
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
