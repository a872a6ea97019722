/** What does not change in a battle: each Pokémon's moves, worked out against everyone it may face. */
import type { Member, Option } from '../../../sim/battle.js';
import { nameKey } from '../../../sim/names.js';
import type { Build, Move } from '../build.js';
import type { Rules } from '../rules.js';
import { ORDINARY, SPECIALS, type Special } from '../specials.js';
import { bitOf, WEATHERS } from '../statuses.js';
import { bandOf, chanceOf, needsOf, tableDamage, typeBonus } from '../tables.js';

/** In `Technique.damage`. */
export const IMMUNE = -1;

/** The keys of a special that only say how much damage it deals. */
const RECKONINGS: readonly string[] = ['power', 'damage', 'fleeting'] satisfies (keyof Special)[];

function multiplierOf(type: string | undefined, { chart }: Build): number {
  for (let i = 0; i < chart.length; i++) if (chart[i][0] === type) return chart[i][1];
  return 1;
}

function lotOf(name: string): number {
  let lot = 0;
  for (let i = 0; i < name.length; i++) lot = (31 * lot + name.charCodeAt(i)) % 1009;
  return lot / 1009;
}

function struggle(rules: Rules): Move {
  const [power, recoil] = [rules.strugglePower, rules.recoil.struggle];
  return { name: 'Struggle', category: 'Physical', power, accuracy: null, pp: 0, aimed: true, recoil };
}

/** With every key, in one order: V8 is slow to read from objects of many shapes. */
function padded(move: Move): Move {
  return {
    name: move.name,
    type: move.type,
    category: move.category,
    power: move.power,
    accuracy: move.accuracy,
    pp: move.pp,
    aimed: move.aimed,
    oneHitKo: move.oneHitKo,
    fixedDamage: move.fixedDamage,
    hits: move.hits,
    drains: move.drains,
    recoil: move.recoil,
    crashes: move.crashes,
    charges: move.charges,
    recharges: move.recharges,
    rampages: move.rampages,
    faints: move.faints,
    pivots: move.pivots,
    drags: move.drags,
    heals: move.heals,
    weather: move.weather,
    inflicts: move.inflicts,
    sideEffects: move.sideEffects,
    special: move.special,
  } satisfies Record<keyof Move, unknown>;
}

/** A move in the hands of one Pokémon. */
export class Technique {
  readonly special: Special;
  readonly attack: boolean;
  readonly physical: boolean;
  /** The least roll of the Chance die on which it lands, or 0 if it needs none. */
  readonly needs: number;
  readonly chance: number;
  /** The damage of one hit, before type. */
  readonly table: number;
  /** By the target's seat: what type adds. */
  readonly bonus: number[];
  /** By the target's seat: one hit's damage with type, or `IMMUNE`. */
  readonly damage: number[];
  readonly recoil: number;
  readonly inflicts: number;
  readonly sideEffects: { chance: number; bit: number; name: string }[];
  readonly weather: number;
  /** An attack of one hit for its table damage, after which nobody is restrained or leaves play. */
  readonly plain: boolean;
  /** Whether a hit does more than its damage. */
  readonly lingers: boolean;
  /** An attack that always lands and does nothing but deal damage, however that is reckoned. */
  readonly bare: boolean;
  /** A tie-break from 0 to 1, by the move's name alone. */
  readonly lot: number;

  constructor(
    readonly move: Move,
    readonly slot: number,
    /** Its tactics say never. */
    readonly forbidden: boolean,
    band: number,
    everyone: readonly Build[],
    rules: Rules,
  ) {
    this.special = SPECIALS.get(move.special ?? '') ?? ORDINARY;
    this.attack = move.category !== 'Status';
    this.physical = move.category === 'Physical';
    this.needs = needsOf(move, rules);
    this.chance = chanceOf(this.needs, rules);
    this.table = tableDamage(move.power, band, rules);
    this.bonus = [];
    this.damage = [];
    for (const build of everyone) {
      const multiplier = multiplierOf(move.type, build);
      const bonus = typeBonus(multiplier, band, rules);
      this.bonus.push(bonus);
      this.damage.push(multiplier === 0 ? IMMUNE : Math.max(0, this.table + bonus));
    }
    this.lot = lotOf(move.name);
    this.recoil = move.recoil ?? 0;
    this.inflicts = move.inflicts ? bitOf(move.inflicts) : 0;
    this.sideEffects = [];
    for (const { chance, inflicts } of move.sideEffects ?? [])
      this.sideEffects.push({ chance, bit: bitOf(inflicts), name: inflicts });
    this.weather = move.weather ? WEATHERS.indexOf(move.weather) : 0;
    const reckoned = move.special ?? move.fixedDamage ?? move.hits ?? move.oneHitKo;
    const restrained = move.charges ?? move.recharges ?? move.rampages ?? move.faints ?? move.crashes;
    const single = this.attack && (restrained ?? move.pivots ?? move.drags) === undefined;
    const direct = single && this.needs === 0 && this.recoil === 0 && move.drains === undefined;
    this.plain = single && reckoned === undefined;
    this.lingers = this.recoil > 0 || move.drains === true || this.sideEffects.length > 0;
    const unmixed = move.special === undefined || Object.keys(this.special).every((key) => RECKONINGS.includes(key));
    this.bare = direct && unmixed && move.hits === undefined && this.sideEffects.length === 0;
  }
}

export class Kit {
  readonly build: Build;
  readonly band: number;
  /** Its moves, and then Struggle. */
  readonly techniques: Technique[];
  readonly options: Option[];
  readonly immunities: number;
  /** Counter and its kin. */
  readonly returning: Technique[];
  /** Whether its tactics have an `always` or a `never`, and whether they say never to switch. */
  readonly underOrders: boolean;
  readonly staysIn: boolean;

  /** `name` tells it from a foe of the same name. */
  constructor(
    { build, tactics }: Member<Build>,
    readonly name: string,
    readonly seat: number,
    readonly side: 0 | 1,
    readonly hasBench: boolean,
    everyone: readonly Build[],
    rules: Rules,
  ) {
    const never = tactics.never.map(nameKey);
    this.build = build;
    this.underOrders = tactics.always.length + never.length > 0;
    this.staysIn = never.length > 0 && never.includes(nameKey('Switch'));
    this.band = bandOf(build.level, rules);
    this.techniques = [...build.moves, struggle(rules)].map((move, slot) => {
      const forbidden = never.length > 0 && never.includes(nameKey(move.name));
      return new Technique(padded(move), slot, forbidden, this.band, everyone, rules);
    });
    this.returning = this.techniques.filter(({ special, forbidden }) => special.returns && !forbidden);
    this.options = this.techniques.map(({ move, attack }) => ({ name: move.name, kind: attack ? 'attack' : 'move' }));
    // Struggle is no choice, so reports should not miss it.
    this.options[build.moves.length].kind = 'action';
    if (hasBench) this.options.push({ name: 'Switch', kind: 'action' });
    this.immunities = build.immunities.reduce((bits, status) => bits | bitOf(status), 0);
  }
}
