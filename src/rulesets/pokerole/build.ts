/** A Pokémon with everything filled in, as plain JSON. */
import type { StatusName } from './catalog/statuses.js';
import type { WeatherName } from './catalog/weathers.js';

export const RANKS = ['Starter', 'Beginner', 'Amateur', 'Ace', 'Pro', 'Master', 'Champion'] as const;
export const ATTRIBUTES = ['strength', 'dexterity', 'vitality', 'special', 'insight'] as const;
export const SOCIALS = ['tough', 'cool', 'beauty', 'cute', 'clever'] as const;
export const SKILLS = [
  ...['brawl', 'channel', 'clash', 'evasion', 'alert', 'athletic'],
  ...['nature', 'stealth', 'allure', 'etiquette', 'intimidate', 'perform'],
] as const;
/** What can begin an accuracy pool. */
export const POOL_STATS = [...ATTRIBUTES, ...SOCIALS, 'will'] as const;
/** What a move can raise or lower. */
export const CHANGEABLE = [...ATTRIBUTES, 'defense', 'specialDefense', 'accuracy', 'evasion'] as const;
export const TARGETS = [
  'foe',
  'random foe',
  'all foes',
  'area',
  'user',
  'ally',
  'user and allies',
  'battlefield',
] as const;

/** What a move may have or not, with its meaning. */
export const FEATURES = {
  highCritical: 'It needs fewer successes for a critical hit.',
  alwaysCritical: 'Every hit is a critical one.',
  sound: 'It is made of sound.',
  fist: 'It is a punch.',
  neverFail: 'It cannot be evaded.',
  ranged: 'Cover helps against it, and it makes no contact.',
  lethal: 'Its damage is lethal, where lethal damage is played.',
  recoil: 'Each success of its damage roll is rolled again against the user.',
  drain: 'The user heals a share of the damage.',
  charge: 'It takes an action to charge.',
  recharge: 'It costs the first action of the next round.',
  rampage: 'It can be repeated within the round, and then confuses the user.',
  ignoresDefense: 'Defense is not taken from its damage pool.',
  hitsDefense: 'It is resisted with Defense although it is special.',
  oneHitKnockout: 'It takes all the HP that the target has left.',
  halvesHp: 'It takes half the HP that the target has left.',
  userFaints: 'The user faints.',
  shield: 'It softens the next move that hits the user this round.',
  ignoresShield: 'A shield does not help against it.',
  doubleTeam: 'The user may evade several times a round.',
  destinyBond: 'Whoever knocks the user out this round faints too.',
  forcesSwitch: 'The target is sent back, and another takes its place.',
  switchesUser: 'The user may be switched out at once.',
  blocks: 'The target can neither switch nor escape.',
  hazard: 'It hurts each foe that enters later.',
  physicalBarrier: "It softens physical moves against the user's side.",
  specialBarrier: "It softens special moves against the user's side.",
  cures: 'It cures every status.',
  resetsStats: "It undoes the target's changes to stats.",
  sunHeal: 'Its heal is complete in the sun, and poor in bad weather.',
} as const;

export type Rank = (typeof RANKS)[number];
export type Attribute = (typeof ATTRIBUTES)[number];
export type Social = (typeof SOCIALS)[number];
export type Skill = (typeof SKILLS)[number];
type PoolStat = (typeof POOL_STATS)[number];
export type Changeable = (typeof CHANGEABLE)[number];
export type Target = (typeof TARGETS)[number];
export type Feature = keyof typeof FEATURES;
export type Attributes = Record<Attribute, number>;

/** Where a pool has several stats or skills, the best of each is rolled. */
export interface Pool {
  stats: PoolStat[];
  skills: Skill[];
}

/** A status, or a change to a stat. */
export interface Effect {
  status?: StatusName;
  stat?: Changeable;
  change?: number;
  /** Without chance dice the effect is certain. */
  chanceDice?: number;
  on?: 'user' | 'target';
}

export interface Move extends Partial<Record<Feature, boolean>> {
  name: string;
  type: string;
  category: 'physical' | 'special' | 'support';
  power: number;
  accuracy: Pool;
  reducedAccuracy: number;
  priority: number;
  target: Target;
  effects: Effect[];
  /** The attribute in the damage pool, if not the usual one. */
  damage?: Attribute;
  setDamage?: number;
  /** The most actions that the move makes in one turn. */
  successive?: number;
  heal?: 'basic' | 'complete';
  weather?: WeatherName;
  /** The move's power follows the target's weight, or how many times heavier the user is. */
  byWeight?: 'target' | 'ratio';
  /** It blocks the target for some rounds, and rolls so many dice of damage at the end of each. */
  binds?: number;
  /** The move of the catalog whose special rule it follows. */
  rule?: string;
  /** The accuracy pool is a guess from the dex. */
  derived?: boolean;
}

/** Whether a move has damage or an effect for its targets, and not only for its user or the field. */
export const affectsTargets = (
  move: Pick<Move, 'category' | 'effects' | 'blocks' | 'forcesSwitch' | 'resetsStats'>,
): boolean =>
  move.category !== 'support' ||
  move.effects.some(({ on }) => on !== 'user') ||
  [move.blocks, move.forcesSwitch, move.resetsStats].includes(true);

export interface Build {
  species: string | null;
  /** Null for homebrew. */
  rank: Rank | null;
  types: string[];
  /** By attacking type: weak types less resistant ones, or null if immune. Neutral types are left out. */
  chart: Record<string, number | null>;
  /** The same count for the types that it is immune to, should the immunity be lost. */
  pierced?: Record<string, number>;
  baseHp: number;
  weight: number;
  starting: Attributes;
  limits: Attributes;
  attributes: Attributes;
  social: Record<Social, number>;
  skills: Record<Skill, number>;
  moves: Move[];
  /** One that the catalog has. */
  ability: string | null;
  /** One that the catalog lacks does nothing, but is held all the same. */
  item?: string;
  dynamax: 'dynamax' | 'gigantamax' | null;
  gender: 'male' | 'female' | 'none';
  start: { hp: number | null; status: StatusName | null };
  /** Some of the species' numbers come from the dex by formula. */
  derived: boolean;
}

export const TYPELESS = 'Typeless';
export const MAX_MOVES = 24;
export const MAX_IN_PLAY = 15;
