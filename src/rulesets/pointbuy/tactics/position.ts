/** What it is worth to end a move on a square. */
import { isDisarmed } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import { turnsBefore } from '../battle/initiative.js';
import { mayStillMove } from '../battle/movement.js';
import { PARALYSIS, SLEEP } from '../catalog/statuses.js';
import { distance } from '../grid/bodies.js';
import { Footwork, Duel, conditionOf } from './footwork.js';
import { shareAt, type Outlook } from './outlook.js';
import { duelLullOf, type Valuer } from './valuer.js';
import { Weight } from './weights.js';

/** What matters about the two Pokémon's freedom to move, as bits. */
const Stance = { foeMoves: 1, foeHeld: 2, held: 4 } as const;
/** The shares of its best work that each can do, now and next round, and the pull towards the right distance. */
const [NOW, NEXT, FOE_NOW, FOE_NEXT, PULL, TERMS] = [0, 1, 2, 3, 4, 5];
/** A way round terrain is not told apart from any longer one beyond this. */
const LONGEST_DETOUR = 40;

/** The distance on open ground that would leave an attacker as far to walk. */
function effectiveGap(attacker: Fighter, target: Fighter, { range }: Outlook): number {
  const gap = distance(attacker, target);
  if (attacker.gait.arena.open) return gap;
  const steps = attacker.gait.stepsToRange(attacker.x, attacker.y, target, range);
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

function turnsToFear(valuer: Valuer, foe: Fighter): number {
  return foe.statuses & SLEEP || isDisarmed(foe) ? 0 : Math.max(0, valuer.turnsLeft(foe) - (foe.exhausted ? 1 : 0));
}

function stanceOf(valuer: Valuer, fighter: Fighter, foe: Fighter, foeTurns: number): number {
  const foeMoves = foeTurns > 0 && mayStillMove(valuer.scene, foe) ? Stance.foeMoves : 0;
  const foeHeld = foe.statuses & (PARALYSIS | SLEEP) ? Stance.foeHeld : 0;
  return foeMoves | foeHeld | (fighter.statuses & PARALYSIS ? Stance.held : 0);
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

/** The shares of a foe's best work, now and next round, that will fall on a Pokémon's allies if it keeps away. */
export interface Cover {
  now: number;
  next: number;
}

const NO_COVER: Cover = { now: 0, next: 0 };

function coverBy(valuer: Valuer, ally: Fighter, fighter: Fighter, foe: Fighter): Cover {
  const { hpWorth } = valuer;
  const terms = tableOf(valuer, ally, foe, stanceOf(valuer, ally, foe, turnsToFear(valuer, foe)));
  const theirs = valuer.outlook(foe, ally);
  const at = effectiveGap(foe, ally, theirs) * TERMS;
  // An ally that is harder to hurt, or less of a loss, is worth standing behind.
  const harm = (theirs.rate * hpWorth[ally.seat]) / (valuer.outlook(foe, fighter).rate * hpWorth[fighter.seat]);
  const share = Math.min(1, harm) / theirs.potency;
  return { now: share * terms[at + FOE_NOW], next: share * terms[at + FOE_NEXT] };
}

/** A Pokémon's cover from each foe in play. An attack with several targets is used up only by as many allies. */
export function coversOf(valuer: Valuer, fighter: Fighter): Cover[] {
  const { sides } = valuer.scene;
  const allies = sides[fighter.side].filter((ally) => ally !== fighter);
  return sides[1 - fighter.side].map((foe) => {
    const targets = valuer.outlook(foe, fighter).tiers.at(0)?.targets ?? 1;
    if (allies.length < targets) return NO_COVER;
    const covers = allies.map((ally) => coverBy(valuer, ally, fighter, foe));
    return covers.sort((a, b) => b.now - a.now || b.next - a.next)[targets - 1];
  });
}

/**
 * The worth of the square that the Pokémon stands on, with this many turns still to take in the round. Only the harm
 * that it adds to its side's counts against it: whoever steps in first bears all, and whoever joins an ally little.
 */
export function positionWorth(valuer: Valuer, fighter: Fighter, turnsLeft: number, covers: readonly Cover[]): number {
  const { scene } = valuer;
  const foes = scene.sides[1 - fighter.side];
  const turn = valuer.turnWorth[fighter.seat];
  const round = valuer.roundWorth(fighter);
  let best = -Infinity;
  let second = 0;
  let threat = 0;
  for (let i = 0; i < foes.length; i++) {
    const foe = foes[i];
    const mine = valuer.outlook(fighter, foe);
    const foeTurns = turnsToFear(valuer, foe);
    const stance = stanceOf(valuer, fighter, foe, foeTurns);
    const terms = tableOf(valuer, fighter, foe, stance);
    const at = effectiveGap(fighter, foe, mine) * TERMS;
    const theirs = valuer.outlook(foe, fighter);
    const foeAt = effectiveGap(foe, fighter, theirs) * TERMS;
    const now = Math.max(0, terms[foeAt + FOE_NOW] / theirs.potency - covers[i].now);
    const next = Math.max(0, terms[foeAt + FOE_NEXT] / theirs.potency - covers[i].next);
    threat += now * foeTurns * valuer.turnWorth[foe.seat] + next * valuer.roundWorth(foe);
    const focus = (mine.rate * valuer.hpWorth[foe.seat]) / turn;
    const worth = focus * (terms[at + NOW] * turnsLeft * turn + terms[at + NEXT] * round) + terms[at + PULL] * round;
    if (i > 0 && mine.tiers.length > 0 && mine.tiers[0].targets > 1) second = Math.max(second, Math.min(best, worth));
    if (worth > best) best = worth;
  }
  return best + second - valuer.patience * threat * (scene.sides[fighter.side].length > 1 ? Weight.aheadOfAllies : 1);
}

/** The terms at every distance, measured once. */
function tableOf(valuer: Valuer, fighter: Fighter, foe: Fighter, stance: number): Float64Array {
  const { places } = valuer.outlook(fighter, foe);
  let table = places[stance];
  if (table === undefined) {
    const { width, height, open } = valuer.scene.arena;
    const widest = Math.max(width, height) + (open ? 0 : LONGEST_DETOUR);
    table = places[stance] = new Float64Array(widest * TERMS);
    for (let gap = 1; gap < widest; gap++) measure(valuer, fighter, foe, stance, gap, table);
  }
  return table;
}

export function footworkOf(valuer: Valuer, fighter: Fighter, foe: Fighter): Footwork {
  const { scene } = valuer;
  const first = fighter.side === 0 ? fighter : foe;
  const second = fighter.side === 0 ? foe : fighter;
  const outlook = valuer.outlook(first, second);
  outlook.duel ??= new Duel(scene, [first, second], [outlook, valuer.outlook(second, first)]);
  return outlook.duel.footwork(
    fighter.side,
    conditionOf(first) | (conditionOf(second) << 4),
    duelLullOf(scene, fighter, foe),
  );
}

/**
 * `positionWorth` for a duel on open ground, for several distances at once. The first `singles` leave the Pokémon its turns,
 * and the rest are double moves. Returns the worth of the distance `here`.
 */
export function distanceWorths(
  valuer: Valuer,
  fighter: Fighter,
  here: number,
  gaps: readonly number[],
  singles: number,
  count: number,
  out: Float64Array,
): number {
  const foe = valuer.scene.sides[1 - fighter.side][0];
  const foeTurns = turnsToFear(valuer, foe);
  const footwork = footworkOf(valuer, fighter, foe);
  const foeMoves = foeTurns > 0 && mayStillMove(valuer.scene, foe);
  const armed = !isDisarmed(fighter);
  const before = armed ? turnsBefore(fighter, foe) : 0;
  const after = armed ? valuer.turnsLeft(fighter) - before : 0;
  for (let i = 0; i < singles; i++) out[i] = footwork.worth(gaps[i], before, after, foeTurns, foeMoves);
  for (let i = singles; i < count; i++) out[i] = footwork.worth(gaps[i], 0, 0, foeTurns, foeMoves);
  return footwork.worth(here, before, after, foeTurns, foeMoves);
}
