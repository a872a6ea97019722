# Three players against one boss: is the fight winnable, and is anyone likely to be knocked out before they can act?
# The report gives each member's risk of fainting and of being felled by one hit.
#
# To try a tougher boss without editing the file:
#   evenmatch run scenarios/boss.yaml --set builds.Boss.hp=90 --set builds.Boss.budget=140
title: Three players against a boss
ruleset: pointbuy
battles: 20k

# The rulebook lets trainers use items but defines none, so the scenario does.
rules:
  items:
    Potion: { heal: 10 }
    Full Heal: { cure: all }

field:
  distance: 7 # squares of open ground between the party and the boss

builds:
  # Stands in front, and takes shots meant for the others.
  Shell:
    species: Wartortle
    budget: 35
    hp: 33
    defense: 2
    traits: [Armor]
    attacks:
      - { name: Aqua Tail, slot: main, type: Water, accuracy: 3, damage: 3d4 }
      - { name: Water Gun, slot: secondary, type: Water, accuracy: 2, damage: 2d4, range: 5 }
    powers:
      - { name: Withdraw }

  # Fast and frail.
  Spike:
    species: Pikachu
    budget: 35
    hp: 23
    defense: 2
    agility: 3
    move: 5
    attacks:
      - { name: Thunderbolt, slot: main, type: Electric, accuracy: 4, damage: 4d4, range: 5 }
      - { name: Thunder Wave, slot: encounter, type: Electric, accuracy: 4, range: 5, effects: [Paralysis, No Damage] }

  # Heals a friend up to three squares away.
  Clover:
    species: Clefairy
    budget: 35
    hp: 28
    defense: 2
    save: 1
    attacks:
      - { name: Magical Leaf, slot: main, type: Grass, accuracy: 2, damage: 2d4, range: 4 }
      - { name: Sing, slot: encounter, type: Normal, accuracy: 4, range: 4, effects: [Sleep, No Damage] }
    powers:
      - { name: Wish, damage: 3d4, range: 3 }

  # A quick sheet for the reserve: its 10 + level points are spent for you.
  Cinder: { species: Growlithe, level: 15, moves: [Flame Wheel, Bite, Leer] }

  Boss:
    species: Tyranitar
    budget: 120
    size: 3
    hp: 70
    defense: 2
    save: 3
    agility: 3
    traits: [Armor, Solid Rock]
    attacks:
      - { name: Crunch, slot: main, type: Dark, accuracy: 3, damage: 4d4, targets: 2, effects: [Lower Defense] }
      - { name: Rock Slide, slot: secondary, type: Rock, accuracy: 2, damage: 3d4, range: 5, targets: 2 }
      - { name: Hyper Beam, slot: encounter, type: Normal, accuracy: 3, damage: 7d4, range: 8, effects: [Exhausting] }

teams:
  # Each entry under "together" is one player. The third has a reserve on the bench, and a bag.
  Party:
    together:
      - Shell
      - Spike
      - { bench: [Clover, Cinder], items: [Potion, Potion, Full Heal] }

matchups:
  - [Party, Boss]

# What the game master wants of this fight. To find the boss's HP that gives it:
#   evenmatch sweep scenarios/boss.yaml --vary builds.Boss.hp=40..75:5 --until winRate=0.75
checks:
  - { matchup: [Party, Boss], winRate: [0.60, 0.80], rounds.mean: [3, 6] }
  - { matchup: [Party, Boss], oneShotRate: [0, 0.02] }
  - { matchup: [Party, Boss], member: Spike, faintedBeforeActingRate: [0, 0.10] }
