export const TEMPLATE = `# Hit-pool battles: one d20 a move, and damage equal to the move's power.
title: My hit-pool battles
ruleset: hitpool
battles: 100000 # for each matchup
tactics: greedy # or simple, random, search

# House rules. "evenmatch rules hitpool" lists them all.
# rules:
#   stages: { perUse: games }
#   statuses: { flinchCarriesOver: false }

# field:
#   format: double # single, double, triple, rotation or horde; all but single need teams
#   weather: rain

builds:
  # The name is the species unless you give one. With no ability, it has its species' first.
  Charmander: { level: 15, moves: [Ember, Scratch, Smokescreen] }
  Squirtle: { level: 15, moves: [Water Gun, Tackle, Withdraw] }
  Sparky: { species: Pikachu, level: 15, moves: [Thunder Shock, Thunder Wave], item: Lum Berry }
  # With no moves, it gets a set that it could have learned by its level.
  Bulbasaur: { level: 15 }

# teams:
#   Red: [Charmander, Sparky]
#   Blue: [Squirtle, Bulbasaur]

# Left out, everyone meets everyone.
# matchups:
#   - [Charmander, Squirtle]
`;
