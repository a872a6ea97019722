/** A JSON Schema of a scenario, for editors. It describes the usual spellings; the loader takes looser ones too. */
import { z, type ZodType } from 'zod';
import { RULESET_IDS } from '../../rulesets/registry.js';
import type { Ruleset } from '../../sim/ruleset.js';
import { STYLE_NAMES } from '../../sim/styles/index.js';
import { LIMITS } from '../limits.js';
import { KEYS, FORMAT } from '../parse/keys.js';
import { FIGHT_NAMES } from './fights.js';
import { POPULATIONS } from './population.js';
import { takesCost } from './cost.js';
import { longhand } from './tactics.js';

type Schema = Record<string, unknown>;

const TEXT = { type: 'string' };
const NOTHING = { type: 'null' };
const NAME = { anyOf: [TEXT, { type: 'number' }] };

const either = (...anyOf: Schema[]): Schema => ({ anyOf });
const listOf = (items: Schema): Schema => ({ type: 'array', items });
const oneOrMore = (item: Schema): Schema => either(item, listOf(item));
const named = (value: Schema): Schema => ({ type: 'object', additionalProperties: either(value, NOTHING) });
const keyed = (properties: Schema): Schema => ({ type: 'object', properties, additionalProperties: false });
const count = (minimum: number, maximum: number): Schema => either({ type: 'integer', minimum, maximum }, TEXT);
const defined = (name: string): Schema => ({ $ref: `#/definitions/${name}` });

/** In any block a key may be left to a file beneath, or be null to delete it there. */
function layered(schema: Schema): Schema {
  if (!schema.properties) return schema;
  const keys = Object.entries(schema.properties as Record<string, Schema>).map(([key, value]) => [
    key,
    { description: value.description, ...either(layered(value), NOTHING) },
  ]);
  return { ...schema, required: undefined, properties: Object.fromEntries(keys) };
}

function converted(schema: ZodType): Schema {
  const json = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      delete jsonSchema.otherReadings;
      // What is read before it is checked may also be written short, as one name or a line of them.
      const { def } = zodSchema._zod;
      if (def.type !== 'pipe' || def.in._zod.def.type !== 'transform') return;
      const { description, ...long } = jsonSchema;
      for (const key of Object.keys(long)) Reflect.deleteProperty(jsonSchema, key);
      const pair = { type: 'object', maxProperties: 1, additionalProperties: { type: 'number' } };
      Object.assign(jsonSchema, { description }, either(long, TEXT, ...(long.type === 'string' ? [pair] : [])));
    },
  });
  return layered({ ...json, $schema: undefined });
}

export function scenarioSchema(ruleset: Ruleset): Schema {
  const sheet = converted(ruleset.sheet);
  const cost = { description: 'Its points in an army, for rebalance --by cost.', type: 'number', minimum: 0 };
  const tactics = { description: 'How it plays.', ...defined('tactics') };
  const trainer = either(oneOrMore(NAME), keyed({ bench: oneOrMore(NAME), items: oneOrMore(TEXT) }));
  const share = either({ type: 'number', minimum: 0, maximum: LIMITS.fightShare }, TEXT, NOTHING);
  const described: Record<string, [description: string, schema: Schema]> = {
    format: ['The layout of this file.', { const: FORMAT }],
    title: ['Shown on the report.', NAME],
    extends: ['Files that this one is laid over.', oneOrMore(TEXT)],
    import: ['Files of more builds: forum sheets, a Showdown export, CSV or TSV.', oneOrMore(TEXT)],
    ruleset: ['A built-in ruleset, or the path of a game file or a plug-in.', either({ enum: RULESET_IDS }, TEXT)],
    seed: ['The same seed gives the same battles.', count(0, LIMITS.seed)],
    battles: ['For each matchup, such as 100000, 250k or 2M.', count(1, LIMITS.battles)],
    precision: ["Instead of battles: how near each win rate's 95% interval must be, as 0.002 or 0.2%.", NAME],
    maxRounds: ['A battle that has not ended by then is a timeout.', count(1, LIMITS.maxRounds)],
    tactics: ['How builds play, unless they have tactics of their own.', defined('tactics')],
    rules: ['House rules.', converted(ruleset.rules)],
    field: ['Where the battle is fought.', converted(ruleset.field)],
    data: ['A folder of data, for a ruleset that reads one.', TEXT],
    level: ['For every build that has no level, rank or budget.', { type: 'integer', minimum: 1 }],
    builds: [
      'Names, each with its sheet.',
      named({
        ...sheet,
        properties: { ...(takesCost(ruleset) && { cost }), ...(sheet.properties as Schema), tactics },
      }),
    ],
    teams: ['Names, each with its builds.', named(either(trainer, keyed({ together: listOf(trainer) })))],
    matchups: ['Pairs of builds or teams.', listOf(either({ ...listOf(NAME), minItems: 2, maxItems: 2 }, TEXT))],
    overBudget: ['What becomes of a build that costs more than its budget.', { enum: ['error', 'allow', 'refit'] }],
    variants: ['Names, each with keys to lay over this scenario.', named({ type: 'object' })],
    pricing: [
      'The classes of builds to study.',
      ruleset.market ? oneOrMore(converted(ruleset.market.classSchema)) : {},
    ],
    population: ['Whose hands an audit measures prices in.', { enum: POPULATIONS }],
    fights: [
      "Kinds of fight, each with its share of an audit's worths.",
      keyed(Object.fromEntries(FIGHT_NAMES.map((name) => [name, share]))),
    ],
    checks: ['Bounds for "evenmatch check".', listOf({ type: 'object' })],
  };
  const properties = KEYS.map((key) => {
    const [description, schema] = described[key] ?? [];
    return [key, schema ? { description, ...either(schema, NOTHING) } : {}];
  });
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `An evenmatch scenario under ${ruleset.id}`,
    ...keyed({ $schema: TEXT, ...Object.fromEntries(properties) }),
    definitions: { tactics: either({ enum: STYLE_NAMES }, converted(longhand)) },
  };
  return JSON.parse(JSON.stringify(schema)) as Schema;
}
