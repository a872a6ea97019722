import { describe, expect, it } from 'vitest';
import { tiered } from '../../../src/rulesets/tiered/index.js';
import { describeTactics } from '../../support/tactics.js';
import { mon, table } from './table.js';

describeTactics(tiered, { builds: 12, battles: 120 });

describe('greedy', () => {
  const foe = (more = {}) => mon('Strength', more);
  it.each([
    ['a sure knockout', mon(['Thunder', 'Double-Edge', 'Tackle']), foe({ start: { hp: 20 } }), 'Tackle'],
    ['a long shot when nothing else can win', mon(['Strength', 'Fissure'], { start: { hp: 10 } }), foe(), 'Fissure'],
    [
      'a draw over a loss',
      mon(['Strength', 'Explosion'], { start: { hp: 10 } }),
      foe({ start: { hp: 100 } }),
      'Explosion',
    ],
    ['Hyper Beam to finish', mon(['Strength', 'Hyper Beam']), foe({ start: { hp: 60 } }), 'Hyper Beam'],
    ['no Hyper Beam to open', mon(['Strength', 'Hyper Beam']), foe({ start: { hp: 140 } }), 'Strength'],
    ['Leech Seed early', mon(['Strength', 'Leech Seed']), foe(), 'Leech Seed'],
    ['no status that cannot hold', mon(['Tackle', 'Toxic']), foe({ types: ['Poison'] }), 'Tackle'],
    ['Fake Out first', mon(['Strength', 'Fake Out']), foe(), 'Fake Out'],
    [
      'a switch out of a hopeless fight',
      [mon('Tackle'), mon('Crunch')],
      mon('Surf', { types: ['Ghost'] }),
      'Switch to A1',
    ],
  ])('takes %s', (_, own, other, choice) => {
    const game = table(own, other);
    if (Array.isArray(own)) game.play('Tackle', 'Surf');
    expect(game.greedy()).toBe(choice);
  });
});
