/** The end of a round. */
import { NOBODY } from '../../../sim/battle.js';
import { NO_WEATHER, Type, Weather } from '../build.js';
import { Volatile, POISONED, Status } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { afflict } from './afflict.js';
import { rounded } from './book.js';
import { shieldAgainst } from './damage.js';
import type { Fighter } from './fighter.js';
import { Grade, dodges, isArmored } from './pools.js';
import { inBattle, type Scene, type Slot } from './scene.js';
import { UNROLLED, land, miss } from './strike.js';

const WEARING = Status.burn | POISONED | Status.seeded | Status.cursed | Status.bound | Status.perish | Status.drowsy;
const RENEWING = Volatile.aquaRing | Volatile.rooted;
/** The share of maximum HP that Aqua Ring and Ingrain each heal, as in the games. */
const RENEWAL = 1 / 16;

export function weatherDamage(
  { rules }: Scene,
  { types, volatiles, ability, maxHp }: Fighter,
  weather: number,
): number {
  if (weather < Weather.sandstorm || (volatiles & (Volatile.underground | Volatile.underwater)) !== 0) return 0;
  const sheltered =
    weather === Weather.hail
      ? types & Type.Ice
      : (types & (Type.Rock | Type.Ground | Type.Steel)) | (ability.traits & Trait.sandVeil);
  return sheltered === 0 ? rounded(maxHp * rules.weather.damage) : 0;
}

export function toxicDamage({ rules: { statuses } }: Scene, fighter: Fighter): number {
  return statuses.toxicDamage + statuses.toxicStep * fighter.majorTurns;
}

export function renewal({ volatiles, maxHp }: Fighter): number {
  return (
    (((volatiles & Volatile.aquaRing) !== 0 ? 1 : 0) + ((volatiles & Volatile.rooted) !== 0 ? 1 : 0)) *
    rounded(maxHp * RENEWAL)
  );
}

/** The seat behind the weather. Of several with the ability, one in play comes first, and then a foe of the victim. */
function callerOf(scene: Scene, victim: Fighter): number {
  if (scene.moveRounds > 0) return scene.moveCaller;
  const rank = ({ slot, hp, side }: Fighter): number => (slot >= 0 && hp > 0 ? 2 : 0) + Number(side !== victim.side);
  const holders = scene.fighters.filter(({ entered, ability }) => entered && ability.summons === scene.weather);
  return holders.sort((a, b) => rank(b) - rank(a)).at(0)?.seat ?? NOBODY;
}

function takeWeatherDamage(scene: Scene, fighter: Fighter): void {
  const damage = weatherDamage(scene, fighter, scene.weather);
  const culprit = damage >= fighter.hp ? callerOf(scene, fighter) : NOBODY;
  scene.lose(fighter, damage, scene.weather === Weather.hail ? 'the hail' : 'the sandstorm', NOBODY, culprit);
}

function wear(scene: Scene, fighter: Fighter): void {
  const { statuses } = scene.rules;
  const { status, afflicter } = fighter;
  if ((status & Status.burn) !== 0) scene.lose(fighter, statuses.burnDamage, 'its burn', afflicter);
  if ((status & Status.poison) !== 0) scene.lose(fighter, statuses.poisonDamage, 'poison', afflicter);
  if ((status & Status.toxic) !== 0) {
    scene.lose(fighter, toxicDamage(scene, fighter), 'poison', afflicter);
    fighter.majorTurns++;
  }
  if (status < Status.seeded) return;
  if ((status & Status.seeded) !== 0) scene.lose(fighter, statuses.sapDamage, 'Leech Seed', fighter.seeder);
  if ((status & Status.cursed) !== 0) scene.lose(fighter, statuses.sapDamage, 'the curse', fighter.curser);
  if ((status & Status.bound) !== 0) {
    scene.lose(fighter, statuses.bindDamage, 'being bound', fighter.binder);
    if (--fighter.bindRounds === 0) fighter.status &= ~Status.bound;
  }
  if ((status & Status.perish) !== 0 && scene.round >= fighter.perishRound)
    scene.lose(fighter, fighter.hp, 'Perish Song', NOBODY, fighter.singer);
  if ((status & Status.drowsy) !== 0 && scene.round >= fighter.drowsyRound) {
    fighter.status &= ~Status.drowsy;
    afflict(scene, fighter, Status.sleep, fighter);
  }
}

function recover(scene: Scene, fighter: Fighter): void {
  fighter.volatiles &= ~Volatile.roosting;
  if ((fighter.volatiles & RENEWING) !== 0)
    scene.heal(fighter, renewal(fighter), fighter.volatiles & Volatile.rooted ? 'its roots' : 'Aqua Ring');
}

function deliver(scene: Scene, slot: Slot): void {
  const { fighter } = slot;
  if (slot.wishDue === scene.round) {
    slot.wishDue = 0;
    scene.pending--;
    scene.heal(fighter, slot.wishHp, 'Wish');
  }
  if (slot.attackDue !== scene.round) return;
  slot.attackDue = 0;
  scene.pending--;
  const attacker = scene.fighters[slot.attacker];
  const move = attacker.kit.moves[slot.move];
  if (fighter.hp === 0 || shieldAgainst(scene, move) !== undefined) return;
  scene.log?.(`${attacker.name}'s ${move.name} arrives.`);
  if (!slot.sighted && dodges(fighter, attacker, move)) return miss(scene, attacker, fighter, move, UNROLLED);
  const grade = slot.grade === Grade.critical && isArmored(fighter) ? Grade.hit : slot.grade;
  land(scene, attacker, fighter, move, UNROLLED, grade, 1);
}

const stillSummons = (fighter: Fighter): boolean => fighter.ability.summons !== NO_WEATHER && inBattle(fighter);

/** Once its holder has gone, an ability's weather lingers, unless a move's weather has cancelled it. */
function turnWeather(scene: Scene): void {
  const cancelled = scene.moveRounds > 0;
  if (cancelled) scene.moveRounds--;
  if (scene.abilityWeather !== NO_WEATHER) {
    const held = scene.summonerOf(scene.abilityWeather) !== undefined;
    // The round in which its holder went is not counted.
    if (held || cancelled || scene.abilityRounds-- === 0) {
      if (!held) scene.abilityWeather = scene.fighters.find(stillSummons)?.ability.summons ?? NO_WEATHER;
      scene.abilityRounds = scene.rules.weather.lingers;
    }
  }
  scene.updateWeather();
}

/** Nobody's fainting spares another here: all of it happens at once. */
export function endRound(scene: Scene): void {
  const { slots } = scene;
  for (let i = 0; i < slots.length; i++) {
    const { fighter } = slots[i];
    if (scene.pending > 0) deliver(scene, slots[i]);
    if (fighter.hp === 0) continue;
    if (scene.weather >= Weather.sandstorm) takeWeatherDamage(scene, fighter);
    if ((fighter.status & WEARING) !== 0) wear(scene, fighter);
    if ((fighter.volatiles & (Volatile.roosting | RENEWING)) !== 0) recover(scene, fighter);
    if (scene.cast.hasRoundEnds && fighter.hp > 0) fighter.ability.onRoundEnd?.(fighter, scene);
  }
  if (scene.moveRounds > 0 || scene.abilityWeather !== NO_WEATHER) turnWeather(scene);
}
