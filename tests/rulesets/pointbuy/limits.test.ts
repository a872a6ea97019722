import { describe, expect, it } from 'vitest';
import { withPoints } from '../../../src/rulesets/pointbuy/campaign/advance.js';
import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';
import { totalOf } from '../../../src/rulesets/pointbuy/sheet/bill.js';
import { counts } from '../../../src/rulesets/pointbuy/sheet/counts.js';
import { isLegal } from '../../../src/rulesets/pointbuy/sheet/legality.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { breaches } from '../../../src/sim/limits.js';

const { market } = pointbuy;
const rulebook = pointbuy.rules.parse({});
const under = (limits) => pointbuy.rules.parse({ limits });

function shopAt(seed, rules) {
  const dice = new SeededDice(seed, 'limits');
  dice.start(0);
  return { rules, dice };
}

function read(sheet, rules) {
  const problems = [];
  const build = pointbuy.resolve('It', pointbuy.sheet.parse(sheet), { rules, report: (one) => problems.push(one) });
  return { build, problems, illegal: problems.filter(({ severity }) => severity !== 'warning') };
}

const SHEET = {
  types: ['Ice'],
  die: 8,
  hp: 26,
  agility: 4,
  traits: ['Ice STAB', 'Insomnia', 'Own Tempo'],
  attacks: [
    { name: 'Ice Beam', damage: 3, range: 7, targets: 2, effects: ['Freeze', 'Push 3'] },
    { name: 'Tackle' },
    { name: 'Bite' },
  ],
  powers: [{ name: 'Protect', encounter: true }],
};

const STRICT = [
  { banned: ['sleep', 'flinching', 'recover', 'slow-start', 'armor'], max: { agility: 1, range: 1, push: 1 } },
  { banned: ['secondary', 'damage', 'encounter-power'], max: { hp: 2, accuracy: 1, encounter: 1 } },
  { banned: ['encounter', 'typing-immunity', 'no-damage'], max: { 'typing-weakness': 3, targets: 0 } },
  {
    apart: [
      ['hp', 'defense'],
      ['range', 'agility'],
      ['secondary', 'save'],
      ['accuracy', 'paralysis'],
    ],
  },
];

describe('rules.limits', () => {
  it('is no part of the rules until it is written', () => {
    expect(Object.keys(rulebook)).not.toContain('limits');
  });

  it('takes names as they are typed, homebrew among them', () => {
    const homebrew = { traits: { 'Thick Hide': { cost: 2, when: 'hit', heal: 1 } } };
    const limits = { banned: 'Own Tempo, thick hide, Protect', max: { HP: 3, 'Encounter Power': 1 } };
    expect(pointbuy.rules.parse({ homebrew, limits }).limits).toEqual({
      banned: ['own-tempo', 'thick-hide', 'detect'],
      max: { hp: 3, 'encounter-power': 1 },
      apart: [],
    });
  });

  it.each([
    [{ banned: ['insomnia'] }, ['traits', 1], 'It has Insomnia, but "insomnia" is banned.'],
    [{ banned: ['detect'] }, ['powers', 0], 'It has Protect (a form of Detect), but "detect" is banned.'],
    [{ max: { hp: 5 } }, ['hp'], 'It has 26 HP, and the limit is 25 HP.'],
    [{ max: { agility: 3 } }, ['agility'], 'It has Agility +4, and the limit is Agility +3.'],
    [{ max: { range: 5 } }, ['attacks', 0, 'range'], 'Ice Beam has Range 7, and the limit is Range 6.'],
    [{ max: { damage: 1 } }, ['attacks', 0, 'damage'], 'Ice Beam has 3d4, and the limit is 2d4.'],
    [{ max: { push: 2 } }, ['attacks', 0, 'effects', 1], 'Ice Beam has Push 3, and the limit is Push 2.'],
    [{ max: { secondary: 1 } }, ['attacks', 2], 'It has 2 secondary attacks, and the limit is 1 secondary attack.'],
    [{ apart: [['freeze', 'own-tempo']] }, ['traits', 2], "It has Own Tempo, which may not go with Ice Beam's Freeze."],
  ])('%j is reported on its line', (limits, path, message) => {
    expect(read(SHEET, under(limits)).illegal).toMatchObject([{ severity: 'illegal', path, message }]);
  });

  it('allows a build that is exactly at each cap', () => {
    const max = Object.fromEntries(counts(read(SHEET, rulebook).build, rulebook));
    expect(read(SHEET, under({ max, apart: [['freeze', 'sleep']] })).illegal).toEqual([]);
  });
});

describe.each(STRICT)('under %j', (limits) => {
  const rules = under(limits);
  const broken = (build) => breaches(counts(build, rules), rules.limits);

  it('samples, and what they could buy next, are legal', () => {
    const shop = shopAt(1, rules);
    for (const bracket of market.classes(rules)) {
      for (let i = 0; i < 60; i++) {
        const free = market.sample(bracket, shopAt(i, rulebook));
        const anchor = [undefined, { build: free, keep: 'species' }, { build: free, keep: 'everything' }][i % 3];
        const build = market.sample(bracket, shop, anchor);
        expect(broken(build)).toEqual([]);
        expect(isLegal(build, rules)).toBe(true);
        if (!anchor) expect(totalOf(build, rules)).toBeLessThanOrEqual(bracket.budget);
        if (i < 2) expect(market.prices.next(build, rules).flatMap((pair) => broken(pair.with))).toEqual([]);
      }
    }
  });

  it('a level is spent legally', () => {
    for (const species of ['Charmander', 'Poliwag', 'Hypno', 'Pikachu', 'Chansey', 'Blastoise', 'Milotic']) {
      for (const level of [5, 30, 70]) {
        const { build, illegal } = read({ species, level }, rules);
        expect(illegal.filter(({ path }) => path[0] !== 'chart')).toEqual([]);
        expect(totalOf(build, rules)).toBeLessThanOrEqual(build.budget);
      }
    }
  });
});

it('a portable sheet is told what the limits took from its moves', () => {
  const sheet = { species: 'Poliwag', level: 30, moves: ['Body Slam', 'Hypnosis'] };
  const { build, problems } = read(sheet, under({ banned: ['sleep', 'paralysis'] }));
  expect(build.attacks).toMatchObject([{ name: 'Body Slam', effects: [] }]);
  expect(problems.map(({ message }) => message)).toEqual([
    'Under rules.limits, Body Slam goes without Paralysis.',
    'Under rules.limits, Hypnosis is left out.',
  ]);
});

it('a campaign buys HP only up to its cap', () => {
  const { build } = read(SHEET, rulebook);
  expect(withPoints(build, 200, under({ max: { hp: 9 } })).hp).toBe(29);
});

it('says so when no species can keep to the limits', () => {
  const rules = under({ banned: ['typing-weakness', 'typing-resistance'] });
  expect(() => market.sample({ budget: 35, die: 8 }, shopAt(1, rules))).toThrow(/no legal build.*35 points, d8/);
});
