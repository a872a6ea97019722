/** A build with and without one purchase. */
import { dexOf } from '../../../dex/dex.js';
import { pick, type Purchase, type Shop, type BuildPair } from '../../../sim/market.js';
import { MAX_MOVES, type Attack, type Build } from '../build.js';
import { catalogOf } from '../catalog/additions.js';
import type { Rules } from '../rules.js';
import { attackCost, powerCost, totalOf, TYPING_IDS } from '../sheet/bill.js';
import { isLegal } from '../sheet/legality.js';
import { isShove } from '../sheet/names.js';
import { barePower } from '../sheet/resolve-moves.js';
import { qualifies } from '../sheet/species.js';
import { copyOf, finished, setEffects, STATS } from './draft.js';
import { ATTACK_STATS, attackSteps, entryOf, HP, listedPrice, standsNear, statSteps, stepOf } from './purchases.js';
import type { AttackStat, Step } from './purchases.js';
import { makesSense, typeNeededBy } from './sense.js';
import { bodiesOf, powerNames, stockOf, type Physique } from './stock.js';

/** A build without a purchase and with it, and the purchase's price if that is not the list's. */
type Versions = [without: Build, withIt: Build, listed?: number] | undefined;

type StockList = 'traits' | 'moveTypes';

const ATTACK_KEYS = { accuracy: 'accuracy', damage: 'dice', range: 'range' } as const;

export function altered(build: Build, change: (draft: Build) => unknown): Build {
  const draft = copyOf(build);
  change(draft);
  return finished(draft, build);
}

export function withHp(build: Build, extra: number): Build {
  return altered(build, (draft) => (draft.hp = Math.max(1, draft.hp + extra)));
}

function stepping(
  build: Build,
  has: number,
  { step = 1, far }: Step,
  add: (draft: Build, steps: number) => void,
): Versions {
  if (!far && !standsNear(has, step)) return undefined;
  const at = (steps: number): Build => (steps === has ? build : altered(build, (draft) => add(draft, steps - has)));
  return [at(step - 1), at(step)];
}

function effectTrial({ id, step = 1 }: Purchase, build: Build, index: number): Versions {
  const attack = build.attacks[index];
  if (isShove(id) && attack.effects.some((other) => isShove(other) && other !== id)) return undefined;
  const others = attack.effects.filter((other) => other !== id);
  const version = (steps: number): Build =>
    altered(build, ({ attacks }) => {
      setEffects(attacks[index], steps > 0 ? [...others, id] : others);
      if (isShove(id)) attacks[index].squares = steps;
      if (id === 'no-damage') attacks[index].dice = 1;
      const main = attacks.find(({ slot }) => slot === 'main');
      if (id === 'sleeping-target-only' && main && !main.effects.includes('sleep')) main.effects.push('sleep');
    });
  const asItIs = step === 1 && !attack.effects.includes(id) && id !== 'no-damage' && id !== 'sleeping-target-only';
  const withIt = version(step);
  // A build that wins by breaking the rules of sense is not held to them.
  return makesSense(withIt) || !makesSense(build) ? [asItIs ? build : version(step - 1), withIt] : undefined;
}

const owners = new WeakMap<Rules, Map<string, Physique[]>>();

/** The species of a die that may have something; those of the type that it serves, if it serves one. */
function ownersOf(list: StockList | 'powers', id: string, die: number, rules: Rules, type?: string): Physique[] {
  const known = owners.get(rules) ?? new Map<string, Physique[]>();
  const key = `${id}/${die}/${type}`;
  const bodies =
    known.get(key) ??
    bodiesOf(die, rules).filter(
      (body) =>
        (type === undefined || body.types.includes(type)) &&
        (list === 'powers' || stockOf(body, rules)[list].includes(id)),
    );
  owners.set(rules, known.set(key, bodies));
  return bodies;
}

/** The same purchases on another species, with HP traded for the difference in typing. */
function rehoused(build: Build, bodies: Physique[], type: string | undefined, shop: Shop<Rules>): Build | undefined {
  const { rules, dice } = shop;
  if (bodies.length === 0) return undefined;
  const body = pick(dice, bodies);
  return altered(build, (draft) => {
    Object.assign(draft, body, { size: build.size });
    const stock = stockOf(body, rules);
    for (const list of ['traits', 'moveTypes'] as const)
      draft[list] = draft[list].filter((id) => stock[list].includes(id));
    for (const attack of draft.attacks) {
      if (attack.slot === 'main' && type !== undefined) attack.type = type;
      else if (build.types.includes(attack.type)) attack.type = pick(dice, body.types);
    }
    draft.hp = Math.max(rules.baseline.hp, draft.hp + Math.round(totalOf(build, rules) - totalOf(draft, rules)));
  });
}

const serves = ({ attacks }: Build, type: string | undefined): boolean =>
  type === undefined || attacks.some((attack) => attack.slot === 'main' && attack.type === type);

function listedTrial(list: StockList, id: string, build: Build, shop: Shop<Rules>): Versions {
  const { rules } = shop;
  const { requires, excludes } = catalogOf(rules)[list].get(id) ?? {};
  const type = typeNeededBy(id);
  let base: Build | undefined = build;
  if (!stockOf(build, rules)[list].includes(id) || !serves(build, type)) {
    const homebrew = qualifies(requires, build.types, undefined, rules) && serves(build, type);
    base = rehoused(build, ownersOf(list, id, build.die, rules, type), type, shop);
    base ??= homebrew ? { ...build, species: null } : undefined;
  }
  if (!base || (excludes !== undefined && base[list].includes(excludes))) return undefined;
  if (base[list].includes(id)) return [altered(base, (draft) => draft[list].splice(draft[list].indexOf(id), 1)), base];
  if (id === 'skill-link' && !base.attacks.some(({ effects }) => effects.includes('swipes'))) {
    base = altered(base, ({ attacks }) => attacks.find(({ dice }) => dice > 1)?.effects.push('swipes'));
  }
  // Nobody would keep Agility that Slow Start makes useless, so the points go to HP.
  if (id === 'slow-start' && base.agility > 0) {
    const slow = altered(base, (draft) => (draft.agility = 0));
    base = withHp(slow, Math.round(totalOf(base, rules) - totalOf(slow, rules)));
  }
  return [base, altered(base, (draft) => draft[list].push(id))];
}

/** A storm is bought by those whom it spares. */
const SPARED = new Map([
  ['Hail', ['Ice']],
  ['Sandstorm', ['Ground', 'Rock', 'Steel']],
]);

function powerTrial(id: string, build: Build, shop: Shop<Rules>): Versions {
  const { rules, dice } = shop;
  const name = pick(dice, powerNames(id, rules));
  const spared = SPARED.get(name);
  const type = spared ? pick(dice, spared) : typeNeededBy(name);
  let base = serves(build, type) ? build : rehoused(build, ownersOf('powers', id, build.die, rules, type), type, shop);
  if (!base) return undefined;
  if (base.powers.some((power) => power.id === id)) {
    base = altered(base, (draft) => (draft.powers = draft.powers.filter((power) => power.id !== id)));
  }
  if (base.attacks.length + base.powers.length >= MAX_MOVES) return undefined;
  return [base, altered(base, ({ powers }) => powers.push(barePower(name, id, rules)))];
}

function multiplierTrial(id: string, build: Build, { rules, dice }: Shop<Rules>): Versions {
  if (id === 'targets') {
    const index = build.attacks.findIndex(({ slot, targets }) => slot === 'main' && targets === 1);
    if (index < 0) return undefined;
    const wide = altered(build, ({ attacks }) => attacks[index].targets++);
    return [build, wide, totalOf(wide, rules) - totalOf(build, rules)];
  }
  const moves = id === 'encounter-power' ? 'powers' : 'attacks';
  const own = [...build[moves].entries()].filter(([, move]) => ('slot' in move ? move.slot === id : move.encounter));
  if (own.length === 0) return undefined;
  const [index, move] = pick(dice, own);
  const listed = 'slot' in move ? attackCost(move, rules) : powerCost(move, rules);
  return [altered(build, (draft) => draft[moves].splice(index, 1)), build, listed];
}

function versionsOf(purchase: Purchase, build: Build, shop: Shop<Rules>): Versions {
  const { rules, dice } = shop;
  const { id, slot } = purchase;
  if (purchase.isHp) return [build, withHp(build, 1)];
  if (purchase.multiplier) return multiplierTrial(id, build, shop);
  const stat = STATS.find((each) => each === id);
  if (stat) return stepping(build, statSteps(build, stat, rules), purchase, (draft, steps) => (draft[stat] += steps));
  if (slot !== undefined) {
    const index = build.attacks.findIndex((attack) => attack.slot === slot && attack.targets === 1);
    if (index < 0) return undefined;
    const line = ATTACK_STATS.find((each) => each === id);
    if (!line) return effectTrial(purchase, build, index);
    const has = attackSteps(build.attacks[index], line, rules);
    return stepping(build, has, purchase, ({ attacks }, steps) => (attacks[index][ATTACK_KEYS[line]] += steps));
  }
  if (catalogOf(rules).powers.has(id)) return powerTrial(id, build, shop);
  if (catalogOf(rules).traits.has(id)) return listedTrial('traits', id, build, shop);
  if (catalogOf(rules).moveTypes.has(id)) return listedTrial('moveTypes', id, build, shop);
  const multiplier = [...TYPING_IDS].find(([, each]) => each === id)?.[0];
  const neutral = dexOf(rules.generation).types.all.filter((type) => build.chart[type] === undefined);
  if (multiplier === undefined || neutral.length === 0) return undefined;
  return [build, { ...build, chart: { ...build.chart, [pick(dice, neutral)]: multiplier } }];
}

/** `listed` leaves out the rounding of a discount, which evens out over builds. */
export function trial(purchase: Purchase, build: Build, shop: Shop<Rules>): BuildPair<Build> | undefined {
  const versions = versionsOf(purchase, build, shop);
  if (!versions) return undefined;
  const [without, withIt, listed = listedPrice(purchase, shop.rules)] = versions;
  const invented = withIt.species === null && build.species !== null;
  return { purchase, without, with: withIt, listed, ...(invented && { invented }) };
}

/** Every single purchase that leaves the build legal but for its budget, at what it would add to the bill. */
export function next(build: Build, rules: Rules): BuildPair<Build>[] {
  const trials: BuildPair<Build>[] = [];
  const offer = (purchase: Purchase, change: (draft: Build) => unknown): void => {
    const withIt = altered(build, change);
    const listed = Math.round((totalOf(withIt, rules) - totalOf(build, rules)) * 1e9) / 1e9;
    if (isLegal(withIt, rules)) trials.push({ purchase, without: build, with: withIt, listed });
  };
  offer(HP, (draft) => draft.hp++);
  for (const stat of STATS) offer(stepOf(stat, statSteps(build, stat, rules) + 1), (draft) => draft[stat]++);
  build.attacks.forEach((attack, index) => {
    const { slot, effects, squares } = attack;
    const onAttack = (purchase: Purchase, change: (draft: Attack) => unknown): void => {
      const name = build.attacks.length > 1 ? `${attack.name}: ${purchase.name}` : purchase.name;
      offer({ ...purchase, name }, ({ attacks }) => change(attacks[index]));
    };
    const raise = (stat: AttackStat): void =>
      onAttack(stepOf(stat, attackSteps(attack, stat, rules) + 1, slot), (draft) => draft[ATTACK_KEYS[stat]]++);
    ATTACK_STATS.forEach(raise);
    onAttack({ id: 'targets', name: 'Another target', kind: 'stat', slot }, (draft) => draft.targets++);
    for (const id of catalogOf(rules).effects.keys()) {
      const purchase = entryOf(rules, 'effects', id, slot, isShove(id) ? squares + 1 : undefined);
      if (!effects.includes(id)) onAttack(purchase, (draft) => setEffects(draft, [...effects, id]));
      else if (isShove(id)) onAttack(purchase, (draft) => draft.squares++);
    }
  });
  for (const id of build.attacks.length + build.powers.length < MAX_MOVES ? catalogOf(rules).powers.keys() : []) {
    if (build.powers.some((power) => power.id === id)) continue;
    const fitting = (name: string): boolean =>
      serves(build, typeNeededBy(name)) && (SPARED.get(name)?.some((type) => build.types.includes(type)) ?? true);
    const name = powerNames(id, rules).find(fitting) ?? powerNames(id, rules)[0];
    offer({ ...entryOf(rules, 'powers', id), name }, ({ powers }) => powers.push(barePower(name, id, rules)));
  }
  for (const list of ['traits', 'moveTypes'] as const) {
    for (const id of stockOf(build, rules)[list]) offer(entryOf(rules, list, id), (draft) => draft[list].push(id));
  }
  return trials;
}
