/** One use of a move: accuracy, each target's reaction, damage, and what follows. */
import { NOBODY } from '../../../sim/battle.js';
import { Purpose } from '../../../sim/dice.js';
import { countBits } from '../../shared/bits.js';
import { impose } from '../catalog/conditions.js';
import * as Mark from '../catalog/marks.js';
import { CONFUSED, FROZEN, IN_LOVE, SLEEP } from '../catalog/statuses.js';
import { Event } from './actions.js';
import { canReact, clashersLeft, evasionsLeft, ignorablePain } from './allowed.js';
import {
  attackPool,
  clashDamage,
  damageBoost,
  damageCut,
  damageOf,
  damagePain,
  damageShare,
  fixedDamage,
  isEventful,
  isShielded,
  isUnaffected,
  meetsDecoy,
  plainPool,
  rareDice,
  typeOf,
  weakness,
} from './damage.js';
import { applyFeatures, applyEffects } from './effects.js';
import { BONDED, HEALED, MUST_RECHARGE, NO_MOVE, RAISED_SHIELD, SHIELDED, USED_MAX_MOVE } from './fighter.js';
import type { Fighter } from './fighter.js';
import type { KitMove } from './kit.js';
import * as pools from './pools.js';
import type { Scene } from './scene.js';
import { Aim } from './stats.js';
import { rolled, tellDamage, tellLaunch, tellReaction } from './telling.js';

/** The party that a move at one foe really goes to. */
function drawnTo({ parties }: Scene, user: Fighter, move: KitMove, aimedAt: number): number {
  for (let i = 0; i < parties.length; i++) {
    const { active } = parties[i];
    if (active.hp === 0 || active === user) continue;
    if (active.marks & Mark.DRAWING && active.side !== user.side && move.damaging) return i;
    if (active.kit.ability.draws && active.kit.ability.typeImmunity === move.type) aimedAt = i;
  }
  return aimedAt;
}

/** The parties that a move reaches, as bits. */
export const reachOf = (scene: Scene, user: Fighter, move: KitMove, aimedAt: number): number =>
  move.aim === Aim.foe && !scene.matchup.draws ? 1 << aimedAt : widerReachOf(scene, user, move, aimedAt);

/** The party aimed at or drawn to and, for several targets, those listed after it. */
function widerReachOf(scene: Scene, user: Fighter, move: KitMove, aimedAt: number): number {
  const { parties } = scene;
  const { aim } = move;
  if (aim === Aim.foe) return 1 << drawnTo(scene, user, move, aimedAt);
  if (aim === Aim.user || aim === Aim.ally) return 1 << aimedAt;
  const most = aim === Aim.foes || aim === Aim.allies ? user.kit.targets : parties.length;
  let reach = 0;
  for (let i = 0, count = 0; i < parties.length && count < most; i++) {
    const { active, index } = parties[aimedAt + i - (aimedAt + i < parties.length ? 0 : parties.length)];
    if (active.hp === 0 || !(aim === Aim.area ? active !== user : (active.side !== user.side) === move.hostile))
      continue;
    reach |= 1 << index;
    count++;
  }
  return reach;
}

function oneAtRandom(scene: Scene, user: Fighter, reach: number): number {
  const count = countBits(reach);
  for (let skip = count > 1 ? scene.dice.roll(count, user.streams + Purpose.other) : 1; skip > 1; skip--)
    reach &= reach - 1;
  return reach & -reach;
}

function hurtIfConfused(scene: Scene, fighter: Fighter): void {
  if (fighter.isConfused() && !((fighter.kit.ability.painless ?? 0) & CONFUSED))
    scene.hurt(fighter, scene.rules.statuses.confusionDamage, NOBODY, ' in its confusion');
}

/** Spends the action and rolls accuracy. On a hit, `scene.pending` holds the targets. */
export function launch(scene: Scene, user: Fighter, move: KitMove, aimedAt: number, maxMove: boolean): void {
  const needed = ++user.actions;
  user.used |= move.bit;
  user.lastMove = move.index;
  user.shown |= move.bit;
  user.sequence = ((user.sequence & 0x1ffffff) << 5) | (move.index + 1);
  user.bound = NO_MOVE;
  if (maxMove) user.flags |= USED_MAX_MOVE;
  scene.attacker = user;
  scene.move = move;
  scene.maxMove = maxMove;
  scene.aimedAt = aimedAt;
  scene.landed = false;
  scene.recorder?.use(user.seat, move.index);

  const dice = pools.accuracyPool(user, move);
  const penalty = pools.accuracyPenalty(scene, user, move);
  const net = (scene.net = scene.roll(user, dice, Purpose.accuracy) - penalty);
  scene.critical = net >= needed + pools.criticalMargin(scene, user, move);
  // MISSED is settled after the move, which may itself read it.
  user.marks = (user.marks & ~(Mark.AGGRESSIVE | Mark.HELPED_AIM | Mark.TWICE_CHARGED)) | move.stamp;
  if (scene.log !== undefined) tellLaunch(scene, dice, penalty);
  if (net >= needed) {
    const reach = reachOf(scene, user, move, aimedAt);
    scene.pending = move.aim === Aim.randomFoe ? oneAtRandom(scene, user, reach) : reach;
    return;
  }
  scene.recorder?.miss(user.seat, move.index);
  hurtIfConfused(scene, user);
  if (move.ruled) move.rule.misses?.(scene, user);
}

/** The fewest dice with which a reaction is worth considering. */
const diceNeeded = (scene: Scene, target: Fighter): number =>
  target.place.hasAlways ? 0 : scene.net + pools.reactionPenalty(scene, target) - ignorablePain(target);

export const mayEvade = (scene: Scene, target: Fighter): boolean =>
  pools.isEvadable(scene, scene.move, target) &&
  evasionsLeft(scene, target) > 0 &&
  pools.evasionPool(target) >= diceNeeded(scene, target);

/** The moves with which a target may clash, as bits. */
export const mayClash = (scene: Scene, target: Fighter): number =>
  scene.move.clashable && pools.clashPool(target, scene.move) >= diceNeeded(scene, target)
    ? clashersLeft(scene, target)
    : 0;

export const mayReact = (scene: Scene, target: Fighter): boolean =>
  canReact(scene, target) && (mayEvade(scene, target) || mayClash(scene, target) !== 0);

function react(scene: Scene, target: Fighter, dice: number, event: number, weapon?: KitMove): boolean {
  if (scene.rules.reactionsAreActions) target.actions++;
  const penalty = pools.reactionPenalty(scene, target);
  const successes = scene.roll(target, dice, Purpose.defense);
  const works = successes - penalty >= scene.net;
  if (scene.log !== undefined) tellReaction(scene, target, rolled(successes, dice, penalty), works, weapon);
  if (works) {
    scene.recorder?.event(target.seat, event);
    scene.recorder?.miss(scene.attacker.seat, scene.move.index);
  } else hurtIfConfused(scene, target);
  return works;
}

export function evade(scene: Scene, target: Fighter): void {
  target.evasions++;
  if (!react(scene, target, pools.evasionPool(target), Event.evasion)) strike(scene, target);
}

export function clash(scene: Scene, target: Fighter, weapon: KitMove): void {
  const { attacker, move } = scene;
  target.clashes++;
  target.used |= weapon.bit;
  if (!react(scene, target, pools.clashPool(target, move), Event.clash, weapon)) return strike(scene, target);
  hurtInClash(scene, attacker, move, target);
  hurtInClash(scene, target, weapon, attacker);
  applyDestinyBond(scene, target, attacker);
  applyDestinyBond(scene, attacker, target);
}

function hurtInClash(scene: Scene, dealer: Fighter, move: KitMove, victim: Fighter): void {
  const damage = clashDamage(scene, dealer, move, victim);
  scene.hurt(victim, damage > 0 ? endured(scene, move, victim, damage) : 0, dealer.seat, ' from the clash');
}

/** Destiny Bond, once `dealer` has hurt `victim`. */
function applyDestinyBond(scene: Scene, victim: Fighter, dealer: Fighter): void {
  if (victim.hp === 0 && victim.flags & BONDED && dealer.dynamaxFor === 0) scene.knockOut(dealer, victim.seat);
}

/** The damage that is left once whatever keeps a Pokémon on its feet has had its say. */
function endured(scene: Scene, move: KitMove, target: Fighter, damage: number): number {
  if (target.marks & Mark.ENDURING || move.rule.spares) damage = Math.min(damage, target.hp - 1);
  damage = target.kit.ability.endures?.(scene, target, damage) ?? damage;
  return target.item?.endures?.(scene, target, damage) ?? damage;
}

/** What abilities, items and a move being charged make of a hit. */
function answerHit(scene: Scene, user: Fighter, move: KitMove, target: Fighter, damage: number): void {
  target.kit.ability.struck?.(scene, target, user, move, damage);
  target.item?.struck?.(scene, target, user, move, damage);
  user.kit.ability.hits?.(scene, user, target, move, damage);
  user.item?.hits?.(scene, user, target, move, damage);
  if (target.charged !== NO_MOVE) target.kit.moves[target.charged].rule.struckCharging?.(scene, target, user, move);
}

function hitDecoy(scene: Scene, target: Fighter, successes: number, damage: number): void {
  const { attacker: user, move } = scene;
  const lost = Math.min(damage, target.decoy);
  target.decoy -= lost;
  scene.recorder?.hit(user.seat, move.index, target.seat, 0);
  scene.log?.(`${target.name}'s decoy takes ${damage} damage${target.decoy === 0 ? ', and is gone' : ''}.`);
  drainAndRecoil(scene, user, move, successes, lost);
}

function rollDamage(scene: Scene, user: Fighter, move: KitMove, target: Fighter): void {
  const { rules } = scene;
  const eventful = isEventful(scene, user, move, target);
  let dice = plainPool(scene, user, move, target) + (eventful ? rareDice(scene, user, move, target) : 0);
  if (scene.maxMove) dice += rules.dynamax.power;
  if (scene.critical && target.kit.takesCriticals) {
    dice += pools.criticalDice(scene, user);
    scene.recorder?.event(user.seat, Event.critical);
  }
  if (dice < rules.leastDamageDice) dice = rules.leastDamageDice;
  const pain = damagePain(scene, user, move);
  const weak = weakness(scene, user, move, target);
  const successes = scene.roll(user, dice, Purpose.damage) - pain;
  const boost = eventful ? damageBoost(scene, move) : 0;
  const cut = eventful ? damageCut(scene, user, move, target) : 0;
  if (scene.log !== undefined) tellDamage(scene, target, rolled(successes + pain, dice, pain), weak);
  dealDamage(scene, target, successes, damageOf(scene, successes, weak, boost, cut));
}

function dealDamage(scene: Scene, target: Fighter, successes: number, damage: number): void {
  const { attacker: user, move } = scene;
  if (user.status & IN_LOVE) damage = Math.floor(damage * damageShare(scene, user));
  if (meetsDecoy(user, target)) return hitDecoy(scene, target, successes, damage);
  if (damage > 0) damage = endured(scene, move, target, damage);
  if (damage > 0) target.marks |= Mark.WOUNDED;
  if (damage > 0 && scene.matchup.unforeseeable)
    target.blow = Math.max(1, move.fixed ? 0 : attackPool(scene, user, move, target)) * (move.physical ? 1 : -1);
  const lost = Math.min(damage, target.hp);
  scene.recorder?.hit(user.seat, move.index, target.seat, damage);
  scene.hurt(target, damage, user.seat, '', move.lethal ? Math.min(damage, move.rule.lethal ?? damage) : 0);
  if (!move.ordinary) drainAndRecoil(scene, user, move, successes, lost);
  applyDestinyBond(scene, target, user);
  if (target.status & FROZEN && move.breaksIce && target.hp > 0) scene.cure(target, FROZEN);
  answerHit(scene, user, move, target, damage);
}

/** Drain and recoil. */
function drainAndRecoil(scene: Scene, user: Fighter, { move }: KitMove, successes: number, lost: number): void {
  if (move.drain) scene.heal(user, Math.floor(lost * scene.rules.moves.drainShare));
  if (!move.recoil || successes <= 0 || user.kit.ability.noRecoil) return;
  const recoil = scene.pool(successes, user.streams + Purpose.other);
  scene.log?.(`Recoil: ${rolled(recoil, successes)}.`);
  if (recoil > 0) scene.hurt(user, recoil, NOBODY, ' from recoil');
}

/** The move reaches a target that has not evaded or clashed. */
export function strike(scene: Scene, target: Fighter): void {
  const { attacker: user, move } = scene;
  if (target.hp === 0) return;
  const shielded = isShielded(user, move, target);
  if (isUnaffected(scene, user, move, target)) {
    scene.recorder?.hit(user.seat, move.index, target.seat, 0);
    scene.log?.(`${target.name} is not affected.`);
    const { typeImmunity, absorbs } = target.kit.ability;
    if (move.damaging && typeImmunity === typeOf(scene, move)) absorbs?.(scene, target);
  } else {
    scene.landed = true;
    const screened = move.damaging && meetsDecoy(user, target);
    if (move.ruled) move.rule.before?.(scene, user, target, move);
    if (!move.damaging) scene.recorder?.hit(user.seat, move.index, target.seat, 0);
    else if (move.fixed) dealDamage(scene, target, 0, fixedDamage(scene, user, move, target));
    else rollDamage(scene, user, move, target);
    if (move.addedEffects.length > 0 && !screened) applyEffects(scene, user, move, target, false);
    if (!move.ordinary && !screened) applyFeatures(scene, user, move, target);
  }
  if (!shielded) return;
  target.flags &= ~SHIELDED;
  if (move.damaging) target.shield.shield.punishes?.(scene, target, user, move);
}

export function endRampage(scene: Scene, user: Fighter): void {
  user.rampages = 0;
  user.bound = NO_MOVE;
  if (scene.canInflict(user, CONFUSED, user)) scene.inflict(user, CONFUSED);
}

/** What falls on the user once every target is dealt with. */
export function followThrough(scene: Scene): void {
  const { attacker: user, move } = scene;
  user.marks = scene.net < user.actions ? user.marks | Mark.MISSED : user.marks & ~Mark.MISSED;
  if (scene.landed) {
    if (move.addedEffects.length > 0) applyEffects(scene, user, move, user, true);
    if (move.damaging) user.marks &= ~Mark.HELPED_BLOW;
    if (user.hp > 0) user.item?.follows?.(scene, user, move);
  }
  if (!move.ordinary) payForFeatures(scene, user, move);
}

function payForFeatures(scene: Scene, user: Fighter, kitMove: KitMove): void {
  const { rules } = scene;
  const { move } = kitMove;
  if (move.shield) user.flags |= RAISED_SHIELD;
  if (move.heal && scene.landed) {
    if (kitMove.hostile) scene.heal(user, pools.healOf(scene, kitMove, user));
    user.flags |= HEALED;
    scene.spendWill(user, rules.moves.healWill);
  }
  if (kitMove.rule.naps && scene.landed && user.status & SLEEP) impose(scene, user, Mark.NAPPING, kitMove.rule.naps);
  if (kitMove.rule.costsWill && scene.landed) scene.spendWill(user, rules.moves.healWill);
  if (move.recharge && scene.landed && !scene.climate.all.noRecharge) user.flags |= MUST_RECHARGE;
  if (move.userFaints) scene.knockOut(user);
  if (!move.rampage) return;
  if (++user.rampages >= rules.moves.rampageUses) return endRampage(scene, user);
  user.used &= ~kitMove.bit;
  user.bound = kitMove.index;
}
