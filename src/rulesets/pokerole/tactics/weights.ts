/** The judgements that `greedy` plays by. Worth is counted in shares of the HP that a Pokémon has left. */
export const weights = {
  knockout: 0.35, // beyond the HP that a knockout takes
  chipDamage: 0.5, // a round, from clashes and critical hits, whatever the defenses
  willPoint: 0.3, // what a point would have bought in rerolls or against pain
  sacrifice: 0.4, // the cost of fainting by choice, beyond the HP given up
  // The order of a round.
  patience: 0.75, // a later action may not come, or be made harder by a reaction
  wariness: [0.7, 0.45, 0.3, 0.3, 0.3], // by step, the share counted of the risk of a reaction, which is then spent
  charged: 0.7, // the share kept by a move that must be charged first
  successive: 0.3, // the share of its next use that a successive move is given
  negligible: 0.002, // a move worth no more is left out of the plan
  firstStrike: 0.02, // going first, when neither can fall to one blow
  decisiveStrike: 0.5, // going first, for each unit of risk above `deadly`
  deadly: 0.5, // the expected loss above which one blow may end the fight
  earlyShield: 0.5, // the share that a shield gains by coming before the blow
  // Reactions.
  clashGuard: 0.7, // a clash kept in hand, against an evasion
  laterThreat: 0.6, // the share of the foe's next attack that a reaction is kept for
  doomed: 0.7, // the expected loss above which a Pokémon's own plans start to count less
  doomedSpan: 0.65, // from there to a certain knockout, where they count for nothing
  shieldNeeded: 0.15, // how often a shield meets a blow that no reaction would have stopped
  // Changes that last.
  setUpRounds: 0.55, // gone before a change pays
  lastingChange: 0.8, // the share counted of what a changed stat or a barrier adds
  dodging: 0.05, // a point of Dexterity or evasion, for evading
  statPoint: 0.08, // a point of change that is wiped away
  // Statuses: spans in rounds, then shares of a round's worth.
  restOfRound: 0.5,
  beforeFirstTick: 0.4,
  leastTicks: 0.2,
  burnRounds: 1.5,
  frozenRounds: 1.8,
  frozenRoundsWithBreaker: 0.7,
  wakingPerInsight: 2.5, // successes a round
  helpless: 0.25, // the share of the foe's damage that reactions would have stopped
  dozing: 0.3, // what the foe gains on one that puts itself to sleep, beyond the time that waking takes
  flinch: 0.4,
  disabled: 0.15,
  confused: 0.45,
  inLove: 0.5,
  paralysisCure: 0.2,
  leastBurnProgress: 0.1, // successes
  // Rarer moves.
  drainRounding: 0.25, // HP lost to rounding down
  survivedRecoil: 0.3, // the share counted of recoil from a knockout
  recharge: 0.45, // the share of a round's damage that is lost
  mostRecharge: 0.5,
  rampage: 3, // times the cost of its confusion, which comes even on a miss
  binding: 0.5, // the share counted of the damage that a hold will do
  doubleTeam: 0.1,
  destinyBond: 0.6, // for each unit of threat above `deadly`
  forcedSwitch: 0.5, // the share of the leaver's threat that is removed
  hindrance: 0.03, // barring a foe from something that it may not have wanted
  paidHp: 1.3, // HP paid for a move, which also brings pain nearer
  decoy: 0.6, // the share of the foe's next blow that a decoy is expected to take
  heldItem: 0.05,
  goingFirst: 0.03, // a round
  drawing: 0.5, // the share counted of the harm that an ally is spared
  // Trainers.
  switchMargin: 0.9, // the edge that a reserve must add before a switch is worth its risk
  switching: 0.15, // for each unit of edge beyond that margin
  cover: 0.05,
  itemKept: 0.1,
  // Ties, which would otherwise be settled by lot and so could not be remembered.
  maxMoveFactor: 1.01,
  nudge: 0.001,
  clashMoveKept: 1e-4,
  forPassing: 1e-6,
  precedence: 1e-8,
} as const;
