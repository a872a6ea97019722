/** A pairing seen as a race: the turns that each needs to knock the other out, and who is likely to get there first. */
import { countBits } from '../../shared/bits.js';
import { indexOf, slotOf } from '../battle/actions.js';
import { canAfflict } from '../battle/afflict.js';
import {
  damageOf,
  elementOf,
  feelsIndirect,
  feelsRecoil,
  hasFixedDamage,
  isImmune,
  shieldAgainst,
} from '../battle/damage.js';
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import { Grade, criticalFaces, isSighted, landingFaces, reachesHidden, wakingFaces } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { renewal, toxicDamage, weatherDamage } from '../battle/upkeep.js';
import { goesOn, mustCharge, targetsOf } from '../battle/use.js';
import { Aim, MoveFlag } from '../build.js';
import { NO_ITEM } from '../catalog/items.js';
import { HIDDEN, MAJOR, Volatile, VolatileSet, Status } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import * as Weight from './weights.js';

const { LOST, NEVER, WON } = Weight;

export function meanHits({ spec: { hits } }: Move): number {
  return hits[0] === 2 && hits[1] === 5 ? 19 / 6 : (hits[0] + hits[1]) / 2;
}

/** The faces on which a move lands and is not taken by its user's confusion. */
export function usefulFaces(scene: Scene, user: Fighter, target: Fighter, move: Move): number {
  const faces = landingFaces(scene, user, target, move);
  return (user.status & Status.confusion) === 0 ? faces : faces & ~scene.book.faces.confusion;
}

export function chanceOfFaces(scene: Scene, move: Move, faces: number): number {
  return (countBits(faces) / 20) * (scene.rules.moveAccuracy ? move.spec.accuracy / 100 : 1);
}

export function canHurt(scene: Scene, user: Fighter, target: Fighter, move: Move): boolean {
  if ((move.flags & MoveFlag.attack) === 0 || isImmune(target, move, elementOf(scene, move))) return false;
  if (!move.plain && move.spec.drain > 0 && (target.ability.traits & Trait.liquidOoze) !== 0) return false;
  return shieldAgainst(scene, move) === undefined && (move.plain || !move.logic.fails?.(user, target, scene, move));
}

/** The mean damage of an attack that lands on one of these faces. */
function blowOf(scene: Scene, user: Fighter, target: Fighter, move: Move, faces: number): number {
  const damage = damageOf(scene, user, target, move, Grade.hit, move.plain ? 1 : meanHits(move));
  if (hasFixedDamage(move)) return damage;
  const { grades, glance } = scene.book;
  const critical = faces & criticalFaces(scene, user, target);
  const extra =
    countBits(critical) * (grades[Grade.critical] - 1) +
    countBits(faces & glance & ~critical) * (grades[Grade.glance] - 1);
  return damage * (1 + extra / countBits(faces));
}

/** The same over the rest of a fight, in which both lose HP, for one that cannot turn to another move as they do. */
function blowOverFight(scene: Scene, user: Fighter, target: Fighter, move: Move, faces: number): number {
  const [own, theirs] = [user.hp, target.hp];
  let sum = 0;
  for (const share of Weight.HP_TO_COME) {
    user.hp = Math.ceil(share * own);
    target.hp = Math.ceil(share * theirs);
    sum += blowOf(scene, user, target, move, faces);
  }
  user.hp = own;
  target.hp = theirs;
  return sum / Weight.HP_TO_COME.length;
}

/** The share of its landings that a move keeps when it is used turn after turn, for a knockout of so many. */
function sustainedShare(
  scene: Scene,
  user: Fighter,
  foe: Fighter,
  move: Move,
  faces: number,
  landings: number,
): number {
  const { book } = scene;
  if (move.logic.looksBack && hasFixedDamage(move)) {
    // Counter and its kin have something to return only when the foe has gone first and landed a hit.
    const second = scene.rules.priority ? 1 : (1 + Math.sign(scene.speedOf(foe) - scene.speedOf(user))) / 2;
    return (second * countBits(book.landing)) / 20;
  }
  if ((move.flags & MoveFlag.rampages) === 0 || !goesOn(user, move)) return 1;
  const confused = Math.max(0, landings - 2) / (landings + Weight.RAMPAGE_LANDINGS);
  return 1 - (confused * countBits(faces & book.faces.confusion)) / countBits(faces);
}

function slideOf({ rules: { stages } }: Scene, uses: number): number {
  return (stages.points * Math.min(stages.most, Math.max(0, uses - 1))) / 2;
}

/** The HP that one use of a move can be expected to take from one target. */
export function expectedBlow(scene: Scene, user: Fighter, target: Fighter, move: Move): number {
  const faces = usefulFaces(scene, user, target, move);
  if (faces === 0 || !canHurt(scene, user, target, move)) return 0;
  return chanceOfFaces(scene, move, faces) * Math.min(target.hp, blowOf(scene, user, target, move, faces));
}

export function expectedDamage(scene: Scene, user: Fighter, action: number): number {
  const move = user.kit.moves[indexOf(action)];
  let total = 0;
  for (const target of targetsOf(scene, user, move, slotOf(action)))
    if (target.side !== user.side) total += expectedBlow(scene, user, target, move);
  return total;
}

function turnsAsleep(scene: Scene, fighter: Fighter, slept: number): number {
  const stays = 1 - countBits(wakingFaces(scene, fighter)) / 20;
  let turns = 0;
  for (let left = scene.rules.statuses.sleepTurns - slept; left > 0; left--) turns = stays * (1 + turns);
  return turns;
}

/** The turns that a Pokémon can expect to lose from now on. */
export function idleTurns(scene: Scene, fighter: Fighter): number {
  const { status, volatiles } = fighter;
  let idle = (status & Status.flinch) | (volatiles & (Volatile.recharging | Volatile.loafing)) ? 1 : 0;
  if ((status & Status.sleep) !== 0)
    idle += fighter.resting
      ? scene.rules.statuses.restTurns - fighter.majorTurns
      : turnsAsleep(scene, fighter, fighter.majorTurns);
  else if ((status & Status.drowsy) !== 0) idle += Weight.COMING_SLEEP * turnsAsleep(scene, fighter, 0);
  if ((status & Status.freeze) !== 0) idle += 20 / Math.max(1, countBits(scene.book.faces.thaw)) - 1;
  if ((status & Status.encore) !== 0 && (fighter.kit.moves[fighter.encoreMove].flags & MoveFlag.attack) === 0)
    idle += fighter.encoreTurns;
  return idle;
}

/** Whether a Pokémon must go on with an attack such as Uproar or Outrage. */
export function isHeld({ volatiles, kit, lockedMove }: Fighter): boolean {
  return (volatiles & Volatile.locked) !== 0 && (kit.moves[lockedMove].flags & MoveFlag.charges) === 0;
}

/** Whether a foe can do nothing to one that hides with this move. */
export function hidesFrom({ logic: { hidesIn } }: Move, foe: Fighter): boolean {
  const { kit } = foe;
  const reaches = (foe.volatiles & Volatile.chosen) !== 0 ? kit.moves[foe.chosenMove].logic.reaches : kit.reaches;
  return (hidesIn & ~reaches) !== 0 && !reachesHidden(foe);
}

/** How one of the two fares if it keeps to its best attack. */
export class Pace {
  /** Damage a turn, damage a landing, and the chance of one. */
  rate = 0;
  blow = 0;
  chance = 0;
  idle = 0;
  /** Where its best attack hides it, out of the other's reach. */
  hidesIn = 0;
  /** Damage a turn from its best attack on several at once, and whether that hits allies too. */
  sweep = 0;
  sweepsAllies = false;
  /** The variance of the turns that its knockout takes, for each turn of the mean. */
  spread = 0;
  /** Their third moment, likewise. Misses can drag a knockout out for long, so it mostly comes before its mean. */
  skew = 0;
  /** HP that it loses each round by itself, and how much that grows. */
  wear = 0;
  growth = 0;
  /** HP that it loses, or gains, each turn through attacking. */
  backlash = 0;
  /** What its best healing move restores. */
  heal = 0;
  /** The share of the damage that it drains, and that comes back as recoil. */
  drain = 0;
  recoil = 0;
  /** The turns' worth of damage that it loses by being held to a worse attack. */
  private held = 0;
  /** The turn of recharging that the last blow does not cost. */
  private spared = 0;
  /** Damage that is on its way to it, less any healing. */
  owed = 0;
  /** The rounds that Perish Song leaves it. */
  deadline = NEVER;

  read(scene: Scene, user: Fighter, foe: Fighter): void {
    // What lasts a turn or two must not be taken for the rule, so it is set aside while the attacks are weighed.
    const own = user.volatiles;
    const theirs = foe.volatiles;
    const { hitIn, item } = foe;
    const sighted = isSighted(user, foe);
    foe.hitIn = 0;
    if ((foe.ability.traits & Trait.stickyHold) === 0) foe.item = NO_ITEM;
    user.volatiles &= ~VolatileSet.brief;
    foe.volatiles &= ~(HIDDEN | Volatile.roosting);
    this.readAttacks(scene, user, foe);
    user.volatiles = own;
    foe.volatiles = theirs;
    foe.hitIn = hitIn;
    foe.item = item;
    this.idle = ((user.status | own) === 0 ? 0 : idleTurns(scene, user) + this.held) - this.spared;
    if (sighted && this.chance > 0)
      this.idle -=
        Math.min(user.sightTurns, scene.rules.moves.precisionTurns, foe.hp / this.blow) * (1 / this.chance - 1);
    this.readWear(scene, user);
    this.heal = (theirs & Volatile.snatching) !== 0 ? 0 : user.kit.heal * user.maxHp;
  }

  private readAttacks(scene: Scene, user: Fighter, foe: Fighter): void {
    const { moves, struggle } = user.kit;
    let best = 0;
    let second = 0;
    let heldRate = -1;
    this.rate = this.blow = this.chance = this.backlash = this.drain = this.recoil = 0;
    this.spared = this.hidesIn = this.sweep = this.skew = 0;
    this.spread = Weight.LEAST_SPREAD;
    for (let i = 0; i < Math.max(1, struggle); i++) {
      const move = moves[i];
      const { flags, spec } = move;
      if ((flags & (MoveFlag.explodes | MoveFlag.sacrifices)) !== 0 || !canHurt(scene, user, foe, move)) continue;
      if (
        ((user.volatiles & Volatile.chosen) !== 0 && i !== user.chosenMove) ||
        (scene.rules.pp && user.spent[i] >= spec.pp)
      )
        continue;
      const faces = usefulFaces(scene, user, foe, move);
      if (faces === 0) continue;
      const varies = move.logic.power !== undefined && (user.volatiles & Volatile.chosen) !== 0;
      const first = varies ? blowOverFight(scene, user, foe, move, faces) : blowOf(scene, user, foe, move, faces);
      const chance =
        chanceOfFaces(scene, move, faces) *
        (move.plain ? 1 : sustainedShare(scene, user, foe, move, faces, foe.hp / (first || 1)));
      if (chance === 0) continue;
      // The points that each stage of a move's own price has come to, halfway through the knockout.
      const slide = move.plain || first === 0 ? 0 : slideOf(scene, foe.hp / first);
      const blow = Math.max(
        first * Weight.LEAST_WEAKENED,
        first - slide * (scene.book.oneStage ? Math.sign(move.weakens) : move.weakens),
      );
      // A turn spent in hiding costs the foe a turn too.
      const hides = hidesFrom(move, foe);
      const slow = mustCharge(scene, move) && !(hides && scene.cast.pair);
      let turns = (flags & MoveFlag.delayed) !== 0 ? 1 + scene.rules.moves.delay * chance : slow ? 2 : 1;
      if ((flags & MoveFlag.recharges) !== 0) turns += chance;
      if ((user.ability.traits & Trait.truant) !== 0) turns = Math.max(turns, slow ? 3 : 2);
      const rate = (chance * blow) / turns;
      if (i === user.lockedMove && isHeld(user)) heldRate = rate;
      if (move.aim !== Aim.foe && rate > this.sweep) {
        this.sweep = rate;
        this.sweepsAllies = move.aim === Aim.around;
      }
      const recoil = feelsRecoil(user) ? spec.recoil : 0;
      const crash = (flags & MoveFlag.crashes) !== 0 ? ((1 - chance) * user.maxHp) / 2 : 0;
      const rough = (foe.ability.traits & Trait.roughSkin) !== 0 && (flags & MoveFlag.physical) !== 0;
      const grazes = rough ? (chance * user.maxHp * scene.rules.abilities.roughSkin) / turns : 0;
      const backlash =
        rate * (recoil - spec.drain) + (feelsIndirect(user) ? crash + grazes : 0) + slide * move.exposes * chance;
      // Two attacks that are as good as each other must give the same pace in either order.
      const worth = rate - backlash + Weight.TIE_BY_BLOW * blow + Weight.TIE_BY_RATE * rate;
      second = Math.max(second, Math.min(best, worth));
      if (worth <= best) continue;
      best = worth;
      this.rate = rate;
      this.blow = blow;
      this.hidesIn = hides ? move.logic.hidesIn : 0;
      this.chance = chance / turns;
      this.backlash = backlash;
      this.drain = spec.drain;
      this.recoil = recoil;
      this.spared = (flags & MoveFlag.recharges) !== 0 && (user.ability.traits & Trait.truant) === 0 ? 1 : 0;
      this.spread = Weight.LEAST_SPREAD + (turns * (1 - chance)) / chance;
      this.skew = (turns * turns * (1 - chance) * (2 - chance)) / (chance * chance);
    }
    this.held = heldRate >= 0 && heldRate < this.rate ? user.lockedTurns * (1 - heldRate / this.rate) : 0;
    if ((user.status & Status.torment) !== 0 && best > 0) this.rate *= (best + second) / (2 * best);
  }

  readWear(scene: Scene, user: Fighter): void {
    const { statuses } = scene.rules;
    const { status } = user;
    this.wear = weatherDamage(scene, user, scene.weather) - renewal(user);
    this.growth = this.owed = 0;
    this.deadline = NEVER;
    if (scene.pending > 0 && user.slot >= 0) {
      const { attackDue, attacker, move, wishDue, wishHp } = scene.slots[user.slot];
      const delayed = attackDue > 0 && scene.fighters[attacker].kit.moves[move];
      if (delayed && !isImmune(user, delayed, delayed.element))
        this.owed += Weight.COMING_ATTACK * damageOf(scene, scene.fighters[attacker], user, delayed, Grade.hit, 1);
      if (wishDue > 0) this.owed -= Weight.COMING_WISH * Math.min(wishHp, user.maxHp - user.hp);
    }
    if (status === 0) return;
    if ((status & Status.burn) !== 0) this.wear += statuses.burnDamage;
    if ((status & Status.poison) !== 0) this.wear += statuses.poisonDamage;
    if ((status & Status.seeded) !== 0) this.wear += statuses.sapDamage;
    if ((status & Status.cursed) !== 0) this.wear += statuses.sapDamage;
    if ((status & Status.confusion) !== 0)
      this.wear += (statuses.confusionDamage * countBits(scene.book.faces.confusion)) / 20;
    if ((status & Status.bound) !== 0) this.owed += statuses.bindDamage * user.bindRounds;
    if ((status & Status.perish) !== 0) this.deadline = Math.max(0, user.perishRound - scene.round);
    if ((status & Status.toxic) !== 0) {
      this.growth = statuses.toxicStep;
      this.wear += toxicDamage(scene, user) - this.growth / 2;
    }
  }
}

/** The time in which `hp` is worn away at a rate that grows. */
function timeToWear(hp: number, rate: number, growth: number): number {
  if (growth > 0) return (Math.sqrt(rate * rate + 2 * growth * hp) - rate) / growth;
  return rate > 0 ? hp / rate : NEVER;
}

function turnsToFell(attacker: Pace, victim: Pace, hp: number, attackerHp: number): number {
  const left = Math.max(1, hp - victim.owed);
  // The end of this round comes before any turn of the next.
  if (left <= victim.wear) return Math.min(victim.deadline, Weight.REST_OF_ROUND);
  // The last blow is half wasted on average, and a whole one is needed however little is left.
  const needed =
    Math.max(attacker.blow + Weight.LAST_BLOW_HP * left, left + attacker.blow / 2) +
    attacker.rate * attacker.idle -
    victim.backlash * victim.idle;
  const rate = Math.max(attacker.rate + victim.backlash, attacker.rate * Weight.LEAST_AGAINST_DRAIN) + victim.wear;
  const worn = timeToWear(left, victim.wear, victim.growth) + Weight.REST_OF_ROUND;
  let turns = Math.min(timeToWear(Math.max(1, needed), rate, victim.growth), worn);
  if (victim.drain > 0) {
    // There is only so much to drain, and what the last blow drains comes too late.
    const drained = victim.drain * Math.max(0, attackerHp - victim.blow / 2);
    turns = Math.min(turns, timeToWear(Math.max(1, needed) + drained, attacker.rate + victim.wear, victim.growth));
  } else if (victim.recoil > 0) {
    // Likewise, a victim whose recoil came to more than this would have won by then.
    const recoiled = victim.recoil * Math.max(0, attackerHp - victim.blow / 2);
    const rest = rate - victim.recoil * victim.rate;
    if (needed > recoiled) turns = Math.max(turns, Math.min(worn, timeToWear(needed - recoiled, rest, victim.growth)));
  }
  // A knockout that is very far off still counts as a little nearer for each HP taken.
  return Math.min(victim.deadline, (turns * NEVER) / Math.sqrt(turns * turns + NEVER * NEVER));
}

/** The foe's turns that one heal undoes, if that is worth a turn. */
function turnsHealed({ heal }: Pace, { rate }: Pace): number {
  return heal > rate && rate > 0 ? Math.min(Weight.MOST_TURNS_HEALED, heal / rate) : 0;
}

/** Shed Skin ends a status within two rounds, so it must not be counted on for the whole race. */
function lastingStatus({ status, ability }: Fighter): number {
  return (ability.traits & Trait.shedSkin) === 0 ? status : status & ~(MAJOR & ~Status.sleep);
}

/** The turns that a berry is worth while the foe has a move that it would undo. */
export function berryTurns(scene: Scene, holder: Fighter, foe: Fighter): number {
  const statuses = holder.item.cures & foe.kit.inflicts;
  return statuses !== 0 && canAfflict(scene, holder, statuses & -statuses, foe) ? Weight.BERRY_TURNS : 0;
}

export class Race {
  readonly mine = new Pace();
  readonly theirs = new Pace();
  /** How many turns ahead the order of play puts me, once my present turn is over. */
  private lead = 0;

  read(scene: Scene, me: Fighter, foe: Fighter): this {
    const own = me.status;
    const theirs = foe.status;
    me.status = lastingStatus(me);
    foe.status = lastingStatus(foe);
    this.mine.read(scene, me, foe);
    this.theirs.read(scene, foe, me);
    this.lead = Math.sign(scene.speedOf(me) - scene.speedOf(foe)) / 2 - (foe.actedIn < scene.round ? 1 : 0);
    me.status = own;
    foe.status = theirs;
    return this;
  }

  /** From `LOST` to `WON`, with these HP and `tempo` turns in hand. */
  value(myHp: number, foeHp: number, tempo: number): number {
    if (foeHp <= 0) return myHp <= 0 ? 0 : WON;
    if (myHp <= 0) return LOST;
    const { mine, theirs } = this;
    const kill = turnsToFell(mine, theirs, foeHp, myHp);
    const last = turnsToFell(theirs, mine, myHp, foeHp);
    const bothPerish = kill === theirs.deadline && last === mine.deadline;
    // Healing drags a fight out, so a lead says less about its end.
    const doubt = Weight.LEAST_DOUBT + Weight.HEALING_DOUBT * (turnsHealed(mine, theirs) + turnsHealed(theirs, mine));
    const variance = theirs.spread * last + mine.spread * kill + doubt;
    // From the mean lead to the median.
    const lean = (mine.skew * kill - theirs.skew * last) / (6 * variance);
    const edge = (last - kill + (bothPerish ? 0 : this.lead + tempo + lean)) / Math.sqrt(variance);
    return edge / Math.sqrt(1 + edge * edge) - Weight.HASTE * kill;
  }
}
