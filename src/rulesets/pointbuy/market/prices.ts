/** What `audit` and `rebalance` need to know of point-buy prices. */
import type { Prices, PurchaseRef } from '../../../sim/market.js';
import type { Build } from '../build.js';
import type { Field } from '../field.js';
import type { Rules } from '../rules.js';
import { totalOf } from '../sheet/bill.js';
import { altered, next, trial, withHp } from './trial.js';
import { spendOnHp } from './draft.js';
import { counts } from '../sheet/counts.js';
import { holdings, purchases } from './purchases.js';
import type { Bracket } from './stock.js';
import { fields } from './venues.js';

const main = (id: string, step?: number): PurchaseRef => ({ id, step, slot: 'main' });

/** Where one could feed the other, or cancel its drawback. */
const SUSPECTS: [PurchaseRef, PurchaseRef][] = [
  [main('flinching'), main('priority')],
  [main('flinching'), main('swipes')],
  [main('recoil'), main('leech')],
  [main('delayed'), main('sleep')],
  [main('confuses-user'), { id: 'guts' }],
  [main('exhausting'), { id: 'truant' }],
  [main('priority'), { id: 'agility', step: 2 }],
  [main('range', 3), { id: 'move', step: 1 }],
  [main('range', 2), main('push', 1)],
  [main('range', 2), main('paralysis')],
];

function hands({ attacks, defense, agility, hp }: Build, { baseline }: Rules): string[] {
  const attack = attacks.find(({ slot }) => slot === 'main') ?? attacks[0];
  const damage = attack.dice - 1;
  return [
    attack.range > baseline.range ? 'ranged fighters' : 'close fighters',
    attack.accuracy > damage && 'builds with more accuracy than damage',
    attack.accuracy < damage && 'builds with more damage than accuracy',
    defense > Math.max(damage, attack.accuracy) && 'defensive builds',
    agility === 0 ? 'builds without Agility' : agility >= defense && 'quick builds',
    hp >= 1.4 * baseline.hp && 'builds with high HP',
    attacks.length === 1 && 'builds with one attack',
  ].filter((kind) => kind !== false);
}

/** HP cannot be sold below its baseline, nor traded at all while it is free. */
function refit(build: Build, total: number, rules: Rules): Build | undefined {
  if (totalOf(build, rules) === total) return build;
  const lean = altered(build, (draft) => (draft.hp = rules.baseline.hp));
  if (totalOf(lean, rules) > total) return undefined;
  if (totalOf(withHp(lean, 1), rules) <= totalOf(lean, rules)) return build;
  return altered(build, (draft) => {
    draft.hp = lean.hp;
    spendOnHp(draft, total, rules);
  });
}

export const prices: Prices<Rules, Field, Build, Bracket> = {
  purchases,
  trial,
  next,
  withHp,
  fields,
  refit,
  holdings,
  counts,
  hands,
  pairs: () => SUSPECTS,
};
