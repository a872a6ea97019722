title: Opposed d20, teams of three
ruleset: opposed
battles: 20k
builds:
  Squirtle: { level: 15, moves: [Tackle, Water Gun] }
  Bulbasaur: { level: 15, moves: [Tackle, Vine Whip] }
  Charmander: { level: 15, moves: [Scratch, Ember] }
  Pidgey: { level: 15, nature: Adamant, moves: [Tackle, Wing Attack] }
  Geodude: { level: 15, moves: [Tackle, Rock Throw] }
  Gastly: { level: 15, moves: [Lick, Shadow Ball] }
teams:
  Starters: { bench: [Charmander, Squirtle, Bulbasaur], items: [Potion, Potion] }
  Hiker: { bench: [Geodude, Pidgey, Gastly], items: [Super Potion, Revive] }
  Empty-handed: [Squirtle, Gastly, Geodude]
