/** Makes a draft legal, whatever its budget, by taking away as little as it can. */
import type { Path } from '../../../sim/ruleset.js';
import type { Attack, Build } from '../build.js';
import type { Rules } from '../rules.js';
import { fullCost, totalOf } from '../sheet/bill.js';
import { checkBuild } from '../sheet/legality.js';
import { dieOf, maxSizeOf, speciesOf } from '../sheet/species.js';
import { setEffects } from './draft.js';
import { obeyLimits } from './obey.js';
import { faultsOf } from './sense.js';
import { leastBy, trimsOf } from './trims.js';

/** By how much the dearest secondary attack passes the main attack's cap. */
export function overCap({ attacks }: Build, rules: Rules): number {
  const main = attacks.find(({ slot }) => slot === 'main');
  const dearest = Math.max(...attacks.map((each) => (each.slot === 'secondary' ? fullCost(each, rules) : -Infinity)));
  return main ? Math.max(0, dearest - fullCost(main, rules)) : 0;
}

/** Drops what was there only for something that is gone, such as Skill Link without Swipes. `faults` were there before. */
export function dropIdle(draft: Build, faults: number, rules: Rules): void {
  for (let now = faultsOf(draft); now > faults; now = faultsOf(draft)) {
    const total = totalOf(draft, rules);
    const drawbacks = (attacks: Attack[]): number =>
      attacks.filter(({ effects }) => effects.includes('no-damage')).length;
    const trim = leastBy(trimsOf(draft, rules), ({ build, drops }) => {
      // A status move that has lost its status goes altogether, rather than turning into a weak attack.
      const turned =
        build.attacks.length === draft.attacks.length && drawbacks(build.attacks) < drawbacks(draft.attacks);
      const saving = total - totalOf(build, rules);
      return drops && !turned && saving >= 0 && faultsOf(build) < now ? saving : Infinity;
    });
    if (!trim) return;
    Object.assign(draft, trim.build);
  }
}

function trimSecondary(draft: Build, at: number, rules: Rules): void {
  const [over, cost, faults] = [overCap(draft, rules), fullCost(draft.attacks[at], rules), faultsOf(draft)];
  const own = trimsOf(draft, rules).filter(
    (trim) => trim.attack === at && trim.build.attacks.length === draft.attacks.length,
  );
  const trim = leastBy(own, ({ build, weight }) => {
    const saving = cost - fullCost(build.attacks[at], rules);
    return saving > 0 && faultsOf(build) <= faults ? (weight * saving) / Math.min(saving, over) : Infinity;
  });
  if (trim) Object.assign(draft, trim.build);
  else draft.attacks.splice(at, 1);
}

function mendAttack(draft: Build, [, at, key, index]: Path, rules: Rules): boolean {
  if (typeof at !== 'number') return false;
  const attack = draft.attacks[at];
  const { attacks } = draft;
  if (key === 'effects') setEffects(attack, attack.effects.toSpliced(Number(index), 1));
  else if (key === 'targets') attack.targets = 1;
  else if (key === 'range') attack.range = rules.baseline.range;
  else if (key === 'slot') attack.slot = 'secondary';
  else if (key === 'name')
    attacks.splice(attack.slot === 'main' ? attacks.findIndex((each) => each !== attack) : at, 1);
  else if (key !== undefined) return false;
  else if (attacks.length <= (rules.maxAttacks ?? Infinity)) trimSecondary(draft, at, rules);
  else {
    const cheapest = leastBy(attacks, (each) => (each.slot === 'main' ? Infinity : fullCost(each, rules)));
    draft.attacks = attacks.filter((each) => each !== cheapest);
    return cheapest !== undefined;
  }
  return true;
}

/** Mends what the rulebook objects to at this path of the sheet. False for what no change of rules brings about. */
function mendAt(draft: Build, path: Path, rules: Rules): boolean {
  const [key, at, part] = path;
  const species = speciesOf(draft, rules);
  if (key === 'attacks') return mendAttack(draft, path, rules);
  if (key === 'hp' || key === 'move') draft[key] = rules.baseline[key];
  else if (key === 'size') draft.size = maxSizeOf(draft.die, rules);
  else if (key === 'die' && species) draft.die = dieOf(species, rules);
  else if (key === 'powers' && part === 'range') draft.powers[Number(at)].range = rules.baseline.healingRange;
  else if (key === 'powers' && part === 'targets') draft.powers[Number(at)].targets = 1;
  else if (key === 'powers' || key === 'traits' || key === 'moveTypes') draft[key].splice(Number(at), 1);
  else return false;
  return true;
}

function firstObjection(draft: Build, rules: Rules): Path | undefined {
  let first: Path | undefined;
  checkBuild(draft, rules, ({ severity, path }) => {
    if (severity !== 'warning') first ??= path;
  });
  return first;
}

/** False if it cannot be done. `faults` is how much of it made no sense to begin with, and may stay so. */
export function mend(draft: Build, rules: Rules, faults = faultsOf(draft)): boolean {
  for (;;) {
    obeyLimits(draft, rules);
    dropIdle(draft, faults, rules);
    const path = firstObjection(draft, rules);
    if (!path) return true;
    if (!mendAt(draft, path, rules)) return false;
  }
}
