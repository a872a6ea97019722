/** Names that match whatever their case and spacing, and faults with their paths. */
import { nameKey } from '../../../sim/names.js';
import type { Path } from '../../../sim/ruleset.js';
import { suggest } from '../../../sim/suggest.js';

/** `omitted` marks a fault that is the lack of some key. */
export type Fault = (path: Path, message: string, hint?: string, omitted?: boolean) => void;

export class NameList {
  readonly names: string[] = [];
  private readonly indices = new Map<string, number>();

  /** `kind` is what one of them is, for messages. */
  constructor(
    private readonly kind: string,
    names: Iterable<string> = [],
  ) {
    for (const name of names) this.add(name);
  }

  find(name: string): number | undefined {
    return this.indices.get(nameKey(name));
  }

  /** Its index, whether it is new or not. */
  add(name: string): number {
    const index = this.find(name) ?? this.names.push(name) - 1;
    this.indices.set(nameKey(name), index);
    return index;
  }

  /** Its index, or nothing after a fault. */
  need(name: string, path: Path, fault: Fault): number | undefined {
    const index = this.find(name);
    if (index === undefined) fault(path, `There is no ${this.kind} named "${name}".`, suggest(name, this.names));
    return index;
  }

  needAll(names: readonly string[] = [], path: Path, fault: Fault): number[] {
    return names.flatMap((name, at) => this.need(name, [...path, at], fault) ?? []);
  }
}
