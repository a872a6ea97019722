import { describe, expect, it } from 'vitest';
import { sheetsText } from '../../../src/report/cost/sheets.js';
import { loadScenario } from '../../support/host.js';
import { open, refusals, sample } from '../../scenario/import/files.js';

const MAGNET = `Magnemite
Electric/Steel, d6, 40 pts, Size 1
Weaknesses: Fighting x2, Fire x2, Ground x4

HP: 22
Defense: +1
Move: 4

+2 Spark (Main attack, Electric)
2 Targets
Range 3
2d4 Damage
Push 2

Protect (Encounter power, Normal)
Its shell is tougher for a while, which
helps it.
`;
const post = (text, options) => open({ 'post.txt': text }, options);

describe('forum sheets', () => {
  it('reads a post with BBCode, short labels and any letter case', async () => {
    const { sheets, said, scenario } = await post(sample('forum-post.txt'));
    expect(said).toEqual([]);
    expect(scenario.ruleset.id).toBe('pointbuy');
    expect(sheets.Spike).toMatchObject({ species: 'Nidoran♂', budget: 15, hp: 23, defense: 1, move: 4 });
    expect(sheets.Spike.attacks).toEqual([
      { name: 'Poison Sting', slot: 'main', type: 'poison', accuracy: 2, range: 2, damage: '2d4' },
      { name: 'Double Kick', slot: 'secondary', type: 'Fighting', accuracy: 1, damage: '2d4', effects: ['Swipes'] },
    ]);
    expect(sheets['Farfetch’d']).toMatchObject({
      moveTypes: ['Fly'],
      powers: [{ name: 'Swords Dance', encounter: true }],
    });
  });

  it.each([
    ['UTF-16 with Windows line ends', Buffer.from(`\ufeff${MAGNET.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['no empty lines', MAGNET.replaceAll('\n\n', '\n')],
    ['capitals', MAGNET.replace('Defense', 'DEFENCE').replace('2d4 Damage', '2D4 DAMAGE')],
    ['no-break spaces', MAGNET.replaceAll(' ', '\u00a0')],
    ['Markdown', `\`\`\`\n${MAGNET.replace(/^(HP:|Magnemite)/gm, '**$1**')}\`\`\``],
    [
      'shared lines',
      MAGNET.replace('22\n', '22, ').replace('Electric)\n2 Targets\nRange 3\n', 'Electric): 2 targets, range 3, '),
    ],
    ['labels for all', MAGNET.replace(/^.*\n.*/, 'Name: Magnemite\nType: Electric/Steel\nDie: d6\nPoints: 40')],
    ['bare weaknesses', MAGNET.replace(/ x\d/g, '')],
  ])('gives the same build with %s', async (_, text) => {
    expect(await post(text)).toMatchObject({ builds: (await post(MAGNET)).builds, said: [] });
  });

  it('names each line that it leaves out', async () => {
    const { said, builds } = await post(
      `Here is mine!\n${MAGNET.replace('Move: 4', 'Colour: grey')}Thanks for looking at it, all of you.`,
    );
    expect(said.map((line) => line.split(' is not')[0])).toEqual([
      'post.txt:1 "Here is mine!"',
      'post.txt:8 "Colour: grey"',
      'post.txt:19 "Thanks for looking at it, all of you."',
    ]);
    expect(builds).toEqual((await post(MAGNET)).builds);
  });

  it('plays a printed chart as printed, and points out where it differs', async () => {
    const text = MAGNET.replace('Fire x2, Ground x4', 'Ground ×2');
    const { said, sheets } = await post(text);
    expect(sheets.Magnemite.chart).toEqual({ Fire: 1, Ground: 2 });
    expect(said).toEqual([
      expect.stringMatching(/^post.txt:3 .*leaves out Fire, but the chart of generation 4 gives x2/),
      expect.stringMatching(/^post.txt:3 .*has Ground x2, but .* x4/),
    ]);
    const mended = await post(text, { set: ['builds.Magnemite.chart={Fire: 2, Ground: 4}'] });
    expect(mended).toMatchObject({ said: [], builds: (await post(MAGNET)).builds });
  });

  it("reports the importer's problems and the ruleset's together, each at its line", async () => {
    const text = MAGNET.replace('Move: 4', 'HP: 30').replace('Push 2', 'Paralisis').replace('Fire x2', 'Fier x2');
    expect(await refusals({ 'post.txt': text })).toEqual([
      expect.stringMatching(/^post.txt:3: .*no type "Fier". Did you mean "Fire"/),
      expect.stringMatching(/^post.txt:7: "hp" is given twice, first on line 5/),
      expect.stringMatching(/^post.txt:13: .*Did you mean "Paralysis"/),
    ]);
  });

  it('does not take a caption for the name', async () => {
    const { sheets, said } = await post(MAGNET.replace('\n', '\nmy favourite\n'));
    expect([Object.keys(sheets), said]).toEqual([['Magnemite'], [expect.stringMatching(/^post.txt:2 "my favourite"/)]]);
  });

  it('does not take a misspelt species for homebrew unseen', async () => {
    expect((await post(MAGNET.replace('Magnemite', 'Magnamite'))).said[0]).toMatch(
      /homebrew.*Did you mean "Magnemite"/,
    );
  });
});

describe('writing sheets', () => {
  const attacks = [{ name: '[url=x]Hit (Power)', type: 'Fire', accuracy: -1, effects: ['Sleep', 'No Damage'] }];
  const names = [
    '[b]Bold[/b]',
    'Pikachu',
    'A (Eevee)',
    'HP: 3',
    'Name: Al',
    'Fire, d6',
    '**',
    '# 1',
    '__proto__',
    '+1 Up (Main)',
  ];
  const odd = { types: ['Fire'], die: 8, attacks, start: { hp: 3, status: 'Sleep' }, chart: { Water: 0.25 } };
  const healer = { species: 'Chansey', powers: [{ name: 'Recover', damage: '2d4', range: 2, targets: 2 }] };
  const builds = Object.fromEntries([...names.map((name) => [name, odd]), ['Nurse', healer]]);

  describe.each([false, true])('with BBCode %s', (bbcode) => {
    it.each([
      ['the examples', 'scenarios/examples.yaml'],
      ['portable sheets', 'scenarios/imported.yaml'],
      [
        'homebrew',
        {
          ruleset: 'pointbuy',
          rules: { homebrew: { effects: { 'a sip': { cost: 1, heal: 1 }, Siphon: { cost: 3, heal: 2 } } } },
          builds: { Magmar: { attacks: [{ name: 'Ember', effects: ['a sip', 'Siphon'] }] } },
        },
      ],
      ['names that look like the layout', { ruleset: 'pointbuy', builds }],
    ])('reads %s in again as the same builds', async (_, input) => {
      const scenario = await loadScenario(input, { purpose: 'cost' });
      const text = await sheetsText(scenario, { bbcode });
      const again = await post(text, { set: { rules: input.rules } });
      expect(again.builds).toEqual([...scenario.builds.values()].map(({ name, build }) => [name, build]));
      expect(again.said.filter((line) => !/chart of generation|cannot learn/.test(line))).toEqual([]);
      expect(text).not.toMatch(/\[url|\[b\]Bold/);
    });
  });

  it('says that other rulesets have no such layout', async () => {
    const scenario = await loadScenario('scenarios/opposed.yaml');
    await expect(sheetsText(scenario)).rejects.toThrow(/Only pointbuy/);
  });
});
