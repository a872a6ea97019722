/** What happens without a decision: initiative, lost turns, and the start and end of a round. */
import { NOBODY } from '../../../sim/battle.js';
import { Purpose } from '../../../sim/dice.js';
import {
  BAD_POISON,
  BURN_1,
  CONFUSED,
  DISABLED,
  FLINCH,
  FROZEN,
  IN_LOVE,
  POISONS,
  SLEEP,
  bitOf,
  burnDegree,
} from '../catalog/statuses.js';
import { endRampage } from './attack.js';
import {
  FOR_ONE_ROUND,
  LUCID,
  MUST_RECHARGE,
  NO_MOVE,
  OPENED,
  RAISED_SHIELD,
  RECHARGING,
  type Fighter,
} from './fighter.js';
import { DEXTERITY, INSIGHT } from './kit.js';
import { damageOf, damagePain, stormHurts } from './pools.js';
import { rolled, type Scene } from './scene.js';
import { shrink, useEntryAbility } from './switching.js';

/** Initiative is kept with Dexterity and then the lots that break its ties below it, in one number. */
const LOTS = 1024;
const DEXTERITIES = 64;

export function startBattle(scene: Scene): void {
  const { fighters, parties, dice } = scene;
  if (!scene.climate.calm) scene.log?.(`The field: ${scene.climate.names.join(' and ')}.`);
  for (let i = 0; i < fighters.length; i++) {
    const fighter = fighters[i];
    const { status } = fighter.kit.build.start;
    if (status !== null) scene.inflict(fighter, bitOf(status));
    const die = dice.roll(6, fighter.streams + Purpose.initiative);
    const dexterity = fighter.stats[DEXTERITY];
    const total = die + dexterity + fighter.kit.alert;
    scene.log?.(`${fighter.name} rolls initiative: ${die} + ${total - die} = ${total}.`);
    const least = (total * DEXTERITIES + dexterity) * LOTS;
    let tied = 0;
    for (let j = 0; j < i; j++) if ((fighters[j].initiative & -LOTS) === least) tied++;
    fighter.initiative = tied === 0 ? least : least + dice.roll(tied + 1, fighter.streams + Purpose.initiative) - 1;
    for (let j = 0; tied > 0 && j < i; j++)
      if (fighters[j].initiative >= fighter.initiative && fighters[j].initiative < least + LOTS)
        fighters[j].initiative++;
  }
  let anyAbility = false;
  for (let i = 0; i < parties.length; i++) {
    const { active } = parties[i];
    active.entries = 1;
    anyAbility ||= active.kit.actsOnEntry;
  }
  if (!anyAbility) return;
  const leaders = parties.map(({ active }) => active).sort((a, b) => b.initiative - a.initiative);
  for (const leader of leaders) useEntryAbility(scene, leader);
}

/** Above any initiative. */
const JUMP = 1 << 25;

/** The place in the order of one that has declared a move of this priority. */
export function hasteOf(fighter: Fighter, priority: number): number {
  const { initiative } = fighter;
  return priority * JUMP + fighter.stats[DEXTERITY] * (JUMP / DEXTERITIES) + initiative / JUMP;
}

export function startRound(scene: Scene, fighter: Fighter): void {
  const { marks } = fighter;
  fighter.actions = fighter.used = fighter.evasions = fighter.clashes = 0;
  fighter.bound = fighter.charged;
  fighter.shieldStreak = marks & RAISED_SHIELD ? fighter.shieldStreak + 1 : 0;
  fighter.marks = (marks & ~(FOR_ONE_ROUND | MUST_RECHARGE)) | (marks & MUST_RECHARGE ? RECHARGING : 0);
  if ((fighter.status & (CONFUSED | IN_LOVE)) === 0 || fighter.hp === 0) return;
  const successes = scene.roll(fighter, fighter.stats[INSIGHT], Purpose.save);
  const lucid = successes >= scene.rules.statuses.resistSuccesses;
  if (lucid) fighter.marks |= LUCID;
  scene.log?.(
    `${fighter.name} tries to clear its head: ${rolled(successes, fighter.stats[INSIGHT])}. It ${lucid ? 'works' : 'fails'}.`,
  );
}

/** The turn of one that is frozen, asleep, flinching or recharging. Returns whether it took an action. */
export function loseTurn(scene: Scene, fighter: Fighter): boolean {
  const { status, marks } = fighter;
  fighter.marks |= OPENED;
  if (fighter.rampages === 0) fighter.bound = fighter.charged = NO_MOVE;
  if (status & FROZEN && marks & OPENED) return false;
  scene.recorder?.turn(fighter.seat, status, false);
  if (status & FROZEN) {
    scene.log?.(`${fighter.name} is frozen.`);
    return false;
  }
  fighter.actions++;
  if (status & FLINCH || marks & RECHARGING) {
    scene.log?.(`${fighter.name} ${status & FLINCH ? 'flinches' : 'recharges'} and loses an action.`);
    fighter.status &= ~FLINCH;
    fighter.marks &= ~RECHARGING;
    return true;
  }
  const needed = scene.rules.statuses.wakeSuccesses;
  const successes = scene.roll(fighter, fighter.stats[INSIGHT], Purpose.save);
  fighter.waking += successes;
  scene.log?.(
    `${fighter.name} tries to wake: ${rolled(successes, fighter.stats[INSIGHT])}, making ${fighter.waking} of ${needed}.`,
  );
  if (fighter.waking >= needed) scene.cure(fighter, SLEEP);
  return true;
}

function attackIce(scene: Scene, fighter: Fighter): void {
  const attacks = fighter.kit.moves.filter(({ damaging }) => damaging);
  const breaker = attacks.find(({ breaksIce }) => breaksIce);
  if (breaker) {
    scene.log?.(`${fighter.name} breaks the ice with ${breaker.name}.`);
    return scene.cure(fighter, FROZEN);
  }
  const pools = attacks.map((move) => fighter.stats[move.damageStat] + move.damageDice);
  const best = Math.max(...pools);
  const dice = Math.max(scene.rules.leastDamageDice, best - scene.rules.statuses.iceDefense);
  const successes = scene.roll(fighter, dice, Purpose.save);
  const pain = damagePain(scene, fighter, attacks[pools.indexOf(best)]);
  fighter.ice = Math.max(0, fighter.ice - damageOf(scene, successes - pain, 0));
  scene.log?.(`${fighter.name} attacks the ice: ${rolled(successes, dice)}. The ice has ${fighter.ice} HP left.`);
  if (fighter.ice === 0) scene.cure(fighter, FROZEN);
}

function suffer(scene: Scene, fighter: Fighter): void {
  const { rules, climate } = scene;
  const { status } = fighter;
  const degree = burnDegree(status);
  if (stormHurts(climate, fighter)) scene.hurt(fighter, rules.weather.stormDamage, NOBODY, ' from the weather');
  if (degree > 0) {
    const damage = rules.statuses.burnDamage[degree - 1];
    scene.hurt(fighter, damage, NOBODY, ' from its burn', degree > 1 ? damage : 0);
  }
  const { poisonDamage } = rules.statuses;
  if (status & POISONS)
    scene.hurt(fighter, poisonDamage, NOBODY, ' from poison', status & BAD_POISON ? poisonDamage : 0);
  if (fighter.hp === 0) return;
  if (climate.all.ignites && scene.canInflict(fighter, BURN_1, fighter)) {
    scene.log?.(`Flames reach for ${fighter.name}.`);
    const dice = rules.weather.fireDice + (climate.all.fansBurns ? rules.weather.burnDice : 0);
    if (scene.chance(fighter, dice)) scene.inflict(fighter, BURN_1);
  }
  if (status & FROZEN) attackIce(scene, fighter);
  if (status & CONFUSED && --fighter.confusedFor === 0) scene.cure(fighter, CONFUSED);
  if (status & DISABLED && --fighter.disabledFor === 0) scene.cure(fighter, DISABLED);
}

export function endRound(scene: Scene): void {
  const { parties, physicalBarrier, specialBarrier } = scene;
  for (let i = 0; i < parties.length; i++) {
    const fighter = parties[i].active;
    if (fighter.hp > 0 && (fighter.status !== 0 || !scene.climate.calm)) suffer(scene, fighter);
    if (fighter.hp === 0) continue;
    if (fighter.rampages > 0) endRampage(scene, fighter);
    if (fighter.dynamaxFor > 0 && --fighter.dynamaxFor === 0) shrink(scene, fighter);
  }
  for (let side = 0; side < 2; side++) {
    if (physicalBarrier[side] > 0) physicalBarrier[side]--;
    if (specialBarrier[side] > 0) specialBarrier[side]--;
  }
  if (scene.weatherFor > 0 && --scene.weatherFor === 0) {
    scene.climate = scene.stage.climate;
    scene.log?.('The weather returns to what it was.');
  }
}
