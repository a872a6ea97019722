/** What may be chosen at each kind of decision, and what `simple` chooses. */
import { lowestBit } from '../../shared/bits.js';
import { ENCORED } from '../catalog/marks.js';
import { BURNS, familyOf } from '../catalog/statuses.js';
import { Kind, Phase, actionOf } from './actions.js';
import { isBlocked, movesLeft, nextInEncore } from './allowed.js';
import { mayClash, mayEvade } from './attack.js';
import { NO_MOVE, OPENED, REROLLING, USED_MAX_MOVE, type Fighter } from './fighter.js';
import type { KitMove } from './kit.js';
import type { Scene } from './scene.js';
import { Aim } from './stats.js';
import { listTrainerActions } from './trainers.js';

/** The party of the first foe in play, or -1. */
export function firstFoe({ parties }: Scene, fighter: Fighter): number {
  for (let i = 0; i < parties.length; i++)
    if (parties[i].active.side !== fighter.side && parties[i].active.hp > 0) return i;
  return -1;
}

/** The moves that a Pokémon may use now, as bits. A move of low priority can open a round only if declared. */
function movesNow(scene: Scene, fighter: Fighter): number {
  const moves = movesLeft(scene, fighter);
  if (fighter.bound !== NO_MOVE) return moves & (1 << fighter.bound);
  if (fighter.marks & ENCORED) return nextInEncore(fighter, moves);
  return fighter.flags & OPENED ? moves : moves & ~fighter.kit.late;
}

export const declarable = (scene: Scene, fighter: Fighter): number =>
  (fighter.marks & ENCORED ? movesNow(scene, fighter) : movesLeft(scene, fighter)) &
  (fighter.kit.early | fighter.kit.late);

function listAims(scene: Scene, user: Fighter, move: KitMove, kind: number, out: Int32Array, count: number): number {
  const { parties } = scene;
  if (move.aim === Aim.user || move.aim === Aim.allies) {
    out[count] = actionOf(kind, move.index, user.place.party);
    return count + 1;
  }
  for (let i = 0; i < parties.length; i++) {
    const { side, hp } = parties[i].active;
    if (hp === 0 || (side !== user.side) !== move.hostile) continue;
    out[count++] = actionOf(kind, move.index, i);
    if (move.aim === Aim.area || move.aim === Aim.randomFoe) break;
  }
  return count;
}

/** The last point of Will is never offered, as spending it causes fainting. */
function listWill(fighter: Fighter, out: Int32Array, count: number): number {
  if (fighter.will <= 1) return count;
  if (fighter.pain > 0) out[count++] = Kind.ignorePain;
  if ((fighter.flags & REROLLING) === 0) out[count++] = Kind.reroll;
  return count;
}

function listReserves(scene: Scene, fighter: Fighter, out: Int32Array, count: number): number {
  const { members } = scene.partyOf(fighter);
  for (let i = 0; i < members.length; i++)
    if (members[i] !== fighter && members[i].hp > 0) out[count++] = actionOf(Kind.switch, 0, members[i].seat);
  return count;
}

function listTurn(scene: Scene, fighter: Fighter, out: Int32Array): number {
  const mayMax = fighter.dynamaxFor > 0 && (fighter.flags & USED_MAX_MOVE) === 0;
  let count = 0;
  for (let rest = movesNow(scene, fighter); rest !== 0; rest &= rest - 1) {
    const move = fighter.kit.moves[lowestBit(rest)];
    if (mayMax && move.damaging && !move.fixed) count = listAims(scene, fighter, move, Kind.maxMove, out, count);
    count = listAims(scene, fighter, move, Kind.move, out, count);
  }
  if (count === 0 || fighter.bound === NO_MOVE || fighter.rampages > 0) out[count++] = Kind.pass;
  if (fighter.kit.build.dynamax !== null && !scene.partyOf(fighter).dynamaxed) out[count++] = Kind.dynamax;
  count = listWill(fighter, out, count);
  if (fighter.bound !== NO_MOVE) return count;
  if (fighter.status & BURNS) out[count++] = Kind.cureBurn;
  return scene.partyOf(fighter).members.length === 1 || isBlocked(scene, fighter)
    ? count
    : listReserves(scene, fighter, out, count);
}

export function listActions(scene: Scene, phase: number, fighter: Fighter, out: Int32Array): number {
  if (phase === Phase.turn) return listTurn(scene, fighter, out);
  if (phase === Phase.trainer) return listTrainerActions(scene, fighter, out);
  if (phase === Phase.replace) return listReserves(scene, fighter, out, 0);
  let count = 0;
  out[count++] = Kind.pass;
  if (phase === Phase.retreat) return listReserves(scene, fighter, out, count);
  if (phase === Phase.again) out[count++] = actionOf(Kind.move, scene.move.index, scene.aimedAt);
  else if (phase === Phase.declare) {
    for (let rest = declarable(scene, fighter); rest !== 0; rest &= rest - 1)
      out[count++] = actionOf(Kind.declare, lowestBit(rest), 0);
  } else {
    if (mayEvade(scene, fighter)) out[count++] = Kind.evade;
    for (let rest = mayClash(scene, fighter); rest !== 0; rest &= rest - 1)
      out[count++] = actionOf(Kind.clash, lowestBit(rest), 0);
    count = listWill(fighter, out, count);
  }
  return count;
}

function addsNothing({ damaging, hostile, addedEffects }: KitMove, foe: Fighter): boolean {
  return (
    !damaging &&
    hostile &&
    addedEffects.length > 0 &&
    addedEffects.every(({ status }) => status !== 0 && (foe.status & familyOf(status)) !== 0)
  );
}

function simpleMove(scene: Scene, fighter: Fighter, among: number): KitMove | undefined {
  const { moves, all } = fighter.kit;
  const foe = scene.parties[firstFoe(scene, fighter)].active;
  // Struggle is the highest bit.
  const allowed = among & (all >> 1) & ~fighter.place.neverMoves;
  for (let rest = allowed; rest !== 0; rest &= rest - 1) {
    const move = moves[lowestBit(rest)];
    if (!addsNothing(move, foe) && !move.rule.fails?.(scene, fighter, move.hostile ? foe : fighter)) return move;
  }
  return allowed === 0 ? undefined : moves[lowestBit(allowed)];
}

export function simpleAction(scene: Scene, phase: number, fighter: Fighter): number {
  if (phase === Phase.again) return actionOf(Kind.move, scene.move.index, scene.aimedAt);
  if (phase === Phase.replace)
    return actionOf(Kind.switch, 0, (scene.partyOf(fighter).members.find(({ hp }) => hp > 0) ?? fighter).seat);
  if (phase !== Phase.turn && phase !== Phase.declare) return Kind.pass;
  const move = simpleMove(
    scene,
    fighter,
    phase === Phase.turn || fighter.marks & ENCORED ? movesNow(scene, fighter) : movesLeft(scene, fighter),
  );
  if (move === undefined) return Kind.pass;
  if (phase === Phase.declare) return move.priority === 0 ? Kind.pass : actionOf(Kind.declare, move.index, 0);
  return actionOf(Kind.move, move.index, move.hostile ? firstFoe(scene, fighter) : fighter.place.party);
}
