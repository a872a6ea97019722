/** Buying and selling on one sheet, within a budget. */
import type { Dice } from '../../../sim/dice.js';
import { chance, pick } from '../../../sim/market.js';
import type { Price } from '../definition.js';
import { costOf, type Sheet, type Ware } from './wares.js';

export interface PricedRules {
  costs: Record<string, Price>;
}

/** A house rule may make a ware free, and then only this stops the buying. */
const MOST_BOUGHT = 1000;

export const totalOf = (wares: readonly Ware[], sheet: Sheet, { costs }: PricedRules): number =>
  Number(wares.reduce((sum, ware) => sum + costOf(costs[ware.id], ware.countIn(sheet)), 0).toFixed(9));

export const withCount = (sheet: Sheet, ware: Ware, count: number): Sheet => ({
  ...sheet,
  [ware.key]: ware.valueAt(count),
});

export class Shopper {
  constructor(
    private readonly wares: readonly Ware[],
    private readonly rules: PricedRules,
    public sheet: Sheet,
    private readonly budget: number,
    /** Nothing on this sheet may be given up. */
    private readonly kept?: Sheet,
  ) {}

  get over(): boolean {
    return totalOf(this.wares, this.sheet, this.rules) > this.budget;
  }

  private keeps(sheet: Sheet): boolean {
    const { kept } = this;
    return !kept || this.wares.every((ware) => ware.countIn(sheet) >= ware.countIn(kept));
  }

  /** One more, whatever the budget. An option takes the place of any other. */
  take(ware: Ware): boolean {
    const count = Math.floor(ware.countIn(this.sheet)) + 1;
    const next = withCount(this.sheet, ware, count);
    if (count > Math.min(ware.most, MOST_BOUGHT) || !this.keeps(next)) return false;
    this.sheet = next;
    return true;
  }

  buy(ware: Ware): boolean {
    const before = this.sheet;
    if (this.take(ware) && !this.over) return true;
    this.sheet = before;
    return false;
  }

  sell(ware: Ware): boolean {
    const count = ware.countIn(this.sheet);
    const next = withCount(this.sheet, ware, Math.ceil(count) - 1);
    if (count === 0 || !this.keeps(next)) return false;
    this.sheet = next;
    return true;
  }

  /** Buys from the list at random until nothing more fits. A ware that is listed twice is twice as likely. */
  spendOn(wanted: readonly Ware[], dice: Dice): void {
    for (let open = wanted; open.length > 0;) {
      const ware = pick(dice, open);
      if (!this.buy(ware) || ware.kind === 'option') open = open.filter(({ key }) => key !== ware.key);
    }
  }

  /** What is left goes on numbers, which change nothing that has been chosen. */
  spendRest(dice: Dice, but?: Ware): void {
    const stats = this.wares.filter((ware) => ware.kind === 'stat' && ware !== but);
    this.spendOn(
      stats.filter(() => chance(dice, 0.5)),
      dice,
    );
    this.spendOn(stats, dice);
  }

  /** Sells at random until the sheet fits. False if it cannot. */
  economise(dice: Dice, but?: Ware): boolean {
    for (let open = this.wares.filter((ware) => ware !== but); this.over && open.length > 0;) {
      const ware = pick(dice, open);
      if (!this.sell(ware)) open = open.filter((other) => other !== ware);
    }
    return !this.over;
  }
}
