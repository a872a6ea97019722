import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { template } from '../../src/cli/templates/wargame.js';
import { DUEL, evenmatch, folder } from '../support/cli.js';
import { describeWorkbench } from '../support/workbench.js';

const shipped = (name) => readFileSync(new URL(`../../scenarios/${name}`, import.meta.url), 'utf8');
const fragmentOf = (text) =>
  `#scenario=${gzipSync(JSON.stringify({ files: [['a.yaml', text]] })).toString('base64url')}`;
const few = (text) => `${text.replace(/^(battles|precision):.*\n/m, '')}\nbattles: 150\n`;

describeWorkbench('opening things in the workbench', {}, (visit) => {
  it('gives the same bytes as the command line, under every ruleset and a game file', async () => {
    const user = await visit();
    const names = ['rooftop', 'opposed-teams', 'hitpool', 'tiered', 'pokerole'];
    const cases = [
      ...names.map((name) => ({ [`${name}.yaml`]: few(shipped(`${name}.yaml`)) })),
      { 'war.yaml': few(template.scenario), ...template.files },
      { 'learned.yaml': `${DUEL}title: Practised\ntactics: { style: learned, practice: 1000 }\n` },
    ];
    for (const files of cases) {
      const [cwd, [name]] = [folder(files), Object.keys(files)];
      const expected = evenmatch(cwd, 'run', name, '--json', 'r.json', '--csv', 'r.csv', '--out', 'r.html');
      await user.drop(files);
      await user.page.getByRole('heading', { name: /^title: (.*)/m.exec(files[name])[1] }).waitFor();
      await user.finished();
      expect((await expected).code).toBe(0);
      await user.shared(async () => {
        for (const [label, file] of [
          ['JSON', 'r.json'],
          ['CSV', 'r.csv'],
          ['Report', 'r.html'],
        ]) {
          const button = user.page.getByRole('dialog').getByLabel(`Download ${label}`);
          const [download] = await Promise.all([user.page.waitForEvent('download'), button.click()]);
          expect(readFileSync(await download.path(), 'utf8')).toBe(readFileSync(join(cwd, file), 'utf8'));
        }
      });
    }
  });

  it('starts from an example, pasted builds, a spreadsheet, a game file or results', async () => {
    const user = await visit({ served: true });
    await user.expectAccessible();
    await user.paste(shipped('imported/sign-ups.txt'));
    await user.page.locator('.score').first().waitFor();
    await user.page.locator('.bill').waitFor();

    await user.paste('Pikachu\nLevel: 20\n- Thunder Shock\n\nEevee\nLevel: 20\n- Tackle\n');
    await user.sees('These are builds.');
    await user.expectAccessible();
    await user.press('Hit pool');
    await user.sees('Pikachu vs Eevee');
    await user.drop({ 'more.csv': Buffer.from('\ufeffName;Level\r\nFlabébé;20\r\n', 'utf16le') });
    await user.press('Add to the open scenario');
    await user.sees('Eevee vs Flabébé');
    await user.type('Level', '40');
    await user.sees('A real change.');
    const zip = await user.shared(() => user.download('Download the scenario'));

    await user.drop({ 'rules.yaml': template.files['wargame-rules.yaml'] });
    await user.sees('First vs Second');
    await user.drop({ 'war.yaml': template.scenario, 'wargame-roster.csv': template.files['wargame-roster.csv'] });
    await user.sees('Drop that file on this page.');
    await user.drop({ 'wargame-rules.yaml': template.files['wargame-rules.yaml'] });
    await user.sees('Bow Line vs Hammer');
    await user.drop({ 'league.zip': zip });
    await expect.poll(() => user.field('Level').inputValue()).toBe('40');

    await user.drop({ 'old.json': (await evenmatch(folder(), 'run', 'duel.yaml', '--json')).out });
    await user.sees('From old.json');
    await user.tab('Balance');
    await user.sees('Wall vs Blade');
    await user.press('Open');
    await user.page.getByRole('button', { name: /^A first duel/ }).click();
    await user.sees('Charmander vs Rattata');
  });

  it('writes errata, and prices a roster, as the command line does', async () => {
    const files = {
      't.yaml': 'ruleset: ./toy.yaml\nbuilds: { A: { hp: 20, cost: 10 }, B: { might: 4, cost: 10 } }\n',
      'toy.yaml': `budget: 20
stats: { hp: { default: 10, max: 30, price: 1 }, might: { default: 1, max: 6, price: 3 } }
upgrades: { Axe: { price: 1, adds: { might: 3 } } }
actions: { Hit: { roll: d20, against: 8, hit: { damage: d4 + might } } }`,
    };
    const user = await visit();
    await user.drop(files);
    await user.sees('A vs B');
    await user.tab('Ask');
    for (const [question, label, flags] of [
      ['What should this cost?', 'CSV', '--by cost --csv -'],
      ['What should I change?', 'Errata in Markdown', '--markdown -'],
    ]) {
      const expected = evenmatch(folder(files), ...`rebalance t.yaml --quick --no-report ${flags}`.split(' '));
      await user.page.locator('.inquiry > button', { hasText: question }).click();
      await user.press('Find out');
      await user.page.locator('.answer[open]', { hasText: question }).locator('.findings').waitFor();
      expect(String(await user.download(`Download ${label}`))).toBe((await expected).out);
    }
  });

  it('runs no code from a link or a file, and shows their names as text', async () => {
    const name = '<img src=x onerror=alert(1)></script>';
    const user = await visit({ fragment: fragmentOf(`${DUEL.replace('Wall', `"${name}"`)}title: "${name}"\n`) });
    await user.finished();
    await user.sees(`${name} vs Blade`);
    await user.tab('Watch');
    await user.sees(`The battle opens with ${name}`);
    expect(await user.page.locator('img').count()).toBe(0);
    await user.drop({ 'game.js': 'console.log("ran")' });
    await user.sees('The workbench never runs code from a file.');
    await user.press('Close');
    await user.paste('ruleset: ./game.js\nbuilds: { A: {} }\n');
    await user.sees('is a plug-in, which cannot be run here');
  });

  it('says that a link is damaged or too large, and goes on', async () => {
    const user = await visit({ fragment: fragmentOf(DUEL).slice(0, -9) });
    await user.sees('This link is damaged');
    await user.page.evaluate((hash) => (location.hash = hash), fragmentOf('#'.repeat(20_000_000)));
    await user.sees('This link holds more than');
    await user.page.evaluate((hash) => (location.hash = hash), fragmentOf(DUEL));
    await user.finished();
  });

  it('stops a scenario that hangs, and plays it once it is mended', async () => {
    const healer =
      '{ types: [Normal], die: 8, hp: 5000, attacks: [{ name: Tap, type: Normal }], powers: [{ name: Recover, damage: 9d4 }] }';
    const text = `ruleset: pointbuy\nbattles: 100\nmaxRounds: 100000\ntactics: { style: search, budget: 1000000 }\nbuilds: { A: ${healer}, B: ${healer} }\n`;
    const user = await visit({ fragment: fragmentOf(text) });
    await user.sees('had not finished after 10 seconds');
    await user.tab('Text');
    await user.field('a.yaml').fill(DUEL);
    await user.finished();
  });
});
