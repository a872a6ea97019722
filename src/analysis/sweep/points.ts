/** The scenario at a point of a sweep. */
import { withOverrides, type Overrides } from '../../scenario/import/overrides.js';
import type { Source } from '../../scenario/import/source.js';
import { findVariant, readVariants, withVariant } from '../../scenario/import/variants.js';
import { InputError, atOption } from '../../scenario/input-error.js';
import { isBlock, toData } from '../../scenario/parse/tree.js';
import { resolveChange } from '../../scenario/resolve/change.js';
import { atPricesOf, repricingOf } from '../../scenario/resolve/repricing.js';
import type { ResolveOptions } from '../../scenario/resolve/resolve.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { overlayBetween } from '../compare/entrants.js';
import type { SweepPlan } from './grid.js';
import type { Axis } from './results.js';

/** The varied values go over the variant and the other flags. Only builds that play in `base` are accounted for. */
export function pointResolver(
  source: Source,
  base: Scenario,
  axes: Axis[],
  overrides: Overrides,
  how: ResolveOptions,
): SweepPlan['resolve'] {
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
      const varied = new Map(axes.map(({ path }) => [atOption('set', path).file, atOption('vary', path).file]));
      throw new InputError(
        error.problems.map((each) => ({ ...each, file: varied.get(each.file) ?? each.file })),
        error.warnings,
      );
    }
  };
}

/**
 * The sheets of a variant at other prices are already refitted, and a sweep refits from the sheets as written. So its
 * results keep those, and the variant's prices as a variant. Nothing if no such variant is played.
 */
export async function beforeRefits(
  source: Source,
  overrides: Overrides,
  how: ResolveOptions,
): Promise<{ document: Scenario['document']; variant: string } | undefined> {
  if (overrides.variant === undefined) return undefined;
  const variant = findVariant(readVariants(withOverrides(source, overrides)), overrides.variant);
  const start = withOverrides(withVariant(source, variant), overrides);
  const keys = (await repricingOf(source.root, start))?.keys;
  if (!keys) return undefined;
  const { scenario } = await resolveChange(source, { ...start, root: atPricesOf(source.root, start.root, keys) }, how);
  const [was, is] = [source, start].map(({ root }) => {
    const { rules } = toData(root);
    return Object.fromEntries(Object.entries(isBlock(rules) ? rules : {}).filter(([key]) => keys.includes(key)));
  });
  const variants = { [variant.name]: { rules: overlayBetween(was, is) } };
  return { document: { ...scenario.document, variants }, variant: variant.name };
}
