import { expect, it } from 'vitest';
import { describeWorkbench } from '../support/workbench.js';

const SCENARIO = `# My league
title: Spring league
ruleset: pointbuy
battles: 2000
field: { distance: 1 }
builds:
  # The champion
  Wall:
    types: [Normal]
    die: 8
    budget: 15
    hp: 26 # was 30
    attacks:
      - { name: Tackle, type: Normal, accuracy: 2, damage: 2d4 }
  Blade: { types: [Normal], die: 8, hp: 24, attacks: [{ name: Slash, type: Normal, accuracy: 1, damage: 3d4 }] }
`;

describeWorkbench('editing in the workbench', { 'league.yaml': SCENARIO }, (visit) => {
  it('shows what an edit does, keeps the comments, and undoes it', async () => {
    const user = await visit();
    await user.finished();
    await user.expectAccessible();
    await user.type('HP', '40');
    await user.sees('A real change.');
    await user.sees(/over budget/);
    expect(await user.scenario()).toBe(SCENARIO.replace('hp: 26', 'hp: 40'));
    await user.press('Undo');
    await expect.poll(() => user.field('HP').inputValue()).toBe('26');
    await user.press('Raise Move');
    await user.sees(/No clear change|A real change/);
    expect(await user.scenario()).toContain('    move: 5\n  Blade');
    await user.page.keyboard.press('Control+z');
    expect(await user.scenario()).toBe(SCENARIO);
  });

  it('completes names, and shows a fault on its field and on its line', async () => {
    const user = await visit({ colorScheme: 'dark', served: true });
    await user.field('New Pokémon').fill('pika');
    await user.page.locator('datalist option[value=Pikachu]').waitFor({ state: 'attached' });
    await user.field('New Pokémon').fill('');
    await user.type('Damage', 'lots');
    await user.page.locator('.item .faults .error').waitFor();
    expect(await user.field('Damage').getAttribute('aria-invalid')).toBe('true');
    await user.expectAccessible();
    await user.press('Line 14');
    await user.page.locator('.cm-lintRange-error').waitFor();
    expect(await user.page.locator('.cm-activeLine').textContent()).toContain('damage: lots');
    await user.expectAccessible();
    await user.field('league.yaml').fill(SCENARIO.replace('2d4', '1d4'));
    await user.tab('Builds');
    await expect.poll(() => user.field('Damage').inputValue()).toBe('1d4');
    await user.sees('A real change.');
  });

  it('edits builds, teams, matchups and house rules', async () => {
    const user = await visit();
    await user.type('New Pokémon', 'pikachu');
    await user.type('Name of Pikachu', 'Sparky');
    await user.sees('Write out its purchases');
    await user.tab('Matchups');
    await user.press('Add a team');
    await user.field('Ally').selectOption('Sparky');
    await user.press('Choose the matchups');
    await user.field('Second side of matchup 1').selectOption('Blade');
    await user.expectAccessible();
    await user.tab('Rules');
    await user.field('Find a rule').fill('leech');
    await user.sees('Default: ');
    await user.type('Costs › Leech', '5');
    await user.expectAccessible();
    await user.tab('Balance');
    await user.sees('Team vs Blade');
    const added = [
      '  Sparky: { level: 20, budget: 15, species: Pikachu }',
      ...['teams:', '  Team: { together: [Wall, Sparky] }', 'matchups:', '  - [Team, Blade]'],
      ...['rules:', '  costs: { leech: 5 }'],
    ];
    expect(await user.scenario()).toBe(`${SCENARIO}${added.join('\n')}\n`);
  });

  it('takes a decimal as it is typed, as one edit, and leaves other typing to the browser to undo', async () => {
    const user = await visit();
    await user.tab('Rules');
    await user.field('Find a rule').fill('leech');
    await user.field('Costs › Leech').pressSequentially('0.');
    await user.page.waitForTimeout(1600);
    await user.page.keyboard.type('5');
    await user.tab('Text');
    await user.sees('leech: 0.5');
    await user.tab('Builds');
    await user.field('New Pokémon').pressSequentially('P');
    await user.page.keyboard.press('Control+z');
    expect(await user.field('New Pokémon').inputValue()).toBe('');
    await user.press('Undo');
    expect(await user.scenario()).toBe(SCENARIO);
  });

  it('edits and removes what is imported, and takes a new copy of its file', async () => {
    const user = await visit();
    const table = (level) => `Name,Level,Move 1\nPikachu,${level},Tackle\nEevee,9,Tackle\nOnix,9,Tackle\n`;
    const scenario = 'title: Imported\nruleset: hitpool\nbattles: 20\nimport: t.csv\n';
    await user.drop({
      's.yaml': `${scenario}variants: { Old: { builds: { Pikachu: { level: 5 } } } }\n`,
      't.csv': table(9),
    });
    await user.sees('Pikachu vs Eevee');
    await user.drop({ 't.csv': table(12) });
    await expect.poll(() => user.field('Level').inputValue()).toBe('12');
    await user.type('Level', '30');
    await user.sees(/No clear change|A real change/);
    expect(await user.field('Name of Pikachu').count()).toBe(0);
    await user.press('Remove');
    await user.sees('"Pikachu" is still named under variants.');
    await user.page.getByRole('article', { name: 'Eevee' }).waitFor();
  });

  it('works on a phone, a pane at a time', async () => {
    const user = await visit({ width: 360 });
    await user.finished();
    await user.expectAccessible();
    await user.press('Edit');
    await user.type('HP', '40');
    await user.page.locator('.own-score .up').waitFor();
    await user.expectAccessible();
    for (const pane of ['Ask', 'Watch']) {
      await user.press(pane);
      await user.sees(pane === 'Ask' ? 'What breaks my game?' : 'Round 1');
      await user.expectAccessible();
    }
  });

  it('tells a battle step by step, with HP and the map', async () => {
    const user = await visit();
    await user.tab('Watch');
    const hp = () => user.page.getByRole('meter').evaluateAll((all) => all.map((each) => Number(each.ariaValueNow)));
    await user.page.getByRole('img', { name: /^The map: A Wall, a Blade/ }).waitFor();
    expect(await hp()).toEqual([26, 24]);
    await user.press('Next');
    await user.sees('Initiative');
    await user.field('Step').press('End');
    await user.sees(/wins, after \d+ rounds/);
    expect(await hp()).toContain(0);
  });

  it('answers questions with the usual reports, and stops when told', async () => {
    const user = await visit({ served: true });
    const ask = async (question) => {
      await user.page.getByRole('button', { name: question }).click();
      await user.press('Find out');
    };
    const answered = (title) => user.page.locator('.answer[open]', { hasText: title }).locator('.findings').waitFor();
    await user.tab('Ask');
    await ask('What breaks my game?');
    await user.page.getByRole('progressbar').waitFor();
    await user.press('Stop');
    await user.page.getByRole('button', { name: 'How strong should the boss be?' }).click();
    await user.type('Party wins, %', '25');
    await user.press('Find out');
    await answered('How strong should Blade be?');
    await user.sees(/passes 25%/);
    await ask('What does this house rule do?');
    await answered('What does this do');
    await ask('What should I buy next?');
    await answered('What should Wall buy next?');
    await user.expectAccessible();
    expect(String(await user.download('Download CSV'))).toMatch(/Defense/);
    await user.page
      .getByRole('button', { name: /^Read the report/ })
      .first()
      .click();
    const report = user.page.frameLocator('iframe');
    await report.locator('.chart[data-drawn=light] svg').first().waitFor();
    await report.getByRole('link', { name: 'Run it again' }).click();
    await report.getByText('Save the scenario as').waitFor();
  });

  it('keeps work over a reload, and never lets a link or another tab overwrite it', async () => {
    const user = await visit({ served: true });
    await user.type('HP', '31');
    await user.sees('Saved in this browser');
    await user.finished();
    const [link, results] = await user.shared(async () => [
      await user.field('Link').inputValue(),
      await user.download('Download JSON'),
    ]);
    await user.type('HP', '32');
    await user.page.reload();
    expect(await user.field('HP').inputValue()).toBe('32');

    const reader = await visit({ served: true, beside: user, fragment: new URL(link).hash });
    await reader.finished();
    expect(await reader.download('Download JSON')).toEqual(results);
    await reader.type('HP', '33');
    const twin = await visit({ served: true, beside: user });
    await twin.type('HP', '34');
    await reader.type('HP', '35');
    const kept = await user.page.evaluate(() =>
      Object.values(localStorage).flatMap((text) => /hp: (\d+) #/.exec(text)?.[1] ?? []),
    );
    expect(kept.sort()).toEqual(['32', '34', '35']);
    await user.page.reload();
    expect(await user.field('HP').inputValue()).toBe('32');
  });

  it('says when work cannot be saved', async () => {
    const before = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    };
    const user = await visit({ before });
    await user.type('HP', '27');
    await user.sees('Your work could not be saved');
    expect(String(await user.download('Download the scenario'))).toContain('hp: 27');
  });
});
