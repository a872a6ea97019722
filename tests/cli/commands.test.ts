import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import * as library from '../../dist/index.js';
import { DUEL, evenmatch, folder } from '../support/cli.js';

describe('init', () => {
  it('writes a scenario that runs as it is, and never overwrites', async () => {
    const cwd = folder({ 'mine.yaml': 'mine' });
    const { code, out } = await evenmatch(cwd, 'init', 'PointBuy');
    expect([code, out]).toEqual([0, expect.stringMatching(/the same command.*\n {2}run pointbuy.yaml --open\n$/)]);
    const results = await library.run(join(cwd, 'pointbuy.yaml'), { battles: 20, workers: 1 });
    expect(results.warnings).toEqual([]);
    expect(results.matchups[0].battles).toBe(20);
    expect(await evenmatch(cwd, 'init', 'pointbuy', 'mine.yaml')).toMatchObject({
      code: 2,
      err: expect.stringContaining('exists'),
    });
    expect(readFileSync(join(cwd, 'mine.yaml'), 'utf8')).toBe('mine');
  });
});

describe('replay', () => {
  it('tells the battle that the run counted, with the pair in either order', async () => {
    const cwd = folder();
    const { matchups } = await library.run(join(cwd, 'duel.yaml'), { seed: 5, workers: 1 });
    const { battle, rounds, story } = matchups[0].examples.upset;
    const flags = ['--seed', '5', '--matchup', 'blade vs wall', '--battle', String(battle)];
    const { code, out } = await evenmatch(cwd, 'replay', 'duel.yaml', ...flags);
    expect(code).toBe(0);
    expect(out).toMatch(new RegExp(`^Wall vs Blade: battle ${battle} of seed 5\\n[^]*wins in round ${rounds}\\.\\n$`));
    for (const line of story) expect(out.replace(/\s+/g, ' ')).toContain(line.text.replace(/\s+/g, ' ').trim());
  });

  it('needs a matchup only if there are several', async () => {
    expect(await library.replay(parse(DUEL))).toMatchObject({ a: 'Wall', battle: 1 });
    const three = library.replay(parse(DUEL), { set: { 'builds.Eevee': { level: 10 } } });
    await expect(three).rejects.toThrow(/3 matchups.*"Wall vs Blade"/);
    await expect(library.replay(parse(DUEL), { battle: 0 })).rejects.toThrow(library.InputError);
  });
});

describe('cost', () => {
  it('itemises each bill', async () => {
    const { code, out } = await evenmatch(folder(), 'cost', 'duel.yaml', '--json', '-');
    const [wall] = JSON.parse(out).builds;
    expect(code).toBe(0);
    expect(wall).toMatchObject({ name: 'Wall', budget: null, legal: true, problems: [] });
    expect(wall.total).toBeGreaterThan(0);
    expect(wall.items.reduce((sum, item) => sum + item.points, 0)).toBe(wall.total);
  });

  it('lists what is illegal with its line, keeps names as text, and exits with 1', async () => {
    const cwd = folder({ 'duel.yaml': DUEL.replace('Wall: {', '"Wa\\e[2Jll": { budget: 1,') });
    const { code, out } = await evenmatch(cwd, 'cost', 'duel.yaml');
    expect(code).toBe(1);
    expect(out).toMatch(/duel.yaml:5:3: Wa\[2Jll costs/);
    expect(out).not.toContain('\x1b');
  });
});

describe('rules', () => {
  it('gives every value a meaning, and a default and other readings that can be set', async () => {
    const { rules, field, metrics } = JSON.parse((await evenmatch(folder(), 'rules', '--json', 'pointbuy')).out);
    expect(metrics.map(({ name }) => name)).toContain('rounds.p95');
    expect(rules.map(({ path }) => path)).toContain('rules.costs.leech');
    expect([...rules, ...field].filter(({ meaning }) => meaning === '')).toEqual([]);
    const set = Object.fromEntries([...rules, ...field].map((rule) => [rule.path, rule.default]));
    expect(await library.cost(parse(DUEL), { set })).toEqual(await library.cost(parse(DUEL)));
    const readings = rules.flatMap(({ path, otherReadings }) => otherReadings.map(({ value }) => ({ [path]: value })));
    expect(readings.length).toBeGreaterThan(0);
    for (const reading of readings) expect((await library.cost(parse(DUEL), { set: reading })).builds).toHaveLength(2);
  });

  it('counts what a ruleset covers, and lists the rest with reasons', async () => {
    const { coverage } = await library.rules('opposed');
    const { total, covered, unsupported } = coverage.find(({ kind }) => kind === 'status moves');
    expect([covered, unsupported.length]).toEqual([0, total]);
    expect((await evenmatch(folder(), 'rules', 'opposed')).out).toContain(`0 of ${total} status moves`);
    const { out } = await evenmatch(folder(), 'rules', 'opposed', '--unsupported');
    expect(out).toMatch(/no rule for status moves\.\n.*Agility/);
    expect(await evenmatch(folder(), 'rules', '--unsupported')).toMatchObject({ code: 2, out: '' });
  });

  it('lists the rulesets, and suggests one for a misspelling', async () => {
    expect((await evenmatch(folder(), 'rules')).out).toMatch(/^pointbuy /m);
    await expect(library.rules('pointby')).rejects.toThrow('Did you mean "pointbuy"?');
  });
});

describe('the library', () => {
  it('has few names', () => {
    expect(Object.keys(library).sort()).toEqual(
      'InputError RunError audit campaign check checkJunit checkMarkdown checkText compare cost errataBbcode errataMarkdown houseRulesYaml optimize populationYaml rebalance replay rosterTable rules run sweep toHtml'.split(
        ' ',
      ),
    );
  });

  it('gives the same results again from the scenario inside them', async () => {
    const results = await library.run(parse(DUEL), {
      seed: 9,
      tactics: 'simple',
      set: ['builds.Wall.hp=25'],
      workers: 1,
    });
    expect(await library.run(results.scenario, { workers: 1 })).toEqual(results);
  });

  it('reports progress, and stops on a signal', async () => {
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error('Enough.'));
    const options = { battles: '2000M', workers: 1, signal: controller.signal, onProgress };
    await expect(library.run(parse(DUEL), options)).rejects.toThrow('Enough.');
  });
});
