/** What a move would do as things stand. Nothing here rolls or changes anything, so the tactics share it. */
import { LOCKED, RINGED, ROOTED } from '../statuses.js';
import { shareOf, tableDamage } from '../tables.js';
import type { Fighter } from './fighter.js';
import type { Technique } from './kit.js';
import type { Scene } from './scene.js';

/** What multiplies its power against a foe that may be hiding; 0 if it cannot reach. */
export function reach(scene: Scene, technique: Technique, foe: Fighter): number {
  if ((foe.status & LOCKED) === 0 || !scene.rules.outOfReach) return 1;
  const { hides } = foe.techniques[foe.lastMove].special;
  return hides === undefined ? 1 : (hides.reachedBy.get(technique.move.name) ?? 0);
}

/** `ahead` looks that many further uses in a row. */
export function powerOf(scene: Scene, user: Fighter, technique: Technique, foe: Fighter, ahead = 0): number {
  const { special, move, slot } = technique;
  if (special.ramp === undefined) return special.power?.(user, foe, move.power, scene) ?? move.power;
  const streak = ahead + (user.lastMove === slot ? user.streak : 0);
  return move.power * special.ramp[Math.min(streak, special.ramp.length - 1)];
}

/** The table's damage for so many hits, before type. */
export function tableFor(scene: Scene, user: Fighter, technique: Technique, power: number, hits: number): number {
  const { band } = user.kit;
  if (technique.special.rising !== true)
    return hits * (power === technique.move.power ? technique.table : tableDamage(power, band, scene.rules));
  let sum = 0;
  for (let hit = 1; hit <= hits; hit++) sum += tableDamage(hit * power, band, scene.rules);
  return sum;
}

/** The damage of a move that takes no notice of the table. */
export function fixedDamage(user: Fighter, { move, special }: Technique, foe: Fighter): number | undefined {
  return move.oneHitKo ? foe.hp : (move.fixedDamage ?? special.damage?.(user, foe));
}

export function levelDamage(user: Fighter, percent: number): number {
  return Math.max(1, Math.floor((user.kit.build.level * percent) / 100));
}

/** The number of hits for each face of a die. */
export function hitFaces(scene: Scene, [least, most]: readonly [number, number]): readonly number[] {
  if (least === 2 && most === 5) return scene.rules.multiHit;
  return Array.from({ length: most - least + 1 }, (_, face) => least + face);
}

export function recoilOf(scene: Scene, user: Fighter, technique: Technique, dealt: number): number {
  if (technique.recoil === 0) return 0;
  const basis = scene.rules.recoilOf;
  const whole = basis === 'max-hp' ? user.maxHp : basis === 'damage' ? dealt : user.hp;
  return Math.max(1, Math.floor(whole / technique.recoil));
}

export function healingOf(scene: Scene, { move, special }: Technique, weather: number): number {
  return special.heal?.(weather, scene.rules) ?? (move.heals ? scene.rules.healing.move : 0);
}

/** What Aqua Ring and Ingrain restore after each of its turns. */
export function renewalOf({ rules }: Scene, { status }: Fighter): number {
  return rules.healing.slow * (Math.sign(status & RINGED) + Math.sign(status & ROOTED));
}

/** What a failed confusion flip deals. A move whose power is rolled counts at its mean. */
export function confusionDamage(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): number {
  const { powers } = technique.special;
  const power = powers
    ? Math.round(powers.reduce((sum, each) => sum + each) / powers.length)
    : powerOf(scene, user, technique, foe);
  const table = tableFor(scene, user, technique, power, 1);
  return shareOf(table, scene.rules.confusionShare);
}
