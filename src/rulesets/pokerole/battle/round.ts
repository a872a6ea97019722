/** What happens without a decision: initiative, lost turns, and the start and end of a round. */
import { NOBODY } from '../../../sim/battle.js';
import { Purpose } from '../../../sim/dice.js';
import { MARKS_OF_A_ROUND, NAPPING, SETTLED, TRICK_ROOM } from '../catalog/marks.js';
import * as Status from '../catalog/statuses.js';
import { endRampage } from './attack.js';
import { FOR_ONE_ROUND, LUCID, MUST_RECHARGE, NO_MOVE, OPENED, RAISED_SHIELD, RECHARGING } from './fighter.js';
import type { Fighter } from './fighter.js';
import { startStatusOf, type KitMove } from './kit.js';
import { barredMoves } from './allowed.js';
import { attackPool, damageBoost, damageOf, damagePain, damageShare, weatherCut } from './damage.js';
import { tickField, tickFighter } from './lasting.js';
import { burnCure, chanceDiceFor, confusionPenalty, stormHurts } from './pools.js';
import type { Scene } from './scene.js';
import { DEXTERITY, INSIGHT } from './stats.js';
import { endDynamax, useEntryAbility } from './switching.js';
import { rolled } from './telling.js';

/** Initiative is kept with Dexterity and then the lots that break its ties below it, in one number. */
const LOTS = 1024;
const DEXTERITIES = 64;

export function startBattle(scene: Scene): void {
  const { fighters, parties, dice } = scene;
  if (scene.climate.rough) scene.log?.(`The field: ${scene.climate.names.join(' and ')}.`);
  scene.refresh();
  for (let i = 0; i < fighters.length; i++) {
    const fighter = fighters[i];
    const status = startStatusOf(fighter.kit.build, scene.climate);
    if (status !== 0) scene.inflict(fighter, status);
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

/** The place in the order of a Pokémon that has declared nothing. */
export const placeOf = ({ laid }: Scene, { initiative }: Fighter): number =>
  laid[0] & TRICK_ROOM ? JUMP - 1 - initiative : initiative;

/** The place in the order of a Pokémon that has declared a move of this priority. */
export function turnOrderOf(fighter: Fighter, priority: number): number {
  const { initiative } = fighter;
  return priority * JUMP + fighter.stats[DEXTERITY] * (JUMP / DEXTERITIES) + initiative / JUMP;
}

export function startRound(scene: Scene, fighter: Fighter): void {
  const { flags } = fighter;
  fighter.actions = fighter.used = fighter.evasions = fighter.clashes = fighter.sequence = fighter.blow = 0;
  fighter.marks &= ~MARKS_OF_A_ROUND;
  fighter.bound = fighter.charged;
  fighter.shieldStreak = flags & RAISED_SHIELD ? fighter.shieldStreak + 1 : 0;
  fighter.flags = (flags & ~(FOR_ONE_ROUND | MUST_RECHARGE | RECHARGING)) | (flags & MUST_RECHARGE ? RECHARGING : 0);
  if ((fighter.status & (Status.CONFUSED | Status.IN_LOVE)) === 0 || fighter.hp === 0) return;
  const successes = scene.roll(fighter, fighter.stats[INSIGHT], Purpose.save);
  const lucid = successes >= scene.rules.statuses.resistSuccesses;
  if (lucid) fighter.flags |= LUCID;
  scene.log?.(
    `${fighter.name} tries to clear its head: ${rolled(successes, fighter.stats[INSIGHT])}. It ${lucid ? 'works' : 'fails'}.`,
  );
}

/** An action whose successes add up towards waking, or towards putting out a burn. */
export function rollForCure(scene: Scene, fighter: Fighter, status: number): void {
  const asleep = status === Status.SLEEP;
  const dice = asleep ? fighter.stats[INSIGHT] : fighter.stats[DEXTERITY] + fighter.kit.athletic;
  const needed = asleep ? scene.rules.statuses.wakeSuccesses : burnCure(scene, fighter);
  const successes = scene.roll(fighter, dice, Purpose.save);
  const penalty = confusionPenalty(scene, fighter);
  const total = (fighter[asleep ? 'wakeSuccesses' : 'burnSuccesses'] += Math.max(0, successes - penalty));
  const deed = asleep ? 'tries to wake' : 'beats at its burn';
  scene.log?.(`${fighter.name} ${deed}: ${rolled(successes, dice, penalty)}, making ${total} of ${needed}.`);
  if (total >= needed) scene.cure(fighter, status);
}

/** The turn of a Pokémon that is frozen, asleep, flinching or recharging. Returns whether it took an action. */
export function loseTurn(scene: Scene, fighter: Fighter): boolean {
  const { status, flags } = fighter;
  fighter.flags |= OPENED;
  if (fighter.rampages === 0) fighter.bound = fighter.charged = NO_MOVE;
  const still = status & Status.FROZEN || fighter.marks & NAPPING;
  if (still && flags & OPENED) return false;
  scene.recorder?.turn(fighter.seat, status, false);
  if (still) {
    scene.log?.(`${fighter.name} is ${status & Status.FROZEN ? 'frozen' : 'fast asleep'}.`);
    return false;
  }
  fighter.actions++;
  if (status & Status.FLINCH || flags & RECHARGING) {
    scene.log?.(`${fighter.name} ${status & Status.FLINCH ? 'flinches' : 'recharges'} and loses an action.`);
    fighter.status &= ~Status.FLINCH;
    fighter.flags &= ~RECHARGING;
  } else rollForCure(scene, fighter, Status.SLEEP);
  return true;
}

function attackIce(scene: Scene, fighter: Fighter): void {
  const { rules } = scene;
  const barred = barredMoves(scene, fighter);
  const attacks = fighter.kit.moves.filter(({ damaging, bit }) => damaging && (barred & bit) === 0);
  const breaker = attacks.find(({ breaksIce }) => breaksIce);
  if (breaker) {
    scene.log?.(`${fighter.name} breaks the ice with ${breaker.name}.`);
    return scene.cure(fighter, Status.FROZEN);
  }
  const poolOf = (move: KitMove): number =>
    attackPool(scene, fighter, move, fighter) - (move.move.ignoresDefense ? 0 : rules.statuses.iceDefense);
  const move = attacks
    .filter(({ fixed }) => !fixed)
    .sort((a, b) => poolOf(b) - poolOf(a))
    .at(0);
  if (move === undefined) return;
  const dice = Math.max(rules.leastDamageDice, poolOf(move));
  const successes = scene.roll(fighter, dice, Purpose.save);
  const net = successes - damagePain(scene, fighter, move);
  const damage = damageOf(scene, net, 0, damageBoost(scene, move), weatherCut(scene, move));
  fighter.ice = Math.max(0, fighter.ice - Math.floor(damage * damageShare(scene, fighter)));
  scene.log?.(`${fighter.name} attacks the ice: ${rolled(successes, dice)}. The ice has ${fighter.ice} HP left.`);
  if (fighter.ice === 0) scene.cure(fighter, Status.FROZEN);
}

/** Weather, burn and poison hurt at once, so lethal damage counts even where the rest would cause fainting. */
function takeRoundDamage(scene: Scene, fighter: Fighter): void {
  const { rules } = scene;
  const status = fighter.status & ~(fighter.kit.ability.painless ?? 0);
  const degree = Status.burnDegree(status);
  const storm = stormHurts(scene.climate, fighter) ? rules.weather.stormDamage : 0;
  const burn = degree > 0 ? rules.statuses.burnDamage[degree - 1] : 0;
  const poison = status & Status.POISONS ? rules.statuses.poisonDamage : 0;
  if (storm + burn + poison === 0) return;
  const causes = scene.log && ['the weather', 'its burn', 'poison'].filter((_, at) => [storm, burn, poison][at] > 0);
  const lethal = (degree > 1 ? burn : 0) + (status & Status.BAD_POISON ? poison : 0);
  scene.hurt(fighter, storm + burn + poison, NOBODY, causes ? ` from ${causes.join(' and ')}` : ' over time', lethal);
}

function endRoundFor(scene: Scene, fighter: Fighter): void {
  const { rules, climate } = scene;
  const { status } = fighter;
  takeRoundDamage(scene, fighter);
  if (fighter.hp === 0) return;
  if (climate.all.ignites && scene.canInflict(fighter, Status.BURN_1, fighter)) {
    scene.log?.(`Flames reach for ${fighter.name}.`);
    if (scene.chance(fighter, chanceDiceFor(scene, Status.BURN_1, rules.weather.fireDice)))
      scene.inflict(fighter, Status.BURN_1);
  }
  if (status & Status.FROZEN) attackIce(scene, fighter);
  if (status & Status.CONFUSED && --fighter.confusedFor === 0) scene.cure(fighter, Status.CONFUSED);
}

export function endRound(scene: Scene): void {
  const { fighters, parties } = scene;
  for (let i = 0; i < parties.length; i++) {
    const fighter = parties[i].active;
    if (fighter.hp > 0 && (fighter.status !== 0 || scene.climate.rough)) endRoundFor(scene, fighter);
    if (fighter.hp > 0) tickFighter(scene, fighter);
    // One that came in too late to act still has its first round before it.
    if (fighter.actions <= scene.rules.actionsPerRound) fighter.marks |= SETTLED;
    if (fighter.hp === 0) continue;
    if (fighter.rampages > 0) endRampage(scene, fighter);
    if (fighter.dynamaxFor > 0 && --fighter.dynamaxFor === 0) endDynamax(scene, fighter);
  }
  // A move stays disabled through a switch, so its rounds are counted on the bench too.
  for (let i = 0; i < fighters.length; i++) {
    const fighter = fighters[i];
    if (fighter.status & Status.DISABLED && fighter.hp > 0 && --fighter.disabledFor === 0)
      scene.cure(fighter, Status.DISABLED);
  }
  if (scene.weatherFor > 0 && scene.weatherHolder === NOBODY && --scene.weatherFor === 0) scene.endWeather();
  if ((scene.laid[0] | scene.laid[1]) !== 0) tickField(scene);
}
