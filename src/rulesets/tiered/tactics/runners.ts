/** Turns a Pokémon as it stands into a runner for the forecast. */
import type { Fighter } from '../battle/fighter.js';
import { IMMUNE, type Technique } from '../battle/kit.js';
import {
  confusionDamage,
  fixedDamage,
  healingOf,
  hitFaces,
  levelDamage,
  powerOf,
  recoilOf,
  renewalOf,
  tableFor,
} from '../battle/reckoning.js';
import type { Scene } from '../battle/scene.js';
import { bindingDamage } from '../battle/turn.js';
import {
  BAD_POISON,
  BOUND,
  BURN,
  CONFUSION,
  DROWSY,
  FLINCHED,
  INFATUATION,
  MAJOR,
  PARALYSIS,
  POISON,
  RECHARGING,
  SEEDED,
  SLEEP,
} from '../statuses.js';
import { NEVER, type AttackPlan, type Runner } from './race.js';
import { Weight } from './weights.js';

export function mean(faces: readonly number[], value: (face: number) => number): number {
  return faces.reduce((sum, face) => sum + value(face), 0) / faces.length;
}

export function damageAt(
  scene: Scene,
  user: Fighter,
  technique: Technique,
  foe: Fighter,
  power: number,
  hits: number,
): number {
  return Math.max(0, tableFor(scene, user, technique, power, hits) + technique.bonus[foe.seat]);
}

/** A move's mean damage if it lands. `ahead` looks that many further uses in a row. */
export function meanDamage(scene: Scene, user: Fighter, technique: Technique, foe: Fighter, ahead = 0): number {
  const usual = technique.damage[foe.seat];
  if (usual === IMMUNE || !technique.attack) return 0;
  if (technique.plain) return usual;
  const { move, special } = technique;
  const fixed = fixedDamage(user, technique, foe);
  if (fixed !== undefined) return fixed;
  if (special.levelShares) return levelDamage(user, 100);
  if (move.special === undefined && move.hits === undefined) return usual;
  const dealt = (power: number, hits: number): number => damageAt(scene, user, technique, foe, power, hits);
  if (special.powers) return mean(special.powers, (power) => (power > 0 ? dealt(power, 1) : -scene.rules.healing.move));
  const power = powerOf(scene, user, technique, foe, ahead);
  const damage = move.hits ? mean(hitFaces(scene, move.hits), (hits) => dealt(power, hits)) : dealt(power, 1);
  return special.spares ? Math.min(damage, foe.hp - 1) : damage;
}

/** The mean damage of the uses in a row that take `hp`, of a move that builds up. */
export function rampDamage(
  scene: Scene,
  user: Fighter,
  technique: Technique,
  foe: Fighter,
  from: number,
  hp: number,
): number {
  let [sum, uses] = [0, 0];
  do sum += meanDamage(scene, user, technique, foe, from + uses++);
  while (sum < hp && uses < 5);
  return Math.min(sum, hp + 1) / uses;
}

export function planOf(scene: Scene, user: Fighter, technique: Technique, foe: Fighter, damage: number): AttackPlan {
  const { move, special, chance } = technique;
  const hides = special.hides !== undefined && scene.rules.outOfReach;
  return {
    damage: move.oneHitKo ? foe.maxHp : hides ? Weight.pace.hiding * damage : damage,
    chance,
    parity: hides ? -1 : move.charges ? 1 : move.recharges ? 0 : -1,
    cost: recoilOf(scene, user, technique, damage) - (move.drains ? damage * scene.rules.healing.drain : 0),
    fumble: confusionDamage(scene, user, technique, foe),
  };
}

export function choosePlans(runner: Runner, scene: Scene, user: Fighter, foe: Fighter): void {
  const { confusionHurts, statusDie } = scene.rules;
  const { hiding, twoTurns, rampage } = Weight.pace;
  // How often a confused one hurts itself for each turn that goes ahead.
  const fumbles = confusionHurts === 'self' ? 1 / Math.max(1, statusDie - 1) : 0;
  let [bestRate, bestDazedRate, rampages] = [-Infinity, -Infinity, false];
  runner.finisher = runner.heal = runner.heals = runner.lulls = runner.yawns = 0;
  for (let slot = 0; slot < user.known; slot++) {
    const technique = user.techniques[slot];
    const { move, special, chance } = technique;
    if (user.pp[slot] === 0 || technique.forbidden || special.fleeting || move.faints !== undefined) continue;
    if (!technique.attack) {
      planSupport(runner, scene, user, technique, foe);
      continue;
    }
    if (technique.damage[foe.seat] === IMMUNE || special.works?.(user, foe, scene) === false) continue;
    const now = meanDamage(scene, user, technique, foe);
    const damage = special.ramp ? rampDamage(scene, user, technique, foe, 0, foe.hp) : now;
    const sure = chance === 1 && (move.hits ?? special.powers ?? special.levelShares) === undefined;
    if (sure && !move.charges && technique.recoil === 0) runner.finisher = Math.max(runner.finisher, now);
    const plan = planOf(scene, user, technique, foe, damage);
    const pace = special.hides ? hiding : (move.charges ?? move.recharges) ? twoTurns : move.rampages ? rampage : 1;
    const gain = damage / foe.maxHp - (Weight.recoil * plan.cost) / user.maxHp;
    const rate = chance * pace * gain - Weight.ties.power * technique.table;
    const dazedRate = rate - (fumbles * plan.fumble) / user.maxHp;
    if (rate > bestRate) [runner.plan, bestRate, rampages] = [plan, rate, move.rampages === true];
    if (dazedRate > bestDazedRate) [runner.dazedPlan, bestDazedRate] = [plan, dazedRate];
  }
  if (rampages) runner.confusedFrom = Math.min(runner.confusedFrom, 3);
  if (bestRate > -Infinity) return;
  // With nothing else that can hurt, it comes to Struggle only once every move is spent.
  const struggle = user.techniques[user.known];
  runner.commitTo(planOf(scene, user, struggle, foe, struggle.table));
  if (user.pp.some((pp) => pp > 0)) runner.plan.chance = 0;
}

function planSupport(runner: Runner, scene: Scene, user: Fighter, technique: Technique, foe: Fighter): void {
  const { inflicts, chance, damage, slot } = technique;
  const uses = scene.rules.countPp ? user.pp[slot] : NEVER;
  if (chance === 1 && damage[foe.seat] !== IMMUNE && (foe.kit.immunities & (SLEEP | inflicts)) === 0) {
    if (inflicts === SLEEP) runner.lulls += uses;
    else if (inflicts === DROWSY) runner.yawns += uses;
  }
  planHealing(runner, scene, user, technique, scene.weather);
}

export function planHealing(runner: Runner, scene: Scene, user: Fighter, technique: Technique, weather: number): void {
  const heal = healingOf(scene, technique, weather);
  if (heal === 0) return;
  runner.heal = Math.max(runner.heal, heal);
  runner.heals += scene.rules.countPp ? user.pp[technique.slot] : NEVER;
}

/** What a major status takes each turn. */
export function wearOf(scene: Scene, bits: number, maxHp: number): number {
  const { rules } = scene;
  if ((bits & BURN) !== 0) return rules.burnDamage;
  if ((bits & POISON) !== 0) return rules.poisonDamage;
  return (bits & BAD_POISON) === 0 ? 0 : maxHp / rules.badPoisonTurns + 1e-6;
}

/** Gives the runner a status anew. */
export function afflict(runner: Runner, scene: Scene, bit: number): void {
  const { rules } = scene;
  runner.wear += wearOf(scene, bit, runner.maxHp);
  if ((bit & MAJOR & ~SLEEP) !== 0) runner.sleepless = true;
  if (bit === SLEEP || bit === DROWSY) {
    runner.sleepsFrom = bit === SLEEP ? 0 : 1;
    runner.sleepsUntil = runner.sleepsFrom + rules.sleepTurns;
    if (bit === SLEEP && runner.idleUntil > runner.blowAt) runner.blow = 0;
  } else if (bit === PARALYSIS) runner.paralyzedUntil = scene.paralysisTurns;
  else if (bit === INFATUATION) runner.infatuatedUntil = rules.infatuationTurns;
  else if (bit === CONFUSION) runner.confusedFrom = 0;
  else if (bit === SEEDED) runner.seeded = true;
  else if (bit === BOUND) runner.boundUntil = rules.bindingTurns;
  else if (bit === FLINCHED) runner.idleUntil = Math.max(1, runner.idleUntil);
}

export function cure(runner: Runner, scene: Scene, fighter: Fighter): void {
  runner.wear -= wearOf(scene, fighter.status, runner.maxHp);
  runner.sleepsUntil = runner.paralyzedUntil = 0;
  runner.sleepless = false;
}

/** `used` is 1 if the forecast begins at the end of its present turn. */
export function load(runner: Runner, scene: Scene, user: Fighter, foe: Fighter, used: number): void {
  const { rules } = scene;
  const { status, party, maxHp } = user;
  runner.hp = user.hp;
  runner.maxHp = maxHp;
  runner.wear = wearOf(scene, status, maxHp) - (user.leftovers ? rules.healing.leftovers : 0) - renewalOf(scene, user);
  runner.seeded = (status & SEEDED) !== 0;
  runner.sleepless = (status & MAJOR & ~SLEEP) !== 0;
  runner.binding = bindingDamage(maxHp, rules.bindingShare);
  runner.boundUntil = user.boundTurns > 0 ? user.boundTurns - used : -1;
  runner.idleUntil = (status & (FLINCHED | RECHARGING)) === 0 ? 0 : 1;
  runner.sleepsFrom = runner.blockedUntil = runner.blow = runner.blowAt = runner.blowFumble = 0;
  runner.sleepsUntil = (status & SLEEP) === 0 ? 0 : user.majorTurns - used;
  if ((status & (DROWSY | MAJOR)) === DROWSY) afflict(runner, scene, used > 0 ? SLEEP : DROWSY);
  runner.paralyzedUntil = (status & PARALYSIS) === 0 ? 0 : user.majorTurns - used;
  runner.infatuatedUntil = user.infatuationTurns - used;
  runner.confusedFrom = (status & CONFUSION) === 0 ? NEVER : 0;
  runner.wish = party.wishTurns > 0 ? rules.healing.move : 0;
  choosePlans(runner, scene, user, foe);
  const locked = user.lockedInto();
  if (locked?.move.charges) {
    runner.idleUntil = 1;
    runner.blow = locked.chance * meanDamage(scene, user, locked, foe);
    runner.blowFumble = confusionDamage(scene, user, locked, foe);
  } else if (locked?.move.rampages) runner.confusedFrom = Math.min(runner.confusedFrom, user.lockedTurns);
  else if (party.futureTurns > 0) {
    runner.blow = Math.max(0, scene.fighters[party.futureSeat].techniques[party.futureSlot].damage[foe.seat]);
    runner.blowAt = Math.max(0, party.futureTurns - 1 - used);
  }
}
