/**
 * A forecast of the two Pokémon in play fighting on until one faints. It follows a case for each number of hits that
 * either may have landed, with its chance and the mean HP of both.
 */
import { FRACTION } from '../../../sim/fraction.js';
import type { Rules } from '../rules.js';
import { Weight } from './weights.js';

/** Turns each. */
const HORIZON = 24;
/** A race is over once it is less likely than this that both stand. */
const NEGLIGIBLE = 0.004;
export const NEVER = 1000;

/** An attack that is used turn after turn. */
export interface AttackPlan {
  damage: number;
  chance: number;
  /** It strikes only on turns of this parity, or on all if -1. */
  parity: number;
  /** What a hit costs its user, less what it drains. */
  cost: number;
  fumble: number;
}

const NO_PLAN: AttackPlan = { damage: FRACTION, chance: FRACTION, parity: -1, cost: FRACTION, fumble: FRACTION };

/** One Pokémon in a forecast. Turns are its own, and count from 0. */
export class Runner {
  hp = FRACTION;
  maxHp = FRACTION;
  /** What it loses after each turn, less its Leftovers and the like. */
  wear = FRACTION;
  seeded = false;
  binding = FRACTION;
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
  blow = FRACTION;
  blowAt = 0;
  /** What a fumble deals if the blow is one that it releases itself, in a turn that is otherwise idle. */
  blowFumble = FRACTION;
  /** HP that comes at the end of turn 0. */
  wish = FRACTION;

  /** The attack that it goes on with, and the one that it turns to once it is confused. */
  plan = NO_PLAN;
  dazedPlan = NO_PLAN;
  /** The damage of its best sure attack, which it turns to for the knockout. */
  finisher = FRACTION;
  heal = FRACTION;
  heals = 0;
  /** How many more times it can put the foe back to sleep as it wakes. */
  lulls = 0;
  /** How many more times it can make the foe drowsy. */
  yawns = 0;
  /** It has another major status, which keeps sleep off. */
  sleepless = false;

  /** The fewest and most hits that it has landed in any case that is still open. */
  fewest = 0;
  most = 0;

  /** Makes this the attack that the runner goes on with, come what may. */
  commitTo(plan: AttackPlan): void {
    this.plan = this.dazedPlan = plan;
  }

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
    this.blowFumble = other.blowFumble;
    this.wish = other.wish;
    this.plan = other.plan;
    this.dazedPlan = other.dazedPlan;
    this.finisher = other.finisher;
    this.heal = other.heal;
    this.heals = other.heals;
    this.lulls = other.lulls;
    this.yawns = other.yawns;
    this.sleepless = other.sleepless;
  }
}

const SPAN = HORIZON + 2;
/** By case: the first runner's hits times `SPAN`, plus the second's. */
const odds = new Float64Array(SPAN * SPAN);
const hps = [new Float64Array(SPAN * SPAN), new Float64Array(SPAN * SPAN)];

/** The turn being played. These are fields because doubles that are passed or returned get boxed. */
class RaceTurn {
  actor = new Runner();
  foe = new Runner();
  /** 0 if the actor is the first runner. */
  side = 0;
  /** What the actor loses, and the foe gains, after the turn. */
  wear = FRACTION;
  feed = FRACTION;
  weight = FRACTION;
  /** What the faints so far are worth to the first runner. */
  total = FRACTION;
  /** The chance that both still stand after it. */
  open = FRACTION;

  /** Ends the turn in one way that it may go: a faint is scored, and anything else joins a case. */
  follow(at: number, chance: number, own: number, other: number): void {
    const { actor, foe, side } = this;
    if (own > 0 && other > 0) {
      own = Math.min(actor.maxHp, own - this.wear);
      other = Math.min(foe.maxHp, other + this.feed);
    }
    if (own > 0 && other > 0) {
      const share = chance / (odds[at] += chance);
      hps[side][at] = share === 1 ? own : hps[side][at] + share * (own - hps[side][at]);
      hps[1 - side][at] = share === 1 ? other : hps[1 - side][at] + share * (other - hps[1 - side][at]);
      this.open += chance;
    } else if (own > 0 || other > 0) {
      const worth = own > 0 ? 1 + (Weight.hp * own) / actor.maxHp : -1 - (Weight.hp * other) / foe.maxHp;
      this.total += (1 - 2 * side) * this.weight * chance * worth;
    }
  }
}
const current = new RaceTurn();

function beginTurn(actor: Runner, foe: Runner, side: number, turn: number, { leechSeed }: Rules): void {
  current.actor = actor;
  current.foe = foe;
  current.side = side;
  current.wear = actor.wear + (turn < actor.boundUntil ? actor.binding : 0) - (turn === 0 ? actor.wish : 0);
  if (actor.seeded) current.wear += leechSeed.damage;
  current.feed = actor.seeded ? leechSeed.heal : 0;
  current.open = 0;
}

/** Spends the turn on sending the foe to sleep, if it can, and returns whether it did. */
function lull(actor: Runner, foe: Runner, turn: number, foeTurn: number, { sleepTurns }: Rules): boolean {
  if (foeTurn < foe.sleepsUntil || foe.sleepless || turn < actor.blockedUntil) return false;
  if (actor.lulls > 0 && foeTurn === foe.sleepsUntil && foeTurn > 0) {
    actor.lulls--;
    foe.sleepsFrom = foeTurn;
  } else if (actor.yawns > 0) {
    actor.yawns--;
    foe.sleepsFrom = foeTurn + 1;
  } else return false;
  foe.sleepsUntil = foe.sleepsFrom + sleepTurns;
  return true;
}

/** Plays a turn in every open case, and returns whether the race goes on. */
function takeTurn(actor: Runner, foe: Runner, side: number, turn: number, foeTurn: number, rules: Rules): boolean {
  beginTurn(actor, foe, side, turn, rules);
  const flip = 1 - 1 / rules.statusDie;
  // A status can stop a charged move as it is released, but not a Future Sight.
  const releasing = turn === actor.blowAt && turn < actor.idleUntil && actor.blow > 0;
  const awake = (releasing || turn >= actor.idleUntil) && (turn < actor.sleepsFrom || turn >= actor.sleepsUntil);
  const free = awake ? (turn < actor.paralyzedUntil ? flip : 1) * (turn < actor.infatuatedUntil ? flip : 1) : 0;
  const able = turn >= actor.confusedFrom ? free * flip : free;
  const lulling = actor.lulls + actor.yawns > 0 && !releasing && able === 1 && lull(actor, foe, turn, foeTurn, rules);
  const reaches = turn >= actor.blockedUntil;
  const plan = turn >= actor.confusedFrom ? actor.dazedPlan : actor.plan;
  const due = reaches && !lulling && (plan.parity < 0 || plan.parity === (turn & 1));
  // A move that charges needs two turns in a row.
  const lands = releasing ? able : due ? able * plan.chance * (plan.parity === 1 ? able : 1) : 0;
  const damage = releasing ? actor.blow : plan.damage;
  const cost = releasing ? 0 : plan.cost;
  const fumble = releasing ? actor.blowFumble : plan.fumble;
  const blow = turn === actor.blowAt && !releasing ? actor.blow : 0;
  const mayHeal = !releasing && !lulling && actor.heals > 0;
  const step = side === 0 ? SPAN : 1;
  const across = SPAN + 1 - step;
  let healed = 0;
  let stays = false;
  // From the most hits down, so that no case is played twice.
  for (let hits = actor.most; hits >= actor.fewest; hits--) {
    for (let taken = foe.fewest; taken <= foe.most; taken++) {
      const at = hits * step + taken * across;
      const chance = odds[at];
      if (chance === 0) continue;
      const own = hps[side][at];
      const other = hps[1 - side][at] - blow;
      const finishing = reaches && !releasing && other <= actor.finisher;
      const healing = !finishing && mayHeal && actor.maxHp - own >= Weight.healsAt * actor.heal;
      const acts = finishing || healing ? able : lands;
      const fumbles = healing ? 0 : free - able;
      odds[at] = 0;
      if (acts > 0) {
        if (healing) current.follow(at, chance * acts, Math.min(actor.maxHp, own + actor.heal), other);
        else current.follow(at + step, chance * acts, finishing ? own : own - cost, finishing ? 0 : other - damage);
      }
      if (fumbles > 0) {
        const toSelf = rules.confusionHurts === 'self' ? fumble : 0;
        current.follow(at, chance * fumbles, own - toSelf, other - fumble + toSelf);
      }
      if (acts + fumbles < 1) current.follow(at, chance * (1 - acts - fumbles), own, other);
      if (healing) healed += chance * able;
      if (hits === actor.fewest && odds[at] > 0) stays = true;
    }
  }
  if (lands > 0) {
    actor.most++;
    if (!stays) actor.fewest++;
  }
  if (healed > current.open / 2) actor.heals--;
  return current.open >= NEGLIGIBLE;
}

/** Empties the cases that are still open, and gives the first runner's lead in them. */
function close(own: Runner, foe: Runner): number {
  let lead = 0;
  for (let hits = own.fewest; hits <= own.most; hits++) {
    for (let at = hits * SPAN + foe.fewest; at <= hits * SPAN + foe.most; at++) {
      lead += odds[at] * (hps[0][at] / own.maxHp - hps[1][at] / foe.maxHp);
      odds[at] = 0;
    }
  }
  return lead;
}

/**
 * What the fight is worth to `own`: 1 for being the one left standing, and `Weight.hp` more for all of its HP; as much
 * less if the foe is. It begins as a turn of `own`'s ends. Both runners are used up.
 */
export function race(own: Runner, foe: Runner, rules: Rules): number {
  own.fewest = own.most = foe.fewest = foe.most = current.total = 0;
  current.weight = 1;
  beginTurn(own, foe, 0, -1, rules);
  current.follow(0, 1, own.hp, foe.hp);
  for (let turn = 0; turn < HORIZON && current.open > 0; turn++) {
    current.weight *= Weight.patience;
    if (!takeTurn(foe, own, 1, turn, turn, rules)) break;
    if (!takeTurn(own, foe, 0, turn, turn + 1, rules)) break;
  }
  return current.total + close(own, foe) / 2;
}
