/** The nearest legal build that a total pays for, once the prices or the limits have changed. */
import type { Build } from '../build.js';
import type { Rules } from '../rules.js';
import { totalOf } from '../sheet/bill.js';
import { isLegal } from '../sheet/legality.js';
import { breachCount } from '../sheet/limits.js';
import { MOST } from '../sheet/schema.js';
import { copyOf, finished, spendOnHp } from './draft.js';
import { dropIdle, mend, overCap } from './mend.js';
import { obeyLimits } from './obey.js';
import { faultsOf } from './sense.js';
import { leastBy, trimsOf } from './trims.js';

/** Points that the change has freed lift the main attack back toward the secondary ones, so that less is lost. */
function withMainRaised(build: Build, total: number, rules: Rules): Build {
  const over = overCap(build, rules);
  if (over === 0) return build;
  const steps = (['accuracy', 'dice'] as const).map((key) => {
    const draft = copyOf(build);
    for (const attack of draft.attacks) if (attack.slot === 'main') attack[key]++;
    return draft;
  });
  const raised = leastBy(steps, (draft) => {
    const cost = totalOf(draft, rules);
    const helps = overCap(draft, rules) < over && faultsOf(draft) <= faultsOf(build);
    const writable = draft.attacks.every(({ accuracy, dice }) => accuracy < MOST.stat && dice <= MOST.dice);
    return helps && writable && cost <= total && breachCount(draft, rules) === 0 ? cost : Infinity;
  });
  return raised ? withMainRaised(raised, total, rules) : build;
}

/** One trim, with whatever else it forces: the one that does least harm for each point that is still to be found. */
function trimmed(build: Build, total: number, faults: number, rules: Rules): Build | undefined {
  const cost = totalOf(build, rules);
  const trims = trimsOf(build, rules);
  const cheapest = (mending: boolean): Build | undefined =>
    leastBy(trims, ({ build: draft, weight }) => {
      if (mending && !mend(draft, rules, faults)) return Infinity;
      const saving = cost - totalOf(draft, rules);
      if (saving <= 0 || faultsOf(draft) > (mending ? Infinity : faults) || !isLegal(draft, rules)) return Infinity;
      // Of trims that are otherwise equal, one dear step takes less from the build than several cheap ones.
      return (weight * saving) / Math.min(saving, cost - total) - saving / 1000;
    })?.build;
  return cheapest(false) ?? cheapest(true);
}

/** Its body with a plain main attack, and the drawbacks that it had: for when no single trim saves a whole point. */
function stripped(build: Build, rules: Rules): Build | undefined {
  let draft = build;
  for (;;) {
    const cost = totalOf(draft, rules);
    const trim = trimsOf(draft, rules).find((each) => totalOf(each.build, rules) <= cost);
    if (!trim) return mend(draft, rules) ? draft : undefined;
    draft = trim.build;
  }
}

/** HP goes first, down to its baseline, and takes whatever is left over. It is not traded while it is free. */
export function refit(build: Build, total: number, rules: Rules): Build | undefined {
  if (totalOf(build, rules) === total && isLegal(build, rules)) return build;
  const faults = faultsOf(build);
  let draft: Build | undefined = copyOf(build);
  obeyLimits(draft, rules);
  dropIdle(draft, faults, rules);
  draft = withMainRaised(draft, total, rules);
  if (!mend(draft, rules, faults)) return undefined;
  const { hp } = rules.baseline;
  if (totalOf({ ...draft, hp: hp + 1 }, rules) > totalOf({ ...draft, hp }, rules)) draft.hp = hp;
  while (totalOf(draft, rules) > total) {
    const next: Build | undefined = trimmed(draft, total, faults, rules);
    draft = next ?? stripped(draft, rules);
    if (!draft || (!next && totalOf(draft, rules) > total)) return undefined;
  }
  spendOnHp(draft, total, rules);
  return finished(draft, build);
}
