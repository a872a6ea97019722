/** The judgements of `greedy` that no rule decides. A worth is in rounds gained, unless its comment gives a unit. */
export const Weight = {
  /** What fainting costs beyond the HP that goes with it. */
  faint: 2,
  /** What a move or a power costs for its own sake, so that a Pokémon with nothing to gain does nothing. */
  effort: 1e-4,
  /** What a charge or a defence is worth in a duel, on a turn that has no other use. */
  idle: 3e-4,
  /** How much defence counts as a lull goes on, so that two careful Pokémon do not wait for ever. */
  patience: [1, 0.5, 0.2, 0.05],
  /** The least that a foe's turn counts for to a side that is ahead, as denying it also keeps off its effects. */
  leastWariness: 0.4,
  /** Bounds on how much more HP counts for on a team's most harmful and most frail member. */
  focus: { least: 0.5, most: 3 },
  /** Floors under HP a turn, turns a round, turns past the first, and the chance to hit, which are all divided by. */
  least: { rate: 0.4, pace: 0.1, extraPace: 0.3, hit: 0.1 },
  /** An attack's rating: the turns that Delayed takes, and multipliers for Priority, an encounter use and effects. */
  rating: { delayedTurns: 3, priority: 1.15, encounter: 0.125, mostPotency: 2.5 },
  /** The turns' work that one use of an attack with Confuses User costs in all. */
  confusesUserBurden: 2.6,
  /** A rough round under each status, as a share of a round's damage, in the order of `STATUSES`. */
  statusShares: [0.35, 0.9, 0.4, 0.35, 0.18, 0.18, 0, 0.12, 1, 0],
  /** Rough effects: turns for an instant one, rounds before a first save and after it, Ongoing's share of a hit, and a round of Paralysis out of range. */
  roughEffect: { instant: 0.5, firstRound: 0.4, mostRounds: 1.5, ongoing: 0.4, pinned: 0.6 },

  /** The bonus for a knockout, which is divided by the rounds that the attacker has left, or by `leastRounds`. */
  knockout: { bonus: 0.6, leastRounds: 0.4 },
  /** The share of an attack's worth that is left whatever it costs, and against a single Protect or a renewed one; and the most that a lone foe's traits take. */
  attack: { leastShare: 0.05, intoProtect: 0.1, intoRenewedProtect: 0.8, mostToll: 0.5 },
  /** The cost of a single use: thrown at Protect, as a share of a knockout with more foes to come, and in turns. */
  singleUse: { intoProtect: 0.1, overkill: 0.3, power: 0.2 },
  /** Turns for Priority: the share of what repeating it would gain, and a bonus for any use. */
  priority: { repeated: 0.5, bonus: 0.02 },
  /** The chance that a foe is in range next turn: as they stand, after a move, after the foe's move, or otherwise. */
  inRange: { already: 0.95, afterMove: 0.6, ifFoeComes: 0.3, otherwise: 0.02 },
  /** The chance that a foe is still in range of a charged attack, by when it is released and if the foe may move. */
  stays: { trapped: 0.9, thisRound: 0.95, thisRoundIfFree: 0.4, nextRound: 0.6, nextRoundIfFree: 0.3 },
  /** The chance that each foe past the first is in range of an attack with several targets. */
  furtherTarget: 0.5,

  /** The share of its work that Paralysis costs its victim, by whose range is longer and whether it can answer. */
  pinned: { helpless: 0.9, outranged: 0.6, outranging: 0.3, level: 0.3 },
  /** Shares of a status's plain cost: Taunt, Disable with an encounter attack to spare, and any on a sleeper. */
  status: { taunt: 0.5, disableWithSpare: 0.3, onSleeper: 0.3 },
  /** Freeze takes a round's last turns, which the battle may not reach; and Confusion does only part of a foe's work. */
  freeze: { share: 1, bonus: 0.05 },
  confusion: { mostOfFoesWork: 0.5 },
  /** The HP that rounding down takes from Ongoing Damage. */
  ongoingRounding: 0.25,
  /** The share of Push's or Pull's gain that counts while the user could still walk as far, and once it cannot. */
  shove: { beforeMoving: 0.2, afterMoving: 0.8 },

  /** The share of its forecast that each kind of power is credited with. Trading a turn for a turn gains nothing. */
  power: { defence: 0.75, weather: 0.7, spikes: 0.7, healing: 0.85, storm: 0.9, homebrew: 0.85 },
  /** What multiplies a defence in a duel: for each turn a round of an outranged foe, and if it bleeds. */
  scarcity: { outranged: 1, bleeding: 1.6 },
  /** The share credited to a boon to the next attack: judged roughly, judged in full, and when it is only renewed. */
  preparation: { rough: 0.9, fresh: 0.95, renewed: 0.5 },
  /** The chance that a foe next to Spikes steps away, by its range. */
  leavesSpikes: { ranged: 0.5, melee: 0.2 },
  /** What multiplies a storm's mean damage to its own side, and the turns for its likely knockout of a foe. */
  storm: { ownRisk: 1.6, knockout: 0.5 },
  /** A homebrew boon: turns for +1 on a roll, and HP for a die of damage that may miss. */
  boon: { perPoint: 0.15, perDie: 1.4 },
  /** The share of a foe's attacks that come when it is confused or asleep, and of a part turn that Protect stops. */
  threat: { confused: 0.5, asleep: 0.5, partBlocked: 0.8 },
  /** The chance that two hits knock out, as a line in one hit's share of the HP. */
  twoHits: { slope: 2.5, offset: 0.75 },

  /** A better moment for a once-a-battle trait grows likely from this many rounds left, over this many more. */
  betterMoment: { from: 0.8, over: 2 },
  /** What such a moment is worth, as a share of what the trait usually gains; `anySave` is in rounds. */
  keep: { reroll: 0.55, volatility: 0.6, save: 0.25, anySave: 0.02, initiative: 0.5, purePower: 0.8 },
  /** Turns that a reroll of volatility must gain, and that a whole die of initiative is worth for going first. */
  reroll: { volatilityMargin: 0.1, goingFirst: 0.4 },
  /** A knockout that is likelier than this has no need of Pure Power. */
  sureKnockout: 0.95,

  /** In a crowd: how much next round's reach counts, and reach that needs the foe to close in. */
  reach: { nextRound: 0.3, ifFoeCloses: 0.7 },
  /** What multiplies harm that its allies would not have drawn, as they could have shared the fight by going in together. */
  aheadOfAllies: 1.5,
  /** What multiplies harm in a crowd from a foe of longer reach, once the fight is on: keeping away only puts it off. */
  outreached: 0.05,
  /** The game of distance, which `footwork.ts` sets up. */
  duel: {
    /** The share of the arena that anyone is counted on to back into, and the squares past all reach that still differ. */
    room: 0.55,
    beyondReach: 2,
    /** The rounds that it looks ahead, and those that the side in a hurry does. */
    rounds: 3,
    hurriedRounds: 3,
    /** The share of full HP that stands for each third of the bar, and the share of that which an attack must cover. */
    health: [0.2, 0.5, 0.9],
    covered: 0.7,
    /** At each third of the bar, the share that counts of damage that cannot finish. */
    blunt: [0.1, 0.6, 0.8],
    /** The hits that a knockout takes beyond what mean damage says. */
    overkill: 0.55,
    /** Effects count in full against a foe that would last this many turns. */
    effectTurns: 3,
    /** The share that counts of what an encounter attack adds to a first turn, and of an attack that must be copied. */
    encounter: 0.75,
    copied: 0.7,
    /** The share of an attack that a round's first turn makes before moving and after, and that a later turn makes. */
    delayed: { standing: 0.7, arriving: 0, later: 0.45 },
    exhausting: { standing: 0.6, arriving: 0.55, later: 0.4 },
    /** The chance that one who moves into range has a boon left from an idle turn, and that its target has. */
    primed: 0.6,
    braced: 0.4,
    /** The chance that one with turns to spare has Protect up. */
    protectUp: 0.8,
    /** The chance that one who cannot move still cannot next round. */
    stillHeld: 0.5,
    /** What a place counts for against an attack, and a floor under the chance that this is measured by. */
    scale: 0.8,
    leastHazard: 0.005,
    /** The rounds without damage at which hurry grows; and at each stage, and last while bleeding, the chance of a stand-off and rounds a square. */
    lulls: [5, 9, 14],
    hurry: [0.02, 0.08, 0.3, 0.9, 0.15],
    pull: [0.002, 0.003, 0.005, 0.01, 0.005],
    /** The hurry of a side that is sure to win, which has nothing to gain by care. */
    hurryOfLead: 0.7,
    /** At each stage, twice the score that the stronger side would give up to end a stand-off. */
    concession: [0.2, 0.2, 0.25, 0.35, 1],
  },
  /** The race by which `luck.ts` judges a roll. They sway no choice, and were fitted to make an audit's gains vary least. */
  race: {
    /** The share that counts of what effects add to an attack, and a floor under a turn's damage. */
    potency: 0.75,
    leastOutput: 0.5,
    /** The share of an ally's damage that goes on for as long as a Pokémon's HP lasts. */
    together: 0.4,
    /** The variance of a runner's time: for each miss that it can expect, for each turn, and at the least. */
    scatter: { miss: 3.5, turn: 0.15, least: 0.56 },
    /** Rounds for having the next turn, and for each move's length out of range beyond a slack of squares. */
    first: 0.2,
    far: { rounds: 0.25, slack: 2 },
    /** The turns that recharging counts for, and the share that counts of an unspent encounter attack. */
    exhausted: 0.6,
    encounter: 0.5,
    /** What a hit's effects count for, by whether the target has them already, and their most in turns. */
    effect: { fresh: 1, again: 0.17, mostTurns: 4 },
    /** The share of a round that each status takes; that Paralysis does out of range; and that Ongoing's damage counts for. */
    statuses: [0.12, 0.55, 0.12, 0.1, 0.06, 0.06, 0, 0.15, 1, 0],
    pinned: 0.65,
    ongoing: 0.47,
    /** The most rounds that a status is taken to last, and the share that counts of the present one. */
    mostRounds: 1.8,
    thisRound: 0.7,
    /** The share that counts of a roll of initiative, and the turns that each pip adds by going sooner. */
    initiative: { share: 0.55, face: 0.085 },
  },
  /** Protect or Counter that is kept up in a duel. */
  guard: {
    /** How many times better the race must go, and the most rounds that it may take. */
    margin: 1.15,
    mostRounds: 25,
    /** An attack that is likelier than this to end the battle is made all the same. */
    sureFinish: 0.45,
    /** The share that Counter answers of the attacks after a run's first. */
    laterHits: 0.3,
    /** Counter is given up under this share of the foe's greatest hit, or if its user would last under this share of the race. */
    lastHits: 0.4,
    outlasts: 0.7,
    overAttack: 1.2,
  },
  /** What going second must gain for Stall to be used. */
  stall: 0.01,
  /** Endure that is kept up in a duel. */
  endure: {
    /** Its score against a foe that has a way past it, and otherwise the most that spare turns add, over so many rounds. */
    leaky: 0.15,
    mostGain: 0.47,
    rounds: 12,
    /** The share of what is left to gain that one more attack brings. */
    progress: 0.2,
    /** How steeply the chance to win a race follows the ratio of the rounds needed. */
    steepness: 2.5,
    /** How widely a hit's damage varies, as a share of its mean, and the foe's turns before next round's order is known. */
    spread: 0.6,
    doubt: 0.5,
    /** Under this share of the foe's greatest hit, keeping it up out of reach is worth so many turns. */
    exposed: 0.8,
    idle: 0.7,
  },
  /** Towards the right distance: rounds for a square, rounds for a Move under fire, and the multiplier when too far. */
  pull: { perSquare: 0.004, underFire: 0.4, tooFar: 4 },

  /** On a log scale: how much better a newcomer must trade to be worth a switch, and the right placing. */
  release: { margin: 0.25, placing: 0.01 },
  /** On the same log scale, what each status takes from a Pokémon's trade. */
  hindrance: { sleep: 0.7, confusion: 0.5, freeze: 0.3 },
  /** An item: a whole bar of HP, healing that is partly wasted, and curing a status that costs turns or another. */
  item: { fullHeal: 2, wasted: -0.01, majorCure: 0.8, minorCure: 0.1 },
  /** The share of an item's worth that counts on the bench. */
  benched: { firstRound: 0.1, later: 0.2 },
};

/** Settles a tie against spending something. */
export const TIE = 1e-6;
