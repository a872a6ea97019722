/** Each status has the bit of its place in this list. */
export const STATUSES = [
  ...['burn', 'burn 2', 'burn 3', 'paralysis', 'frozen', 'poison', 'bad poison'],
  ...['sleep', 'confused', 'in love', 'flinch', 'disabled'],
] as const;
export type StatusName = (typeof STATUSES)[number];

export const bitOf = (status: StatusName): number => 1 << STATUSES.indexOf(status);
export const statusName = (bit: number): StatusName => STATUSES[31 - Math.clz32(bit)];

export const BURN_1 = bitOf('burn');
export const BURNS = BURN_1 | bitOf('burn 2') | bitOf('burn 3');
export const PARALYSIS = bitOf('paralysis');
export const FROZEN = bitOf('frozen');
export const BAD_POISON = bitOf('bad poison');
export const POISONS = bitOf('poison') | BAD_POISON;
export const SLEEP = bitOf('sleep');
export const CONFUSED = bitOf('confused');
export const IN_LOVE = bitOf('in love');
export const FLINCH = bitOf('flinch');
export const DISABLED = bitOf('disabled');
export const HELPLESS = FROZEN | SLEEP | FLINCH;
/** What the moves and terrains that keep statuses off mean by them. */
export const AILMENTS = BURNS | PARALYSIS | FROZEN | POISONS | SLEEP | CONFUSED;
export const EVERY_STATUS = (1 << STATUSES.length) - 1;
export const ENDED_BY_SWITCH = CONFUSED | IN_LOVE | FLINCH;

/** The degrees of one status, of which a Pokémon has only the worst. */
export const familyOf = (bit: number): number => (bit & BURNS ? BURNS : bit & POISONS ? POISONS : bit);
/** 1 to 3, or 0 without a burn. */
export const burnDegree = (statuses: number): number => 32 - Math.clz32(statuses & BURNS);

export const IMMUNE_TYPES = new Map([
  ['Fire', BURNS],
  ['Electric', PARALYSIS],
  ['Ice', FROZEN],
  ['Poison', POISONS],
  ['Steel', POISONS],
]);

/** The types that are super-effective against ice. */
export const ICE_BREAKERS = ['Fire', 'Fighting', 'Rock', 'Steel'];

export const STATUS_ALIASES: [string, StatusName][] = (
  [
    ['burn', 'burn 1', 'burned', 'brn'],
    ['paralysis', 'paralyze', 'paralyzed', 'paralysed', 'par'],
    ['frozen', 'freeze', 'frz'],
    ['poison', 'poisoned', 'psn'],
    ['bad poison', 'badly poisoned', 'badly poison', 'toxic', 'tox'],
    ['sleep', 'asleep', 'slp'],
    ['confused', 'confuse', 'confusion'],
    ['in love', 'love', 'attract', 'infatuate', 'infatuated', 'infatuation', 'infaturate'],
    ['flinch', 'flinched'],
    ['disabled', 'disable'],
  ] as [StatusName, ...string[]][]
).flatMap(([name, ...aliases]) => aliases.map((alias): [string, StatusName] => [alias, name]));
