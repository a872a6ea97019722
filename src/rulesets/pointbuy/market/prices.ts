/** What `audit` and `rebalance` need to know of point-buy prices. */
import type { Prices, PurchaseRef } from '../../../sim/market.js';
import type { Build } from '../build.js';
import { priceOf } from '../catalog/entry.js';
import type { Field } from '../field.js';
import type { Rules } from '../rules.js';
import { TYPING_IDS } from '../sheet/bill.js';
import { next, trial, withHp } from './trial.js';
import { battleKey } from './battle-key.js';
import { refit } from './refit.js';
import { edits } from '../sheet/edits.js';
import { counts } from '../sheet/counts.js';
import { holdings, purchases } from './purchases.js';
import type { Bracket } from './stock.js';
import { fields, sized } from './venues.js';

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

function flaws({ costs, multipliers }: Rules): string[] {
  const price = (id: string): number => priceOf(costs[id], 1);
  const inOrder = (...numbers: number[]): boolean => numbers.every((number, i) => i === 0 || numbers[i - 1] <= number);
  return [
    price('confuses-user') + price('own-tempo') < 0 && 'Confuses User refunds more than Own Tempo costs.',
    !inOrder(multipliers.encounter, multipliers.secondary) && 'An encounter attack costs more than a secondary one.',
    !inOrder(...[...TYPING_IDS.values()].map(price)) && 'A better typing costs less than a worse one.',
  ].filter((flaw) => flaw !== false);
}

export const prices: Prices<Rules, Field, Build, Bracket> = {
  purchases,
  trial,
  next,
  withHp,
  battleKey,
  economy: 0.6,
  fields,
  benchShare: 0.1,
  teamSlowness: 2,
  vary: sized,
  refit,
  edits,
  holdings,
  counts,
  hands,
  flaws,
  pairs: () => SUSPECTS,
};
