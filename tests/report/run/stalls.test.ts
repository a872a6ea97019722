import { run } from 'evenmatch';
import { describe, expect, it } from 'vitest';
import { runFindings } from '../../../src/report/run/findings.js';

const play = (scenario) => run(scenario, { battles: 6, workers: 1, playCheck: 'none' });
const mon = (species, moves, more = {}) => ({ species, level: 100, moves: moves.split(', '), ...more });
const [ghost, normal] = [mon('Gastly', 'Lick'), mon('Rattata', 'Tackle')];

describe('the default maxRounds', () => {
  const builds = { A: mon('Snorlax', 'Body Slam'), B: mon('Lapras', 'Body Slam') };
  const teams = { Red: Array(6).fill('A'), Blue: Array(6).fill('B') };

  it('lets six a side finish, and is kept in the results', async () => {
    const results = await play({ ruleset: 'hitpool', builds, teams });
    expect([results.maxRounds, results.scenario.maxRounds, results.matchups[0].timeouts]).toEqual([600, 600, 0]);
    expect((await play(results.scenario)).matchups).toEqual(results.matchups);
  });

  it('is 100 for a duel, and gives way to one that is written', async () => {
    expect((await play({ ruleset: 'tiered', builds })).maxRounds).toBe(100);
    expect((await play({ ruleset: 'tiered', builds, teams, maxRounds: 7 })).maxRounds).toBe(7);
  });
});

describe('the finding on a stall', () => {
  it.each([
    [
      'hitpool',
      mon('Chansey', 'Soft-Boiled, Pound'),
      mon('Blissey', 'Soft-Boiled, Pound'),
      /A and B heal faster.*rules\.pp/,
    ],
    ['hitpool', ghost, normal, /A and B cannot hurt each other.*Struggle/],
    ['opposed', mon('Shuckle', 'Tackle'), mon('Steelix', 'Tackle'), /cannot hurt each other.*-2\d\d at best/],
    ['opposed', ghost, normal, /type chart/],
    ['pointbuy', ghost, normal, /immunity/],
    ['tiered', ghost, normal, /Struggle comes only/],
  ])('names the rule under %s', async (ruleset, A, B, rule) => {
    const results = await play({ ruleset, builds: { A, B }, maxRounds: 20 });
    expect(JSON.stringify(runFindings(results).find(({ label }) => label === 'Stalls'))).toMatch(rule);
  });

  it('blames no rule for a battle that is only slow', async () => {
    const { matchups } = await play({ ruleset: 'hitpool', builds: { A: normal, B: normal }, maxRounds: 2 });
    expect([matchups[0].timeouts, matchups[0].stall]).toEqual([6, undefined]);
  });
});

describe('greedy does not go in circles', () => {
  const timeouts = async (ruleset, builds, teams) => (await play({ ruleset, builds, teams })).matchups[0].timeouts;

  it('by raising stages against Haze', async () => {
    const builds = {
      A: mon('Scizor', 'Bullet Punch, Swords Dance', { level: 50 }),
      B: mon('Milotic', 'Scald, Haze', { level: 50 }),
    };
    expect(await timeouts('hitpool', builds, { Red: ['A', 'A'], Blue: ['B', 'B'] })).toBe(0);
  });

  it('by changing the weather back and forth', async () => {
    const builds = {
      A: mon('Pelipper', 'Weather Ball, Rain Dance', { level: 50 }),
      B: mon('Torkoal', 'Eruption, Weather Ball, Sunny Day', { level: 50 }),
    };
    expect(await timeouts('hitpool', builds, { Red: ['A', 'A'], Blue: ['B', 'B'] })).toBe(0);
  });

  it('by staying in a deadlock that its bench could end', async () => {
    const sheet = (atk, def) => ({ types: ['Fire'], level: 5, moves: ['Tackle'], stats: { hp: 50, atk, def, spe: 9 } });
    const builds = { Wall: sheet(10, 99), Foe: sheet(20, 50), Blade: sheet(50, 20) };
    expect(await timeouts('opposed', builds, { Red: ['Wall', 'Blade', 'Blade'], Blue: ['Foe'] })).toBe(0);
  });
});
