/** What the build and the installed packages hold for the dex and the reports. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Assets } from '../../report/kit/page.js';

const built = (path: string): string => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

export function readDex(name: string): unknown {
  return JSON.parse(built(`dex/data/${name}.json`));
}

/** Vega is read as text, since importing it would take longer than the rest of the report. */
export function readAssets(): Assets {
  const { resolve } = createRequire(import.meta.url);
  const charts = ['vega', 'vega-lite', 'vega-embed'].map((name) =>
    readFileSync(join(dirname(resolve(name)), `${name}.min.js`), 'utf8').replace(/^\/\/# sourceMappingURL=.*$/m, ''),
  );
  return { scripts: [...charts, built('report/browser.min.js')], licences: built('report/licences.txt') };
}
