import { describe, expect, it } from 'vitest';
import { engine } from '../../../src/rulesets/pointbuy/engine.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { Match } from '../../../src/sim/match.js';
import { loadScenario } from '../../support/host.js';

const attacks = [
  { name: 'Pound', slot: 'main', type: 'Normal', damage: '3d4' },
  { name: 'Tap', slot: 'secondary', type: 'Normal', damage: '1d4' },
];
const sheet = (more = {}) => ({ types: ['Normal'], die: 8, hp: 26, attacks, ...more });

/** Looks up the outlook of one seat on another, when a team of these sheets faces itself. */
async function outlooksOf(sheets, team) {
  const teams = { Us: team, Them: team };
  const { matchups } = await loadScenario({ ruleset: 'pointbuy', builds: sheets, teams });
  const dice = new SeededDice(1, 'outlooks');
  const { battle } = new Match(engine, matchups[0], dice, {});
  const { valuer } = battle.greedy;
  const { fighters } = valuer.scene;
  for (const fighter of fighters) fighter.reset();
  return (attacker, target) => valuer.outlook(fighters[attacker], fighters[target]);
}

describe('outlooks', () => {
  it('serve all seats of one build, unless their tactics allow different attacks', async () => {
    const sheets = { One: sheet(), Two: sheet(), Meek: sheet({ tactics: { never: ['Pound'] } }) };
    const outlook = await outlooksOf(sheets, ['One', 'Two', 'Meek']);
    expect(outlook(1, 4)).toBe(outlook(0, 3));
    expect(outlook(2, 3).rate).toBeLessThan(outlook(0, 3).rate);
  });

  it('are dropped when their tables grow too many, and come out the same again', async () => {
    const sheets = Object.fromEntries(Array.from({ length: 24 }, (_, i) => [`Giant ${i}`, sheet({ hp: 5000 - i })]));
    const names = Object.keys(sheets);
    const outlook = await outlooksOf(sheets, { together: [names.slice(0, 12), names.slice(12)] });
    const first = outlook(0, 24);
    for (let attacker = 0; attacker < 24; attacker++)
      for (let target = 0; target < 48; target++) outlook(attacker, target);
    expect(outlook(0, 24) === first).toBe(false);
    expect(outlook(0, 24).turns).toEqual(first.turns);
  });
});
