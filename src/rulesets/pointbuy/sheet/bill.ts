/** What a build costs. Every price comes from the rules. */
import type { Bill, BillItem } from '../../../sim/ruleset.js';
import type { Attack, Build, Power } from '../build.js';
import { priceOf } from '../catalog/entry.js';
import type { Rules } from '../rules.js';
import { isShove, nameOf, RECOVER } from './names.js';

/** The id of the price of each multiplier other than 1. */
export const TYPING_IDS: ReadonlyMap<number, string> = new Map([
  [4, 'typing-double-weakness'],
  [2, 'typing-weakness'],
  [0.5, 'typing-resistance'],
  [0.25, 'typing-double-resistance'],
  [0, 'typing-immunity'],
]);

/** House prices may be fractions, whose sums must not tip a rounding or a budget. */
const tidy = (points: number): number => Math.round(points * 1e9) / 1e9 + 0;
const share = (points: number, part: number): number => (part === 1 ? points : Math.ceil(tidy(points * part)));

/** Nothing is refunded for going below a baseline. */
function cost(rules: Rules, id: string, steps = 1): number {
  return steps > 0 ? priceOf(rules.costs[id], steps) : 0;
}

function forTargets(points: number, targets: number, rules: Rules): number {
  return tidy(points * (1 + (targets - 1) * rules.multipliers.target));
}

let last: { chart: Build['chart']; costs: Rules['costs']; points: number } | undefined;

export function typingCost(chart: Build['chart'], rules: Rules): number {
  // A search bills the same chart many times in a row.
  if (last?.chart === chart && last.costs === rules.costs) return last.points;
  const multipliers = Object.values(chart);
  let points = 0;
  for (const [multiplier, id] of TYPING_IDS) {
    let count = 0;
    for (const each of multipliers) if (each === multiplier) count++;
    points += cost(rules, id, count);
  }
  last = { chart, costs: rules.costs, points };
  return points;
}

export function costForOneTarget(attack: Attack, rules: Rules): number {
  let points =
    cost(rules, 'accuracy', attack.accuracy) +
    cost(rules, 'damage', attack.dice - 1) +
    cost(rules, 'range', attack.range - rules.baseline.range);
  let drawback = false;
  for (const effect of attack.effects) {
    const price = cost(rules, effect, isShove(effect) ? attack.squares : 1);
    drawback ||= price < 0;
    points += price;
  }
  return drawback ? Math.max(rules.leastAttackCost, tidy(points)) : tidy(points);
}

/** Before its slot's discount: the figure by which the main attack caps the secondary ones. */
export function fullCost(attack: Attack, rules: Rules): number {
  return forTargets(costForOneTarget(attack, rules), attack.targets, rules);
}

export function attackCost(attack: Attack, rules: Rules): number {
  return share(fullCost(attack, rules), attack.slot === 'main' ? 1 : rules.multipliers[attack.slot]);
}

/** The dice and range of a Recover-like power, for one target. */
function healingCost(power: Power, rules: Rules): number {
  return cost(rules, 'damage', power.dice - 1) + cost(rules, 'range', power.range - rules.baseline.healingRange);
}

export function powerCost(power: Power, rules: Rules): number {
  const healing = power.id === RECOVER ? forTargets(healingCost(power, rules), power.targets, rules) : 0;
  return share(healing + cost(rules, power.id), power.encounter ? rules.multipliers.encounterPower : 1);
}

/** The bill's total, without the labels. */
export function totalOf(build: Build, rules: Rules): number {
  let total =
    typingCost(build.chart, rules) +
    cost(rules, 'hp', build.hp - rules.baseline.hp) +
    cost(rules, 'defense', build.defense) +
    cost(rules, 'save', build.save) +
    cost(rules, 'agility', build.agility) +
    cost(rules, 'move', build.move - rules.baseline.move);
  for (const id of build.moveTypes) total += cost(rules, id);
  for (const id of build.traits) total += cost(rules, id);
  for (const attack of build.attacks) total += attackCost(attack, rules);
  for (const power of build.powers) total += powerCost(power, rules);
  return tidy(total);
}

export function billOf(build: Build, rules: Rules): Bill {
  const item = (label: string, points: number): BillItem => ({ label, points: tidy(points) });
  const stat = (label: string, id: string, steps: number): BillItem[] =>
    steps > 0 ? [item(label, cost(rules, id, steps))] : [];
  const attack = (one: Attack): BillItem => {
    const discounted = one.slot === 'main' ? '' : `, ${fullCost(one, rules)} in full`;
    return item(`${one.name} (${one.slot} attack${discounted})`, attackCost(one, rules));
  };
  const items = [
    item(`Typing (${build.types.join('/')})`, typingCost(build.chart, rules)),
    ...stat(`HP ${build.hp}`, 'hp', build.hp - rules.baseline.hp),
    ...stat(`Defense +${build.defense}`, 'defense', build.defense),
    ...stat(`Save +${build.save}`, 'save', build.save),
    ...stat(`Agility +${build.agility}`, 'agility', build.agility),
    ...stat(`Move ${build.move}`, 'move', build.move - rules.baseline.move),
    ...build.moveTypes.map((id) => item(`${nameOf('moveTypes', id, rules)} (move type)`, cost(rules, id))),
    ...build.traits.map((id) => item(`${nameOf('traits', id, rules)} (trait)`, cost(rules, id))),
    ...build.attacks.map(attack),
    ...build.powers.map((one) =>
      item(`${one.name} (${one.encounter ? 'encounter ' : ''}power)`, powerCost(one, rules)),
    ),
  ];
  return { items, total: totalOf(build, rules), budget: build.budget };
}
