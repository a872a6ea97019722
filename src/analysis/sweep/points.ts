/** The scenario at a point of a sweep. */
import { InputError } from '../../scenario/input-error.js';
import type { ResolveOptions } from '../../scenario/resolve.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Overrides, Source } from '../../scenario/source.js';
import { findVariant, readVariants, resolveChange, withOverrides, withVariant } from '../../scenario/variants.js';
import type { Plan } from './grid.js';
import type { Axis } from './results.js';

/** The varied values go over the variant and the other flags. Only builds that play in `base` are accounted for. */
export function pointResolver(
  source: Source,
  base: Scenario,
  axes: Axis[],
  overrides: Overrides,
  how: ResolveOptions,
): Plan['resolve'] {
  const playing = new Set(
    base.matchups.flatMap(({ sides }) => sides.flatMap(({ name }) => base.sides.get(name)?.builds ?? [])),
  );
  const matters = ({ build }: { build: string }): boolean => playing.size === 0 || playing.has(build);
  const flagged = withOverrides(source, overrides);
  const variant = overrides.variant === undefined ? undefined : findVariant(readVariants(flagged), overrides.variant);
  const start = variant ? withOverrides(withVariant(source, variant), overrides) : flagged;
  return async (values) => {
    try {
      const set = Object.fromEntries(axes.map(({ path }, i) => [path, values[i]]));
      // Builds are refitted once, from the prices that they were written for.
      const { scenario, refits, unfielded } = await resolveChange(
        variant ? source : start,
        withOverrides(start, { set }),
        how,
      );
      return { scenario, refits: refits.filter(matters), unfielded: unfielded.filter(matters) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const flags = new Map(axes.map(({ path }) => [`--set ${path}`, `--vary ${path}`]));
      throw new InputError(error.problems.map((each) => ({ ...each, file: flags.get(each.file) ?? each.file })));
    }
  };
}
