/** What it is worth to end a move on a square, in a crowd or on terrain. */
import { MAX_ACTIONS } from '../../../sim/battle.js';
import type { Fighter } from '../battle/fighter.js';
import { mayStillMove } from '../battle/movement.js';
import type { Scene } from '../battle/scene.js';
import { distance, distanceFrom } from '../grid/bodies.js';
import { FOE_NEXT, FOE_NOW, NEXT, NOW, PULL, type Facing } from './facing.js';
import type { SquareList } from './known-lists.js';
import { turnsToFear } from './position.js';
import type { Valuer } from './valuer.js';
import { Weight } from './weights.js';

// Shared by every battle in the thread.
/** By square on the list: its worth against the best foe and against a second target, and the harm that it draws. */
const bests = new Float64Array(MAX_ACTIONS);
const seconds = new Float64Array(MAX_ACTIONS);
const harms = new Float64Array(MAX_ACTIONS);
/** The shares of a foe's best work, now and next round, that each of a Pokémon's allies draws; the greatest first. */
const drawnNow = new Float64Array(32);
const drawnNext = new Float64Array(32);

/** Ranks the allies by what they draw of a foe's attacks if the Pokémon keeps away. */
function rankCover(valuer: Valuer, fighter: Fighter, foe: Fighter, foeMoves: boolean, ownHarm: number): void {
  const { arena, sides } = valuer.scene;
  const { hpWorth } = valuer;
  const allies = sides[fighter.side];
  let count = 0;
  for (let i = 0; i < allies.length; i++) {
    const ally = allies[i];
    if (ally === fighter) continue;
    const facing = valuer.facing(ally, foe).look(foeMoves);
    const foeAt = facing.foeTerms(arena.square(ally.x, ally.y), distance(ally, foe));
    // An ally that is harder to hurt, or less of a loss, is worth standing behind.
    const harm = facing.foeRate * hpWorth[ally.seat];
    const share = (harm < ownHarm ? harm : ownHarm) / (ownHarm * facing.foePotency);
    const now = share * facing.terms[foeAt + FOE_NOW];
    const next = share * facing.terms[foeAt + FOE_NEXT];
    let at = count++;
    for (; at > 0 && (drawnNow[at - 1] < now || (drawnNow[at - 1] === now && drawnNext[at - 1] < next)); at--) {
      drawnNow[at] = drawnNow[at - 1];
      drawnNext[at] = drawnNext[at - 1];
    }
    drawnNow[at] = now;
    drawnNext[at] = next;
  }
}

/** The share of a foe's harm that is worth keeping away from. */
function fearOf({ inPlay, lastBlood }: Scene, { outreached }: Facing): number {
  return outreached && inPlay.length > 2 && lastBlood > 0 ? Weight.outreached : 1;
}

/** Adds one foe's part to `bests`, `seconds` and `harms`, for each square on the list and then for the Pokémon's own. */
function weighAgainst(valuer: Valuer, fighter: Fighter, foe: Fighter, list: SquareList, isFirst: boolean): void {
  const { scene } = valuer;
  const { arena } = scene;
  const { squares, singles, count } = list;
  const foeTurns = turnsToFear(valuer, foe);
  const foeMoves = foeTurns > 0 && mayStillMove(scene, foe);
  const facing = valuer.facing(fighter, foe).look(foeMoves);
  const { terms, foeTargets } = facing;
  // An attack with several targets is used up only by as many allies.
  const covered = scene.sides[fighter.side].length > foeTargets;
  if (covered) rankCover(valuer, fighter, foe, foeMoves, facing.foeRate * valuer.hpWorth[fighter.seat]);
  const coverNow = covered ? drawnNow[foeTargets - 1] : 0;
  const coverNext = covered ? drawnNext[foeTargets - 1] : 0;

  const perShare = 1 / facing.foePotency;
  const fear = fearOf(scene, facing);
  const harmNow = fear * foeTurns * valuer.turnWorth[foe.seat];
  const harmNext = fear * valuer.roundWorth(foe);
  const work = facing.rate * valuer.hpWorth[foe.seat];
  const workNow = work * valuer.turnsLeft(fighter);
  const workNext = work * valuer.pace[fighter.seat];
  const round = valuer.roundWorth(fighter);
  const sweeps = !isFirst && facing.targets > 1;
  const start = arena.square(fighter.x, fighter.y);
  for (let i = 0; i <= count; i++) {
    const square = i < count ? squares[i] : start;
    const gap = distanceFrom(arena.xs[square], arena.ys[square], fighter.size, foe);
    const at = facing.ownTerms(square, gap);
    const foeAt = facing.foeTerms(square, gap);
    const now = terms[foeAt + FOE_NOW] * perShare - coverNow;
    const next = terms[foeAt + FOE_NEXT] * perShare - coverNext;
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
