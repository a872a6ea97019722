/** The keys that every ruleset's sheet has. */
import { z } from 'zod';
import type { Species } from '../../dex/data.js';
import { wholeNumber, written } from './values.js';

export type Gender = 'male' | 'female' | 'none';

const GENDERS = new Map<string, Gender>([
  ...['male', 'm', '♂'].map((word) => [word, 'male'] as const),
  ...['female', 'f', '♀'].map((word) => [word, 'female'] as const),
  ...['none', 'n', 'genderless', 'unknown'].map((word) => [word, 'none'] as const),
]);

export const gender = written('male, female or none', (text) => GENDERS.get(text));

/** Null for a species that may be either. */
export function genderOf({ genderRatio: { male, female } }: Species): Gender | null {
  return male > 0 ? (female > 0 ? null : 'male') : female > 0 ? 'female' : 'none';
}

/** The ruleset checks `hp` against the maximum, and `status` against its own statuses. */
export const start = z.strictObject({
  hp: wholeNumber(1, 1_000_000).optional().describe('The HP that it has left.'),
  status: z.string().optional().describe('A status that it already has.'),
});

export const level = wholeNumber(1, 100);

/** To spread into a sheet's schema. */
export const commonSheetKeys = {
  gender: gender.optional().describe('male, female or none.'),
  start: start.optional().describe('For one that comes to the fight hurt.'),
};
