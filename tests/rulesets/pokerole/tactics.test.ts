import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { pokerole } from '../../../src/rulesets/pokerole/index.js';
import { loadScenario } from '../../support/host.js';
import { pairedGap, playHere, TacticsTrials } from '../../support/tactics-trials.js';
import { describeTactics } from '../../support/tactics.js';
import { move, support, table } from './table.js';

describeTactics(pokerole, { builds: 10, battles: 120 });

it('a party against a boss does as well with Protect as without', async () => {
  const file = fileURLToPath(new URL('../../../scenarios/pokerole-teams.yaml', import.meta.url));
  const [free] = (await loadScenario(file, { matchups: ['Party vs Gyarados'] })).matchups;
  const forbidden = structuredClone(free);
  forbidden.sides[0].trainers[1].members[0].tactics.never = ['Protect'];
  expect(pairedGap(await playHere(pokerole.engine, [forbidden, free], 2000, 'Protect')).low).toBeGreaterThan(-0.02);
});

it.each([
  ['rests in front of a foe that can hardly hurt it', 1, true],
  ['does not rest in front of one that would undo the healing while it sleeps', 7, false],
])('greedy %s', async (_, strength, rests) => {
  const rest = support('Rest', { target: 'user', heal: 'complete', effects: [{ status: 'sleep', on: 'user' }] });
  const hurt = { attributes: { vitality: 4, insight: 4 }, moves: [move('Hit'), rest], start: { hp: 4 } };
  const { battle } = await table(hurt, { attributes: { strength, vitality: 5 } });
  const listed = new Int32Array(32);
  const actions = listed
    .subarray(0, battle.legal(listed))
    .filter((action) => /^(Rest|pass)/.test(battle.describe(action)));
  const worths = new Float64Array(2);
  battle.estimate(actions, 2, worths);
  expect(battle.describe(actions[0])).toBe('Rest on A');
  expect(worths[0] > worths[1]).toBe(rests);
});

it.each([
  [
    'a rampage',
    {
      species: 'Grimer',
      rank: 'Amateur',
      attributes: { strength: 2, dexterity: 2, vitality: 3, special: 3, insight: 2 },
      skills: { brawl: 1, channel: 3, clash: 2, evasion: 3, alert: 3 },
      moves: ['Sludge Bomb', 'Sludge Wave', 'Pound', 'Poison Gas', 'Thrash'],
      ability: 'none',
    },
  ],
  [
    'a hold',
    {
      species: 'Bastiodon',
      rank: 'Amateur',
      attributes: { strength: 3, dexterity: 2, vitality: 6, special: 2, insight: 3 },
      skills: { brawl: 3, channel: 2, clash: 2, evasion: 3, alert: 2 },
      moves: ['Ancient Power', 'Tackle', 'Take Down', 'Metal Sound', 'Protect', 'Whirlpool'],
      ability: 'Sturdy',
    },
  ],
])('%s that is no use costs under 0.12', async (_, sheet) => {
  const trials = new TacticsTrials(pokerole);
  const [without, having] = [sheet.moves.slice(0, -1), sheet.moves].map((moves) =>
    trials.resolved({ ...sheet, moves }),
  );
  const { value } = await trials.effect(without, having, { style: 'greedy' }, 1500, 'extra');
  expect(value).toBeGreaterThan(-0.12);
});
