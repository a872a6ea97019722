# One roster under all five rulesets: `evenmatch compare scenarios/five-rulesets.yaml --open`.
# A sheet with only a level and moves is portable: each ruleset fills in the rest by its own rule.
title: Five rulesets, one roster
ruleset: pointbuy
battles: 2000 # for each of the 15 pairs, under each ruleset

builds:
  Charmander: { level: 20, moves: [Ember, Scratch, Fire Fang, Smokescreen] }
  Squirtle: { level: 20, moves: [Water Gun, Bite, Tackle, Withdraw] }
  Bulbasaur: { level: 20, moves: [Vine Whip, Tackle, Razor Leaf, Poison Powder] }
  Pikachu: { level: 20, moves: [Thunder Shock, Quick Attack, Thunder Wave] }
  Geodude: { level: 20, moves: [Rock Throw, Tackle, Rock Smash] }
  Machop: { level: 20, moves: [Karate Chop, Rock Smash, Leer] }

variants:
  opposed: { ruleset: opposed }
  hitpool: { ruleset: hitpool }
  tiered: { ruleset: tiered }
  pokerole: { ruleset: pokerole }
