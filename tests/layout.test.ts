// The lint rules keep imports running down the layers. These hold what lint cannot see.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { RULESET_IDS } from '../src/rulesets/registry.js';
import { VERSION } from '../src/analysis/version.js';

const SOURCE = new URL('../src/', import.meta.url);
const sources = readdirSync(SOURCE, { recursive: true }).filter((file) => file.match(/\.(c?ts|tsx)$/));

/** What is built has no imports of types left in it. */
function importsOf(url) {
  const found = readFileSync(new URL(url), 'utf8').matchAll(/^(?:import|export)\b[^;]*?['"](\.\.?\/[^'"]*)['"];/gm);
  return [...found].map(([, path]) => new URL(path, url).href);
}

it('has no circle of imports that carries values', () => {
  const [done, circles] = [new Set(), []];
  const visit = (url, path) => {
    if (path.includes(url))
      circles.push([...path.slice(path.indexOf(url)), url].map((each) => each.split('/dist/')[1]).join(' > '));
    else if (!done.has(url)) for (const next of importsOf(url)) visit(next, [...path, url]);
    if (!path.includes(url)) done.add(url);
  };
  for (const file of sources) visit(new URL(`../dist/${file.replace(/tsx?$/, 'js')}`, import.meta.url).href, []);
  expect(done.size).toBe(sources.length);
  expect(circles).toEqual([]);
});

it('has only the entry points at the top of src', () => {
  expect(sources.filter((file) => !/[\\/]/.test(file)).sort()).toEqual(['index.ts', 'plugin.ts', 'testing.ts']);
});

it.each([...RULESET_IDS, 'plugin'])('imports nothing into bundles/%s.js', (id) => {
  expect(readFileSync(new URL(`../dist/bundles/${id}.js`, import.meta.url), 'utf8').match(/^import\b.*/gm)).toBeNull();
});

it("gives the package's version", () => {
  expect(VERSION).toBe(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version);
});
