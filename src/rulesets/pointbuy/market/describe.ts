/** What a build is like: for a reader, and for a search's model of strength. */
import type { Attack, Build } from '../build.js';
import { priceOf } from '../catalog/entry.js';
import type { Rules } from '../rules.js';
import { attackCost, fullCost } from '../sheet/bill.js';
import { nameOf } from '../sheet/names.js';
import { STATS } from './draft.js';

/** No number is told apart from larger ones beyond this many steps. */
const MOST_STEPS = 16;
const HP_A_STEP = 2;

const ladders = new Map<string, string[]>();

/** A label for each step up to so many, so that near numbers share most of theirs. */
function steps(labels: string[], name: string, count: number): void {
  let ladder = ladders.get(name);
  if (!ladder) ladders.set(name, (ladder = Array.from({ length: MOST_STEPS }, (_, step) => `${name} ${step}`)));
  for (let step = 0; step < count && step < MOST_STEPS; step++) labels.push(ladder[step]);
}

export function features({ attacks, powers, traits, moveTypes }: Build, rules: Rules): string[] {
  const habits = [
    attacks.some(({ range }) => range > rules.baseline.range) && 'Range',
    attacks.some(({ targets }) => targets > 1) && 'Several targets',
    attacks.some(({ slot }) => slot === 'secondary') && 'Secondary attack',
    attacks.some(({ slot }) => slot === 'encounter') && 'Encounter attack',
  ];
  const names = [
    ...attacks.flatMap(({ effects }) => effects.map((id) => nameOf('effects', id, rules))),
    ...powers.map(({ id }) => nameOf('powers', id, rules)),
    ...traits.map((id) => nameOf('traits', id, rules)),
    ...moveTypes.map((id) => nameOf('moveTypes', id, rules)),
    ...habits.filter((habit) => habit !== false),
  ];
  return [...new Set(names)];
}

export function descriptors(build: Build, rules: Rules): string[] {
  const { attacks, powers, traits, moveTypes, types } = build;
  const labels = [...traits, ...moveTypes, ...types, types.join('/')];
  steps(labels, 'hp', (build.hp - rules.baseline.hp) / HP_A_STEP);
  for (const stat of STATS) steps(labels, stat, build[stat] - (stat === 'move' ? rules.baseline.move : 0));
  for (const { id, encounter } of powers) labels.push(encounter ? `${id} once` : id);
  const seen = { main: 0, secondary: 0, encounter: 0 };
  // A slot's dearest attack does most of its work, so it has labels of its own.
  for (const attack of attacks.toSorted((a, b) => fullCost(b, rules) - fullCost(a, rules))) {
    const place = attack.slot + Math.min(2, seen[attack.slot]++);
    labels.push(place);
    steps(labels, `${place} accuracy`, attack.accuracy + Number(types.includes(attack.type)));
    steps(labels, `${place} dice`, attack.effects.includes('no-damage') ? 0 : attack.dice - 1);
    steps(labels, `${place} range`, attack.range - 1);
    for (const id of attack.effects) labels.push(`${place} ${id}`);
    if (attack.dice > 1 || attack.effects.length > 0) labels.push(`${attack.slot} ${attack.type}`);
  }
  return labels;
}

/** Its quality, its way of attacking, and the dearest effect or power that it can use again and again. */
export function archetype(build: Build, rules: Rules): string {
  const { attacks, powers, agility, defense, hp, die } = build;
  const spentOn = (slot: Attack['slot']): number =>
    attacks.reduce((sum, attack) => sum + (attack.slot === slot ? attackCost(attack, rules) : 0), 0);
  const once = spentOn('encounter') > spentOn('main') + spentOn('secondary');
  const chief = attacks
    .filter(({ slot }) => (slot === 'encounter') === once)
    .reduce((best, each) => (fullCost(each, rules) > fullCost(best, rules) ? each : best), attacks[0]);
  const qualities: [string, number][] = [
    ['', 1],
    ['quick ', (agility + 0.5) / (0.4 * die)],
    ['hard-to-hit ', (defense + 0.5) / (0.5 * die)],
    ['bulky ', hp / (1.5 * rules.baseline.hp)],
  ];
  const [quality] = qualities.reduce((best, each) => (each[1] > best[1] ? each : best));
  const role = chief.range > rules.baseline.move ? 'snipers' : chief.range > 1 ? 'skirmishers' : 'brawlers';
  const tricks = [
    ...chief.effects.map((id) => ({ name: nameOf('effects', id, rules), price: priceOf(rules.costs[id], 1) })),
    // A power is bought for its own sake, so it says more of a build than an effect does.
    ...powers.flatMap(({ id, encounter }) => (encounter ? [] : { name: nameOf('powers', id, rules), price: Infinity })),
  ].filter(({ price }) => price > 0);
  const [trick] = tricks.sort((a, b) => b.price - a.price || a.name.localeCompare(b.name));
  const means = [once && 'encounter attacks', trick?.name].filter(Boolean).join(' and ');
  return `${quality}${role}${means && ` with ${means}`}`;
}
