# What would three house rules do to the rulebook's example Pokémon?
# `evenmatch compare scenarios/house-rules.yaml --open` plays each against the rulebook, on the same dice.
extends: examples.yaml
title: Three house rules
battles: 5000

# Only builds with the same budget meet.
matchups:
  - [Charmander, Budew]
  - [Charmander, Aron]
  - [Budew, Aron]
  - [Charmeleon, Roselia]
  - [Charmeleon, Lairon]
  - [Roselia, Lairon]
  - [Charizard, Roserade]
  - [Charizard, Aggron]
  - [Roserade, Aggron]

# A variant is any keys of a scenario, laid over this one.
variants:
  Dearer Leech: # builds with Leech give up HP to pay for it
    rules: { costs: { leech: 6 } }
  Natural rolls:
    rules: { naturalRolls: true }
  Close quarters:
    field: { distance: 1 }
