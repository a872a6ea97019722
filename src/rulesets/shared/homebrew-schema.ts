/** Species and moves as a scenario writes them out, in the dex's own terms. */
import { z } from 'zod';
import type { Condition, Fraction } from '../../dex/move.js';
import { group, rule } from './rule.js';
import { commonSheetKeys, level } from './sheet-keys.js';
import { anyNames, multiplier, nameList, wholeNumber, written } from './values.js';

const name = z.string({ error: 'Expected a name.' }).trim().min(1, 'Expected a name.');
const types = nameList(/[,/]/).refine((list) => list.length === 1 || list.length === 2, 'must name one or two types');

/** Any of the six stats. */
export function statBlock(most: number): z.ZodType<Partial<Record<(typeof STAT_IDS)[number], number>>> {
  const stat = wholeNumber(1, most).optional();
  return z.strictObject({ hp: stat, atk: stat, def: stat, spa: stat, spd: stat, spe: stat });
}
export const STAT_IDS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe'] as const;

/** The id that results keep for a written status, the dex's word for it, and the ways to write it. */
export const STATUS_WORDS: [id: string, Condition, RegExp][] = [
  ['brn', 'burn', /^(brn|burn(ed|t)?)$/],
  ['frz', 'freeze', /^(frz|freeze|frozen)$/],
  ['par', 'paralysis', /^(par|paraly(sis|[sz]ed?))$/],
  ['psn', 'poison', /^(psn|poison(ed)?)$/],
  ['tox', 'bad poison', /^(tox|toxic|bad(ly)?poison(ed)?)$/],
  ['slp', 'sleep', /^(slp|a?sleep)$/],
  ['confusion', 'confusion', /^confus(ion|ed?)$/],
  ['flinch', 'flinch', /^flinch(ing)?$/],
];
const status = written(
  'burn, freeze, paralysis, poison, toxic, sleep, confusion or flinch',
  (text) => STATUS_WORDS.find(([, , words]) => words.test(text))?.[0],
);

const percent = (text: string): number | undefined =>
  /^\d+%?$/.test(text) && parseInt(text) >= 1 && parseInt(text) <= 100 ? parseInt(text) : undefined;

const stage = wholeNumber(-6, 6).optional();
const boosts = z.strictObject({
  atk: stage,
  def: stage,
  spa: stage,
  spd: stage,
  spe: stage,
  accuracy: stage,
  evasion: stage,
});

const share = multiplier.refine((value) => value <= 1, 'must be a share from 0 to 1, such as 1/2');

/** The simplest fraction that is within a thousandth. */
export function asFraction(value: number): Fraction {
  let below = 1;
  while (Math.abs(Math.round(value * below) / below - value) > 0.001) below++;
  return [Math.round(value * below), below];
}

const CATEGORIES = ['Physical', 'Special', 'Status'] as const;

const moveKeys = {
  like: name.optional().describe('A real move to start from.'),
  type: name.optional(),
  category: written('physical, special or status', (text) =>
    CATEGORIES.find((category) => category.toLowerCase() === text),
  ).optional(),
  power: wholeNumber(0, 1000).optional(),
  accuracy: written('a percentage from 1 to 100, or always', (text) =>
    text === 'always' ? ('always' as const) : percent(text),
  ).optional(),
  pp: wholeNumber(1, 100).optional(),
  priority: wholeNumber(-7, 7).optional(),
  contact: z.boolean().optional(),
  highCritical: z.boolean().optional(),
  status: status.optional().describe('What it inflicts on the target.'),
  boosts: boosts.optional().describe("Changes to the target's stat stages."),
  selfBoosts: boosts.optional().describe("Changes to the user's stat stages."),
  chance: written('a percentage from 1 to 100', percent).optional().describe("Of an attack's status and boosts."),
  drain: share.optional().describe('Of the damage dealt.'),
  recoil: share.optional().describe('Of the damage dealt.'),
  heal: share.optional().describe("Of the user's maximum HP."),
  hits: written('a number of hits up to 10, or 2-5', (text) =>
    text === '2-5' ? text : /^([1-9]|10)$/.test(text) ? Number(text) : undefined,
  ).optional(),
};

const moveSchema = z.strictObject(moveKeys);
export type WrittenMove = z.output<typeof moveSchema>;

const speciesSchema = z.strictObject({
  like: name.optional().describe('A real species to start from.'),
  types: types.optional(),
  baseStats: statBlock(255).optional(),
  abilities: nameList().optional(),
  weightKg: z.number().positive().max(10_000).optional(),
  moves: nameList().optional().describe('The moves that it can learn, at any level.'),
});
export type WrittenSpecies = z.output<typeof speciesSchema>;

/** The schema of `rules.homebrew`. */
export const homebrew = group({
  species: rule(
    anyNames(z.record(z.string(), speciesSchema)),
    {},
    'Species of your own, by name: types, baseStats, abilities, weightKg and moves, or like and what differs.',
  ),
  moves: rule(
    anyNames(z.record(z.string(), moveSchema)),
    {},
    'Moves of your own, by name: type, category, power, accuracy, pp and effects, or like and what differs.',
  ),
});
export type Homebrew = z.output<typeof homebrew>;

/** One entry of a sheet's `moves`. */
export const moveEntry = z.union([name, z.strictObject({ name, ...moveKeys })]);
export type MoveEntry = z.output<typeof moveEntry>;

export const moveList = z.preprocess(
  (input: z.input<typeof moveEntry>[] | string) => (typeof input === 'string' ? nameList().parse(input) : input),
  z.array(moveEntry, { error: 'Expected a list of moves.' }).min(1).max(24),
);

/** To spread into the sheet of a ruleset whose builds are a species, a level and moves. */
export const levelSheetKeys = {
  species: name.optional().describe("Without types, it is the build's name."),
  types: types.optional().describe("For a homebrew Pokémon, or in place of the species' own."),
  baseStats: statBlock(255).optional().describe("For a homebrew Pokémon, or in place of the species' own."),
  level,
  moves: moveList.optional().describe('Names, or moves written out. Left out, a set that it could have learned.'),
  ...commonSheetKeys,
};
