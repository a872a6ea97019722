import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { check, compare, replay, run, sweep } from '../../../../dist/index.js';
import { loadScenario } from '../../../support/host.js';
import { folder } from '../../../support/cli.js';

const plugin = (code) => join(folder({ 'g.mjs': code }), 'g.mjs');
const game = (top, wins) => ({
  ruleset: plugin(`${top}
    export default { rules: { x: 0 }, play: (a, b, rules, dice) => ({ winner: ${wins} ? 'a' : 'b', rounds: 1 }) };`),
  builds: { A: {}, B: {} },
});
const few = { battles: 20, workers: 1 };
const warning = (cause = '') => expect.stringMatching(new RegExp(`will not repeat: .*${cause}`));

describe('a plug-in whose results will not repeat', () => {
  it.each([
    ['calls Math.random', '', 'Math.random() < 0.5', 'Math.random'],
    ['is seldom swayed by Math.random', '', 'Math.random() < 1e-9', 'Math.random'],
    ['calls Math.random as it loads', 'const luck = Math.random();', 'luck < 0.5', 'Math.random'],
    ['counts its battles', 'let n = 0;', '++n > 100', 'same dice'],
    ['takes turns', 'let n = 0;', '++n % 2', 'same dice'],
    ['has other dice', "import { randomInt } from 'node:crypto';", 'randomInt(2)', 'same dice'],
  ])('is warned of if it %s', async (_, top, wins, cause) => {
    expect((await replay(game(top, wins))).warnings).toEqual([warning(cause)]);
  });

  it('is not one that keeps a harmless cache', async () => {
    const fair = game('const seen = {}; // No Math.random() here.', 'dice.roll(6) > (seen.half ??= 3)');
    expect((await replay(fair)).warnings).toEqual([]);
  });

  it.each([
    ['run', run, {}],
    ['sweep', sweep, { vary: ['rules.x=0,1'] }],
    ['compare', compare, {}],
    ['check', check, {}],
  ])('is told by %s, and in its results', async (_, command, options) => {
    const scenario = {
      ...game('', 'Math.random() < 0.5'),
      variants: { More: { rules: { x: 1 } } },
      checks: [{ matchup: 'A vs B', winRate: { min: 0 } }],
    };
    const told = [];
    const results = await command(scenario, { ...few, ...options, onWarning: ({ message }) => told.push(message) });
    expect(told).toContainEqual(warning());
    expect((results.scenarios?.[0] ?? results).warnings).toContainEqual(warning());
  });

  it('is tried on made-up builds if the scenario has none', async () => {
    const ruleset = plugin(
      "let n = 0; export default { extends: 'pointbuy', roll: ({ sides }) => 1 + (n++ % sides) };",
    );
    const { warnings } = await loadScenario({ ruleset }, { purpose: 'market' });
    expect(warnings.map(({ message }) => message)).toEqual([warning()]);
  });
});
