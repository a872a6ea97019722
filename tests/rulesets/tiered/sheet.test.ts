import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { dexOf } from '../../../src/dex/dex.js';
import { tiered } from '../../../src/rulesets/tiered/index.js';
import { STATUSES } from '../../../src/rulesets/tiered/statuses.js';
import { loadScenario } from '../../support/host.js';
import { SeededDice } from '../../../src/sim/dice.js';
import { mon, resolve, RULES } from './table.js';

const messages = (sheet) => resolve(sheet).problems.map(({ severity, message }) => `${severity}: ${message}`);

describe('a sheet', () => {
  it('leaves out a move that it cannot honour, and says so', () => {
    const { build, problems } = resolve(mon(['Sucker Punch', 'Tackle']));
    expect(build.moves.map(({ name }) => name)).toEqual(['Tackle']);
    expect(problems).toMatchObject([{ severity: 'warning', path: ['moves', 0] }]);
    expect(problems[0].message).toContain("Test's Sucker Punch is left out");
  });

  it.each([
    [mon('Growl'), /warning: Test's Growl does nothing/],
    [mon('Gyro Ball'), /warning: Test has no move that can be played/],
    [mon('Tackle', { ability: 'Guts' }), /warning: Test's ability, Guts, plays no part/],
    [mon('Tackle', { item: 'Life Orb' }), /warning: Test's Life Orb is left out/],
    [mon([{ name: 'Ram', type: 'Rock', power: 90, recoil: '1/3' }]), /warning: Test's Ram is not in the recoil table/],
    [mon('Tackle', { item: 'Leftover' }), /error: There is no item called "Leftover"/],
    [mon('Tackle', { start: { hp: 171 } }), /error: Test has only 170 HP/],
    [mon('Tackle', { start: { status: 'frozen' } }), /error: These rules have no status called "frozen"/],
  ])('%j is told about', (sheet, message) => expect(messages(sheet).join('\n')).toMatch(message));

  it('gets moves that it has learned by its level', () => {
    const dex = dexOf(5);
    const learned = dex.movesByLevel(dex.species.get('Stoutland'), 42).map(({ name }) => name);
    const { build, problems } = resolve({ species: 'Stoutland', level: 42 });
    expect([build.moves.length, problems]).toEqual([4, []]);
    expect(learned).toEqual(expect.arrayContaining(build.moves.map(({ name }) => name)));
  });

  it('is written back by the market, whose builds draw no warning', () => {
    const shop = { rules: RULES, dice: new SeededDice(1, 'market') };
    for (let i = 0; i < 40; i++) {
      const build = tiered.market.sample({ level: 50 }, shop);
      expect(resolve(tiered.market.toSheet(build, RULES))).toEqual({ build, problems: [] });
    }
  });
});

/** The dex gives no share of HP for these. */
const HEALERS = 'Heal Pulse,Healing Wish,Lunar Dance,Moonlight,Morning Sun,Rest,Swallow,Synthesis,Wish'.split(',');

describe('the ruleset', () => {
  it('honours 90% of the damaging moves, and the status moves that the rulebook has a rule for', () => {
    const [damaging, status] = tiered.coverage(RULES);
    expect(1 - damaging.unsupported.length / damaging.total).toBeGreaterThanOrEqual(0.9);
    const ruled = status.unsupported
      .map(({ name }) => dexOf(5).moves.get(name))
      .filter((move) => move.weather || move.heal || STATUSES.includes(move.inflicts) || HEALERS.includes(move.name));
    expect(ruled).toEqual([]);
  });

  it('has a template that runs as it is', async () => {
    expect((await loadScenario(parse(tiered.template))).matchups).toHaveLength(6);
  });

  it('refuses two in play at once', async () => {
    const teams = { Pair: { together: ['A', 'A'] }, One: ['A'] };
    await expect(loadScenario({ ruleset: 'tiered', builds: { A: mon('Tackle') }, teams })).rejects.toThrow(
      /one against one/,
    );
  });
});
