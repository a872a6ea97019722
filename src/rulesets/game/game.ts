/** A game file once it has been checked: plain JSON, in which every name that a rule uses has become an index. */
import type { EventKind } from '../../sim/battle.js';

export const GAME_LIMITS = {
  /** In each section of the file. */
  entries: 200,
  statuses: 30,
  phases: 8,
  /** Characters in one formula, and the parts of all of them once every name is written out. */
  formulaLength: 500,
  parts: 50_000,
  dice: 1000,
  sides: 10_000,
  /** Extra rolls of one exploding die. */
  explosions: 20,
  repeats: 1000,
  /** Repeats, triggers and uses of other actions that one action or event may set off. */
  steps: 20_000,
  triggerDepth: 6,
  actionsAPhase: 20,
  turnsARound: 20,
  models: 1000,
  /** Of any stat, and of one blow. */
  value: 1_000_000,
  distance: 10_000,
  unitsAnArmy: 24,
  unitsASide: 200,
} as const;

/** What a formula may ask about anyone. */
export const FACTS = [
  ...['hp', 'maxHp', 'models', 'maxModels', 'modelHp', 'lost', 'allies', 'foes', 'side'],
  ...['moved', 'position', 'nearest', 'distance', 'round'],
] as const;
export type Fact = (typeof FACTS)[number];

/** When a trigger may fire, with the names of the values that it is handed and may change. */
export const MOMENTS = {
  start: [],
  roundStart: [],
  turnStart: [],
  turnEnd: [],
  roundEnd: [],
  attacking: ['roll', 'against', 'natural'],
  attacked: ['roll', 'against', 'natural'],
  dealing: ['amount', 'kind'],
  taking: ['amount', 'kind'],
  hurt: ['amount', 'kind'],
  down: ['amount', 'kind'],
  kill: [],
  afterAttacked: [],
  foeLeaves: [],
} as const;
export type Moment = keyof typeof MOMENTS;

/** The moments that come to everyone in every round. */
export const IN_UPKEEP: Moment[] = ['roundStart', 'turnStart', 'turnEnd', 'roundEnd'];

/** The first locals of a trigger hold its moment's values. */
export const MOMENT_VALUES = 3;

/** The kind of damage that is given none. */
export const NO_KIND = -1;

export const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='] as const;
export type Comparison = (typeof COMPARISONS)[number];
export type Operator =
  | Comparison
  | ('+' | '-' | '*' | '/' | '%' | 'and' | 'or' | 'not' | 'if')
  | ('min' | 'max' | 'floor' | 'ceil' | 'round' | 'abs' | 'clamp');

export type Who = 'self' | 'target';

export interface DiceExpr {
  is: 'dice';
  count: Expr;
  sides: Expr;
  /** Faces up to this are rolled once more. */
  reroll?: Expr;
  /** `extra`: a top face adds a die. `compound`: it adds to the same die. */
  explode?: 'extra' | 'compound';
  keep?: Expr;
  lowest?: boolean;
  /** What a status or upgrade adds to a stat, and so never a roll's `natural`. */
  bonus?: boolean;
}

export type Pool = DiceExpr | { is: 'local'; index: number };

export type Expr =
  | Pool
  | { is: 'constant'; value: number }
  | { is: 'number'; index: number }
  | { is: 'stat'; who: Who; slot: number }
  | { is: 'status' | 'upgrade' | 'took'; who: Who; index: number }
  | { is: 'fact'; who: Who; name: Fact }
  | { is: 'call'; name: Operator; args: Expr[] }
  | { is: 'table'; index: number; args: Expr[] }
  | { is: 'count'; pool: Pool; test: Comparison; than: Expr }
  | { is: 'ranked'; pool: Pool; rank: Expr; lowest: boolean };

export interface Test {
  is: 'test';
  /** The first of three locals: the roll, what it is against, and its first dice. */
  local: number;
  roll: Expr;
  against: Expr;
  hitIf: Expr;
  criticalIf?: Expr;
  hit: Step[];
  miss: Step[];
  /** Left out, a critical does what a hit does. */
  critical?: Step[];
}

/** A `label` is an index into the game's `labels`. */
export type Step =
  | Test
  | { is: 'if'; test: Expr; label: number; then: Step[]; else: Step[] }
  | { is: 'repeat'; times: Expr; steps: Step[] }
  | { is: 'each'; foes: boolean; within?: Expr; steps: Step[] }
  | { is: 'let'; index: number; value: Expr; label: number }
  | { is: 'set'; who: Who; slot: number; value: Expr; label: number; afresh: boolean }
  | { is: 'damage'; who: Who; amount: Expr; kind: Expr; spill: boolean; dealt: number }
  | { is: 'heal'; who: Who; amount: Expr; revives: boolean }
  | { is: 'apply'; who: Who; index: number; turns?: Expr }
  | { is: 'remove' | 'use'; who: Who; index: number }
  | { is: 'advance'; who: Who; by: Expr }
  | { is: 'tally'; index: number }
  | { is: 'end'; who: Who; how: 'win' | 'lose' | 'flee' };

/** An action, or with `on` a trigger. */
export interface Ability {
  name: string;
  on?: Moment;
  /** The upgrades that it takes to have it. */
  needs: number[];
  when?: Expr;
  uses?: Expr;
  per: 'battle' | 'round' | 'turn';
  /** `held` is the stat with all that is added to it. */
  spend: { slot: number; held: Expr; amount: Expr }[];
  phases: number[];
  target: 'foe' | 'ally' | 'self' | 'fallen';
  targets?: Expr;
  range?: Expr;
  locals: number;
  steps: Step[];
}

export interface Status {
  name: string;
  skip: boolean;
  save?: Expr;
}

/** Rows by rising number, or by word. */
export interface Lookup {
  exact: boolean;
  rows: [key: number, value: number | Lookup][];
  otherwise: number | Lookup;
}

export interface Game {
  /** The keys of `rules` that formulas use. */
  numbers: string[];
  words: string[];
  /** What a replay calls values and conditions. */
  labels: string[];
  /** `model` is what one of a unit's models is called. */
  terms: { out: string; model: string };
  tables: Lookup[];
  statuses: Status[];
  /** Actions first. */
  abilities: Ability[];
  events: EventKind[];
  /** What multiplies damage to `self`, whose kind is local 1. */
  resistance?: Expr;
  order: 'initiative' | 'sides' | 'units' | 'together';
  initiative?: Expr;
  reroll: boolean;
  again?: Expr;
  listedFirst: boolean;
  /** The actions that each allows. */
  phases: Expr[];
  move?: Expr;
  rounds?: Expr;
  score?: Expr;
}

/** The events that every game has, before those that it tallies itself. */
export const [CRITICAL, MODELS_LOST, FLED] = [0, 1, 2];

export interface Rules {
  /** The `Game` as JSON. As text it is quick to send, to compare and to look up. */
  game: string;
  costs: Record<string, Price>;
  [number: string]: unknown;
}

/** A rising price is `first` for the first step, and `step` more for each after it. */
export type Price = number | { first: number; step: number };

export interface Field {
  distance: number;
  behind: number;
  reach: number;
}

/** The first two slots. */
export const [HP, MODELS] = [0, 1];

export interface Unit {
  /** The stats as its sheet has them, by slot. Dice take three: count, sides and bonus. */
  bought: number[];
  /** The same with its upgrades folded in. */
  stats: number[];
  upgrades: number[];
}

/** One unit, or an army of them. */
export type Build = {
  budget: number | null;
  /** Only for measuring worth, where HP cannot be added model by model. */
  extraHp?: number;
} & ({ unit: Unit; name?: string } | { army: { name: string; unit: Unit; count: number }[] });

/** Every part of some formulas or steps, however deep. */
export function* partsOf(tree: unknown): Generator<Expr | Step> {
  if (typeof tree !== 'object' || tree === null) return;
  if ('is' in tree) yield tree as Expr | Step;
  for (const inner of Object.values(tree)) yield* partsOf(inner);
}

export const rollsDice = (tree: unknown): boolean => [...partsOf(tree)].some(({ is }) => is === 'dice');
