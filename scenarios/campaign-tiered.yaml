# Training under the level-tier rules: evenmatch campaign scenarios/campaign-tiered.yaml
title: Training under the level-tier rules
ruleset: tiered
builds:
  Deerling: { level: 20, moves: [Tackle, Double Kick, Feint Attack] }
  Patrat: { level: 18, moves: [Tackle, Bite] }
  Purrloin: { level: 18, moves: [Scratch, Fury Swipes] }
teams:
  Rival: [Purrloin, Patrat]

campaign:
  Training alone: { study: growing, pokemon: Deerling, mix: { story: 1 } }
  Battling:
    study: growing
    pokemon: Deerling
    mix:
      story: 2
      wild: { weight: 3, against: [Patrat, Purrloin] }
      player: { weight: 1, against: Rival }
  # Nothing counts while its trainer is a Gym Leader.
  After a special job: { study: growing, pokemon: Deerling, specialJob: 60, mix: { story: 1 } }

checks:
  - { campaign: Battling, posts.mean: { max: 132 } }
