import { cost, run } from 'evenmatch';
import { describe, expect, it } from 'vitest';
import { dexOf } from '../../../src/dex/dex.js';

const RULESETS = ['pointbuy', 'opposed', 'hitpool', 'tiered'];
const play = (ruleset, builds, battles) => run({ ruleset, builds }, { battles, workers: 1, playCheck: 'none' });

describe('the order of moves', () => {
  const moves = ['Thunder Shock', 'Quick Attack', 'Thunder Wave', 'Slam'];
  const pikachu = (known) => ({ species: 'Pikachu', level: 30, moves: known });
  const builds = { A: pikachu(moves), B: pikachu(moves.toReversed()) };

  it('does not change what a portable sheet buys', async () => {
    const bills = (await cost({ ruleset: 'pointbuy', builds })).builds.map(({ items }) =>
      items.map((item) => JSON.stringify(item)).sort(),
    );
    expect(bills[0]).toEqual(bills[1]);
  });

  it.each(RULESETS)('gives no edge under %s', async (ruleset) =>
    expect(Math.abs((await play(ruleset, builds, 2000)).matchups[0].score.value - 0.5)).toBeLessThan(0.04),
  );
});

describe('Hidden Power with a type', () => {
  it('has the power and category of its generation, and is learned as Hidden Power', () => {
    expect(dexOf(3).moves.get('hidden power [rock]')).toMatchObject({ type: 'Rock', category: 'Physical', power: 70 });
    const dex = dexOf(6);
    const fire = dex.moves.get('Hidden Power Fire');
    expect(fire).toMatchObject({ type: 'Fire', category: 'Special', power: 60 });
    expect(['Magneton', 'Magikarp'].map((name) => dex.canLearn(dex.species.get(name), fire))).toEqual([true, false]);
    expect(dex.moves.get('Hidden Power Fairy')).toBeUndefined();
  });

  it.each([...RULESETS, 'pokerole'])('hurts a Ghost under %s', async (ruleset) => {
    const builds = { Magneton: { level: 30, moves: ['Hidden Power Fire'] }, Gengar: { level: 30, moves: ['Lick'] } };
    const { matchups, warnings } = await play(ruleset, builds, 20);
    expect(matchups[0].sides.a.damageDealt.mean).toBeGreaterThan(0);
    expect(JSON.stringify(warnings)).not.toContain('Hidden Power');
  });
});
