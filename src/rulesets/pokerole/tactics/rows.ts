/** What each of a Pokémon's moves is worth as its next action, the one after, and so on. */
import { countBits, lowestBit } from '../../shared/bits.js';
import { chargersOf } from '../battle/allowed.js';
import { reachOf } from '../battle/attack.js';
import { NO_MOVE, type Fighter } from '../battle/fighter.js';
import type { KitMove } from '../battle/kit.js';
import { accuracyPenalty, accuracyPool, reactionPenalty } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { Aim } from '../battle/stats.js';
import { MAX_MOVES } from '../build.js';
import { STEPS, chances, chancesOf, openRolls, rollsOf } from './chances.js';
import { MOVES_A_PAGE, landings, openLandings, unkeptMoves, writeLanding } from './landing.js';
import { atLeast, lossOf } from './odds.js';
import { guardsOf } from './portrait.js';
import { weights } from './weights.js';

/** A row for each move, with its worth by step. From `SCRATCH` on is a second set of rows, for other aims. */
const SCRATCH = (MAX_MOVES + 1) * STEPS;
export const worths = new Float32Array(2 * SCRATCH);
/** By row: the parties that its move reaches. */
const reaches = new Int32Array(2 * SCRATCH);
/** By party, while rows are being filled: the moves that reach it. */
const reachers = new Int32Array(32);
const PAGE = (1 << MOVES_A_PAGE) - 1;
/** The moves that `weighMoves` has weighed, as bits. */
let weighed = 0;

/** The moves that must be charged first, as bits. */
export const slowMoves = (scene: Scene, user: Fighter): number =>
  user.kit.chargers !== 0 && user.charged === NO_MOVE ? chargersOf(scene, user) : 0;

/** Adds the worth against one target of some moves, which share the pages that begin with move `first`. */
function addTarget(
  scene: Scene,
  user: Fighter,
  moves: number,
  first: number,
  target: Fighter,
  foe: Fighter,
  extra: number,
  rows: number,
): void {
  const landingPage = openLandings(scene, user, first, target, foe, extra);
  const rollPage = openRolls(scene, user, first, target);
  const slow = slowMoves(scene, user);
  const unkept = unkeptMoves(user, target);
  const guards = target === user ? 0 : guardsOf(scene, target);
  const hindrance = reactionPenalty(scene, target);
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const index = lowestBit(rest);
    const move = user.kit.moves[index];
    const at = landingPage + 2 * (index - first);
    if (unkept & move.bit || Number.isNaN(landings[at])) writeLanding(scene, user, move, target, foe, extra, at);
    const plain = landings[at];
    const critical = landings[at + 1];
    if (plain === 0) continue;
    const delay = (slow >> index) & 1;
    const roll = rollsOf(scene, user, move, target, rollPage, index - first);
    const odds = chancesOf(roll, user.actions + 1 + delay, guards, hindrance);
    const row = rows + index * STEPS;
    const share = (move.aim === Aim.randomFoe ? 1 / countBits(reaches[row]) : 1) * (delay > 0 ? weights.charged : 1);
    for (let step = Math.min(STEPS, scene.rules.actionsPerRound - user.actions - delay) - 1; step >= 0; step--)
      worths[row + step] += share * (chances[odds + 2 * step] * plain + chances[odds + 2 * step + 1] * critical);
  }
}

/** Weighs some moves against all that they reach. Hostile ones are aimed at the party `aimedAt`, others at `helped`. */
function fillRows(
  scene: Scene,
  user: Fighter,
  moves: number,
  aimedAt: number,
  helped: number,
  foe: Fighter,
  extra: number,
  rows: number,
): void {
  let reached = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const move = user.kit.moves[lowestBit(rest)];
    const row = rows + move.index * STEPS;
    for (let step = 0; step < STEPS; step++) worths[row + step] = 0;
    reaches[row] = reachOf(scene, user, move, move.hostile ? aimedAt : helped);
    reached |= reaches[row];
    for (let parties = reaches[row]; parties !== 0; parties &= parties - 1) reachers[lowestBit(parties)] |= move.bit;
  }
  for (; reached !== 0; reached &= reached - 1) {
    const party = lowestBit(reached);
    const { active } = scene.parties[party];
    const all = reachers[party];
    reachers[party] = 0;
    for (let first = 0; all >> first !== 0; first += MOVES_A_PAGE) {
      const some = all & (PAGE << first);
      if (some !== 0) addTarget(scene, user, some, first, active, foe, extra, rows);
    }
  }
  for (let rest = user.isConfused() ? moves : moves & user.kit.risky; rest !== 0; rest &= rest - 1)
    addRisks(scene, user, user.kit.moves[lowestBit(rest)], rows + lowestBit(rest) * STEPS);
}

/** What a move may cost its user, and what it may gain by going on. */
function addRisks(scene: Scene, user: Fighter, move: KitMove, row: number): void {
  const slip =
    (user.isConfused() ? lossOf(user, scene.rules.statuses.confusionDamage) : 0) + (move.rule.risk?.(user) ?? 0);
  const fainting = scene.standing[user.side] > 1 ? weights.sacrifice + user.hp / user.maxHp : 2 + weights.knockout;
  const sacrifice = move.move.userFaints ? fainting : 0;
  for (let step = 0; step < STEPS; step++) {
    const needed = user.actions + 1 + step + accuracyPenalty(scene, user, move);
    worths[row + step] -= sacrifice + slip * (1 - atLeast(user, accuracyPool(user, move), needed));
  }
  // A successive move fills later actions too, though others might have.
  if (move.move.successive)
    for (let step = 0; step < STEPS - 1; step++)
      worths[row + step] += weights.successive * Math.max(0, worths[row + step + 1]);
}

/** Fills the rows of these moves, aimed at one foe or at their user. */
export function weighMoves(scene: Scene, user: Fighter, moves: number, foe: Fighter): void {
  weighed = moves;
  fillRows(scene, user, moves, foe.place.party, user.place.party, foe, 0, 0);
}

export const isPlanned = (index: number): boolean => (weighed & (1 << index)) !== 0;

export const plannedWorth = (move: KitMove): number => worths[move.index * STEPS];

/** A move's worth as the next action, with any aim and `extra` damage dice. */
export function worthNow(
  scene: Scene,
  user: Fighter,
  move: KitMove,
  aimedAt: number,
  foe: Fighter,
  extra: number,
): number {
  const row = move.index * STEPS;
  if (extra === 0 && isPlanned(move.index) && reachOf(scene, user, move, aimedAt) === reaches[row]) return worths[row];
  fillRows(scene, user, move.bit, aimedAt, aimedAt, foe, extra, SCRATCH);
  return worths[SCRATCH + row];
}
