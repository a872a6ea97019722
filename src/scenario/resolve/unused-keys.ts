/** Keys of imported sheets that the ruleset has no use for. */
import type { Ruleset } from '../../sim/ruleset.js';
import type { Place, Problems } from '../input-error.js';
import { withEntry, type MapNode } from '../parse/tree.js';
import { refusedKeys } from './validate.js';

const LINES_NAMED = 8;

interface Unused {
  key: string;
  /** Of the first build that has it. */
  name: string;
  places: Place[];
}

/** Gathers them, so that a column in a table of 151 rows is one warning. */
export class UnusedKeys {
  private readonly found = new Map<string, Unused>();

  constructor(private readonly ruleset: Ruleset) {}

  /** The sheet without them. */
  strip(name: string, sheet: MapNode): MapNode {
    if (![...sheet.entries.values()].some(({ carried }) => carried === 'imported')) return sheet;
    let rest = sheet;
    for (const key of refusedKeys(this.ruleset.sheet, sheet)) {
      const value = sheet.entries.get(key);
      if (value?.carried !== 'imported' || key === 'tactics') continue;
      rest = withEntry(rest, key, undefined);
      // An importer gives a species to whatever is named like one, such as a Golem.
      if (value.assumed || (key === 'species' && this.ruleset.words)) continue;
      const id = JSON.stringify([value.place.file, key]);
      const entry = this.found.get(id) ?? { key, name, places: [] };
      entry.places.push(value.place);
      this.found.set(id, entry);
    }
    return rest;
  }

  warn(problems: Problems): void {
    const all = [...this.found.values()];
    for (const file of new Set(all.map(({ places }) => places[0].file))) {
      const keys = all.filter(({ places }) => places[0].file === file);
      const names = new Intl.ListFormat('en-GB').format(keys.map(({ key }) => `"${key}"`));
      if (keys.length > 1) problems.warn({ file }, `${this.ruleset.id} ignores ${names}.`);
      else this.warnOfOne(keys[0], problems);
    }
  }

  private warnOfOne({ key, name, places }: Unused, problems: Problems): void {
    const lines = places.slice(1).map(({ line }) => line);
    const more = lines.length > LINES_NAMED ? ` and ${lines.length - LINES_NAMED} more` : '';
    const hint = `The same goes for ${lines.length > 1 ? 'lines' : 'line'} ${lines.slice(0, LINES_NAMED).join(', ')}${more}.`;
    problems.warn(places[0], `${name}: ${this.ruleset.id} ignores "${key}".`, lines.length > 0 ? hint : undefined);
  }
}
