import { describe, expect, it } from 'vitest';
import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';
import { totalOf, typingCost } from '../../../src/rulesets/pointbuy/sheet/bill.js';
import { counts } from '../../../src/rulesets/pointbuy/sheet/counts.js';
import { isLegal } from '../../../src/rulesets/pointbuy/sheet/legality.js';
import { editText } from '../../../src/scenario/resolve/edit-text.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { pick } from '../../../src/sim/market.js';

const { market } = pointbuy;
const { refit } = market.prices;
const rulebook = pointbuy.rules.parse({});

const made = (sheet) =>
  pointbuy.resolve('It', pointbuy.sheet.parse({ types: ['Normal'], die: 8, ...sheet }), {
    rules: rulebook,
    report() {},
  });

function edit(sheet, houseRules) {
  const [build, rules] = [made(sheet), pointbuy.rules.parse(houseRules)];
  return editText(pointbuy, build, refit(build, totalOf(build, rulebook), rules), rules);
}

const BEAM = { name: 'Ice Beam', damage: 3, range: 7, effects: ['Freeze'] };
const dearer = (id, by) => ({ costs: { [id]: rulebook.costs[id] + by } });

describe('a refit', () => {
  it.each([
    ['trades HP first', { hp: 26, attacks: [BEAM] }, dearer('freeze', 2), 'HP 26 to 24'],
    ['then trims a step', { hp: 21, attacks: [BEAM] }, dearer('freeze', 2), 'HP 21 to 20; Ice Beam: Range 7 to 6'],
    ['takes the step that fits', { defense: 3, save: 2, attacks: [BEAM] }, dearer('freeze', 2), 'Save +2 to +1'],
    [
      'puts what a trim overshoots into HP',
      { defense: 3, attacks: [{ name: 'Ice Beam', effects: ['Freeze'] }] },
      dearer('freeze', 2),
      'HP 20 to 21; Defense +3 to +2',
    ],
    [
      'drops what is banned and lowers what is capped',
      { hp: 24, traits: ['Insomnia'], attacks: [BEAM] },
      { limits: { banned: ['insomnia'], max: { range: 5 } } },
      'HP 24 to 26; drops Insomnia; Ice Beam: Range 7 to 6',
    ],
    [
      'splits a pair by its cheaper half',
      { traits: ['Insomnia'], attacks: [BEAM] },
      { limits: { apart: [['insomnia', 'freeze']] } },
      'HP 20 to 21; drops Insomnia',
    ],
    [
      'gives up a drawback rather than its cure',
      { hp: 25, traits: ['Own Tempo'], attacks: [{ name: 'Thrash', damage: 4, effects: ['Confuses User'] }] },
      { limits: { apart: [['confuses-user', 'own-tempo']] } },
      'HP 25 to 24; Thrash: drops Confuses User',
    ],
    [
      'drops a status move with its status',
      { attacks: [BEAM, { name: 'Sing', slot: 'encounter', effects: ['Sleep', 'No Damage'] }] },
      { limits: { banned: ['sleep'] } },
      /^HP 20 to 2\d; drops Sing$/,
    ],
    [
      'spends a price cut on keeping the main attack the dearest',
      {
        attacks: [
          { name: 'Slash', range: 4 },
          { name: 'Bite', damage: 3 },
        ],
      },
      { costs: { range: 2 / 3 } },
      'Slash: Accuracy +1 to +2',
    ],
    [
      'trims a secondary attack that a new price lifts over the main one',
      {
        hp: 25,
        attacks: [
          { name: 'Slash', damage: 3 },
          { name: 'Gust', range: 4 },
        ],
      },
      { costs: { range: 1.5 } },
      'Gust: Range 4 to 3',
    ],
  ])('%s', (_, sheet, rules, expected) => {
    if (typeof expected === 'string') expect(edit(sheet, rules)).toBe(expected);
    else expect(edit(sheet, rules)).toMatch(expected);
  });

  it('is legal and within its total under any change, unless its typing alone is too dear', () => {
    const dice = new SeededDice(3, 'refit');
    dice.start(0);
    for (let i = 0; i < 400; i++) {
      const build = market.sample(pick(dice, market.classes(rulebook)), { rules: rulebook, dice });
      const before = JSON.stringify(build);
      const id = () => pick(dice, [...counts(build, rulebook).keys()]);
      const priced = [id(), id(), id()].filter((each) => each in rulebook.costs);
      const rules = {
        ...pointbuy.rules.parse({
          costs: Object.fromEntries(priced.map((each) => [each, (dice.roll(20, 0) - 3) / 2])),
          multipliers: { secondary: dice.roll(4, 0) / 4, target: dice.roll(3, 0) },
          baseline: i % 5 === 0 ? { hp: 25, range: 2, move: 5, healingRange: 1 } : {},
          ...(i % 7 === 0 ? { maxAttacks: 1, idleDrawbacks: false } : {}),
        }),
        limits: i % 2 ? { banned: [id()], max: { [id()]: 1 }, apart: [[id(), id()]] } : undefined,
      };
      const total = totalOf(build, rulebook) - (i % 3 === 0 ? dice.roll(40, 0) : 0);
      const fitted = refit(build, total, rules);
      expect(JSON.stringify(build)).toBe(before);
      if (!fitted) {
        const bare = refit({ ...build, traits: [] }, 1e3, rules);
        expect(typingCost(bare.chart, rules), `case ${i}`).toBeGreaterThan(total);
        continue;
      }
      expect(isLegal(fitted, rules), `case ${i}`).toBe(true);
      expect(totalOf(fitted, rules), `case ${i}`).toBeLessThanOrEqual(total);
      expect(refit(fitted, total, rules), `case ${i}`).toEqual(fitted);
    }
  });
});
