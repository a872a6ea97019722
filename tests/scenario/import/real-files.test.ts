// Teams and tables in the shapes that people really have them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Teams } from '@pkmn/sim';
import { describe, expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { speciesNamed } from '../../../src/dex/formes.js';
import { cost } from '../../../src/index.js';
import { toData } from '../../../src/scenario/parse/tree.js';
import { evenmatch, folder } from '../../support/cli.js';
import { loadScenario, readSource } from '../../support/host.js';

const saved = (name, text) => join(folder({ [name]: text }), name);
const read = (text, name = 'team.txt') => toData(readSource(saved(name, text)).root);
const load = (text, options = {}, name = 'team.txt') =>
  loadScenario(saved(name, text), { ruleset: 'hitpool', ...options });
const table = (text, options) => load(text, options, 'table.csv');
const told = ({ warnings }) => warnings.filter(({ summed }) => !summed).map(({ message }) => message);

describe('the name of a forme', () => {
  it.each(
    Object.entries({
      'Gastrodon-East': 'Gastrodon',
      'Vivillon-High Plains': 'Vivillon',
      'Alolan Raichu': 'Raichu-Alola',
      'Raichu (Alolan)': 'Raichu-Alola',
      'Galarian Mr. Mime': 'Mr. Mime-Galar',
      'Mega Gengar': 'Gengar-Mega',
      'CharizardMega Charizard X': 'Charizard-Mega-X',
      'KyogrePrimal Kyogre': 'Kyogre-Primal',
      'DeoxysNormal Forme': 'Deoxys',
      'AegislashBlade Forme': 'Aegislash-Blade',
      'Zygarde50% Forme': 'Zygarde',
      'Zygarde 10% Forme': 'Zygarde-10%',
      'Nidoran (Female)': 'Nidoran-F',
      MeowsticFemale: 'Meowstic-F',
      'Heat Rotom': 'Rotom-Heat',
      'Urshifu Rapid Strike Style': 'Urshifu-Rapid-Strike',
      'Paldean Tauros (Blaze Breed)': 'Tauros-Paldea-Blaze',
    }),
  )('%s is %s', (text, name) => expect(speciesNamed(text)).toMatchObject({ species: { name }, guessed: false }));

  it.each(
    Object.entries({
      'Urshifu-*': 'Urshifu',
      'Mega Mewtwo': 'Mewtwo-Mega-X',
      'Landorus-T': 'Landorus-Therian',
      'Raichu-Mega-Y': 'Raichu',
    }),
  )('%s is guessed to be %s, and that is said', async (text, name) => {
    const scenario = await load(`${text}\n- Tackle\n`);
    expect(scenario.document.builds[text].species).toBe(name);
    expect(told(scenario)).toContain(`The dex has no "${text}", so it is played as ${name}.`);
  });

  it('goes by gender, and falls back on the base form in an earlier generation', async () => {
    expect((await load('Indeedee (F)\n- Psychic\n')).document.builds.Indeedee.species).toBe('Indeedee-F');
    const old = await load('Alolan Raichu\n- Surf\n', { set: { 'rules.generation': 6 } });
    expect(told(old)).toContain('Raichu-Alola is not in generation 6, so it is played as Raichu.');
  });
});

describe("Showdown's formats", () => {
  const EXPORT = `Zap (Jolteon) (F) @ Choice Specs
Ability: Volt Absorb
Level: 42
Shiny: Yes
Happiness: 7
Tera Type: Ice
EVs: 252 SpA / 4 Spe
Timid Nature
IVs: 0 Atk
- Thunderbolt
- Hidden Power [Ice]

Calyrex-Shadow
Ability: As One (Spectrier)
- Hex
`;
  const NEWER = `Zap (Jolteon) (F)
[Volt Absorb] @ Choice Specs
- Thunderbolt
- Hidden Power [Ice]
- 
EVs: - Atk / 252 SpA / 4+ Spe
IVs: 0 Atk
Level: 42
Shiny
Happiness: 7
Tera Type: Ice

Calyrex-Shadow
[As One (Spectrier)] @ (no item)
- Hex
`;
  const zap = {
    ...{ species: 'Jolteon', gender: 'F', item: 'Choice Specs', ability: 'Volt Absorb', level: 42, shiny: 'Yes' },
    ...{ friendship: 7, teraType: 'Ice', nature: 'Timid', ivs: '0 Atk', moves: ['Thunderbolt', 'Hidden Power Ice'] },
  };
  const other = {
    species: 'Calyrex-Shadow',
    ability: 'As One (Spectrier)',
    moves: ['Hex'],
    level: 100,
    friendship: 255,
  };
  const sets = Teams.import(EXPORT);

  it.each([
    ['an export', EXPORT, 'a.txt'],
    ['the newer layout', NEWER, 'a.txt'],
    ['a packed team', Teams.pack(sets), 'a.txt'],
    ['a backup', `gen9ou]Mine|${Teams.pack(sets)}\n`, 'a.txt'],
    ['JSON', JSON.stringify(sets, null, 2), 'a.json'],
  ])('reads every field of %s', (_, text, name) => {
    expect(read(text, name).builds).toEqual({
      Zap: { ...zap, evs: expect.stringContaining('252 SpA') },
      'Calyrex-Shadow': other,
    });
  });

  it('works out what is left out', () => {
    const of = (lines) => read(`Lapras\n${lines}\n`).builds.Lapras;
    expect(of('- Hidden Power').moves).toEqual(['Hidden Power Dark']);
    expect(of('IVs: 30 Atk / 30 SpA / 30 Spe\n- Hidden Power').moves).toEqual(['Hidden Power Fire']);
    expect(of('Hidden Power: Grass\n- Hidden Power').moves).toEqual(['Hidden Power Grass']);
    expect([of('- Return').friendship, of('- Frustration').friendship]).toEqual([255, 0]);
    expect(read('Lapras-Gmax\n- Surf\n').builds['Lapras-Gmax']).toMatchObject({ species: 'Lapras', gigantamax: 'Yes' });
    expect(read('Eevee|||H|tackle|||||||').builds.Eevee.ability).toBe('Anticipation');
  });

  it('takes the first of several options, and numbers teams of one name', async () => {
    const text =
      '=== Eevee ===\n\nEevee\n- Bite / Tackle\n\n=== A ===\n\nAbra\n- Psychic\n\n=== A ===\n\nOnix\n- Tackle\n';
    const scenario = await load(text);
    expect(scenario.document.teams).toEqual({ 'Eevee 2': ['Eevee'], A: ['Abra'], 'A 2': ['Onix'] });
    expect(told(scenario)).toContain('Of the options "Bite / Tackle", the first is taken.');
  });

  it.each([
    ['Snorlax\n- Crunch', 6, 0],
    ['Mimikyu\n- Play Rough\n\nSnorlax\n- Body Press', 8, 1],
    ['=== [gen9ou] Mine ===\n\nMimikyu\n- Play Rough', 9, 1],
  ])('plays %j in generation %i, and says so %i time', async (text, generation, times) => {
    const scenario = await load(text);
    expect(scenario.rules.generation).toBe(generation);
    expect(told(scenario).filter((message) => /generation \d is played/.test(message))).toHaveLength(times);
    expect((await loadScenario(scenario.document)).matchups).toEqual(scenario.matchups);
  });

  it.each(['pointbuy', 'opposed', 'hitpool', 'tiered', 'pokerole'])(
    '%s plays on without what it does not know',
    async (ruleset) => {
      const scenario = await load('Snorlax @ Snorlaxite\nAbility: Napping\nSleepy Nature\n- Crunch\n- Crunsh\n', {
        ruleset,
      });
      expect(scenario.document.builds.Snorlax.moves).toEqual(['Crunch']);
      expect(scenario.warnings.map(({ hint }) => hint)).toContain('Did you mean "Crunch"?');
    },
  );

  it('sums up many warnings on the terminal, and keeps them all in the results', async () => {
    const set = (name) => `${name} @ Rocky Helmet\nEVs: 4 HP\n- Bite\n- Trick Room\n\n`;
    const cwd = folder({ 'a.txt': ['Umbreon', 'Espeon', 'Jolteon', 'Flareon'].map(set).join('') });
    const { out, err } = await evenmatch(cwd, 'cost', 'a.txt', '--ruleset', 'hitpool', '--json');
    expect(err).toContain('hitpool plays 4 of 8 moves and 0 of 4 items. The moves left out are Trick Room.');
    expect(err.match(/warning:/g).length).toBeLessThanOrEqual(4);
    expect(JSON.parse(out).warnings.filter((warning) => warning.includes('Rocky Helmet'))).toHaveLength(4);
  });
});

describe('a set as people type it', () => {
  it.each([
    ['Pikachu Lv. 12', { species: 'Pikachu', level: 12 }],
    ['Sparky (Pikachu) (M), Level 7 @ Leftovers', { species: 'Pikachu', gender: 'M', level: 7, item: 'Leftovers' }],
    ['Pikachu (Lv 12) ♀', { species: 'Pikachu', gender: 'F', level: 12 }],
    ['Eevee (Female)', { species: 'Eevee', gender: 'F', level: 100 }],
    ['Pikachu♀ Lv. 20\nLevel: 20\nGender: Female', { species: 'Pikachu', gender: 'F', level: 20 }],
    ['Nidoran (M)', { species: 'Nidoran-M' }],
    ['Nidoran♀', { species: 'Nidoran♀' }],
    ['Gengar\nIVs: 30 Atk / 30 SAtk / 30 Spd\n- Hidden Power', { moves: ['Hidden Power Fire', 'Toxic'] }],
    ['Gengar\n- [s]Surf[/s] Lick\n~~- Hex~~', { moves: ['Lick', 'Toxic'] }],
  ])('%j', async (head, sheet) => {
    expect(Object.values((await load(`${head}\n- Toxic\n`)).document.builds)).toMatchObject([sheet]);
  });

  it.each(['[s]Pichu @ Oran Berry[/s]', '~~Fluffy~~ (Pichu)', '~~ Fluffy ~~ (Pichu)'])(
    'gives the lines under %s to no other build',
    async (head) => {
      const { builds } = (await load(`Eevee\n- Tackle\n\n${head}\nLevel: 20\n- Thunder Shock\n`)).document;
      expect(Object.values(builds)).toMatchObject([{ moves: ['Tackle'] }, { species: 'Pichu', level: 20 }]);
    },
  );

  it('loses what is struck out of a forum sheet, and says so', async () => {
    const post = (...struck) =>
      `Cinder (Growlithe)\nFire, d8, 35 pts\nHP: ${struck[0]}25\n\n+2 Ember (Main attack, Fire)\n${struck[1]}3d4 Damage\n`;
    const [clean, edited] = await Promise.all(
      [post('', ''), post('[s]20[/s] ', '[S]Ongoing Damage\nRange 3[/S]\n~~Flinching~~\n')].map((text) =>
        load(text, { ruleset: 'pointbuy' }),
      ),
    );
    expect(edited.document.builds).toEqual(clean.document.builds);
    expect(told(edited)).toEqual(['What is struck through is left out.', ...told(clean)]);
  });
});

describe('a table', () => {
  it.each([
    ['Name,Move 1,Type,Move 2,Type\nCharmander,Scratch,Normal,Bite,Dark', { moves: ['Scratch', 'Bite'] }],
    ['Name,Move 1,Type\nCharmander,Bite,Dark', { moves: ['Bite'], types: ['Dark'] }],
    ['Name,Attack 1,Attack 2\nCharmander,Scratch,Bite', { moves: ['Scratch', 'Bite'] }],
    ['Name,HP,Atk,Def,SpA,SpD\nCharmander,39,52,43,60,99', { baseStats: { spd: 99 } }],
    ['Name,HP,Atk,Def,SpA,SpD,Speed\nCharmander,39,52,43,60,99,', { baseStats: { spd: 99 } }],
    ['Name,HP,Atk,Def,SpA,SpD,Spd\nCharmander,39,52,43,60,99,1', { baseStats: { spd: 99, spe: 1 } }],
    ['Name,HP,Atk,Def,SpAtk,SpDef,Spd\nCharmander,39,52,43,60,,1', { baseStats: { spe: 1 } }],
    ['Name,Species,Form\nSparky,Raichu,Alolan', { species: 'Raichu-Alola' }],
  ])('reads %j', async (text, sheet) => {
    const { document } = await table(text, { set: { level: 30 } });
    expect(Object.values(document.builds)).toEqual([{ species: 'Charmander', level: 30, ...sheet }]);
  });

  const STATS = `#,Name,Type 1,Type 2,HP,Attack,Defense,Sp. Atk,Sp. Def,Speed
94,GengarMega Gengar,Ghost,Poison,60,65,80,170,95,130
25,Pikachu,Electric,,35,55,40,50,50,200
0,Gengr,Ghost,Ghost,50,50,50,50,50,50
`;

  it('of base stats needs one level, and says which rows are homebrew', async () => {
    await expect(table(STATS)).rejects.toMatchObject({
      problems: [{ line: 2, message: expect.stringContaining('2 more like this') }],
    });
    const scenario = await table(STATS, { ruleset: 'opposed', set: { level: 50 } });
    expect(Object.values(scenario.document.builds)).toEqual([
      { species: 'Gengar-Mega', level: 50 },
      { species: 'Pikachu', level: 50, baseStats: { spe: 200 } },
      { types: ['Ghost'], level: 50, baseStats: { hp: 50, atk: 50, def: 50, spa: 50, spd: 50, spe: 50 } },
    ]);
    expect(scenario.warnings).toContainEqual(expect.objectContaining({ line: 4, hint: 'Did you mean "Gengar"?' }));
  });

  it('of base stats buys nothing under pointbuy', async () => {
    const { document } = await table('Name,HP,Attack,Defense,Speed,Level\nGeodude,40,80,100,20,20\n', {
      ruleset: 'pointbuy',
    });
    expect(document.builds.Geodude).toEqual({ species: 'Geodude', level: 20 });
  });

  it('may have a form, a category under "Species", and types as a program lists them', () => {
    const text = `Name,Form,Species,Types\nRaichu,Alolan,Mouse Pokémon,"['Electric', 'Psychic']"\n`;
    expect(read(text, 'a.csv').builds).toEqual({
      'Raichu (Alolan)': { species: 'Raichu (Alolan)', types: ['Electric', 'Psychic'] },
    });
  });

  it("gives a game its own columns before Pokémon's", async () => {
    const game =
      'stats: { hp: 5, health: 1, move: 1, status: 0, attack: 1, defense: 1, speed: 1 }\nactions: { Hit: { damage: health } }\n';
    const cwd = folder({
      'game.yaml': game,
      'a.csv': 'Unit,HP,Health,Move,Status,Attack,Def,Speed\nOgre,9,2,3,4,5,6,7\n',
    });
    const { document } = await loadScenario(join(cwd, 'a.csv'), { ruleset: join(cwd, 'game.yaml') });
    expect(document.builds).toEqual({
      Ogre: { hp: 9, health: 2, move: 3, status: 4, attack: 5, defense: 6, speed: 7 },
    });
  });
});

describe('a workbook', () => {
  const ROWS = [['Name', 'Level', 'Move 1'], [null], ['Flabébé', 12, 'Tackle'], ['Onix', 14, null]];
  async function workbook(...sheets) {
    const file = join(folder({}), 'league.xlsx');
    await writeWorkbook(sheets.map((data, at) => ({ data, sheet: `Tab ${at + 1}` }))).toFile(file);
    return file;
  }
  const costs = (file) => cost(file, { ruleset: 'pointbuy' });

  it('is read like the CSV of its sheet of builds', async () => {
    const csv = saved('league.csv', ROWS.map((row) => row.join()).join('\n'));
    expect(await costs(await workbook([['Read me']], ROWS))).toEqual(await costs(csv));
  });

  it.each([
    [[[...ROWS, ['Abra', { value: 9, rowSpan: 2 }], ['Mew', null]]], 'merged down several rows, such as B5:B6'],
    [[[...ROWS, ['Abra', { type: 'Formula', value: '5+4' }]]], 'not saved, such as B5'],
    [[[...ROWS, ['Abra', { value: 1, format: '0%' }]]], '50% is 0.5'],
    [[[['Mon'], ['Mew']], ROWS], 'Only the sheet "Tab 2" is read'],
  ])('says what its stored values lack: %#', async (sheets, warning) => {
    const said = [];
    await cost(await workbook(...sheets), {
      ruleset: 'pointbuy',
      set: { level: 9 },
      onWarning: ({ message }) => said.push(message),
    });
    expect(said).toContainEqual(expect.stringContaining(warning));
  });

  it('may have a wrapped heading, and is told when its rows outrun its headings', async () => {
    expect(
      (
        await costs(
          await workbook([
            ['Dex\nNo.', 'Name', 'Level'],
            [95, 'Onix', 0.1 * 3 * 100],
          ]),
        )
      ).builds,
    ).toHaveLength(1);
    await expect(
      costs(
        await workbook([
          ['Name', 'Moves'],
          ['Onix', 'Tackle', 'Bind'],
        ]),
      ),
    ).rejects.toThrow('has 3 cells');
  });

  it('has a fault named by its row', async () => {
    await expect(costs(await workbook([...ROWS, ['Abra', 'high']]))).rejects.toMatchObject({ problems: [{ line: 5 }] });
  });

  it('is refused if it is ambiguous or damaged', async () => {
    const file = await workbook(ROWS, ROWS);
    await expect(costs(file)).rejects.toThrow('"Tab 1", "Tab 2"');
    writeFileSync(file, 'PK\x03\x04 and no more');
    await expect(costs(file)).rejects.toThrow('This workbook is damaged.');
  });
});
