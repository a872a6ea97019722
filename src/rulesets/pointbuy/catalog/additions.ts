/** The catalog under a scenario's rules: the rulebook's entries, a plug-in's, and the scenario's own homebrew. */
import type { PointBuyHomebrew } from '../homebrew-schema.js';
import type { CatalogEntry } from './entry.js';
import { homebrewEntries } from './homebrew.js';
import type { EffectPlay, PowerPlay, TraitPlay } from './hooks.js';
import { CATALOG, type Catalog } from './index.js';

export interface Additions {
  traits: CatalogEntry<TraitPlay>[];
  effects: CatalogEntry<EffectPlay>[];
  powers: CatalogEntry<PowerPlay>[];
}

/** The part of the rules that says what else is on sale. */
interface Extras {
  homebrew: PointBuyHomebrew;
  /** Rules travel as JSON, so they name a plug-in's entries by a key. */
  plugin?: string;
}

const plugins = new Map<string, Additions>();
const catalogs = new WeakMap<Extras, Catalog>();

/** Each thread that loads the plug-in calls this with the same key. */
export function registerAdditions(key: string, additions: Additions): void {
  plugins.set(key, additions);
}

function assemble({ homebrew, plugin }: Extras): Catalog {
  const all = [homebrewEntries(homebrew), ...(plugin === undefined ? [] : [plugins.get(plugin) ?? []].flat())];
  if (all.every(({ traits, effects, powers }) => traits.length + effects.length + powers.length === 0)) return CATALOG;
  const join = <Play>(
    official: ReadonlyMap<string, CatalogEntry<Play>>,
    added: CatalogEntry<Play>[][],
  ): Map<string, CatalogEntry<Play>> =>
    new Map([...official, ...added.flat().map((entry) => [entry.id, entry] as const)]);
  return {
    traits: join(
      CATALOG.traits,
      all.map(({ traits }) => traits),
    ),
    effects: join(
      CATALOG.effects,
      all.map(({ effects }) => effects),
    ),
    powers: join(
      CATALOG.powers,
      all.map(({ powers }) => powers),
    ),
    moveTypes: CATALOG.moveTypes,
  };
}

/** The catalog under these rules: `CATALOG` itself when nothing is added. */
export function catalogOf(rules: Extras): Catalog {
  let catalog = catalogs.get(rules);
  if (catalog === undefined) catalogs.set(rules, (catalog = assemble(rules)));
  return catalog;
}
