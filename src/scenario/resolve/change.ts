/** A scenario under a variant, or under any other change. */
import type { Source } from '../import/source.js';
import { InputError } from '../input-error.js';
import type { MapNode } from '../parse/tree.js';
import { leaveOutUnfielded, type Unfielded } from './fielding.js';
import { refitForPrices, type Refit } from './repricing.js';
import { resolveSource, type ResolveOptions } from './resolve.js';
import type { Scenario } from './scenario.js';

/** A scenario after a change, with an account of what the change did to its builds. */
export interface Changed {
  scenario: Scenario;
  /** Each build that a changed price or limit touched, whether or not it could be refitted. */
  refits: Refit[];
  /** Builds that cannot be played after the change. They are not in `scenario`, nor are their teams and matchups. */
  unfielded: Unfielded[];
}

/**
 * Resolves `changed`, which was made from `base` by `withVariant`, `withOverrides` or both. Builds are refitted to
 * any price or limit that differs between the two, unless `overBudget` says otherwise. A build that the change did not write
 * to, but that can no longer be played, is left out and named; anything else that is wrong is thrown.
 */
export async function resolveChange(base: Source, changed: Source, options: ResolveOptions = {}): Promise<Changed> {
  const { purpose, defaults } = options;
  const { root, refits } = await refitForPrices(base.root, changed);
  const resolve = (next: MapNode, matchups?: readonly string[]): Promise<Scenario> =>
    resolveSource({ ...changed, root: next }, { purpose, defaults, matchups });
  try {
    return { scenario: await resolve(root, options.matchups), refits, unfielded: [] };
  } catch (error) {
    const rest =
      error instanceof InputError && (await leaveOutUnfielded(base.root, { ...changed, root }, options.matchups ?? []));
    if (!rest) throw error;
    return { scenario: await resolve(rest.root), refits, unfielded: rest.unfielded };
  }
}

/** The account of a change, a sentence for each build. */
export function changeNotes({ refits, unfielded }: Omit<Changed, 'scenario'>): string[] {
  return [
    ...unfielded.map(({ build, reason }) => `${build} cannot be fielded, and is left out: ${reason}`),
    ...refits.map(({ note }) => note),
  ];
}
