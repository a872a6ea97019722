/** The market of a game that only declares prices. */
import { dequal } from 'dequal';
import { z } from 'zod';
import { breaches, limitsOf } from '../../../sim/limits.js';
import { chance, pick } from '../../../sim/market.js';
import type { Anchor, BuildPair, Market, Prices, Purchase } from '../../../sim/market.js';
import { Shopper, totalOf, withCount, type PricedRules } from './shopper.js';
import { costOf, type Sheet, type Ware } from './wares.js';

export interface Stall {
  wares: readonly Ware[];
  /** The sheet with every default, its budget among them. */
  blank: Sheet;
  /** The key that holds its HP, if any does. */
  hpKey: string | undefined;
  teams: boolean;
}

type Class = { budget: number };

export const budgetSchema = z.number().min(0).max(1e6);
/** The steps of a rising price that an audit lists. */
const MOST_ROWS = 5;
/** The search's model is told of a number's steps in this many grades at most. */
const GRADES = 12;

const budgetOf = (sheet: Sheet): number => Number(sheet.budget);

function pricesOf({ wares, hpKey, teams }: Stall): Prices<PricedRules, unknown, Sheet, Class> {
  const hp = wares.find(({ key }) => key === hpKey);
  const rises = ({ id }: Ware, { costs }: PricedRules): boolean => typeof costs[id] !== 'number';
  const rowOf = (ware: Ware, count: number, rules: PricedRules): Purchase => ({
    id: ware.id,
    name: ware.name,
    kind: ware.kind,
    ...(rises(ware, rules) && { step: count }),
    ...(ware === hp &&
      !rises(ware, rules) &&
      Number(ware.valueAt(1)) - Number(ware.valueAt(0)) === 1 && { isHp: true }),
  });
  const pairOf = (purchase: Purchase, without: Sheet, bought: Sheet, rules: PricedRules): BuildPair<Sheet> => ({
    ...{ purchase, without, with: bought },
    listed: totalOf(wares, bought, rules) - totalOf(wares, without, rules),
  });
  const counts = (sheet: Sheet): Map<string, number> =>
    new Map(wares.flatMap((ware) => (ware.countIn(sheet) > 0 ? [[ware.id, Math.ceil(ware.countIn(sheet))]] : [])));
  const upTo = (count: number): number[] => Array.from({ length: Math.min(count, MOST_ROWS) }, (_, i) => i + 1);
  return {
    ...(!teams && { teamShare: 0 }),
    purchases: ({ budget }, rules) =>
      wares.flatMap((ware) =>
        upTo(rises(ware, rules) ? ware.most : 1)
          .filter((count) => count === 1 || costOf(rules.costs[ware.id], count) <= budget)
          .map((count) => rowOf(ware, count, rules)),
      ),
    trial(purchase, sheet, { rules }) {
      const ware = wares.find(({ id }) => id === purchase.id);
      if (!ware) return undefined;
      const count = purchase.step ?? Math.min(ware.most, ware.countIn(sheet) + 1);
      return pairOf(purchase, withCount(sheet, ware, count - 1), withCount(sheet, ware, count), rules);
    },
    next: (sheet, rules) =>
      wares.flatMap((ware) => {
        const count = Math.floor(ware.countIn(sheet)) + 1;
        return count > ware.most ? [] : pairOf(rowOf(ware, count, rules), sheet, withCount(sheet, ware, count), rules);
      }),
    withHp: (sheet, extra) =>
      hpKey === undefined ? sheet : { ...sheet, [hpKey]: Math.max(1, Number(sheet[hpKey]) + extra) },
    counts,
    holdings: (sheet, rules) =>
      wares.flatMap((ware) => {
        const count = ware.countIn(sheet);
        if (rises(ware, rules)) return upTo(count).map((step) => ({ purchase: { id: ware.id, step }, amount: 1 }));
        return count > 0 ? [{ purchase: { id: ware.id }, amount: count }] : [];
      }),
    refit(sheet, total, rules) {
      const shopper = new Shopper(wares, rules, sheet, total);
      const limits = limitsOf(rules);
      const broken = (): string | undefined => limits && breaches(counts(shopper.sheet), limits).at(0)?.id;
      for (const ware of wares) while (ware.countIn(shopper.sheet) > ware.most) shopper.sell(ware);
      for (let id = broken(); id !== undefined; id = broken()) shopper.sell(wares.filter((ware) => ware.id === id)[0]);
      const saving = (ware: Ware): number => {
        const count = ware.countIn(shopper.sheet);
        return count > 0 ? costOf(rules.costs[ware.id], count) - costOf(rules.costs[ware.id], Math.ceil(count) - 1) : 0;
      };
      while (shopper.over) {
        const held = wares.filter((ware) => saving(ware) > 0).sort((a, b) => saving(a) - saving(b));
        const owed = totalOf(wares, shopper.sheet, rules) - total;
        // HP goes first, and then the least that will settle the bill.
        const ware = held.find((each) => each === hp) ?? held.find((each) => saving(each) >= owed) ?? held.at(-1);
        if (!ware) return undefined;
        shopper.sell(ware);
      }
      for (let fitted = shopper.sheet; ; fitted = shopper.sheet)
        if (!hp || !shopper.buy(hp) || broken() !== undefined) return fitted;
    },
  };
}

export function marketOf(stall: Stall): Market<PricedRules, unknown, Sheet, Class> {
  const { wares, blank } = stall;
  const shopperOf = (sheet: Sheet, { budget }: Class, rules: PricedRules, anchor?: Anchor<Sheet>): Shopper =>
    new Shopper(wares, rules, { ...sheet, budget }, budget, anchor?.keep === 'everything' ? anchor.build : undefined);
  const startOf = (anchor?: Anchor<Sheet>): Sheet =>
    anchor?.keep === 'everything'
      ? anchor.build
      : wares.reduce((sheet, ware) => withCount(sheet, ware, 0), anchor?.build ?? blank);
  const held = (sheet: Sheet): Ware[] => wares.filter((ware) => ware.countIn(sheet) > 0);
  return {
    classSchema: z.strictObject({ budget: budgetSchema.default(budgetOf(blank)) }),
    classes: () => [{ budget: budgetOf(blank) }],
    classOf: (sheet) => ({ budget: budgetOf(sheet) }),
    describeClass: ({ budget }) => `${budget} points`,
    sample(buildClass, { rules, dice }, anchor) {
      const shopper = shopperOf(startOf(anchor), buildClass, rules, anchor);
      const taste = wares.flatMap((ware) =>
        Array<Ware>(ware.kind === 'stat' ? dice.roll(4, 0) - 1 : dice.roll(2, 0) - 1).fill(ware),
      );
      shopper.spendOn(taste, dice);
      shopper.spendRest(dice);
      return shopper.sheet;
    },
    extreme(buildClass, { rules, dice }, anchor) {
      const shopper = shopperOf(startOf(anchor), buildClass, rules, anchor);
      shopper.spendOn([pick(dice, wares), pick(dice, wares)], dice);
      shopper.spendRest(dice);
      return shopper.sheet;
    },
    neighbour(sheet, buildClass, { rules, dice }, anchor) {
      const shopper = shopperOf(sheet, buildClass, rules, anchor);
      const [ware, other] = [pick(dice, wares), pick(dice, wares)];
      const sold = chance(dice, 0.4) && shopper.sell(ware);
      if (!sold) shopper.take(ware);
      if (!shopper.economise(dice, sold ? undefined : ware)) return undefined;
      if (other.key !== ware.key) shopper.buy(other);
      shopper.spendRest(dice, sold ? ware : undefined);
      return dequal(shopper.sheet, sheet) ? undefined : shopper.sheet;
    },
    features: (sheet) => held(sheet).map(({ kind, key, name }) => (kind === 'stat' ? `better ${key}` : name)),
    descriptors: (sheet) =>
      held(sheet).flatMap((ware) => {
        const count = ware.countIn(sheet);
        const grades = Math.min(GRADES, count <= 4 ? Math.ceil(count) : Math.round(2 * Math.sqrt(count)));
        return Array.from({ length: grades }, (_, grade) => `${ware.id} ${grade}`);
      }),
    toSheet: (sheet) => ({ ...sheet }),
    prices: pricesOf(stall),
  };
}
