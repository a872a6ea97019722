import { expect, it } from 'vitest';
import { opposed } from '../../../src/rulesets/opposed/index.js';
import { describeTactics } from '../../support/tactics.js';
import { mon, Table } from './table.js';

describeTactics(opposed, { puzzles: false });

it.each([
  ['does not gamble a lead on a counter', mon({ atk: 16, def: 16 }), 'defend'],
  ['counters an attack that cannot hurt it', mon({}, { types: ['Ghost'] }), 'counter with Tackle'],
])('in a team fight, greedy %s', (_, B, choice) => {
  const table = new Table({ A: mon({ spe: 20 }), A1: mon() }, { B, B1: mon() });
  expect(table.take('Tackle').favourite).toBe(choice);
});
