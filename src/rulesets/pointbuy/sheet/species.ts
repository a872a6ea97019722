/** What follows from a Pokémon's species and types. */
import type { Species } from '../../../dex/data.js';
import { dexOf, type Dex } from '../../../dex/dex.js';
import type { Build } from '../build.js';
import type { Prerequisite } from '../catalog/entry.js';
import type { Rules } from '../rules.js';

/** The STAB in a sheet's accuracy. It stays the rulebook's, so that `rules.stab` changes the battle and not the bill. */
export function printedStab(types: readonly string[], attackType: string): number {
  return types.includes(attackType) ? 1 : 0;
}

export function speciesOf(build: Build, rules: Rules): Species | undefined {
  return build.species === null ? undefined : dexOf(rules.generation).species.get(build.species);
}

export function dieOf(species: Species, { dieByStage }: Rules): number {
  if (species.legendary) return dieByStage.legendary;
  return [dieByStage.last, dieByStage.oneToGo][species.stagesLeft] ?? dieByStage.twoToGo;
}

export function maxSizeOf(die: number, { maxSize }: Rules): number {
  return die < 8 ? maxSize.d6 : die < 10 ? maxSize.d8 : die < 12 ? maxSize.d10 : maxSize.d12;
}

/** The multipliers other than 1, with any overrides. */
export function chartOf(
  dex: Dex,
  types: readonly string[],
  overrides?: ReadonlyMap<string, number>,
): Record<string, number> {
  return Object.fromEntries(dex.chartFor(types, overrides));
}

/** A homebrew Pokémon has no abilities or learnset to check, so it is held only to a prerequisite that names a type. */
export function qualifies(
  requires: Prerequisite | undefined,
  types: readonly string[],
  species: Species | undefined,
  rules: Rules,
): boolean {
  if (!requires || requires.types?.some((type) => types.includes(type))) return true;
  if (!species) return !requires.types;
  if (requires.legendary && species.legendary) return true;
  if (requires.abilities?.some((ability) => species.abilities.includes(ability))) return true;
  const dex = dexOf(rules.generation);
  return (requires.learns ?? []).some((name) => {
    const move = dex.moves.get(name);
    return move !== undefined && dex.canLearn(species, move);
  });
}
