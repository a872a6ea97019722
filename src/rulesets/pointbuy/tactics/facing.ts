import { FRACTION } from '../../../sim/fraction.js';
import { NONE, type Fighter } from '../battle/fighter.js';
import { PARALYSIS, SLEEP } from '../catalog/statuses.js';
import type { Approach } from '../grid/approach.js';
import type { Chase } from '../grid/chase.js';
import { shareAt, type Outlook } from './outlook.js';
import type { Valuer } from './valuer.js';
import { Weight } from './weights.js';

/** What matters about the two Pokémon's freedom to move, as bits. */
const Stance = { foeMoves: 1, foeHeld: 2, held: 4 } as const;
/** The shares of its best work that each can do, now and next round, and the pull towards the right distance. */
export const [NOW, NEXT, FOE_NOW, FOE_NEXT, PULL] = [0, 1, 2, 3, 4];
const TERMS = 5;
/** A share is never negative. */
const UNMEASURED = -1;
const NO_TERMS = new Float64Array(0);
/** A way round terrain is not told apart from any longer one beyond this. */
const LONGEST_DETOUR = 40;

/** The distance on open ground that would leave an attacker with this range as far to walk. */
function effectiveGap(gap: number, steps: number, range: number): number {
  return steps === 0 ? gap : Math.min(range + steps, gap + LONGEST_DETOUR);
}

/** The pull towards the right distance, for when nothing else tells two apart. */
function pullAt(mine: Outlook, theirs: Outlook, move: number, gap: number): number {
  const steps = Math.max(0, gap - mine.range);
  if (theirs.range > mine.range && theirs.tiers.length > 0) {
    // Ground on which it can answer in kind is no worse to cross than any other.
    const answer = Math.min(1, shareAt(mine.tiers, theirs.range) / theirs.tiers[0].share);
    return -steps * (Weight.pull.perSquare + (Weight.pull.underFire * (1 - answer)) / Math.max(1, move));
  }
  if (mine.range <= theirs.range) return -Weight.pull.perSquare * steps;
  return Weight.pull.perSquare * (Math.max(0, gap - theirs.range) - Weight.pull.tooFar * Math.max(0, steps - move));
}

/**
 * How one Pokémon's square bears on its fight with one foe, while neither changes type. It keeps to hand what it needs
 * of their outlooks.
 */
export class Facing {
  /** The HP a turn that each takes from the other, and what effects multiply the foe's by. */
  readonly rate: number = FRACTION;
  readonly foeRate: number = FRACTION;
  readonly foePotency: number = FRACTION;
  /** The targets of each one's best attack. */
  readonly targets: number;
  readonly foeTargets: number;
  /** Whether the foe can move and strike from farther off than the Pokémon can. */
  readonly outreached: boolean;
  /** By distance, in the present stance; `ownTerms` and `foeTerms` say where to look. */
  terms: Float64Array = NO_TERMS;
  private stance = NONE;
  private readonly typings: number;
  private readonly tables: Outlook['places'];
  private readonly range: number;
  private readonly foeRange: number;
  /** On terrain: its ways to the foe, and the foe's to it. */
  private readonly approach: Approach | undefined;
  private readonly chase: Chase | undefined;
  private foeSquare = 0;

  constructor(
    private readonly valuer: Valuer,
    private readonly fighter: Fighter,
    private readonly foe: Fighter,
  ) {
    const mine = valuer.outlook(fighter, foe);
    const theirs = valuer.outlook(foe, fighter);
    this.typings = typingsOf(fighter, foe);
    this.rate = mine.rate;
    this.foeRate = theirs.rate;
    this.foePotency = theirs.potency;
    this.targets = mine.tiers.at(0)?.targets ?? 1;
    this.foeTargets = theirs.tiers.at(0)?.targets ?? 1;
    this.outreached = foe.kit.longestRange + foe.kit.move > fighter.kit.longestRange + fighter.kit.move;
    this.range = mine.range;
    this.foeRange = theirs.range;
    this.tables = mine.places;
    const { open } = foe.gait.arena;
    this.approach = open ? undefined : fighter.gait.approachTo(foe.size, mine.range);
    this.chase = open ? undefined : foe.gait.chase(fighter.size, theirs.range);
  }

  isOf(fighter: Fighter, foe: Fighter): boolean {
    return fighter === this.fighter && foe === this.foe && typingsOf(fighter, foe) === this.typings;
  }

  /** Takes in where the foe stands, and who can move. */
  look(foeMoves: boolean): this {
    const { fighter, foe } = this;
    const { arena } = foe.gait;
    const foeHeld = foe.statuses & (PARALYSIS | SLEEP) ? Stance.foeHeld : 0;
    const stance = (foeMoves ? Stance.foeMoves : 0) | foeHeld | (fighter.statuses & PARALYSIS ? Stance.held : 0);
    if (stance !== this.stance) this.adopt(stance);
    this.foeSquare = arena.square(foe.x, foe.y);
    return this;
  }

  /** Where in `terms` the Pokémon's own prospects are, on a square at some distance from the foe. */
  ownTerms(square: number, gap: number): number {
    if (this.approach === undefined) return this.measured(gap);
    return this.measured(effectiveGap(gap, this.approach.steps(square, this.foeSquare), this.range));
  }

  /** Where the foe's are. */
  foeTerms(square: number, gap: number): number {
    if (this.chase === undefined) return this.measured(gap);
    return this.measured(effectiveGap(gap, this.chase.steps(this.foeSquare, square), this.foeRange));
  }

  private adopt(stance: number): void {
    const { width, height, open } = this.foe.gait.arena;
    const widest = Math.max(width, height) + (open ? 0 : LONGEST_DETOUR);
    this.stance = stance;
    this.terms = this.tables[stance] ??= new Float64Array(widest * TERMS).fill(UNMEASURED);
  }

  private measured(gap: number): number {
    if (this.terms[gap * TERMS + NOW] === UNMEASURED) this.measure(gap);
    return gap * TERMS;
  }

  private measure(gap: number): void {
    const { valuer, fighter, foe, stance, terms } = this;
    const at = gap * TERMS;
    const mine = valuer.outlook(fighter, foe);
    const theirs = valuer.outlook(foe, fighter);
    const ownMove = stance & Stance.held ? 0 : fighter.kit.move;
    const foeMove = stance & Stance.foeMoves ? foe.kit.move : 0;
    const foeNow = (terms[at + FOE_NOW] = shareAt(theirs.tiers, gap - foeMove));
    // A foe that has yet to move is expected to close in, unless it is the one with the longer range.
    const outranged = theirs.range > mine.range && theirs.tiers.length > 0;
    const closing = outranged ? 0 : foeNow > 0 ? foeMove : 2 * foeMove;
    const now = shareAt(mine.tiers, gap - (valuer.scene.book.movesEveryTurn ? ownMove : 0));
    terms[at + NOW] = closing > 0 ? Math.max(now, Weight.reach.ifFoeCloses * shareAt(mine.tiers, gap - closing)) : now;
    terms[at + NEXT] = Weight.reach.nextRound * shareAt(mine.tiers, gap - (ownMove + closing));
    const foeNext = shareAt(theirs.tiers, gap - (foe.kit.move + closing));
    terms[at + FOE_NEXT] =
      Weight.reach.nextRound * (stance & Stance.foeHeld ? (foeNext + shareAt(theirs.tiers, gap)) / 2 : foeNext);
    terms[at + PULL] = pullAt(mine, theirs, ownMove, gap);
  }
}

function typingsOf(fighter: Fighter, foe: Fighter): number {
  return fighter.typing * 32 + foe.typing;
}
