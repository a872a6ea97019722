/** What sheets may list under `upgrades`, and what upgrades and statuses do to stats and damage. */
import { nameKey } from '../../../sim/names.js';
import type { Path } from '../../../sim/ruleset.js';
import type { Expr } from '../game.js';
import { isUpgrade, type Entry } from './abilities.js';
import type { Formulas } from './formulas.js';
import type { Fault } from './names.js';
import type { Formula, GameFile } from './schema.js';
import { call, constant, plainScope, type Vocabulary } from './scope.js';
import { readValue, type Stat } from './stats.js';

export interface Upgrade {
  name: string;
  /** Left out, it is not for sale. */
  price?: number;
  needs: number[];
  group?: string;
  sets: { slot: number; value: number[] }[];
  adds: { slot: number; amount: number }[];
}

/** An upgrade or a status, as it is written. */
interface Bearer {
  is: 'status' | 'upgrade';
  index: number;
  path: Path;
  adds?: Record<string, Formula>;
  takes?: Record<string, Formula>;
}

export function bearersOf({ statuses = {}, upgrades = {} }: GameFile, vocabulary: Vocabulary): Bearer[] {
  const of = (is: Bearer['is'], section: 'statuses' | 'upgrades', all: object): Bearer[] =>
    Object.entries(all).map(([name, keys]) => ({
      ...(keys as object),
      ...{ is, index: vocabulary[section].add(name), path: [section, name] },
    }));
  return [...of('upgrade', 'upgrades', upgrades), ...of('status', 'statuses', statuses)];
}

/** A plain number from an upgrade is folded into the sheet. Anything else joins the vocabulary's `bonuses`. */
export function readUpgrades(file: GameFile, entries: Entry[], vocabulary: Vocabulary, fault: Fault): Upgrade[] {
  const { statNames, stats } = vocabulary;
  const upgrades = vocabulary.upgrades.names.map((name): Upgrade => ({ name, needs: [], sets: [], adds: [] }));
  const statAt = (name: string, path: Path): Stat | undefined => stats[statNames.need(name, path, fault) ?? -1];
  const written = Object.entries(file.upgrades ?? {});
  const sold = written.map(([name, keys]) => ({ name, path: ['upgrades', name], keys: keys ?? {} }));
  for (const { name, path, keys } of [...sold, ...entries.filter(isUpgrade)]) {
    const upgrade = upgrades[vocabulary.upgrades.add(name)];
    if (upgrade.price !== undefined && keys.price !== undefined)
      fault([...path, 'price'], `"${name}" has a price already.`, 'Remove one of them.');
    upgrade.price ??= keys.price;
    upgrade.group ??= keys.group;
    upgrade.needs.push(...vocabulary.upgrades.needAll(keys.needs, [...path, 'needs'], fault));
  }
  for (const { name, path, keys } of sold) {
    for (const [key, text] of Object.entries(keys.sets ?? {})) {
      const stat = statAt(key, [...path, 'sets', key]);
      const value = stat && readValue(stat, text);
      if (typeof value === 'string') fault([...path, 'sets', key], `"${key}" must be ${value}, but this is "${text}".`);
      else if (stat && value) upgrades[vocabulary.upgrades.add(name)].sets.push({ slot: stat.slot, value });
    }
  }
  for (const { is, index, path: owner, adds = {} } of bearersOf(file, vocabulary)) {
    for (const [name, formula] of Object.entries(adds)) {
      const path = [...owner, 'adds', name];
      const stat = statAt(name, path);
      if (!stat) continue;
      if (stat.kind === 'word') fault(path, `"${name}" is a word, so nothing can be added to it.`, 'Use "sets".');
      else if (is === 'upgrade' && typeof formula === 'number' && Number.isFinite(formula))
        upgrades[index].adds.push({ slot: stat.slot + stat.usual.length - 1, amount: formula });
      else if (stat.slot < 2) fault(path, `Only an upgrade can add to "${name}", and only a plain number.`);
      else vocabulary.bonuses.push({ name: '', formula, path, stat, is, index });
    }
  }
  upgrades.forEach(({ name, needs }, index) => {
    const reached = new Set(needs);
    for (const each of reached) for (const next of upgrades[each].needs) reached.add(next);
    const { path = [] } = [...sold, ...entries].find((each) => each.name === name) ?? {};
    if (reached.has(index)) fault([...path, 'needs'], `"${name}" needs itself.`, 'Break the circle of "needs".');
  });
  return upgrades;
}

/** The product of every `takes` that applies. */
export function readResistance(file: GameFile, formulas: Formulas, fault: Fault): Expr | undefined {
  const { vocabulary } = formulas;
  const factors = bearersOf(file, vocabulary).flatMap(({ is, index, path, takes = {} }) =>
    Object.entries(takes).map(([kind, formula]) => {
      const where = [...path, 'takes', kind];
      const has: Expr = { is, who: 'self', index };
      const word = nameKey(kind) === 'all' ? undefined : vocabulary.words.need(kind, where, fault);
      const applies =
        word === undefined ? has : call('and', has, call('==', { is: 'local', index: 1 }, constant(word)));
      return call('if', applies, formulas.read(formula, plainScope(where)), constant(1));
    }),
  );
  return factors.length > 0 ? call('*', ...factors) : undefined;
}
