// Bundles the workbench's page, and packs all that its workers and reports need.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { build } from 'rolldown';
import { parse } from 'yaml';
import { packageNotices } from './licences.mjs';

const EXAMPLES = {
  'Try an example': {
    duel: 'Two builds. The quickest way to see it work.',
    examples: 'Point-buy builds, each with its bill',
    boss: 'How strong should the boss be?',
    rooftop: 'Three a side, on a map',
    'house-rules': 'What does each one do?',
    prices: 'What should each thing cost?',
  },
  'The other rulesets': Object.fromEntries(
    ['opposed', 'hitpool', 'tiered', 'pokerole'].flatMap((id) => [
      [id, 'Duels'],
      [`${id}-teams`, 'Teams'],
    ]),
  ),
};
const GAMES = { d20: 'A party against monsters', wargame: 'Dice pools, and a roster with costs' };

const modules = new Set();

async function bundled(input, name) {
  const output = { format: 'iife', name, minify: true, topLevelVar: false, codeSplitting: false, comments: false };
  const [{ code, moduleIds }] = (await build({ input, platform: 'browser', write: false, output })).output;
  for (const id of moduleIds) modules.add(id);
  return code;
}

async function shipped() {
  const { listRulesets } = await import('../dist/analysis/rules/rules.js');
  const { GAME_TEMPLATES } = await import('../dist/cli/templates/index.js');
  const { loadRuleset } = await import('../dist/rulesets/registry.js');
  const rulesets = (await listRulesets()).rulesets.map(({ id, title }) => ({ id, title }));
  const examples = [];
  const add = (group, files, about, title = parse(files[0][1]).title) =>
    examples.push({ group, title, about, project: { files } });
  const addShipped = (group) => {
    for (const [name, about] of Object.entries(EXAMPLES[group])) add(group, filesOf(`${name}.yaml`), about);
  };
  const filesOf = (name) => {
    const text = readFileSync(`scenarios/${name}`, 'utf8');
    return [[name, text], ...[parse(text).extends ?? []].flat().flatMap(filesOf)];
  };
  addShipped('Try an example');
  for (const [id, about] of Object.entries(GAMES)) {
    const { scenario, files } = (await GAME_TEMPLATES.get(id)()).template;
    add('Start a game of your own', [[`${id}.yaml`, scenario], ...Object.entries(files)], about);
  }
  addShipped('The other rulesets');
  for (const { id, title } of rulesets)
    add(
      'Start afresh under a ruleset',
      [[`${id}.yaml`, (await loadRuleset(id)).template]],
      'A small scenario to change',
      title,
    );
  return { rulesets, examples };
}

/** `engines` are the names of the bundles that play battles. */
export async function buildWorkbench(engines) {
  const { readAssets } = await import('../dist/host/node/assets.js');
  const assets = readAssets();
  const texts = {
    'analyst.js': await bundled('dist/workbench/analyst/worker.js'),
    'player.js': await bundled('dist/host/web/worker.js'),
    'assets.json': JSON.stringify(assets),
    'shipped.json': JSON.stringify(await shipped()),
  };
  for (const id of engines) texts[`bundles/${id}.js`] = await bundled(`dist/bundles/${id}.js`, 'bundle');
  for (const name of readdirSync('dist/dex/data').filter((each) => each.endsWith('.json')))
    texts[`dex/${name}`] = readFileSync(`dist/dex/data/${name}`, 'utf8');
  writeFileSync('dist/workbench/page.min.js', await bundled('dist/workbench/page/main.js'));
  texts['licences.txt'] = [
    `== evenmatch ==\n\n${readFileSync('LICENSE', 'utf8')}`,
    packageNotices([...modules]),
    assets.licences,
  ].join('\n');
  const files = Object.entries(texts).map(([name, text]) => [name, strToU8(text)]);
  // A fixed date, so that the same source builds the same bytes.
  writeFileSync('dist/workbench/pack.zip', zipSync(Object.fromEntries(files), { level: 4, mtime: '2000-01-02' }));
}
