/** A checked game file as a ruleset like any other. */
import { membersOf } from '../../sim/battle.js';
import { breaches, limitsOf } from '../../sim/limits.js';
import { nameKey } from '../../sim/names.js';
import type { Problem, Profile, Ruleset } from '../../sim/ruleset.js';
import { PLAIN_WORDS } from '../../sim/words.js';
import { errorAt, warningAt } from '../shared/problems.js';
import { hasAbility, isOption } from './battle/book.js';
import { engine, unitsOf } from './engine.js';
import { keyFor, type Design } from './file/check.js';
import { valueIn, writeValue } from './file/stats.js';
import { GAME_LIMITS, HP, MODELS, partsOf, type Build, type Field, type Rules, type Unit } from './game.js';
import { Counter } from './market/counter.js';
import { ARMY, armyGoods, priceOf, sheetGoods, unitOf, type Good, type Recruit } from './market/goods.js';
import { describeBudget, marketOf } from './market/index.js';
import type { Stall } from './market/prices.js';
import { fieldSchema, rulesSchema } from './rules.js';
import {
  completionsOf,
  fullSheet,
  resolveArmy,
  resolveUnit,
  sheetSchema,
  statsOf,
  toSheet,
  type Sheet,
} from './sheet.js';

/** Without a budget, an army has the points for so many average units, and a sheet for this share of the price list. */
const USUAL_UNITS = 4;
const USUAL_SHARE = 0.6;
/** Every unit weighs every foe, so a battle of armies takes as long as some twenty duels. */
const ARMY_SLOWNESS = 20;

const costOf = ({ stats }: Design, unit: Unit): number =>
  unit.stats[stats.find(({ name }) => nameKey(name) === 'cost')?.slot ?? -1];

/** Where sheets buy things and make no armies, their points are their budget. */
const costHeadings = (design: Design): string[] =>
  design.file.army !== undefined || sheetGoods(design).length === 0 ? ['price', 'points', 'pts'] : ['price'];

/** A unit's cost is its sheet's `cost`, and the price of all that it has bought. */
function rosterOf(design: Design, sheets: ReadonlyMap<string, Sheet>): Recruit[] {
  const goods = sheetGoods(design);
  return [...sheets].flatMap(([name, sheet]) => {
    if (sheet.army) return [];
    const unit = resolveUnit(design, sheet, () => undefined);
    const bought = goods.reduce((sum, good) => sum + priceOf(good.price, good.countIn({ unit, budget: null })), 0);
    return { name, unit, cost: costOf(design, unit) + bought };
  });
}

function stallOf(design: Design, roster: readonly Recruit[]): Stall & { armies: boolean } {
  const { file, stats } = design;
  const own = sheetGoods(design);
  const forSale = roster.filter(({ cost }) => cost > 0);
  const armies = (file.army !== undefined || own.length === 0) && forSale.length > 0;
  const goods = armies ? armyGoods(design, forSale) : own;
  const listed = goods.reduce((sum, { price }) => sum + Math.max(0, priceOf(price, 1)), 0);
  const counters = new WeakMap<Rules, Counter>();
  return {
    ...{ armies, goods },
    counter(rules) {
      const counter =
        counters.get(rules) ?? new Counter(goods, rules, armies ? (file.army?.units ?? ARMY.units) : undefined);
      counters.set(rules, counter);
      return counter;
    },
    bare: armies
      ? { army: [], budget: null }
      : {
          unit: unitOf(
            design,
            stats.flatMap(({ usual }) => usual),
            [],
          ),
          budget: null,
        },
    budget: armies
      ? (file.army?.budget ?? Math.ceil((USUAL_UNITS * listed) / goods.length))
      : (file.budget ?? Math.ceil(USUAL_SHARE * listed)),
    withHp(build, extra) {
      if ('army' in build || build.unit.stats[MODELS] > 1) return { ...build, extraHp: (build.extraHp ?? 0) + extra };
      const { bought, stats: played, upgrades } = build.unit;
      const unit = unitOf(design, bought.with(HP, bought[HP] + Math.max(extra, 1 - played[HP])), upgrades);
      // An upgrade may set HP outright.
      return unit.stats[HP] === played[HP] && extra !== 0 && played[HP] > 1
        ? { ...build, extraHp: extra }
        : { ...build, unit };
    },
    toSheet: (build) => toSheet(design, build),
  };
}

function limitProblems(counter: Counter, build: Build, rules: Rules): Problem[] {
  const limits = limitsOf(rules);
  const nameOf = (id: string): string => counter.goods.find((good: Good) => good.id === id)?.name ?? id;
  return (limits ? breaches(counter.counts(counter.basketOf(build)), limits) : []).map((breach) => ({
    severity: 'illegal',
    path: [],
    message:
      breach.kind === 'apart'
        ? `It has ${nameOf(breach.other)}, which may not go with ${nameOf(breach.id)}.`
        : breach.kind === 'banned'
          ? `It has ${nameOf(breach.id)}, which is banned.`
          : `It has ${breach.count} of ${nameOf(breach.id)}, and the limit is ${breach.most}.`,
    hint: `Change the sheet, or rules.limits.${breach.kind}.`,
  }));
}

function armyProblems({ file }: Design, build: Build): Problem[] {
  const { units = Infinity, copies = Infinity } = file.army ?? {};
  const illegal = (message: string): Problem => ({ severity: 'illegal', path: ['army'], message });
  if (!('army' in build) || build.budget === null) return [];
  const size = unitsOf(build).length;
  return [
    ...(size > units ? [illegal(`It has ${size} units, and the most is ${units}.`)] : []),
    ...build.army.flatMap(({ name, count }) =>
      count > copies ? illegal(`It has ${count} of ${name}, and the most is ${copies}.`) : [],
    ),
  ];
}

function profileOf(design: Design, build: Build): Profile {
  const free = 'name' in build ? 'single units' : design.file.budget === undefined ? 'all builds' : 'no budget';
  const kind = build.budget === null ? free : describeBudget(build.budget);
  if ('army' in build)
    return { class: kind, lines: [build.army.map(({ name, count }) => `${count} × ${name}`).join(', ')] };
  const stats = statsOf(design, build.unit.stats).map((stat) => stat.join(' '));
  const upgrades = build.unit.upgrades.map((index) => design.upgrades[index].name);
  return { class: kind, lines: [stats.join(', '), upgrades.join(', ')].filter(Boolean) };
}

/** `sheets` are a scenario's builds, from which armies are made. */
export function gameRuleset(
  design: Design,
  id: string,
  sheets: ReadonlyMap<string, Sheet> = new Map(),
): Ruleset<Rules, Field, Sheet, Build> {
  const { file, game } = design;
  const roster = rosterOf(design, sheets);
  const stall = stallOf(design, roster);
  const { armies, goods } = stall;
  const { title = id.replace(/^\.\/|\.[^.]*$/g, ''), credit = `the author of ${title}` } = file;
  const { fighter = PLAIN_WORDS.fighter, out = PLAIN_WORDS.out } = file.words ?? {};
  const abilitiesOf = (build: Build): typeof game.abilities =>
    game.abilities.filter((ability) => unitsOf(build).some(({ unit }) => hasAbility(unit, ability)));
  const evenHanded =
    !game.listedFirst && ![...partsOf(game)].some((part) => part.is === 'fact' && part.name === 'side');
  const priced: Partial<Ruleset<Rules, Field, Sheet, Build>> = {
    takesLimits: true,
    market: goods.length > 0 ? { ...marketOf(stall), slowness: armies ? ARMY_SLOWNESS : 1 } : undefined,
    bill(build, rules) {
      const counter = stall.counter(rules);
      const basket = counter.basketOf(build);
      return { items: counter.items(basket), total: counter.total(basket), budget: build.budget };
    },
  };
  return {
    ...{ id, title, credit, words: { fighter, out }, template: `ruleset: ${JSON.stringify(id)}\n` },
    ...{ rules: rulesSchema(design, goods), field: fieldSchema(design), sheet: sheetSchema(design) },
    ...(goods.length > 0 && priced),
    written: file,
    engine: { ...engine, events: game.events, statuses: game.statuses.map(({ name }) => name) },
    withSheets: (all) => gameRuleset(design, id, all) as Ruleset,
    isArmy: armies ? (build) => 'army' in build : undefined,
    armyBudget: file.army?.budget,
    headings: new Map(costHeadings(design).map((heading) => [heading, 'cost'])),
    numbersOf: (build) =>
      Object.fromEntries(
        'unit' in build
          ? design.stats.map((stat) => [keyFor(stat.name), writeValue(stat, valueIn(stat, build.unit.bought))])
          : [],
      ),
    resolve(name, sheet, { rules, report }) {
      const usual = sheet.army ? file.army?.budget : armies ? undefined : file.budget;
      const budget = sheet.budget === 'none' ? null : (sheet.budget ?? usual ?? null);
      if (sheet.army && !armies) {
        report(
          errorAt(
            ['army'],
            'An army needs units with a "cost", and "army" in the game.',
            'Or list a side under "teams".',
          ),
        );
        return undefined;
      }
      const build: Build = sheet.army
        ? { army: resolveArmy(sheet, roster, report), budget }
        : { unit: resolveUnit(design, sheet, report), budget, ...(armies && { name }) };
      const limited = sheet.budget !== 'none' && (!armies || sheet.army);
      for (const problem of [
        ...armyProblems(design, build),
        ...(limited ? limitProblems(stall.counter(rules), build, rules) : []),
      ])
        report(problem);
      if ('unit' in build && abilitiesOf(build).every(({ on }) => on))
        report(warningAt([], 'It has no action, so it will only stand there.', 'List one under "upgrades".'));
      return build;
    },
    profile: (build) => profileOf(design, build),
    optionNames: (build) => abilitiesOf(build).flatMap((ability) => (isOption(ability) ? ability.name : [])),
    completions: () => completionsOf(design, roster),
    fullSheet: (build) => fullSheet(design, build),
    isEvenHanded: () => evenHanded,
    checkSetup: ({ sides }) =>
      sides.flatMap((side) => {
        const size = membersOf([side]).reduce((sum, { build }) => sum + unitsOf(build).length, 0);
        const message = `${side.name} has ${size} units; the limit on a side is ${GAME_LIMITS.unitsASide}.`;
        return size > GAME_LIMITS.unitsASide ? errorAt(['teams', side.name], message) : [];
      }),
  };
}
