/** The ways in which a purchase can act on a battle. A fighter's hooks are gathered once, when it is compiled. */
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/move.js';
import type { Scene } from '../battle/scene.js';
import type { Valuer } from '../tactics/valuer.js';
import { entryMaker } from './entry.js';

/** A choice that is put to a Pokémon outside its own action. All but the last two are once a battle. */
export const Reaction = {
  ignoreResistance: 1 << 0,
  raiseDice: 1 << 1,
  rerollAccuracy: 1 << 2,
  rerollDefense: 1 << 3,
  rerollAgility: 1 << 4,
  rerollSave: 1 << 5,
  stall: 1 << 6,
  intercept: 1 << 7,
} as const;

/** Something that a Pokémon has for a while. The same boon does not stack with itself. */
export interface Boon {
  name: string;
  /** The start or the end of its holder's next turn. */
  until: 'start' | 'end';
  defense?: number;
  /** For the next attack, which uses the boon up. */
  accuracy?: number;
  dice?: number;
  /** For everyone's attacks of one type. */
  weather?: { type: string; accuracy: number };
  /** The next attack on the holder misses. */
  protects?: true;
  /** Attacks leave the holder 1 HP. */
  endures?: true;
  /** The next attack to damage the holder damages its user as much. */
  counters?: true;
  /** Dice of damage to anyone who moves out of a square next to the holder. */
  spikes?: number;
  /** The types that `onExpiry` does not hurt, as bits. */
  shelters?: number;
  onExpiry?(holder: Fighter, scene: Scene): void;
}

export interface TraitPlay {
  /** Taken off the damage of every attack, down to 1. */
  armor?: number;
  /** Statuses and instant effects that it cannot suffer. */
  prevents?: number;
  preventsOngoingFrom?: string;
  reaction?: number;
  /** What it starts each round with, instead of a roll. */
  initiative?: number;
  oneTurnARound?: true;
  /** The Move of anyone who begins a turn next to the holder. */
  adjacentMove?: number;
  barsAdjacentEncounters?: true;
  bonusDice?(move: Move): number;
  /** Sizes by which the holder's damage dice go up. */
  dieSteps?(holder: Fighter, move: Move): number;
  /** On all the holder's accuracy rolls, volatility included. */
  accuracy?(holder: Fighter): number;
  /** On anyone's roll to hit anyone, while the holder is in play. */
  aura?(holder: Fighter, attacker: Fighter, target: Fighter): number;
  afterAttacking?(holder: Fighter, move: Move, scene: Scene): void;
  /** Hit or miss. */
  afterAttacked?(holder: Fighter, attacker: Fighter, adjacent: boolean, scene: Scene): void;
  afterHit?(holder: Fighter, attacker: Fighter, scene: Scene): void;
  afterDamaged?(holder: Fighter, move: Move, scene: Scene): void;
  afterInflicted?(holder: Fighter, attacker: Fighter, move: Move, status: number, scene: Scene): void;
  /** What `greedy` reckons that attacking the holder costs, given the chance to hit. */
  deterrent?(valuer: Valuer, holder: Fighter, attacker: Fighter, move: Move, hit: number): number;
}

/** The characteristics that the attack pipeline knows by name. */
export type Flag = 'blunt' | 'delayed' | 'exhausting' | 'noDamage' | 'sleepingTargetOnly' | 'swipes';

export interface EffectPlay {
  flag?: Flag;
  /** Inflicted on each target that is hit. */
  status?: number;
  /** 1 for Push and -1 for Pull. */
  shove?: number;
  /** Taken off the initiative that the turn costs. */
  priority?: number;
  /** Dice added against a target of this size. */
  diceAgainst?(size: number): number;
  onHit?(user: Fighter, target: Fighter, scene: Scene): void;
  /** Given the HP that the targets lost in all. `self` is true if Confusion turned the attack on its user. */
  afterDamage?(user: Fighter, dealt: number, self: boolean, scene: Scene): void;
  /** Hit or miss. */
  afterUse?(user: Fighter, move: Move, scene: Scene): void;
  /** For a drawback: about how many turns' worth of work `greedy` should expect each use to cost in all. */
  burden?: number;
  /** What `greedy` reckons that it adds to a hit that deals `damage` and leaves the target standing with chance `stands`. */
  hitWorth?(valuer: Valuer, user: Fighter, target: Fighter, move: Move, damage: number, stands: number): number;
  /** What `greedy` reckons that it adds to a use, hit or miss. */
  useWorth?(valuer: Valuer, user: Fighter, move: Move): number;
}

/**
 * What a power is used on, which its `choice` then holds: nothing; an adjacent ally's seat; a seat and a status, for a
 * save; a type; or a set of allies in range.
 */
export type Aim = 'self' | 'ally' | 'status' | 'type' | 'allies';

export interface PowerPlay {
  aim: Aim;
  /** For a power that is played as someone else's move. */
  copies?: 'ally' | 'foe';
  /** The boon that it gives its user, if that is all that it does. */
  grants?: number;
  use?(user: Fighter, move: Move, choice: number, scene: Scene): void;
  /** What `greedy` reckons that it is worth now. */
  worth?(valuer: Valuer, user: Fighter, move: Move, choice: number): number;
}

export const trait = entryMaker<TraitPlay>();
export const effect = entryMaker<EffectPlay>();
export const power = entryMaker<PowerPlay>();
