import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { engine } from '../../../src/rulesets/pokerole/engine.js';
import { loadScenario } from '../../support/host.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { Match } from '../../../src/sim/match.js';

it('plays the same battles whatever greedy remembers of earlier ones', async () => {
  const { matchups } = await loadScenario(fileURLToPath(new URL('../../../scenarios/pokerole.yaml', import.meta.url)));
  for (const setup of matchups.slice(2, 6)) {
    const dice = new SeededDice(1, 'memory');
    const seasoned = new Match(engine, setup, dice, { remember: true });
    const endOf = (match, number) => {
      dice.start(number);
      match.play();
      return [match.battle.round(), match.battle.hp(0), match.battle.hp(1)].join();
    };
    const ends = Array.from({ length: 400 }, (_, number) => endOf(seasoned, number)).slice(-50);
    expect(ends).toEqual(ends.map((_, at) => endOf(new Match(engine, setup, dice), 350 + at)));
  }
});
