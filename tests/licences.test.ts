// Whatever holds a copy of other people's work holds their notice too.
import { readFileSync } from 'node:fs';
import { run, toHtml } from 'evenmatch';
import { describe, expect, it } from 'vitest';
import { RULESET_IDS } from '../src/rulesets/registry.js';
import { parse } from 'yaml';
import { DUEL } from './support/cli.js';
import { describeInBrowser } from './support/browser.js';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const licence = (name, file = 'LICENSE') => read(`node_modules/${name}/${file}`).replaceAll('\r\n', '\n').trim();

describe('the package', () => {
  it.each([...RULESET_IDS, 'plugin'])("has pure-rand's licence in bundles/%s.js", (id) => {
    expect(read(`dist/bundles/${id}.js`)).toContain(licence('pure-rand'));
  });

  it("has Pokémon Showdown's licence beside the dex", () => {
    expect(read('dist/dex/data/LICENSE.txt')).toContain(licence('@pkmn/sim'));
  });
});

describeInBrowser('a report', (visit) => {
  it('shows the licences of the chart libraries, of what they take in, and of the dex', async () => {
    const results = await run(parse(DUEL), { workers: 1 });
    await visit(toHtml(results), { width: 380 }, async (page) => {
      await page.click('footer summary');
      const shown = await page.innerText('#licences');
      const direct = ['vega', 'vega-lite', 'vega-embed', '@pkmn/sim'];
      const within = ['vega-tooltip', 'semver', 'd3-scale', 'd3-geo', 'delaunator', 'topojson-client'];
      expect([...direct, ...within].filter((name) => !shown.includes(licence(name)))).toEqual([]);
      expect(shown).toContain(licence('fast-json-patch', 'LICENSE.txt'));
      expect(shown).toMatch(/Copyright \(C\) 2013 Ariya Hidayat.*?SUCH DAMAGE/s);
    });
  });
});
