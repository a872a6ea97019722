/** The judgements of `greedy` that no rule decides. A win is worth 1. */
export const Weight = {
  /** What all of a Pokémon's HP is worth beside its standing, in the last fight. */
  hp: 0.08,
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
  lookahead: {
    /** The turns, of either side, that every action is followed for, and that those within `close` of the best are. */
    glance: 1,
    turns: 3,
    close: 0.25,
    /** A fight that stands further from even than this at a glance gets no longer look. */
    settled: 0.9,
    /** The rolls of one action that are followed every way, and the runs that a die of many results is cut into. */
    rolls: 3,
    faces: 3,
    /** The reserves that are tried at the present decision, and at each later one. */
    firstEntries: 5,
    entries: 2,
    /** What a switch must gain, and what a win gains by coming a turn sooner. */
    switchMargin: 0.003,
    haste: 1e-3,
  },
  /** In whole Pokémon, where no other unit is named. */
  playout: {
    /** The turns each after which a pairing is taken to be a deadlock. */
    turns: 12,
    /** The choices between two reserves that are played both ways. Others go to the one that trades best. */
    choices: 2,
    /** The most replacements that are played, which is all of them with six a side. */
    replacements: 10,
    /** The heals that each may make. */
    heals: 2,
    /** The share that the lead at the end counts for, beside the lead of the moment. */
    trust: 0.55,
    /** What it is worth to be standing, with however little HP, and to have the next turn. */
    standing: 0.25,
    tempo: 0.15,
    /** How far the dice may yet move the lead, with one Pokémon's worth left to lose. */
    doubt: 0.4,
  },
};
