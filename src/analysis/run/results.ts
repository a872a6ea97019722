/** What `run` returns and `run --json` writes. It holds no time, path or worker count. */
import type { EventKind, LineKind, Option, Tactics } from '../../sim/battle.js';
import type { BillItem } from '../../sim/ruleset.js';
import type { StyleName } from '../../sim/styles/index.js';
import type { Tally } from '../../sim/tally.js';
import type { Words } from '../../sim/words.js';
import type { Distribution, Estimate } from '../../stats/types.js';
import type { PlayRange, PracticeResults } from '../play/results.js';

/** What the results of every command begin with: enough to run it again. */
export interface Provenance {
  format: 1;
  /** Of evenmatch. */
  version: string;
  title: string;
  ruleset: string;
  /** Who wrote the rulebook. */
  credit: string;
  /** Only for a game that is not Pokémon. */
  words?: Words;
  seed: number;
  /** The scenario's; a build may have its own. */
  tactics: Tactics;
  /** Only for a game that is one function. It makes its own decisions, whatever `tactics` says. */
  ownTactics?: true;
  /** The scenario as one self-contained document, with `extends` and the command's flags folded in. */
  scenario: Record<string, unknown>;
  warnings: string[];
}

export interface BuildSummary {
  name: string;
  /** Builds of one class are fair to compare: "35 points, d8". */
  class: string;
  /** Short lines that describe it. */
  lines: string[];
  tactics: Tactics;
  /** Null in a ruleset without prices. */
  bill: { total: number; budget: number | null; items: BillItem[] } | null;
}

/** A build or team against the field. Mirror matches are left out, and every opponent counts equally. */
export interface Standing {
  name: string;
  /** Its build's class; for a team, its members' classes. */
  class: string;
  /** The builds that it is made of, repeats included. */
  builds: string[];
  /** The points that they cost in all, or null in a ruleset without prices or with several kinds of points. */
  points: number | null;
  opponents: number;
  score: Estimate;
  /** The opponents of its own class, and its score against them alone, or null if there are none. */
  peers: number;
  peerScore: Estimate | null;
}

export interface OptionResult extends Option {
  uses: number;
  usesPerBattle: Estimate;
  /** The share of battles in which it was used at all. */
  usedRate: Estimate;
  hits: number;
  misses: number;
  /** Null if it never had to hit. */
  hitRate: Estimate | null;
  /** Per hit, before the target's remaining HP caps it. Null if no hit dealt damage. */
  damage: Distribution | null;
}

export interface HpResult {
  /** HP taken from foes, per battle. */
  damageDealt: Distribution;
  /** HP lost to any cause, per battle. */
  damageTaken: Distribution;
  hpLeft: Distribution;
}

export interface FaintRates {
  faintRate: Estimate;
  /** From full HP by one hit. */
  oneShotRate: Estimate;
  faintedBeforeActingRate: Estimate;
}

export interface MemberResult extends HpResult, FaintRates {
  name: string;
  side: 'a' | 'b';
  maxHp: number;
  fainted: number;
  oneShot: number;
  faintedBeforeActing: number;
  turns: number;
  /** Over all its attacks. Null if it never had to hit. */
  hitRate: Estimate | null;
  /** Over all its attacks. Null if no hit dealt damage. */
  damagePerHit: Distribution | null;
  /** The statuses that it ever had, with the share of its turns begun under each. */
  statuses: { name: string; turns: number; uptime: Estimate }[];
  options: OptionResult[];
}

/** For a side, the rates are of any member fainting. A game that tells only outcomes has nothing here but its events. */
export interface SideResult extends Partial<HpResult>, Partial<FaintRates> {
  /** Each of the ruleset's events, per battle. */
  eventRates: Record<string, Estimate>;
}

/** One battle of the run, which `replay --battle` tells again. */
export interface Example {
  /** Counted from 1. */
  battle: number;
  outcome: 'win' | 'loss' | 'draw' | 'timeout';
  rounds: number;
  /** Left out in runs of very many matchups, and cut short for a very long battle. */
  story?: { kind: LineKind; text: string }[];
}

/** Counts and rates are from `a`'s side. */
export interface MatchupResult extends Pick<Tally, 'battles' | 'wins' | 'losses' | 'draws' | 'timeouts'> {
  a: string;
  b: string;
  /** Like `posts`, absent for a game that tells only outcomes, whose `members` is empty. */
  turns?: number;
  winRate: Estimate;
  /** Counts draws and timeouts as half a win. */
  score: Estimate;
  /** How far better play moves `score`. Null if that was not checked. */
  playRange: PlayRange | null;
  drawRate: Estimate;
  timeoutRate: Estimate;
  /** The first battle that timed out and the rule to blame, where the ruleset can tell. Only for the worst stalls of a large run. */
  stall?: { battle: number; cause: string };
  rounds: Distribution;
  posts?: Distribution;
  /** Counts for `[a, b]`. */
  events: Record<string, [number, number]>;
  sides: { a: SideResult; b: SideResult };
  members: MemberResult[];
  /** The commonest outcome at its nearest to the median length; and a win for the underdog, if there was one. */
  examples: { typical: Example; upset: Example | null };
}

export interface LadderRung {
  style: StyleName;
  /** For each matchup. */
  battles: number;
}

export interface LadderStep {
  from: StyleName;
  to: StyleName;
  /** For each matchup. */
  battles: number;
  /** The score that a side adds by playing `to` while its foe keeps to `from`, averaged over all sides and matchups. */
  gain: Estimate;
}

/** Its lists are in the order of the ladder's `styles`, with both sides in that style. */
export interface LadderMatchup {
  a: string;
  b: string;
  /** Of `a`. */
  scores: Estimate[];
  /** Null where neither is ahead beyond chance, allowing for the number of matchups. */
  winners: ('a' | 'b' | null)[];
  /** Each side is the winner in some style other than `random`. */
  dependsOnPlay: boolean;
}

export interface Ladder {
  /** From the worst to the best. */
  styles: LadderRung[];
  steps: LadderStep[];
  /** Each side's score against the field in each style; best under `greedy` first. */
  standings: { name: string; scores: Estimate[] }[];
  /** In the order of the run's. */
  matchups: LadderMatchup[];
}

/** What a game that treats its first side differently adds to a run. */
export interface Seats {
  /** The score of the side listed first, over every pair in both orders. */
  firstSideScore: Estimate;
  /** Each of `matchups` in the other order, unless that is among them too. These have no stories. */
  reversed: MatchupResult[];
}

export interface RunResults extends Provenance, PracticeResults {
  command: 'run';
  maxRounds: number;
  /** What the keys of each matchup's `events` mean. */
  eventKinds: EventKind[];
  builds: BuildSummary[];
  /** Best first. With `seats`, the two orders of a pair count equally. */
  ranking: Standing[];
  /** As written. */
  matchups: MatchupResult[];
  /** Only where the order of the sides matters. */
  seats?: Seats;
  /** Only if it was asked for. */
  ladder?: Ladder;
}
