import { expect, it } from 'vitest';
import { evenmatch, EXHAUSTIVE, folder } from '../../support/cli.js';

// Where threads' endings are not made safe, about one such run in thirty aborts.
it.runIf(EXHAUSTIVE)('short runs of a plug-in all finish on a crowded machine', { timeout: 600_000 }, async () => {
  const cwd = folder({
    'game.yaml': 'ruleset: ./game.mjs\nbattles: 50\nbuilds: { A: {}, B: {} }\n',
    'game.mjs': "export default (a, b, rules, dice) => ({ winner: dice.roll(2) > 1 ? 'a' : 'b', rounds: 1 });",
  });
  const inTurn = async () => {
    for (let left = 30; left > 0; left--) {
      const { code, err } = await evenmatch(cwd, 'run', 'game.yaml', '--no-report', '--json', '-');
      expect(code, err).toBe(0);
    }
  };
  await Promise.all(Array.from({ length: 5 }, inTurn));
});
