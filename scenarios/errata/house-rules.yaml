# Prices from evenmatch 0.2.0, tuned on 35 points, d8. Budgets are unchanged.
# Name this file under "extends" in a scenario. Any rule that the scenario sets itself wins over these.

ruleset: pointbuy
rules:
  costs:
    damage: { first: 3, step: 1 } # was 1, 2, 3, …
    confusion: 10 # was 3
    flinching: 14 # was 2
    conversion: 17 # was 6
    endure: 8 # was 2
    recover: 13 # was 2
    pure-power: 9 # was 3
  multipliers:
    encounter: 0.5 # was ×1/4
  effects:
    ongoing-damage:
      share: 0.25 # was 0.5
  limits:
    max:
      damage: 4
