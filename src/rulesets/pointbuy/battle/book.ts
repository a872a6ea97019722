import { dexOf } from '../../../dex/dex.js';
import { catalogOf } from '../catalog/additions.js';
import type { CatalogEntry } from '../catalog/entry.js';
import type { Boon, EffectPlay, PowerPlay, TraitPlay } from '../catalog/hooks.js';
import type { Catalog } from '../catalog/index.js';
import type { Rules } from '../rules.js';
import { TYPES, typeIndex } from './types.js';

type Numbers = Record<string, Record<string, number> | undefined>;

/** A single type's multipliers, by generation and type. */
const charts: number[][][] = [];

/** What one matchup uses of the catalog: each purchase's hooks, with its numbers under the rules folded in. */
export class Book {
  readonly catalog: Catalog;
  /** The boons, by the number of their bit. */
  readonly boons: Boon[] = [];
  /** The boons of each kind, as bits. */
  readonly kinds = {
    untilStart: 0,
    nextAttack: 0,
    weather: 0,
    protects: 0,
    endures: 0,
    counters: 0,
    spikes: 0,
    onExpiry: 0,
  };
  /** The types of attack that any boon so far acts on, as bits. */
  weatherTypes = 0;
  /** What each boon adds, by the number of its bit. */
  readonly amounts: Record<'defense' | 'accuracy' | 'dice' | 'spikes', number[]> = {
    defense: [],
    accuracy: [],
    dice: [],
    spikes: [],
  };
  /** Whether only a round's first turn may move, and whether every turn may. */
  readonly movesFirstTurn: boolean;
  readonly movesEveryTurn: boolean;
  readonly roundsUp: boolean;
  readonly charmPenalty: number;
  readonly tauntPenalty: number;
  readonly accuracyPenalty: number;
  readonly defensePenalty: number;
  readonly frozenInitiative: number;
  readonly confusionDie: number;
  readonly ongoingShare: number;
  private readonly plays = new Map<string, unknown>();

  private readonly weatherOf: number[] = [];

  constructor(readonly rules: Rules) {
    const { effects } = rules;
    this.catalog = catalogOf(rules);
    this.movesFirstTurn = rules.movement === 'first-turn';
    this.movesEveryTurn = rules.movement === 'every-turn';
    this.roundsUp = rules.resistRounding === 'up';
    this.charmPenalty = effects.charm.penalty;
    this.tauntPenalty = effects.taunt.penalty;
    this.accuracyPenalty = effects['lower-accuracy'].penalty;
    this.defensePenalty = effects['lower-defense'].penalty;
    this.frozenInitiative = effects.freeze.initiative;
    this.confusionDie = effects.confusion.die;
    this.ongoingShare = effects['ongoing-damage'].share;
  }

  /** The bit of a boon, which is the same for every power that gives one of that name. */
  boon(boon: Boon): number {
    const known = this.boons.findIndex(({ name }) => name === boon.name);
    if (known >= 0) return 1 << known;
    if (this.boons.length === 31) throw new RangeError('These rules have more than 31 timed bonuses.');
    const bit = 1 << (this.boons.push(boon) - 1);
    this.weatherOf.push(boon.weather ? typeIndex(boon.weather.type) : -1);
    if (boon.weather) this.weatherTypes |= 1 << typeIndex(boon.weather.type);
    for (const key of ['defense', 'accuracy', 'dice', 'spikes'] as const) this.amounts[key].push(boon[key] ?? 0);
    if (boon.until === 'start') this.kinds.untilStart |= bit;
    if (boon.accuracy !== undefined || boon.dice !== undefined) this.kinds.nextAttack |= bit;
    for (const kind of ['weather', 'protects', 'endures', 'counters', 'spikes', 'onExpiry'] as const) {
      if (boon[kind] !== undefined) this.kinds[kind] |= bit;
    }
    return bit;
  }

  /** What a set of boons adds up to, in one of `amounts`. */
  sum(boons: number, amounts: readonly number[]): number {
    let total = 0;
    for (let rest = boons; rest !== 0; rest &= rest - 1) total += amounts[31 - Math.clz32(rest & -rest)];
    return total;
  }

  /** What a set of boons adds to the accuracy of one type of attack. */
  weather(boons: number, type: number): number {
    let total = 0;
    for (let rest = boons; rest !== 0; rest &= rest - 1) {
      const index = 31 - Math.clz32(rest & -rest);
      if (this.weatherOf[index] === type) total += this.boons[index].weather?.accuracy ?? 0;
    }
    return total;
  }

  /** The multipliers of a Pokémon that has become a single type. */
  chart(type: number): number[] {
    const { generation } = this.rules;
    const known = (charts[generation] ??= []);
    return (known[type] ??= TYPES.map((attack) => dexOf(generation).effectiveness(attack, [TYPES[type]])));
  }

  /** How many of `TYPES` this generation has. */
  get typeCount(): number {
    return this.rules.generation < 6 ? TYPES.length - 1 : TYPES.length;
  }

  trait(id: string): TraitPlay {
    return this.play(this.catalog.traits, this.rules.traits, id);
  }

  effect(id: string): EffectPlay {
    return this.play(this.catalog.effects, this.rules.effects, id);
  }

  power(id: string, name: string): PowerPlay {
    return this.play(this.catalog.powers, this.rules.powers, id, name);
  }

  way(id: string): number {
    return this.play(this.catalog.moveTypes, {}, id);
  }

  private play<Play>(
    entries: ReadonlyMap<string, CatalogEntry<Play>>,
    numbers: Numbers,
    id: string,
    name?: string,
  ): Play {
    const key = name === undefined ? id : `${id} ${name}`;
    if (!this.plays.has(key)) {
      const entry = entries.get(id);
      if (entry === undefined) throw new Error(`Nothing in the catalog has the id "${id}".`);
      this.plays.set(key, entry.play(Object.hasOwn(numbers, id) ? (numbers[id] ?? {}) : {}, this, name ?? entry.name));
    }
    return this.plays.get(key) as Play;
  }
}
