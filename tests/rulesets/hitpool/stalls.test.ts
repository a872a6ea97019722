import { expect, it } from 'vitest';
import { evenmatch, folder } from '../../support/cli.js';

const STALLS = `ruleset: hitpool
battles: 20
builds:
  Chansey: { level: 50, moves: [Soft-Boiled, Pound] }
  Blissey: { level: 50, moves: [Soft-Boiled, Pound] }
  Gastly: { level: 50, moves: [Lick] }
  Rattata: { level: 50, moves: [Tackle] }
`;

it.each([
  ['two healers', 'Chansey', 'Blissey'],
  ['two that cannot hurt each other', 'Gastly', 'Rattata'],
])('the terminal says that %s time out', async (_, a, b) => {
  const cwd = folder({ 'stalls.yaml': STALLS });
  const { code, out } = await evenmatch(cwd, 'run', 'stalls.yaml', '--no-report', '--matchup', `${a} vs ${b}`);
  expect(code).toBe(0);
  expect(out).toContain(`Neither ${a} nor ${b} won: all 20 battles ran out of rounds.`);
});
