# Prices from evenmatch 0.2.0, tuned on 35 points, d8. Budgets are unchanged.
# No clear gain: fresh searches found the game no better for these 10 changes.
# Name this file under "extends" in a scenario. Any rule that the scenario sets itself wins over these.

ruleset: pointbuy
rules:
  costs:
    damage: { first: 3, step: 1 } # was 1, 2, 3, …
    flinching: 4 # was 2
    ongoing-damage: 12 # was 4
    conversion: 15 # was 6
    endure: 12 # was 2
    recover: 6 # was 2
    pure-power: 6 # was 3
  multipliers:
    encounter: 0.5 # was ×1/4
    encounterPower: 1 # was ×1/2
  limits:
    max:
      damage: 5
