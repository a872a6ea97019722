/** A move, from the moment that nothing has stopped it. */
import { NOBODY } from '../../../sim/battle.js';
import { Purpose } from '../../../sim/dice.js';
import { CONFUSION, LOCKED, RECHARGING, ROOTED, WEATHERS } from '../statuses.js';
import { shareOf } from '../tables.js';
import { Event } from './events.js';
import { type Fighter, NO_MOVE } from './fighter.js';
import { IMMUNE, type Technique } from './kit.js';
import { fixedDamage, healingOf, hitFaces, levelDamage, powerOf, reach, recoilOf, tableFor } from './reckoning.js';
import type { Scene } from './scene.js';

export function useMove(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): void {
  const damage = technique.damage[foe.seat];
  const usual = technique.plain === true && damage > 0 && user.lastMove === NO_MOVE && (foe.status & LOCKED) === 0;
  if (!usual || scene.say !== undefined) return useInFull(scene, user, technique, foe);
  scene.recorder?.use(user.seat, technique.slot);
  spend(scene, user, technique.slot);
  if (technique.needs === 0 || rollToLand(scene, user, technique)) hit(scene, user, technique, foe, damage);
  else scene.recorder?.miss(user.seat, technique.slot);
}

function spend(scene: Scene, user: Fighter, slot: number): void {
  if (slot === user.known) return scene.recorder?.event(user.seat, Event.struggle);
  // Where PP are not counted, the first is still marked, for Last Resort.
  if (scene.countsPp === false && (user.pp[slot] < user.techniques[slot].move.pp || user.pp[slot] === 1)) return;
  if (--user.pp[slot] === 0) user.exhausted |= 1 << slot;
  user.spent = (user.spent + (1 << (8 * slot))) | 0;
}

function hit(scene: Scene, user: Fighter, technique: Technique, foe: Fighter, damage: number): void {
  scene.recorder?.hit(user.seat, technique.slot, foe.seat, damage);
  const lost = scene.hurt(foe, damage, user.seat);
  foe.taken = lost;
  foe.takenPhysical = technique.physical;
  if (technique.lingers) linger(scene, user, technique, foe, lost);
}

/** Draining, recoil and side effects. */
function linger(scene: Scene, user: Fighter, technique: Technique, foe: Fighter, lost: number): void {
  const { move } = technique;
  if (move.drains) scene.heal(user, shareOf(lost, scene.rules.healing.drain), move.name);
  if (technique.recoil > 0) {
    scene.recorder?.event(user.seat, Event.recoil);
    scene.hurt(user, recoilOf(scene, user, technique, lost), NOBODY, 'recoil');
  }
  if (foe.hp > 0) rollSideEffects(scene, user, technique, foe);
}

function useInFull(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): void {
  const { move, special, slot } = technique;
  const goingOn = (user.status & LOCKED) !== 0;
  const windsUp = move.charges === true || special.bides === true;
  if (user.lastMove !== slot && user.lastMove !== NO_MOVE) user.unlock();
  if (!goingOn || !windsUp) scene.recorder?.use(user.seat, slot);
  scene.say?.(`${user.name} ${goingOn ? 'goes on with' : 'uses'} ${move.name}.`);
  if (!windsUp || !windUp(scene, user, technique)) {
    const landed = attempt(scene, user, technique, foe);
    if (!landed) scene.recorder?.miss(user.seat, slot);
    restrain(scene, user, technique, landed);
  }
  // Last, because some moves look at the PP that were left.
  if (!goingOn) spend(scene, user, slot);
}

/** Returns whether the move takes this turn to get ready. */
function windUp(scene: Scene, user: Fighter, { special, slot }: Technique): boolean {
  if ((user.status & LOCKED) === 0) {
    user.status |= LOCKED;
    user.lastMove = slot;
    user.lockedTurns = special.bides ? 2 : 1;
  } else {
    if (special.bides) user.stored += user.taken;
    if (--user.lockedTurns === 0) return false;
  }
  scene.say?.(special.hides ? `It goes ${special.hides.where}.` : special.bides ? 'It bides its time.' : 'It charges.');
  return true;
}

function fail(scene: Scene, why: string): false {
  scene.say?.(why);
  return false;
}

/** Returns whether it landed. */
function attempt(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): boolean {
  const { move, special } = technique;
  if (special.works?.(user, foe, scene) === false) return fail(scene, 'It fails.');
  if (special.delayed) return foresee(scene, user, technique);
  if (!connects(scene, user, technique, foe)) return false;
  if (technique.attack) strike(scene, user, technique, foe);
  else if (applyStatusMove(scene, user, technique, foe)) scene.recorder?.hit(user.seat, technique.slot, foe.seat, 0);
  else return fail(scene, 'Nothing happens.');
  special.effect?.(user, foe, scene);
  if (move.drags && foe.hp > 0 && user.hp > 0 && canBeDragged(foe)) drag(scene, user, foe);
  if (move.pivots && user.hp > 0 && user.party.standing > 1) scene.pivoting = true;
  return true;
}

/** Reach, immunity and the Chance die. */
function connects(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): boolean {
  if (technique.move.aimed) {
    if (reach(scene, technique, foe) === 0) return fail(scene, `${foe.name} is out of reach.`);
    if (technique.damage[foe.seat] === IMMUNE) return immune(scene, user, technique, foe);
  }
  return technique.needs === 0 || rollToLand(scene, user, technique);
}

function immune(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): false {
  if (technique.attack) scene.recorder?.event(user.seat, Event.noDamage);
  scene.say?.(`${foe.name} is immune.`);
  return false;
}

function rollToLand(scene: Scene, user: Fighter, { needs }: Technique): boolean {
  const roll = scene.dice.roll(scene.rules.chanceDie, user.streams + Purpose.accuracy);
  scene.say?.(`Chance die ${roll}, needing ${needs}: ${roll >= needs ? 'it lands' : 'dodged'}.`);
  if (roll < needs) scene.recorder?.event(user.seat, Event.dodge);
  return roll >= needs;
}

function rollFor(scene: Scene, user: Fighter, faces: readonly number[], what: string): number {
  if (faces.length === 1) return faces[0];
  const roll = scene.dice.roll(faces.length, user.streams + Purpose.damage);
  scene.say?.(`A d${faces.length} shows ${roll}: ${faces[roll - 1]}${what}.`);
  return faces[roll - 1];
}

function rollDamage(scene: Scene, user: Fighter, technique: Technique, foe: Fighter, power: number): number {
  const { move, special } = technique;
  if (special.levelShares) return levelDamage(user, rollFor(scene, user, special.levelShares, '% of its level'));
  const fixed = fixedDamage(user, technique, foe);
  if (fixed !== undefined) return fixed;
  const hits = move.hits ? rollFor(scene, user, hitFaces(scene, move.hits), ' hits') : 1;
  const table = tableFor(scene, user, technique, power, hits);
  const bonus = technique.bonus[foe.seat];
  scene.say?.(
    `Power ${power}${hits > 1 ? `, ${hits} times,` : ''} deals ${table}` +
      (bonus === 0 ? '.' : `, ${bonus > 0 ? 'plus' : 'less'} ${Math.abs(bonus)} for type.`),
  );
  if (table + bonus <= 0) scene.recorder?.event(user.seat, Event.noDamage);
  return Math.max(0, table + bonus);
}

function strike(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): void {
  const { move, special } = technique;
  const power = special.powers ? rollFor(scene, user, special.powers, ' power') : powerOf(scene, user, technique, foe);
  if (special.powers && power === 0) return scene.heal(foe, scene.rules.healing.move, move.name);
  const damage = rollDamage(scene, user, technique, foe, power * reach(scene, technique, foe));
  hit(scene, user, technique, foe, special.spares ? Math.min(damage, foe.hp - 1) : damage);
  if (move.oneHitKo) scene.recorder?.event(user.seat, Event.oneHitKo);
}

function rollSideEffects(scene: Scene, user: Fighter, { sideEffects }: Technique, foe: Fighter): void {
  for (let i = 0; i < sideEffects.length; i++) {
    const { chance, bit, name } = sideEffects[i];
    const roll = chance < 100 ? scene.dice.roll(100, user.streams + Purpose.other) : 0;
    if (roll > 0) scene.say?.(`A d100 shows ${roll} for ${name}, needing ${chance} or less.`);
    if (roll <= chance) scene.inflict(foe, bit, user);
  }
}

/** Returns whether it does anything. */
function applyStatusMove(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): boolean {
  const { move, special, inflicts, weather } = technique;
  const healing = healingOf(scene, technique, scene.weather);
  const heals = healing > 0 && user.hp < user.maxHp;
  if (heals) {
    scene.recorder?.event(user.seat, Event.heal);
    scene.heal(user, healing, move.name);
  }
  const changesWeather = weather > 0 && weather !== scene.weather;
  if (changesWeather) {
    scene.weather = weather;
    scene.weatherTurns = 2 * scene.rules.weatherTurns;
    scene.counting = true;
    scene.say?.(`The weather turns to ${WEATHERS[weather]}.`);
  }
  if ((inflicts > 0 && scene.inflict(foe, inflicts, user)) || heals || changesWeather) return true;
  if (move.drags) return canBeDragged(foe);
  return move.pivots ? user.party.standing > 1 : special.effect !== undefined || move.faints !== undefined;
}

const canBeDragged = ({ party, status }: Fighter): boolean => party.standing > 1 && (status & ROOTED) === 0;

function drag(scene: Scene, user: Fighter, foe: Fighter): void {
  const bench = foe.party.bench();
  const roll = bench.length > 1 ? scene.dice.roll(bench.length, user.streams + Purpose.other) : 1;
  scene.say?.(`${foe.name} is sent back${bench.length > 1 ? `, and a d${bench.length} shows ${roll}` : ''}.`);
  scene.bringIn(bench[roll - 1]);
}

function foresee(scene: Scene, { party, seat }: Fighter, { slot }: Technique): true {
  party.futureTurns = 3;
  party.futureSeat = seat;
  party.futureSlot = slot;
  scene.counting = true;
  scene.say?.('It will strike in two turns.');
  return true;
}

/** A Future Sight comes due. */
export function strikeFromThePast(scene: Scene, user: Fighter, technique: Technique, foe: Fighter): void {
  scene.say?.(`${user.name}'s ${technique.move.name} strikes.`);
  if (connects(scene, user, technique, foe)) strike(scene, user, technique, foe);
  else scene.recorder?.miss(user.seat, technique.slot);
}

/** What the move costs its user, now and in the turns to come. */
function restrain(scene: Scene, user: Fighter, { move, special, slot }: Technique, landed: boolean): void {
  if (move.faints === 'always' || (landed && move.faints !== undefined)) scene.sacrifice(user);
  if (!landed && move.crashes) scene.hurt(user, Math.max(1, user.maxHp >> 1), NOBODY, 'the crash');
  if (landed && move.recharges) user.status |= RECHARGING;
  const locks = move.rampages === true || special.locks !== undefined;
  if (!landed || user.hp === 0 || (!locks && special.ramp === undefined)) return user.unlock();
  user.lastMove = slot;
  user.streak = Math.min(user.streak + 1, special.ramp?.length ?? 0);
  if (!locks) return;
  if ((user.status & LOCKED) === 0) {
    user.status |= LOCKED;
    user.lockedTurns = special.locks ?? rollFor(scene, user, [2, 3], ' turns in all');
  }
  if (--user.lockedTurns > 0) return;
  user.unlock();
  if (move.rampages) scene.inflict(user, CONFUSION, user);
}
