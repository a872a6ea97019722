/** What a move does in the games. `scripts/dex-snapshot.mjs` decodes these facts; each ruleset decides what to play. */

export type BoostId = 'atk' | 'def' | 'spa' | 'spd' | 'spe' | 'accuracy' | 'evasion';
export type Boosts = Partial<Record<BoostId, number>>;
export type Fraction = readonly [numerator: number, denominator: number];

/** A state that a move puts its target in. `other` is any that no ruleset reads from here, such as Substitute's. */
export type Condition =
  | ('burn' | 'freeze' | 'paralysis' | 'poison' | 'bad poison' | 'sleep')
  | ('confusion' | 'flinch' | 'infatuation' | 'leech seed' | 'bound' | 'drowsy')
  | ('disable' | 'taunt' | 'torment' | 'encore' | 'foresight' | 'miracle eye' | 'other');

/** `attacker` is whoever last hit the user, and `team` takes in the bench. */
export type MoveTarget =
  | ('foe' | 'random foe' | 'attacker' | 'all foes' | 'all others' | 'foe side' | 'field')
  | ('user' | 'ally' | 'user or ally' | 'user and allies' | 'user side' | 'team');

export type MoveWeather = 'rain' | 'sun' | 'sandstorm' | 'hail' | 'snow';

export interface MoveEffect {
  inflicts?: Condition;
  /** To the target's stat stages. */
  boosts?: Boosts;
  selfBoosts?: Boosts;
}

interface SideEffect extends MoveEffect {
  /** In percent. */
  chance: number;
}

/** Z-Moves and Max Moves are left out. The effect that it has directly comes whenever it lands. */
export interface Move extends MoveEffect {
  name: string;
  /** One of the dex's types, but for Curse, which is `???` before generation 5. */
  type: string;
  category: 'Physical' | 'Special' | 'Status';
  /** 0 for a status move, and for an attack whose damage is fixed or worked out in battle. */
  power: number;
  /** In percent; null if it never misses. */
  accuracy: number | null;
  pp: number;
  priority: number;
  target: MoveTarget;
  sideEffects: readonly SideEffect[];
  /** Its description says that it has no additional effect. */
  plain: boolean;
  /**
   * Pokémon Showdown needs code for it, so these facts may not tell all that it does: Dream Eater, Fake Out and Sucker
   * Punch, but also Thunder, for its accuracy in rain.
   */
  scripted: boolean;
  weather?: MoveWeather;
  /** It leaves something other than weather on the field, a side or a place: a terrain, a screen, a hazard, a wish. */
  changesField?: boolean;
  /** Of the damage dealt. */
  drain?: Fraction;
  /** Of the damage dealt. */
  recoil?: Fraction;
  /** Of maximum HP. */
  heal?: Fraction;
  /** The share of maximum HP that its user pays. */
  hpCost?: 'half' | 'quarter';
  /** Only on a move that can hit more than once. */
  hits?: readonly [least: number, most: number];
  fixedDamage?: number | 'level';
  oneHitKo?: boolean;
  highCritical?: boolean;
  alwaysCritical?: boolean;
  contact?: boolean;
  sound?: boolean;
  charges?: boolean;
  recharges?: boolean;
  /** It strikes some turns after it is used. */
  delayed?: boolean;
  /** It goes on for two or three turns, and then confuses its user. */
  rampages?: boolean;
  notTwiceRunning?: boolean;
  usableAsleep?: boolean;
  /** Its user is hurt if it misses. */
  crashes?: boolean;
  userFaints?: 'always' | 'if it lands';
  /** Its user leaves for the bench. */
  pivots?: boolean;
  /** It sends the target to the bench. */
  dragsOut?: boolean;
  thaws?: boolean;
  breaksProtect?: boolean;
  stealsBoosts?: boolean;
  ignoresStages?: boolean;
  ignoresAbility?: boolean;
  /** It attacks with some stat other than its user's Attack or Special Attack. */
  borrowsStat?: boolean;
  /** A special attack that meets Defense. */
  hitsDefense?: boolean;
}

export const isDamaging = ({ category }: Move): boolean => category !== 'Status';
export const isStatus = ({ category }: Move): boolean => category === 'Status';

/** Nothing here says how much damage it deals. */
export const isPowerless = (move: Move): boolean => move.power === 0 && !move.fixedDamage && !move.oneHitKo;

export const fixedDamageAt = ({ fixedDamage }: Move, level: number): number | undefined =>
  fixedDamage === 'level' ? level : fixedDamage;

/** A move whose hits vary counts as three. */
export const usualHits = ({ hits: [least, most] = [1, 1] }: Move): number => (least === most ? least : 3);
