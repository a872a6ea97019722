/** What stays the same through all the battles of a matchup. */
import type { Member, Option, Seat, Setup } from '../../sim/battle.js';
import { nameKey } from '../../sim/names.js';
import { COUNTER, optionNameOf, SWITCH, type Build } from './build.js';
import { HELD_ITEMS, type HeldItem } from './held-items.js';
import type { Field, Item, Rules } from './rules.js';
import { Bands } from './tactics/bands.js';

const heldBy = ({ item }: Build): HeldItem | undefined => (item === undefined ? undefined : HELD_ITEMS.get(item));

/** An amount of `rules.items`, for a Pokémon with this maximum. */
const inHp = (amount: number | string, maxHp: number): number =>
  typeof amount === 'number' ? amount : Math.max(1, Math.floor((maxHp * parseInt(amount)) / 100));

/** One attack against one target. */
export class Blow {
  /** The attacking stat less the defending one. */
  readonly gap: number;
  /** The type multiplier, times four. */
  readonly quarters: number;
  /** What its user's item makes of the damage, in percent. */
  readonly percent: number;
  /** Whether the target's berry would halve it. */
  readonly softened: boolean;

  constructor(user: Build, attack: number, target: Build) {
    const { stats, attacks } = user;
    const { special, type } = attacks[attack];
    this.gap = special ? stats.spa - target.stats.spd : stats.atk - target.stats.def;
    this.quarters = (4 * (target.chart[type] ?? 1)) | 0;
    this.percent = heldBy(user)?.dealt?.(attacks[attack], this.quarters / 4) ?? 100;
    // Nothing is weak to Normal, so its berry takes any hit.
    this.softened = heldBy(target)?.softens === type && (this.quarters > 4 || type === 'Normal');
  }

  /** `margin` is by how much its user's total beat the other's. */
  damage(margin: number): number {
    return ((Math.max(0, margin + this.gap) * this.quarters * this.percent) / 400) | 0;
  }

  /** The same, and quicker, for a user without an item. */
  unaided(margin: number): number {
    const raw = margin + this.gap;
    return raw > 0 ? (raw * this.quarters) >> 2 : 0;
  }
}

/** A kind of item in a trainer's bag. */
interface BagItem {
  name: string;
  count: number;
  revives: boolean;
  amount: number | string;
}

function stockOf(names: readonly string[], items: Record<string, Item>): BagItem[] {
  return [...new Set(names)].map((name) => {
    const { heal, revive } = items[name];
    const count = names.filter((other) => other === name).length;
    return { name, count, revives: revive !== undefined, amount: revive ?? heal ?? 0 };
  });
}

export class Kit implements Seat {
  readonly name: string;
  readonly build: Build;
  readonly maxHp: number;
  readonly startHp: number;
  /** Whether its trainer has others. */
  readonly inTeam: boolean;
  /** Where it begins, at 0 HP, in a table that has a level for every HP of each of its team. */
  readonly firstHpLevel: number;
  /** Whether its tactics have an `always` or a `never`. */
  readonly underOrders: boolean;
  /** Whether it has neither a bench nor a bag. */
  readonly onlyAttacks: boolean;
  readonly aim: number;
  readonly counterAim: number;
  readonly held: HeldItem | undefined;
  /** In HP: what its item gives or takes after each attack turn, costs for each hit, and heals when it is eaten. */
  readonly eachTurn: number;
  readonly toll: number;
  readonly snack: number;
  /** Its attacks, then Counter, Switch if it has a bench, and the items in its bag. */
  readonly options: Option[];
  readonly attackCount: number;
  /** The attacks that its tactics let it counter with. */
  readonly counters: number[];
  /** By item in its bag, the most HP that it can be given. */
  readonly restoredBy: number[];
  readonly bands: Bands;
  /** By the target's seat, then by attack. */
  blows: Blow[][] = [];

  constructor(
    readonly seat: number,
    readonly side: 0 | 1,
    /** Its place among its trainer's Pokémon. */
    readonly place: number,
    team: readonly Member<Build>[],
    readonly bag: readonly BagItem[],
    rules: Rules,
  ) {
    const { name, build, tactics } = team[place];
    const inTeam = (this.inTeam = team.length > 1);
    this.firstHpLevel = team.slice(0, place).reduce((levels, member) => levels + member.build.stats.hp + 1, 0);
    this.underOrders = tactics.always.length + tactics.never.length > 0;
    this.onlyAttacks = !inTeam && bag.length === 0;
    this.name = name;
    this.build = build;
    this.maxHp = build.stats.hp;
    this.startHp = build.startHp;
    this.aim = build.aim;
    this.counterAim = Math.floor(build.aim * rules.counterAimShare) | 0;
    const held = (this.held = heldBy(build));
    const share = (part = 0): number => Math.sign(part) * Math.max(1, Math.floor(this.maxHp * Math.abs(part)));
    this.eachTurn = share(held?.eachTurn?.(build));
    this.toll = share(held?.toll);
    this.snack = held?.eaten ? inHp(rules.items[held.name].heal ?? 0, this.maxHp) : 0;
    this.restoredBy = bag.map(({ amount }) => inHp(amount, this.maxHp));
    this.bands = new Bands(this.maxHp);
    this.attackCount = build.attacks.length;
    this.options = [
      ...build.attacks.map((attack): Option => ({ name: optionNameOf(attack), kind: 'move' })),
      { name: COUNTER, kind: 'reaction' },
      ...(inTeam ? [{ name: SWITCH, kind: 'action' } as const] : []),
      ...bag.map((stock): Option => ({ name: stock.name, kind: 'item' })),
    ];
    const allowed = this.options.map((option) => !tactics.never.some((no) => nameKey(no) === nameKey(option.name)));
    this.counters = build.attacks.flatMap((_, attack) =>
      allowed[attack] && allowed[this.counterOption] ? attack : [],
    );
  }

  get counterOption(): number {
    return this.attackCount;
  }

  get switchOption(): number {
    return this.attackCount + 1;
  }

  itemOption(item: number): number {
    return this.options.length - this.bag.length + item;
  }
}

/** The size of a table that has a level for every HP of each of a team. */
export function hpLevels(team: readonly Kit[]): number {
  return team.reduce((levels, { maxHp }) => levels + maxHp + 1, 0);
}

export function kitsOf({ sides, rules }: Setup<Rules, Field, Build>): Kit[] {
  const kits: Kit[] = [];
  for (const side of [0, 1] as const) {
    const [{ members, items }, ...others] = sides[side].trainers;
    if (others.length > 0) throw new Error(`${sides[side].name} has more than one Pokémon in play at once.`);
    const bag = stockOf(items, rules.items);
    for (const place of members.keys()) kits.push(new Kit(kits.length, side, place, members, bag, rules));
  }
  for (const kit of kits) {
    const against = ({ side, build }: Kit): Blow[] =>
      side === kit.side ? [] : kit.build.attacks.map((_, attack) => new Blow(kit.build, attack, build));
    kit.blows = kits.map(against);
  }
  return kits;
}

/** What a counter costs after a run of so many. */
export function fatigueAfter(run: number, { fatigue, fatigueGrows }: Rules): number {
  return run === 0 ? 0 : fatigueGrows ? fatigue * run : fatigue;
}
