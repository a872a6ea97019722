/** What `greedy` ranks by when only two are left: each action is played into a forecast of the rest of the fight. */
import { power as raised } from '../../../sim/math.js';
import { SWITCH } from '../battle/actions.js';
import type { Fighter } from '../battle/fighter.js';
import { IMMUNE, type Technique } from '../battle/kit.js';
import { confusionDamage, healingOf, hitFaces, powerOf, reach, recoilOf } from '../battle/reckoning.js';
import type { Scene } from '../battle/scene.js';
import { CONFUSION, DROWSY, INFATUATION, MAJOR, PARALYSIS, SEEDED, SLEEP } from '../statuses.js';
import { race, Runner } from './race.js';
import {
  afflict,
  choosePlans,
  cure,
  damageAt,
  load,
  mean,
  meanDamage,
  planOf,
  planHealing,
  rampDamage,
} from './runners.js';
import { Weight } from './weights.js';

// The two as they stand, as an action leaves them, and as a race uses them up.
const [ownNow, foeNow, own, rival, ownRacing, foeRacing] = Array.from({ length: 6 }, () => new Runner());

function begin(): void {
  own.copyFrom(ownNow);
  rival.copyFrom(foeNow);
}

/** The statuses that the foe is sure to inflict if it tries, as bits. */
let threats = 0;

function threatsTo(user: Fighter, foe: Fighter): number {
  let bits = 0;
  for (let slot = 0; slot < foe.known; slot++) {
    const { inflicts, chance, forbidden, damage } = foe.techniques[slot];
    const usable = inflicts > 0 && chance === 1 && !forbidden && foe.pp[slot] > 0 && damage[user.seat] !== IMMUNE;
    if (usable && user.canGet(inflicts, foe)) bits |= inflicts;
  }
  // The race itself plays every Yawn.
  return bits & ~DROWSY;
}

/** `reply` is a status that the foe spends its first turn on, or 0. */
function runRace(scene: Scene, healing: boolean, foeHealing: boolean, reply: number): number {
  ownRacing.copyFrom(own);
  foeRacing.copyFrom(rival);
  if (reply !== 0) {
    foeRacing.idleUntil = 1;
    afflict(ownRacing, scene, reply);
    // The race begins with the end of this turn, which the status comes too late for.
    const { damage, heal } = scene.rules.leechSeed;
    ownRacing.hp += ownRacing.wear - own.wear + (reply === SEEDED ? damage : 0);
    if (reply === SEEDED && rival.hp > heal) foeRacing.hp -= heal;
  }
  if (!healing) ownRacing.heals = 0;
  if (!foeHealing) foeRacing.heals = 0;
  return race(ownRacing, foeRacing, scene.rules);
}

/** Whether a turn spent healing can gain anything. */
function outlasts(healer: Runner, foe: Runner): boolean {
  if (healer.heals <= 0) return false;
  const { damage, chance, parity, cost } = foe.plan;
  if (foe.wear > 0 || foe.seeded || foe.idleUntil > 0 || cost > 0) return true;
  return healer.heal > damage * chance * (parity < 0 ? 1 : Weight.pace.twoTurns);
}

/** The worse of a foe that attacks from here on, and one that heals whenever it is hurt. */
function worstCase(scene: Scene, healing: boolean, reply: number): number {
  const attacked = runRace(scene, healing, false, reply);
  if (attacked <= -1 || !outlasts(rival, own)) return attacked;
  return Math.min(attacked, runRace(scene, healing, true, reply));
}

/** The better of attacking from here on, and healing whenever it is hurt. */
function bestPlan(scene: Scene, reply: number): number {
  const attacking = worstCase(scene, false, reply);
  return outlasts(own, rival) ? Math.max(attacking, worstCase(scene, true, reply)) : attacking;
}

/** Allows for a foe that answers with a status, where that is worse. */
function forecast(scene: Scene): number {
  const plain = bestPlan(scene, 0);
  const foeIsStopped = rival.idleUntil + rival.blockedUntil > 0 || (rival.sleepsFrom === 0 && rival.sleepsUntil > 0);
  if (threats === 0 || foeIsStopped || own.hp <= 0 || rival.hp <= 0) return plain;
  let worst = plain;
  for (let rest = own.sleepsUntil > 0 ? threats & ~MAJOR : threats; rest !== 0; rest &= rest - 1)
    worst = Math.min(worst, bestPlan(scene, rest & -rest));
  const flips = +(rival.paralyzedUntil > 0) + +(rival.infatuatedUntil > 0) + +(rival.confusedFrom === 0);
  return plain + Weight.wariness * raised(1 - 1 / scene.rules.statusDie, flips) * (worst - plain);
}

function heal(runner: Runner, hp: number): void {
  runner.hp = Math.min(runner.maxHp, runner.hp + hp);
}

const mayVary = ({ special }: Technique): boolean => special.power !== undefined;

/** Gives the foe a status. One that lasts can change the power of either's attacks, as it does Facade's and Hex's. */
function inflict(scene: Scene, user: Fighter, foe: Fighter, bit: number): void {
  afflict(rival, scene, bit);
  if ((bit & MAJOR & ~SLEEP) === 0) return;
  const { status } = foe;
  foe.status |= bit;
  if (user.techniques.some(mayVary)) choosePlans(own, scene, user, foe);
  if (foe.techniques.some(mayVary)) choosePlans(rival, scene, foe, user);
  foe.status = status;
}

/** Has the foe spend its first turn on returning a hit, where that beats the attack that it would go on with. */
function provoke(scene: Scene, { physical }: Technique, foe: Fighter, lost: number): void {
  const { taken, takenPhysical } = foe;
  [foe.taken, foe.takenPhysical] = [lost, physical];
  for (const answer of foe.kit.returning) {
    const blow = foe.pp[answer.slot] > 0 ? expectedDamage(scene, foe, answer) : 0;
    if (rival.idleUntil > 0 || rival.blow > 0 || blow <= rival.plan.damage * rival.plan.chance) continue;
    rival.blow = blow;
    rival.blowAt = rival.blowFumble = 0;
    rival.idleUntil = 1;
  }
  [foe.taken, foe.takenPhysical] = [taken, takenPhysical];
}

function playAttack(scene: Scene, user: Fighter, technique: Technique, foe: Fighter, damage: number): void {
  const { move, special } = technique;
  if (move.charges ?? special.bides ?? special.delayed) {
    own.blow = special.bides ? 4 * rival.plan.damage * rival.plan.chance : damage;
    own.blowAt = move.charges ? 0 : 1;
    own.blowFumble = confusionDamage(scene, user, technique, foe);
    if (!special.delayed) own.idleUntil = own.blowAt + 1;
    if (special.hides && scene.rules.outOfReach) [rival.blockedUntil, rival.blow] = [1, 0];
    return;
  }
  const lost = Math.min(damage, rival.hp);
  rival.hp -= lost;
  if (foe.kit.returning.length > 0) provoke(scene, technique, foe, lost);
  heal(own, (move.drains ? lost * scene.rules.healing.drain : 0) - recoilOf(scene, user, technique, lost));
  if (move.recharges) own.idleUntil = 1;
  // One that is locked in cannot turn to another move for the knockout.
  if (move.rampages ?? special.locks) own.finisher = Math.min(own.finisher, damage);
  if (move.rampages) {
    own.confusedFrom = Math.min(own.confusedFrom, 1);
    own.commitTo(planOf(scene, user, technique, foe, damage));
  } else if (special.ramp && rival.hp > 0) {
    const later = rampDamage(scene, user, technique, foe, 1, rival.hp);
    if (special.locks !== undefined || later > own.plan.damage * own.plan.chance)
      own.commitTo(planOf(scene, user, technique, foe, later));
  } else if (special.locks !== undefined) own.commitTo(planOf(scene, user, technique, foe, damage));
}

function playSupport(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): void {
  heal(own, healingOf(scene, technique, scene.weather));
  if (technique.inflicts > 0 && foe.canGet(technique.inflicts, user)) inflict(scene, user, foe, technique.inflicts);
  if (technique.special.renews !== undefined) own.wear -= scene.rules.healing.slow;
  if (technique.weather === 0) return;
  for (const [runner, fighter] of [[own, user] as const, [rival, foe] as const]) {
    runner.heal = runner.heals = 0;
    for (const each of fighter.techniques)
      if (!each.attack && !each.forbidden && !each.special.fleeting && fighter.pp[each.slot] > 0)
        planHealing(runner, scene, fighter, each, technique.weather);
  }
}

function playPurpose(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): void {
  const { healing } = scene.rules;
  const { purpose } = technique.special;
  if (purpose === 'rest' || purpose === 'cure' || purpose === 'shift') cure(own, scene, user);
  if (purpose === 'rest') afflict(own, scene, SLEEP);
  else if (purpose === 'shift') inflict(scene, user, foe, user.status & MAJOR);
  else if (purpose === 'wish') own.wish = healing.move;
  else if (purpose === 'gift') heal(rival, healing.move);
  else if (purpose === 'spin') [own.seeded, own.boundUntil] = [false, -1];
  else if (purpose === 'wake' && technique.special.power?.(user, foe, 1, scene) === 2) cure(rival, scene, foe);
  else if (purpose === 'split') {
    const half = (user.hp + foe.hp) >> 1;
    heal(own, half - own.hp);
    heal(rival, half - rival.hp);
  } else if (purpose === 'stockpile') {
    const spit = user.techniques.find(({ move, slot }) => move.special === 'Spit Up' && user.pp[slot] > 0);
    if (spit === undefined || spit.damage[foe.seat] === IMMUNE) return;
    own.blow = scene.rules.damage.perPower * 100 * (user.stockpile + 1) + spit.bonus[foe.seat];
    [own.blowAt, own.idleUntil] = [0, 1];
  } else if (foe.leftovers && (purpose === 'knock' || (purpose === 'steal' && !user.leftovers))) {
    rival.wear += healing.leftovers;
    if (purpose === 'steal') own.wear -= healing.leftovers;
  }
}

/** The forecast if the move lands. Each number of hits is followed, since a mean would make a knockout look sure. */
function landed(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): number {
  const { hits } = technique.move;
  if (hits === undefined) return dealing(scene, user, technique, foe, meanDamage(scene, user, technique, foe));
  const power = powerOf(scene, user, technique, foe);
  return mean(hitFaces(scene, hits), (times) =>
    dealing(scene, user, technique, foe, damageAt(scene, user, technique, foe, power, times)),
  );
}

function dealing(scene: Scene, user: Fighter, technique: Technique, foe: Fighter, damage: number): number {
  const { move, special } = technique;
  begin();
  if (technique.attack) playAttack(scene, user, technique, foe, damage);
  else playSupport(scene, user, technique, foe);
  if (special.purpose !== undefined) playPurpose(scene, user, technique, foe);
  if (move.faints !== undefined) own.hp = 0;
  const eagerness = (Weight.ties.damage * (foeNow.hp - rival.hp)) / rival.maxHp;
  let [worth, chanceLeft] = [eagerness, 1];
  // Only one side effect is weighed: no move of the games has two that are likely.
  const effect = technique.sideEffects.find(({ bit }) => foe.canGet(bit, user));
  if (effect !== undefined) {
    chanceLeft = effect.chance / 100;
    if (chanceLeft < 1) worth += (1 - chanceLeft) * forecast(scene);
    inflict(scene, user, foe, effect.bit);
  }
  return worth + chanceLeft * forecast(scene);
}

export function chanceToLand(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): number {
  const { move, special } = technique;
  if (special.works?.(user, foe, scene) === false) return 0;
  if (!move.aimed) return technique.chance;
  if (technique.damage[foe.seat] === IMMUNE) return 0;
  return (move.charges ?? special.delayed ?? reach(scene, technique, foe) > 0) ? technique.chance : 0;
}

/** The forecast if all that happens is that these lose so much. */
function costing(scene: Scene, ownLoss: number, foeLoss: number): number {
  begin();
  own.hp -= ownLoss;
  rival.hp -= foeLoss;
  return forecast(scene);
}

/** The HP that a bare attack takes now; 0 for any other move. */
export function bareDamage(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): number {
  return technique.bare && chanceToLand(scene, user, technique, foe) === 1
    ? Math.min(foe.hp, meanDamage(scene, user, technique, foe))
    : 0;
}

/** The damage of the user's strongest bare attack, and the forecast after it, or NaN until that is needed. */
const strongest = { damage: 0, worth: NaN };

function findStrongest(scene: Scene, user: Fighter, foe: Fighter): void {
  strongest.damage = 0;
  strongest.worth = NaN;
  for (let slot = 0; slot < user.known; slot++) {
    const technique = user.techniques[slot];
    if (user.pp[slot] > 0 && !technique.forbidden)
      strongest.damage = Math.max(strongest.damage, bareDamage(scene, user, technique, foe));
  }
}

/**
 * The forecast if the move lands, but less damage is never taken to be better than more. The forecast alone may say
 * that it is, since its foe heals by a rule of thumb that a weak attack, or none, can slip under. Against a foe
 * that returns hits, less may truly be better.
 */
function landedInOrder(scene: Scene, user: Fighter, technique: Technique, foe: Fighter, idle: number): number {
  const damage = bareDamage(scene, user, technique, foe);
  if (damage <= 0) return landed(scene, user, technique, foe);
  const least = idle + (Weight.ties.damage * damage) / foe.maxHp;
  if (foe.kit.returning.length > 0) return landed(scene, user, technique, foe);
  if (damage < strongest.damage && (user.status & CONFUSION) === 0) return least;
  if (damage !== strongest.damage) return Math.max(least, landed(scene, user, technique, foe));
  if (Number.isNaN(strongest.worth)) strongest.worth = Math.max(least, landed(scene, user, technique, foe));
  return strongest.worth;
}

/** `idle` is the forecast if the turn comes to nothing. */
function weighMove(scene: Scene, user: Fighter, technique: Technique, foe: Fighter, idle: number): number {
  const { move } = technique;
  const flip = 1 - 1 / scene.rules.statusDie;
  const chance = chanceToLand(scene, user, technique, foe);
  let worth = chance > 0 ? chance * landedInOrder(scene, user, technique, foe, idle) : 0;
  if (chance < 1) {
    const loss = move.faints === 'always' ? user.hp : move.crashes ? user.maxHp >> 1 : 0;
    worth += (1 - chance) * (loss > 0 ? costing(scene, loss, 0) : idle);
  }
  if ((user.status & CONFUSION) !== 0) {
    const fumble = confusionDamage(scene, user, technique, foe);
    const self = scene.rules.confusionHurts === 'self';
    worth = flip * worth + (1 - flip) * (fumble > 0 ? costing(scene, self ? fumble : 0, self ? 0 : fumble) : idle);
  }
  const able = ((user.status & PARALYSIS) === 0 ? 1 : flip) * ((user.status & INFATUATION) === 0 ? 1 : flip);
  return able * worth + (1 - able) * idle;
}

/**
 * Between moves that are as good, it spends the one with more PP, and then goes by the name. A choice left to the
 * dice could not be remembered.
 */
export function whim(user: Fighter, slot: number): number {
  return slot === user.known ? 0 : Weight.ties.pp * (user.pp[slot] + user.techniques[slot].lot);
}

export function expectedDamage(scene: Scene, user: Fighter, technique: Technique): number {
  const foe = scene.foeOf(user);
  const chance = chanceToLand(scene, user, technique, foe);
  return chance === 0 ? 0 : chance * Math.min(foe.hp, meanDamage(scene, user, technique, foe));
}

export function weighActions(scene: Scene, user: Fighter, actions: Int32Array, count: number, out: Float64Array): void {
  const foe = scene.foeOf(user);
  threats = threatsTo(user, foe);
  load(ownNow, scene, user, foe, 1);
  load(foeNow, scene, foe, user, 0);
  const idle = costing(scene, 0, 0);
  findStrongest(scene, user, foe);
  for (let i = 0; i < count; i++) {
    const action = actions[i];
    out[i] = action < SWITCH ? weighMove(scene, user, user.techniques[action], foe, idle) + whim(user, action) : idle;
  }
}
