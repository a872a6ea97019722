import { nameKey } from '../sim/names.js';
import { suggest } from '../sim/suggest.js';

/** Known names, to be looked up as people write them. An exact match wins; a loose one must be the only one. */
export class Names {
  private readonly exact: Set<string>;
  private readonly loose = new Map<string, string[]>();

  constructor(names: Iterable<string>) {
    this.exact = new Set(names);
    for (const name of this.exact) {
      const key = nameKey(name);
      if (key !== '') this.loose.set(key, [...(this.loose.get(key) ?? []), name]);
    }
  }

  /** Every known name that this one could stand for. */
  matches(name: string): string[] {
    return this.exact.has(name) ? [name] : (this.loose.get(nameKey(name)) ?? []);
  }

  find(name: string): string | undefined {
    const matches = this.matches(name);
    return matches.length === 1 ? matches[0] : undefined;
  }

  /** What to tell someone whose name was not found. */
  hint(name: string): string {
    const matches = this.matches(name).map((match) => `"${match}"`);
    return matches.length > 1 ? `It could be ${matches.join(' or ')}: write it exactly.` : suggest(name, this.exact);
  }
}
