import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { CATALOG } from '../../../src/rulesets/pointbuy/catalog/index.js';
import { engine } from '../../../src/rulesets/pointbuy/engine.js';
import { loadScenario } from '../../support/host.js';
import { packJob } from '../../../src/sim/jobs.js';
import { playJob } from '../../../src/sim/play-job.js';
import { scoreOf } from '../../../src/stats/intervals.js';
import { playHere } from '../../support/tactics-trials.js';

const attack = (name, slot, more = {}) => ({ name, slot, type: 'Normal', accuracy: 3, damage: '2d4', ...more });
const sheet = (more = {}, main = {}) => ({
  types: ['Normal'],
  die: 8,
  hp: 26,
  attacks: [attack('Main', 'main', main)],
  ...more,
});
const brute = (more = {}, main = {}) => sheet({ tactics: 'simple', ...more }, { damage: '3d4', ...main });

/** Hero, with any allies, against some foes. Returns the tally, and how often Hero used each option. */
async function play(
  hero,
  { foes = [brute()], allies = [], bench, items, field = { distance: 1 }, rules = {}, battles = 60 } = {},
) {
  const named = (prefix, sheets) => sheets.map((each, i) => [`${prefix} ${i}`, each]);
  const own = bench || items ? { bench: ['Hero', ...(bench ? ['Reserve'] : [])], items: items ?? [] } : 'Hero';
  const scenario = await loadScenario({
    ruleset: 'pointbuy',
    maxRounds: 20,
    rules,
    field,
    builds: Object.fromEntries([
      ['Hero', hero],
      ...(bench ? [['Reserve', bench]] : []),
      ...named('Ally', allies),
      ...named('Foe', foes),
    ]),
    teams: {
      Us: { together: [own, ...named('Ally', allies).map(([name]) => name)] },
      Them: { together: named('Foe', foes).map(([name]) => name) },
    },
  });
  const [setup] = scenario.matchups;
  const [[tally]] = await playJob(
    packJob([{ key: 'greedy', arms: [setup], from: 0, to: battles }], 1, true),
    async () => engine,
  );
  const { options } = engine.compile(setup).seats[0];
  return {
    tally,
    uses: (name) => tally.detail.members[0].options[options.findIndex((option) => option.name === name)].uses,
  };
}

const apart = { field: { distance: 12 } };
const weak = { damage: '1d4' };
const withPower = (name, more = {}, main = {}) => sheet({ powers: [{ name, ...more }] }, main);
const sleeper = brute({}, { effects: ['Sleep'], accuracy: 6 });

/** For each power: a name of it, a Pokémon that has it, and the fight in which it pays. */
const POWERS = {
  aromatherapy: [
    'Heal Bell',
    withPower('Heal Bell', {}, weak),
    { allies: [brute({ hp: 60, start: { status: 'Sleep' } }, { damage: '6d4' })], foes: [sleeper, sleeper] },
  ],
  assist: [
    'Assist',
    withPower('Assist', {}, weak),
    { allies: [brute({}, { damage: '5d4' })], foes: [brute({ hp: 60 })] },
  ],
  camouflage: ['Camouflage', withPower('Camouflage'), { field: { distance: 1, surroundings: 'Ghost' } }],
  conversion: ['Conversion', withPower('Conversion'), {}],
  counter: ['Counter', withPower('Counter', {}, weak), { foes: [brute({}, { damage: '5d4', accuracy: 6 })] }],
  detect: ['Protect', withPower('Protect'), { foes: [brute({ traits: ['Slow Start'] }, { damage: '6d4' })] }],
  endure: ['Endure', withPower('Endure'), {}],
  hail: ['Hail', sheet({ types: ['Ice'], powers: [{ name: 'Hail' }] }, weak), { foes: [brute({ defense: 6 })] }],
  harden: ['Harden', withPower('Harden'), apart],
  'helping-hand': [
    'Helping Hand',
    withPower('Helping Hand', {}, weak),
    { allies: [brute({}, { accuracy: 7 })], foes: [brute({ hp: 60 })] },
  ],
  'lock-on': ['Lock-On', withPower('Lock-On', {}, { accuracy: 1, damage: '5d4' }), { foes: [brute({ defense: 7 })] }],
  mimic: ['Mimic', withPower('Mimic', {}, weak), {}],
  'mud-sport': ['Water Sport', withPower('Water Sport'), { ...apart, foes: [brute({}, { type: 'Fire' })] }],
  'rain-dance': ['Rain Dance', withPower('Rain Dance', {}, { type: 'Water' }), apart],
  recover: ['Recover', withPower('Recover', { damage: '4d4' }), {}],
  sharpen: ['Swords Dance', withPower('Swords Dance', {}, weak), {}],
  spikes: ['Spikes', withPower('Spikes', {}, weak), { foes: [brute({ defense: 7 }, { range: 4 })] }],
};

/** For each effect and characteristic: what makes an attack with it the better choice, next to a plain 3d4. */
const ATTACKS = {
  charm: [{ effects: ['Charm'] }],
  confusion: [{ effects: ['Confusion'] }],
  disable: [{ effects: ['Disable'] }],
  flinching: [{ effects: ['Flinching'] }],
  freeze: [{ effects: ['Freeze'] }, { foes: [brute({ agility: 5 })] }],
  'lower-accuracy': [
    { effects: ['Lower Accuracy'], accuracy: 6 },
    { foes: [brute({ hp: 60 }, { accuracy: 1, damage: '1d4' })] },
  ],
  'lower-defense': [{ effects: ['Lower Defense'], accuracy: 5 }, { foes: [brute({ hp: 60, defense: 5 }, weak)] }],
  'ongoing-damage': [{ effects: ['Ongoing Damage'] }],
  paralysis: [{ effects: ['Paralysis'] }],
  push: [{ effects: ['Push 2'], range: 3 }, { foes: [brute({ agility: 6 })] }],
  pull: [
    { effects: ['Pull 2'], range: 3 },
    { field: { distance: 7 }, foes: [brute({}, { range: 7 })] },
  ],
  sleep: [{ effects: ['Sleep', 'No Damage'], damage: '1d4' }],
  taunt: [
    { effects: ['Taunt'], accuracy: 6 },
    { allies: [brute(), brute()], foes: [brute({ hp: 120 }, { damage: '5d4', accuracy: 1 })] },
  ],
  blunt: [{ effects: ['Blunt'], damage: '4d4' }],
  'confuses-user': [{ effects: ['Confuses User'], damage: '7d4' }],
  delayed: [{ effects: ['Delayed'], damage: '8d4' }, { foes: [brute({ hp: 60 })] }],
  exhausting: [{ effects: ['Exhausting'], damage: '7d4' }],
  leech: [{ effects: ['Leech'] }, { foes: [brute({ hp: 12 + 26 })] }],
  'no-damage': [{ effects: ['Confusion', 'No Damage'], damage: '1d4' }],
  priority: [{ effects: ['Priority'] }],
  recoil: [{ effects: ['Recoil'], damage: '7d4' }],
  'sleeping-target-only': [
    { effects: ['Sleeping Target Only'], damage: '5d4' },
    { foes: [brute({ start: { status: 'Sleep' } })] },
  ],
  swipes: [{ effects: ['Swipes'], damage: '3d4' }, { foes: [brute({ hp: 20, start: { hp: 1 }, defense: 4 })] }],
  tripping: [{ effects: ['Tripping'], damage: '3d4' }, { foes: [brute({ die: 10, size: 3 })] }],
};

/** The traits that ask something of their holder. */
const TRAITS = {
  'Mold Breaker': [{}, { foes: [brute({ types: ['Rock'] })] }],
  'Pure Power': [{}, {}],
  'Shed Skin': [{ types: ['Dragon'] }, { foes: [brute({}, { effects: ['Sleep'], accuracy: 1 })] }],
  'Solid Rock': [{ types: ['Rock'] }, {}],
  'Speed Boost': [{ types: ['Bug'] }, {}],
  Stall: [{}, { field: { distance: 8 }, foes: [brute({}, { damage: '2d4', range: 3 })] }],
  'Super Luck': [{ types: ['Dark'] }, {}],
};

describe('greedy finds a use for', () => {
  it('everything in the catalog', () => {
    expect(Object.keys(POWERS).sort()).toEqual([...CATALOG.powers.keys()].sort());
    expect(Object.keys(ATTACKS).sort()).toEqual([...CATALOG.effects.keys()].sort());
  });

  it.each(Object.entries(POWERS))('%s', async (_, [name, hero, fight]) => {
    expect((await play(hero, fight)).uses(name)).toBeGreaterThan(0);
  });

  it.each(Object.entries(ATTACKS))('an attack with %s', async (_, [special, fight]) => {
    // The special attack is the main one, so that its cost has no cap; it has no more dice unless it is a drawback.
    const hero = sheet({
      attacks: [attack('Special', 'main', special), attack('Plain', 'secondary', { damage: '3d4' })],
    });
    const rules = { costs: { damage: 0, accuracy: 0 } };
    expect((await play(hero, { rules, ...fight })).uses('Special')).toBeGreaterThan(0);
  });

  it.each(Object.entries(TRAITS))('%s', async (name, [more, fight]) => {
    expect((await play(sheet({ traits: [name], ...more }), fight)).uses(name)).toBeGreaterThan(0);
  });

  it('intercepting an attack on a frail ally', async () => {
    const wall = sheet({ types: ['Steel'], hp: 80, tactics: { style: 'greedy' } });
    const field = { map: '#########\nAA......B\n#########'.replace('AA', '.A') };
    const foes = [brute({ tactics: 'greedy' }, { range: 9, damage: '4d4' })];
    const { uses } = await play(wall, {
      allies: [sheet({ hp: 20, tactics: 'greedy' }, { range: 9, damage: '4d4' })],
      foes,
      field,
    });
    expect(uses('Intercept')).toBeGreaterThan(0);
  });

  it('switching out of a bad matchup, and an item when hurt', async () => {
    const rules = { items: { Potion: { heal: 6 } } };
    const foes = [brute({}, { type: 'Fighting' })];
    expect((await play(sheet(), { bench: sheet({ types: ['Ghost'] }), foes })).uses('Switch')).toBe(60);
    expect((await play(sheet(), { items: ['Potion'], rules })).uses('Potion')).toBeGreaterThan(0);
  });
});

describe('greedy', () => {
  it('keeps a faster ranged build away from a melee foe', async () => {
    const archer = (tactics) => sheet({ move: 7, tactics }, { range: 6 });
    const fight = { field: { distance: 8 }, battles: 400 };
    const attacksSuffered = ({ tally }) => tally.detail.members[1].options[0].uses / tally.detail.members[1].turns;
    const [kiting, standing] = [await play(archer('greedy'), fight), await play(archer('simple'), fight)];
    expect(attacksSuffered(kiting)).toBeLessThan(0.5 * attacksSuffered(standing));
    expect(kiting.tally.wins).toBeGreaterThan(1.5 * standing.tally.wins);
  });

  it('gives up no damage for Priority on a turn that must be its last of the round', async () => {
    const quick = attack('Quick', 'secondary', { accuracy: 2, damage: '3d4', effects: ['Priority'] });
    const attacks = [attack('Main', 'main', { damage: '4d4' }), quick];
    const { uses } = await play(sheet({ traits: ['Slow Start'], attacks }), { foes: [brute({ hp: 300 }, weak)] });
    expect([uses('Main') > 0, uses('Quick')]).toEqual([true, 0]);
  });

  it("pushes a foe past an ally's Spikes", async () => {
    const attacks = [
      attack('Main', 'main', { accuracy: 9 }),
      attack('Shove', 'secondary', { accuracy: 8, ...weak, effects: ['Push 1'] }),
    ];
    const rooted = { traits: ['Truant'], start: { status: 'Paralysis' } };
    const shoves = async (dice) => {
      const { uses } = await play(sheet({ ...rooted, attacks, agility: 4 }), {
        allies: [
          brute({ ...rooted, agility: 12, powers: ['Spikes'], tactics: { style: 'simple', always: ['Spikes'] } }),
        ],
        // It must outlast the battle: at 1 HP either attack would finish it, and the tie would be left to the dice.
        foes: [brute({ hp: 200, traits: ['Slow Start'] }, { ...weak, range: 4 })],
        field: { map: 'AB...\n.A...' },
        rules: { powers: { spikes: { dice } } },
        battles: 10,
      });
      return uses('Shove');
    };
    expect(await shoves(0)).toBe(0);
    expect(await shoves(3)).toBeGreaterThanOrEqual(10);
  });

  it('gangs up on one foe at a time', async () => {
    const shooter = (tactics) => sheet({ tactics, hp: 40 }, { range: 12, damage: '3d4' });
    const { tally } = await play(shooter('greedy'), {
      allies: [shooter('greedy')],
      foes: [shooter('simple'), shooter('simple')],
      field: { map: 'A....B\n......\n......\n......\n......\n......\n......\nA....B' },
      battles: 300,
    });
    expect(tally.wins / tally.battles).toBeGreaterThan(0.55);
  });

  it.each(['the roof', 'open ground'])('joins an ally that is under fire on %s', async (ground) => {
    const { builds, field } = parse(readFileSync('scenarios/rooftop.yaml', 'utf8'));
    const { matchups } = await loadScenario({
      ruleset: 'pointbuy',
      field: ground === 'the roof' ? field : {},
      builds: {
        Nidorino: { ...builds.Nidorino, start: { hp: 12 } },
        Croagunk: { ...builds.Croagunk, start: { hp: 16 } },
        Roselia: builds.Roselia,
      },
      teams: { Guards: { together: ['Nidorino', 'Croagunk'] } },
      matchups: [['Guards', 'Roselia']],
    });
    const [tally] = await playHere(engine, matchups, 2000, 'guards');
    // A Nidorino that simply charges in brings the two 0.81, and one that keeps away 0.74 or less.
    expect(scoreOf(tally)).toBeGreaterThan(0.79);
  });

  it('leaves a move alone that `never` forbids, and takes one that `always` names', async () => {
    const hero = (tactics) => sheet({ tactics, powers: [{ name: 'Swords Dance' }, { name: 'Harden' }] }, weak);
    expect((await play(hero({ never: ['Swords Dance'] }))).uses('Swords Dance')).toBe(0);
    for (const style of ['random', 'simple', 'greedy', 'search']) {
      const { uses, tally } = await play(hero({ style, always: ['Harden'] }), { battles: 2 });
      expect(uses('Harden')).toBe(tally.detail.members[0].turns);
    }
  });
});
