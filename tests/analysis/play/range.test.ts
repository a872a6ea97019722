import { beforeAll, describe, expect, it } from 'vitest';
import { compare, optimize, replay, run, sweep, toHtml } from '../../../dist/index.js';
import { afford } from '../../../src/analysis/play/budget.js';
import { compareFindings } from '../../../src/report/compare/findings.js';
import { optimizeFindings } from '../../../src/report/optimize/findings.js';
import { runCsv } from '../../../src/report/run/csv.js';
import { runFindings } from '../../../src/report/run/findings.js';
import { runText } from '../../../src/report/run/text.js';
import { sweepFindings } from '../../../src/report/sweep/findings.js';
import { plugin, skirmish, solve } from './games.js';

const ONE = { workers: 1 };
const labelled = (findings, label) => findings.filter((each) => each.label === label);
/** Nothing is better than to jab. */
const SHARP = { jab: 4, hp: 8 };

describe('the play range of a game whose estimate is poor', () => {
  const scenario = skirmish({}, {}, { battles: 330_000 });
  let results;
  beforeAll(async () => void (results = await run(scenario, ONE)));

  it('runs nearly to the two best answers, and so holds the true value', () => {
    const { low, high } = results.matchups[0].playRange;
    // The usual practice finds most of a gain, and nothing can find more than all of it.
    for (const shortfall of [low - solve('greedy', 'best'), solve('best', 'greedy') - high]) {
      expect(shortfall).toBeGreaterThan(-0.02);
      expect(shortfall).toBeLessThan(0.05);
    }
    expect(low).toBeLessThan(solve('best', 'best'));
    expect(high).toBeGreaterThan(solve('best', 'best'));
  });

  it('is the same on two workers, and changes nothing else', async () => {
    expect(JSON.stringify(await run(scenario, { workers: 2 }))).toBe(JSON.stringify(results));
    const unchecked = await run(scenario, { workers: 2, playCheck: 'none' });
    expect(unchecked.matchups).toEqual([{ ...results.matchups[0], playRange: null }]);
    expect(labelled(runFindings(unchecked), 'Not checked')).toHaveLength(1);
  });

  it('keeps the favourite from being stated as a fact, and says what the better player does', () => {
    const findings = runFindings(results);
    expect(findings[0].headline).toMatch(/^Bob .* Ann, .*, but that depends on play\.$/);
    expect(findings[0].advice).toMatch(/^If Ann practises, Bob scores \d+%\.$/);
    expect(labelled(findings, 'Better play')[0].advice).toMatch(
      /^Ann chooses “(Swing|Aim)” where greedy chooses “Jab”/,
    );
    expect(labelled(findings, 'Not checked')).toEqual([]);
    expect(runText(results)).toMatch(/Play range\n.*\nAnn vs Bob +\d+% +\d+–\d+%/);
    expect(runCsv(results).trimEnd().split(',').slice(-2).map(Number)).toEqual(
      Object.values(results.matchups[0].playRange),
    );
  });

  it.each(['a', 'b'])('has a battle that practice turned for side %s, which replay tells', async (side) => {
    const [{ practice, sides }] = results.playCheck.matchups;
    const { before, ...turned } = sides[side].turned;
    expect([before, turned.outcome]).toEqual(side === 'a' ? ['loss', 'win'] : ['win', 'loss']);
    const { battle } = turned;
    expect((await replay(scenario, { battle })).outcome).toBe(before);
    expect(await replay(scenario, { ...ONE, battle, practised: side, practice })).toMatchObject(turned);
    expect(toHtml(results)).toContain(`--battle ${battle} --practised ${side} --practice ${practice}`);
  });
});

describe('short practice', () => {
  it('shows a gain as a fact', async () => {
    const { matchups, playCheck } = await run(skirmish({}, {}, { battles: 50_000 }), ONE);
    expect(playCheck.matchups[0].practice).toBeLessThan(10_000);
    expect(matchups[0].playRange.high - matchups[0].score.value).toBeGreaterThan(0.1);
  });

  it('leaves a matchup unchecked if it finds nothing, where full practice checks it', async () => {
    const scenario = skirmish(SHARP, SHARP, { battles: 50_000 });
    const [short, full] = [await run(scenario, ONE), await run(scenario, { ...ONE, playCheck: 'all' })];
    expect(short.playCheck).toMatchObject({ unchecked: 1, matchups: [{ playRange: null }] });
    expect(labelled(runFindings(short), 'Not checked')[0].advice).toContain('--play-check all');
    const { value } = full.matchups[0].score;
    expect(full.matchups[0].playRange).toEqual({ low: value, high: value });
    expect(runFindings(full).map(({ label }) => label)).toEqual(['Even', 'Never used', 'Play']);
  });

  it('is not begun in a tiny run, or in a game that is one function', async () => {
    let done = 0;
    const tiny = await run(skirmish({}, {}, { battles: 5000 }), { ...ONE, onProgress: (now) => (done = now.done) });
    expect([done, tiny.playCheck]).toEqual([5000, { scope: 'findings', matchups: [], unchecked: 1 }]);
    const risk = await run(
      { ruleset: plugin('risk'), battles: 10, builds: { A: {}, B: {} } },
      { ...ONE, playCheck: 'all' },
    );
    expect([risk.playCheck, risk.matchups[0].playRange]).toEqual([undefined, null]);
  });
});

it('checks both orders where they matter, each for the right side', async () => {
  const builds = { A: {}, B: {} };
  const results = await run({ ruleset: plugin('pennies'), battles: 50_000, rules: { likesHeads: true }, builds }, ONE);
  const ranges = [results.matchups[0], results.seats.reversed[0]].map(({ playRange }) => playRange);
  expect(ranges).toEqual(Array(2).fill({ low: 0, high: 1 }));
  expect(runFindings(results)[0].advice).toMatch(/^If B practises, A scores 0%/);
});

it('keeps the run when a plug-in fails only in practice', async () => {
  const results = await run(skirmish({}, {}, { battles: 50_000, rules: { faulty: true } }), ONE);
  expect(results.matchups[0]).toMatchObject({ battles: 50_000, playRange: null });
  expect(labelled(runFindings(results), 'Not checked')[0].advice).toContain('Nobody ever aimed before.');
});

it('refuses an unknown scope, and a replay of no side', async () => {
  await expect(run(skirmish(), { playCheck: 'some' })).rejects.toThrow('findings, all or none');
  await expect(replay(skirmish(), { practised: 'Ann' })).rejects.toThrow('a for the first side');
  await expect(replay(skirmish(), { practice: 100 })).rejects.toThrow('the side that');
});

describe('the budget', () => {
  const item = (length, style = 'greedy') => ({
    length,
    setup: { sides: [{ trainers: [{ members: [{ tactics: { style } }] }] }] },
  });

  it('goes to the most important matchups that it can afford, and never to sides that search', () => {
    const [searching, first, long, second, third] = [item(1, 'search'), item(1), item(50), item(1), item(1)];
    const groups = [[searching], [first], [long], [first, second], [third]];
    const { chosen, practice } = afford(groups, 800_000);
    expect(chosen).toEqual([first, second]);
    expect(chosen[1]).toBe(second);
    expect(practice).toBeGreaterThanOrEqual(15_000);
    expect(afford(groups, 1e9)).toMatchObject({ chosen: { length: 4 }, practice: 60_000 });
  });
});

it('does not state as a fact that a variant changes nothing, where it does for a better player', async () => {
  const unmoved = { Tough: { builds: { Bob: { hp: 12 } } } };
  const hopeless = await compare(skirmish({ hp: 4 }, { hp: 9 }, { battles: 80_000, variants: unmoved }), {
    ...ONE,
    quick: true,
  });
  expect(hopeless.playCheck.matchups.map(({ where }) => where)).toEqual(['base', 'Tough']);
  expect(compareFindings(hopeless)[0]).toMatchObject({
    label: 'Depends on play',
    advice: expect.stringMatching(/^If Ann practises under both, Ann scores \d+ points less in Tough/),
  });
});

it('checks the answer of a sweep', async () => {
  const options = { ...ONE, vary: 'builds.Bob.hp=4..8', until: 'score=0.5' };
  const results = await sweep(skirmish(), options);
  expect(results.playCheck.matchups.map(({ where }) => where)).toEqual(['Bob hp = 6']);
  expect(sweepFindings(results)[0]).toMatchObject({ label: 'Depends on play' });
  expect((await sweep(skirmish({}, {}, { battles: 10 }), { ...options, until: undefined })).playCheck).toBeUndefined();
});

it('checks the best build of a search against its foe', async () => {
  const attacks = [{ name: 'Tackle', type: 'Normal', damage: '2d4' }];
  const builds = { Foe: { types: ['Normal'], die: 6, attacks } };
  const scenario = { ruleset: 'pointbuy', field: { distance: 1 }, maxRounds: 1, battles: 50, builds };
  const results = await optimize(scenario, { ...ONE, against: 'Foe', effort: 0.001, playCheck: 'all' });
  const [checked] = results.playCheck.matchups;
  expect(checked).toMatchObject({ a: results.builds[0].name, b: 'Foe', practice: 60_000 });
  expect(checked.playRange.low).toBeLessThanOrEqual(checked.score.value);
  expect(toHtml(results)).toContain('--play-check all');

  checked.sides.b.gain = { value: 0.3, low: 0.29, high: 0.31 };
  expect(optimizeFindings(results)[0].advice).toMatch(/^If its foes practise, .* scores about \d+%/);
});
