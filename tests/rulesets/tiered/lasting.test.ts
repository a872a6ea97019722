import { describe, expect, it } from 'vitest';
import { Aftereffects } from '../../../src/rulesets/tiered/campaign/aftereffects.js';
import { mon, table } from './table.js';

const hurt = (moves) => mon(moves, { start: { hp: 50 } });

describe('Aqua Ring and Ingrain', () => {
  it('each restore 5 after every turn, once', () => {
    const game = table(hurt(['Aqua Ring', 'Ingrain']));
    expect(['Aqua Ring', 'Aqua Ring', 'Ingrain'].map((move) => game.play(move, 'Splash').hp()[0])).toEqual([
      55, 60, 70,
    ]);
  });

  it('restore 40 at once under the other reading', () =>
    expect(
      table(hurt('Ingrain'), undefined, { rules: { slowHealing: 'at-once' } })
        .play('Ingrain', 'Splash')
        .hp()[0],
    ).toBe(90));

  it('Ingrain stops a switch and Roar', () =>
    expect(
      table([hurt('Ingrain'), mon('Tackle')], mon('Roar'))
        .play('Ingrain', 'Roar')
        .legal(),
    ).toEqual(['Ingrain']));

  it('greedy takes one for a long fight, and not for a short one', () => {
    const moves = ['Constrict', 'Aqua Ring'];
    expect(table(mon(moves), mon('Constrict')).greedy()).toBe('Aqua Ring');
    expect(table(mon(moves), mon('Constrict', { start: { hp: 5 } })).greedy()).toBe('Constrict');
  });
});

describe('paralysis in a campaign', () => {
  /** Plays a battle's steps as a campaign's next, and gives the turns that it began with. */
  function next(aftereffects, rules, ...steps) {
    const game = table(mon('Tackle'), mon('Thunder Wave', { start: { hp: 1 } }), {
      rules,
      field: { first: steps.length > 0 ? 'b' : 'a' },
    });
    let brought;
    const play = (_, begun) => {
      begun();
      brought = game.battle.paralysisLeft(0);
      game.play(...steps);
    };
    aftereffects.play({ battle: game.battle, match: { matchup: { seats: [{ side: 0 }, { side: 1 }] } }, play });
    return brought;
  }

  it('goes into the next battle with the turns that are left', () => {
    const aftereffects = new Aftereffects();
    expect([next(aftereffects, {}, 'Thunder Wave', ['Tackle', 1]), next(aftereffects, {})]).toEqual([0, 3]);
  });

  it('goes into only one more where it lasts a whole battle', () => {
    const [aftereffects, rules] = [new Aftereffects(), { paralysisTurns: 'battle' }];
    next(aftereffects, rules, 'Thunder Wave', ['Tackle', 1]);
    expect([next(aftereffects, rules) > 0, next(aftereffects, rules)]).toEqual([true, 0]);
  });
});
