/** A plug-in as a ruleset like any other, with a default for all that it leaves out. */
import { z, type ZodType } from 'zod';
import { membersOf, type Engine, type Setup } from '../../sim/battle.js';
import { RunError, reasonOf } from '../../sim/errors.js';
import type { PluginFile } from '../../sim/jobs.js';
import type { Problem, Profile, Ruleset } from '../../sim/ruleset.js';
import { PLAIN_WORDS, type Words } from '../../sim/words.js';
import { loadEngine, loadRuleset } from '../registry.js';
import { errorAt } from '../shared/problems.js';
import { anyNames } from '../shared/values.js';
import type { Definition } from './definition.js';
import { engineOf } from './engine.js';
import { withLimits } from './limits.js';
import { withPrices } from './prices/index.js';

/** From defaults: each key takes values of its default's kind. Without any, everything passes. */
function schemaOf(shape: unknown): ZodType {
  if (shape === undefined) return anyNames(z.record(z.string(), z.json()));
  if (typeof shape !== 'object' || shape === null)
    throw new Error('"sheet", "rules" and "field" must each be a schema or an object of defaults.');
  if ('_zod' in shape) return shape as ZodType;
  const kinds: Record<string, ZodType | undefined> = { number: z.number(), boolean: z.boolean(), string: z.string() };
  const keys = Object.entries(shape).map(([key, value]: [string, unknown]) => {
    const nested = typeof value === 'object' && value !== null && !Array.isArray(value);
    return [
      key,
      nested
        ? schemaOf(value).prefault({})
        : (kinds[typeof value] ?? z.json()).default(value).meta({ description: `The game's ${key}.` }),
    ] as const;
  });
  return z.strictObject(Object.fromEntries(keys));
}

function wordsOf(given: unknown = {}): Words {
  const word = z.string().trim().min(1).max(40);
  const { fighter, out } = PLAIN_WORDS;
  const { data } = z.strictObject({ fighter: word.default(fighter), out: word.default(out) }).safeParse(given);
  if (data) return data;
  throw new Error(
    'Its "words" may have only "fighter" and "out", each a word or two: { fighter: "unit", out: "destroyed" }.',
  );
}

function plainProfile(build: unknown): Profile {
  const entries = Object.entries(build ?? {}).map(
    ([key, value]) => `${key} ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  return { class: 'all builds', lines: entries.length > 0 ? [entries.join(', ')] : [] };
}

/** Holds a game of one function to the size of side that it takes. */
function sizeCheck(teams: unknown = false): (setup: Setup) => Problem[] {
  if (typeof teams !== 'boolean' && !(Number.isInteger(teams) && Number(teams) >= 1))
    throw new Error('Its "teams" must be true, or the most that a side may have.');
  const most = teams === true ? Infinity : Number(teams) || 1;
  return ({ sides }) => {
    const team = sides.find((side) => membersOf([side]).length > most);
    if (!team) return [];
    const path = ['teams', team.name];
    if (teams) return [errorAt(path, `${team.name} has more than ${most}, the most that this game takes on a side.`)];
    const message = `${team.name} is a team, but a game that is one function is played between two sheets.`;
    return [{ ...errorAt(path, message), hint: 'Give the game "teams: true", and "play" gets a list for each side.' }];
  };
}

/** Asks the engine, with the build against itself. */
function optionNames(engine: Engine, field: ZodType, build: unknown, rules: unknown): string[] {
  const side = {
    name: 'A',
    trainers: [
      { members: [{ name: 'A', build, tactics: { style: 'greedy' as const, always: [], never: [] } }], items: [] },
    ],
  };
  return engine
    .compile({ ruleset: '', rules, field: field.parse({}), maxRounds: 1, sides: [side, side] })
    .seats[0].options.map(({ name }) => name);
}

async function complete(definition: Definition, id: string, plugin: PluginFile): Promise<Ruleset> {
  const engine = await engineOf(definition, plugin, loadEngine);
  const { title = id.replace(/^\.\/|(?<=[^/])\.[^.]*$/g, ''), credit } = definition;
  if ('extends' in definition) {
    const base = await loadRuleset(definition.extends);
    const rules =
      base.id === 'pointbuy' ? (await import('../pointbuy/rules.js')).rulesSchemaFor(plugin.fingerprint) : base.rules;
    return {
      ...base,
      id,
      title,
      credit: credit === undefined ? base.credit : `${base.credit}; ${credit}`,
      rules,
      engine,
      plugin,
      // A roll hook is told whose roll it is.
      ...((definition.evenHanded ?? definition.roll === undefined) ? {} : { isEvenHanded: () => false }),
    };
  }
  const own = 'engine' in definition ? definition : undefined;
  const field = schemaOf(own?.field ?? {});
  const ruleset: Ruleset = {
    resolve: (_name, sheet) => sheet,
    profile: plainProfile,
    optionNames: (build, rules) => optionNames(engine, field, build, rules),
    ...('engine' in definition ? definition : { checkSetup: sizeCheck(definition.teams) }),
    ...{
      id,
      title,
      credit: credit ?? `the author of ${title}`,
      words: wordsOf(definition.words),
      template: `ruleset: ${JSON.stringify(id)}\n`,
      engine,
      plugin,
    },
    isEvenHanded: () => definition.evenHanded === true,
    ...{ sheet: schemaOf(definition.sheet), rules: schemaOf(definition.rules), field },
  };
  if ('play' in definition && definition.prices !== undefined) return withLimits(withPrices(ruleset, definition), true);
  return withLimits(ruleset, definition.rules !== undefined);
}

/** The functions of a definition that run outside any battle. */
const COLD_HOOKS = ['resolve', 'profile', 'bill', 'optionNames', 'itemNames', 'checkSetup'] as const;

/** What is not an Error has no stack to show whose fault it is. */
function namingThrows(ruleset: Ruleset): Ruleset {
  const hooks = COLD_HOOKS.filter((name) => ruleset[name]).map((name) => {
    const hook = (...args: unknown[]): unknown => {
      try {
        return (ruleset[name] as (...args: unknown[]) => unknown)(...args);
      } catch (cause) {
        if (cause instanceof Error) throw cause;
        throw new RunError(`The plug-in "${ruleset.id}" failed in "${name}": ${reasonOf(cause)}`, { cause });
      }
    };
    return [name, hook] as const;
  });
  return { ...ruleset, ...Object.fromEntries(hooks) };
}

export async function rulesetOf(definition: Definition, id: string, plugin: PluginFile): Promise<Ruleset> {
  const ruleset = await complete(definition, id, plugin);
  if (
    typeof ruleset.engine?.compile !== 'function' ||
    !Array.isArray(ruleset.engine.events) ||
    !Array.isArray(ruleset.engine.statuses)
  ) {
    throw new Error('Its engine needs "compile", "events" and "statuses".');
  }
  return namingThrows(ruleset);
}
