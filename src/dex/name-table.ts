import { nameKey } from '../sim/names.js';

/** Things found by name, whatever its case, spacing, punctuation or accents. */
export class NameTable<Entry> {
  readonly all: readonly Entry[];
  readonly names: readonly string[];
  private readonly byKey: Map<string, Entry>;

  /** `aliases` pairs other names with those of entries. What is `unlisted` is found, but is not among `all`. */
  constructor(
    all: readonly Entry[],
    nameOf: (entry: Entry) => string,
    aliases: Iterable<readonly [alias: string, name: string]> = [],
    unlisted: readonly Entry[] = [],
  ) {
    this.all = all;
    this.names = all.map(nameOf);
    this.byKey = new Map([...unlisted, ...all].map((entry) => [nameKey(nameOf(entry)), entry]));
    for (const [alias, name] of aliases) {
      const entry = this.get(name);
      if (entry !== undefined && !this.get(alias)) this.byKey.set(nameKey(alias), entry);
    }
  }

  get(name: string): Entry | undefined {
    return this.byKey.get(nameKey(name));
  }
}
