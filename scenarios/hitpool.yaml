# Duels at level 20 under the hit-pool rules. Everyone meets everyone.
title: Hit-pool duels
ruleset: hitpool
builds:
  Charmeleon: { level: 20, moves: [Ember, Scratch, Smokescreen, Dragon Rage] }
  Wartortle: { level: 20, moves: [Water Gun, Bite, Withdraw, Tackle] }
  Ivysaur: { level: 20, moves: [Vine Whip, Tackle, Sleep Powder, Leech Seed] }
  Pikachu: { level: 20, moves: [Thunder Shock, Quick Attack, Thunder Wave, Double Team] }
  Geodude: { level: 20, ability: Sturdy, moves: [Rock Throw, Tackle, Defense Curl] }
  Zubat: { level: 20, moves: [Wing Attack, Bite, Confuse Ray, Leech Life] }
