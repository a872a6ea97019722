/** The files of the community's data set, whose values vary in case and spelling. */
import { z } from 'zod';
import { wholeNumber } from '../../shared/values.js';
import { ATTRIBUTES, RANKS, type Attributes } from '../build.js';
import type { SpeciesStats } from './derive-species.js';
import { named } from './named.js';
import { titled } from './points.js';

const THIRD_EDITION = 'This looks like the v3.0 data, and only Pokérole 2.0 is played. Name the v2.0 folder.';

/** An empty string means none. */
function optional<Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | undefined>> {
  return z.preprocess((input) => (input === '' || input === null ? undefined : input), schema.optional()).optional();
}

const words = z.string().trim().min(1);
const text = optional(z.string().trim());
const count = optional(wholeNumber(-100, 100));

const learned = z
  .string()
  .refine((name) => !/^(rookie|standard|advanced|expert)$/i.test(name.trim()), { error: THIRD_EDITION })
  .pipe(named('rank', RANKS));

export const speciesFile = z
  .object({
    Type1: words,
    Type2: text,
    BaseHP: wholeNumber(1, 1000),
    ...Object.fromEntries(
      ATTRIBUTES.flatMap((name) => [titled(name), `Max${titled(name)}`]).map((key) => [key, wholeNumber(1, 20)]),
    ),
    Ability1: text,
    Ability2: text,
    Weight: optional(z.object({ Kilograms: optional(z.coerce.number().min(0)) })),
    Moves: z.array(z.object({ Learned: learned, Name: words })),
  })
  .transform((file) => {
    const numbers = (prefix: string): Attributes =>
      Object.fromEntries(
        ATTRIBUTES.map((name) => [name, (file as Record<string, unknown>)[prefix + titled(name)]]),
      ) as Attributes;
    const stats: SpeciesStats = {
      types: [file.Type1, file.Type2].flatMap((type) => type || []),
      baseHp: file.BaseHP,
      weight: file.Weight?.Kilograms ?? 0,
      starting: numbers(''),
      limits: numbers('Max'),
      abilities: [file.Ability1, file.Ability2].flatMap((name) => name || []),
    };
    return { stats, learnset: file.Moves };
  });
export type SpeciesFile = z.output<typeof speciesFile>;

export const moveFile = z.object({
  Type: words,
  Category: words,
  Power: wholeNumber(0, 20),
  Damage1: text,
  Damage2: text,
  Accuracy1: z.string(),
  Accuracy2: text,
  Target: words,
  Effect: text,
  Attributes: optional(
    z.looseObject({
      Priority: count,
      BlockDamagePool: count,
      AccuracyReduction: optional(wholeNumber(-10, 10).refine((value) => value >= 0, { error: THIRD_EDITION })),
    }),
  ),
  AddedEffects: optional(
    z.looseObject({
      Ailments: optional(z.array(z.object({ Type: words, Affects: text, ChanceDice: count }))),
      StatChanges: optional(
        z.array(z.object({ Stats: z.array(words), Stages: wholeNumber(-10, 10), Affects: text, ChanceDice: count })),
      ),
      Heal: optional(z.object({ Type: words })),
      FixedDamage: optional(z.object({ Type: words, Value: optional(z.coerce.number()) })),
      TerrainEffect: text,
    }),
  ),
});
export type MoveFile = z.output<typeof moveFile>;
