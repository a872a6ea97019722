/** Raising and lowering stats, and the abilities that have a say in it. */
import { STAT_WARD, UNRAISABLE } from '../catalog/marks.js';
import { INTIMIDATED, type Fighter } from './fighter.js';
import type { Scene } from './scene.js';
import { STATS, STRENGTH } from './stats.js';

function resists(subject: Fighter, stat: number, change: number, source: Fighter): boolean {
  const { keepsStats, keeps, refusesHelp } = subject.kit.ability;
  if (change > 0) return subject === source ? (subject.marks & UNRAISABLE) !== 0 : refusesHelp === true;
  return (keepsStats === true && subject !== source) || keeps === stat || (subject.ward & STAT_WARD) !== 0;
}

/** The change as this Pokémon takes it. */
export const asTaken = ({ kit }: Fighter, change: number): number => (kit.ability.contrary ? -change : change);

export const reflects = (subject: Fighter, change: number, source: Fighter): boolean =>
  change < 0 && subject.kit.ability.reflectsFalls === true && subject.side !== source.side;

export function canChange(subject: Fighter, stat: number, change: number, source: Fighter): boolean {
  const taken = asTaken(subject, change);
  if (subject.hp === 0 || resists(subject, stat, taken, source)) return false;
  return taken > subject.rises[stat] || -taken > subject.falls[stat];
}

function tell(scene: Scene, { name, stats }: Fighter, stat: number): void {
  scene.log?.(`${name}'s ${STATS[stat].replace('lD', 'l d')} is now ${stats[stat]}.`);
}

export function changeStat(scene: Scene, subject: Fighter, stat: number, change: number, source: Fighter): void {
  if (reflects(subject, change, source)) [subject, source] = [source, subject];
  if (!canChange(subject, stat, change, source)) return;
  subject.change(stat, asTaken(subject, change));
  tell(scene, subject, stat);
  if (asTaken(subject, change) < 0) subject.kit.ability.lowered?.(scene, subject, source);
}

/** An ability's or item's change, which adds to any other. */
export function gain(scene: Scene, holder: Fighter, stat: number, points: number): void {
  if (holder.hp === 0) return;
  holder.gains[stat] += points;
  holder.change(stat, 0);
  tell(scene, holder, stat);
}

export function intimidate(scene: Scene, source: Fighter, foe: Fighter): void {
  if (foe.kit.ability.fearless) return;
  if (reflects(foe, -1, source)) [foe, source] = [source, foe];
  if (foe.kit.ability.contrary) return changeStat(scene, foe, STRENGTH, -scene.rules.abilities.intimidate, source);
  if (resists(foe, STRENGTH, -1, source)) return;
  foe.flags |= INTIMIDATED;
  foe.intimidator = source.seat;
  foe.change(STRENGTH, 0);
  scene.log?.(`${source.name} intimidates ${foe.name}, whose Strength is now ${foe.stats[STRENGTH]}.`);
  foe.kit.ability.lowered?.(scene, foe, source);
  foe.item?.lowered?.(scene, foe, source);
}
