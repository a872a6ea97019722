/** What `evenmatch init pointbuy` writes. */
export const TEMPLATE = `# A point-buy scenario. Play it with "evenmatch run" and see the bills with "evenmatch cost", each followed by
# this file's name.
title: My point-buy builds
ruleset: pointbuy
battles: 100k # for each matchup
tactics: greedy # or random, simple, search

# House rules. "evenmatch rules pointbuy" lists all that can be changed.
# rules:
#   turnCost: 5
#   costs: { leech: 5, defense: { first: 2, step: 1 } }

field:
  distance: 8 # squares between the sides at the start; 1 is face to face

# Whatever a sheet leaves out is at its baseline: 20 HP, +0 Defense, Save and Agility, Move 4; for an attack,
# 1d4 damage, range 1 and one target.
builds:
  # A species gives the types and the die. Accuracy is written with the +1 for STAB in it.
  Sparky:
    species: Pikachu
    budget: 35
    hp: 26
    defense: 2
    agility: 3
    move: 5
    traits: [Static]
    attacks:
      - { name: Thunderbolt, slot: main, type: Electric, accuracy: 3, damage: 3d4, range: 4 }
      - { name: Quick Attack, slot: secondary, type: Normal, accuracy: 1, damage: 2d4, effects: [Priority] }
    powers:
      - { name: Double Team, encounter: true }

  # A Pokémon of your own has types and a die instead.
  Mossback:
    types: [Grass, Rock]
    die: 8
    budget: 35
    size: 2
    hp: 34
    defense: 2
    traits: [Armor]
    attacks:
      - { name: Boulder Roll, slot: main, type: Rock, accuracy: 3, damage: 4d4, effects: [Push 1] }
      - { name: Spore Cloud, slot: encounter, type: Grass, accuracy: 3, range: 4, effects: [Sleep, No Damage] }
    powers:
      - { name: Synthesis, encounter: true, damage: 3d4 }

  # Or give a level and moves, and 10 + level points are spent for you.
  Wartortle: { level: 25, moves: [Water Pulse, Bite, Withdraw] }

# Left out, every build meets every other.
# matchups:
#   - [Sparky, Mossback]
`;
