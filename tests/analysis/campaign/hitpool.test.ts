import { describe, expect, it } from 'vitest';
import { BALL_NAMES, facesOf } from '../../../src/rulesets/hitpool/campaign/balls.js';
import { describeFind, findOf, meanFind } from '../../../src/rulesets/hitpool/campaign/finds.js';
import {
  bondOf,
  expBetween,
  expFrom,
  friendshipAfter,
  Growth,
  requirementAt,
} from '../../../src/rulesets/hitpool/campaign/growth.js';
import { rulesSchema } from '../../../src/rulesets/hitpool/rules.js';
import { expectAgrees, plan, play } from './studies.js';

const rules = rulesSchema.parse({});
// The dummy cannot hurt a Ghost, and Aerial Ace always knocks it out in one round.
const scenario = {
  ruleset: 'hitpool',
  tactics: 'simple',
  builds: {
    Hero: { species: 'Gastly', level: 5, moves: ['Aerial Ace'], gender: 'male' },
    Dummy: { species: 'Caterpie', level: 1, moves: ['Tackle'], start: { hp: 1 } },
    Wild: { species: 'Caterpie', level: 1, moves: ['Tackle'] },
    Ace: { species: 'Jolteon', level: 90, moves: ['Aerial Ace'] },
    Clefairy: { level: 5, moves: ['Pound'], gender: 'female' },
    Groudon: { level: 5, moves: ['Scratch'] },
  },
  teams: { Pair: ['Dummy', 'Dummy'], Party: ['Ace', 'Hero'], Behind: ['Hero', 'Ace'] },
};
const few = { ...scenario, battles: 3 };

describe('balls', () => {
  const usual = { speed: 50, pounds: 10, lead: 0, types: ['Normal'], place: 'land', hpShare: 1, round: 5, run: 1 };

  it('are Poké Balls when their condition is unmet', () => {
    const better = BALL_NAMES.map((ball) => [ball, facesOf(ball, usual, rules)]).filter(([, faces]) => faces !== 8);
    expect(BALL_NAMES).toHaveLength(24);
    expect(Object.fromEntries(better)).toEqual({
      'Great Ball': 9,
      'Safari Ball': 9,
      'Ultra Ball': 10,
      'Master Ball': 12,
      'Reunion Ball': 12,
    });
  });

  it.each([
    ['Fast', 'speed', [59, 60, 119, 120], [8, 9, 9, 10]],
    ['Heavy', 'pounds', [499, 500, 999, 1000], [8, 9, 9, 10]],
    ['Level', 'lead', [-20, 9, 10, 19, 20], [8, 8, 9, 9, 10]],
    ['Love', 'oppositeGender', [true], [10]],
    ['Lure', 'place', ['surfing', 'fishing', 'underwater'], [9, 10, 8]],
    ['Moon', 'moonStone', [true], [10]],
    ['Net', 'types', [['Water'], ['Flying', 'Bug']], [10, 10]],
    ['Dive', 'place', ['underwater', 'surfing'], [10, 8]],
    ['Nest', 'hpShare', [0.4, 0.41], [10, 8]],
    ['Repeat', 'caughtBefore', [true], [10]],
    ['Timer', 'run', [1, 2, 3, 4, 5], [8, 9, 10, 11, 11]],
    ['Dusk', 'night', [true], [10]],
    ['Dusk', 'place', ['cave'], [10]],
    ['Quick', 'round', [1, 2, 3, 4, 5, 6], [10, 10, 9, 9, 8, 8]],
  ])('%s Ball goes by %s', (ball, key, values, faces) => {
    expect(values.map((value) => facesOf(`${ball} Ball`, { ...usual, [key]: value }, rules))).toEqual(faces);
  });

  it('take their facts from the sheets and the dex', async () => {
    const chances = async (wild, by, balls) =>
      (await plan(scenario, { study: 'catching', wild, by, balls })).cases.map(({ worked }) =>
        Math.round(worked[0].value * 12),
      );
    expect(await chances('Clefairy', 'Hero', ['Moon Ball', 'love ball', 'Level Ball', 'poke ball'])).toEqual([
      10, 10, 8, 8,
    ]);
    expect(await chances('Groudon', 'Ace', ['Heavy Ball', 'Fast Ball', 'Level Ball', 'Love Ball'])).toEqual([
      10, 9, 10, 8,
    ]);
  });

  it('are thrown as often in an encounter as the closed forms say', async () => {
    const balls = ['Poké Ball', 'Timer Ball', 'Quick Ball'];
    const cases = await play(
      { ...scenario, battles: 4000 },
      { study: 'catching', wild: 'Wild', by: 'Hero', throwAt: '100%', bag: 50, balls },
    );
    expect(cases[0].of('throwsToCatch').exact).toBe(1.5);
    expect(cases[1].of('throwsToCatch').exact).toBeCloseTo(1 + 1 / 3 + 1 / 12 + (1 / 72) * (12 / 11));
    for (const { of, value } of cases) {
      expect(value('catchRate')).toBe(1);
      expectAgrees(of('throws.mean'), of('throwsToCatch').exact);
      expectAgrees(of('firstThrowRate'), of('throwChance').exact);
    }
  });

  it('are not thrown at a target that has fainted, or by a trainer who has lost', async () => {
    const [fainted] = await play(few, { study: 'catching', wild: 'Wild', by: 'Ace' });
    const [lost] = await play(few, { study: 'catching', wild: 'Ace', by: 'Hero', throwAt: '100%' });
    expect([fainted.value('targetFaintRate'), lost.value('lossRate'), lost.value('throws.mean')]).toEqual([1, 1, 0]);
    expect(fainted.of('firstThrowRate').simulated).toBeNull();
  });
});

describe('experience', () => {
  it('takes 15 up to level 5, one more a level, and at most 30', () => {
    expect([1, 5, 6, 19, 20, 21, 99].map((level) => requirementAt(level, rules))).toEqual([15, 15, 16, 29, 30, 30, 30]);
    expect([20, 50, 100].map((level) => expBetween(5, level, rules))).toEqual([330, 1230, 2730]);
  });

  it("carries over, as for the rulebook's Pichu", () => {
    const pichu = new Growth(5, rules);
    pichu.gain(expFrom('trainer', { won: true, tookPart: true, fainted: false, foes: 4 }, rules));
    expect([pichu.level, pichu.exp]).toEqual([6, 5]);
  });

  it('is by the battle except against an NPC, and halved by fainting', () => {
    const gains = (part, under = rules) =>
      ['wild', 'capture', 'trainer', 'player', 'gym'].map((kind) =>
        expFrom(kind, { won: true, tookPart: true, foes: 3, ...part }, under),
      );
    expect(gains({})).toEqual([3, 3, 15, 6, 6]);
    expect(gains({ fainted: true })).toEqual([1, 1, 7, 3, 3]);
    expect(gains({ won: false, fainted: true })).toEqual([1, 1, 7, 3, 3]);
    expect(gains({ won: false, fainted: true }, rulesSchema.parse({ exp: { lostBattle: 'nothing' } }))).toEqual([
      0, 0, 0, 0, 0,
    ]);
  });

  const grow = async (mix, more = {}) =>
    (await play(few, { study: 'growing', pokemon: 'Hero', to: 20, mix, ...more }))[0];

  it('comes from posts and from battles as they are played', async () => {
    expect((await grow({ story: 1 })).of('posts.mean')).toMatchObject({ exact: 330, simulated: { value: 330 } });
    expect((await grow({ wild: { against: 'Dummy' } })).value('battles.mean')).toBe(110);
    expect((await grow({ capture: { against: 'Wild' } })).value('battles.mean')).toBe(110);
    expect((await grow({ trainer: { against: 'Pair' } })).value('battles.mean')).toBe(33);
    expect((await grow({ gym: { against: 'Pair' } })).value('battles.mean')).toBe(55);
    expect((await grow({ gym: { against: 'Ace' } })).value('faints.mean')).toBe(110);
  });

  it('goes to all who took part, and not to the bench', async () => {
    const benched = await grow({ wild: { against: 'Dummy' } }, { team: 'Party', limit: 50 });
    expect([benched.value('reachedRate'), benched.of('posts.mean').simulated, benched.curve]).toEqual([0, null, null]);
    const fast = { ...few.builds.Ace, start: { hp: 1 } };
    const study = { study: 'growing', pokemon: 'Hero', team: 'Behind', to: 6, mix: { gym: { against: 'Fast' } } };
    const [relieved] = await play(
      {
        ...few,
        builds: {
          ...few.builds,
          Fast: { ...fast, level: 40, species: 'Crobat' },
          Ace: { ...few.builds.Ace, species: 'Electrode' },
        },
      },
      study,
    );
    expect(['battles.mean', 'wins.mean', 'faints.mean'].map(relieved.value)).toEqual([5, 5, 5]);
  });
});

describe('friendship', () => {
  it('gains 10 and loses 5, within 0 to 255', () => {
    expect(['Poké Ball', 'Friend Ball', 'Luxury Ball'].map((ball) => bondOf(70, ball, rules))).toEqual([
      { start: 70, gain: 10 },
      { start: 70, gain: 15 },
      { start: 110, gain: 10 },
    ]);
    expect([
      friendshipAfter(70, 0, true, rules),
      friendshipAfter(3, 0, true, rules),
      friendshipAfter(250, 10, false, rules),
    ]).toEqual([65, 0, 255]);
  });

  const study = { study: 'friendship', pokemon: 'Hero', mix: { wild: { against: 'Dummy' } } };

  it('evolves at the first level from 200 on, even in the same battle', async () => {
    // At 3 EXP a battle, levels come with battles 5, 11 and 16.
    const cases = await play(few, { ...study, balls: ['Poké Ball', 'Friend Ball', 'Luxury Ball'] });
    expect(cases.map(({ of }) => of('knockoutsNeeded').exact)).toEqual([13, 9, 9]);
    expect(cases.map(({ value }) => [value('postsToFriendship.mean'), value('posts.mean')])).toEqual([
      [13, 16],
      [9, 11],
      [9, 11],
    ]);
    const fond = { ...few, builds: { ...few.builds, Hero: { ...few.builds.Hero, friendship: 150 } } };
    expect((await play(fond, study))[0].value('posts.mean')).toBe(5);
  });

  it('waits for a level at the right time of day', async () => {
    const [night] = await play({ ...scenario, battles: 200 }, { ...study, evolvesBy: 'night', dayShare: '75%' });
    expectAgrees(night.of('level.mean'), 7 + 4);
    expect((await play(few, { ...study, evolvesBy: 'day', dayShare: 0, limit: 100 }))[0].value('reachedRate')).toBe(0);
  });
});

describe('finds', () => {
  it('follow the two d20s', () => {
    const kinds = [1, 6, 7, 12, 13, 17, 18, 20].map((first) => findOf(first, 1, rules).kind);
    expect(kinds).toEqual(['money', 'money', 'berries', 'berries', 'shopItems', 'shopItems', 'nothing', 'nothing']);
    expect([1, 20].map((second) => findOf(1, second, rules).amount)).toEqual([31, 50]);
    expect([1, 2, 14, 15, 16, 17, 19, 20].map((second) => describeFind(7, second, rules))).toEqual([
      ...[
        'Berry 1 to 3',
        'Berry 4 to 6',
        'Berry 40 to 42',
        'Berry 43',
        'Berry 43',
        'A used berry',
        'A used berry',
        'Any berry',
      ],
    ]);
    expect([10, 11, 19, 20].map((second) => describeFind(13, second, rules).slice(-4))).toEqual([
      'mn 1',
      'mn 2',
      'mn 2',
      'item',
    ]);
    expect(meanFind('money', rules)).toBe(12.15);
  });

  it('come as the closed forms say, with each ability', async () => {
    const abilities = ['none', 'Pickup', 'Illuminate', 'Stench'];
    const cases = await play(
      { ruleset: 'hitpool' },
      { study: 'finds', posts: 40, weeks: 5, encounterRate: 0.2, abilities },
    );
    expect(cases.map(({ of }) => of('rolls.mean').exact)).toEqual([10, 42, 18, 6]);
    for (const { figures } of cases)
      figures.filter(({ metric }) => metric.endsWith('.mean')).forEach((figure) => expectAgrees(figure));
  });
});
