export const TEMPLATE = `# Level-tier battles. Run this file with "evenmatch run", and see every rule with "evenmatch rules tiered".
title: My level-tier battles
ruleset: tiered
battles: 100000 # for each matchup
tactics: greedy # or random, simple, search

# House rules. Whatever is left out follows the rulebook.
# rules:
#   sleepTurns: 2
#   paralysisTurns: battle
#   healing: { move: 30 }

# field:
#   weather: sun # it touches only Synthesis
#   first: a # the first side of each matchup is offered the first move

builds:
  # A build is a species, a level and moves. Stats and abilities play no part.
  Sawsbuck:
    level: 42
    moves: [Horn Leech, Double-Edge, Jump Kick]
  Sparky:
    species: Ampharos
    level: 42
    item: Leftovers # the only item
    moves: [Thunder Wave, Discharge, Signal Beam]
  # Without moves it gets a set that it could have learned by its level.
  Stoutland: { level: 42 }
  # A Pokémon and a move of your own.
  Cinderhog:
    types: [Fire, Ground]
    level: 42
    moves:
      - Bulldoze
      - { name: Ash Cloud, type: Fire, power: 60, pp: 10, status: burn }

# Every pair of builds meets, unless there are teams or matchups.
# teams:
#   Jade: [Sawsbuck, Sparky]
#   Megan: [Stoutland, Cinderhog]
`;
