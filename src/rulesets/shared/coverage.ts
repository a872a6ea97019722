/** What of the dex a ruleset plays. */
import type { Move } from '../../dex/move.js';
import type { Coverage } from '../../sim/ruleset.js';

/** `whyNot` gives nothing for an entry that is played. */
export function coverageOf<Entry extends Move | string>(
  kind: string,
  all: readonly Entry[],
  whyNot: (entry: Entry) => string | undefined,
): Coverage {
  const unsupported = all.flatMap((entry) => {
    const reason = whyNot(entry);
    return reason === undefined ? [] : { name: typeof entry === 'string' ? entry : entry.name, reason };
  });
  return { kind, total: all.length, unsupported };
}
