// Who gains from a battle when there are several on a side.
import { describe, expect, it } from 'vitest';
import { play } from './studies.js';

describe('hitpool', () => {
  const mon = (moves, more = {}) => ({ types: ['Rock'], level: 5, ability: 'none', moves, ...more });
  const quick = { baseStats: { spe: 200 } };
  const scenario = (doer, foe, format = 'double') => ({
    ruleset: 'hitpool',
    tactics: 'simple',
    battles: 2,
    field: { format },
    builds: {
      Doer: { ...doer, ...quick },
      Idle: mon(['Splash'], { ability: 'Soundproof' }),
      Foe: mon(['Splash'], { types: ['Water'], start: { hp: 10 }, ...foe }),
    },
    teams: { Own: ['Doer', 'Idle'], Two: ['Foe', 'Foe'] },
  });
  const evolves = async (setting, against = 'Two') => {
    const study = { study: 'friendship', team: 'Own', mix: { trainer: { against } }, limit: 500 };
    const results = await Promise.all(['Doer', 'Idle'].map((pokemon) => play(setting, { ...study, pokemon })));
    return results.map(([{ value }]) => value('reachedRate'));
  };

  it.each([
    ['Toxic', mon(['Toxic'])],
    ['Will-O-Wisp', mon(['Will-O-Wisp'])],
    ['Leech Seed', mon(['Leech Seed'])],
    ['Confuse Ray', mon(['Confuse Ray'])],
    ['Future Sight', mon(['Future Sight'])],
    ['Sandstorm', mon(['Sandstorm'])],
    ['Sand Stream', mon(['Splash'], { ability: 'Sand Stream' })],
    ['Perish Song', mon(['Perish Song'], { ability: 'Soundproof' })],
  ])('gives a knockout by %s to whoever brought it about', async (_, doer) => {
    expect(await evolves(scenario(doer))).toEqual([1, 0]);
  });

  it('gives a foe that fells itself to one that faces it alone, and else to nobody', async () => {
    const [idle, foe] = [mon(['Splash']), { moves: ['Memento'] }];
    expect(await evolves(scenario(idle, foe, 'single'), 'Foe')).toEqual([1, 0]);
    expect(await evolves(scenario(idle, foe))).toEqual([0, 0]);
  });

  const battlesToGrow = async (setting, pokemon, mix) =>
    (await play(setting, { study: 'growing', pokemon, team: 'Own', to: 6, mix, limit: 100 }))[0].value('battles.mean');

  it('gives experience to one in play whose turn never came', async () => {
    const setting = scenario(mon(['Swift']));
    expect(await battlesToGrow(setting, 'Idle', { wild: { against: 'Two' } })).toBe(5);
  });

  it('counts a target that faints before it is caught as a wild battle won', async () => {
    const setting = scenario(mon(['Splash']), { start: { hp: 10, status: 'poison' } }, 'single');
    const rules = { catching: { poke: 0 } };
    expect(await battlesToGrow({ ...setting, rules }, 'Doer', { capture: { against: 'Foe' } })).toBe(5);
  });
});

describe('tiered', () => {
  const posts = async (builds, pokemon, team, first = 'a') => {
    const scenario = { ruleset: 'tiered', tactics: 'simple', battles: 2, field: { first }, builds };
    const study = { study: 'growing', pokemon, team, to: 50, mix: { wild: { against: 'Foe' } } };
    return (await play({ ...scenario, teams: { Pair: ['Lead', 'Spare'] } }, study))[0].value('posts.mean');
  };
  const mon = (moves, more = {}) => ({ types: ['Normal'], level: 41, moves, ...more });
  const Spare = mon(['Splash']);

  it('counts the posts spent charging, alone or in a team', async () => {
    const builds = { Lead: { species: 'Venusaur', level: 41, moves: ['Solar Beam'] }, Spare, Foe: Spare };
    expect([await posts(builds, 'Lead'), await posts(builds, 'Lead', 'Pair')]).toEqual([90, 90]);
  });

  it.each([
    ['recharging', 'Hyper Beam', 'Splash', 'a'],
    ['locked in', 'Rollout', 'Splash', 'a'],
    ['whose foe faints before its turn', 'Tackle', 'Memento', 'b'],
  ])('counts the same with a spare for one %s', async (_, own, other, first) => {
    const builds = { Lead: mon([own]), Spare, Foe: mon([other]) };
    const alone = await posts(builds, 'Lead', undefined, first);
    expect(alone).toBeLessThan(135);
    expect(await posts(builds, 'Lead', 'Pair', first)).toBe(alone);
  });

  it.each(['Poison Powder', 'Leech Seed'])('gives a knockout by %s to its user, who has fainted', async (move) => {
    // Each battle is two rounds. The lead has one post and the knockout, and the spare one post.
    const Foe = mon(['Tackle'], { start: { hp: 20 } });
    const builds = { Lead: mon([move], { start: { hp: 1 } }), Spare, Foe };
    expect([await posts(builds, 'Lead', 'Pair'), await posts(builds, 'Spare', 'Pair')]).toEqual([68, 270]);
  });
});

describe('pokerole', () => {
  it('counts a win for one in play whose turn never came, and not for the bench', async () => {
    const scenario = {
      ruleset: 'pokerole',
      tactics: 'simple',
      battles: 5,
      builds: {
        Jolteon: { level: 90, moves: ['Thunder Shock'] },
        Slowpoke: { level: 1, moves: ['Tackle'] },
        Magikarp: { level: 1, moves: ['Tackle'], start: { hp: 1 } },
      },
      teams: { Both: { together: ['Jolteon', 'Slowpoke'] }, Benched: ['Jolteon', 'Slowpoke'] },
    };
    const study = { study: 'evolving', pokemon: 'Slowpoke', against: 'Magikarp', speed: 'fast', limit: 10 };
    const [[both], [benched]] = await Promise.all(
      ['Both', 'Benched'].map((team) => play(scenario, { ...study, team })),
    );
    expect([both.value('battles.mean'), benched.value('reachedRate')]).toEqual([5, 0]);
  });
});
