/** The last stage of loading, with the options: a source becomes a scenario. */
import { withOverrides, type Overrides } from '../import/overrides.js';
import type { Source } from '../import/source.js';
import { findVariant, readVariants, withVariant } from '../import/variants.js';
import { changeNotes, resolveChange } from './change.js';
import { resolveSource, type ResolveOptions } from './resolve.js';
import type { Scenario } from './scenario.js';

/** Under a `variant`, the other options go over the variant, and the account of the change joins the warnings. */
export async function loadSource(source: Source, options: Overrides & ResolveOptions = {}): Promise<Scenario> {
  if (options.variant === undefined) return resolveSource(source, options);
  const variant = findVariant(readVariants(withOverrides(source, options)), options.variant);
  const changed = await resolveChange(source, withOverrides(withVariant(source, variant), options), options);
  const { scenario } = changed;
  const title = variant.layers.at(-1)?.entries.has('title') ? scenario.title : `${scenario.title}: ${variant.name}`;
  const notes = changeNotes(changed).map((message) => ({ ...variant.place, message }));
  return { ...scenario, title, document: { ...scenario.document, title }, warnings: [...scenario.warnings, ...notes] };
}
