/** What an attack is expected to do, and what a Pokémon has coming to it. */
import { isAvailable } from '../battle/choices.js';
import { diceAgainst, dieSteps } from '../battle/damage.js';
import type { Fighter } from '../battle/fighter.js';
import { turnsFor } from '../battle/initiative.js';
import type { Move } from '../battle/move.js';
import { mayStillMove } from '../battle/movement.js';
import { Knack } from '../catalog/hooks.js';
import { CONFUSION, SLEEP } from '../catalog/statuses.js';
import type { Judge } from './judge.js';

/**
 * The worth of the damage of one hit, if the user had these boons and the target those. It leaves the chance to hit,
 * and a hit's chance of a knockout and its HP, in the judge.
 */
export function forecast(
  judge: Judge,
  user: Fighter,
  move: Move,
  target: Fighter,
  boons: number,
  shields: number,
): number {
  const { scene } = judge;
  const { book } = scene;
  const outlook = judge.outlook(user, target);
  let edge = scene.aim(user, move) + scene.aimAt(user, target) - scene.guard(target);
  let bonusDice = 0;
  if ((boons | shields | target.boons) !== 0) {
    edge += book.sum(boons, 'accuracy') - book.sum(shields, 'defense') + book.sum(target.boons, 'defense');
    bonusDice = book.sum(boons, 'dice');
  }
  const each = outlook.hits.at(edge);
  const steps = dieSteps(user, move);
  const multiplier = target.chart[move.type];
  const broken = multiplier < 1 && (user.knacks & Knack.ignoreResistance) !== 0;
  const endures = (shields & book.kinds.endures) !== 0;
  const blow =
    bonusDice === 0 && steps === 0 && !broken && !endures && !move.swipes
      ? outlook.plainBlow(move, multiplier)
      : outlook.blow(move, bonusDice, steps, broken ? 1 : multiplier, move.swipes ? each : 1, endures || move.blunt);
  const saved = blow.turnsSaved(target.hp);
  judge.hit = move.swipes ? 1 - (1 - each) ** Math.max(1, diceAgainst(user, move, target, bonusDice)) : each;
  judge.knockout = blow.knockout(target.hp);
  judge.dealt = blow.dealt(target.hp);
  return saved * outlook.rate * judge.hpWorth[target.seat];
}

/** The attack that a foe is likeliest to use on a target, if it can walk this far first. */
export function likelyAttack(judge: Judge, foe: Fighter, target: Fighter, allowance: number): Move | undefined {
  const { scene } = judge;
  let best: Move | undefined;
  let most = 0;
  for (const move of foe.kit.attacks) {
    if (!isAvailable(foe, move) || !scene.mayTarget(foe, move, target)) continue;
    if (foe.gait.stepsToRange(foe.x, foe.y, target, move.range) > allowance) continue;
    const worth =
      (forecast(judge, foe, move, target, foe.boons, 0) + judge.knockout + 0.1 * move.statusList.length) * judge.hit;
    const ready = move.delayed && foe.charged !== move.index ? 0.3 : 1;
    if (worth * ready > most) [best, most] = [move, worth * ready];
  }
  return best;
}

/** The turns that a foe has left this round before the Pokémon whose turn it is has another. */
function turnsBetween(judge: Judge, foe: Fighter, fighter: Fighter): number {
  const { scene } = judge;
  if (judge.turnsLeft(fighter) === 0) return judge.turnsLeft(foe);
  const next = fighter.initiative - (fighter.seat === scene.actor ? scene.rules.turnCost : 0);
  const winsTie = foe.turnsThisRound <= fighter.turnsThisRound ? 1 : 0;
  return turnsFor(scene, foe, foe.initiative - next + winsTie);
}

/** Calls back with each foe's likely attack on a Pokémon, and how many times it is expected before its next turn. */
export function eachThreat(
  judge: Judge,
  fighter: Fighter,
  visit: (foe: Fighter, move: Move, times: number) => void,
): void {
  const { scene } = judge;
  const share = 1 / Math.sqrt(scene.sides[fighter.side].length);
  for (const foe of scene.sides[1 - fighter.side]) {
    const awake = (foe.statuses & SLEEP) === 0;
    const odds = share * (foe.statuses & CONFUSION ? 0.5 : 1);
    const now = awake ? turnsBetween(judge, foe, fighter) : 0;
    const soon = now > 0 ? likelyAttack(judge, foe, fighter, mayStillMove(scene, foe) ? foe.kit.move : 0) : undefined;
    const wasted = foe.exhausted ? 1 : 0;
    if (soon && now > wasted) visit(foe, soon, odds * (now - wasted));
    if (judge.turnsLeft(fighter) > 0 || (wasted > now && now === 0)) continue;
    const later = likelyAttack(judge, foe, fighter, foe.kit.move * (now > 0 && mayStillMove(scene, foe) ? 2 : 1));
    if (later) visit(foe, later, odds * (awake ? 1 : 0.5) * judge.outlook(foe, fighter).turnsAhead);
  }
}

/** The chance that a Pokémon with these boons faints before its next turn. */
export function danger(judge: Judge, fighter: Fighter, shields: number): number {
  const { kinds } = judge.scene.book;
  if (shields & kinds.endures) return 0;
  let blocked = shields & kinds.protects ? 1 : 0;
  let survives = 1;
  eachThreat(judge, fighter, (foe, move, times) => {
    const attacks = Math.max(0, times - blocked);
    blocked = Math.max(0, blocked - times);
    forecast(judge, foe, move, fighter, foe.boons, shields);
    const { hit, knockout, dealt } = judge;
    const twice = attacks > 1 && !move.blunt ? Math.min(1, Math.max(0, (2.5 * dealt) / fighter.hp - 0.75)) : 0;
    survives *=
      attacks <= 1
        ? 1 - attacks * hit * knockout
        : (1 - hit * knockout) ** attacks * (1 - hit * hit * twice * Math.min(1, attacks - 1));
  });
  return 1 - survives;
}
