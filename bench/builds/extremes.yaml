# Builds that pile their points on one idea.
title: Extreme 35-point builds
ruleset: pointbuy
maxRounds: 40
builds:
  SleepLock:
    {
      species: Smoochum,
      budget: 35,
      hp: 20,
      agility: 3,
      traits: [Insomnia],
      attacks:
        [{ name: Ice Beam, slot: main, type: Ice, accuracy: 6, damage: 4d4, range: 6, effects: [Sleep, Flinching] }],
    }
  Speedster:
    {
      species: Smoochum,
      budget: 35,
      agility: 6,
      traits: [Insomnia],
      attacks: [{ name: Ice Beam, slot: main, type: Ice, accuracy: 4, damage: 3d4, range: 7, effects: [Flinching] }],
    }
  Wall:
    {
      species: Smoochum,
      budget: 35,
      defense: 7,
      traits: [Insomnia],
      attacks: [{ name: Ice Beam, slot: main, type: Ice, accuracy: 3, damage: 3d4, range: 5 }],
    }
  Nuke:
    {
      species: Smoochum,
      budget: 35,
      agility: 4,
      traits: [Insomnia],
      attacks:
        [
          { name: Pound, slot: main, type: Normal },
          { name: Ice Beam, slot: encounter, type: Ice, accuracy: 8, damage: 10d4, range: 8 },
        ],
    }
  Nuke2:
    {
      species: Smoochum,
      budget: 35,
      agility: 2,
      attacks:
        [
          { name: Pound, slot: main, type: Normal },
          { name: Ice Beam, slot: encounter, type: Ice, accuracy: 7, damage: 7d4, range: 6 },
          { name: Psychic, slot: encounter, type: Psychic, accuracy: 7, damage: 7d4, range: 6 },
        ],
    }
  Tank:
    {
      species: Smoochum,
      budget: 35,
      hp: 40,
      traits: [Insomnia],
      attacks: [{ name: Ice Beam, slot: main, type: Ice, accuracy: 4, damage: 4d4, range: 5 }],
    }
  Cannon:
    {
      species: Smoochum,
      budget: 35,
      agility: 2,
      traits: [Insomnia],
      attacks: [{ name: Ice Beam, slot: main, type: Ice, accuracy: 5, damage: 6d4, range: 8 }],
    }
  Endurer:
    {
      species: Smoochum,
      budget: 35,
      agility: 5,
      traits: [Insomnia],
      powers: [Endure],
      attacks: [{ name: Ice Beam, slot: main, type: Ice, accuracy: 4, damage: 4d4, range: 6 }],
    }
  Kiter:
    {
      species: Smoochum,
      budget: 35,
      agility: 3,
      move: 7,
      attacks: [{ name: Ice Beam, slot: main, type: Ice, accuracy: 4, damage: 4d4, range: 10, effects: [Paralysis] }],
    }
  Turtle:
    {
      species: Smoochum,
      budget: 35,
      defense: 6,
      traits: [Insomnia],
      powers: [Harden],
      attacks: [{ name: Ice Beam, slot: main, type: Ice, accuracy: 4, damage: 3d4, range: 5 }],
    }
  Confuser:
    {
      species: Smoochum,
      budget: 35,
      agility: 4,
      traits: [Insomnia],
      attacks:
        [
          {
            name: Psychic,
            slot: main,
            type: Psychic,
            accuracy: 6,
            damage: 3d4,
            range: 6,
            effects: [Confusion, Flinching],
          },
        ],
    }
  Guard:
    {
      species: Smoochum,
      budget: 35,
      agility: 5,
      powers: [Protect],
      attacks: [{ name: Ice Beam, slot: main, type: Ice, accuracy: 4, damage: 4d4, range: 5 }],
    }
pricing: { budget: 35, die: 8 }
