import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { audit, check, compare, InputError, replay, rules, run, sweep, toHtml } from '../../../../dist/index.js';
import { conformance, ScriptedDice, startBattle } from '../../../../dist/testing.js';
import { evenmatch, firstOf, folder } from '../../../support/cli.js';
import { filesIn } from '../../../support/docs-files.js';

const docs = folder({ ...filesIn('reference/plugins.md'), ...filesIn('reference/homebrew.md') });
const at = (file) => join(docs, file);
const few = { battles: 300, workers: 1 };
const story = async (file, battle = 1) => (await replay(at(file), { battle })).story.map(({ text }) => text).join('\n');
const stories = async (file) => (await Promise.all([1, 2, 3, 4].map((battle) => story(file, battle)))).join('\n');

describe('a game that is one function', () => {
  it('is played, counted and told, and claims nothing about HP', async () => {
    const { code, out } = await evenmatch(docs, 'run', 'arm-wrestling.yaml', '--battles', '2k', '--json', '-');
    expect(code).toBe(0);
    const [matchup] = JSON.parse(out).matchups;
    // A round goes 21 to 10 for the stronger, and the first to lead by 3 wins.
    expect(Math.abs(matchup.winRate.value - 1 / (1 + (10 / 21) ** 3))).toBeLessThan(0.027);
    expect(matchup.events.surge[0]).toBeGreaterThan(0);
    expect([matchup.members, matchup.turns, matchup.sides.a.damageDealt]).toEqual([[], undefined, undefined]);
    expect(readFileSync(at('reports/arm-wrestling-run.html'), 'utf8')).toContain('tells only who won');
    expect(await story('arm-wrestling.yaml')).toMatch(/They roll \d and \d/);
    expect((await rules(at('arm-wrestling.js'))).rules).toMatchObject([{ path: 'rules.lead', default: 3 }]);
  });

  it('is compared and checked only in what it tells', async () => {
    const game = { extends: at('arm-wrestling.yaml'), variants: { Longer: { rules: { lead: 4 } } } };
    const compared = await compare(game, few);
    const measured = Object.keys(compared.variants[1].metrics).filter((name) => compared.variants[1].metrics[name]);
    expect(measured.join(' ')).toBe(
      'score winRate rounds.mean rounds.median rounds.p95 timeoutRate drawRate upsetRate events.surge',
    );
    expect(toHtml(compared)).not.toContain('Forum posts');

    const gate = { ...few, baseline: at('baseline.json'), tolerance: 0.2 };
    await check(at('arm-wrestling.yaml'), { ...gate, update: true });
    expect(readFileSync(gate.baseline, 'utf8')).not.toContain('damage');
    const { checks } = await check(at('arm-wrestling.yaml'), gate);
    expect(checks.map(({ metric }) => metric).join(' ')).toMatch(/^(?!.*damage).*rounds\.mean/);
  });

  it('has no ladder and no members to sweep', async () => {
    const file = at('arm-wrestling.yaml');
    await expect(run(file, { ...few, ladder: true })).rejects.toThrow('not measured');
    await expect(sweep(file, { ...few, vary: 'rules.lead=2..3', member: 'Smith' })).rejects.toThrow('not measured');
  });

  const broken = (code) => folder({ 'game.mjs': code, 'game.yaml': 'ruleset: ./game.mjs\nbuilds: { A: {}, B: {} }\n' });
  const third = (then) =>
    `let n = 0; export default () => { if (++n === 3) ${then}; return { winner: 'a', rounds: 1 }; };`;

  it.each(
    firstOf(2, [
      ['throws', "throw new Error('Oops.')", 'Oops.'],
      ['returns nonsense', "return { winner: 'me' }", 'must be "a", "b"'],
      ['never returns', 'for (;;)', 'has made no progress in 15 seconds'],
    ]),
  )('that %s ends the run with its battle', async (_, then, cause) => {
    const { code, err } = await evenmatch(broken(third(then)), 'run', 'game.yaml', '--battles', '9', '--workers', '1');
    expect([code, err]).toEqual([3, expect.stringContaining('A vs B, battle 3')]);
    expect(err).toContain(cause);
  });

  it('logs to standard error, and is not said to play in one of our styles', async () => {
    const cwd = broken(`console.log('Loaded.'); ${third("console.log('Third.')")}`);
    const piped = await evenmatch(cwd, 'run', 'game.yaml', '--battles', '9', '--workers', '1', '--json', '-');
    expect(JSON.parse(piped.out).ownTactics).toBe(true);
    expect(piped.err).toContain('Loaded.');
    expect(readFileSync(join(cwd, 'reports/game-run.html'), 'utf8')).toContain('tactics: the game');
  });

  it('that cannot be loaded is bad input, at its line', async () => {
    for (const code of ['export default 5;', 'export default {{']) {
      await expect(run(join(broken(code), 'game.yaml'))).rejects.toMatchObject({
        problems: [{ line: 1, message: expect.stringContaining('cannot be loaded') }],
      });
    }
    await expect(run({ ruleset: './none.ts' })).rejects.toThrow(InputError);
  });
});

describe('a game with decisions', () => {
  it('passes the conformance suite', async () => {
    const checks = await conformance(at('fencing.yaml'));
    expect(checks.length).toBeGreaterThan(20);
    for (const check of checks) check.run();
  });

  it('takes scripted dice', async () => {
    const dice = new ScriptedDice(1, 6);
    const battle = await startBattle(at('fencing.yaml'), dice);
    battle.apply(1);
    expect(battle.hp(1)).toBe(10);
    dice.assertSpent();
  });

  it('gets tactics, and the same bytes on any number of workers', async () => {
    const [one, two] = await Promise.all([1, 2].map((workers) => run(at('fencing.yaml'), { battles: 3000, workers })));
    expect(JSON.stringify(two)).toBe(JSON.stringify(one));
    expect(JSON.stringify(one)).not.toContain(docs);
    const aimless = await run(at('fencing.yaml'), { ...few, set: ['builds.Veteran.tactics=random'] });
    expect(one.matchups[0].score.low).toBeGreaterThan(aimless.matchups[0].score.high);
  });
});

describe('hooks on a built-in ruleset', () => {
  it('change rolls, and add things to buy', async () => {
    const { builds, matchups } = await run(at('lucky.yaml'), { ...few, set: ['rules.costs.last-stand=7'] });
    expect(builds[0].bill.items).toContainEqual({ label: 'Last Stand (trait)', points: 7 });
    // A d4 whose 1 is rolled again averages 2.875.
    expect(matchups[0].members[1].damagePerHit.mean).toBeCloseTo(4 * 2.875, 0);
    expect(await stories('lucky.yaml')).toContain('Super Fang');
  });
});

describe('homebrew', () => {
  it('is billed and played', async () => {
    const { builds, matchups } = await run(at('homebrew.yaml'), few);
    expect(builds[0].bill.items).toContainEqual({ label: 'Flame Body (trait)', points: 3 });
    expect(matchups[0].members[0].options.find(({ name }) => name === 'Battle Cry').uses).toBeGreaterThan(0);
    const told = await stories('homebrew.yaml');
    expect(told).toMatch(/2 Ongoing Damage.*Flame Body|Flame Body.*2 Ongoing Damage/);
    expect(told).toContain('Siphon');
    for (const check of await conformance(at('homebrew.yaml'), { fairnessBattles: 0 })) check.run();
  });

  it('has a row in an audit', async () => {
    const { prices } = await audit(at('homebrew.yaml'), {
      build: 'Electabuzz',
      against: 'Magmar',
      battles: 200,
      workers: 1,
    });
    const row = prices.find(({ id }) => id === 'flame-body');
    expect(row).toMatchObject({ name: 'Flame Body', listed: 3 });
    expect(row.scoreGain.value).toBeGreaterThan(0);
  });

  it.each([
    [{ traits: { Armor: { cost: 1, armor: 2 } } }, 'already the name'],
    [{ traits: { Odd: { cost: 1, damage: 2 } } }, 'needs a "when"'],
    [{ effects: { Odd: { cost: 1 } } }, 'does nothing'],
    [{ powers: { Odd: { cost: 1, damage: 2 } } }, 'Unknown key "damage"'],
  ])('refuses %j', async (homebrew, cause) => {
    await expect(run({ ruleset: 'pointbuy', rules: { homebrew }, builds: { Pichu: { level: 5 } } })).rejects.toThrow(
      cause,
    );
  });
});
