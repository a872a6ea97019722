/** All that `greedy` goes by in a duel, boiled down. Whatever else it comes to read must be added here. */
import { fold } from '../../../sim/fingerprint.js';
import { Question } from '../battle/actions.js';
import { isDisarmed } from '../battle/choices.js';
import { NONE, type Fighter } from '../battle/fighter.js';
import { turnsBefore, turnsBetween, turnsFor } from '../battle/initiative.js';
import { spikesAreOut } from '../battle/movement.js';
import type { Scene } from '../battle/scene.js';
import { CATALOG } from '../catalog/index.js';
import { CHARM, DISABLE, ONGOING_DAMAGE, PARALYSIS, SLEEP, TAUNT } from '../catalog/statuses.js';
import { distance } from '../grid/bodies.js';
import { conditionOf } from './footwork.js';
import type { Shortlist } from './shortlist.js';
import { lullOf, duelLullOf } from './valuer.js';

function foldConditions(out: Int32Array, fighter: Fighter): void {
  const { statuses } = fighter;
  fold(out, statuses | (fighter.reactions << 10) | ((fighter.charged + 1) << 18) | (fighter.exhausted ? 1 << 30 : 0));
  fold(out, fighter.spent | ((fighter.typing + 1) << 24));
  if (fighter.boons !== 0) fold(out, ~fighter.boons);
  for (let rest = statuses; rest !== 0; rest &= rest - 1) fold(out, fighter.volatility[31 - Math.clz32(rest & -rest)]);
  if ((statuses & (CHARM | TAUNT | DISABLE | ONGOING_DAMAGE)) === 0) return;
  fold(out, (statuses & ONGOING_DAMAGE ? fighter.ongoing : 0) | (statuses & DISABLE ? fighter.disabled << 16 : 0));
  fold(out, (statuses & CHARM ? fighter.charmer + 2 : 0) | (statuses & TAUNT ? (fighter.taunter + 2) << 4 : 0));
}

function conditionsOf(fighter: Fighter): number {
  const gone = fighter.kit.reactions ^ fighter.reactions;
  const { statuses, boons, spent, charged, typing, exhausted } = fighter;
  return statuses | boons | spent | gone | (charged - NONE) | (typing - NONE) | (exhausted ? 1 : 0);
}

/** Writes situations for one battle. */
export class Situations {
  private readonly duel: boolean;
  /** Whether anything in the duel depends on exact initiative, and on the move used last. */
  private readonly exactInitiative: boolean;
  private readonly lastMoves: boolean;
  /** Whether an attack may change the distance, which makes footwork part of choosing one. */
  private readonly shoves: boolean;

  constructor(
    private readonly scene: Scene,
    private readonly shortlist: Shortlist,
  ) {
    const { fighters, rules } = scene;
    const moves = fighters.flatMap(({ kit }) => kit.moves);
    const wholeTurns =
      rules.effects.flinching.initiative % rules.turnCost === 0 && !fighters.some(({ kit }) => kit.oneTurnARound);
    this.duel = fighters.length === 2 && Math.max(scene.arena.width, scene.arena.height) <= 128;
    // There is no knowing what homebrew goes by.
    const added = scene.book.catalog !== CATALOG;
    this.exactInitiative = added || moves.some((move) => move.priority !== 0 || (move.onHit.length > 0 && !wholeTurns));
    this.shoves = moves.some((move) => move.shove !== 0);
    this.lastMoves =
      added ||
      scene.book.kinds.protects !== 0 ||
      moves.some((move) => move.statuses & DISABLE || move.loan) ||
      fighters.some(({ kit }) => kit.startStatus & DISABLE);
  }

  write(out: Int32Array): boolean {
    const { scene } = this;
    const { question } = scene;
    // Spikes make the very squares matter.
    if (!this.duel || question > Question.afterwards || spikesAreOut(scene)) return false;
    const own = scene.fighters[scene.decider];
    const foe = scene.fighters[1 - scene.decider];
    const turns = turnsFor(own, own.initiative);
    const foeTurns = turnsFor(foe, foe.initiative);
    const allowance = question === Question.act ? 0 : scene.allowance;
    if ((turns | foeTurns) > 7 || allowance > 15 || own.hp > 1023 || foe.hp > 1023) return false;

    const between = (own.kit.looksAhead || foe.boons !== 0) && turns > 1 ? turnsBetween(scene, foe, own) : 0;
    const before = question === Question.act && !this.shoves ? 0 : turnsBefore(own, foe);
    const { open } = scene.arena;
    out[0] = (turns << 20) | (foeTurns << 23) | (question << 29);
    if (!open) out[1] = own.x | (own.y << 7) | (foe.x << 14) | (foe.y << 21);
    else if (question === Question.act) out[1] = distance(own, foe);
    else out[1] = distance(own, foe) | (this.shortlist.room(own, foe, question === Question.turn) << 7);
    out[1] |= allowance << 28;
    out[2] =
      (own.hasMoved ? 1 : 0) |
      (foe.hasMoved ? 2 : 0) |
      (lullOf(scene) << 2) |
      (before << 4) |
      (duelLullOf(scene, own, foe) << 8);
    out[3] = 0;
    if (open && question === Question.afterwards) {
      // Where to stand does not depend on HP, nor on any but these conditions.
      out[0] |= (own.typing + 1) | ((foe.typing + 1) << 5) | (foe.exhausted ? 1 << 10 : 0);
      out[3] = (foe.statuses & (PARALYSIS | SLEEP)) | (isDisarmed(own) ? 1 : 0) | (isDisarmed(foe) ? 2 : 0);
      out[3] |= (conditionOf(own) << 16) | (conditionOf(foe) << 20);
      return true;
    }
    out[0] |= own.hp | (foe.hp << 10) | (between << 26);
    if ((conditionsOf(own) | conditionsOf(foe)) !== 0) {
      foldConditions(out, own);
      foldConditions(out, foe);
    }
    if (this.exactInitiative) fold(out, (own.initiative << 16) | Math.max(0, foe.initiative));
    if (this.lastMoves) fold(out, ((own.lastUsed + 1) << 16) | (foe.lastUsed + 1));
    return true;
  }
}
