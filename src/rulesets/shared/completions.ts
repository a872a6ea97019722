import { dexOf } from '../../dex/dex.js';

/** For `Ruleset.completions`: the names in the dex, by the keys that the rulesets' sheets share. */
export function dexCompletions({ generation }: { generation: number }): Record<string, readonly string[]> {
  const { species, moves, types, abilities, items, natures } = dexOf(generation);
  return {
    species: species.names,
    ...{ moves: moves.names, like: moves.names, types: types.names, type: types.names, chart: types.names },
    ...{ ability: abilities.names, item: items.names, nature: natures.names },
    gender: ['male', 'female', 'none'],
  };
}
