/** Actions and triggers, with `like` followed. */
import { nameKey } from '../../../sim/names.js';
import type { Path } from '../../../sim/ruleset.js';
import { GAME_LIMITS, MOMENTS, partsOf, type Ability, type Expr } from '../game.js';
import type { Formulas } from './formulas.js';
import { NameList, type Fault } from './names.js';
import type { WrittenAbility } from './schema.js';
import { constant, plainScope, type Placed } from './scope.js';
import { changeable, StepReader, type PathOf, type StepContext } from './steps.js';

/** An entry with what it inherits. */
export interface Entry {
  name: string;
  path: Path;
  keys: WrittenAbility;
  at: PathOf;
  given: Placed[];
}

/** Who may have it is never inherited. */
const OWN_KEYS = { price: undefined, optional: undefined, needs: undefined, group: undefined };

export function entriesOf(section: string, written: Record<string, WrittenAbility>, fault: Fault): Entry[] {
  const earlier = new NameList('earlier entry');
  const entries: Entry[] = [];
  for (const [name, own] of Object.entries(written)) {
    const path = [section, name];
    const index = own.like === undefined ? undefined : earlier.need(own.like, [...path, 'like'], fault);
    const base = index === undefined ? undefined : entries[index];
    const given = Object.entries(own.with ?? {}).map(([key, formula]) => ({
      ...{ name: key, formula },
      path: [...path, 'with', key],
    }));
    const kept = base?.given.filter((old) => !given.some((each) => nameKey(each.name) === nameKey(old.name))) ?? [];
    entries[earlier.add(name)] = {
      name,
      path,
      keys: { ...base?.keys, ...OWN_KEYS, ...own },
      at: (key) => (base && !Object.hasOwn(own, key) ? base.at(key) : [...path, key]),
      given: [...given, ...kept],
    };
  }
  return entries;
}

export const isUpgrade = ({ keys }: Entry): boolean => keys.price !== undefined || keys.optional === true;

export function readAbility(entry: Entry, phases: NameList, context: StepContext): Ability {
  const { name, path, keys, at, given } = entry;
  const { formulas, fault } = context;
  const { upgrades } = formulas.vocabulary;
  const { on, target = 'foe', per = 'battle' } = keys;
  if (path[0] === 'triggers' && !on)
    fault(
      path,
      `"${name}" does not say when it fires.`,
      `Add "on", with one of: ${Object.keys(MOMENTS).join(', ')}.`,
      true,
    );
  if (keys.per && keys.uses === undefined)
    fault(at('per'), '"per" means nothing without "uses".', 'Add "uses: 1".', true);
  const reader = new StepReader(context, given, keys);
  const still = (key: 'uses' | 'range' | 'targets' | 'when'): Expr | undefined =>
    keys[key] === undefined
      ? undefined
      : formulas.readStill(keys[key], { ...reader.scope(at(key)), aimed: key === 'when' });
  const spend = Object.entries(keys.spend ?? {}).flatMap(([stat, formula]) => {
    const where = [...at('spend'), stat];
    const slot = changeable(stat, where, formulas, fault);
    const amount = formulas.readStill(formula, { ...reader.scope(where), aimed: false });
    if (slot === undefined) return [];
    return { slot, amount, held: formulas.spendable(stat, plainScope(where)) };
  });
  const ability = {
    ...{ name, on, target, per, spend, uses: still('uses'), range: still('range') },
    needs: isUpgrade(entry) ? [upgrades.add(name)] : upgrades.needAll(keys.needs, at('needs'), fault),
    when: on && keys.when !== undefined ? formulas.read(keys.when, reader.scope(at('when'))) : still('when'),
    phases: keys.phase ? phases.needAll(keys.phase, at('phase'), fault) : [0],
    targets: keys.targets === 'all' ? constant(GAME_LIMITS.unitsASide) : still('targets'),
    steps: reader.steps(keys, at),
  };
  return { ...ability, locals: reader.count };
}

/** A `with` that nothing reads is misspelt, or meant for a place that cannot see it. */
export function checkGiven(entries: readonly Entry[], formulas: Formulas, fault: Fault): void {
  for (const given of new Set(entries.flatMap((entry) => entry.given))) {
    if (formulas.used.has(given)) continue;
    const hint = 'Check its spelling. It does not reach into "formulas", or into an action under "use".';
    fault(given.path, `Nothing reads this "${given.name}".`, hint);
  }
}

/** An action that uses itself, however indirectly, would never end. */
export function checkCircles(actions: readonly Ability[], fault: Fault): void {
  const uses = actions.map(({ steps }) => [...partsOf(steps)].flatMap((part) => (part.is === 'use' ? part.index : [])));
  actions.forEach(({ name }, index) => {
    const reached = new Set(uses[index]);
    for (const each of reached) for (const next of uses[each]) reached.add(next);
    if (reached.has(index)) fault(['actions', name], `"${name}" uses itself.`, 'Use "repeat" to do a thing again.');
  });
}
