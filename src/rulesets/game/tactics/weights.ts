/** What the derived `greedy` makes of things that no forecast measures. */
export const WEIGHTS = {
  /** The least harm that a side is taken to do in a round, so that nothing is divided by 0. */
  leastThreat: 0.05,
  /** The share of a target's weight that goes by its threat for each HP, and the most that the ratio counts for. */
  focus: 0.7,
  mostFocus: 6,
  /** Rounds of its threat, for putting a fighter out. */
  kill: 0.5,
  victory: 20,
  /** How much of its edge over a free attack a limited one adds to a fighter's threat. */
  limited: 0.35,
  /** What using a limited action costs, and what a point of a stat that is spent is worth. */
  thrift: 0.02,
  /** For each HP of limited healing that would be lost. */
  waste: 10,
  /** Of a turn: for each one until the best attack is in range, and for ending within reach of every foe. */
  delay: 0.9,
  exposure: 0.45,
  /** The share of that exposure for a foe that needs one more turn to reach it. */
  later: 0.4,
  /** An attack of longer range is thought the better if it does this share of the harm. */
  safety: 0.7,
  /** For being nearer where that saves no whole turn, and against moving for nothing. */
  nearness: 0.05,
  restlessness: 1e-4,
};
