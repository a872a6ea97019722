import { describe, expect, it } from 'vitest';
import { loadScenario } from '../../support/host.js';
import { open, refusals, sample } from './files.js';

const hitpool = { ruleset: 'hitpool' };
const TABLE = 'Name,Species,Level,Move 1\nZoé,Pikachu,22,Thunder Shock\n';

describe('Showdown exports', () => {
  it('reads one with a missing empty line and en dashes', async () => {
    const { sheets, said, scenario } = await open({ 'team.txt': sample('showdown-team.txt') }, hitpool);
    expect(scenario.title).toBe('Gym challenge');
    expect(sheets.Sparky).toMatchObject({ species: 'Pikachu', gender: 'M', item: 'Leftovers', level: 22 });
    expect(sheets.Flabébé.moves).toEqual(['Fairy Wind', 'Vine Whip']);
    expect(sheets['Mr. Mime'].moves).toEqual(['Confusion', 'Double Slap']);
    expect(said).toContain('team.txt:6 Sparky: hitpool ignores "nature".');
  });

  it('makes teams of several headings, and numbers repeats', async () => {
    const text = '=== Red ===\nEevee\nEVs: 4 HP\n- Tackle\nto do\n=== Blue ===\nEevee\nEVs: 4 HP';
    const { scenario, sheets, said } = await open({ 'a.txt': text }, hitpool);
    expect(scenario.document.teams).toEqual({ Red: ['Eevee'], Blue: ['Eevee 2'] });
    expect(sheets['Eevee 2']).toEqual({ species: 'Eevee', level: 100, friendship: 255 });
    expect(said).toContain('a.txt:3 Eevee: hitpool ignores "evs". The same goes for line 8.');
    expect(said.join()).toMatch(/a.txt:5 "to do".*a.txt:7 There is already/);
  });

  it('reads one line, asks for the ruleset, and puts a misspelt species right', async () => {
    expect((await open({ 'a.txt': 'Eevee @ Lum Berry' }, hitpool)).sheets.Eevee.item).toBe('Lum Berry');
    expect(await refusals({ 'a.txt': 'Eevee' })).toEqual([expect.stringMatching(/`ruleset`/)]);
    const [problem] = await refusals({ 'a.txt': 'Eevee\n- Tackle\nPikchu\nLevel: 5' }, hitpool);
    expect(problem).toMatch(/^a.txt:3: .*Did you mean "Pikachu"/);
  });
});

describe('tables', () => {
  it('reads one with a byte-order mark, semicolons, a title and empty rows', async () => {
    const { sheets, scenario } = await open({ 'roster.csv': sample('roster.csv') }, hitpool);
    expect(scenario.title).toBe('League roster');
    expect(Object.keys(sheets)).toEqual(['Sparky', 'Duck, the', '=Champion']);
    expect(sheets['Duck, the']).toEqual({ species: "Farfetch'd", level: 24, moves: ['Peck'] });
  });

  it.each([
    ['a.tsv', TABLE.replaceAll(',', '\t')],
    ['a.txt', Buffer.from(`\ufeff${TABLE.replaceAll(',', '\t')}`, 'utf16le')],
    ['a.csv', `sep=;\n${TABLE.replaceAll(',', ';').replace('22', '22,0')}`],
    ['a.csv', TABLE.replace('22', '2.2E+01').replace('Level', ' LVL ')],
    ['a.csv', Buffer.from(TABLE, 'latin1')],
  ])('gives the same builds from %s, form %#', async (name, text) => {
    expect((await open({ [name]: text }, hitpool)).builds).toEqual((await open({ 'a.csv': TABLE }, hitpool)).builds);
  });

  it('takes numbered columns in the order of their numbers', async () => {
    const text = 'Move 10,Move 2,Name,Move 1,Level\nGrowl,Bite,Eevee,Tackle,5\n';
    expect((await open({ 'a.csv': text }, hitpool)).sheets.Eevee.moves).toEqual(['Tackle', 'Bite', 'Growl']);
  });

  it('warns of unused columns, notes and totals, by their lines', async () => {
    const text = 'Name,Level,,Notes\nEevee,5,x,"two\nlines"\n\nMew,5,,shy\nas of May\nTotal,10\n';
    expect((await open({ 'a.csv': text }, { ruleset: 'opposed' })).said).toEqual([
      'a.csv:2 Column 3 has no heading, so what is in it is left out.',
      'a.csv:2 Eevee: opposed ignores "Notes". The same goes for line 5.',
      expect.stringMatching(/^a.csv:6 "as of May"/),
      expect.stringMatching(/^a.csv:7 "Total, 10"/),
    ]);
  });

  it.each([
    [`${TABLE}Duck, the,Psyduck,5,Scratch`, /^a.csv:3: This row has 5 cells, but there are 4/],
    [`${TABLE}"Duck,Psyduck,5\nEevee,,5`, /^a.csv:3: A quote/],
    [`${TABLE},,5,Tackle`, /^a.csv:3: This row has no name/],
    [TABLE.replace('22', '1.000'), /^a.csv:2: Zoé: "level" must be/],
    ['Name,Level,Lv\nEevee,5,6', /^a.csv: The column "Lv" repeats/],
    ['Eevee,5', /no column headed "Name"/],
    ['PK\x03\x04\0', /as .xlsx or CSV/],
  ])('refuses %j', async (text, message) => {
    expect(await refusals({ 'a.csv': text }, hitpool)).toEqual([expect.stringMatching(message)]);
  });

  it('reads point-buy attacks from one cell or from several', async () => {
    const text = `Name;Type;Die;Attack 1;Attack 2 Damage;Attack 2;Power 1;start.hp
'=Blob;Fire;d8;+2 Ember (Main, Fire), Range 3, 3D4;2d4;Tackle;Harden;9`;
    expect((await open({ 'a.csv': text })).sheets['=Blob']).toMatchObject({
      attacks: [
        { name: 'Ember', accuracy: 2, range: 3, damage: '3D4' },
        { name: 'Tackle', damage: '2d4' },
      ],
      powers: [{ name: 'Harden' }],
      start: { hp: 9 },
    });
  });
});

describe('import in a scenario', () => {
  const files = {
    'top.yaml': 'extends: my league/base.yaml\nbuilds: { Zoé: { level: 30 } }',
    'my league/base.yaml': 'ruleset: opposed\nimport: the roster.csv\nvariants: { More: { import: more.txt } }',
    'my league/the roster.csv': `${TABLE}Gone,Eevee,5,Tackle`,
    'my league/more.txt': 'Mew\nLevel: 9',
  };

  it('goes under the scenario and the flags, and leaves no path in the document', async () => {
    const { scenario, sheets, builds } = await open(files, { set: ['builds.zoe.moves=[Growl]', 'builds.Gone=null'] });
    expect(sheets).toEqual({ Zoé: { species: 'Pikachu', level: 30, moves: ['Growl'] } });
    expect(JSON.stringify(scenario.document)).not.toMatch(/roster|import|more.txt/);
    expect((await loadScenario(scenario.document)).builds.get('Zoé').build).toEqual(builds[0][1]);
  });

  it('works in a variant', async () => {
    expect(Object.keys((await open(files, { variant: 'More' })).sheets)).toEqual(['Zoé', 'Gone', 'Mew']);
  });

  it('blames the line that names a missing or unsuitable file', async () => {
    const text = 'ruleset: opposed\nimport: b.yaml';
    expect((await refusals({ 'a.yaml': text }))[0]).toMatch(/^a.yaml:2:1: There is no file/);
    expect((await refusals({ 'a.yaml': text, 'b.yaml': 'seed: 1' }))[0]).toMatch(/^a.yaml:2:1: .*"extends"/);
  });
});

describe('a scenario as it is typed', () => {
  const clean = `ruleset: pointbuy
precision: 0.2%
rules: { costs: { leech: 4.5 } }
checks: [{ every: matchup, score: [0.45, 0.5] }]
builds:
  "Rex: I": { species: Mr. Mime, defense: 2, chart: { Fire: 0.5 }, attacks: [{ name: Psybeam, damage: 3d4 }] }`;
  const gist = async (text) => {
    const { builds, scenario } = await open({ 'a.yaml': text });
    const bounds = scenario.checks.battles[0].bounds.map(({ min, max }) => [min, max]);
    return [builds, scenario.precision, scenario.rules, bounds];
  };

  it.each([
    [
      'other spellings',
      clean.replace('defense: 2', 'Defence: +2').replace('damage: 3d4', 'Damage: 3D4').replace('builds', 'Builds'),
    ],
    ['curly quotes', clean.replace('"Rex: I"', '“Rex: I”').replace('Mr. Mime', '‘Mr. Mime’')],
    ['decimal commas', clean.replace(/(\d)\.(\d)/g, '$1,$2')],
    ['no-break spaces', clean.replace('\n  ', '\n\u00a0\u00a0')],
  ])('is the same with %s', async (_, text) => {
    expect(await gist(text)).toEqual(await gist(clean));
  });

  it('keeps curly quotes inside text, and refuses what could be read two ways', async () => {
    expect((await open({ 'a.yaml': `title: "So, “hi”, then"\n${clean}` })).scenario.title).toBe('So, “hi”, then');
    expect((await refusals({ 'a.yaml': clean.replace('4.5', '4,500') }))[0]).toMatch(/^a.yaml:3:.*"4,500"/);
    expect((await refusals({ 'a.yaml': clean.replace('defense: 2', 'defense: 2, Defence: 3') }))[0]).toMatch(
      /"Defence"/,
    );
  });
});
