/** A scenario's own traits, effects and powers, put together from the rulebook's triggers and outcomes. */
import { z } from 'zod';
import { kebab, nameKey } from '../../sim/names.js';
import { anyNames } from '../shared/values.js';
import { CATALOG } from './catalog/index.js';
import { STATUSES } from './catalog/statuses.js';

const MOST_OF_A_KIND = 50;
const amount = (most: number): z.ZodOptional<z.ZodInt> => z.int().min(1).max(most).optional();
const bonus = z.int().min(-20).max(20).optional();
const statuses = z.array(z.enum(STATUSES)).optional();

const common = {
  cost: z.number().min(-1000).max(1000),
  // For its own Pokémon.
  heal: amount(1000),
  cure: z.union([z.literal('all'), z.array(z.enum(STATUSES))]).optional(),
  boon: z.strictObject({ defense: bonus, accuracy: bonus, dice: amount(6) }).optional(),
  selfDamage: amount(1000),
};
/** For the other Pokémon: the attacker, or the target. */
const harms = {
  damage: amount(1000),
  inflict: z.enum(STATUSES).optional(),
  ongoing: amount(1000),
  flinch: amount(100),
};

const trait = z.strictObject({
  ...common,
  ...harms,
  when: z.enum(['attacked', 'attacked-adjacent', 'hit', 'damaged', 'attacking']).optional(),
  armor: amount(20),
  accuracy: bonus,
  prevents: statuses,
});
const effect = z.strictObject({ ...common, ...harms, when: z.enum(['hit', 'used']).default('hit') });
const power = z.strictObject(common);

export type HomebrewTrait = z.output<typeof trait>;
export type HomebrewEffect = z.output<typeof effect>;
export type HomebrewOutcomes = Omit<HomebrewEffect, 'cost' | 'when'>;

const HARMS = ['damage', 'inflict', 'flinch'] as const;
const OUTCOMES = [...HARMS, 'heal', 'cure', 'boon', 'selfDamage'] as const;

/** What is wrong with one definition, as the rest of a sentence that begins with its name. */
function faultOf(kind: string, made: Partial<HomebrewTrait | HomebrewEffect>): string | undefined {
  const has = (keys: readonly string[]): boolean => keys.some((key) => key in made);
  if (!has([...OUTCOMES, 'armor', 'accuracy', 'prevents']))
    return `does nothing. Give it an outcome, such as "heal: 2"`;
  if (kind === 'traits' && has(OUTCOMES) && made.when === undefined) return 'needs a "when", such as "when: hit"';
  if (kind === 'traits' && !has(OUTCOMES) && made.when !== undefined) return 'has a "when" but no outcome';
  if (has(HARMS) && (made.when === 'attacking' || made.when === 'used'))
    return `has no foe to harm when "${made.when}"`;
  if ((made.inflict === 'Ongoing Damage') !== (made.ongoing !== undefined)) {
    return 'needs "inflict: Ongoing Damage" and "ongoing", the HP that each failed save costs, together';
  }
  return undefined;
}

/** Adds the faults of a scenario's homebrew. `priced` are the ids that already have a price. */
export function checkHomebrew(homebrew: PointBuyHomebrew, priced: readonly string[], context: z.RefinementCtx): void {
  const official = Object.values(CATALOG).flatMap((entries: (typeof CATALOG)[keyof typeof CATALOG]) =>
    [...entries.values()].flatMap(({ name, aliases = [] }) => [name, ...aliases]),
  );
  const taken = new Set([...official, ...priced, 'secondary', 'encounter', 'encounter-power', 'targets'].map(nameKey));
  for (const [kind, entries] of Object.entries(homebrew)) {
    Object.entries<Partial<HomebrewTrait | HomebrewEffect>>(entries).forEach(([name, made], index) => {
      let fault = faultOf(kind, made);
      if (taken.has(nameKey(name))) fault = 'is already the name of something else. Choose another';
      else if (kebab(name) === '' || /\d$|stab$/i.test(name))
        fault = 'needs a name that ends in a letter, and not in "STAB"';
      else if (index === MOST_OF_A_KIND) fault = `is one too many: the limit is ${MOST_OF_A_KIND} of a kind`;
      taken.add(nameKey(name));
      if (fault) context.addIssue({ code: 'custom', path: ['homebrew', kind, name], message: fault });
    });
  }
}

export const homebrewSchema = z.strictObject({
  traits: anyNames(z.record(z.string(), trait)).default({}),
  effects: anyNames(z.record(z.string(), effect)).default({}),
  powers: anyNames(z.record(z.string(), power)).default({}),
});
export type PointBuyHomebrew = z.output<typeof homebrewSchema>;
