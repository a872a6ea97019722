import { expect, it } from 'vitest';
import { readScenario } from '../../fixtures/pointbuy-sheets.js';
import { Table } from './table.js';

const { Charmeleon, Roselia, Lairon } = readScenario('examples').builds;

// The rulebook gives no sheets for the foes, and its maps are lost.
const Nidorino = {
  hp: 22,
  defense: 2,
  attacks: [
    { name: 'Poison Sting', type: 'Poison', accuracy: 1 },
    { name: 'Double Kick', type: 'Fighting', damage: 2, effects: ['Swipes'] },
  ],
};
const Gligar = {
  defense: 2,
  agility: 2,
  // The example's first break of its own rules: Gligar resists Poison, yet takes full damage from Sludge Bomb.
  chart: { Poison: 1 },
  attacks: [{ name: 'Quick Attack', type: 'Normal', effects: ['Priority'] }],
  powers: ['Swords Dance'],
};
const Croagunk = {
  attacks: [
    { name: 'Poison Jab', type: 'Poison', accuracy: 1, damage: 3 },
    { name: 'Taunt', type: 'Dark', accuracy: 1, effects: ['Taunt'] },
  ],
};
const map = `
  ..............
  ..A.....B.....
  A.............
  ...........B..
  A.......B.....
  ..............
  ..............`;

it("replays the rulebook's example battle (Appendix D)", () => {
  const sides = [
    [{ Charmeleon }, { Roselia }, { Lairon }],
    [{ Nidorino }, { Gligar }, { Croagunk }],
  ];
  const t = new Table(sides, { field: { map } });
  /** Takes a turn, and checks the initiative that the game master puts in brackets after it. */
  const turn = (left, words, ...dice) => expect(t.do(words, ...dice).left(words.split(':')[0])).toBe(left);
  const hp = () => Object.keys(Object.assign({}, ...sides.flat())).map(t.hp);

  t.initiative(6, 1, 3, 7, 7);
  turn(5, 'Gligar: wait');
  t.do('Charmeleon: move to H2');
  turn(4, 'Charmeleon: Fire Fang on Nidorino', 4, 2, 2, 2, 2);
  t.do('Croagunk: move to I3');
  turn(3, 'Croagunk: Taunt on Charmeleon', 8, 4, 3, 6);
  turn(1, 'Gligar: wait');
  // Taunt takes 2 off the roll against Nidorino.
  turn(0, 'Charmeleon: Fire Fang on Nidorino and Croagunk', 6, 5, 5, 6, 3, 2, 2);
  turn(-1, 'Nidorino: Poison Sting on Charmeleon, then move to I4', 3, 7);
  turn(-1, 'Croagunk: Poison Jab on Charmeleon', 7, 4, 3, 3, 2);
  // The second break: the example leaves Roselia at -2, but a double move ends at 0.
  turn(0, 'Roselia: double move to G7');
  t.do('Lairon: move to D4');
  turn(-3, 'Lairon: Roar on Nidorino and Croagunk', 5, 4, 6, 4, 3, 3, 2, 2, 7);
  expect([t.at('Nidorino'), t.at('Croagunk')]).toEqual(['J4', 'J3']);
  turn(-3, 'Gligar: wait');
  t.saves(8, 5, 8);
  expect(hp()).toEqual([26 - 11, 24, 31, 22 - 14, 20, 20 - 15]);
  expect(['Charmeleon', 'Nidorino', 'Croagunk'].map((name) => t.statuses(name))).toEqual([
    {},
    {},
    { 'Lower Accuracy': 8 },
  ]);

  t.initiative(1, 6, 5, 4, 7, [1, 2]);
  t.do('Roselia: move to J6');
  turn(3, 'Roselia: Sludge Bomb on Gligar', 2, 1, 3, 3, 3, 3);
  t.do('Croagunk: move to I3');
  turn(3, 'Croagunk: Poison Jab on Charmeleon', 5, 2, 2, 2, 2);
  t.do('Gligar: move to K5');
  turn(2, 'Gligar: Swords Dance');
  t.do('Nidorino: move to F3');
  // Double Kick's rolls to hit are not printed. Roselia and Croagunk then tie behind Charmeleon, who has yet to act.
  turn(1, 'Nidorino: Double Kick on Lairon', 8, 1, 1, 8, 3);
  turn(-1, 'Charmeleon: Scary Face on Croagunk, then move to F1', 3, 4, 2, 1, [1, 2]);
  // The third break: the example rolls no volatility for this hit. A face of 3 or less leaves it as it was.
  turn(-1, 'Roselia: Sludge Bomb on Gligar', 8, 8, 3, 2, 2, 3);
  turn(-1, 'Croagunk: wait');
  turn(-1, 'Gligar: Quick Attack on Roselia', 3, 7);
  t.do('Lairon: move to D3');
  turn(-3, 'Lairon: Metal Claw on Nidorino', 8, 6, 3, 3, 2);
  t.saves(6, 3, 2);
  expect(hp()).toEqual([9, 24, 19, 0, 20 - 16, 20 - 17]);
  expect([t.statuses('Gligar'), t.statuses('Croagunk')]).toEqual([{}, { 'Lower Accuracy': 7, Paralysis: 2 }]);
});
