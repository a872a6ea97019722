import type { Command } from 'commander';

async function action(name: string, given: string | undefined): Promise<void> {
  const [{ findRuleset }, { InputError }, { writeNew }, { say }, { shellQuote }] = await Promise.all([
    import('../scenario/load.js'),
    import('../scenario/input-error.js'),
    import('./files.js'),
    import('./print.js'),
    import('../report/format.js'),
  ]);
  const { id, template } = await findRuleset(name, { file: 'init' });
  const file = given ?? `${id}.yaml`;
  if (file === '-') return say(template);
  const reason = writeNew(file, template);
  if (reason !== undefined) {
    const hint = `Name another file, as in: evenmatch init ${id} my-game.yaml`;
    throw new InputError([{ file, message: `This was not written: ${reason}.`, hint }]);
  }
  say(`Wrote ${file}. Its comments say what to change. To play it:\n  evenmatch run ${shellQuote(file)} --open`);
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a commented scenario that runs as it is')
    .argument('<ruleset>', 'such as pointbuy; "evenmatch rules" lists them')
    .argument('[file]', 'never overwritten; - is standard output (default: <ruleset>.yaml)')
    .action(action);
}
