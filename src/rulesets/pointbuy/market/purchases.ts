/** The rows of an audit, and how many of each a build holds. */
import type { Purchase, PurchaseRef } from '../../../sim/market.js';
import type { Attack, Build, Slot } from '../build.js';
import { priceOf } from '../catalog/entry.js';
import { catalogOf } from '../catalog/additions.js';
import type { Rules } from '../rules.js';
import { TYPING_IDS } from '../sheet/bill.js';
import { isShove, nameOf } from '../sheet/names.js';
import { maxSizeOf } from '../sheet/species.js';
import { STATS } from './draft.js';
import { NOT_FOR_MAIN } from './sense.js';
import type { Bracket } from './stock.js';
import { TERRAIN } from './venues.js';

export type Stat = (typeof STATS)[number];
export const ATTACK_STATS = ['accuracy', 'damage', 'range'] as const;
export type AttackStat = (typeof ATTACK_STATS)[number];

export interface Step extends Purchase {
  /** It is tried on any build, however many steps that has. */
  far?: true;
}

/** A step is tried on builds that have bought about that far, so that they stay what they were. */
export const standsNear = (has: number, step: number): boolean => has >= step - 3 && has <= step + 1;

const SLOTS: Slot[] = ['main', 'secondary', 'encounter'];
const KINDS = { effects: 'effect', powers: 'power', traits: 'trait', moveTypes: 'move type' } as const;
const UNMEASURABLE = new Map([['forewarn', "Both sides already know each other's sheets, so it tells nothing."]]);
const FOR_TEAMS = ['assist', 'helping-hand', 'intimidate'];
/** A step gets a row if this share of the builds have bought the one before, and is `far` if fewer stand near it. */
const SOME = 0.1;
const MOST_STEPS = 12;
const FAR = 'Few of these builds stop near this step, so it was tried on builds altered to stand there.';
const IDLE = { powers: 'The tactics never found it worth a turn.', moveTypes: 'No route was the better for it.' };

const titled = (id: string): string => id[0].toUpperCase() + id.slice(1).replaceAll('-', ' ');

export function shareOf(slot: string | undefined, { multipliers }: Rules): number {
  return slot === 'secondary' || slot === 'encounter' ? multipliers[slot] : 1;
}

/** With its slot's discount, and before any rounding. */
export function listedPrice({ id, step = 1, slot }: PurchaseRef, rules: Rules): number {
  return (priceOf(rules.costs[id], step) - priceOf(rules.costs[id], step - 1)) * shareOf(slot, rules);
}

export function statSteps(build: Build, stat: Stat, rules: Rules): number {
  return build[stat] - (stat === 'move' ? rules.baseline.move : 0);
}

export function attackSteps({ accuracy, dice, range }: Attack, stat: AttackStat, rules: Rules): number {
  return stat === 'accuracy' ? accuracy : stat === 'damage' ? dice - 1 : range - rules.baseline.range;
}

export const HP: Purchase = { id: 'hp', name: 'HP', kind: 'stat', isHp: true };

export function stepOf(id: Stat | AttackStat, step: number, slot?: Slot): Purchase {
  return { id, name: titled(id), kind: 'stat', step, slot };
}

export function entryOf(rules: Rules, list: keyof typeof KINDS, id: string, slot?: Slot, step?: number): Purchase {
  const whenIdle = list === 'powers' || list === 'moveTypes' ? IDLE[list] : undefined;
  return {
    id,
    name: nameOf(list, id, rules),
    kind: KINDS[list],
    slot,
    step,
    whenIdle,
    mattersIn: list === 'moveTypes' ? TERRAIN : FOR_TEAMS.includes(id) ? 'teams' : undefined,
    unmeasurable: UNMEASURABLE.get(id),
  };
}

function multiplied(id: string, name: string, key: keyof Rules['multipliers'], rules: Rules): Purchase {
  return { id, name, kind: 'multiplier', multiplier: { rule: `multipliers.${key}`, value: rules.multipliers[key] } };
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);

/** The `usual` steps, and those that builds have `bought` beyond them. */
function stepsOf(id: Stat | AttackStat, usual: number, bought: number[], slot?: Slot): Step[] {
  const common = (test: (has: number) => boolean): boolean => bought.filter(test).length > SOME * bought.length;
  return upTo(MOST_STEPS)
    .filter((step) => step <= usual || common((has) => has >= step - 1))
    .map((step) => {
      const far = bought.length > 0 && !common((has) => standsNear(has, step));
      return { ...stepOf(id, step, slot), ...(far && { far, note: FAR }) };
    });
}

function trippingNote(die: number, rules: Rules): string | undefined {
  const most = maxSizeOf(die, rules);
  if (most >= rules.effects.tripping.large) return undefined;
  return `No foe of this class is above Size ${most}, so it never gains a die.`;
}

export function purchases({ budget, die }: Bracket, rules: Rules, builds: readonly Build[] = []): Purchase[] {
  // About one step past what a build of this budget usually buys.
  const most = Math.max(2, Math.min(8, Math.round(Math.sqrt(budget / 2.2))));
  const few = Math.max(2, most - 1);
  const mains = builds.flatMap(({ attacks }) => attacks.find(({ slot }) => slot === 'main') ?? []);
  const statRows = (id: Stat): Step[] => {
    const bought = builds.map((build) => statSteps(build, id, rules));
    return stepsOf(id, id === 'defense' || id === 'agility' ? most : few, bought);
  };
  const attackRows = (id: AttackStat): Step[] => {
    const bought = mains.map((attack) => attackSteps(attack, id, rules));
    return stepsOf(id, most, bought, 'main');
  };
  const effect = (id: string, slot: Slot): Purchase[] => {
    if (slot === 'main' && NOT_FOR_MAIN.includes(id)) return [];
    if (id === 'tripping') return [{ ...entryOf(rules, 'effects', id, slot), note: trippingNote(die, rules) }];
    if (!isShove(id)) return [entryOf(rules, 'effects', id, slot)];
    return upTo(slot === 'main' ? 2 : 1).map((step) => entryOf(rules, 'effects', id, slot, step));
  };
  const priced = [
    HP,
    ...STATS.flatMap(statRows),
    ...ATTACK_STATS.flatMap(attackRows),
    ...[...catalogOf(rules).effects.keys()].flatMap((id) => SLOTS.flatMap((slot) => effect(id, slot))),
    ...(['powers', 'traits', 'moveTypes'] as const).flatMap((list) =>
      [...catalogOf(rules)[list].keys()].map((id) => entryOf(rules, list, id)),
    ),
    ...[...TYPING_IDS.values()].map((id) => ({
      id,
      name: titled(id.replace('typing-', '')),
      kind: 'typing',
      innate: true,
    })),
  ];
  return [
    ...priced.map((purchase) => ({ ...purchase, listed: listedPrice(purchase, rules) })),
    multiplied('secondary', 'A secondary attack', 'secondary', rules),
    multiplied('encounter', 'An encounter attack', 'encounter', rules),
    multiplied('encounter-power', 'An encounter power', 'encounterPower', rules),
    { ...multiplied('targets', 'A second target', 'target', rules), mattersIn: 'teams' },
  ];
}

/** Other attacks and encounter powers count whole, so that nothing on the bill counts twice. */
export function holdings(build: Build, rules: Rules): { purchase: PurchaseRef; amount: number }[] {
  const held: PurchaseRef[] = [];
  const steps = (id: string, count: number, slot?: Slot): void => {
    for (let step = 1; step <= count; step++) held.push({ id, step, slot });
  };
  for (const stat of STATS) steps(stat, statSteps(build, stat, rules));
  for (const attack of build.attacks) {
    const { slot } = attack;
    if (slot !== 'main') {
      held.push({ id: slot });
      continue;
    }
    for (const stat of ATTACK_STATS) steps(stat, attackSteps(attack, stat, rules), slot);
    for (const id of attack.effects) {
      if (isShove(id)) steps(id, attack.squares, slot);
      else held.push({ id, slot });
    }
    if (attack.targets > 1) held.push({ id: 'targets' });
  }
  const typing = Object.values(build.chart).flatMap((multiplier) => TYPING_IDS.get(multiplier) ?? []);
  const powers = build.powers.map(({ id, encounter }) => (encounter ? 'encounter-power' : id));
  for (const id of [...typing, ...powers, ...build.traits, ...build.moveTypes]) held.push({ id });
  return [...held.map((purchase) => ({ purchase, amount: 1 })), { purchase: HP, amount: build.hp - rules.baseline.hp }];
}
