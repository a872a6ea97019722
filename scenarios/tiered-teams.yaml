# Three against three under the level-tier rules. A switch takes the turn; replacing a fainted Pokémon is free.
title: Level-tier teams
extends: tiered.yaml
battles: 10000
builds:
  Venusaur: { level: 50, moves: [Leech Seed, Giga Drain, Sludge Bomb, Synthesis] }
  Galvantula: { level: 50, moves: [Volt Switch, Bug Buzz, Energy Ball, Thunder Wave] }
  Excadrill: { level: 50, moves: [Earthquake, Rock Slide, Dig, Horn Drill] }
teams:
  Brawlers: [Stoutland, Arcanine, Excadrill]
  Tricksters: [Crobat, Galvantula, Ampharos]
  Survivors: [Venusaur, Milotic, Sawsbuck]
