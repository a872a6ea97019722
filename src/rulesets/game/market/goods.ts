/** What can be bought, and how many of each a build has: steps of stats, options and upgrades, or else whole units. */
import type { Design } from '../file/check.js';
import { sameValue, valueIn, type Stat } from '../file/stats.js';
import { GAME_LIMITS, HP, MODELS, type Build, type Price, type Unit } from '../game.js';

export interface Good {
  id: string;
  name: string;
  kind: 'stat' | 'option' | 'upgrade' | 'unit';
  /** The rulebook's. */
  price: Price;
  most: number;
  /** A build has at most one good of a group. */
  group?: string;
  /** What it has unless it buys another of its group. */
  usual?: boolean;
  /** The ids of the goods that it needs. */
  needs: string[];
  /** Whether what it needs and cannot buy is there. */
  suits?(build: Build): boolean;
  /** Of a stat: how much one step adds. */
  step?: number;
  isHp?: boolean;
  countIn(build: Build): number;
  withCount(build: Build, count: number): Build;
}

/** A unit of the scenario that armies may take. */
export interface Recruit {
  name: string;
  unit: Unit;
  cost: number;
}

const MOST_STEPS = 200;
export const ARMY = { units: 12, copies: 3 };

/** In the designer's own spelling. */
const idOf = (name: string): string =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-') ?? 'unnamed';

export function priceOf(price: Price, count: number): number {
  if (typeof price === 'number') return price * count;
  return count * price.first + (count > 1 ? (price.step * count * (count - 1)) / 2 : 0);
}

export function unitOf({ upgrades: all }: Design, bought: number[], upgrades: number[]): Unit {
  const stats = [...bought];
  const sorted = upgrades.toSorted((a, b) => a - b);
  for (const index of sorted) for (const { slot, value } of all[index].sets) stats.splice(slot, value.length, ...value);
  for (const index of sorted) for (const { slot, amount } of all[index].adds) stats[slot] += amount;
  return { bought, stats, upgrades: sorted };
}

/** Names that differ may come to the same id, as a stat and a trigger may. */
function withIds(goods: Good[]): Good[] {
  const taken = new Set<string>();
  for (const good of goods) {
    const first = good.id;
    for (let number = 2; taken.has(good.id); number++) good.id = `${first}-${number}`;
    taken.add(good.id);
  }
  return goods;
}

export function sheetGoods(design: Design): Good[] {
  const { stats, upgrades } = design;
  const unitIn = (build: Build): Unit => ('unit' in build ? build.unit : build.army[0].unit);
  const changed = (build: Build, bought: number[], own = unitIn(build).upgrades): Build => ({
    budget: build.budget,
    unit: unitOf(design, bought, own),
  });
  const withValue = (build: Build, { slot }: Stat, value: number[]): Build =>
    changed(build, unitIn(build).bought.toSpliced(slot, value.length, ...value));

  const ofStats = stats.flatMap((stat): Good[] => {
    const { name, slot, usual, step, price, options } = stat;
    const least = slot <= MODELS ? Math.max(1, stat.min) : stat.min;
    const most = Math.min(MOST_STEPS, Math.floor(((step > 0 ? stat.max : least) - usual[0]) / step + 1e-9));
    const steps: Good = {
      ...{ id: idOf(name), name: slot === HP ? 'HP' : name, kind: 'stat', price: price ?? 0, most, needs: [] },
      step,
      isHp: slot === HP && step === 1 && stats[MODELS].usual[0] === 1 && stats[MODELS].price === undefined,
      countIn: (build) => Math.round((1e6 * (unitIn(build).bought[slot] - usual[0])) / step) / 1e6 + 0,
      withCount: (build, count) => withValue(build, stat, [Math.round(1e6 * (usual[0] + count * step)) / 1e6]),
    };
    const priced = options?.filter((option) => option.price !== undefined) ?? [];
    if (price !== undefined) return [steps];
    return priced.map(({ text, value, price: points = 0 }) => ({
      ...{ id: idOf(`${name} ${text.replace(/^-/, 'minus ')}`), name: `${name} ${text}`, kind: 'option' },
      ...{ price: points, most: 1, needs: [], group: `stat ${slot}`, usual: sameValue(value, usual) },
      countIn: (build) => Number(sameValue(value, valueIn(stat, unitIn(build).bought))),
      withCount: (build, count) => withValue(build, stat, count > 0 ? value : usual),
    }));
  });

  const sold = upgrades.flatMap(({ price }, index) => (price === undefined ? [] : index));
  const ofUpgrades = sold.map((index): Good => {
    const { name, price = 0, group, needs } = upgrades[index];
    const rivals = upgrades.flatMap((other, at) => (group && other.group === group && !sold.includes(at) ? at : []));
    return {
      ...{ id: idOf(name), name, kind: 'upgrade', price, most: 1, needs: [], group: group && `upgrade ${group}` },
      suits: (build) =>
        needs.every((need) => sold.includes(need) || unitIn(build).upgrades.includes(need)) &&
        !rivals.some((rival) => unitIn(build).upgrades.includes(rival)),
      countIn: (build) => Number(unitIn(build).upgrades.includes(index)),
      withCount(build, count) {
        const others = unitIn(build).upgrades.filter((each) => each !== index);
        return changed(build, unitIn(build).bought, count > 0 ? [...others, index] : others);
      },
    };
  });
  const goods = withIds([...ofStats, ...ofUpgrades]);
  ofUpgrades.forEach((good, at) => {
    good.needs = upgrades[sold[at]].needs.flatMap((need) => ofUpgrades[sold.indexOf(need)]?.id ?? []);
  });
  return goods;
}

/** A unit's own sheet counts as an army of one. */
export function armyGoods({ file }: Design, roster: readonly Recruit[]): Good[] {
  const goods = withIds(
    roster.map(({ name, cost }, at): Good => {
      const countIn: Good['countIn'] = (build) =>
        'army' in build ? (build.army.find((each) => each.name === name)?.count ?? 0) : Number(build.name === name);
      return {
        ...{ id: idOf(name), name, kind: 'unit', price: cost, needs: [], countIn },
        most: file.army?.copies ?? Math.max(ARMY.copies, Math.ceil(GAME_LIMITS.unitsAnArmy / roster.length / 2)),
        withCount: (build, count) => ({
          budget: build.budget,
          army: roster
            .map((each, i) => ({ name: each.name, unit: each.unit, count: i === at ? count : goods[i].countIn(build) }))
            .filter((each) => each.count > 0),
        }),
      };
    }),
  );
  return goods;
}
