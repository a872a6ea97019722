/** A variant for each other reading of each ruling that is likely to move the rankings. */
import { withOverrides } from '../../scenario/import/overrides.js';
import { InputError } from '../../scenario/input-error.js';
import { resolveChange } from '../../scenario/resolve/change.js';
import type { ResolveOptions } from '../../scenario/resolve/resolve.js';
import { otherReadingsOf } from '../rules/readings.js';
import { checkSize, type Entrant } from './entrants.js';
import type { RulingResult } from './results.js';

export type Flip = Omit<RulingResult, 'shift' | 'changedRate'>;

export async function flipRulings(
  base: Entrant,
  options: ResolveOptions,
): Promise<{ entrants: Entrant[]; flips: Flip[]; untried: string[] }> {
  const [entrants, flips, untried]: [Entrant[], Flip[], string[]] = [[base], [], []];
  const readings = otherReadingsOf(base.scenario);
  checkSize(base, 1 + readings.length, base.scenario.matchups.length);
  for (const { path, from, to, meaning } of readings) {
    const name = `${path.replace(/^rules\./, '')} = ${typeof to === 'string' ? to : JSON.stringify(to)}`;
    const nested = path.split('.').reduceRight((value, key) => ({ [key]: value }), to) as Record<string, unknown>;
    try {
      const source = withOverrides(base.source, { set: { [path]: to, overBudget: 'allow' } });
      const changed = await resolveChange(base.source, source, options);
      // One reading that bars a build must not take that build from all the others.
      const barred = changed.unfielded.map(({ build, reason }) => `${build}: ${reason}`);
      if (barred.length > 0) untried.push(`${name} was not tried. ${barred.join(' ')}`);
      else {
        entrants.push({ ...changed, name, source, overlay: nested });
        flips.push({ path, from, to, meaning, variant: name });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      untried.push(`${name} was not tried. ${error.problems[0].message}`);
    }
  }
  return { entrants, flips, untried };
}
