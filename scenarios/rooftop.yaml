# The example battle of Etheriel's point-buy rulebook (Appendix D): three trainers corner an executive and two
# bodyguards on a roof. The players' sheets are the rulebook's. It gives none for their foes and its maps are lost,
# so those are stand-ins that use the moves named in the story.
#
# To read one battle: evenmatch replay scenarios/rooftop.yaml --matchup "Players vs Executive" --battle 1
title: The fight on the rooftop
ruleset: pointbuy
battles: 20k

# "." is open roof. "#" is a wall, here the stairwell and the air vents: it blocks movement and sight.
# "=" is a ledge, here the skylight: attacks cross it, walkers do not. The sides start at "A" and "B".
field:
  map: |
    ###.............
    ###.......#.....
    ................
    ..A..........B..
    ......===.......
    ..A...===.....B.
    ......===.......
    ..A..........B..
    ................
    ..........#.....
    ................

builds:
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

  Lairon:
    budget: 35
    size: 2
    chart: { Poison: x1 } # as printed, without its immunity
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

  Gligar:
    budget: 35
    hp: 27
    defense: 2
    agility: 2
    move: 5
    moveTypes: [Fly]
    attacks:
      - { name: Quick Attack, slot: main, type: Normal, accuracy: 2, damage: 3d4, effects: [Priority] }
    powers:
      - { name: Swords Dance }

  Nidorino:
    budget: 25
    hp: 22
    defense: 2
    save: 1
    agility: 1
    traits: [Poison Point]
    attacks:
      - { name: Poison Sting, slot: main, type: Poison, accuracy: 3, damage: 2d4, range: 3, effects: [Ongoing Damage] }
      - { name: Double Kick, slot: secondary, type: Fighting, accuracy: 2, damage: 2d4, effects: [Swipes] }

  Croagunk:
    budget: 25
    hp: 26
    defense: 1
    save: 1
    agility: 2
    attacks:
      - { name: Poison Jab, slot: main, type: Poison, accuracy: 3, damage: 3d4 }
      - { name: Taunt, slot: secondary, type: Dark, accuracy: 2, range: 2, effects: [Taunt] }

# "together" puts them all in play at once, each with its own trainer.
teams:
  Players: { together: [Charmeleon, Roselia, Lairon] }
  Executive: { together: [Nidorino, Gligar, Croagunk] }
