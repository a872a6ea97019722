# Duels at level 50 under the level-tier rules: plain power against recoil, statuses, healing and luck.
title: Level-tier duels
ruleset: tiered
builds:
  Sawsbuck: { level: 50, moves: [Horn Leech, Double-Edge, Megahorn, Take Down] }
  Stoutland: { level: 50, item: Leftovers, moves: [Strength, Crunch, Ice Fang, Giga Impact] }
  Ampharos: { level: 50, moves: [Thunder Wave, Discharge, Signal Beam, Thunder] }
  Crobat: { level: 50, moves: [Confuse Ray, Air Slash, Cross Poison, Bite] }
  Milotic: { level: 50, item: Leftovers, moves: [Surf, Ice Beam, Recover, Toxic] }
  Arcanine: { level: 50, moves: [Flamethrower, Flare Blitz, Extreme Speed, Will-O-Wisp] }
