/** What the command line does around any command: flags, outputs, progress, Ctrl-C and the exit code. */
import type { Command as Parser } from 'commander';
import type { Command } from '../commands/command.js';
import { perform, type Hooks } from '../commands/context.js';
import { nodeHost } from '../host/node/index.js';
import { RULESET_IDS } from '../rulesets/registry.js';
import { EXIT } from './exit-codes.js';
import { addFlags, cacheOf, type Flags } from './flags.js';
import { tellGitHub } from './github.js';
import { openInBrowser } from './open.js';
import { Outputs } from './outputs.js';
import { columns, note, printWarning, speakOf } from './print.js';
import { progressBar } from './progress.js';

/** How long the workers get to stop before the process ends without them. */
const GRACE_MS = 1000;

/** Shows progress, and stops the workers on Ctrl-C. */
async function attended<Results>(work: (hooks: Hooks) => Promise<Results>, cached: boolean): Promise<Results> {
  const bar = progressBar(process.stderr);
  const controller = new AbortController();
  const { signal } = controller;
  const leave = (): never => process.exit(EXIT.interrupted);
  let finished = false;
  // The listener stays to the end, as without one Ctrl-C could kill the process between a write and its rename.
  const interrupt = (): void => {
    if (signal.aborted || finished) leave();
    bar.close();
    note(`Interrupted. Nothing was written.${cached ? ' Battles in the cache will not be played again.' : ''}`);
    controller.abort();
    setTimeout(leave, GRACE_MS);
  };
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  const onWarning: Hooks['onWarning'] = (warning) => {
    bar.close();
    printWarning(warning);
  };
  return work({
    signal,
    onWarning,
    onProgress: (progress) => finished || signal.aborted || bar.update(progress),
  }).finally(() => {
    bar.close();
    finished = true;
    if (signal.aborted) leave();
  });
}

async function action(command: Command, input: string | string[] | undefined, flags: Flags): Promise<void> {
  // In `rules --json pointbuy`, the word is the ruleset and not a file to write.
  if (input === undefined && typeof flags.json === 'string' && RULESET_IDS.includes(flags.json))
    return action(command, flags.json, { ...flags, json: true });
  const names = Object.keys(command.options);
  speakOf([...names, 'force']);
  const cache = cacheOf(flags);
  const options = Object.fromEntries(names.map((name) => [name, name === 'cache' ? cache : flags[name]]));
  const outputs = new Outputs(command, [input ?? ''].flat()[0], flags);
  const work = (hooks: Hooks): Promise<object> =>
    perform(command, nodeHost, input, { ...options, onWarning: printWarning, ...hooks, onFile: outputs.protect });
  // A command that plays on this thread must leave Ctrl-C to Node, which alone can stop it there.
  const results = await (command.options.workers?.help ? attended(work, Boolean(cache)) : work({}));
  outputs.deliver(results, () => command.text(results, { ...options, columns: columns() }));
  if (flags.open && outputs.report !== undefined) openInBrowser(outputs.report);
  if (process.env.GITHUB_ACTIONS === 'true') tellGitHub(command, results, outputs.piped);
  if (command.failed?.(results)) process.exitCode ||= EXIT.checkFailed;
}

export function wire(parser: Parser, command: Command): void {
  addFlags(parser, command);
  parser.action((input: string | string[] | undefined, flags: Flags) => action(command, input, flags));
}
