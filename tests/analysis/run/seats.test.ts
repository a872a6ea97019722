// A game that treats its first side differently must not make one build look better than its twin.
import { fileURLToPath } from 'node:url';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { check, compare, optimize, run, sweep, toHtml } from '../../../src/index.js';
import { runFindings } from '../../../src/report/run/findings.js';
import { folder } from '../../support/cli.js';

const RISK = fileURLToPath(new URL('../../fixtures/plugins/risk.js', import.meta.url));
const triplets = (sheet) => ({ Red: sheet, Green: sheet, Blue: sheet });
const SHOOTER = {
  types: ['Normal'],
  die: 8,
  hp: 20,
  attacks: [{ name: 'Shot', type: 'Normal', range: 4, damage: '2d4' }],
};
const UNEVEN = {
  'a plug-in': { ruleset: RISK, builds: triplets({ armies: 20 }) },
  'an offered first move': {
    ruleset: 'tiered',
    field: { first: 'a' },
    builds: triplets({ species: 'Eevee', level: 20, moves: ['Tackle'] }),
  },
};
const options = { battles: 3000, workers: 1 };
const expectEven = (scores) => {
  expect(scores).toHaveLength(3);
  for (const { value } of scores) expect(Math.abs(value - 0.5)).toBeLessThan(0.02);
};

describe.each(Object.entries(UNEVEN))('identical builds under %s', (_, scenario) => {
  it('are ranked alike, and the first side is a finding of its own', async () => {
    const results = await run(scenario, options);
    expect(results.matchups.map(({ a, b }) => a + b)).toEqual(['RedGreen', 'RedBlue', 'GreenBlue']);
    for (const { score } of results.matchups) expect(score.low).toBeGreaterThan(0.57);
    expectEven(results.ranking.map(({ score }) => score));
    expect(
      runFindings(results)
        .map(({ label }) => label)
        .slice(0, 2),
    ).toEqual(['Even', 'First side']);
    const page = toHtml(JSON.parse(JSON.stringify(results)));
    expect(page).toContain('The side listed first has an advantage');
    // A game of one function measures no HP, which must not be shown as 0.
    expect(page.includes('How they fight')).toBe(scenario.ruleset !== RISK);
  });

  it('are called even as a pair, with each order told', async () => {
    const [finding] = runFindings(await run(scenario, { ...options, matchup: 'Red vs Blue' }));
    expect(finding.headline).toMatch(/evenly matched.* over both orders/);
    expect(finding.details[0]).toMatch(/Red scores ([6-9]\d|100).* when listed first/);
  });

  it('are rated alike by compare', async () => {
    const { variants } = await compare(
      { ...scenario, variants: { long: { maxRounds: 500 } } },
      { ...options, quick: true },
    );
    expect(variants[1].matchups).toHaveLength(3);
    expectEven(variants[1].builds.map(({ score }) => score));
    expect(variants[0].metrics.scoreSpread.value).toBeLessThan(0.02);
  });

  it('score alike in a sweep and a check', async () => {
    const { points } = await sweep(scenario, {
      ...options,
      vary: 'maxRounds=200,300',
      build: ['Red', 'Green', 'Blue'],
    });
    expectEven(points[0].figures);
    const checks = [{ build: 'Red', score: { min: 0.46, max: 0.54 } }];
    expect((await check({ ...scenario, checks }, { workers: 1 })).status).toBe('pass');
  });
});

describe('the other order', () => {
  const reversedOn = async (map) =>
    (await run({ ruleset: 'pointbuy', field: { map }, builds: triplets(SHOOTER) }, { ...options, battles: 5 })).seats
      ?.reversed.length;

  it('is played on an uneven map alone', async () => {
    expect(await reversedOn(null)).toBeUndefined();
    expect(await reversedOn('..#.#..\n.A...B.\n.......')).toBeUndefined();
    expect(await reversedOn('..#....\n.A...B.\n.......')).toBe(3);
    expect(await reversedOn('.......\nA....B.\n.......')).toBe(3);
  });

  it('counts equally when it took fewer battles, and is not played again if it is listed', async () => {
    const scenario = { ruleset: RISK, builds: { Big: { armies: 24 }, Small: { armies: 12 } }, precision: 0.01 };
    const { ranking, matchups, seats } = await run(
      {
        ...scenario,
        matchups: [
          ['Big', 'Small'],
          ['Small', 'Big'],
        ],
      },
      { workers: 1 },
    );
    expect(seats.reversed).toEqual([]);
    expect(matchups[0].battles).not.toBe(matchups[1].battles);
    expect(ranking[0].score.value).toBeCloseTo((matchups[0].score.value + 1 - matchups[1].score.value) / 2, 12);
  });

  it('is left out by a plug-in that says it is even-handed, and costs no run when it throws', async () => {
    const play =
      'play: (a, b, rules, dice) => ({ winner: dice.roll(a.attack) > dice.roll(b.defense) ? "a" : "b", rounds: 1 })';
    const cwd = folder({
      'even.mjs': `export default { evenHanded: true, ${play} };`,
      'roles.mjs': `export default { ${play} };`,
    });
    const builds = { Raider: { attack: 8 }, Wall: { defense: 6 } };
    const [even, roles] = await Promise.all(
      ['even.mjs', 'roles.mjs'].map((file) => run({ ruleset: join(cwd, file), builds }, options)),
    );
    expect([even.seats, even.warnings]).toEqual([undefined, []]);
    expect(roles.matchups).toEqual(even.matchups);
    expect(roles.warnings).toEqual([expect.stringContaining('could not change places')]);
  });

  it('is played by the ladder and by the search for builds', async () => {
    const scenario = UNEVEN['an offered first move'];
    const { ladder } = await run(scenario, { ...options, ladder: true });
    expect(ladder.matchups).toHaveLength(3);
    expectEven(ladder.standings.map(({ scores }) => scores[2]));
    const { start } = await optimize(scenario, {
      build: 'Red',
      against: 'Green',
      effort: 0.05,
      battles: 6000,
      workers: 1,
    });
    expect(Math.abs(start.score.value - 0.5)).toBeLessThan(0.025);
  });
});
