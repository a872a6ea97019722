title: Pokérole duels at Amateur rank
ruleset: pokerole
builds:
  Charmander: { level: 20, moves: [Ember, Scratch, Fire Fang, Smokescreen] }
  Squirtle: { level: 20, moves: [Water Gun, Bite, Tackle, Withdraw] }
  Bulbasaur: { level: 20, moves: [Vine Whip, Tackle, Razor Leaf, Poison Powder] }
  Pikachu: { level: 20, moves: [Thunder Shock, Quick Attack, Spark, Thunder Wave] }
  Geodude: { level: 20, moves: [Rock Throw, Tackle, Bulldoze] }
