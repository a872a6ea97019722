export const TEMPLATE = `# A Pokérole 2.0 scenario. Play it with "evenmatch run", and check its sheets with "evenmatch cost".
title: Pokérole duels
ruleset: pokerole

# Species and moves are derived from the dex, and approximate. For the book's own numbers, name
# your copy of the community's data set:
# data: Pokerole-Data/v2.0

# field: { weather: Rain }
# rules: { specialDefense: insight } # "evenmatch rules pokerole" lists them all

builds:
  # A level gives a rank, and the points are spent for you.
  Charmander: { level: 20 }
  Squirtle: { level: 20, moves: [Water Gun, Bite, Tackle, Withdraw] }

  # A player's sheet. Attributes and skills are totals.
  Sparky:
    species: Pikachu
    rank: Amateur
    attributes: { strength: 2, dexterity: 4, vitality: 3, special: 2, insight: 2 }
    skills: { brawl: 3, channel: 3, evasion: 3, clash: 1, alert: 2 }
    ability: Static
    moves:
      - Thunder Shock
      - Quick Attack
      - { name: Spark, accuracy: dexterity + brawl } # any number can be overridden
      - name: Static Lash # a move of your own
        type: Electric
        category: special
        power: 2
        accuracy: dexterity + channel
        effects: [{ status: paralysis, chanceDice: 2 }]
`;
