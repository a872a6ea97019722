import { describe, expect, it } from 'vitest';
import {
  audit,
  campaign,
  check,
  compare,
  optimize,
  rebalance,
  replay,
  run,
  sweep,
  toHtml,
} from '../../../dist/index.js';
import { conformance } from '../../../dist/testing.js';
import { runFindings } from '../../../src/report/run/findings.js';
import { folder } from '../../support/cli.js';
import { learning, plugin, skirmish, solve } from './games.js';

const QUICK = { workers: 1, playCheck: 'none' };
const scoreOf = async (scenario) => (await run(scenario, QUICK)).matchups[0].score.value;
const within = (figure, truth) => expect(Math.abs(figure - truth)).toBeLessThan(0.02);

describe.each([
  ['skirmish', 'greedy'],
  ['skirmish-unguided', 'random'],
])('learned, in the %s', (game, usual) => {
  const under = { ruleset: plugin(game), tactics: 'greedy' };

  it('comes within 0.02 of the best answer to greedy, from either seat', async () => {
    expect(solve('best', usual) - solve(usual, usual)).toBeGreaterThan(0.2);
    within(await scoreOf(skirmish(learning(30_000), {}, under)), solve('best', usual));
    within(await scoreOf(skirmish({}, learning(30_000), under)), solve(usual, 'best'));
  });

  it('comes within 0.02 of the true value when both practise', async () => {
    within(await scoreOf(skirmish(learning(30_000), learning(30_000), under)), solve('best', 'best'));
  });
});

describe.each([{}, { likesHeads: true }, { likesHeads: true, leak: 'situation' }])(
  'matching pennies under %o',
  (rules) => {
    const pennies = (A, B) => ({ ruleset: plugin('pennies'), battles: 20_000, rules, builds: { A, B } });
    const expectEven = ({ matchups, seats }) =>
      [...matchups, ...seats.reversed].forEach(({ score }) => within(score.value, 0.5));

    it('comes out even against a foe that mixes', async () => {
      expectEven(await run(pennies({ tactics: 'random' }, learning(5000)), QUICK));
    });

    it('comes out even when both practise', async () => {
      expectEven(await run(pennies(learning(10_000), learning(10_000)), QUICK));
    });
  },
);

describe('a lesson', () => {
  it('is not kept where nothing beats greedy, and the battles are then greedy’s own', async () => {
    const sharp = { jab: 4, hp: 8 };
    const practised = await run(skirmish({ ...sharp, ...learning(3000) }, sharp, { battles: 2000 }), QUICK);
    expect(practised.lessons[0].sides).toEqual({ a: { practice: 3000, kept: false, habits: [] }, b: null });
    expect(practised.lessons[0].after).toEqual(practised.lessons[0].before);
    expect(runFindings(practised).map(({ headline }) => headline)).toContain(
      'Nothing that was learned beat greedy, so greedy was played.',
    );
  });

  it('obeys never, and is told in the results, the stories and replay alike', async () => {
    const scenario = skirmish({ tactics: { style: 'learned', practice: '3k', never: ['Aim'] } }, {}, { battles: 500 });
    const results = await run(scenario, QUICK);
    const [{ members, examples }] = results.matchups;
    expect(members[0].options.find(({ name }) => name === 'Aim').uses).toBe(0);
    expect(results.lessons[0].sides.a.habits[0]).toMatchObject({ member: 'Ann', does: 'Swing', instead: 'Jab' });
    expect(await replay(scenario, { battle: examples.typical.battle, workers: 1 })).toMatchObject(examples.typical);
    expect(examples.typical.story.map(({ text }) => text).join()).toContain('Ann has learned to choose "Swing"');
    expect(toHtml(results)).toContain('learned (3,000 battles of practice)');
  });

  it('serves a team, and gives the same bytes on one worker and two, to a precision', async () => {
    const builds = { Ann: { hp: 4, ...learning(4000) }, Bob: { hp: 4 } };
    const teams = { Pupils: ['Ann', 'Ann'], Rest: ['Bob', 'Bob'] };
    const scenario = { ruleset: plugin('skirmish'), precision: 0.02, builds, teams };
    const results = await run(scenario, { workers: 1 });
    expect(results.matchups[0].score.low).toBeGreaterThan(0.7);
    expect(JSON.stringify(await run(scenario, { workers: 2 }))).toBe(JSON.stringify(results));
  });

  it('shows where the rules reward waiting', async () => {
    const results = await run(
      skirmish({ hp: 2, hides: true, ...learning(3000) }, {}, { battles: 300, maxRounds: 8 }),
      QUICK,
    );
    expect(runFindings(results).find(({ label }) => label === 'Waiting pays').headline).toMatch(
      /of Ann vs Bob time out/,
    );
  });

  it('is learned afresh for each variant and each point, and holds still under a baseline', async () => {
    const scenario = skirmish(
      learning(2000),
      {},
      { battles: 400, variants: { Tough: { builds: { Bob: { hp: 9 } } } } },
    );
    const compared = await compare(scenario, QUICK);
    expect(compared.lessons.map(({ where, sides }) => [where, sides.a.kept])).toEqual([
      ['base', true],
      ['Tough', true],
    ]);
    const swept = await sweep(scenario, { ...QUICK, vary: 'builds.Bob.hp=7,9', metric: 'score' });
    expect(swept.lessons.map(({ where }) => where)).toEqual(['Bob hp = 7', 'Bob hp = 9']);
    expect(swept.points.map(({ figures }) => figures[0].value)).toEqual(
      compared.variants.map(({ matchups }) => matchups[0].score.value),
    );
    const gate = { workers: 1, baseline: `${folder({})}/baseline.json`, tolerance: 0.1 };
    await check(scenario, { ...gate, update: true });
    expect((await check(scenario, gate)).status).toBe('pass');
    expect((await check(skirmish({}, {}, { battles: 400 }), gate)).status).toBe('fail');
  });
});

describe('a game with no estimate', () => {
  const scenario = skirmish({}, {}, { ruleset: plugin('skirmish-unguided'), battles: 50 });

  it('is played by learned, unless told otherwise', async () => {
    const results = await run({ ...scenario, tactics: { practice: 500 } }, QUICK);
    expect(results).toMatchObject({ tactics: { style: 'learned', practice: 500 }, warnings: [] });
  });

  it.each(['greedy', 'search'])('warns that %s plays it at random', async (tactics) => {
    const { warnings } = await run(scenario, { ...QUICK, tactics, battles: 2 });
    expect(warnings).toEqual([expect.stringContaining('greedy plays at random')]);
  });
});

it.each(Object.entries({ audit, optimize, rebalance, campaign }))('%s refuses learned', async (_, command) => {
  const scenario = { ruleset: 'pointbuy', tactics: 'learned', campaign: { Any: { study: 'growth' } } };
  await expect(command(scenario)).rejects.toThrow(
    /thousands of matchups, and the learned style would have to practise/,
  );
});

it('fails a view that shows a sealed choice in conformance', async () => {
  const checksOf = (leak) =>
    conformance({ ruleset: plugin('pennies'), rules: { leak }, builds: { A: {}, B: {} } }, { styles: ['learned'] });
  const sealed = async (leak) => (await checksOf(leak)).find(({ name }) => name.startsWith('a view shows')).run;
  expect(await sealed('none')).not.toThrow();
  expect(await sealed('view')).toThrow('shows a sealed choice');
});
