/** What battles add up to. Everything is an integer, so tallies merge exactly, in any order. */

/** `[value, count]` pairs in rising order of value, without the empty ones. */
export type Histogram = [value: number, count: number][];

/** Numbers taken from every battle, from side 0's point of view. `points` is 2 for a win, 1 for a draw or timeout. */
// The recorder takes both of these lists in their order.
export const BATTLE_MEASURES = ['points', 'win', 'draw', 'timeout', 'rounds', 'posts', 'firstMoverPoints'] as const;

/**
 * Numbers taken from every battle for each side. The three about fainting are 1 if any member does; `comeback` is 1 if
 * the side won after trailing by `COMEBACK_GAP`.
 */
export const SIDE_MEASURES = [
  'damageDealt',
  'damageTaken',
  'hpLeft',
  'faint',
  'oneShot',
  'faintedBeforeActing',
  'turns',
  'turnsLost',
  'movedFirst',
  'comeback',
] as const;

/** A side trails badly when the share of its HP that it has left is this much less than the foe's. */
export const COMEBACK_GAP = 1 / 3;

export type BattleMeasure = (typeof BATTLE_MEASURES)[number];
export type SideMeasure = (typeof SIDE_MEASURES)[number];

export function battleMeasure(name: BattleMeasure): number {
  return BATTLE_MEASURES.indexOf(name);
}

export function sideMeasure(name: SideMeasure, side: number): number {
  return BATTLE_MEASURES.length + 2 * SIDE_MEASURES.indexOf(name) + side;
}

/** Where the count of an engine's nth event stands among the measures. */
export function eventMeasure(event: number, side: number): number {
  return BATTLE_MEASURES.length + 2 * (SIDE_MEASURES.length + event) + side;
}

export interface HpTally {
  damageDealt: Histogram;
  damageTaken: Histogram;
  hpLeft: Histogram;
}

export interface OptionTally {
  uses: number;
  /** Battles in which it was used at all. */
  battles: number;
  hits: number;
  misses: number;
  /** Of the hits that deal damage, before the target's remaining HP caps it. */
  damage: Histogram;
  /** The sum over battles of the square of its uses. */
  useSquares: number;
}

export interface MemberTally extends HpTally {
  fainted: number;
  oneShot: number;
  faintedBeforeActing: number;
  turns: number;
  /** For each of the engine's statuses, the turns begun under it. */
  statusTurns: number[];
  /** For a ratio's interval: sums over battles of turns², and for each status of its turns² and its turns × all turns. */
  turnSquares: number;
  statusSquares: number[];
  statusProducts: number[];
  options: OptionTally[];
}

export interface Detail {
  /** For each measure: its sum, the sum of its square, and the sum of its squared gap from the first arm. */
  sums: number[];
  squares: number[];
  gapSquares: number[];
  rounds: Histogram;
  posts: Histogram;
  /** Damage per hit, in percent of the target's maximum HP, up to 100. */
  hitShare: Histogram;
  sides: [HpTally, HpTally];
  members: MemberTally[];
  /** The lowest-numbered battle with each outcome and length, in rising order of those two. */
  firsts: [outcome: number, rounds: number, battle: number][];
}

/** To a whole score. */
export const LUCK_UNITS = 4096;

export interface Tally {
  battles: number;
  wins: number;
  losses: number;
  draws: number;
  timeouts: number;
  /** The sum over battles of the squared gap in `points` from its base, the first arm unless the contest says. */
  gapSquares: number;
  /** Battles that ended otherwise than in its base: in outcome, length, or the HP that anyone had lost. */
  changed: number;
  /** Only from contests that ask for it: the sum of `Table.luck`, in `LUCK_UNITS`. */
  luck?: number;
  /** Only from jobs that ask for it. */
  detail?: Detail;
}

export function mergeHistograms(a: Histogram, b: Histogram): Histogram {
  const counts = new Map(a);
  for (const [value, count] of b) counts.set(value, (counts.get(value) ?? 0) + count);
  return [...counts].sort((x, y) => x[0] - y[0]);
}

const add = (a: number[], b: number[]): number[] => a.map((value, i) => value + b[i]);

function mergeHp(a: HpTally, b: HpTally): HpTally {
  return {
    damageDealt: mergeHistograms(a.damageDealt, b.damageDealt),
    damageTaken: mergeHistograms(a.damageTaken, b.damageTaken),
    hpLeft: mergeHistograms(a.hpLeft, b.hpLeft),
  };
}

function mergeOptions(a: OptionTally, b: OptionTally): OptionTally {
  return {
    uses: a.uses + b.uses,
    battles: a.battles + b.battles,
    hits: a.hits + b.hits,
    misses: a.misses + b.misses,
    damage: mergeHistograms(a.damage, b.damage),
    useSquares: a.useSquares + b.useSquares,
  };
}

function mergeMembers(a: MemberTally, b: MemberTally): MemberTally {
  return {
    ...mergeHp(a, b),
    fainted: a.fainted + b.fainted,
    oneShot: a.oneShot + b.oneShot,
    faintedBeforeActing: a.faintedBeforeActing + b.faintedBeforeActing,
    turns: a.turns + b.turns,
    statusTurns: add(a.statusTurns, b.statusTurns),
    turnSquares: a.turnSquares + b.turnSquares,
    statusSquares: add(a.statusSquares, b.statusSquares),
    statusProducts: add(a.statusProducts, b.statusProducts),
    options: a.options.map((option, i) => mergeOptions(option, b.options[i])),
  };
}

function mergeFirsts(a: Detail['firsts'], b: Detail['firsts']): Detail['firsts'] {
  const all = [...a, ...b].sort((x, y) => x[0] - y[0] || x[1] - y[1] || x[2] - y[2]);
  return all.filter((first, i) => i === 0 || first[0] !== all[i - 1][0] || first[1] !== all[i - 1][1]);
}

function mergeDetails(a: Detail, b: Detail): Detail {
  return {
    sums: add(a.sums, b.sums),
    squares: add(a.squares, b.squares),
    gapSquares: add(a.gapSquares, b.gapSquares),
    rounds: mergeHistograms(a.rounds, b.rounds),
    posts: mergeHistograms(a.posts, b.posts),
    hitShare: mergeHistograms(a.hitShare, b.hitShare),
    sides: [mergeHp(a.sides[0], b.sides[0]), mergeHp(a.sides[1], b.sides[1])],
    members: a.members.map((member, i) => mergeMembers(member, b.members[i])),
    firsts: mergeFirsts(a.firsts, b.firsts),
  };
}

/** The tally of two sets of battles of one setup. */
export function mergeTallies(a: Tally, b: Tally): Tally {
  return {
    battles: a.battles + b.battles,
    wins: a.wins + b.wins,
    losses: a.losses + b.losses,
    draws: a.draws + b.draws,
    timeouts: a.timeouts + b.timeouts,
    gapSquares: a.gapSquares + b.gapSquares,
    changed: a.changed + b.changed,
    ...(a.luck !== undefined && { luck: a.luck + (b.luck ?? 0) }),
    detail: a.detail && b.detail && mergeDetails(a.detail, b.detail),
  };
}

/** The tallies of two sets of battles of one contest, of which the first may be none. */
export function mergeArms(a: readonly Tally[] | undefined, b: Tally[]): Tally[] {
  return a?.map((tally, arm) => mergeTallies(tally, b[arm])) ?? b;
}

type PackedTally = [number, number, number, number, number, number, Pick<Tally, 'luck' | 'detail'>?];

/** As short JSON, for keeping. */
export function packTallies(tallies: readonly Tally[]): string {
  return JSON.stringify(
    tallies.map(({ wins, losses, draws, timeouts, gapSquares, changed, luck, detail }): PackedTally => {
      const counts = [wins, losses, draws, timeouts, gapSquares, changed] as const;
      return luck === undefined && !detail ? [...counts] : [...counts, { luck, detail }];
    }),
  );
}

export function unpackTallies(text: string): Tally[] {
  return (JSON.parse(text) as PackedTally[]).map(([wins, losses, draws, timeouts, gapSquares, changed, rest]) => {
    return { battles: wins + losses + draws + timeouts, wins, losses, draws, timeouts, gapSquares, changed, ...rest };
  });
}
