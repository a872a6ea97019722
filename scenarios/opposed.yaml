title: Opposed d20, six at level 12
ruleset: opposed
builds:
  Squirtle: { level: 12, moves: [Tackle, Water Gun] }
  Bulbasaur: { level: 12, moves: [Tackle, Vine Whip] }
  Charmander: { level: 12, moves: [Scratch, Ember] }
  Pidgey: { level: 12, nature: Adamant, moves: [Tackle, Wing Attack] }
  Geodude: { level: 12, moves: [Tackle, Rock Throw] }
  Chespin: { level: 12, moves: [Tackle, Vine Whip] }
