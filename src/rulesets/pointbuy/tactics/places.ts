/** What it is worth to end a move on a square, in a crowd or on terrain. */
import { MAX_ACTIONS } from '../../../sim/battle.js';
import type { Fighter } from '../battle/fighter.js';
import { mayStillMove } from '../battle/movement.js';
import { PARALYSIS, SLEEP } from '../catalog/statuses.js';
import { distance, distanceFrom } from '../grid/bodies.js';
import type { SquareList } from './known-lists.js';
import { shareAt, type Outlook } from './outlook.js';
import { turnsToFear } from './position.js';
import type { Valuer } from './valuer.js';
import { Weight } from './weights.js';

/** What matters about the two Pokémon's freedom to move, as bits. */
const Stance = { foeMoves: 1, foeHeld: 2, held: 4 } as const;
/** The shares of its best work that each can do, now and next round, and the pull towards the right distance. */
const [NOW, NEXT, FOE_NOW, FOE_NEXT, PULL, TERMS] = [0, 1, 2, 3, 4, 5];
/** A way round terrain is not told apart from any longer one beyond this. */
const LONGEST_DETOUR = 40;

/** A share is never negative. */
const UNMEASURED = -1;

// Shared by every battle in the thread.
/** By square on the list: its worth against the best foe and against a second target, and the harm that it draws. */
const bests = new Float64Array(MAX_ACTIONS);
const seconds = new Float64Array(MAX_ACTIONS);
const harms = new Float64Array(MAX_ACTIONS);
/** The shares of a foe's best work, now and next round, that each of a Pokémon's allies draws; the greatest first. */
const drawnNow = new Float64Array(32);
const drawnNext = new Float64Array(32);

/** The distance on open ground that would leave an attacker with this range as far to walk. */
function effectiveGap(gap: number, steps: number, range: number): number {
  return steps === 0 ? gap : Math.min(range + steps, gap + LONGEST_DETOUR);
}

function gapFor(attacker: Fighter, target: Fighter, range: number): number {
  const { gait, x, y } = attacker;
  const gap = distance(attacker, target);
  return gait.arena.open ? gap : effectiveGap(gap, gait.stepsToRange(x, y, target, range), range);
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

function stanceOf(fighter: Fighter, foe: Fighter, foeMoves: boolean): number {
  const foeHeld = foe.statuses & (PARALYSIS | SLEEP) ? Stance.foeHeld : 0;
  return (foeMoves ? Stance.foeMoves : 0) | foeHeld | (fighter.statuses & PARALYSIS ? Stance.held : 0);
}

/** The terms at every distance, each to be measured when it is first needed. */
function newTable({ scene: { arena } }: Valuer): Float64Array {
  const widest = Math.max(arena.width, arena.height) + (arena.open ? 0 : LONGEST_DETOUR);
  return new Float64Array(widest * TERMS).fill(UNMEASURED);
}

function measure(
  valuer: Valuer,
  fighter: Fighter,
  foe: Fighter,
  stance: number,
  gap: number,
  terms: Float64Array,
): void {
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

/** Ranks the allies by what they draw of a foe's attacks if the Pokémon keeps away. */
function rankCover(valuer: Valuer, fighter: Fighter, foe: Fighter, foeMoves: boolean): void {
  const { hpWorth } = valuer;
  const allies = valuer.scene.sides[fighter.side];
  const ownHarm = valuer.outlook(foe, fighter).rate * hpWorth[fighter.seat];
  let count = 0;
  for (let i = 0; i < allies.length; i++) {
    const ally = allies[i];
    if (ally === fighter) continue;
    const stance = stanceOf(ally, foe, foeMoves);
    const terms = (valuer.outlook(ally, foe).places[stance] ??= newTable(valuer));
    const theirs = valuer.outlook(foe, ally);
    const gap = gapFor(foe, ally, theirs.range);
    if (terms[gap * TERMS + NOW] === UNMEASURED) measure(valuer, ally, foe, stance, gap, terms);
    // An ally that is harder to hurt, or less of a loss, is worth standing behind.
    const share = Math.min(1, (theirs.rate * hpWorth[ally.seat]) / ownHarm) / theirs.potency;
    const now = share * terms[gap * TERMS + FOE_NOW];
    const next = share * terms[gap * TERMS + FOE_NEXT];
    let at = count++;
    for (; at > 0 && (drawnNow[at - 1] < now || (drawnNow[at - 1] === now && drawnNext[at - 1] < next)); at--) {
      drawnNow[at] = drawnNow[at - 1];
      drawnNext[at] = drawnNext[at - 1];
    }
    drawnNow[at] = now;
    drawnNext[at] = next;
  }
}

/** Adds one foe's part to `bests`, `seconds` and `harms`, for each square on the list and then for the Pokémon's own. */
function weighAgainst(valuer: Valuer, fighter: Fighter, foe: Fighter, list: SquareList, isFirst: boolean): void {
  const { scene } = valuer;
  const { arena } = scene;
  const { squares, singles, count } = list;
  const mine = valuer.outlook(fighter, foe);
  const theirs = valuer.outlook(foe, fighter);
  const foeTurns = turnsToFear(valuer, foe);
  const foeMoves = foeTurns > 0 && mayStillMove(scene, foe);
  const stance = stanceOf(fighter, foe, foeMoves);
  const terms = (mine.places[stance] ??= newTable(valuer));
  // An attack with several targets is used up only by as many allies.
  const targets = theirs.tiers.length > 0 ? theirs.tiers[0].targets : 1;
  const covered = scene.sides[fighter.side].length > targets;
  if (covered) rankCover(valuer, fighter, foe, foeMoves);
  const coverNow = covered ? drawnNow[targets - 1] : 0;
  const coverNext = covered ? drawnNext[targets - 1] : 0;

  const perShare = 1 / theirs.potency;
  const harmNow = foeTurns * valuer.turnWorth[foe.seat];
  const harmNext = valuer.roundWorth(foe);
  const work = mine.rate * valuer.hpWorth[foe.seat];
  const workNow = work * valuer.turnsLeft(fighter);
  const workNext = work * valuer.pace[fighter.seat];
  const round = valuer.roundWorth(fighter);
  const sweeps = !isFirst && mine.tiers.length > 0 && mine.tiers[0].targets > 1;
  const start = arena.square(fighter.x, fighter.y);
  const approach = arena.open ? undefined : fighter.gait.approach(foe, mine.range);
  for (let i = 0; i <= count; i++) {
    const square = i < count ? squares[i] : start;
    let gap = distanceFrom(arena.xs[square], arena.ys[square], fighter.size, foe);
    let foeGap = gap;
    if (approach !== undefined) {
      const foeSteps = foe.gait.approachTo(square, fighter.size, theirs.range)[arena.square(foe.x, foe.y)];
      foeGap = effectiveGap(gap, foeSteps, theirs.range);
      gap = effectiveGap(gap, approach[square], mine.range);
      if (terms[foeGap * TERMS + NOW] === UNMEASURED) measure(valuer, fighter, foe, stance, foeGap, terms);
    }
    const at = gap * TERMS;
    if (terms[at + NOW] === UNMEASURED) measure(valuer, fighter, foe, stance, gap, terms);
    const now = terms[foeGap * TERMS + FOE_NOW] * perShare - coverNow;
    const next = terms[foeGap * TERMS + FOE_NEXT] * perShare - coverNext;
    harms[i] += positive(now) * harmNow + positive(next) * harmNext;
    const keepsTurns = i < singles || i === count;
    const worth = (keepsTurns ? terms[at + NOW] * workNow : 0) + terms[at + NEXT] * workNext + terms[at + PULL] * round;
    if (sweeps) seconds[i] = Math.max(seconds[i], Math.min(bests[i], worth));
    if (isFirst || worth > bests[i]) bests[i] = worth;
  }
}

/** `Math.max` with 0, without a branch. */
function positive(value: number): number {
  return (value + Math.abs(value)) / 2;
}

/**
 * Writes the worth of each square on the list, and returns that of staying. Only the harm that the Pokémon adds to its
 * side's counts against it: whoever steps in first bears all, and whoever joins an ally little.
 */
export function placeWorths(valuer: Valuer, fighter: Fighter, list: SquareList, out: Float64Array): number {
  const { sides } = valuer.scene;
  const foes = sides[1 - fighter.side];
  for (let i = 0; i <= list.count; i++) seconds[i] = harms[i] = 0;
  for (let i = 0; i < foes.length; i++) weighAgainst(valuer, fighter, foes[i], list, i === 0);
  const care = valuer.patience * (sides[fighter.side].length > 1 ? Weight.aheadOfAllies : 1);
  for (let i = 0; i <= list.count; i++) out[i] = bests[i] + seconds[i] - care * harms[i];
  return out[list.count];
}
