import { expect, it } from 'vitest';
import { listRules } from '../../../src/analysis/rules/rules.js';
import { CATALOG } from '../../../src/rulesets/pointbuy/catalog/index.js';
import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';
import { loadScenario } from '../../support/host.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { describeConformance } from '../../support/conformance.js';

const BUILDS = 24;
const TYPES = ['Normal', 'Fire', 'Water', 'Grass', 'Electric', 'Ground', 'Rock', 'Ghost', 'Flying', 'Ice', 'Poison'];

const dice = new SeededDice(1, 'builds');
const roll = (sides) => dice.roll(sides, 0);
const pick = (list) => list[roll(list.length) - 1];

/** Deals a part of the catalog out among the builds, so that each entry goes to at least one. */
function deal(kind, each) {
  const entries = [...CATALOG[kind].values()].map((entry) => [roll(30_000), entry]).sort((x, y) => x[0] - y[0]);
  return (hand) => Array.from({ length: each }, (_, i) => entries[(hand * each + i) % entries.length][1]);
}
const [effects, powers, traits, ways] = [
  deal('effects', 1),
  deal('powers', 2),
  deal('traits', 2),
  deal('moveTypes', 1),
];

function sheet(i) {
  const bought = [...traits(i), ...ways(i)];
  const needed = bought.flatMap(({ requires }) => requires?.types?.slice(0, 1) ?? []);
  const types = [...new Set([...needed, pick(TYPES)])].slice(0, 2);
  const fitting = (entries) =>
    entries
      .filter(({ requires }) => requires?.types?.some((type) => types.includes(type)) ?? true)
      .map(({ name }) => name);
  const attack = (slot, entries) => ({
    name: `The ${slot}`,
    slot,
    type: pick([types[0], pick(TYPES)]),
    accuracy: roll(2),
    damage: 1 + roll(2),
    range: pick([1, 1, 3, 5]),
    effects: entries.map(({ name, id }) => (['push', 'pull'].includes(id) ? `${name} 2` : name)),
  });
  return {
    types,
    die: i % 6 === 5 ? 12 : 8,
    size: i % 6 === 5 ? 1 + Math.min(3, Math.ceil(i / 6)) : 1,
    hp: 19 + roll(8),
    defense: roll(2) - 1,
    save: roll(3) - 1,
    agility: roll(4) - 1,
    move: 3 + roll(3),
    traits: fitting(traits(i)),
    moveTypes: fitting(ways(i)),
    attacks: [
      { ...attack('main', effects(i)), accuracy: 4, damage: 4, targets: pick([1, 1, 2]) },
      { ...attack('secondary', effects(i + 7)), accuracy: 1, damage: 2 },
      attack('encounter', effects(i + 15)),
    ],
    powers: powers(i).map(({ id, name }) => ({
      name,
      encounter: roll(3) === 1,
      ...(id === 'recover' && { damage: 2, range: 3, targets: roll(2) }),
    })),
  };
}

const names = Array.from({ length: BUILDS }, (_, i) => `Build ${i + 1}`);
const builds = Object.fromEntries(names.map((name, i) => [name, sheet(i)]));
const items = { Potion: { heal: 8 }, 'Full Heal': { cure: 'all' } };
const chunks = (list, size) =>
  Array.from({ length: list.length / size }, (_, i) => list.slice(i * size, (i + 1) * size));

/** Pairs all the builds off, in sides of `size` that `team` arranges. */
function scenario(size, team, { rules, from = names, ...rest } = {}) {
  const sides = chunks(from, size).map((members, i) => [`Team ${i + 1}`, team(members)]);
  const matchups = chunks(
    sides.map(([name]) => name),
    2,
  );
  return {
    ruleset: 'pointbuy',
    maxRounds: 25,
    rules: { items, ...rules },
    builds,
    teams: Object.fromEntries(sides),
    matchups,
    ...rest,
  };
}
const bench = (members) => ({ bench: members, items: ['Potion', 'Potion', 'Full Heal'] });
const together = ([first, second, ...rest]) => ({ together: [first, second, bench(rest)] });

// The same from either end, so that neither side is favoured.
const map = [
  '................',
  '......#..#......',
  '..A...~~~~...B..',
  '......~~~~......',
  '..A..=....=..B..',
  '.....=.##.=.....',
  '..A..........B..',
  '.......==.......',
  '................',
].join('\n');
const small = names.filter((name) => builds[name].size <= 2).slice(0, 16);

const otherReadings = Object.fromEntries(
  listRules(pointbuy)
    .rules.filter(({ path, otherReadings }) => /^rules\.\w+$/.test(path) && otherReadings.length > 0)
    .filter(({ path }) => path !== 'rules.idleDrawbacks')
    .map(({ path, otherReadings }) => [path.slice('rules.'.length), otherReadings.map(({ value }) => value)]),
);
const reading = (at) => Object.fromEntries(Object.entries(otherReadings).map(([key, values]) => [key, values.at(at)]));

const duels = scenario(1, (members) => members);

it('has builds that between them have everything in the catalog, and every size', async () => {
  const all = [...(await loadScenario(duels)).builds.values()].map(({ build }) => build);
  const had = (of) => new Set(all.flatMap(of));
  expect(had((build) => build.attacks.flatMap((attack) => attack.effects))).toEqual(new Set(CATALOG.effects.keys()));
  expect(had((build) => build.powers.map(({ id }) => id))).toEqual(new Set(CATALOG.powers.keys()));
  expect(had((build) => build.traits)).toEqual(new Set(CATALOG.traits.keys()));
  expect(had((build) => build.moveTypes)).toEqual(new Set(CATALOG.moveTypes.keys()));
  expect(had((build) => build.size)).toEqual(new Set([1, 2, 3, 4]));
});

await describeConformance('duels', [duels], { battles: 3, fairnessBattles: 50 });
await describeConformance('benches with items', [scenario(3, bench)], { battles: 1, fairnessBattles: 15 });
await describeConformance('teams', [scenario(4, together)], { battles: 1, fairnessBattles: 10 });
await describeConformance(
  'terrain',
  [scenario(1, bench, { field: { map }, from: small }), scenario(4, together, { field: { map }, from: small })],
  { battles: 1, fairnessBattles: 6 },
);
await describeConformance(
  'the other readings of the rulings',
  [scenario(1, bench, { rules: reading(0), field: { distance: 1 } }), scenario(4, together, { rules: reading(-1) })],
  { battles: 1, fairnessBattles: 6 },
);
