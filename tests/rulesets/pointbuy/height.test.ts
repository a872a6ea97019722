import { describe, expect, it } from 'vitest';
import { duel, fight, landed } from './table.js';

/** Blue has climbed the ledge at B1, beside Red at A1, whose turn it is. */
function below(red, blue = {}, ledgeHeight = 2) {
  const table = fight(red, { moveTypes: ['Climb'], ...blue }, { map: 'A=B.', field: { ledgeHeight } });
  return table.initiative(1, 2).do('Blue: wait, then move to B1');
}
const PUSH = { range: 2, effects: ['No Damage', 'Push 1'] };

describe('a ledge with a height', () => {
  it.each([
    [{}, 0, true],
    [{}, 1, true],
    [{}, 2, false],
    [{ range: 2 }, 2, true],
    [{ range: 2 }, 3, false],
    [{ moveTypes: ['Fly'] }, 3, true],
  ])('is within the reach of %j at a height of %i: %s', (red, height, reached) =>
    expect(below(red, {}, height).options.includes('Hit on Blue')).toBe(reached),
  );

  it('is a fall of a die a square, except with Fly or Levitate', () => {
    expect(landed(below(PUSH), 3, 4).hp('Blue')).toBe(13);
    expect(landed(below(PUSH, {}, 0)).hp('Blue')).toBe(20);
    for (const moveTypes of [['Fly'], ['Climb', 'Levitate']])
      expect(landed(below(PUSH, { moveTypes })).hp('Blue')).toBe(20);
  });

  it('stops one that is pushed against it', () => {
    const pushed = (ledgeHeight) =>
      landed(duel(PUSH, { moveTypes: ['Climb'] }, { map: 'AB=.', field: { ledgeHeight } })).at('Blue');
    expect([pushed(0), pushed(2)]).toEqual(['C1', 'B1']);
  });
});
