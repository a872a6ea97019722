/** A queue's address may hold a password, and a slip of the hand can put it in any argument. */
import type { Command } from 'commander';

const PASSWORDS = [
  // In a Redis address it may be in the query, or hold any symbol.
  /((?:redis|valkey)s?:\/.*?[?&]\w*(?:pass|auth)\w*=).*/is,
  /((?:redis|valkey)s?:\/+).*(?=@)/is,
  // The scheme may be mistyped or left out.
  /(\/\/)[^/\s]*:[^/]*(?=@)/,
  /((?:^|=)[\w-]*:)(?!\/\/)\S+(?=@[\w.-]+:\d+(?:\/\d*)?$)/,
];

function withoutPassword(arg: string): string {
  return PASSWORDS.reduce((text, password) => text.replace(password, '$1***'), arg);
}

/** Parses the arguments without their passwords, so that no message or file can repeat one. Only `--queue` gets its own. */
export function parseWithoutPasswords(program: Command, args: string[]): Promise<Command> {
  const queues = args.flatMap((arg, i) => (args[i - 1] === '--queue' ? arg : (/^--queue=(.*)/s.exec(arg)?.[1] ?? [])));
  program.hook('preAction', (_, command) => {
    if (command.getOptionValue('queue') !== undefined) command.setOptionValue('queue', queues.at(-1));
  });
  return program.parseAsync(args.map(withoutPassword), { from: 'user' });
}
