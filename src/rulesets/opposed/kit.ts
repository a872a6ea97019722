/** What stays the same through all the battles of a matchup. */
import type { Member, Option, Seat, Setup } from '../../sim/battle.js';
import { nameKey } from '../../sim/names.js';
import { COUNTER, optionNameOf, SWITCH, type Build } from './build.js';
import type { Field, Item, Rules } from './rules.js';

/** One attack against one target. */
export class Blow {
  /** The attacking stat less the defending one. */
  readonly gap: number;
  /** The type multiplier, times four. */
  readonly quarters: number;

  constructor({ stats, attacks }: Build, attack: number, target: Build) {
    const { special, type } = attacks[attack];
    this.gap = special ? stats.spa - target.stats.spd : stats.atk - target.stats.def;
    this.quarters = (4 * (target.chart[type] ?? 1)) | 0;
  }

  /** `margin` is by how much its user's total beat the other's. */
  damage(margin: number): number {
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
  readonly aim: number;
  readonly counterAim: number;
  /** Its attacks, then Counter, Switch if it has a bench, and the items in its bag. */
  readonly options: Option[];
  readonly attackCount: number;
  /** The attacks that its tactics let it counter with. */
  readonly counters: number[];
  /** By the target's seat, then by attack. */
  blows: Blow[][] = [];

  constructor(
    { name, build, tactics }: Member<Build>,
    readonly seat: number,
    readonly side: 0 | 1,
    /** Whether its trainer has others. */
    readonly inTeam: boolean,
    readonly bag: readonly BagItem[],
    rules: Rules,
  ) {
    this.name = name;
    this.build = build;
    this.maxHp = build.stats.hp;
    this.startHp = build.startHp;
    this.aim = build.aim;
    this.counterAim = Math.floor(build.aim * rules.counterAimShare) | 0;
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

  /** The most HP that an item can give it. */
  restoredBy(item: number): number {
    const { amount } = this.bag[item];
    return typeof amount === 'number' ? amount : Math.max(1, Math.floor((this.maxHp * parseInt(amount)) / 100));
  }
}

export function kitsOf({ sides, rules }: Setup<Rules, Field, Build>): Kit[] {
  const kits: Kit[] = [];
  for (const side of [0, 1] as const) {
    const [{ members, items }, ...others] = sides[side].trainers;
    if (others.length > 0) throw new Error(`${sides[side].name} has more than one Pokémon in play at once.`);
    const bag = stockOf(items, rules.items);
    for (const member of members) kits.push(new Kit(member, kits.length, side, members.length > 1, bag, rules));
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
