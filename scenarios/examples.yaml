# The nine example Pokémon of Etheriel's point-buy rulebook (Appendix C), each against every other.
# Copy this file and put in your own players' sheets. `evenmatch cost scenarios/examples.yaml` shows the bills.
title: The rulebook's nine example Pokémon
ruleset: pointbuy
battles: 100k # for each of the 36 pairs

# A build's name is its species, which gives its types and its die. Whatever is left out is at its baseline:
# 20 HP, +0 Defense, Save and Agility, Move 4; for an attack, 1d4 damage, range 1 and one target.
# Accuracy is written as on a sheet, with the +1 for STAB already in it.
builds:
  Charmander:
    budget: 15
    hp: 21
    defense: 1
    agility: 1
    move: 5
    attacks:
      - { name: Fire Fang, slot: main, type: Fire, accuracy: 1, damage: 3d4, targets: 2 }
      - { name: Scary Face, slot: secondary, type: Normal, accuracy: 1, range: 5, effects: [Paralysis, Blunt] }

  Charmeleon:
    budget: 35
    hp: 26
    defense: 2
    save: 1
    agility: 2
    move: 6
    traits: [Blaze]
    attacks:
      - { name: Fire Fang, slot: main, type: Fire, accuracy: 2, damage: 3d4, targets: 2 }
      - { name: Scary Face, slot: secondary, type: Normal, accuracy: 2, range: 5, effects: [Paralysis, Blunt] }
    powers:
      - { name: Dragon Dance, encounter: true }

  Charizard:
    budget: 55
    size: 2
    chart: { Grass: x1/2 } # as printed; the games have x1/4, which costs a point more
    hp: 30
    defense: 2
    save: 1
    agility: 3
    move: 6
    moveTypes: [Fly]
    traits: [Blaze]
    attacks:
      - { name: Fire Fang, slot: main, type: Fire, accuracy: 3, damage: 3d4, targets: 2 }
      - { name: Wing Attack, slot: secondary, type: Flying, accuracy: 2, damage: 2d4, range: 3, effects: [Pull 1] }
      - { name: Thunder Punch, slot: encounter, type: Electric, accuracy: 3, damage: 3d4, effects: [Paralysis] }
    powers:
      - { name: Dragon Dance, encounter: true }

  Budew:
    budget: 15
    hp: 22
    defense: 1
    save: 1
    attacks:
      - { name: Absorb, slot: main, type: Grass, accuracy: 2, damage: 2d4, range: 3, effects: [Leech] }
    powers:
      - { name: Water Sport, encounter: true }

  Roselia:
    budget: 35
    hp: 24
    defense: 1
    save: 2
    agility: 1
    traits: [Poison Point]
    attacks:
      - { name: Mega Drain, slot: main, type: Grass, accuracy: 3, damage: 3d4, range: 4, effects: [Leech] }
      - {
          name: Sludge Bomb,
          slot: secondary,
          type: Poison,
          accuracy: 3,
          damage: 3d4,
          range: 3,
          effects: [Ongoing Damage],
        }
    powers:
      - { name: Water Sport }

  Roserade:
    budget: 55
    hp: 27
    defense: 2
    save: 3
    agility: 2
    move: 5
    traits: [Overgrow, Poison Point]
    attacks:
      - { name: Giga Drain, slot: main, type: Grass, accuracy: 3, damage: 3d4, range: 6, effects: [Leech] }
      - {
          name: Sludge Bomb,
          slot: secondary,
          type: Poison,
          accuracy: 3,
          damage: 3d4,
          range: 5,
          effects: [Ongoing Damage],
        }
    powers:
      - { name: Protect }

  # The printed sheets of the Aron line leave out its immunity to Poison. With it, each is 3 points over budget.
  Aron:
    budget: 15
    chart: { Poison: x1 }
    hp: 21
    defense: 1
    traits: [Slow Start]
    attacks:
      - { name: Mud-Slap, slot: main, type: Ground, accuracy: 2, range: 2, effects: [Lower Accuracy] }
      - { name: Metal Claw, slot: secondary, type: Steel, accuracy: 2, damage: 2d4 }
    powers:
      - { name: Harden }

  Lairon:
    budget: 35
    size: 2
    chart: { Poison: x1 }
    hp: 31
    defense: 2
    save: 1
    move: 5
    traits: [Slow Start]
    attacks:
      - { name: Metal Claw, slot: main, type: Steel, accuracy: 3, damage: 3d4 }
      - {
          name: Roar,
          slot: encounter,
          type: Normal,
          accuracy: 2,
          damage: 3d4,
          range: 5,
          targets: 2,
          effects: [Lower Accuracy, Push 1],
        }
    powers:
      - { name: Iron Defense }

  Aggron:
    budget: 55
    size: 3
    chart: { Poison: x1 }
    hp: 36
    defense: 3
    save: 2
    move: 5
    moveTypes: [Dig]
    traits: [Slow Start, Sturdy]
    attacks:
      - { name: Metal Claw, slot: main, type: Steel, accuracy: 4, damage: 3d4 }
      - {
          name: Roar,
          slot: encounter,
          type: Normal,
          accuracy: 2,
          damage: 3d4,
          range: 5,
          targets: 2,
          effects: [Lower Accuracy, Push 1],
        }
      - { name: Stone Edge, slot: encounter, type: Rock, accuracy: 4, damage: 5d4 }
    powers:
      - { name: Iron Defense }
