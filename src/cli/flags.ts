/** A command's options and outputs as flags. Values stay text here: the command reads them, as it does a program's. */
import { Option as Flag, type Command as Parser } from 'commander';
import type { Command, CommandOption } from '../commands/command.js';
import { flagOf, withFlags } from '../report/kit/flags.js';

/** The flags that belong to the command line, and to no one command. */
export interface Flags extends Record<string, unknown> {
  json?: string | true;
  out?: string;
  report?: boolean;
  open?: boolean;
  force?: boolean;
  cache?: string | boolean;
}

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The flag's folder, or else the environment's, or else the usual one. */
export function cacheOf({ cache }: Flags): string | boolean {
  const named = cache ?? (process.env.EVENMATCH_CACHE || true);
  return !/^\s*(off|no|false|0)\s*$/i.test(String(named)) && named;
}

export const forceFlag = (): Flag =>
  new Flag('--force', 'let an output replace a file that is not an earlier output of its kind');

export function addFlags(parser: Parser, { name, input, options, outputs = {}, page, examples }: Command): void {
  const words = (text: string): string => withFlags(text, Object.keys(options));
  const flagFor = ([key, { value, help, many, conflicts }]: [string, CommandOption]): Flag => {
    const flag = new Flag(
      flagOf(key) + (value ? ` <${value}>` : ''),
      words(`${help}${many ? '; may be repeated' : ''}`),
    );
    return (many ? flag.argParser(repeatable) : flag).hideHelp(help === undefined).conflicts(conflicts ?? []);
  };
  const files = Object.entries(outputs).flatMap(([key, { help, ending }]) =>
    key === 'json'
      ? []
      : flagFor([key, { value: 'file', help: ending ? `${help} (default: beside the report)` : help }]),
  );
  const flags = [
    ...Object.entries(options)
      .filter(([key]) => key !== 'force')
      .map(flagFor),
    // It is accepted where nothing is played too, so that a script can give it to every command.
    new Flag('--no-cache', 'play every battle afresh, and keep none').hideHelp(!options.cache?.help),
    new Flag('--json [file]', 'write the results as JSON; with - or no file, to standard output'),
    ...files,
    ...(page
      ? [
          new Flag('--out <file>', `where the report goes (default: reports/<scenario>-${name}.html)`),
          new Flag('--open', 'open the report in a browser'),
        ]
      : []),
    // It is accepted without a report too, so that a run's flags can be pasted.
    new Flag('--no-report', 'write no report').hideHelp(!page),
    forceFlag(),
    ...(input.name === 'scenario'
      ? [new Flag('--watch', "run again whenever one of the scenario's files is saved")]
      : []),
  ];
  for (const flag of flags) parser.addOption(flag);
  const argument = input.name + (input.many ? '...' : '');
  parser.argument(input.optional ? `[${argument}]` : `<${argument}>`, input.help);
  const lines = examples?.map((example) => `\n  evenmatch ${name} ${words(example)}`);
  if (lines) parser.addHelpText('after', `\nExamples:${lines.join('')}`);
}
