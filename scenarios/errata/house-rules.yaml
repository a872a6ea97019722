# Prices from evenmatch 0.2.0, tuned on 35 points, d8. Budgets are unchanged.
# No gain: fresh searches found the game worse for these 11 changes.
# Name this file under "extends" in a scenario. Any rule that the scenario sets itself wins over these.

ruleset: pointbuy
rules:
  costs:
    confusion: 12 # was 3
    disable: 5 # was 2
    ongoing-damage: 12 # was 4
    paralysis: 7 # was 2
    swipes: 5 # was 1
    conversion: 21 # was 6
    endure: 14 # was 2
    recover: 9 # was 2
    own-tempo: 7 # was 1
  multipliers:
    encounter: 0.5 # was ×1/4
    encounterPower: 1 # was ×1/2
