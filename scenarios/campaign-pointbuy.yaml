# Builds that advance and evolve under the point-buy rules: evenmatch campaign scenarios/campaign-pointbuy.yaml
title: Advancing and evolving under the point-buy rules
ruleset: pointbuy
battles: 500 # trials of each study
field: { distance: 3 }
builds:
  Riolu: { budget: 20, hp: 28, defense: 1, attacks: [{ name: Force Palm, type: Fighting, accuracy: 2, damage: 3d4 }] }
  Shellder: { budget: 20, hp: 27, defense: 1, attacks: [{ name: Clamp, type: Water, accuracy: 2, damage: 3d4 }] }
  Zubat: { level: 5, moves: [Bite] }
  Machop: { level: 8, moves: [Karate Chop] }
  Machoke: { level: 20, moves: [Karate Chop] }

# Lucario's typing costs 11 points more than Riolu's, and Cloyster's 3 less than Shellder's.
campaign:
  Riolu:
    study: growing
    pokemon: Riolu
    against: [Zubat, Machop]
    pointsPerWin: 2
    pointsPerLoss: 1
    evolve: [{ name: Lucario, at: 30, against: Machoke }]
    to: 40
  Shellder:
    study: growing
    pokemon: Shellder
    against: [Zubat, Machop]
    pointsPerWin: 2
    pointsPerLoss: 1
    evolve: [{ name: Cloyster, at: 30, against: Machoke }]
    to: 40

checks:
  - { campaign: Riolu, battles.mean: [10, 20] }
