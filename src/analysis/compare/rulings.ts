/** A variant for each other reading of each ruling that is likely to move the rankings. */
import { dequal } from 'dequal';
import { withOverrides } from '../../scenario/import/overrides.js';
import { InputError } from '../../scenario/input-error.js';
import { resolveChange } from '../../scenario/resolve/change.js';
import type { ResolveOptions } from '../../scenario/resolve/resolve.js';
import { listRules } from '../rules/rules.js';
import { checkSize, type Entrant } from './entrants.js';
import type { RulingResult } from './results.js';

export type Flip = Omit<RulingResult, 'shift' | 'changedRate'>;

const valueAt = (data: unknown, path: string): unknown =>
  path.split('.').reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], data) ?? null;

/** Where the scenario has itself taken another reading, the rulebook's is among those tried. */
export async function flipRulings(
  base: Entrant,
  options: ResolveOptions,
): Promise<{ entrants: Entrant[]; flips: Flip[]; untried: string[] }> {
  const { ruleset, rules, field } = base.scenario;
  const listed = listRules(ruleset);
  const [entrants, flips, untried]: [Entrant[], Flip[], string[]] = [[base], [], []];
  const rulings = [...listed.rules, ...listed.field];
  const versions = rulings.reduce((sum, { otherReadings }) => sum + otherReadings.length, 1);
  checkSize(base, versions, base.scenario.matchups.length);
  for (const ruling of rulings) {
    if (ruling.otherReadings.length === 0) continue;
    const { path } = ruling;
    const from = valueAt({ rules, field }, path);
    for (const { value: to, meaning } of [
      { value: ruling.default, meaning: ruling.meaning },
      ...ruling.otherReadings,
    ]) {
      if (dequal(from, to)) continue;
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
  }
  return { entrants, flips, untried };
}
