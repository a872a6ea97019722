/** A game's sheets: their schema, what they come to, and how they are written back. */
import { z, type ZodType } from 'zod';
import { nameKey } from '../../sim/names.js';
import type { Problem } from '../../sim/ruleset.js';
import { errorAt } from '../shared/problems.js';
import { keyOf } from '../shared/sheet-text.js';
import { anyNames, nameList } from '../shared/values.js';
import { keyFor, type Design } from './file/check.js';
import { NameList, type Fault } from './file/names.js';
import { diceIn, isOffered, readValue, sameValue, valueIn, writeValue, type Stat } from './file/stats.js';
import { GAME_LIMITS, MODELS, type Build, type Unit } from './game.js';
import { unitOf, type Recruit } from './market/goods.js';

export interface Sheet {
  upgrades?: string[];
  budget?: number | 'none';
  army?: Record<string, number>;
  [stat: string]: unknown;
}

type Report = (problem: Problem) => void;

/** A block whose keys are the user's own, so that it must inherit none, such as `constructor`. */
export function ownKeys<Value>(
  shape: Record<string, ZodType>,
  rename = (key: string): string => keyFor(key),
): ZodType<Value> {
  const bare = (input: unknown): unknown => {
    if (typeof input !== 'object' || input === null || Array.isArray(input)) return input;
    const block = Object.create(null) as Record<string, unknown>;
    for (const [key, value] of Object.entries(input))
      block[Object.hasOwn(input, rename(key)) ? key : rename(key)] = value;
    return block;
  };
  return z.preprocess(bare, z.strictObject(shape)) as ZodType<Value>;
}

function statSchema(stat: Stat): ZodType {
  // A table's "Type" column is read as a list.
  const written = z.union([z.number(), z.string(), z.tuple([z.string()])], {
    error: 'Expected a number, dice or a word.',
  });
  return written
    .transform((input, context) => {
      const text = Array.isArray(input) ? input[0] : input;
      const value = readValue(stat, text);
      if (typeof value !== 'string') return writeValue(stat, value);
      const message =
        value === 'a number' && stat.slot > MODELS && diceIn(text)
          ? 'can be dice only if its default in the game is dice. For a plain 1, make that 0d6+1.'
          : `Expected ${value}, not ${JSON.stringify(text)}.`;
      context.issues.push({ code: 'custom', input, message });
      return z.NEVER;
    })
    .optional();
}

export function sheetSchema({ stats }: Design): ZodType<Sheet> {
  const shape = {
    ...Object.fromEntries(stats.map((stat) => [keyFor(stat.name), statSchema(stat)])),
    upgrades: nameList(/[,;]/).optional(),
    budget: z.union([z.number().min(0), z.literal('none')]).optional(),
    army: anyNames(z.record(z.string(), z.int().min(0).max(GAME_LIMITS.unitsAnArmy))).optional(),
  };
  // A table's reader gives the headings that it knows their usual keys, such as "defense" for "Def".
  const renamed = new Map(stats.map(({ name }) => [keyOf(name) ?? name, keyFor(name)]));
  renamed.set('traits', renamed.get('traits') ?? 'upgrades');
  return ownKeys(shape, (key) => (Object.hasOwn(shape, key) ? key : (renamed.get(key) ?? keyFor(key))));
}

/** A sheet with no budget, such as a monster's, is held to no limits either. */
export function resolveUnit(design: Design, sheet: Sheet, report: Report): Unit {
  const illegal: Fault = (path, message, hint) => {
    if (sheet.budget !== 'none') report({ severity: 'illegal', path, message, hint });
  };
  const bought = design.stats.flatMap((stat) => {
    const { name, min, max, usual, kind } = stat;
    const key = keyFor(name);
    const value = Object.hasOwn(sheet, key) && sheet[key] !== undefined ? readValue(stat, sheet[key] as string) : usual;
    if (typeof value === 'string') return usual;
    const lift = 'Change it, or give the sheet "budget: none" to lift the limits.';
    if (!isOffered(stat, value))
      illegal([key], `Its ${name} must be one of ${stat.options?.map(({ text }) => text).join(', ')}.`, lift);
    if (kind === 'number' && (value[0] < min || value[0] > max)) {
      const limit = value[0] < min ? `the least is ${min}` : `the most is ${max}`;
      illegal([key], `Its ${name} is ${value[0]}, and ${limit}.`, lift);
    }
    return value;
  });
  const names = new NameList(
    'upgrade',
    design.upgrades.map(({ name }) => name),
  );
  const actions = new NameList(
    'action',
    design.game.abilities.map(({ name }) => name),
  );
  const listed = (sheet.upgrades ?? []).flatMap((name, at) => {
    const fault: Fault = (path, message, hint) =>
      report(
        errorAt(
          path,
          message,
          actions.find(name) === undefined
            ? hint
            : 'To give an action or trigger only to some, mark it "optional: true" in the game.',
        ),
      );
    return names.need(name, ['upgrades', at], fault) ?? [];
  });
  const own = [...new Set(listed)];
  if (own.length < listed.length) report(errorAt(['upgrades'], 'It lists an upgrade twice.', 'Each can be had once.'));
  for (const index of own) {
    const { name, needs, group } = design.upgrades[index];
    for (const need of needs.filter((each) => !own.includes(each)))
      illegal(['upgrades'], `"${name}" needs "${names.names[need]}".`, 'Add it, or drop both.');
    const rival = own.find(
      (other) => other > index && group && nameKey(design.upgrades[other].group ?? '') === nameKey(group),
    );
    if (rival !== undefined)
      illegal(['upgrades'], `"${name}" and "${names.names[rival]}" are both of the group "${group}".`, 'Keep one.');
  }
  return unitOf(design, bought, own);
}

export function resolveArmy(
  sheet: Sheet,
  roster: readonly Recruit[],
  report: Report,
): Extract<Build, { army: unknown }>['army'] {
  const names = new NameList(
    'unit',
    roster.map(({ name }) => name),
  );
  const counts = new Map<string, number>();
  for (const [name, count] of Object.entries(sheet.army ?? {})) {
    const exact = roster.find((each) => each.name === name)?.name;
    const found =
      exact ??
      names.names[
        names.need(name, ['army', name], (path, message, hint) => report(errorAt(path, message, hint))) ?? -1
      ];
    counts.set(found, count + (counts.get(found) ?? 0));
  }
  const stray = Object.keys(sheet).find((key) => key !== 'army' && key !== 'budget' && sheet[key] !== undefined);
  if (stray) report(errorAt([stray], `An army has no "${stray}" of its own.`, "Put it on a unit's sheet."));
  const all = [...counts.values()].reduce((sum, count) => sum + count, 0);
  if (all < 1 || all > GAME_LIMITS.unitsAnArmy)
    report(errorAt(['army'], `An army has from 1 to ${GAME_LIMITS.unitsAnArmy} units, but this has ${all}.`));
  return roster
    .map(({ name, unit }) => ({ name, unit, count: counts.get(name) ?? 0 }))
    .filter(({ count }) => count > 0);
}

/** The stats that are not at their defaults. */
export function statsOf({ stats }: Design, slots: readonly number[]): [name: string, value: string | number][] {
  return stats.flatMap((stat) => {
    const value = valueIn(stat, slots);
    return sameValue(value, stat.usual) ? [] : [[keyFor(stat.name), writeValue(stat, value)]];
  });
}

export function toSheet(design: Design, build: Build): Record<string, unknown> {
  const budget =
    build.budget === null ? (design.file.budget === undefined ? {} : { budget: 'none' }) : { budget: build.budget };
  if ('army' in build)
    return { ...budget, army: Object.fromEntries(build.army.map(({ name, count }) => [name, count])) };
  const upgrades = build.unit.upgrades.map((index) => design.upgrades[index].name);
  return {
    ...budget,
    ...Object.fromEntries(statsOf(design, build.unit.bought)),
    ...(upgrades.length > 0 && { upgrades }),
  };
}

export function fullSheet(design: Design, build: Build): Record<string, unknown> {
  if ('army' in build) return toSheet(design, build);
  const stats = design.stats.map((stat) => [keyFor(stat.name), writeValue(stat, valueIn(stat, build.unit.bought))]);
  return {
    ...(design.upgrades.length > 0 && { upgrades: [] }),
    ...toSheet(design, build),
    ...Object.fromEntries(stats),
  };
}

export function completionsOf({ stats, upgrades }: Design, roster: readonly Recruit[]): Record<string, string[]> {
  const offered = stats.flatMap(({ name, options }) =>
    options ? [[keyFor(name), options.map(({ text }) => text)]] : [],
  );
  return {
    ...Object.fromEntries(offered),
    upgrades: upgrades.map(({ name }) => name),
    army: roster.map(({ name }) => name),
  };
}
