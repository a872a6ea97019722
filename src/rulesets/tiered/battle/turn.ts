/** What statuses do before and after a Pokémon's turn. */
import { NOBODY } from '../../../sim/battle.js';
import { Purpose } from '../../../sim/dice.js';
import * as Status from '../statuses.js';
import { CLEAR } from '../statuses.js';
import { CARRY_ON, SPEND_TURN } from './actions.js';
import { Event } from './events.js';
import type { Fighter, Party } from './fighter.js';
import { IMMUNE, type Technique } from './kit.js';
import { confusionDamage, reach } from './reckoning.js';
import { ENDLESS, type Scene } from './scene.js';
import { strikeFromThePast, useMove } from './use-move.js';

/** A turn that a status or a restraint may stop, or that the trainer spends. */
export function hinderedTurn(scene: Scene, user: Fighter, action: number, foe: Fighter): void {
  const { status } = user;
  if ((status & (Status.SLEEP | Status.PARALYSIS)) !== 0 && user.majorTurns !== ENDLESS) user.majorTurns--;
  if ((status & Status.INFATUATION) !== 0) user.infatuationTurns--;
  const slot = action === CARRY_ON && (status & Status.LOCKED) !== 0 ? user.lastMove : action;
  const able = action !== SPEND_TURN && mayAct(scene, user, slot);
  const clearHeaded = able && ((status & Status.CONFUSION) === 0 || flip(scene, user, 'confusion'));
  scene.recorder?.turn(user.seat, status & Status.LISTED, clearHeaded || action === SPEND_TURN);
  if (clearHeaded) useMove(scene, user, user.techniques[slot], foe);
  else {
    if (action === SPEND_TURN) scene.say?.(`${user.name}'s trainer takes the turn.`);
    if (able) stumble(scene, user, user.techniques[slot], foe);
    user.status &= ~(Status.FLINCHED | Status.RECHARGING);
    user.unlock();
  }
  if (user.hp > 0) wearOff(scene, user, status);
}

function mayAct(scene: Scene, user: Fighter, slot: number): boolean {
  const { status } = user;
  if ((status & (Status.RECHARGING | Status.FLINCHED)) !== 0 || slot === CARRY_ON) {
    const why =
      (status & Status.SLEEP) !== 0 ? 'is asleep' : (status & Status.RECHARGING) !== 0 ? 'recharges' : 'flinches';
    scene.say?.(`${user.name} ${why}.`);
    return false;
  }
  const free =
    ((status & Status.PARALYSIS) === 0 || flip(scene, user, 'paralysis')) &&
    ((status & Status.INFATUATION) === 0 || flip(scene, user, 'infatuation'));
  if (free) return true;
  scene.recorder?.event(user.seat, Event.immobilized);
  scene.say?.('It is immobilized.');
  return false;
}

/** Returns whether the turn goes ahead. */
function flip(scene: Scene, user: Fighter, status: string): boolean {
  const sides = scene.rules.statusDie;
  const roll = scene.dice.roll(sides, user.streams + Purpose.status);
  scene.say?.(`${user.name} flips ${roll} for ${status}.`);
  return roll < sides;
}

function stumble(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): void {
  const damage = confusionDamage(scene, user, technique, foe);
  scene.recorder?.event(user.seat, Event.confusionHit);
  scene.say?.(`It fumbles ${technique.move.name}.`);
  if (damage === 0) return;
  if (scene.rules.confusionHurts === 'self') scene.hurt(user, damage, NOBODY, 'its confusion', user.confuser);
  else if (technique.damage[foe.seat] !== IMMUNE && reach(scene, technique, foe) > 0)
    scene.hurt(foe, damage, user.seat);
}

/** `before` is its status as the turn began. */
function wearOff(scene: Scene, user: Fighter, before: number): void {
  if (user.majorTurns === 0) scene.cure(user, Status.SLEEP | Status.PARALYSIS);
  if ((before & Status.INFATUATION) !== 0 && user.infatuationTurns === 0) {
    user.status &= ~Status.INFATUATION;
    scene.say?.(`${user.name}'s infatuation ends.`);
  }
  if ((before & Status.DROWSY) === 0) return;
  user.status &= ~Status.DROWSY;
  scene.inflict(user, Status.SLEEP, user);
}

/** What bad poison takes on its victim's `turn`th turn. */
function badPoisonDamage(maxHp: number, turn: number, turns: number): number {
  return Math.floor((turn * maxHp) / turns) - Math.floor(((turn - 1) * maxHp) / turns);
}

export function bindingDamage(maxHp: number, share: number): number {
  return Math.max(1, Math.floor(maxHp / share));
}

/** Burn or poison, Leech Seed and binding. Whoever inflicted each deals it, or the foe in play if the battle began so. */
export function wearDown(scene: Scene, victim: Fighter, foe: Fighter): void {
  const { rules } = scene;
  const { status, maxHp } = victim;
  const afflicter = victim.afflicter === NOBODY ? foe.seat : victim.afflicter;
  if ((status & Status.BURN) !== 0) scene.hurt(victim, rules.burnDamage, afflicter, 'its burn');
  else if ((status & Status.POISON) !== 0) scene.hurt(victim, rules.poisonDamage, afflicter, 'poison');
  else if ((status & Status.BAD_POISON) !== 0) {
    victim.majorTurns = (victim.majorTurns % rules.badPoisonTurns) + 1;
    scene.hurt(victim, badPoisonDamage(maxHp, victim.majorTurns, rules.badPoisonTurns), afflicter, 'bad poison');
  }
  if ((status & Status.SEEDED) !== 0 && victim.hp > 0) {
    scene.hurt(victim, rules.leechSeed.damage, victim.seeder === NOBODY ? foe.seat : victim.seeder, 'Leech Seed');
    scene.heal(foe, rules.leechSeed.heal, 'Leech Seed');
  }
  if ((status & Status.BOUND) === 0 || victim.hp === 0) return;
  scene.hurt(victim, bindingDamage(maxHp, rules.bindingShare), foe.seat, 'the binding');
  if (--victim.boundTurns === 0) victim.status &= ~Status.BOUND;
}

/** At the end of a turn of this party's. */
export function countDown(scene: Scene, party: Party, foe: Fighter): void {
  if (party.wishTurns > 0 && --party.wishTurns === 0) scene.heal(party.active, scene.rules.healing.move, 'Wish');
  if (party.futureTurns > 0 && --party.futureTurns === 0 && foe.hp > 0) {
    const seer = scene.fighters[party.futureSeat];
    strikeFromThePast(scene, seer, seer.techniques[party.futureSlot], foe);
  }
  if (scene.weatherTurns > 0 && --scene.weatherTurns === 0) {
    scene.weather = CLEAR;
    scene.say?.('The weather clears.');
  }
}
