import { describe, expect, it } from 'vitest';
import { hitpool } from '../../../src/rulesets/hitpool/index.js';
import { describeTactics } from '../../support/tactics.js';
import { table } from './table.js';

describeTactics(hitpool, { builds: 12, battles: 100 });

describe('greedy', () => {
  it.each([
    [
      'no Choice of a move that weakens itself',
      { moves: ['Fire Blast', 'Overheat'], item: 'Choice Scarf', level: 100 },
      { level: 100 },
      'Fire Blast',
    ],
    [
      'no Choice of a move that only its own hit would double',
      { moves: ['Strength', 'Assurance'], item: 'Choice Band' },
      {},
      'Strength',
    ],
  ])('makes %s', (_, own, foe, choice) => {
    expect(table(own, { moves: 'Strength', ...foe }).favourite()).toBe(`${choice} on B`);
  });
});
