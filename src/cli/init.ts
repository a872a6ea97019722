import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { shellQuote } from '../report/kit/format.js';
import { InputError } from '../scenario/input-error.js';
import { reasonOf } from '../sim/errors.js';
import { forceFlag } from './flags.js';

/** The comment from which editors take completion. A copy installed in the project is named so that it can be shared. */
function schemaLine(id: string, file: string): string {
  const url = new URL(`../schemas/${encodeURIComponent(id)}.json`, import.meta.url);
  if (!existsSync(url)) return '';
  const path = relative(dirname(resolve(file)), fileURLToPath(url)).replaceAll(sep, '/');
  return `# yaml-language-server: $schema=${/^(\.\.\/)*node_modules\//.test(path) ? `./${path}` : url.href}\n`;
}

async function action(name: string, given: string | undefined, { force }: { force?: boolean }): Promise<void> {
  const [{ findRuleset }, { supplyDex }, { nodeHost }, { say }] = await Promise.all([
    import('../scenario/resolve/ruleset.js'),
    import('../dex/dex.js'),
    import('../host/node/index.js'),
    import('./print.js'),
  ]);
  supplyDex(nodeHost.dex);
  const { id, template } = await findRuleset(name, { file: 'init' }, nodeHost);
  const file = given ?? `${id}.yaml`;
  const text = schemaLine(id, file) + template;
  if (file === '-') return say(text);
  try {
    nodeHost.write({ file, force }, [text]);
  } catch (error) {
    const hint = `Name another file, as in: evenmatch init ${id} my-game.yaml`;
    throw new InputError([{ file, message: `This was not written: ${reasonOf(error)}.`, hint }]);
  }
  say(`Wrote ${file}. Its comments say what to change.`);
  say(
    `To play it, give the same command with this in place of "init" and what follows:\n  run ${shellQuote(file)} --open`,
  );
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a commented scenario that runs as it is')
    .argument('<ruleset>', 'such as pointbuy; "evenmatch rules" lists them')
    .argument('[file]', '- is standard output (default: <ruleset>.yaml)')
    .addOption(forceFlag())
    .action(action);
}
