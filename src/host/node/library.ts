/** A command as a function of the library. */
import type { Command } from '../../commands/command.js';
import { perform, type Hooks } from '../../commands/context.js';
import { placeWithFlag } from '../../report/kit/flags.js';
import { pageHtml, type Page } from '../../report/kit/page.js';
import { Names } from '../../scenario/find-name.js';
import { InputError, optionAt, type Located } from '../../scenario/input-error.js';
import { closest } from '../../sim/suggest.js';
import { nodeHost } from './index.js';

const HOOKS = ['signal', 'onProgress', 'onWarning', 'onFile', 'onIllegal'];

/** The reports of the commands that have been exposed, by the commands' names. */
const pages = new Map<string, ((results: never) => Page) | undefined>();

function unknownOptions(command: string, known: string[], options: object): Located[] {
  return Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined || known.includes(name)) return [];
    const meant = new Names(known).find(name) ?? closest(name, known);
    const hint = meant === undefined ? `Its options are ${known.join(', ')}.` : `Did you mean "${meant}"?`;
    return [{ file: 'options', message: `${command} has no option "${name}", and ignores it.`, hint }];
  });
}

/** Programs tell a faulty option by `option`, or by the flag in `file`. */
function forPrograms(problem: Located): Located {
  const option = optionAt(problem);
  return option === undefined ? problem : { ...placeWithFlag(problem), option };
}

/** An unknown option is a warning and no error, as programs that pass one have always run. */
export function expose<Input, Options extends Hooks, Results extends object>(
  command: Command<Input, Options, Results>,
): (input: Input, options?: Options) => Promise<Results> {
  pages.set(command.name, command.page);
  return async (input, options = {} as Options) => {
    const unknown = unknownOptions(command.name, [...Object.keys(command.options), ...HOOKS], options);
    for (const warning of unknown) {
      if (options.onWarning) options.onWarning(warning);
      else process.emitWarning(`${warning.message} ${warning.hint}`, 'EvenmatchWarning');
    }
    const onWarning = (warning: Located): void => options.onWarning?.(forPrograms(warning));
    const onIllegal = (problem: Located): void => options.onIllegal?.(forPrograms(problem));
    try {
      const results = await perform(command, nodeHost, input, { ...options, onWarning, onIllegal });
      if ('warnings' in results && Array.isArray(results.warnings))
        results.warnings.push(...unknown.map(({ message }) => message));
      return results;
    } catch (error) {
      if (error instanceof InputError)
        Object.assign(error, { problems: error.problems.map(forPrograms), warnings: error.warnings.map(forPrograms) });
      throw error;
    }
  };
}

export function reportOf(results: { command: string }): string {
  const page = pages.get(results.command);
  if (!page) throw new TypeError(`There is no report for "${results.command}".`);
  return pageHtml(page(results as never), nodeHost.assets());
}
