/** The judgements of `greedy` that no rule decides. */
export const Weight = {
  /** As shares of a Pokémon: what a switch must save, since the foe can answer it, and each point of running bonus. */
  switch: { margin: 0.4, perBonus: 0.04 },
  /** Two that would each need more turns than this for a knockout are in a deadlock. */
  deadlock: 60,
  /** How much dearer HP is in a Pokémon that would sweep the rest of the foe's team, and cheaper in a hopeless one. */
  dearness: 1,
  /** The part of a turn that attacking first is taken to save. */
  headStart: 0.3,
  /** HP given to the bench may never be needed: the share that counts, and caps on its turns and its patient's edge. */
  bench: { share: 0.7, mostTurns: 6, mostEdge: 1.5 },
  /** What multiplies the share of an item that is wasted and the chance of fainting first; and a tie-break by size. */
  item: { waste: 4, risk: 8, thrift: 1e-6 },
  /** What a whole bar of HP is worth beside the chance of winning this duel, with no duel to follow and with one. */
  hp: { lastDuel: 0.02, moreToCome: 0.15 },
  /** What a counter must gain over a plain defence: more in a team fight if it may fail and hurt. */
  counterMargin: { least: 1e-5, gamble: 0.04 },
  /**
   * From a lead in turns to a chance of winning: the turns for attacking next, and the factor and floor of variance.
   * Counters and running bonuses, which the race leaves out, make a lead less safe than it looks.
   */
  race: { nextTurn: 0.7, variance: 2, leastVariance: 1e-3 },
};
