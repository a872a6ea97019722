import { z } from 'zod';
import { NameTable } from '../../../dex/name-table.js';
import { commonSheetKeys, level } from '../../shared/sheet-keys.js';
import { nameList, wholeNumber } from '../../shared/values.js';
import { ATTRIBUTES, CHANGEABLE, FEATURES, MAX_MOVES, POOL_STATS, RANKS, SKILLS, SOCIALS, TARGETS } from '../build.js';
import type { Feature, Pool } from '../build.js';
import { RULE_NAMES } from '../catalog/moves/index.js';
import { STATUSES, STATUS_ALIASES } from '../catalog/statuses.js';
import { SKY_NAMES } from '../catalog/weathers.js';
import { named } from './named.js';

const STAT_TABLE = new NameTable(POOL_STATS, String, [
  ['dex', 'dexterity'],
  ['str', 'strength'],
  ['vit', 'vitality'],
]);
const SKILL_TABLE = new NameTable(SKILLS, String, [
  ['evade', 'evasion'],
  ['athletics', 'athletic'],
]);

/** Reads "dexterity + brawl" or "tough/cute + perform". */
export function readPool(text: string): Pool | undefined {
  const parts = text.split('+').map((part) => part.split('/').filter((name) => name.trim() !== ''));
  const stats = parts[0].flatMap((name) => STAT_TABLE.get(name) ?? []);
  const skills = (parts.at(1) ?? []).flatMap((name) => SKILL_TABLE.get(name) ?? []);
  return stats.length > 0 && stats.length + skills.length === parts.flat().length ? { stats, skills } : undefined;
}

export const poolText = ({ stats, skills }: Pool): string =>
  [stats.join('/'), skills.join('/')].filter(Boolean).join(' + ');

const pool = z.string().refine((text) => readPool(text) !== undefined, {
  error: `Expected an attribute and a skill, such as "dexterity + brawl". The skills are ${SKILLS.join(', ')}.`,
});

function optionals<Key extends string, Value extends z.ZodType>(
  keys: readonly Key[],
  value: Value,
): Record<Key, z.ZodOptional<Value>> {
  return Object.fromEntries(keys.map((key) => [key, value.optional()])) as Record<Key, z.ZodOptional<Value>>;
}

const attributes = z.strictObject(optionals(ATTRIBUTES, wholeNumber(1, 20)));

const effect = z
  .strictObject({
    status: named('status', STATUSES, STATUS_ALIASES).optional(),
    stat: named('stat', CHANGEABLE).optional(),
    change: wholeNumber(-10, 10).optional(),
    chanceDice: wholeNumber(0, 20).optional(),
    on: z.enum(['user', 'target']).optional(),
  })
  .refine(({ status, stat, change }) => (status ? stat === undefined && change === undefined : stat && change), {
    error: 'An effect needs either a "status", or a "stat" and its "change".',
  });

const move = z.strictObject({
  name: z.string().min(1),
  type: z.string().optional(),
  category: named('category', ['physical', 'special', 'support'], [['status', 'support']]).optional(),
  power: wholeNumber(0, 20).optional(),
  accuracy: pool.optional(),
  reducedAccuracy: wholeNumber(0, 10).optional(),
  priority: wholeNumber(-10, 10).optional(),
  target: named('target', TARGETS).optional(),
  effects: z.array(effect).max(20).optional(),
  damage: named('attribute', ATTRIBUTES).optional(),
  setDamage: wholeNumber(0, 100).optional(),
  successive: wholeNumber(1, 5).optional(),
  heal: named('heal', ['basic', 'complete']).optional(),
  weather: named('weather', SKY_NAMES).optional(),
  byWeight: z.enum(['target', 'ratio']).optional(),
  binds: wholeNumber(0, 20).optional(),
  rule: named('special rule', RULE_NAMES).optional(),
  ...optionals(Object.keys(FEATURES) as Feature[], z.boolean()),
});
export type MoveSheet = z.output<typeof move>;

export const rank = named('rank', RANKS);

export const sheetSchema = z.strictObject({
  species: z.string().optional(),
  level: level.optional().describe('Gives it a rank, and has its points spent for it.'),
  rank: rank.optional(),
  types: nameList(/[,/]/).optional(),
  baseHp: wholeNumber(1, 1000).optional(),
  weight: z.number().positive().optional().describe('In kilograms.'),
  attributes: attributes.optional().describe('Totals.'),
  starting: attributes.optional().describe("The species' attributes before any points."),
  limits: attributes.optional(),
  social: z.strictObject(optionals(SOCIALS, wholeNumber(1, 20))).optional(),
  skills: z.strictObject(optionals(SKILLS, wholeNumber(0, 20))).optional(),
  moves: z
    .preprocess(
      (input) => (typeof input === 'string' ? input.split(',').map((name) => name.trim()) : input),
      z.array(z.preprocess((input) => (typeof input === 'string' ? { name: input } : input), move)).max(MAX_MOVES),
    )
    .optional(),
  ability: z.string().optional(),
  item: z.string().optional().describe('The item that it holds.'),
  dynamax: z.union([z.boolean(), z.literal('gigantamax')], { error: 'Expected true, false or gigantamax.' }).optional(),
  gigantamax: z.boolean().optional().describe('The same as "dynamax: gigantamax", as Showdown writes it.'),
  ...commonSheetKeys,
});
export type Sheet = z.output<typeof sheetSchema>;
