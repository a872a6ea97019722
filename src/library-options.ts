/** What every function of the library does with its options, beyond what its command does. */
import { Names } from './scenario/find-name.js';
import { InputError } from './scenario/input-error.js';
import type { Located } from './scenario/scenario.js';
import { closest } from './sim/suggest.js';

const LOADING = ['ruleset', 'set', 'onWarning', 'onFile'] as const;
const PLAYING = [
  ...[...LOADING, 'seed', 'battles', 'precision', 'tactics', 'variant'],
  ...['workers', 'queue', 'signal', 'onProgress'],
] as const;

const OPTIONS = {
  run: [...PLAYING, 'matchup', 'ladder'],
  // A run's own options may be passed on as they are.
  replay: [...PLAYING, 'matchup', 'ladder', 'battle', 'map'],
  cost: [...LOADING, 'onIllegal'],
  audit: [...PLAYING, 'build', 'against', 'quick'],
  optimize: [...PLAYING, 'species', 'build', 'keep', 'against', 'budget', 'level', 'rank', 'quick', 'effort'],
  rebalance: [...PLAYING, 'budget', 'quick', 'effort'],
  compare: [...PLAYING, 'matchup', 'rulings', 'quick', 'margin'],
  sweep: [...PLAYING, 'matchup', 'vary', 'metric', 'build', 'member', 'until'],
  check: [...PLAYING, 'matchup', 'baseline', 'update', 'force', 'tolerance', 'strict'],
  campaign: [...PLAYING, 'study'],
};

function unknownOptions(command: keyof typeof OPTIONS, options: object): Located[] {
  const known: string[] = OPTIONS[command];
  return Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined || known.includes(name)) return [];
    const meant = new Names(known).find(name) ?? closest(name, known);
    const hint = meant === undefined ? `Its options are ${known.join(', ')}.` : `Did you mean "${meant}"?`;
    return [{ file: 'options', message: `${command} has no option "${name}", and ignores it.`, hint }];
  });
}

/** An unknown option is no error, as programs that pass one have always run. */
export function heedful<
  Input,
  Rest extends [options?: { onWarning?: (warning: Located) => void }],
  Results extends object,
>(
  command: keyof typeof OPTIONS,
  perform: (input: Input, ...rest: Rest) => Promise<Results>,
): (input: Input, ...rest: Rest) => Promise<Results> {
  return async (input, ...rest) => {
    const [options = {}] = rest;
    const unknown = unknownOptions(command, options);
    for (const warning of unknown) {
      if (options.onWarning) options.onWarning(warning);
      else process.emitWarning(`${warning.message} ${warning.hint}`, 'EvenmatchWarning');
    }
    try {
      const results = await perform(input, ...rest);
      if ('warnings' in results && Array.isArray(results.warnings))
        results.warnings.push(...unknown.map(({ message }) => message));
      return results;
    } catch (error) {
      if (error instanceof InputError) for (const warning of error.warnings) options.onWarning?.(warning);
      throw error;
    }
  };
}
