/** What each action is worth to a competent player. */
import { log } from '../../../sim/math.js';
import { lowestBit } from '../../shared/bits.js';
import { Kind, Phase, indexOf, isFree, isMove, kindOf, targetOf } from '../battle/actions.js';
import { clashersLeft, evasionsLeft } from '../battle/allowed.js';
import { reachOf } from '../battle/attack.js';
import { clashDamage, isUnaffected } from '../battle/damage.js';
import { OPENED, type Fighter } from '../battle/fighter.js';
import type { KitMove } from '../battle/kit.js';
import { burnCure, clashPool, confusionPenalty, criticalDice, evasionPool, reactionPenalty } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { Aim, DEXTERITY } from '../battle/stats.js';
import { medicineOf } from '../battle/trainers.js';
import { BURNS } from '../catalog/statuses.js';
import { atLeast, hitLoss, lossOf, meanDamage } from './odds.js';
import { bestFrom, planRound, worthAfter } from './plan.js';
import { forgetPortraits } from './portrait.js';
import { edge, pace, threat } from './race.js';
import { isPlanned, plannedWorth, worthNow } from './rows.js';
import { risksGuard, wantsReroll } from './situation.js';
import { weights } from './weights.js';
import { cureWorth, healWorth, prefersHealing, sideWorth } from './worth.js';

/** For what costs no action: it is done before anything else, or not at all. */
const AT_ONCE = 100;
const NOT_NOW = -100;

/** Settles a tie between moves, and is too little to outweigh anything. */
const leaning = ({ kit }: Fighter, move: KitMove): number => weights.precedence * (1 + kit.precedence[move.index]);

/** The foe in play with the least HP, or else any that is still to come. */
function mainFoe({ parties, fighters }: Scene, fighter: Fighter): Fighter {
  let foe: Fighter | undefined;
  for (let i = 0; i < parties.length; i++) {
    const { active } = parties[i];
    if (active.side !== fighter.side && active.hp > 0 && (foe === undefined || active.hp < foe.hp)) foe = active;
  }
  return foe ?? fighters.find(({ side, hp }) => side !== fighter.side && hp > 0) ?? fighter;
}

/** How a Pokémon would fare against a foe at full health. */
const promiseOf = (scene: Scene, fighter: Fighter, foe: Fighter): number =>
  (fighter.maxHp * pace(scene, fighter, foe)) / pace(scene, foe, fighter);

function switchWorth(scene: Scene, fighter: Fighter, reserve: Fighter, foe: Fighter, phase: number): number {
  if (phase === Phase.replace) return edge(scene, reserve, foe);
  // Each comes in by choice only once, so that two trainers cannot switch for ever.
  if (reserve.entries > 0 || fighter.dynamaxFor > 0) return NOT_NOW;
  const gain = log(promiseOf(scene, reserve, foe) / promiseOf(scene, fighter, foe));
  return weights.switching * Math.min(1, gain - weights.switchMargin);
}

/** What a Pokémon gives up by spending its last action now, since it then cannot react to what the foe has left. */
function guardLost(scene: Scene, fighter: Fighter, foe: Fighter): number {
  if (!risksGuard(scene, fighter)) return 0;
  const needed = foe.actions + 2 + reactionPenalty(scene, fighter);
  const evades = evasionsLeft(scene, fighter) > 0 ? atLeast(fighter, evasionPool(fighter), needed) : 0;
  const clashes =
    clashersLeft(scene, fighter) !== 0 && fighter.hp > 1
      ? weights.clashGuard * atLeast(fighter, clashPool(fighter, foe.kit.moves[foe.kit.moves.length - 1]), needed)
      : 0;
  const chance = Math.max(evades, clashes);
  return chance > 0 ? chance * threat(scene, foe, fighter, 0) : 0;
}

/** `cost` is what acting at all gives up. */
function moveWorth(scene: Scene, fighter: Fighter, action: number, foe: Fighter, cost: number): number {
  const move = fighter.kit.moves[indexOf(action)];
  const aimedAt = targetOf(action);
  const extra = kindOf(action) === Kind.maxMove ? scene.rules.dynamax.power : 0;
  const now = worthNow(scene, fighter, move, aimedAt, foe, extra);
  // A move that does nothing is worse than a pass, whatever might follow it.
  if (now <= 0) return now - weights.nudge;
  return now + worthAfter(move) - cost + leaning(fighter, move);
}

function declarationWorth(scene: Scene, fighter: Fighter, move: KitMove, foe: Fighter): number {
  const now = plannedWorth(move);
  const ahead = scene.partyOf(fighter).turnOrder > scene.partyOf(foe).turnOrder;
  const danger = threat(scene, foe, fighter, 0);
  // Going first matters when either may fall to one blow. A shield is of use only before the blow.
  const initiative =
    weights.firstStrike +
    weights.decisiveStrike * Math.max(0, danger - weights.deadly) * now +
    weights.decisiveStrike * Math.max(0, now - weights.deadly) * danger +
    (move.move.shield ? weights.earlyShield * now : 0);
  const gain = move.priority > 0 ? (ahead ? -weights.nudge : initiative) : ahead ? -initiative : weights.nudge;
  return now <= 0 ? NOT_NOW : now + worthAfter(move) + gain + leaning(fighter, move);
}

function weighReactions(scene: Scene, fighter: Fighter, actions: Int32Array, count: number, out: Float64Array): void {
  const { attacker, move, rules } = scene;
  const friendly = attacker.side === fighter.side;
  // A move at several targets goes on after a clash has felled its user.
  const foe = friendly || attacker.hp === 0 ? mainFoe(scene, fighter) : attacker;
  const extra =
    (scene.critical && fighter.kit.takesCriticals ? criticalDice(scene, attacker) : 0) +
    (scene.maxMove ? rules.dynamax.power : 0);
  const loss = move.damaging ? hitLoss(scene, attacker, move, fighter, extra) : 0;
  // What the move does for an ally is a gain, and what a clash does to that ally a loss.
  const sign = friendly ? -1 : 1;
  const harm = isUnaffected(scene, attacker, move, fighter)
    ? 0
    : loss + sign * sideWorth(scene, attacker, move, fighter, friendly ? foe : fighter, loss);
  const penalty = reactionPenalty(scene, fighter);
  const slip = fighter.isConfused() ? lossOf(fighter, rules.statuses.confusionDamage) : 0;
  const later = weights.laterThreat * threat(scene, foe, fighter, 0) * Math.max(0, 1 - loss);
  // What the Pokémon had planned matters only if it would have lived to do it.
  const alive = loss > weights.doomed ? Math.max(0, (1 + weights.knockout - loss) / weights.doomedSpan) : 1;
  const delay = rules.reactionsAreActions ? 1 : 0;
  planRound(scene, fighter, foe);
  const unhindered = bestFrom(0, 0);
  for (let i = 0; i < count; i++) {
    const kind = kindOf(actions[i]);
    if (kind !== Kind.evade && kind !== Kind.clash) {
      out[i] = kind === Kind.pass ? 0 : freeWorth(scene, fighter, kind);
      continue;
    }
    const weapon = fighter.kit.moves[indexOf(actions[i])];
    const dice = kind === Kind.evade ? evasionPool(fighter) : clashPool(fighter, move);
    const chance = atLeast(fighter, dice, scene.net + penalty);
    let gain = harm;
    if (kind === Kind.clash)
      gain +=
        (attacker.hp > 0 ? sign * lossOf(attacker, clashDamage(scene, fighter, weapon, attacker)) : 0) -
        lossOf(fighter, clashDamage(scene, attacker, move, fighter));
    const last = kind === Kind.clash || evasionsLeft(scene, fighter) === 1;
    const saved = last ? later * atLeast(fighter, dice, foe.actions + 2 + penalty) : 0;
    const hindrance = unhindered - bestFrom(delay, kind === Kind.clash ? weapon.bit : 0);
    const spare = kind === Kind.clash ? weights.clashMoveKept * plannedWorth(weapon) + leaning(fighter, weapon) : 0;
    out[i] = chance * gain - (1 - chance) * slip - alive * hindrance - saved - spare - weights.forPassing;
  }
}

function freeWorth(scene: Scene, fighter: Fighter, kind: number): number {
  if (kind === Kind.dynamax) return fighter.flags & OPENED && fighter.hp > fighter.maxHp >> 1 ? NOT_NOW : AT_ONCE + 2;
  if (kind === Kind.ignorePain) return AT_ONCE + 1;
  if (!wantsReroll(fighter)) return NOT_NOW;
  const saving = fighter.kit.heals !== 0 && prefersHealing(scene, fighter, mainFoe(scene, fighter));
  return saving ? NOT_NOW : AT_ONCE;
}

function otherWorth(scene: Scene, phase: number, fighter: Fighter, action: number, foe: Fighter): number {
  const kind = kindOf(action);
  if (isFree(kind)) return freeWorth(scene, fighter, kind);
  switch (kind) {
    case Kind.pass:
      return phase === Phase.declare ? bestFrom(0, 0) : phase === Phase.again ? weights.patience * bestFrom(0, 0) : 0;
    case Kind.declare:
      return declarationWorth(scene, fighter, fighter.kit.moves[indexOf(action)], foe);
    case Kind.cureBurn: {
      const successes = (fighter.stats[DEXTERITY] + fighter.kit.athletic) / 2 - confusionPenalty(scene, fighter);
      const progress =
        Math.max(weights.leastBurnProgress, successes) / Math.max(1, burnCure(scene, fighter) - fighter.burnSuccesses);
      return Math.min(1, progress) * cureWorth(scene, fighter, foe, BURNS);
    }
    case Kind.switch:
      return switchWorth(scene, fighter, scene.fighters[targetOf(action)], foe, phase);
    case Kind.cover:
      return weights.cover;
    case Kind.item: {
      const { heal, cures } = medicineOf(scene, fighter, indexOf(action));
      return healWorth(fighter, heal) + cureWorth(scene, fighter, foe, cures) - weights.itemKept;
    }
    default:
      // An escape is a loss, and a trainer in the fray only gives up its say.
      return NOT_NOW;
  }
}

/** Returns whether an action that costs no turn is wanted, and if so ranks only those. */
function pickFreeAction(
  scene: Scene,
  fighter: Fighter,
  actions: Int32Array,
  count: number,
  out: Float64Array,
): boolean {
  let wanted = false;
  for (let i = 0; i < count; i++) {
    const kind = kindOf(actions[i]);
    out[i] = isFree(kind) ? freeWorth(scene, fighter, kind) : 0;
    wanted ||= out[i] > 0;
  }
  return wanted;
}

export function weigh(
  scene: Scene,
  phase: number,
  fighter: Fighter,
  actions: Int32Array,
  count: number,
  out: Float64Array,
): void {
  forgetPortraits(scene);
  scene.matchup.identity.count();
  if (fighter.place.unconstrained && pickFreeAction(scene, fighter, actions, count, out)) return;
  if (phase === Phase.react) return weighReactions(scene, fighter, actions, count, out);
  const foe = mainFoe(scene, fighter);
  if (phase <= Phase.again) planRound(scene, fighter, foe);
  const cost = phase === Phase.turn || phase === Phase.again ? guardLost(scene, fighter, foe) : 0;
  for (let i = 0; i < count; i++) {
    const action = actions[i];
    const kind = kindOf(action);
    if (!isMove(kind)) out[i] = otherWorth(scene, phase, fighter, action, foe);
    else if (isPlanned(indexOf(action))) out[i] = moveWorth(scene, fighter, action, foe, cost);
    else out[i] = worthNow(scene, fighter, scene.move, targetOf(action), foe, 0) + weights.patience * bestFrom(1, 0);
  }
}

/** For a player that counts nothing but the damage of its next attack. A Max Move only breaks the tie. */
export function expectedDamage(scene: Scene, fighter: Fighter, action: number): number {
  const kind = kindOf(action);
  if (!isMove(kind)) return kind === Kind.pass ? weights.forPassing : 0;
  const move = fighter.kit.moves[indexOf(action)];
  let damage = 0;
  for (let rest = reachOf(scene, fighter, move, targetOf(action)); rest !== 0; rest &= rest - 1) {
    const { active } = scene.parties[lowestBit(rest)];
    if (active.side !== fighter.side) damage += meanDamage(scene, fighter, move, active);
    if (move.aim === Aim.randomFoe) break;
  }
  return damage * (kind === Kind.maxMove ? weights.maxMoveFactor : 1);
}
