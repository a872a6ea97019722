import { describe, expect, it } from 'vitest';
import { duel, fight, landed } from './table.js';

describe('a replay', () => {
  it('tells a turn in one sentence, with every roll and the initiative left', () => {
    const t = duel({ accuracy: 2, damage: 2, effects: ['Charm', 'Leech'], start: { hp: 9 } }, {}, { map: 'A.B' });
    expect(landed(t.do('Red: move to B1'), 3, 1, 5).log.at(-1)).toBe(
      'Red moves to B1 and hits Blue with Hit (accuracy 8+2=10 vs defense 1), dealing 4 damage (2d4: 3+1) and ' +
        'inflicting Charm (volatility 5+2=7), then regains 2 HP from Leech. [-2]',
    );
  });

  it('names each of several targets', () => {
    const t = fight({ targets: 2 }, {}, { cyan: {}, map: 'BAB' }).initiative(3, 2, 1);
    expect(t.do('Red: Hit on Blue and Cyan', 1, 2, 4, 3, 2).log.at(-1)).toBe(
      'Red attacks Blue and Cyan with Hit, missing Blue (accuracy 1 vs defense 2), hitting Cyan (accuracy 4 vs ' +
        'defense 3) and dealing 2 damage to Cyan (1d4: 2). [-1]',
    );
  });

  it('says that a Pokémon waits only if it does not move', () => {
    expect(duel().do('Red: wait').log.at(-1)).toBe('Red waits. [-2]');
    expect(duel().do('Red: wait, then move to C1').log.at(-1)).toBe('Red moves to C1. [-2]');
    expect(duel().do('Red: move to C1').do('Red: wait').log.at(-1)).toBe('Red moves to C1. [-2]');
  });
});
