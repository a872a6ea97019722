/** The two d20s of a random find. The lists of berries and shop items are lost, so a find has only a number. */
import type { Rules } from '../rules.js';

export const D20 = 20;

export interface Find {
  kind: 'money' | 'berries' | 'usedBerries' | 'shopItems' | 'nothing';
  /** The money, or else 1. */
  amount: number;
}

export function findOf(first: number, second: number, { finds }: Rules): Find {
  if (first <= finds.moneyUpTo) return { kind: 'money', amount: finds.leastMoney + second };
  if (first <= finds.berryUpTo)
    return { kind: finds.usedBerryFaces.includes(second) ? 'usedBerries' : 'berries', amount: 1 };
  return { kind: first <= finds.shopUpTo ? 'shopItems' : 'nothing', amount: 1 };
}

export function describeFind(first: number, second: number, rules: Rules): string {
  const { kind } = findOf(first, second, rules);
  const least = rules.finds.leastMoney;
  if (kind === 'money') return `Money, ${least + 1} to ${least + D20}`;
  if (kind === 'nothing') return 'Nothing';
  if (kind === 'usedBerries') return 'A used berry';
  if (kind === 'shopItems') return second === D20 ? 'Any shop item' : `A shop item from column ${second <= 10 ? 1 : 2}`;
  return second === D20 ? 'Any berry' : second <= 14 ? `Berry ${3 * second - 2} to ${3 * second}` : 'Berry 43';
}

/** The mean of one kind of find, for one roll. */
export function meanFind(kind: Find['kind'], rules: Rules): number {
  let sum = 0;
  for (let first = 1; first <= D20; first++) {
    for (let second = 1; second <= D20; second++) {
      const find = findOf(first, second, rules);
      if (find.kind === kind) sum += find.amount;
    }
  }
  return sum / D20 ** 2;
}
