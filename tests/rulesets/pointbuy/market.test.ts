import { describe, expect, it } from 'vitest';
import { CATALOG } from '../../../src/rulesets/pointbuy/catalog/index.js';
import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';
import { makesSense } from '../../../src/rulesets/pointbuy/market/sense.js';
import { totalOf } from '../../../src/rulesets/pointbuy/sheet/bill.js';
import { SeededDice } from '../../../src/sim/dice.js';

const { market } = pointbuy;
const rules = pointbuy.rules.parse({});
const classes = market.classes(rules);

function shopAt(seed, inForce = rules) {
  const dice = new SeededDice(seed, 'market');
  dice.start(0);
  return { rules: inForce, dice };
}

const samples = (bracket, count, shop = shopAt(1)) => Array.from({ length: count }, () => market.sample(bracket, shop));

/** Its sheet is legal, within the budget, and gives the same build again. */
function expectSound(build, { budget }, inForce = rules) {
  const faults = [];
  const report = (problem) => problem.severity === 'warning' || faults.push(problem.message);
  const sheet = pointbuy.sheet.parse(market.toSheet(build, inForce));
  expect(pointbuy.resolve('Made up', sheet, { rules: inForce, report })).toEqual(build);
  expect(faults).toEqual([]);
  expect(totalOf(build, inForce)).toBeLessThanOrEqual(budget);
}

function walk(start, bracket, steps, shop, anchor) {
  const builds = [start];
  for (let step = 0; step < steps; step++) {
    const last = builds.at(-1);
    const before = JSON.stringify(last);
    const next = market.neighbour(last, bracket, shop, anchor);
    expect(JSON.stringify(last)).toBe(before);
    if (next) builds.push(next);
  }
  expect(builds.length).toBeGreaterThan(0.9 * steps);
  return builds;
}

describe('sample', () => {
  it.each(classes)('spends $budget points legally and sensibly', (bracket) => {
    const builds = samples(bracket, 200);
    for (const build of builds) {
      expectSound(build, bracket);
      expect(totalOf(build, rules)).toBe(bracket.budget);
      expect(market.describeClass(market.classOf(build, rules))).toBe(pointbuy.profile(build, rules).class);
      expect([build.die, build.species === null, makesSense(build)]).toEqual([bracket.die, false, true]);
      expect(build.attacks.length + build.powers.length).toBeLessThanOrEqual(4);
    }
    const ranged = builds.filter(({ attacks }) => attacks[0].range > 1).length;
    expect(Math.min(ranged, builds.length - ranged)).toBeGreaterThan(50);
    expect(samples(bracket, 5)).toEqual(builds.slice(0, 5));
  });

  it('buys everything in the catalog now and then', () => {
    const builds = classes.flatMap((bracket) => samples(bracket, 1500));
    const seen = new Set(builds.flatMap((build) => market.features(build, rules)));
    // Only Kecleon can have Color Change.
    const missing = Object.values(CATALOG).flatMap((entries) =>
      [...entries.values()].filter(({ name }) => !seen.has(name)),
    );
    expect(missing.map(({ name }) => name).filter((name) => name !== 'Color Change')).toEqual([]);
  });

  it.each([
    { costs: { hp: 0, defense: 0, damage: 0.5 } },
    { maxAttacks: 1, idleDrawbacks: false, generation: 1 },
    { baseline: { range: 2, hp: 5 }, costs: { hp: 3 }, generation: 9 },
  ])('follows the house rules %j', (house) => {
    const inForce = pointbuy.rules.parse(house);
    const shop = shopAt(2, inForce);
    for (const bracket of [{ budget: 2, die: 4 }, classes[1], { budget: 300, die: 12 }])
      for (const build of samples(bracket, 15, shop)) {
        expectSound(build, bracket, inForce);
        expectSound(market.neighbour(build, bracket, shop) ?? build, bracket, inForce);
      }
  });
});

describe('neighbour', () => {
  it.each(classes)('stays legal and within $budget points, and reaches other species', (bracket) => {
    const builds = walk(samples(bracket, 1)[0], bracket, 400, shopAt(3));
    builds.forEach((build, index) => {
      expectSound(build, bracket);
      expect(build).not.toEqual(builds[index - 1]);
    });
    expect(new Set(builds.map(({ species }) => species)).size).toBeGreaterThan(5);
  });
});

describe('an anchor', () => {
  const larger = { budget: 50, die: 8 };
  const around = (anchor, shop) => walk(market.sample(larger, shop, anchor), larger, 40, shop, anchor);

  it('keeps the species', () => {
    for (const build of samples(classes[1], 5))
      for (const made of around({ build, keep: 'species' }, shopAt(4))) expect(made.species).toBe(build.species);
  });

  it('keeps everything that was bought', () => {
    const expectKept = (made, kept) => {
      if (typeof kept === 'number') expect(made).toBeGreaterThanOrEqual(kept);
      else if (typeof kept !== 'object' || kept === null) expect(made).toBe(kept);
      else if (typeof kept[0] === 'string') expect(made).toEqual(expect.arrayContaining(kept));
      else for (const key of Object.keys(kept)) expectKept(made[key], kept[key]);
    };
    for (const build of samples(classes[1], 10))
      for (const made of around({ build, keep: 'everything' }, shopAt(5))) {
        expectSound(made, larger);
        expectKept(made, build);
      }
  });
});
