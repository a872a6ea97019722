/**
 * A forecast of the two Pokémon in play fighting on until one faints. The hits that each takes are counted exactly,
 * with their chances; what wears it down or heals it is taken at its mean.
 */
import type { Rules } from '../rules.js';

/** Turns each. */
const HORIZON = 24;
/** A race is over once it is less likely than this that both stand. */
const NEGLIGIBLE = 0.004;
/** What a result is worth for coming a turn later, so that nothing is put off for ever. */
const PATIENCE = 0.998;
export const NEVER = 1000;

/** One Pokémon in a forecast. Turns are its own, and count from 0. */
export class Runner {
  hp = 0.5;
  maxHp = 0.5;
  /** What it loses after each turn, less its Leftovers. */
  wear = 0.5;
  seeded = false;
  binding = 0.5;
  boundUntil = 0;
  idleUntil = 0;
  sleepsFrom = 0;
  sleepsUntil = 0;
  paralyzedUntil = 0;
  infatuatedUntil = 0;
  confusedFrom = 0;
  /** Its attacks cannot reach the foe before this turn. */
  blockedUntil = 0;
  /** Damage that is already on its way, and the turn on which it comes. */
  blow = 0.5;
  blowAt = 0;
  /** HP that comes at the end of turn 0. */
  wish = 0.5;

  // The attack that it goes on with.
  damage = 0.5;
  chance = 0.5;
  /** It strikes only on turns of this parity, or on all if -1. */
  parity = 0;
  /** What a hit costs it, less what it drains. */
  cost = 0.5;
  fumble = 0.5;
  /** The damage of its best sure attack, which it turns to for the knockout. */
  finisher = 0.5;
  heal = 0.5;
  heals = 0;
  /** How many more times it can put the foe back to sleep as it wakes. */
  lulls = 0;

  /** The chance that it stands having taken so many hits. */
  readonly odds = new Float64Array(HORIZON + 2);
  mostHits = 0;
  standing = 0.5;
  /** The mean of the HP that those hits took. */
  struck = 0.5;

  copyFrom(other: Runner): void {
    this.hp = other.hp;
    this.maxHp = other.maxHp;
    this.wear = other.wear;
    this.seeded = other.seeded;
    this.binding = other.binding;
    this.boundUntil = other.boundUntil;
    this.idleUntil = other.idleUntil;
    this.sleepsFrom = other.sleepsFrom;
    this.sleepsUntil = other.sleepsUntil;
    this.paralyzedUntil = other.paralyzedUntil;
    this.infatuatedUntil = other.infatuatedUntil;
    this.confusedFrom = other.confusedFrom;
    this.blockedUntil = other.blockedUntil;
    this.blow = other.blow;
    this.blowAt = other.blowAt;
    this.wish = other.wish;
    this.damage = other.damage;
    this.chance = other.chance;
    this.parity = other.parity;
    this.cost = other.cost;
    this.fumble = other.fumble;
    this.finisher = other.finisher;
    this.heal = other.heal;
    this.heals = other.heals;
    this.lulls = other.lulls;
  }

  gain(hp: number): void {
    this.hp = Math.min(this.hp + hp, this.maxHp + this.struck);
  }

  /** Drops the cases in which it has fainted. */
  cull(foe: Runner): void {
    const { odds } = this;
    while (this.mostHits >= 0 && this.hp - this.mostHits * foe.damage <= 0) this.mostHits--;
    let standing = 0;
    let hits = 0;
    for (let k = 0; k <= this.mostHits; k++) {
      standing += odds[k];
      hits += k * odds[k];
    }
    this.standing = standing;
    if (standing > 0) this.struck = (hits * foe.damage) / standing;
  }
}

/** The race's running total for its first runner, and what HP is worth beside standing. Fields, as doubles returned are boxed. */
const score = { total: 0.5, weight: 0.5, hpWorth: 0.5 };

function worthOf(runner: Runner): number {
  return 1 + (score.hpWorth * (runner.hp - runner.struck)) / runner.maxHp;
}

/** Scores whoever has just fainted. Both at once is a draw, which is worth nothing. */
function settle(actor: Runner, foe: Runner, sign: number, actorBefore: number, foeBefore: number): void {
  const won = (foeBefore - foe.standing) * actor.standing;
  const lost = (actorBefore - actor.standing) * foe.standing;
  if (won > 0) score.total += sign * score.weight * won * worthOf(actor);
  if (lost > 0) score.total -= sign * score.weight * lost * worthOf(foe);
}

function attack(actor: Runner, foe: Runner, able: number, onBeat: boolean): void {
  const { odds } = foe;
  const lands = onBeat ? able * actor.chance : 0;
  let struck = 0;
  odds[foe.mostHits + 1] = 0;
  for (let k = foe.mostHits; k >= 0; k--) {
    const chance = odds[k];
    if (foe.hp - k * actor.damage <= actor.finisher) odds[k] -= chance * able;
    else {
      odds[k] -= chance * lands;
      odds[k + 1] += chance * lands;
      struck += chance * lands;
    }
  }
  foe.mostHits++;
  actor.gain((-actor.cost * struck) / foe.standing);
}

function act(actor: Runner, foe: Runner, turn: number, foeTurn: number, rules: Rules): void {
  if (turn === actor.blowAt) foe.hp -= actor.blow;
  if (turn < actor.idleUntil || (turn >= actor.sleepsFrom && turn < actor.sleepsUntil)) return;
  const flip = 1 - 1 / rules.statusDie;
  let able = turn < actor.paralyzedUntil ? flip : 1;
  if (turn < actor.infatuatedUntil) able *= flip;
  const finishing = foe.hp - foe.struck <= actor.finisher;
  const healing = actor.heals > 0 && !finishing && actor.maxHp - actor.hp + actor.struck >= 0.8 * actor.heal;
  if (turn >= actor.confusedFrom) {
    if (!healing) (rules.confusionHurts === 'self' ? actor : foe).hp -= able * (1 - flip) * actor.fumble;
    able *= flip;
  }
  if (actor.lulls > 0 && able === 1 && foeTurn === foe.sleepsUntil && foeTurn > 0 && !finishing) {
    actor.lulls--;
    foe.sleepsUntil += rules.sleepTurns;
  } else if (healing) {
    actor.heals--;
    actor.gain(able * actor.heal);
  } else if (turn >= actor.blockedUntil) attack(actor, foe, able, actor.parity < 0 || actor.parity === (turn & 1));
}

function endTurn(actor: Runner, foe: Runner, turn: number, sign: number, rules: Rules): void {
  let wear = actor.wear + (turn < actor.boundUntil ? actor.binding : 0) - (turn === 0 ? actor.wish : 0);
  if (actor.seeded) {
    wear += rules.leechSeed.damage;
    foe.gain(rules.leechSeed.heal);
  }
  if (wear === 0) return;
  const before = actor.standing;
  actor.gain(-wear);
  actor.cull(foe);
  settle(actor, foe, sign, before, foe.standing);
}

function takeTurn(actor: Runner, foe: Runner, turn: number, foeTurn: number, sign: number, rules: Rules): boolean {
  const actorBefore = actor.standing;
  const foeBefore = foe.standing;
  const hpBefore = actor.hp;
  act(actor, foe, turn, foeTurn, rules);
  foe.cull(actor);
  if (actor.hp < hpBefore) actor.cull(foe);
  settle(actor, foe, sign, actorBefore, foeBefore);
  if (actor.standing * foe.standing < NEGLIGIBLE) return false;
  endTurn(actor, foe, turn, sign, rules);
  return actor.standing * foe.standing >= NEGLIGIBLE;
}

function line(runner: Runner): void {
  runner.odds[0] = runner.standing = 1;
  runner.mostHits = runner.struck = 0;
}

/**
 * What the fight is worth to `own`: 1 for being the one left standing, and `hpWorth` more for all of its HP; as much
 * less if the foe is. It begins as a turn of `own`'s ends, or with `movesFirst` as one begins. Both runners are used up.
 */
export function race(own: Runner, foe: Runner, movesFirst: boolean, hpWorth: number, rules: Rules): number {
  score.total = 0;
  score.weight = 1;
  score.hpWorth = hpWorth;
  line(own);
  line(foe);
  if (own.hp <= 0 || foe.hp <= 0) return own.hp > 0 ? worthOf(own) : foe.hp > 0 ? -worthOf(foe) : 0;
  if (!movesFirst) endTurn(own, foe, -1, 1, rules);
  for (let turn = 0; turn < HORIZON && own.standing > 0; turn++) {
    score.weight *= PATIENCE;
    if (!movesFirst && !takeTurn(foe, own, turn, turn, -1, rules)) break;
    if (!takeTurn(own, foe, turn, movesFirst ? turn : turn + 1, 1, rules)) break;
    if (movesFirst && !takeTurn(foe, own, turn, turn + 1, -1, rules)) break;
  }
  const lead = (own.hp - own.struck) / own.maxHp - (foe.hp - foe.struck) / foe.maxHp;
  return score.total + own.standing * foe.standing * lead * 0.5;
}
