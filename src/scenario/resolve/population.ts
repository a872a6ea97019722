/** Whose hands prices are measured in. */
import { z } from 'zod';
import type { Problems } from '../input-error.js';
import type { Node } from '../parse/tree.js';
import { validate } from './validate.js';

export const POPULATIONS = ['typical', 'competitive', 'scenario'] as const;
export type PopulationName = (typeof POPULATIONS)[number];

/** What is wrong is reported, and stands at the default. */
export function readPopulation(node: Node | undefined, problems: Problems): PopulationName {
  return (node && validate(z.enum(POPULATIONS), node, { path: ['population'] }, problems)) ?? 'typical';
}
