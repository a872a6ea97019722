/** Entering and leaving the field, and growing to Dynamax size. */
import { NOBODY } from '../../../sim/battle.js';
import { meetHazards } from '../catalog/conditions.js';
import { HAZARDS, KEPT_ON_THE_BENCH } from '../catalog/marks.js';
import { ENDED_BY_SWITCH } from '../catalog/statuses.js';
import { intimidate } from './changes.js';
import { NO_MOVE, type Fighter } from './fighter.js';
import type { KitMove } from './kit.js';
import type { Scene } from './scene.js';

export function useEntryAbility(scene: Scene, fighter: Fighter): void {
  const { ability, build } = fighter.kit;
  if (ability.weather) {
    scene.log?.(`${fighter.name} has ${build.ability}.`);
    scene.setWeather(ability.weather, fighter);
  }
  if (ability.intimidates) for (const foe of scene.foesOf(fighter)) intimidate(scene, fighter, foe);
  ability.enters?.(scene, fighter);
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

/** The newcomer can do nothing until the next round begins, unless it comes `by` a move that says otherwise. */
export function switchIn(scene: Scene, newcomer: Fighter, by?: KitMove): void {
  const party = scene.partyOf(newcomer);
  const leaver = party.active;
  scene.log?.(`${newcomer.name} takes the place of ${leaver.name}.`);
  if (leaver.hp > 0) {
    by?.rule.handsOver?.(leaver, newcomer);
    leaver.kit.ability.leaves?.(scene, leaver);
    if (leaver.dynamaxFor > 0) endDynamax(scene, leaver);
    scene.cure(leaver, ENDED_BY_SWITCH);
    leaver.flags = leaver.shieldStreak = leaver.rampages = leaver.used = 0;
    leaver.bound = leaver.charged = leaver.lastMove = NO_MOVE;
    leaver.marks &= KEPT_ON_THE_BENCH;
    leaver.passives = leaver.ward = leaver.decoy = leaver.sequence = leaver.blow = 0;
    leaver.leftIn = scene.round;
    leaver.clearChanges();
  }
  party.active = newcomer;
  newcomer.entries++;
  // Once a round only, or two Pokémon could relay for ever.
  newcomer.actions = by?.rule.relays && newcomer.leftIn < scene.round ? 0 : scene.rules.actionsPerRound + 1;
  newcomer.evasions = newcomer.clashes = 0;
  scene.refresh();
  if (scene.laid[newcomer.side] & HAZARDS) meetHazards(scene, newcomer);
  if (newcomer.hp > 0) useEntryAbility(scene, newcomer);
}
