/** What a move is worth if it lands, in the shares of `lossOf`. */
import { log } from '../../../sim/math.js';
import { barredMoves, chargersOf } from '../battle/allowed.js';
import { asTaken, reflects } from '../battle/changes.js';
import { damagePool, isUnaffected } from '../battle/damage.js';
import { canApply } from '../battle/effects.js';
import { BONDED, DOUBLED, NO_MOVE, SHIELDED, type Fighter } from '../battle/fighter.js';
import type { AddedEffect, KitMove } from '../battle/kit.js';
import { chanceDiceFor, evasionPool, healOf, stormHurts } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { DEXTERITY, EVASION, INSIGHT, isDefense } from '../battle/stats.js';
import { ABILITY_SPENT, BOUND, ROCKS } from '../catalog/marks.js';
import {
  BURNS,
  CONFUSED,
  DISABLED,
  FLINCH,
  FROZEN,
  PARALYSIS,
  POISONS,
  SLEEP,
  burnDegree,
} from '../catalog/statuses.js';
import type { WeatherName } from '../catalog/weathers.js';
import { atLeast, chanceOf, hitChance, hitLoss, lossOf, pace } from './odds.js';
import { weights } from './weights.js';

const roundsAt = (one: Fighter, dealt: number, other: Fighter, taken: number): number =>
  Math.min(6, one.hp / taken, other.hp / dealt);

/** The rounds that these two will go on fighting. */
export function roundsLeft(scene: Scene, one: Fighter, other: Fighter): number {
  return roundsAt(one, pace(scene, one, other), other, pace(scene, other, one));
}

/** Above 0 if `one` is winning the race: the logarithm of how much longer it would last. */
export function edge(scene: Scene, one: Fighter, other: Fighter): number {
  return log((one.hp * pace(scene, one, other)) / (other.hp * pace(scene, other, one)));
}

/** The share of the fight that is still to come once something has been set up. */
const shareAfter = (rounds: number): number => Math.max(0, 1 - weights.setUpRounds / rounds);
export const lasting = (scene: Scene, one: Fighter, other: Fighter): number =>
  shareAfter(roundsLeft(scene, one, other));

/** What `subject` gains from a stat's having another value. The stat is put back. */
export function statGain(scene: Scene, subject: Fighter, rival: Fighter, stat: number, value: number): number {
  const usual = subject.stats[stat];
  const dealt = pace(scene, subject, rival);
  const taken = pace(scene, rival, subject);
  const share = shareAfter(roundsAt(subject, dealt, rival, taken));
  if (share === 0) return 0;
  subject.setStat(stat, value);
  let gain = isDefense(stat) ? 1 : pace(scene, subject, rival) / dealt;
  if (isDefense(stat) || subject.feedsDefense(stat)) gain *= taken / pace(scene, rival, subject);
  subject.setStat(stat, usual);
  const dodging = stat === DEXTERITY || stat === EVASION ? weights.dodging * (value - usual) : 0;
  return (log(gain) + dodging) * share * weights.lastingChange;
}

/** The rounds of actions that it takes to wake. */
const roundsAsleep = ({ rules }: Scene, sleeper: Fighter): number =>
  rules.statuses.wakeSuccesses / (weights.wakingPerInsight * sleeper.stats[INSIGHT]);

/** What a status costs the Pokémon that has it. */
export function statusCost(scene: Scene, subject: Fighter, rival: Fighter, status: number): number {
  const { statuses } = scene.rules;
  if (status === PARALYSIS)
    return -statGain(scene, subject, rival, DEXTERITY, subject.statAfter(DEXTERITY, -statuses.paralysisDexterity));
  const rounds = roundsLeft(scene, subject, rival);
  if (status & (BURNS | POISONS)) {
    const damage = status & BURNS ? statuses.burnDamage[burnDegree(status) - 1] : statuses.poisonDamage;
    const ticks = Math.min(status & BURNS ? weights.burnRounds : Infinity, rounds - weights.beforeFirstTick);
    return Math.min(1, (damage * Math.max(weights.leastTicks, ticks)) / subject.hp);
  }
  // A Pokémon that is asleep or frozen cannot react either.
  const unguarded =
    status & (SLEEP | FROZEN) ? weights.helpless * Math.min(1, pace(scene, rival, subject) / subject.hp) : 0;
  const round = Math.min(1, pace(scene, subject, rival) / rival.hp) + unguarded;
  if (status === FLINCH) return round * weights.flinch;
  const { restOfRound, frozenRounds, frozenRoundsWithBreaker } = weights;
  const asleep = restOfRound + roundsAsleep(scene, subject);
  const frozen = subject.kit.iceBreakers & ~barredMoves(scene, subject) ? frozenRoundsWithBreaker : frozenRounds;
  if (status & (SLEEP | FROZEN)) return round * Math.min(rounds + restOfRound, status === SLEEP ? asleep : frozen);
  if (status === DISABLED) return round * rounds * weights.disabled;
  const bites = 1 - atLeast(subject, subject.stats[INSIGHT], statuses.resistSuccesses);
  const share = status === CONFUSED ? weights.confused : weights.inLove;
  return round * (restOfRound + Math.max(0, rounds - restOfRound) * bites) * share;
}

export function cureWorth(scene: Scene, subject: Fighter, rival: Fighter, statuses: number): number {
  let worth = 0;
  for (let rest = statuses & subject.status; rest !== 0; rest &= rest - 1)
    worth += (rest & -rest) === PARALYSIS ? weights.paralysisCure : statusCost(scene, subject, rival, rest & -rest);
  return worth;
}

export function healWorth(subject: Fighter, hp: number): number {
  const gained = Math.min(hp, subject.maxHp - subject.hp);
  return gained / (subject.hp + gained / 2);
}

/** Whether Will is better kept for a heal than spent on rerolls, as it is when little damage gets through. */
export function prefersHealing(scene: Scene, fighter: Fighter, foe: Fighter): boolean {
  const exchanged = pace(scene, fighter, foe) + pace(scene, foe, fighter);
  const { moves, heals } = fighter.kit;
  return moves.some(
    (move) => heals & move.bit && healOf(scene, move, fighter) - lostAsleep(scene, fighter, move, foe) > exchanged,
  );
}

function effectWorth(scene: Scene, effect: AddedEffect, user: Fighter, subject: Fighter, foe: Fighter): number {
  if (!canApply(scene, effect, user, subject)) return 0;
  const friendly = subject.side === user.side;
  const { ability } = subject.kit;
  const provokes = effect.change < 0 && !friendly && ability.lowered !== undefined && !(subject.marks & ABILITY_SPENT);
  if (provokes || reflects(subject, effect.change, user)) return -weights.statPoint * chanceOf(effect.chanceDice);
  const rival = friendly ? foe : user;
  const gain =
    effect.status !== 0
      ? -statusCost(scene, subject, rival, effect.status)
      : statGain(scene, subject, rival, effect.stat, subject.statAfter(effect.stat, asTaken(subject, effect.change)));
  return chanceOf(chanceDiceFor(scene, effect.status, effect.chanceDice)) * (friendly ? gain : -gain);
}

/**
 * The worst that a foe's next action may be expected to do this round, with `extra` damage dice. It does not look at
 * which moves the foe has used, since that would make every situation several.
 */
export function threat(scene: Scene, foe: Fighter, target: Fighter, extra: number, softening = 0): number {
  if (foe.actions >= scene.rules.actionsPerRound || foe.status & (FROZEN | SLEEP)) return 0;
  const { moves } = foe.kit;
  const barred = barredMoves(scene, foe) | (foe.charged === NO_MOVE ? chargersOf(scene, foe) : 0);
  let worst = 0;
  for (let i = 0; i < moves.length; i++) {
    const move = moves[i];
    if (move.damaging && (barred & move.bit) === 0)
      worst = Math.max(
        worst,
        hitChance(scene, foe, move, foe.actions + 1) * hitLoss(scene, foe, move, target, extra, softening),
      );
  }
  return worst;
}

/** The share of one foe's attacks that may be expected to come at this Pokémon, where its side has more in play. */
export function exposure({ parties }: Scene, fighter: Fighter): number {
  if (parties.length === 2) return 1;
  let [own, foes] = [0, 0];
  for (let i = 0; i < parties.length; i++) {
    const { side, hp } = parties[i].active;
    if (hp === 0) continue;
    if (side === fighter.side) own++;
    else foes++;
  }
  return own > foes ? foes / own : 1;
}

function weatherWorth(scene: Scene, user: Fighter, foe: Fighter, name: WeatherName): number {
  if (!scene.canSetWeather(name)) return 0;
  const usual = scene.climate;
  const rounds = Math.min(scene.rules.weather.rounds, roundsLeft(scene, user, foe));
  const share = lasting(scene, user, foe);
  const standing = (): number =>
    edge(scene, user, foe) * share +
    rounds * (Number(stormHurts(scene.climate, foe)) / foe.hp - Number(stormHurts(scene.climate, user)) / user.hp);
  const before = standing();
  scene.climate = scene.matchup.climate.under(name);
  const after = standing();
  scene.climate = usual;
  return after - before;
}

function barrierWorth(scene: Scene, user: Fighter, foe: Fighter, barrier: number[]): number {
  if (barrier[user.side] > 0) return 0;
  const before = edge(scene, user, foe);
  barrier[user.side] = 1;
  const after = edge(scene, user, foe);
  barrier[user.side] = 0;
  return Math.min(1, after - before) * lasting(scene, user, foe) * weights.lastingChange;
}

export const netChange = ({ rises, falls }: Fighter): number =>
  rises.reduce((sum, rise, stat) => sum + rise - falls[stat], 0);

/** The HP that a Pokémon will lose, unanswered, if a heal puts it to sleep. */
function lostAsleep(scene: Scene, user: Fighter, move: KitMove, foe: Fighter): number {
  if (!move.dozes || !scene.canInflict(user, SLEEP, user)) return 0;
  return (
    pace(scene, foe, user) *
    (weights.dozing + (1 + weights.helpless) * (move.rule.naps ? move.rule.naps - 1 : roundsAsleep(scene, user)))
  );
}

export const benchOf = (scene: Scene, side: number): Fighter[] =>
  scene.fighters.filter((fighter) => fighter.side === side && fighter.hp > 0 && !scene.isInPlay(fighter));

/** What so much HP at the end of each round comes to, for at most so many rounds. */
export function drainWorth(scene: Scene, subject: Fighter, rival: Fighter, hp: number, rounds: number): number {
  const ticks = Math.min(rounds, roundsLeft(scene, subject, rival) - weights.beforeFirstTick);
  return Math.min(1, (hp * Math.max(weights.leastTicks, ticks)) / Math.max(1, subject.hp));
}

/** What `user` gains in its race with `foe` from a change, which `flip` makes and then takes back. */
export function worthOfChange(scene: Scene, user: Fighter, foe: Fighter, flip: () => void): number {
  const before = edge(scene, user, foe);
  flip();
  const after = edge(scene, user, foe);
  flip();
  return Math.min(1, after - before) * lasting(scene, user, foe) * weights.lastingChange;
}

function featureWorth(
  scene: Scene,
  user: Fighter,
  kitMove: KitMove,
  target: Fighter,
  foe: Fighter,
  loss: number,
): number {
  const { move } = kitMove;
  const { rules, climate } = scene;
  const helped = kitMove.hostile ? user : target;
  let worth = 0;
  if (move.heal) {
    const healed = Math.min(healOf(scene, kitMove, helped), helped.maxHp - helped.hp);
    const lost = lostAsleep(scene, user, kitMove, foe);
    worth += healed > lost ? healWorth(helped, healed - lost) : -lossOf(helped, lost - healed);
    worth -= weights.willPoint * rules.moves.healWill;
  }
  if (move.cures) worth += cureWorth(scene, helped, foe, -1);
  if (move.drain)
    worth += healWorth(
      user,
      Math.max(0, Math.min(1, loss) * target.hp * rules.moves.drainShare - weights.drainRounding),
    );
  if (move.recoil && !user.kit.ability.noRecoil) {
    const dice = Math.max(0, damagePool(scene, user, kitMove, target));
    worth -= Math.min(1, dice / 4 / user.hp) * (loss > 1 && user.hp > dice / 2 ? weights.survivedRecoil : 1);
  }
  if (move.recharge && !climate.all.noRecharge)
    worth -=
      Math.max(0, 1 - loss) * Math.min(weights.mostRecharge, (weights.recharge * pace(scene, user, foe)) / foe.hp);
  if (move.rampage && user.rampages === 0) {
    // The confusion comes even on a miss, and the user is bound to the move meanwhile.
    const confusion = scene.canInflict(user, CONFUSED, user) ? 3 * statusCost(scene, user, foe, CONFUSED) : 0;
    worth += weights.rampage * loss - Math.max(0, 1 - loss) * confusion;
  }
  if (move.resetsStats) worth += weights.statPoint * netChange(target) * (target.side === user.side ? -1 : 1);
  if (move.weather) worth += weatherWorth(scene, user, foe, move.weather);
  if (move.shield && kitMove.shield.takes !== 'nothing' && (helped.flags & SHIELDED) === 0) {
    const { shieldDice, shieldDamage } = rules.moves;
    const [dice, damage] = kitMove.shield.takes === 'dice' ? [shieldDice, 0] : [0, shieldDamage];
    const softened = threat(scene, foe, helped, 0) - threat(scene, foe, helped, -dice, damage);
    if (!kitMove.shield.only) worth += weights.shieldNeeded * exposure(scene, helped) * softened;
  }
  if (kitMove.rule.worth) {
    const survives = kitMove.damaging ? Math.max(0, 1 - loss) : 1;
    worth += survives * kitMove.rule.worth(scene, user, target, foe);
  }
  if (kitMove.rule.costsWill && target === (kitMove.hostile ? foe : user))
    worth -= weights.willPoint * rules.moves.healWill;
  if (move.doubleTeam && (user.flags & DOUBLED) === 0)
    worth += weights.doubleTeam * atLeast(user, evasionPool(user), 3) * lasting(scene, user, foe);
  if (move.destinyBond && (user.flags & BONDED) === 0 && foe.dynamaxFor === 0)
    worth += weights.destinyBond * Math.max(0, threat(scene, foe, user, 0) - weights.deadly);
  if (move.forcesSwitch && target.dynamaxFor === 0 && scene.partyOf(target).hasReserve())
    worth += weights.forcedSwitch * threat(scene, target, user, 0) + weights.statPoint * netChange(target);
  if (climate.all.windy) return worth;
  if (move.physicalBarrier) worth += barrierWorth(scene, user, foe, scene.physicalBarrier);
  if (move.specialBarrier) worth += barrierWorth(scene, user, foe, scene.specialBarrier);
  if (move.binds && (target.marks & BOUND) === 0)
    worth += Math.max(0, 1 - loss) * drainWorth(scene, target, user, move.binds / 2, rules.moves.effectRounds);
  if (move.hazard && (scene.laid[foe.side] & ROCKS) === 0)
    for (const other of benchOf(scene, foe.side)) worth += lossOf(other, rules.moves.hazardDamage);
  return worth;
}

/** All but the damage, whose mean loss is given. `foe` is the one that the user has most in mind. */
export function sideWorth(
  scene: Scene,
  user: Fighter,
  move: KitMove,
  target: Fighter,
  foe: Fighter,
  loss: number,
): number {
  if (isUnaffected(scene, user, move, target)) return -loss;
  let worth = move.ordinary ? 0 : featureWorth(scene, user, move, target, foe, loss);
  for (let i = 0; i < move.addedEffects.length && loss < 1; i++) {
    const effect = move.addedEffects[i];
    // The sleep that comes with a heal has been set against it.
    if (move.dozes && effect.status === SLEEP) continue;
    worth += (1 - loss) * effectWorth(scene, effect, user, effect.onUser ? user : target, foe);
  }
  return worth;
}
