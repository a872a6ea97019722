/** The versions of one case's build, as contests in which each is played once however many changes need it. */
import type { Contest } from '../../sim/jobs.js';
import type { AuditCase } from './situations.js';

/** More would make contests too large to share out well. */
const MOST_ARMS = 32;

/** Each arm but the first is compared with the earlier one that `bases` names. */
interface Heat {
  builds: unknown[];
  bases: number[];
}

/** Where a version is played. */
export interface Lane {
  heat: number;
  arm: number;
}

/** Two versions that are played side by side, and how many arms were added for them. */
export interface Pairing {
  heat: number;
  without: number;
  with: number;
  added: number;
}

export class Heats {
  private readonly heats: Heat[] = [];
  private readonly identities = new Map<unknown, unknown>();
  /** By identity. */
  private readonly lanes = new Map<unknown, Lane>();

  constructor(private readonly each: AuditCase) {}

  /** Nothing if the two are sure to fight the same battles. */
  pair(without: unknown, withIt: unknown): Pairing | undefined {
    if (this.identityOf(without) === this.identityOf(withIt)) return undefined;
    const [first, second] = [without, withIt].map((build) => this.laneOf(build));
    if (first && second && first.heat === second.heat) {
      const { bases } = this.heats[first.heat];
      if (bases[Math.max(first.arm, second.arm)] === Math.min(first.arm, second.arm))
        return { heat: first.heat, without: first.arm, with: second.arm, added: 0 };
    }
    const forwards = first !== undefined || second === undefined;
    const [known, base, other] = forwards ? [first, without, withIt] : [second, withIt, without];
    const from = known && this.heats[known.heat].builds.length < MOST_ARMS ? known : this.open(base);
    const { arm } = this.add(from.heat, other, from.arm);
    // The case's own build is played for many changes, so none is charged for it.
    const added = known || base === this.each.build ? 1 : 2;
    return { heat: from.heat, without: forwards ? from.arm : arm, with: forwards ? arm : from.arm, added };
  }

  laneOf(build: unknown): Lane | undefined {
    return this.lanes.get(this.identityOf(build));
  }

  contests(battles: number): Contest[] {
    const { key, setup } = this.each;
    return this.heats.map(({ builds, bases }) => {
      return { key, from: 0, to: battles, arms: builds.map((build) => setup(build)), bases, luck: true };
    });
  }

  private identityOf(build: unknown): unknown {
    const identity = this.identities.get(build) ?? this.each.identify?.(build) ?? build;
    this.identities.set(build, identity);
    return identity;
  }

  private open(build: unknown): Lane {
    return this.add(this.heats.push({ builds: [], bases: [] }) - 1, build, 0);
  }

  private add(heat: number, build: unknown, base: number): Lane {
    this.heats[heat].bases.push(base);
    const lane = { heat, arm: this.heats[heat].builds.push(build) - 1 };
    this.lanes.set(this.identityOf(build), lane);
    return lane;
  }
}
