#!/usr/bin/env node
// Everything imported here is loaded for `--help`, so only the command that is named is loaded.
import { Console } from 'node:console';
import { Command, CommanderError } from 'commander';
import { VERSION } from '../analysis/version.js';
import { COMMANDS } from '../commands/registry.js';
import { onStray } from '../host/node/plugins/strays.js';
import { EXIT } from './exit-codes.js';
import { addInit } from './init.js';
import { parseWithoutPasswords } from './passwords.js';
import { addWorkbench } from './workbench.js';
import { addWorker } from './worker.js';

// What a plug-in logs must stay out of results that go to standard output.
globalThis.console = new Console(process.stderr);

// A reader that has seen enough, such as `head`, is no failure. The work goes on, as files may still be owed.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED') return;
    if (stream === process.stdout) process.stderr.write(`Standard output cannot be written: ${error.message}\n`);
    process.exitCode = EXIT.runFailed;
  });
}

// Left to Node these end with code 1, which means that a check failed.
onStray((reason, thrown) => {
  const where = thrown instanceof Error ? /\n +at .*/.exec(thrown.stack ?? '')?.[0] : undefined;
  void import('./print.js').then(({ note }) => {
    note(`The run failed. ${reason}${where ?? ''}`);
    process.exit(EXIT.runFailed);
  });
});

/** How long a finished command waits for whatever is still running. */
const LINGER_MS = 200;

const program = new Command('evenmatch')
  .description('Plays millions of seeded battles to show how well a game is balanced.')
  .version(VERSION)
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .showHelpAfterError('Add --help to see how it is used.')
  .addHelpText('after', '\nTo begin:\n  evenmatch init pointbuy\n  evenmatch run pointbuy.yaml --open')
  .exitOverride();
const args = process.argv.slice(2);
const named = args.find((arg) => Object.hasOwn(COMMANDS, arg));
addInit(program);
addWorkbench(program);
for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
  const parser = program.command(name).description(summary);
  if (name === named) (await import('./command.js')).wire(parser, (await load()).command);
}
addWorker(program);
program.hook('preAction', async (_, command) => {
  const { watch, update, baseline } = command.opts<{ watch?: true; update?: true; baseline?: string }>();
  if (watch) await (await import('./watch.js')).watch();
  else if (process.env.EVENMATCH_WATCHED) (await import('./watch.js')).reportFiles(update && baseline);
});

try {
  await parseWithoutPasswords(program, args);
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  else process.exitCode = (await import('./print.js')).printFailure(error);
}

// A timer that a plug-in has left would keep the process alive. What has been printed must reach its reader first.
for (const stream of [process.stdout, process.stderr])
  if (stream.writableLength > 0) await new Promise((resolve) => stream.write('', resolve));
setTimeout(() => process.exit(), LINGER_MS).unref();
