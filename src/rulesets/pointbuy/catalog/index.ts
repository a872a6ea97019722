import { CHARACTERISTICS } from './characteristics.js';
import { EFFECTS } from './effects.js';
import type { CatalogEntry } from './entry.js';
import type { EffectPlay, PowerPlay, TraitPlay } from './hooks.js';
import { MOVE_TYPES } from './move-types.js';
import { POWERS } from './powers.js';
import { PREVENTING_TRAITS } from './preventing-traits.js';
import { TRAITS } from './traits.js';

/** Everything that is bought by name, by id. */
export interface Catalog {
  /** With the characteristics, as on a sheet. */
  effects: ReadonlyMap<string, CatalogEntry<EffectPlay>>;
  powers: ReadonlyMap<string, CatalogEntry<PowerPlay>>;
  /** With the status-preventing ones. STAB is not bought: see `rules.stab`. */
  traits: ReadonlyMap<string, CatalogEntry<TraitPlay>>;
  moveTypes: ReadonlyMap<string, CatalogEntry<number>>;
}

function byId<Play>(...entries: CatalogEntry<Play>[]): Map<string, CatalogEntry<Play>> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}

export const CATALOG: Catalog = {
  effects: byId(...EFFECTS, ...CHARACTERISTICS),
  powers: byId(...POWERS),
  traits: byId(...TRAITS, ...PREVENTING_TRAITS),
  moveTypes: byId(...MOVE_TYPES),
};
