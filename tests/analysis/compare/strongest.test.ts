import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { compare, toHtml } from '../../../src/index.js';
import { compareCsv } from '../../../src/report/compare/csv.js';
import { strongestFindings } from '../../../src/report/compare/strongest/findings.js';
import { compareText } from '../../../src/report/compare/text.js';
import { describeInBrowser } from '../../support/browser.js';
import { evenmatch, folder } from '../../support/cli.js';
import { DUEL } from './kit.js';

const ruleset = join(import.meta.dirname, '../../fixtures/plugins/armoury.js');
const FAIR = { blast: 0, costs: { amulet: 9, anvil: 2 } };
const MENDED = 'mended <b>"x"</b>';
const searched = (scenario, options = {}) => compare({ ruleset, ...scenario }, { quick: true, workers: 1, ...options });
const byName = ({ strongest }, at = 0) =>
  Object.fromEntries(strongest.classes[at].rulebooks.map((each) => [each.name, each]));
const ids = ({ top }, verdict) => top.purchases.filter((each) => each.verdict === verdict).map(({ id }) => id);
const text = (results) => compareText(results, { columns: 200 }).replace(/\s+/g, ' ');
const BRIEF = { quick: false, effort: 0.001, battles: 20 };

describe('compare without builds, in a game with a planted must-have, trap and broken pair', () => {
  let results;
  beforeAll(async () => {
    const variants = {
      [MENDED]: { rules: FAIR },
      Same: { rules: { blast: 6 } },
      Idle: { rules: { costs: { anvil: 13 } } },
      Swapped: { rules: { costs: { amulet: 9, cloak: -2 } } },
    };
    results = await searched({ variants });
  });

  it('calls mending them a gain', () => {
    const { base, [MENDED]: mended } = byName(results);
    expect([ids(base, 'must-have'), ids(base, 'trap'), base.outcome]).toEqual([
      ['amulet', 'flint', 'powder'],
      ['anvil'],
      null,
    ]);
    expect([ids(mended, 'viable').length, mended.outcome.verdict]).toEqual([8, 'gain']);
    expect(text(results)).toContain(`* ${MENDED} looks like a gain: it has fewer must-haves, fewer traps`);
    expect(text(results)).toContain('This was a first look');
    expect(text({ ...results, strongest: { ...results.strongest, effort: 1 } })).toMatch(
      /^(?!.*first look).* is a gain/i,
    );
  });

  it('sees no clear change in the same game, which it searches once, or in one that plays the same', () => {
    const { base, Same, Idle } = byName(results);
    expect([Same.sameAs, Same.top, Same.outcome.verdict]).toEqual(['base', base.top, 'no-clear-change']);
    expect([Idle.sameAs, Idle.outcome.verdict]).toEqual([null, 'no-clear-change']);
    expect(text(results)).toContain('Idle makes no clear change');
    expect(text(results)).toContain('Under Idle, Anvil is still a trap.');
  });

  it('names a must-have that takes the place of another', () => {
    expect(byName(results).Swapped.outcome.trends.mustHaves).toBe('level');
    expect(text(results)).toContain('Under Swapped, Flint, Powder and Cloak are must-haves.');
  });

  it('does not let a must-have that became unclear pass in silence', () => {
    const strongest = structuredClone(results.strongest);
    for (const each of byName({ strongest }).Idle.top.purchases) each.verdict = 'unclear';
    expect(strongestFindings(strongest).map(({ headline }) => headline)).toContainEqual(
      expect.stringMatching(/^Under Idle, no must-have was found, but .*Amulet/),
    );
  });

  it('writes a row of CSV for each rulebook', () => {
    const rows = compareCsv(results).trim().split(/\r?\n/);
    expect(rows).toHaveLength(6);
    expect(rows[0]).toContain('verdict,mustHaves,traps,viable,unclear,concentration,concentration.low');
    expect(rows[2]).toContain(',60 points,gain,0,0,8,0,');
  });

  describeInBrowser('its report', (visit) => {
    it('fits a phone, and keeps names as text', () =>
      visit(toHtml(JSON.parse(JSON.stringify(results))), { width: 380 }, async (page) => {
        expect(await page.textContent('#compared thead')).toContain(MENDED);
      }));
  });
});

describe('compare without builds', () => {
  it('calls a planted fault a loss, in the variant that was asked for', async () => {
    const variants = { Cheap: { rules: { costs: { amulet: 1 } } }, Unasked: { rules: { blast: 9 } } };
    const results = await searched({ rules: FAIR, variants }, { variant: 'Cheap' });
    const { Cheap, ...rest } = byName(results);
    expect([Cheap.outcome.verdict, ids(Cheap, 'must-have'), Object.keys(rest)]).toEqual(['loss', ['amulet'], ['base']]);
  });

  it('searches each class, and a variant in its own', async () => {
    const pricing = [{ budget: 50 }, { budget: 60 }];
    const results = await searched(
      { pricing, variants: { Richer: { pricing: [{ budget: 55 }, { budget: 60 }] } } },
      BRIEF,
    );
    const { Richer: first } = byName(results);
    expect([first.class, first.sameAs, byName(results, 1).Richer.sameAs]).toEqual(['55 points', null, 'base']);
    expect(text(results)).toContain('At 60 points, Richer makes no change');
  });

  it('gives no verdict on another ruleset, and no zeros for one without prices', async () => {
    const results = await searched({ maxRounds: 3, variants: { Pool: { ruleset: 'hitpool' } } }, BRIEF);
    expect(byName(results).Pool).toMatchObject({ outcome: null, top: { purchases: [] } });
    expect(text(results)).toMatch(/Nothing is bought with points under Pool,.* Must-haves \d – /);
    expect(compareCsv(results)).toMatch(/^Pool,hitpool,.*?,,,,,,\d/m);
  });

  it('takes files, gives the same bytes on any number of workers, and can be run again from its results', async () => {
    const cwd = folder({
      'game.yaml': JSON.stringify({ ruleset }),
      'house-rules.yaml': JSON.stringify({ rules: FAIR }),
      'house.yaml': 'extends: [game.yaml, house-rules.yaml]',
    });
    const json = async (workers) => {
      const words = `compare game.yaml house.yaml --effort 0.003 --battles 100 --json out.json --workers ${workers}`;
      const { code, err } = await evenmatch(cwd, ...words.split(' '));
      expect(code, err).toBe(0);
      return readFileSync(join(cwd, 'out.json'), 'utf8');
    };
    const one = await json(1);
    expect(await json(2)).toBe(one);
    const results = JSON.parse(one);
    expect(results.flags).toEqual(['--effort 0.003']);
    const again = await compare({ ...results.scenario, ruleset }, { effort: 0.003, workers: 1 });
    expect(byName(again).house.top).toEqual(byName(results).house.top);
  });

  const variants = { Fair: { rules: FAIR } };
  const nine = Object.fromEntries(Array.from({ length: 9 }, (_, blast) => [`Blast ${blast}`, { rules: { blast } }]));
  it.each([
    [{ variants }, { rulings: true }, /every reading would take too long/],
    [{ variants }, { matchup: 'A vs B' }, /no matchup to choose/],
    [{ variants }, { margin: '5%' }, /fixed margins/],
    [{ variants }, { playCheck: 'all' }, /no matchup to check/],
    [{ variants }, { effort: 2 }, /cannot be used with `effort`/],
    [{ variants }, { battles: 5 }, /20 battles for each finalist/],
    [{ variants }, { tactics: 'learned' }, /would have to practise/],
    [{}, {}, /nothing to compare/],
    [{ variants: nine }, {}, /There are 9; the limit is 8/],
    [{ variants: { Two: { pricing: [{ budget: 1 }, { budget: 2 }] } } }, {}, /as many classes as in base/],
    [{ ruleset: ruleset.replace('armoury', 'pennies'), variants: { Long: { maxRounds: 9 } } }, {}, /has no builds/],
    [{ variants: { Coins: { ruleset: ruleset.replace('armoury', 'pennies') } } }, {}, /In Coins: .* has no market/],
    [{ ...DUEL, variants: { Far: { field: { distance: 5 } } } }, { effort: 2 }, /has builds, so none are searched/],
  ])('refuses what makes no sense: %#', (scenario, options, message) =>
    expect(searched(scenario, options)).rejects.toThrow(message),
  );

  it('searches a scenario whose builds are taken away', async () => {
    const results = await searched({ builds: { Priest: { hp: 9 } }, variants }, { ...BRIEF, set: ['builds=null'] });
    expect(Object.keys(byName(results))).toEqual(['base', 'Fair']);
  });
});
