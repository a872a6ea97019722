import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { audit, rebalance, rosterTable, run } from '../../../dist/index.js';
import { evenmatch, folder } from '../../support/cli.js';

const GAME = `export default { sheet: { power: 1 }, evenHanded: true,
  play: (a, b, rules, dice) => ({ winner: dice.roll(a.power + b.power) <= a.power ? 'a' : 'b', rounds: 1 }) };`;
const TABLE = 'Our roster\nName;Points;Power;Notes\nLevy;10;+1;"two\nlines; here"\n\nKnight;10;3;=SUM(A1)\nTotal;20\n';
const files = { 'game.js': GAME, 'roster.csv': TABLE, 'roster.yaml': 'ruleset: ./game.js\nimport: roster.csv\n' };
const OPTIONS = { by: 'cost', battles: 2000, workers: 1 };

describe("a roster's corrected table", () => {
  it('keeps all but the costs, and can be corrected again', async () => {
    const cwd = folder(files);
    const results = await rebalance(join(cwd, 'roster.yaml'), OPTIONS);
    const [levy, knight] = results.units.map(({ to }) => String(to).replace('.', ','));
    const table = rosterTable(results);
    expect(table).toBe(
      `\ufeffOur roster\nName;Points;Power;Notes;Points before evenmatch\nLevy;${levy};+1;"two\nlines; here";10\n\nKnight;${knight};3;'=SUM(A1);10\nTotal;20\n`,
    );
    writeFileSync(join(cwd, 'roster.csv'), table);
    const again = await rebalance(join(cwd, 'roster.yaml'), OPTIONS);
    expect(again.units.map(({ from }) => from)).toEqual(results.units.map(({ to }) => to));
    expect(again.table.rows[1]).toEqual(results.table.rows[1]);
    expect(again.warnings).toEqual(results.warnings);
  });

  it.runIf(process.env.SLOW)("replaces no table of the user's own, and comes with house rules that play", async () => {
    const cwd = folder({
      ...files,
      'mine.csv': TABLE,
      'new.yaml': 'extends: [roster.yaml, reports/roster-house-rules.yaml]',
    });
    const flags = ['rebalance', 'roster.yaml', '--by', 'cost', '--battles', '500', '--workers', '1'];
    expect((await evenmatch(cwd, ...flags, '--table', 'mine.csv')).err).toContain('is not an earlier corrected table');
    expect((await evenmatch(cwd, ...flags)).out).toContain('Corrected table: reports/roster-corrected.csv');
    expect(readFileSync(join(cwd, 'mine.csv'), 'utf8')).toBe(TABLE);
    const { scenario } = await run(join(cwd, 'new.yaml'), { battles: 10, workers: 1 });
    expect(scenario.builds.Levy.cost).toBeLessThan(7);
  });

  it("prices a game file's units net of their upgrades, and not its army lists", async () => {
    const cwd = folder({
      'rules.yaml':
        'stats: { hp: 3 }\narmy: { budget: 60 }\nupgrades: { Plume: { price: 4 } }\nactions: { Hit: { damage: 1d2 } }\n',
      'units.csv': 'Name,Cost,HP,Upgrades\nPlain,5,3,\nFancy,15,3,Plume\nNew,,3,\n',
      'game.yaml': 'ruleset: ./rules.yaml\nimport: units.csv\nbuilds: { Host: { army: { Plain: 2 } } }\n',
    });
    const { units, armyLists } = await rebalance(join(cwd, 'game.yaml'), { ...OPTIONS, battles: 600 });
    expect(armyLists).toEqual(['Host']);
    expect(units.map(({ from, fair }) => [from, Math.round(fair.value)])).toEqual([
      [5, 12],
      [15, 8],
      [null, 12],
    ]);
  });

  it("is read by a plug-in's own keys, where Pokémon have others for the same headings", async () => {
    const cwd = folder({
      ...files,
      'game.js': GAME.replace('power: 1', "power: 1, health: 1, type: 'foot', points: 1"),
      'roster.csv': 'Name,Health,Type,Points\nKnight,6,horse,30\n',
    });
    const { scenario } = await run(join(cwd, 'roster.yaml'), { battles: 2, workers: 1 });
    expect(scenario.builds.Knight).toEqual({ health: 6, type: 'horse', points: 30 });
  });

  it('is what a command for price lists points to', async () => {
    await expect(audit(join(folder(files), 'roster.yaml'))).rejects.toThrow('"--by cost"');
  });
});
