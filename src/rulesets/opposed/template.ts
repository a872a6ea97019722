/** What `evenmatch init opposed` writes. */
export const TEMPLATE = `# An opposed d20 scenario. Play it with "evenmatch run", followed by this file's name.
title: My opposed d20 builds
ruleset: opposed
battles: 100k # for each matchup
tactics: greedy # or random, simple, search

# House rules. "evenmatch rules opposed" lists all that can be changed.
# rules:
#   aimCountsToHit: false
#   deathBelow: -15

# A move gives only its type and whether it is physical or special.
builds:
  # A species and a level give the stats.
  Squirtle: { level: 10, moves: [Tackle, Water Gun] }

  Sprout:
    species: Bulbasaur
    level: 10
    nature: Adamant
    aim: 6 # 5 if left out
    moves: [Tackle, Vine Whip]
    tactics: { never: [Counter] }

  # A Pokémon of your own has types and stats instead, and its moves may be your own too.
  Cinderkit:
    types: [Fire]
    level: 10
    stats: { hp: 31, atk: 18, def: 16, spa: 20, spd: 17, spe: 21 }
    moves: [Scratch, { name: Cinder Spit, type: Fire, category: special }]

# With teams, every team meets every other.
# teams:
#   Red: { bench: [Squirtle, Sprout], items: [Potion] }
#   Blue: [Cinderkit, Cinderkit]
`;
