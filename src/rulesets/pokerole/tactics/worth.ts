/** What a move is worth if it lands, in the shares of `lossOf`. */
import { barredMoves } from '../battle/allowed.js';
import { asTaken, reflects } from '../battle/changes.js';
import { damagePool, isUnaffected } from '../battle/damage.js';
import { canApply } from '../battle/effects.js';
import { BONDED, DOUBLED, SHIELDED, type Fighter } from '../battle/fighter.js';
import type { AddedEffect, KitMove } from '../battle/kit.js';
import { chanceDiceFor, evasionPool, healOf, stormHurts } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { DEXTERITY, EVASION, INSIGHT } from '../battle/stats.js';
import { ABILITY_SPENT, BOUND, PHYSICAL_BARRIER, ROCKS, SPECIAL_BARRIER } from '../catalog/marks.js';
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
import { atLeast, chanceOf, lossOf } from './odds.js';
import { edge, edgeAfresh, pace, swing, threat } from './race.js';
import { weights } from './weights.js';

/** The rounds that these two will go on fighting. */
export const roundsLeft = (scene: Scene, one: Fighter, other: Fighter): number =>
  Math.min(6, one.hp / pace(scene, other, one), other.hp / pace(scene, one, other));

/** The share of the fight that is still to come once something has been set up. */
export const lasting = (scene: Scene, one: Fighter, other: Fighter): number =>
  Math.max(0, 1 - weights.setUpRounds / roundsLeft(scene, one, other));

/** What `subject` gains from a stat's having another value. */
export function statGain(scene: Scene, subject: Fighter, rival: Fighter, stat: number, value: number): number {
  const share = lasting(scene, subject, rival);
  if (share === 0) return 0;
  const dodging = stat === DEXTERITY || stat === EVASION ? weights.dodging * (value - subject.stats[stat]) : 0;
  return (swing(scene, subject, rival, stat, value) + dodging) * share * weights.lastingChange;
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

/** The share of one foe's attacks that may be expected to come at this Pokémon, where its side has more in play. */
export function exposure({ parties }: Scene, fighter: Fighter): number {
  if (parties.length === 2) return 1;
  let own = 0;
  let foes = 0;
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
    edgeAfresh(scene, user, foe) * share +
    rounds * (Number(stormHurts(scene.climate, foe)) / foe.hp - Number(stormHurts(scene.climate, user)) / user.hp);
  const before = standing();
  scene.climate = scene.matchup.climate.under(name);
  const after = standing();
  scene.climate = usual;
  return after - before;
}

const barrierWorth = (scene: Scene, user: Fighter, foe: Fighter, barrier: number): number =>
  scene.laid[user.side] & barrier ? 0 : worthOfChange(scene, user, foe, () => (scene.laid[user.side] ^= barrier));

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
  const after = edgeAfresh(scene, user, foe);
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
  // A rampage's later uses add nothing: they only take the place of other moves.
  if (move.rampage && user.rampages === 0 && scene.canInflict(user, CONFUSED, user))
    worth -= Math.max(0, 1 - loss) * weights.rampage * statusCost(scene, user, foe, CONFUSED);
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
  if (move.physicalBarrier) worth += barrierWorth(scene, user, foe, PHYSICAL_BARRIER);
  if (move.specialBarrier) worth += barrierWorth(scene, user, foe, SPECIAL_BARRIER);
  if (move.binds && (target.marks & BOUND) === 0)
    worth +=
      weights.binding *
      Math.max(0, 1 - loss) *
      drainWorth(scene, target, user, move.binds / 2, rules.moves.effectRounds);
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
