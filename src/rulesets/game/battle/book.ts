/** A game under one set of house rules on one field, with what is worked out once for each set of upgrades. */
import type { Option } from '../../../sim/battle.js';
import { nameKey } from '../../../sim/names.js';
import { whole } from '../compile/helpers.js';
import { programOf, type Program } from '../compile/program.js';
import {
  GAME_LIMITS,
  HP,
  IN_UPKEEP,
  MODELS,
  partsOf,
  type Ability,
  type Expr,
  type Field,
  type Game,
  type Rules,
  type Unit,
} from '../game.js';

/** What follows from a unit's upgrades and orders. */
interface Training {
  /** The same for all whose triggers, and actions that other rules use, are the same. */
  repertoire: number;
  /** By upgrade, 1 or 0. */
  has: number[];
  /** By ability: whether it has it, and has not been told never to use it. */
  able: boolean[];
  /** Its actions, and the same by phase. */
  actions: number[];
  phases: number[][];
  /** The abilities that it has and that orders can name. */
  options: number[];
}

/** A unit as battles need it. */
export interface Kit extends Training {
  stats: number[];
  models: number;
  modelHp: number;
  maxHp: number;
}

export const isLimited = ({ uses, spend }: Ability): boolean => uses !== undefined || spend.length > 0;

export const hasAbility = ({ upgrades }: Unit, { needs }: Ability): boolean =>
  needs.every((upgrade) => upgrades.includes(upgrade));

/** A trigger that costs nothing is a rule, not a choice, and so is an action with `when: false`. */
export const isOption = (ability: Ability): boolean =>
  ability.on ? isLimited(ability) : !(ability.when?.is === 'constant' && ability.when.value === 0);

export const optionOf = ({ name, on, target }: Ability): Option => ({
  name,
  kind: on ? 'reaction' : target === 'foe' ? 'attack' : 'action',
});

/** What the turns and `greedy` ask about an action again and again, in one shape for all of them. */
export interface Action {
  aim: Ability['target'];
  hostile: boolean;
  limited: boolean;
  /** Whether it can be counted on in every round. */
  lasting: boolean;
  /** Whether it has `targets`, a `range` and a `when`. */
  spreads: boolean;
  ranged: boolean;
  conditional: boolean;
}

const actionOf = (ability: Ability, refilled: readonly number[]): Action => ({
  aim: ability.target,
  hostile: ability.target === 'foe',
  limited: isLimited(ability),
  lasting: (!ability.uses || ability.per !== 'battle') && ability.spend.every(({ slot }) => refilled.includes(slot)),
  spreads: ability.targets !== undefined,
  ranged: ability.range !== undefined,
  conditional: ability.when !== undefined,
});

const refillsOf = (trigger: Ability): number[] =>
  trigger.on && IN_UPKEEP.includes(trigger.on) && !trigger.when && !isLimited(trigger)
    ? trigger.steps.flatMap((step) => (step.is === 'set' && step.afresh ? step.slot : []))
    : [];

const MOST_KEPT = 40;
const MOST_TRAININGS = 2000;

/** A value that is made when first asked for, in a map that is emptied when it is full. */
export function kept<Key, Value>(map: Map<Key, Value>, key: Key, most: number, make: () => Value): Value {
  let value = map.get(key);
  if (value !== undefined) return value;
  if (map.size >= most) map.clear();
  map.set(key, (value = make()));
  return value;
}

export class Book {
  readonly actions: Action[];
  /** The slots of stats that can change in a battle. */
  readonly changing: number[];
  /** Those that are set afresh in every round, such as action points. */
  readonly refilled: number[];
  /** Abilities with `uses`, by when they come back. */
  readonly counted: Record<Ability['per'], number[]>;
  /** A bit for each status that costs turns. */
  readonly skipping: number;
  /** Whether a status may be given for 0 turns. */
  readonly fleeting: boolean;
  /** Whether initiative asks nothing about a fighter, so that one roll serves a side. */
  readonly rollOff: boolean;
  private readonly upgrades: number;
  /** The abilities that other rules set off. */
  private readonly prompted: number[];
  private readonly trainings = new Map<string, Training>();
  private readonly repertoires = new Map<string, number>();
  private made = 0;

  constructor(
    readonly game: Game,
    readonly program: Program,
    readonly numbers: number[],
    readonly field: Field,
  ) {
    const parts = [...partsOf(game)];
    this.refilled = [...new Set(game.abilities.flatMap(refillsOf))];
    this.actions = game.abilities.filter(({ on }) => !on).map((each) => actionOf(each, this.refilled));
    const spent = game.abilities.flatMap(({ spend }) => spend.map(({ slot }) => slot));
    this.changing = [...new Set([...spent, ...parts.flatMap((part) => (part.is === 'set' ? part.slot : []))])];
    const per = (when: string): number[] =>
      game.abilities.flatMap((each, i) => (each.uses && each.per === when ? i : []));
    this.counted = { battle: per('battle'), round: per('round'), turn: per('turn') };
    this.skipping = game.statuses.reduce((bits, { skip }, i) => (skip ? bits | (1 << i) : bits), 0);
    const mayBeZero = (turns: Expr): boolean => turns.is !== 'constant' || turns.value < 1;
    this.fleeting = parts.some((part) => part.is === 'apply' && part.turns && mayBeZero(part.turns));
    this.rollOff = game.order !== 'initiative' && ![...partsOf(game.initiative)].some((part) => 'who' in part);
    const used = parts.flatMap((part) => (part.is === 'use' ? part.index : []));
    this.prompted = game.abilities.flatMap(({ on }, i) => (on || used.includes(i) ? i : []));
    this.upgrades = 1 + Math.max(-1, ...parts.flatMap((part) => (part.is === 'upgrade' ? part.index : [])));
  }

  /** `never` switches off the reactions that it names. */
  kitOf(unit: Unit, extraHp: number, never: readonly string[]): Kit {
    const key = unit.upgrades.join() + (never.length > 0 ? JSON.stringify(never) : '');
    const training = kept(this.trainings, key, MOST_TRAININGS, () => this.train(unit, never));
    const { repertoire, has, able, actions, phases, options } = training;
    const { stats } = unit;
    const each = whole(stats[HP], GAME_LIMITS.value) || 1;
    const most = whole(stats[MODELS], GAME_LIMITS.models) || 1;
    const maxHp = whole(most * each + extraHp, GAME_LIMITS.value) || 1;
    const models = Math.min(most, Math.ceil(maxHp / each));
    return {
      repertoire,
      has,
      able,
      actions,
      phases,
      options,
      stats,
      models,
      modelHp: most === 1 ? maxHp : each,
      maxHp,
    };
  }

  private train(unit: Unit, never: readonly string[]): Training {
    const { abilities, phases } = this.game;
    const own = abilities.flatMap((ability, index) => (hasAbility(unit, ability) ? index : []));
    const actions = own.filter((index) => !abilities[index].on);
    const barred = (ability: Ability): boolean =>
      isOption(ability) && never.some((name) => nameKey(name) === nameKey(ability.name));
    const able = abilities.map((ability, index) => own.includes(index) && !barred(ability));
    const prompted = this.prompted.filter((index) => able[index]).join();
    return {
      repertoire: kept(this.repertoires, prompted, MOST_TRAININGS, () => this.made++),
      has: Array.from({ length: this.upgrades }, (_, index) => Number(unit.upgrades.includes(index))),
      able,
      actions,
      phases: phases.map((_, phase) => actions.filter((index) => abilities[index].phases.includes(phase))),
      options: own.filter((index) => isOption(abilities[index])),
    };
  }
}

const games = new Map<string, { game: Game; program: Program; books: Map<string, Book> }>();

export function bookOf(rules: Rules, field: Field): Book {
  const { game, program, books } = kept(games, rules.game, MOST_KEPT, () => {
    const parsed = JSON.parse(rules.game) as Game;
    return { game: parsed, program: programOf(parsed), books: new Map<string, Book>() };
  });
  const numbers = game.numbers.map((key) => Number(rules[key]));
  return kept(books, JSON.stringify([numbers, field]), MOST_KEPT, () => new Book(game, program, numbers, field));
}
