/** What a Pokémon has coming to it before its next turn. */
import { power } from '../../../sim/math.js';
import { isAvailable } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import { turnsBetween } from '../battle/initiative.js';
import type { Move } from '../battle/move.js';
import { mayStillMove } from '../battle/movement.js';
import { CONFUSION, SLEEP } from '../catalog/statuses.js';
import { hitWorth } from './attack-worth.js';
import { forecast } from './forecast.js';
import type { Valuer, Threat } from './valuer.js';
import { Weight } from './weights.js';

/** The attack that a foe is likeliest to use on a target, if it can walk this far first. */
function likelyAttack(valuer: Valuer, foe: Fighter, target: Fighter, allowance: number): Move | undefined {
  const { threats } = valuer.outlook(foe, target);
  const charged = foe.charged >= 0 ? foe.kit.moves[foe.charged] : undefined;
  if (charged && valuer.scene.reaches(foe, charged, target)) return charged;
  for (let i = 0; i < threats.length; i++) {
    const move = threats[i];
    if (move.delayed || !isAvailable(foe, move) || !valuer.scene.mayTarget(foe, move, target)) continue;
    if (foe.gait.stepsToRange(foe.x, foe.y, target, move.range) <= allowance) return move;
  }
  return undefined;
}

function listThreats(valuer: Valuer, fighter: Fighter): Threat[] {
  const { scene } = valuer;
  const threats: Threat[] = [];
  const foes = scene.sides[1 - fighter.side];
  const share = 1 / Math.sqrt(scene.sides[fighter.side].length);
  for (let i = 0; i < foes.length; i++) {
    const foe = foes[i];
    const awake = (foe.statuses & SLEEP) === 0;
    const odds = share * (foe.statuses & CONFUSION ? Weight.threat.confused : 1);
    const turns = !awake
      ? 0
      : valuer.turnsLeft(fighter) > 0
        ? turnsBetween(scene, foe, fighter)
        : valuer.turnsLeft(foe);
    const walk = turns > 0 && mayStillMove(scene, foe) ? foe.kit.move : 0;
    const attacks = turns - (foe.exhausted ? 1 : 0);
    const soon = attacks > 0 ? likelyAttack(valuer, foe, fighter, walk) : undefined;
    if (soon) threats.push({ foe, move: soon, times: odds * attacks });
    if (valuer.turnsLeft(fighter) > 0 || attacks < 0) continue;
    const later = soon ?? likelyAttack(valuer, foe, fighter, foe.kit.move + 2 * walk);
    const times = odds * (awake ? 1 : Weight.threat.asleep) * valuer.outlook(foe, fighter).rhythm.ahead;
    if (soon) threats[threats.length - 1].times += times;
    else if (later && times > 0) threats.push({ foe, move: later, times });
  }
  return threats;
}

export function threatsTo(valuer: Valuer, fighter: Fighter): Threat[] {
  return fighter.seat === valuer.scene.decider
    ? (valuer.threats ??= listThreats(valuer, fighter))
    : listThreats(valuer, fighter);
}

/** What the threats are expected to cost a Pokémon with these boons. */
export function exposure(valuer: Valuer, fighter: Fighter, shields: number): number {
  const { kinds } = valuer.scene.book;
  const threats = threatsTo(valuer, fighter);
  let blocked = shields & kinds.protects ? 1 : 0;
  let counters = shields & kinds.counters ? 1 : 0;
  let cost = 0;
  for (let i = 0; i < threats.length; i++) {
    const { foe, move, times } = threats[i];
    // An expected fraction of a turn is more often no turn than one.
    const stopped = Math.min(blocked, times < 1 ? Weight.threat.partBlocked * times : times);
    blocked -= stopped;
    const damageWorth = forecast(valuer, foe, move, fighter, foe.boons, shields & ~kinds.endures);
    const { hit, dealt } = valuer;
    valuer.knockout = 0;
    cost += (times - stopped) * hit * hitWorth(valuer, foe, move, fighter, damageWorth);
    if (counters === 0) continue;
    const countered = counters * (1 - power(1 - hit * Math.min(1, times), Math.max(1, times)));
    counters -= countered;
    cost -= countered * dealt * valuer.hpWorth[foe.seat];
  }
  return cost;
}

/** The chance that a Pokémon with these boons faints before its next turn. */
export function danger(valuer: Valuer, fighter: Fighter, shields: number): number {
  const { kinds } = valuer.scene.book;
  const foes = valuer.scene.sides[1 - fighter.side];
  if (shields & kinds.endures || (foes.length === 1 && fighter.hp > valuer.outlook(foes[0], fighter).mostDamage))
    return 0;
  let blocked = shields & kinds.protects ? 1 : 0;
  let survives = 1;
  for (const { foe, move, times } of threatsTo(valuer, fighter)) {
    const attacks = Math.max(0, times - blocked);
    blocked = Math.max(0, blocked - times);
    forecast(valuer, foe, move, fighter, foe.boons, shields);
    const { hit, knockout, dealt } = valuer;
    const enough = (Weight.twoHits.slope * dealt) / fighter.hp - Weight.twoHits.offset;
    const byTwo = attacks > 1 && !move.blunt ? Math.min(1, Math.max(0, enough)) : 0;
    const byOne = attacks <= 1 ? attacks * hit * knockout : 1 - power(1 - hit * knockout, attacks);
    survives *= (1 - byOne) * (1 - hit * hit * byTwo * Math.min(1, attacks - 1));
  }
  return 1 - survives;
}
