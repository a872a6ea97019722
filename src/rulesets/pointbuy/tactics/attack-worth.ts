import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/move.js';
import { Reaction } from '../catalog/hooks.js';
import { CONFUSION } from '../catalog/statuses.js';
import { forecast } from './forecast.js';
import { chanceToFollowUp } from './rhythm.js';
import { statusWorth } from './status-worth.js';
import type { Valuer } from './valuer.js';
import { Weight } from './weights.js';

/** A Pokémon's best attack keeps a little of its worth whatever it costs, since never attacking cannot win. */
function atLeastALittle(valuer: Valuer, user: Fighter, move: Move, net: number, gross: number): number {
  const least = Weight.attack.leastShare * gross;
  if (net >= least) return net;
  const foe = valuer.nearestFoe(user);
  const wasted = foe.boons & valuer.scene.book.kinds.protects && chanceToFollowUp(valuer, user, foe) === 0;
  return !wasted && move.option === valuer.outlook(user, foe).option ? least : net;
}

/** The worth of a hit that has just been forecast, effects and all. */
export function hitWorth(valuer: Valuer, user: Fighter, move: Move, target: Fighter, damageWorth: number): number {
  const { scene, knockout, dealt } = valuer;
  // The shorter one's own time, the more it matters to finish now.
  const timeLeft = Math.max(Weight.knockout.leastRounds, valuer.rounds[target.side]);
  let worth = damageWorth + (knockout * Weight.knockout.bonus) / timeLeft;
  if (move.statuses === 0 && move.hitWorth.length === 0) return worth;
  const immune = target.chart[move.type] === 0 && (user.reactions & Reaction.ignoreResistance) === 0;
  if (immune && scene.rules.immunityBlocksEffects) return worth;
  const stands = 1 - knockout;
  for (let i = 0; i < move.statusList.length && stands > 0; i++) {
    const ongoing = Math.max(0, dealt * scene.book.ongoingShare - Weight.ongoingRounding);
    worth +=
      stands * statusWorth(valuer, user, target, move.statusList[i], move.type, scene.aim(user, move), ongoing, dealt);
  }
  for (let i = 0; i < move.hitWorth.length; i++) worth += move.hitWorth[i](valuer, user, target, move, dealt, stands);
  return worth;
}

/** A Protect that can be raised again and again is worth breaking, if another attack may come before it is. */
function protectShare(valuer: Valuer, user: Fighter, target: Fighter): number {
  const { intoProtect, intoRenewedProtect } = Weight.attack;
  if ((target.spent >> target.lastUsed) & 1) return intoProtect;
  const followed = valuer.scene.inPlay.length === 2 ? chanceToFollowUp(valuer, user, target) : 1;
  return Math.max(intoProtect, followed * intoRenewedProtect);
}

/** By the decider's move and target: the survey and the auras that it was weighed in, its worth, and what that left in the valuer. */
const [STAMP, AURAS, WORTH, HIT, KNOCKOUT, FIELDS] = [0, 1, 2, 3, 4, 5];
const weighed = new Float64Array(1024 * 32 * FIELDS);

/**
 * What aiming an attack at one target is worth, if the user had these boons. It leaves the chances to hit and of a
 * knockout in the valuer. The decider weighs the same attack from many squares, and mostly to the same end.
 */
export function targetWorth(valuer: Valuer, user: Fighter, move: Move, target: Fighter, boons: number): number {
  if (user.seat !== valuer.scene.decider || boons !== user.boons) return weighTarget(valuer, user, move, target, boons);
  const at = (move.index * 32 + target.kit.place.trainer) * FIELDS;
  const auras = valuer.scene.withAuras.length === 0 ? 0 : valuer.scene.aimAt(user, target);
  if (weighed[at + STAMP] === valuer.stamp && weighed[at + AURAS] === auras) {
    valuer.hit = weighed[at + HIT];
    valuer.knockout = weighed[at + KNOCKOUT];
  } else {
    valuer.sited = false;
    weighed[at + WORTH] = weighTarget(valuer, user, move, target, boons);
    weighed[at + STAMP] = valuer.sited ? 0 : valuer.stamp;
    weighed[at + AURAS] = auras;
    weighed[at + HIT] = valuer.hit;
    weighed[at + KNOCKOUT] = valuer.knockout;
  }
  return weighed[at + WORTH];
}

function weighTarget(valuer: Valuer, user: Fighter, move: Move, target: Fighter, boons: number): number {
  const { kinds } = valuer.scene.book;
  const damageWorth = forecast(valuer, user, move, target, boons, target.boons);
  const { hit, dealt, knockout } = valuer;
  let worth = hit * hitWorth(valuer, user, move, target, damageWorth);
  const { deterrent } = target.kit;
  let toll = 0;
  for (let i = 0; i < deterrent.length; i++)
    toll += (1 - hit * knockout) * deterrent[i](valuer, target, user, move, hit);
  // A lone foe must be attacked in the end, so its toll ranks the attacks and never forbids them.
  if (toll > 0 && worth > 0 && valuer.scene.fighters.length === 2)
    worth *= 1 - (Weight.attack.mostToll * toll) / (worth + toll);
  else worth -= toll;
  worth = atLeastALittle(valuer, user, move, worth, hit * damageWorth);
  if (target.boons !== 0) {
    if (target.boons & kinds.protects)
      worth =
        move.encounter || move.exhausting ? -Weight.singleUse.intoProtect : protectShare(valuer, user, target) * worth;
    else if (target.boons & kinds.counters) worth -= valuer.patience * hit * valuer.hurtWorth(user, dealt);
  }
  if (move.encounter && valuer.hasReserves(target.side))
    worth -= Weight.singleUse.overkill * hit * damageWorth * knockout;
  valuer.hit = hit;
  valuer.knockout = knockout;
  return worth;
}

/** What an attack is worth in all, given what its targets are worth and the chance that it ends the battle. */
export function useWorth(valuer: Valuer, user: Fighter, move: Move, targetsWorth: number, finishes: number): number {
  const { scene } = valuer;
  const turn = valuer.turnWorth[user.seat];
  let worth = targetsWorth;
  if (user.statuses & CONFUSION) {
    const turned = 1 / scene.book.confusionDie;
    const harm = forecast(valuer, user, move, user, user.boons, 0) + valuer.knockout;
    worth = (1 - turned) * worth - turned * valuer.hit * harm * valuer.patience;
  }
  let cost = move.exhausting ? turn : 0;
  for (let i = 0; i < move.useWorth.length; i++) cost -= move.useWorth[i](valuer, user, move);
  if (cost !== 0) worth = atLeastALittle(valuer, user, move, worth - (1 - finishes) * cost, worth);
  if (move.priority !== 0 && !user.kit.oneTurnARound)
    worth += (1 - finishes) * turn * priorityTurns(valuer, user, move);
  return worth;
}

/** The turns gained by taking this one at a cheaper cost, if each later turn costs so much. */
function turnsGained({ initiative }: Fighter, usual: number, cheaper: number, later: number): number {
  return Math.ceil(Math.max(0, initiative - cheaper) / later) - Math.ceil(Math.max(0, initiative - usual) / later);
}

/** The turns that an attack's Priority is worth. */
function priorityTurns(valuer: Valuer, user: Fighter, move: Move): number {
  const { turnCost } = valuer.scene.rules;
  const cheaper = Math.max(1, turnCost - move.priority);
  // Only an attack that can be repeated adds up its savings.
  const repeated = move.encounter ? 0 : Weight.priority.repeated * turnsGained(user, turnCost, cheaper, cheaper);
  return Math.max(turnsGained(user, turnCost, cheaper, turnCost), repeated) + Weight.priority.bonus;
}
