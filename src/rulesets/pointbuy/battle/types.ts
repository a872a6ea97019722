/** Types as small integers, and sets of them as bits. */
export const TYPES = [
  ...['Normal', 'Fighting', 'Flying', 'Poison', 'Ground', 'Rock', 'Bug', 'Ghost', 'Steel'],
  ...['Fire', 'Water', 'Grass', 'Electric', 'Psychic', 'Ice', 'Dragon', 'Dark', 'Fairy'],
];

const INDICES = new Map(TYPES.map((type, index) => [type, index]));

export function typeIndex(type: string): number {
  const index = INDICES.get(type);
  if (index === undefined) throw new Error(`There is no type "${type}".`);
  return index;
}

export function typeMask(types: readonly string[]): number {
  return types.reduce((mask, type) => mask | (1 << typeIndex(type)), 0);
}
