/** The judgements of `greedy` that no rule decides. Being the one left standing is worth 1. */
export const Weight = {
  /** What all of a Pokémon's HP is worth beside its standing: little in the last fight, and much while others follow. */
  hp: { lastFight: 0.08, moreToCome: 2 },
  /** A switch must gain this much, since the bad matchup is often only put off. */
  switchMargin: 0.3,
  /** The chance that the foe finds its best answer. */
  wariness: 0.9,
  /** What a result is worth for coming a turn later, so that nothing is put off for ever. */
  patience: 0.998,
  /** The share of an attack's damage that counts each turn, by how it holds its user. */
  pace: { hiding: 0.9, twoTurns: 0.5, rampage: 0.7 },
  /** What recoil counts for beside damage dealt, in choosing the attack to go on with. */
  recoil: 0.7,
  /** A forecast Pokémon heals once this share of the healing would be of use. */
  healsAt: 0.8,
  /** Between actions that the forecast cannot tell apart: damage now, then more PP, and for a plan the lower power. */
  ties: { damage: 1e-3, pp: 1e-7, power: 1e-9 },
};
