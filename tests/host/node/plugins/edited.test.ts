import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { replay, rules, run } from '../../../../dist/index.js';
import { firstOf, folder } from '../../../support/cli.js';

const play = (winner) => `() => ({ winner: ${winner}, rounds: 1 })`;
const scenario = (ruleset) => ({ ruleset, builds: { A: {}, B: {} } });
const few = { battles: 4, workers: 1 };

describe('a plug-in that is edited while a program runs', () => {
  const MODULES = { 'package.json': '{ "type": "module" }' };
  const importing = (file) => `import w from '././${file}'; export default ${play('w')};`;

  // The first file is the plug-in, and SIDE is what is edited.
  it.each(
    firstOf(2, [
      ['.mjs', { 'g.mjs': `await 0; export default ${play('SIDE')};` }],
      ['.cjs', { 'g.cjs': `module.exports = ${play('SIDE')};` }],
      ['.js as a module', { 'g.js': `export default ${play('SIDE')};`, ...MODULES }],
      ['.js as a script', { 'g.js': `module.exports = ${play('SIDE')};` }],
      ['.ts that imports .mjs', { 'g.ts': importing('w.mjs'), 'w.mjs': 'export default SIDE;' }],
      [
        '.ts that imports JSON',
        { 'g.ts': `import w from './w.json'; export default ${play('w[0]')};`, 'w.json': '[SIDE]' },
      ],
      ['.mjs that imports .cjs', { 'g.mjs': importing('w.cjs'), 'w.cjs': 'module.exports = SIDE;' }],
      [
        '.cjs that requires a script',
        { 'g.cjs': `const w = require('./w'); module.exports = ${play('w')};`, 'w.js': 'module.exports = SIDE;' },
      ],
      [
        'modules in a circle',
        {
          'g.js': `import { z } from 'evenmatch/plugin'; z.number(); ${importing('v.js')}`,
          'v.js': "export { default } from './w.js';",
          'w.js': "import './v.js'; await 0; export default SIDE;",
          ...MODULES,
        },
      ],
    ]),
  )('is new to replay: %s', async (_, files) => {
    const cwd = folder({});
    const outcomes = [];
    for (const side of ['a', 'b', 'draw']) {
      for (const [name, text] of Object.entries(files))
        writeFileSync(join(cwd, name), text.replace('SIDE', `"${side}"`));
      outcomes.push((await replay(scenario(join(cwd, Object.keys(files)[0])))).outcome);
    }
    expect(outcomes).toEqual(['win', 'loss', 'draw']);
  });

  it('has its new defaults in a run', async () => {
    const game = (winner) =>
      `export default { rules: { winner: '${winner}' }, play: (a, b, r) => ({ ...r, rounds: 1 }) };`;
    const file = join(folder({ 'g.mjs': game('a') }), 'g.mjs');
    await rules(file);
    writeFileSync(file, game('b'));
    expect((await run(scenario(file), few)).matchups[0].winRate.value).toBe(0);
  });

  it('is refused by a thread that was asked for the old one', async () => {
    const cwd = folder({ 'g.mjs': importing('w.mjs'), 'w.mjs': 'export default "a";' });
    const onProgress = () => writeFileSync(join(cwd, 'w.mjs'), 'export default "b";');
    await expect(run(scenario(join(cwd, 'g.mjs')), { ...few, onProgress })).rejects.toMatchObject({
      name: 'RunError',
      message: expect.stringMatching(/"g.mjs".* has changed since it was loaded/),
    });
  });
});
