# Catching and death under the opposed d20 rules: evenmatch campaign scenarios/campaign-opposed.yaml
title: Catching and attrition under the opposed d20 rules
ruleset: opposed
builds:
  Squirtle: { level: 12, moves: [Tackle, Water Gun] }
  Pidgey: { level: 7, moves: [Tackle, Wing Attack] }
  Rattata: { level: 8, moves: [Tackle] }

campaign:
  Throwing at once: { study: catching, wild: Pidgey, by: Squirtle, throwAt: 100% }
  Weakening it first: { study: catching, wild: Pidgey, by: Squirtle, throwAt: 50% }
  A term of battles: { study: attrition, pokemon: Squirtle, against: [Pidgey, Rattata], within: 30 }

variants:
  Death below -15: { rules: { deathBelow: -15 }, campaign: { Throwing at once: null, Weakening it first: null } }

checks:
  - { campaign: Throwing at once, throwChance: [0.5, 0.5], targetFaintRate: { max: 5% } }
