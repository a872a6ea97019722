import { describe, expect, it } from 'vitest';
import { captureChance } from '../../../src/rulesets/opposed/campaign/studies.js';
import { bonusSuccesses, chanceOfAtLeast, meanRolls } from '../../../src/rulesets/pokerole/campaign/odds.js';
import { rulesSchema as pokeroleRules } from '../../../src/rulesets/pokerole/rules.js';
import { postsAt, postsBetween } from '../../../src/rulesets/tiered/campaign/training.js';
import { rulesSchema as tieredRules } from '../../../src/rulesets/tiered/rules.js';
import { expectAgrees, plan, play } from './studies.js';

describe('opposed', () => {
  const scenario = {
    ruleset: 'opposed',
    tactics: 'simple',
    builds: {
      Gastly: { level: 10, moves: ['Sludge Bomb'] },
      Rattata: { level: 10, moves: ['Tackle'] },
      Pidgey: { level: 10, moves: ['Wing Attack'] },
    },
  };

  it('warns of a sheet that starts hurt', async () => {
    const hurt = { ...scenario, builds: { ...scenario.builds, Rattata: { level: 10, start: { hp: 1 } } } };
    const warned = async (pokemon, against) =>
      (await plan(hurt, { study: 'attrition', pokemon, against })).warnings
        .map(({ message }) => message)
        .filter((text) => text.includes('start'));
    expect(await warned('Rattata', 'Pidgey')).toEqual([
      expect.stringContaining('Rattata begins every battle as its "start" says'),
    ]);
    expect(await warned('Pidgey', 'Gastly')).toEqual([]);
  });

  it('catches on the capture rate or more, 11 unless told', async () => {
    expect([1, 11, 20, 21].map((rate) => captureChance(rate, 20))).toEqual([1, 0.5, 0.05, 0]);
    const study = { study: 'catching', wild: 'Rattata', by: 'Gastly', throwAt: '100%' };
    const [usual] = await play(scenario, { ...study, bag: 60 });
    expectAgrees(usual.of('throws.mean'), 2);
    const [hard] = await play(scenario, { ...study, captureRate: 16, bag: 3 });
    expectAgrees(hard.of('catchRate'), 1 - 0.75 ** 3);
    expectAgrees(hard.of('gotAwayRate'), 0.75 ** 3);
  });

  it("compounds one battle's chance of death, from which a Ghost is exempt", async () => {
    const study = { study: 'attrition', pokemon: 'Rattata', against: 'Pidgey' };
    const [one] = await play({ ...scenario, battles: 20_000, seed: 2 }, { ...study, within: 1 });
    const [five] = await play(scenario, { ...study, within: 5 });
    expect(one.value('deathRate')).toBeGreaterThan(0.05);
    expectAgrees(five.of('deathRate'), 1 - (1 - one.value('deathRate')) ** 5);
    const [ghost] = await play({ ...scenario, battles: 100 }, { ...study, pokemon: 'Gastly', within: 5 });
    expect(ghost.of('deathRate')).toMatchObject({ exact: 0, simulated: { value: 0 } });
  });
});

describe('tiered', () => {
  const rules = tieredRules.parse({});
  const scenario = {
    ruleset: 'tiered',
    tactics: 'simple',
    battles: 3,
    field: { first: 'a' },
    builds: {
      Sawsbuck: { level: 41, moves: ['Tackle'] },
      Dummy: { species: 'Patrat', level: 1, moves: ['Tackle'] },
      Boss: { species: 'Stoutland', level: 100, moves: ['Strength'] },
      Frail: { species: 'Patrat', level: 41, moves: ['Tackle'], start: { hp: 1 } },
    },
  };
  const grow = async (study) => (await play(scenario, { study: 'growing', pokemon: 'Sawsbuck', to: 43, ...study }))[0];

  it('takes 3 posts a level for each band', () => {
    for (let band = 1; band <= 10; band++)
      expect([postsAt(10 * band - 9, rules), postsAt(10 * band, rules)]).toEqual([3 * band, 3 * band]);
    expect(postsBetween(1, 100, rules)).toBe(1620);
  });

  it('adds 3 for a knockout and carries the surplus over', async () => {
    const { value } = await grow({ mix: { wild: { against: 'Dummy' } }, to: 45 });
    expect([42, 43, 44, 45].map((level) => value(`postsToLevel${level}.mean`))).toEqual([4, 8, 12, 15]);
  });

  it('counts the posts of one that faints', async () => {
    const { value } = await grow({ pokemon: 'Frail', mix: { gym: { against: 'Boss' } } });
    expect([value('posts.mean'), value('faints.mean')]).toEqual([30, 30]);
  });

  it('gives nothing during a special job', async () => {
    expect((await grow({ mix: { story: 1 }, specialJob: true })).value('reachedRate')).toBe(0);
    expect((await grow({ mix: { story: 1 }, specialJob: 7 })).of('posts.mean')).toMatchObject({
      exact: 37,
      simulated: { value: 37 },
    });
  });
});

describe('pokerole', () => {
  const rules = pokeroleRules.parse({});
  const { seals, successes } = rules.catching;
  const scenario = {
    ruleset: 'pokerole',
    builds: {
      Gastly: { level: 1, moves: ['Smog'] },
      Rattata: { level: 1, moves: ['Tackle'], tactics: 'simple' },
      Weak: {
        species: 'Rattata',
        level: 20,
        moves: ['Tackle'],
        start: { hp: 1, status: 'paralysis' },
        tactics: 'simple',
      },
      Pidgey: { level: 1, moves: ['Gust'] },
    },
  };

  it.each([
    ['Poké Ball', 'Starter', 31.25, 100],
    ['Poké Ball', 'Amateur', 0, 31.25],
    ['Great Ball', 'Beginner', 34.4, 98.4],
    ['Ultra Ball', 'Amateur', 14.5, 85.5],
    ['Ultra Ball', 'Pro', 0, 14.5],
  ])('%s on %s: %d%%, or %d%% with +3', (ball, rank, bare, best) => {
    expect(100 * chanceOfAtLeast(successes[rank], seals[ball])).toBeCloseTo(bare, 1);
    expect(100 * chanceOfAtLeast(successes[rank] - 3, seals[ball])).toBeCloseTo(best, 1);
  });

  it("has the book's tables", () => {
    expect(Object.values(successes)).toEqual([3, 4, 6, 8, 9]);
    expect(Object.values(rules.training.successes)).toEqual([3, 6, 12, 24, 36, 48]);
    expect([rules.training.retrain, ...Object.values(rules.training.evolution)]).toEqual([3, 5, 15, 45]);
    expect([4, 3, 1].map((hp) => bonusSuccesses(hp, 7, false, rules))).toEqual([0, 1, 2]);
  });

  it('throws once a round, with the bonuses that the battle gives', async () => {
    for (const wild of ['Rattata', 'Weak']) {
      const [{ of, value }] = await play(
        { ...scenario, battles: 500 },
        { study: 'catching', wild, by: 'Gastly', throwAt: '100%', bag: 80 },
      );
      expect(of('throwChance').exact).toBe(0.3125);
      expectAgrees(of('throws.mean'), 3.2);
      expect(value('rounds.mean')).toBe(value('throws.mean'));
    }
  });

  it.each([false, true])('trains as the closed form says, with carryOver %s', async (carryOver) => {
    expect(meanRolls(3, 1)).toBe(6);
    const [{ figures }] = await play(
      { ...scenario, rules: { training: { carryOver } } },
      { study: 'growing', pokemon: 'Gastly', dice: 5 },
    );
    const means = figures.filter(({ metric }) => metric.endsWith('.mean'));
    expect(means).toHaveLength(8);
    for (const figure of means) expectAgrees(figure);
  });

  it("never trains past the trainer's rank", async () => {
    const study = { study: 'growing', pokemon: 'Gastly', dice: 5, trainerRank: 'Amateur' };
    expect((await plan(scenario, study)).cases[0].measures[0].label).toBe('Days to Amateur');
    await expect(plan(scenario, { ...study, to: 'Ace' })).rejects.toThrow('past its trainer');
  });

  it('carries spent Will from fight to fight, until it rests', async () => {
    const study = { study: 'evolving', pokemon: 'Pidgey', against: 'Rattata', speed: 'fast', limit: 2000 };
    const [[daily], [rested]] = await Promise.all(
      [3, 4].map((every) => play({ ...scenario, battles: 40 }, { ...study, every })),
    );
    expect(rested.value('battlesShortOfWill.mean')).toBe(0);
    expect(daily.value('battlesShortOfWill.mean')).toBeGreaterThan(3);
    expect(rested.value('willSpent.mean')).toBeGreaterThan(2 * daily.value('willSpent.mean'));
    expect(rested.value('days.mean')).toBeCloseTo(4 * rested.value('battles.mean') - 3);
  });
});

describe('pointbuy', () => {
  const sheet = { budget: 12, attacks: [{ name: 'Hit', type: 'Normal', damage: '2d4' }] };
  const scenario = {
    ruleset: 'pointbuy',
    tactics: 'simple',
    battles: 5,
    field: { distance: 1 },
    builds: {
      Riolu: sheet,
      Shellder: sheet,
      Wurmple: sheet,
      Rebuilt: { ...sheet, species: 'Cloyster', defense: 2, budget: 20 },
    },
  };
  const study = { study: 'growing', against: 'Wurmple', to: 20, pointsPerWin: 2, pointsPerLoss: 2 };
  const evolve = async (pokemon, name, at, more = {}) =>
    (await play(scenario, { ...study, pokemon, evolve: [{ name, at }], ...more }))[0];

  it('bills the typing again and raises the die on evolving', async () => {
    const riolu = (await evolve('Riolu', 'Lucario', 20)).references[0].rows;
    expect(riolu.map((row) => row.slice(0, 5))).toEqual([
      ['Riolu', 12, 'd8', 'Fighting', 1],
      ['Lucario', 20, 'd10', 'Fighting/Steel', 12],
    ]);
    expect(riolu[1][5] - riolu[0][5]).toBe(8 - 11);
    const shellder = (await evolve('Shellder', 'Cloyster', 20)).references[0].rows;
    expect(shellder.map((row) => [row[4], row[6]])).toEqual([
      [2, 12],
      [-1, 20],
    ]);
    expect((await evolve('Shellder', 'Rebuilt', 20)).references[0].rows[1][5]).toBeLessThan(shellder[1][5]);
  });

  it('waits with an evolution that it cannot pay for', async () => {
    const builds = { ...scenario.builds, Riolu: { ...sheet, defense: 2 } };
    const [{ notes }] = await play(
      { ...scenario, builds },
      { ...study, pokemon: 'Riolu', evolve: [{ name: 'Lucario', at: 13 }] },
    );
    expect(notes.at(-1)).toMatch(/cannot pay for Lucario at 13 points, and waits until 1\d/);
  });

  it('gains the points that its battles give', async () => {
    expect((await evolve('Riolu', 'Lucario', 18)).of('battles.mean')).toMatchObject({
      exact: 4,
      simulated: { value: 4 },
    });
    expect((await evolve('Riolu', 'Lucario', 18, { pointsPerWin: 1, pointsPerLoss: 0 })).value('wins.mean')).toBe(8);
  });
});
