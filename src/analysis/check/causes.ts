/** Which of the changes since the baseline can bear on which sides. */
import { dequal } from 'dequal';
import type { Source } from '../../scenario/import/source.js';
import { Problems } from '../../scenario/input-error.js';
import { setPath } from '../../scenario/parse/overlay.js';
import { fromData, mapNode } from '../../scenario/parse/tree.js';
import { resolveScenario } from '../../scenario/resolve/resolve.js';
import type { ResolvedBuild, Scenario } from '../../scenario/resolve/scenario.js';
import type { Change, Moved } from './results.js';
import { keysOf, ownCauses } from './simulated.js';

/** Today's sheets under the baseline's rules. Nothing if no rule changed, or the old rules can no longer be read. */
function underOldRules(
  { document, ruleset }: Scenario,
  source: Source,
  changes: readonly Change[],
): Scenario['builds'] | undefined {
  const rules = changes.filter(({ path }) => path.startsWith('rules.'));
  if (rules.length === 0 || changes.some(({ path }) => path === 'ruleset')) return undefined;
  const place = { file: 'baseline' };
  return new Problems().attempt(() => {
    const keys = ['overBudget', 'rules', 'builds'].filter((key) => key in document);
    const sheets = mapNode(
      place,
      keys.map((key) => [key, fromData(document[key], place)]),
    );
    const root = rules.reduce((tree, { path, before }) => setPath(tree, keysOf(path), fromData(before, place)), sheets);
    return resolveScenario({ ...source, root }, ruleset, { purpose: 'cost' }).builds;
  });
}

const billLines = ({ bill }: ResolvedBuild): string[] => bill?.items.map(({ label }) => label) ?? [];

export class Causes {
  private readonly oldBuilds: Scenario['builds'] | undefined;
  private readonly rebuiltSides = new Map<string, Moved['rebuilt']>();

  constructor(
    private readonly scenario: Scenario,
    source: Source,
    private readonly changes: readonly Change[],
  ) {
    this.oldBuilds = underOldRules(scenario, source, changes);
  }

  own(side: string): string[] {
    return ownCauses(this.scenario, [side], this.changes);
  }

  /** What the changed rules did to a side's builds, as when one trades HP to meet a new price. */
  rebuilt(side: string): Moved['rebuilt'] {
    if (this.rebuiltSides.has(side)) return this.rebuiltSides.get(side);
    const pairs = [...new Set(this.scenario.sides.get(side)?.builds)].flatMap((name) => {
      const [before, now] = [this.oldBuilds?.get(name), this.scenario.builds.get(name)];
      return before && now && !dequal(before.build, now.build) ? [[before, now]] : [];
    });
    const onlyIn = (own: 0 | 1): string[] =>
      pairs.flatMap((pair) =>
        billLines(pair[own])
          .filter((line) => !billLines(pair[1 - own]).includes(line))
          .map((line) => (pair[own].name === side ? line : `${pair[own].name}'s ${line}`)),
      );
    this.rebuiltSides.set(side, pairs.length > 0 ? { before: onlyIn(0), now: onlyIn(1) } : undefined);
    return this.rebuiltSides.get(side);
  }

  /** The paths that could bear on some sides: their own sheets first, then whatever applies to everyone. */
  bearingOn(sides: readonly string[]): string[] {
    const { scenario, changes, oldBuilds } = this;
    // A price reaches a battle only through the builds that it changes.
    const pricesIdle = scenario.ruleset.market?.prices && oldBuilds && !sides.some((side) => this.rebuilt(side));
    const general = changes
      .map(({ path }) => path)
      .filter((path) => !/^(builds|teams)\./.test(path) && !(pricesIdle && path.startsWith('rules.costs.')));
    return [...ownCauses(scenario, sides, changes), ...general];
  }
}
