import { describeConformance } from '../../support/conformance.js';

const builds = {
  Squirtle: { level: 10, moves: ['Tackle', 'Water Gun'] },
  Gastly: { level: 10, moves: ['Lick', 'Sludge Bomb'], start: { hp: 20 } },
  Rattata: { level: 11, moves: ['Tackle'] },
  Abra: { level: 10, moves: ['Teleport'] },
};
const teams = {
  Red: { bench: ['Squirtle', 'Gastly', 'Abra'], items: ['Potion', 'Revive'] },
  Blue: { bench: ['Rattata', 'Squirtle'], items: ['Max Revive', 'Sitrus Berry'] },
};
const holding = (...items) =>
  Object.fromEntries(Object.entries(builds).map(([name, sheet], at) => [name, { ...sheet, item: items[at] }]));
const otherReadings = { aimCountsToHit: false, bonusesStack: false, fatigueGrows: true, turnOrder: 'by-speed' };

await describeConformance('the opposed engine', [
  { ruleset: 'opposed', maxRounds: 30, builds },
  { ruleset: 'opposed', builds, teams },
  { ruleset: 'opposed', builds, teams, rules: otherReadings },
  { ruleset: 'opposed', teams, builds: holding('Choice Specs', 'Sitrus Berry', 'Life Orb', 'Black Sludge') },
]);
