/** What it is worth to end a move on a square. */
import type { Fighter } from '../battle/fighter.js';
import { mayStillMove } from '../battle/movement.js';
import { PARALYSIS, SLEEP } from '../catalog/statuses.js';
import { distance } from '../grid/bodies.js';
import type { Judge } from './judge.js';
import type { Outlook } from './outlook.js';

/** How much reach in the next round counts, when who goes first is not yet known. */
const NEXT_ROUND = 0.3;
/** Rounds for each square, to break ties towards closing in or keeping away. */
const DRIFT = 0.004;
/** Rounds for each Move still to be crossed under fire. */
const UNDER_FIRE = 0.5;

/** `gap` is the distance on open ground, and 0 where terrain must be walked round. */
function stepsTo(attacker: Fighter, target: Fighter, range: number, gap: number): number {
  if (gap === 0) return Math.min(50, attacker.gait.stepsToRange(attacker.x, attacker.y, target, range));
  return gap > range ? gap - range : 0;
}

/** The share of its best work that an attacker can do if it may walk this far first. */
function shareWithin({ tiers }: Outlook, attacker: Fighter, target: Fighter, allowance: number, gap: number): number {
  for (let i = 0; i < tiers.length; i++) {
    if (stepsTo(attacker, target, tiers[i].range, gap) <= allowance) return tiers[i].share;
  }
  return 0;
}

/** For the square that the Pokémon stands on, with this many turns still to take in the round. */
export function positionWorth(judge: Judge, fighter: Fighter, turnsLeft: number): number {
  const { scene, patience } = judge;
  const foes = scene.sides[1 - fighter.side];
  const ownMove = fighter.statuses & PARALYSIS ? 0 : fighter.kit.move;
  const free = scene.rules.movement === 'every-turn' ? ownMove : 0;
  const turn = judge.turnWorth[fighter.seat];
  const round = turn * judge.pace[fighter.seat];
  let best = -Infinity;
  let second = 0;
  let threat = 0;
  for (let i = 0; i < foes.length; i++) {
    const foe = foes[i];
    const mine = judge.outlook(fighter, foe);
    const theirs = judge.outlook(foe, fighter);
    const gap = scene.arena.open ? distance(fighter, foe) : 0;
    const foeTurns = foe.statuses & SLEEP ? 0 : Math.max(0, judge.turnsLeft(foe) - (foe.exhausted ? 1 : 0));
    const foeMove = foeTurns > 0 && mayStillMove(scene, foe) ? foe.kit.move : 0;
    const foeShare = foeTurns > 0 ? shareWithin(theirs, foe, fighter, foeMove, gap) : 0;

    // A foe that has yet to move is expected to close in, unless it is the one with the longer range.
    const outranged = theirs.range > mine.range && theirs.tiers.length > 0;
    const closing = outranged ? 0 : foeShare > 0 ? foeMove : 2 * foeMove;
    const now = Math.max(
      shareWithin(mine, fighter, foe, free, gap),
      closing > 0 ? 0.7 * shareWithin(mine, fighter, foe, closing, gap) : 0,
    );
    const next = shareWithin(mine, fighter, foe, ownMove + closing, gap);
    const held = foe.statuses & (PARALYSIS | SLEEP) ? 0.5 : 0;
    let foeNext = shareWithin(theirs, foe, fighter, foe.kit.move + closing, gap);
    if (held > 0) foeNext += held * (shareWithin(theirs, foe, fighter, 0, gap) - foeNext);
    threat += foeShare * foeTurns * judge.turnWorth[foe.seat] + NEXT_ROUND * foeNext * judge.roundWorth(foe);

    const steps = stepsTo(fighter, foe, mine.range, gap);
    let pull: number;
    if (outranged) pull = (-UNDER_FIRE * round * steps) / Math.max(1, ownMove);
    else if (mine.range > theirs.range) {
      pull =
        DRIFT * (patience * stepsTo(foe, fighter, theirs.range, gap) - 4 * Math.max(0, steps - patience * ownMove));
    } else pull = (-DRIFT * steps) / (patience * patience);
    const focus = foes.length === 1 ? 1 : (mine.rate * judge.hpWorth[foe.seat]) / turn;
    const worth = focus * (now * turnsLeft * turn + NEXT_ROUND * next * round) + pull;
    if (i > 0 && mine.tiers.length > 0 && mine.tiers[0].targets > 1) second = Math.max(second, Math.min(best, worth));
    if (worth > best) best = worth;
  }
  const allies = scene.sides[fighter.side].length;
  return best + second - (patience * threat) / allies;
}
