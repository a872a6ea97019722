/** Entering and leaving the field, and growing to Dynamax size. */
import { NOBODY } from '../../../sim/battle.js';
import { ENDED_BY_SWITCH } from '../catalog/statuses.js';
import { INTIMIDATED, NO_MOVE, type Fighter } from './fighter.js';
import { STRENGTH } from './kit.js';
import type { Scene } from './scene.js';

export function useEntryAbility(scene: Scene, fighter: Fighter): void {
  const { ability, build } = fighter.kit;
  if (ability.weather) {
    scene.log?.(`${fighter.name} has ${build.ability}.`);
    scene.setWeather(ability.weather);
  }
  if (!ability.intimidates) return;
  for (const { active: foe } of scene.parties) {
    if (foe.side === fighter.side || foe.hp === 0 || foe.kit.ability.keepsStats) continue;
    foe.flags |= INTIMIDATED;
    foe.change(STRENGTH, 0);
    scene.log?.(`${fighter.name} intimidates ${foe.name}, whose Strength is now ${foe.stats[STRENGTH]}.`);
  }
}

export function dynamax(scene: Scene, fighter: Fighter): void {
  scene.partyOf(fighter).dynamaxed = true;
  fighter.dynamaxFor = scene.rules.dynamax.rounds;
  fighter.maxHp += fighter.kit.dynamaxHp;
  scene.log?.(`${fighter.name} ${fighter.kit.build.dynamax === 'gigantamax' ? 'Gigantamaxes' : 'Dynamaxes'}.`);
  scene.heal(fighter, fighter.kit.dynamaxHp);
}

export function endDynamax(scene: Scene, fighter: Fighter): void {
  const hp = Math.min(fighter.hp, fighter.kit.hp);
  scene.recorder?.hurt(fighter.seat, fighter.hp - hp, NOBODY);
  fighter.dynamaxFor = 0;
  fighter.maxHp = fighter.kit.hp;
  fighter.setHp(hp);
  scene.log?.(`${fighter.name} returns to its own size: ${hp} of ${fighter.maxHp} HP.`);
}

/** The newcomer can do nothing until the next round begins. */
export function switchIn(scene: Scene, newcomer: Fighter): void {
  const party = scene.partyOf(newcomer);
  const leaver = party.active;
  scene.log?.(`${newcomer.name} takes the place of ${leaver.name}.`);
  if (leaver.hp > 0) {
    if (leaver.dynamaxFor > 0) endDynamax(scene, leaver);
    scene.cure(leaver, ENDED_BY_SWITCH);
    leaver.flags = leaver.shieldStreak = leaver.rampages = leaver.used = 0;
    leaver.bound = leaver.charged = leaver.lastMove = NO_MOVE;
    leaver.clearChanges();
  }
  party.active = newcomer;
  newcomer.entries++;
  newcomer.actions = scene.rules.actionsPerRound + 1;
  if (scene.hazards[newcomer.side] > 0) scene.hurt(newcomer, scene.rules.moves.hazardDamage, NOBODY, ' from hazards');
  if (newcomer.hp > 0) useEntryAbility(scene, newcomer);
}
