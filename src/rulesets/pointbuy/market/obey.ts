/** Takes from a draft what `rules.limits` forbid, whatever that does to its bill or its sense. */
import { breaches, limitsOf } from '../../../sim/limits.js';
import type { Build } from '../build.js';
import type { Rules } from '../rules.js';
import { attackCost, powerCost, totalOf, TYPING_IDS } from '../sheet/bill.js';
import { counts } from '../sheet/counts.js';
import { isShove, RECOVER } from '../sheet/names.js';
import { copyOf, setEffects } from './draft.js';

/** The next multiplier toward neutral. */
const MILDER = new Map([
  [4, 2],
  [0, 0.25],
  [0.25, 0.5],
]);

/** Keeps the dearest `most` of the items that count. */
function keeping<Item>(items: Item[], counting: Item[], most: number, cost: (item: Item) => number): Item[] {
  const extra = counting.toSorted((a, b) => cost(b) - cost(a)).slice(most);
  return items.filter((item) => !extra.includes(item));
}

/** Lowers a number that is bought in steps, wherever it is above `most` of them. Any other id changes nothing. */
function lowerSteps(draft: Build, id: string, most: number, { baseline }: Rules): void {
  if (id === 'hp' || id === 'move') draft[id] = Math.min(draft[id], baseline[id] + most);
  if (id === 'defense' || id === 'save' || id === 'agility') draft[id] = Math.min(draft[id], most);
  for (const move of [...draft.attacks, ...draft.powers.filter((power) => power.id === RECOVER)]) {
    const attack = 'slot' in move;
    if (id === 'damage') move.dice = Math.min(move.dice, 1 + most);
    if (id === 'targets') move.targets = Math.min(move.targets, 1 + most);
    if (id === 'range') move.range = Math.min(move.range, (attack ? baseline.range : baseline.healingRange) + most);
    if (attack && id === 'accuracy') move.accuracy = Math.min(move.accuracy, most);
    if (attack && most > 0 && isShove(id) && move.effects.includes(id)) move.squares = Math.min(move.squares, most);
  }
}

function lower(draft: Build, id: string, most: number, rules: Rules): void {
  lowerSteps(draft, id, most, rules);
  const { attacks, powers } = draft;
  if (id === 'secondary' || id === 'encounter') {
    const inSlot = attacks.filter(({ slot }) => slot === id);
    draft.attacks = keeping(attacks, inSlot, most, (attack) => attackCost(attack, rules));
  } else if (id === 'encounter-power') {
    const once = powers.filter(({ encounter }) => encounter);
    draft.powers = keeping(powers, once, most, (power) => powerCost(power, rules));
  } else if (id.startsWith('typing-')) {
    let seen = 0;
    const chart = Object.entries(draft.chart).map(([type, multiplier]): [string, number] => {
      const extra = TYPING_IDS.get(multiplier) === id && ++seen > most;
      return [type, extra ? (MILDER.get(multiplier) ?? 1) : multiplier];
    });
    draft.chart = Object.fromEntries(chart.filter(([, multiplier]) => multiplier !== 1));
  }
  if (most > 0) return;
  const other = (each: string): boolean => each !== id;
  for (const attack of draft.attacks) setEffects(attack, attack.effects.filter(other));
  draft.powers = draft.powers.filter((power) => other(power.id));
  draft.traits = draft.traits.filter(other);
  draft.moveTypes = draft.moveTypes.filter(other);
}

/** Of two that must be apart: a drawback, which was taken only for its refund, or else the cheaper. Typing goes last. */
function lesser(draft: Build, ids: [string, string], rules: Rules): string {
  const [first, second] = ids.map((id) => {
    if (id.startsWith('typing-')) return Infinity;
    const without = copyOf(draft);
    lower(without, id, 0, rules);
    return totalOf(draft, rules) - totalOf(without, rules);
  });
  return ids[first < second ? 0 : 1];
}

export function obeyLimits(draft: Build, rules: Rules): void {
  const limits = limitsOf(rules);
  while (limits) {
    const breach = breaches(counts(draft, rules), limits).at(0);
    if (!breach) return;
    if (breach.kind === 'apart') lower(draft, lesser(draft, [breach.id, breach.other], rules), 0, rules);
    else lower(draft, breach.id, breach.most, rules);
  }
}

/** Lowers only the numbers that are over a cap, and drops nothing. */
export function obeyCaps(draft: Build, rules: Rules): void {
  const limits = limitsOf(rules);
  for (const breach of limits ? breaches(counts(draft, rules), limits) : [])
    if (breach.kind !== 'apart') lowerSteps(draft, breach.id, breach.most, rules);
}
