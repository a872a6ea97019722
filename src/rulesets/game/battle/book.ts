/** A game under one set of house rules on one field, with what is worked out once for each sort of unit. */
import type { Option } from '../../../sim/battle.js';
import { nameKey } from '../../../sim/names.js';
import { whole } from '../compile/helpers.js';
import { programOf, type Program } from '../compile/program.js';
import {
  GAME_LIMITS,
  HP,
  MODELS,
  partsOf,
  type Ability,
  type Field,
  type Game,
  type Rules,
  type Unit,
} from '../game.js';

/** A unit as battles need it. Equal units share one, and so what `greedy` has worked out about them. */
export interface Kit {
  id: number;
  stats: number[];
  /** By upgrade, 1 or 0. */
  has: number[];
  /** By ability: whether it has it, and has not been told never to use it. */
  able: boolean[];
  /** Its actions, and the same by phase. */
  actions: number[];
  phases: number[][];
  /** The abilities that it has and that orders can name. */
  options: number[];
  models: number;
  modelHp: number;
  maxHp: number;
}

export const isLimited = ({ uses, spend }: Ability): boolean => uses !== undefined || spend.length > 0;

export const hasAbility = ({ upgrades }: Unit, { needs }: Ability): boolean =>
  needs.every((upgrade) => upgrades.includes(upgrade));

/** A trigger that costs nothing is a rule, not a choice. */
export const isOption = (ability: Ability): boolean => !ability.on || isLimited(ability);

export const optionOf = ({ name, on, target }: Ability): Option => ({
  name,
  kind: on ? 'reaction' : target === 'foe' ? 'attack' : 'action',
});

const MOST_KEPT = 40;
const MOST_KITS = 20_000;

/** A value that is made when first asked for, in a map that is emptied when it is full. */
export function kept<Key, Value>(map: Map<Key, Value>, key: Key, most: number, make: () => Value): Value {
  let value = map.get(key);
  if (value !== undefined) return value;
  if (map.size >= most) map.clear();
  map.set(key, (value = make()));
  return value;
}

export class Book {
  /** The slots of stats that can change in a battle. */
  readonly changing: number[];
  /** Abilities with `uses`, by when they come back. */
  readonly counted: Record<Ability['per'], number[]>;
  /** A bit for each status that costs turns. */
  readonly skipping: number;
  private readonly upgrades: number;
  private readonly kits = new Map<string, Kit>();
  private made = 0;

  constructor(
    readonly game: Game,
    readonly program: Program,
    readonly numbers: number[],
    readonly field: Field,
  ) {
    const parts = [...partsOf(game)];
    const spent = game.abilities.flatMap(({ spend }) => spend.map(({ slot }) => slot));
    this.changing = [...new Set([...spent, ...parts.flatMap((part) => (part.is === 'set' ? part.slot : []))])];
    const per = (when: string): number[] =>
      game.abilities.flatMap((each, i) => (each.uses && each.per === when ? i : []));
    this.counted = { battle: per('battle'), round: per('round'), turn: per('turn') };
    this.skipping = game.statuses.reduce((bits, { skip }, i) => (skip ? bits | (1 << i) : bits), 0);
    this.upgrades = 1 + Math.max(-1, ...parts.flatMap((part) => (part.is === 'upgrade' ? part.index : [])));
  }

  /** `never` switches off the reactions that it names. */
  kitOf(unit: Unit, extraHp: number, never: readonly string[]): Kit {
    return kept(this.kits, JSON.stringify([unit.stats, unit.upgrades, extraHp, never]), MOST_KITS, () => {
      const { abilities, phases } = this.game;
      const own = abilities.flatMap((ability, index) => (hasAbility(unit, ability) ? index : []));
      const actions = own.filter((index) => !abilities[index].on);
      const barred = (ability: Ability): boolean =>
        isOption(ability) && never.some((name) => nameKey(name) === nameKey(ability.name));
      const modelHp = whole(unit.stats[HP], GAME_LIMITS.value) || 1;
      const models = whole(unit.stats[MODELS], GAME_LIMITS.models) || 1;
      const maxHp = whole(models * modelHp + extraHp, GAME_LIMITS.value) || 1;
      return {
        id: this.made++,
        stats: unit.stats,
        has: Array.from({ length: this.upgrades }, (_, index) => Number(unit.upgrades.includes(index))),
        able: abilities.map((ability, index) => own.includes(index) && !barred(ability)),
        actions,
        phases: phases.map((_, phase) => actions.filter((index) => abilities[index].phases.includes(phase))),
        options: own.filter((index) => isOption(abilities[index])),
        models: Math.min(models, Math.ceil(maxHp / modelHp)),
        modelHp: models === 1 ? maxHp : modelHp,
        maxHp,
      };
    });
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
