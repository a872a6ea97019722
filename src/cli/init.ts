import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { list, shellQuote } from '../report/kit/format.js';
import { refuse } from '../scenario/input-error.js';
import { reasonOf } from '../sim/errors.js';
import { forceFlag } from './flags.js';
import { GAME_TEMPLATES, type GameTemplate } from './templates/index.js';

/** The comment from which editors take completion. A copy installed in the project is named so that it can be shared. */
function schemaLine(id: string, file: string): string {
  const url = new URL(`../schemas/${encodeURIComponent(id)}.json`, import.meta.url);
  if (!existsSync(url)) return '';
  const path = relative(dirname(resolve(file)), fileURLToPath(url)).replaceAll(sep, '/');
  return `# yaml-language-server: $schema=${/^(\.\.\/)*node_modules\//.test(path) ? `./${path}` : url.href}\n`;
}

/** The scenario, and any files that go beside it. */
async function templateOf(name: string, given: string | undefined): Promise<GameTemplate & { id: string }> {
  const game = GAME_TEMPLATES.get(name.toLowerCase());
  if (game) return { id: name.toLowerCase(), ...(await game()).template };
  const [{ findRuleset }, { supplyDex }, { nodeHost }] = await Promise.all([
    import('../scenario/resolve/ruleset.js'),
    import('../dex/dex.js'),
    import('../host/node/index.js'),
  ]);
  supplyDex(nodeHost.dex);
  const { id, template } = await findRuleset(name, { file: 'init' }, nodeHost);
  return { id, scenario: schemaLine(id, given ?? `${id}.yaml`) + template, files: {} };
}

async function action(name: string, given: string | undefined, { force }: { force?: boolean }): Promise<void> {
  const [{ nodeHost }, { say }] = await Promise.all([import('../host/node/index.js'), import('./print.js')]);
  const { id, scenario, files, game } = await templateOf(name, given);
  const file = given ?? `${id}.yaml`;
  const beside = Object.entries(files).map(([other, text]) => {
    const path = join(dirname(file), other);
    return [path, other === game ? schemaLine('game', path) + text : text];
  });
  if (file === '-' && beside.length === 0) return say(scenario);
  if (file === '-') refuse({ file: 'init' }, `${id} is several files, so it cannot go to standard output.`);
  if (beside.some(([other]) => resolve(other) === resolve(file)))
    refuse({ file }, 'The game needs this name for a file of its own.', 'Give the scenario another.');
  const hint = `Name another file, as in: evenmatch init ${id} ${beside.length > 0 ? `my-game/${id}` : 'my-game'}.yaml`;
  const all = [[file, scenario], ...beside];
  // All are checked first, so that half a game is not left behind.
  for (const [each] of all) {
    const objection = nodeHost.objectionTo({ file: each, force });
    if (objection) refuse({ file: each }, `This was not written: ${objection.reason}.`, hint);
  }
  for (const [each, text] of all) {
    try {
      nodeHost.write({ file: each, force }, [text]);
    } catch (error) {
      refuse({ file: each }, `This was not written: ${reasonOf(error)}.`, hint);
    }
  }
  say(`Wrote ${list(all.map(([each]) => each))}. ${beside.length > 0 ? 'Their' : 'Its'} comments say what to change.`);
  say(
    `To play it, give the same command with this in place of "init" and what follows:\n  run ${shellQuote(file)} --open`,
  );
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a commented scenario that runs as it is')
    .argument(
      '<ruleset>',
      `such as pointbuy ("evenmatch rules" lists them); or for a game of your own, ${[...GAME_TEMPLATES.keys()].join(', ')}`,
    )
    .argument('[file]', '- is standard output (default: <ruleset>.yaml)')
    .addOption(forceFlag())
    .action(action);
}
