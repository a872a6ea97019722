/** The builds that a search may go on to, each paid for and legal. */
import { dequal } from 'dequal';
import { chance, pick, type Anchor, type Shop } from '../../../sim/market.js';
import type { Build } from '../build.js';
import type { Rules } from '../rules.js';
import { totalOf, typingCost } from '../sheet/bill.js';
import { isLegal } from '../sheet/legality.js';
import { bareAttack, bareBuild, copyOf, finished, setEffects, spendOnHp, STATS } from './draft.js';
import { Mutation } from './mutation.js';
import { bodiesOf, type Bracket } from './stock.js';

const TRIES = 8;

/** What may not be sold. */
function floorOf(build: Build, budget: number, rules: Rules, anchor?: Anchor<Build>): Build {
  return anchor?.keep === 'everything' ? anchor.build : bareBuild(build, budget, rules);
}

function changed(
  build: Build,
  { budget }: Bracket,
  { rules, dice }: Shop<Rules>,
  anchor: Anchor<Build> | undefined,
  change: (mutation: Mutation) => void,
): Build | undefined {
  const floor = floorOf(build, budget, rules, anchor);
  for (let tries = 0; tries < TRIES; tries++) {
    const draft = { ...copyOf(build), budget };
    const mutation = new Mutation(draft, floor, anchor !== undefined, rules, dice);
    change(mutation);
    if (!mutation.pay(budget)) continue;
    if (chance(dice, 0.5)) mutation.spend(budget);
    // Points are left unspent only now and then, so that such builds can be reached too.
    if (chance(dice, 0.95)) spendOnHp(draft, budget, rules);
    if (!dequal(finished(draft, build), { ...build, budget }) && isLegal(draft, rules)) return draft;
  }
  return undefined;
}

export function neighbour(
  build: Build,
  bracket: Bracket,
  shop: Shop<Rules>,
  anchor?: Anchor<Build>,
): Build | undefined {
  return changed(build, bracket, shop, anchor, (mutation) => mutation.small());
}

export function leap(
  build: Build,
  donor: Build,
  bracket: Bracket,
  shop: Shop<Rules>,
  anchor?: Anchor<Build>,
): Build | undefined {
  return changed(build, bracket, shop, anchor, (mutation) => mutation.large(donor));
}

/** Its species is the cheapest of a few, as a player who builds to win would look for one. */
export function extreme(bracket: Bracket, shop: Shop<Rules>, anchor?: Anchor<Build>): Build | undefined {
  const { rules, dice } = shop;
  const body = Array.from({ length: dice.roll(8, 0) }, () => pick(dice, bodiesOf(bracket.die, rules))).reduce(
    (best, each) => (typingCost(each.chart, rules) < typingCost(best.chart, rules) ? each : best),
  );
  const start = floorOf(anchor?.build ?? bareBuild(body, bracket.budget, rules), bracket.budget, rules, anchor);
  return changed(start, bracket, shop, anchor, (mutation) => mutation.extreme(bracket.budget));
}

/** Whole things go, and the numbers that often do nothing. What they cost goes to HP. */
export function trimmed(build: Build, { budget }: Bracket, rules: Rules, anchor?: Anchor<Build>): Build[] {
  const floor = floorOf(build, budget, rules, anchor);
  const cuts: ((draft: Build) => unknown)[] = [];
  for (const list of ['traits', 'moveTypes'] as const)
    build[list].forEach((id, i) => floor[list].includes(id) || cuts.push((draft) => draft[list].splice(i, 1)));
  for (let i = floor.powers.length; i < build.powers.length; i++) cuts.push(({ powers }) => powers.splice(i, 1));
  for (const stat of STATS) if (build[stat] > floor[stat]) cuts.push((draft) => (draft[stat] = floor[stat]));
  for (let i = floor.attacks.length; i < build.attacks.length; i++) {
    const { slot, type, name, effects, targets } = build.attacks[i];
    if (slot !== 'main') cuts.push(({ attacks }) => attacks.splice(i, 1));
    else if (build.attacks.length > 1)
      cuts.push(({ attacks }) => (attacks[i] = { ...bareAttack(slot, type, rules), name }));
    if (targets > 1) cuts.push(({ attacks }) => (attacks[i].targets = 1));
    for (const id of effects)
      cuts.push(({ attacks }) =>
        setEffects(
          attacks[i],
          effects.filter((each) => each !== id),
        ),
      );
  }
  return cuts.flatMap((cut) => {
    const draft = copyOf(build);
    cut(draft);
    if (dequal(draft, build)) return [];
    spendOnHp(draft, budget, rules);
    return totalOf(draft, rules) <= budget && isLegal(draft, rules) ? [finished(draft, build)] : [];
  });
}
