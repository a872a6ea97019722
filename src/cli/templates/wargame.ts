import type { GameTemplate } from './index.js';

const game = `# The rules of the game. docs/reference/game-files.md explains every key.
title: Banners at the Ford
words: { fighter: unit, out: destroyed, model: model }

# A scenario can change these under "rules", and "sweep" can try a range of each.
numbers: { chargeDice: 1, routMargin: 4 }

# The columns of the roster, with what a blank cell means. "hp" is for each model.
stats:
  models: 10
  hp: 1
  move: 6
  skill: 4 # A die hits on this or more.
  attacks: 1
  shots: 0
  range: 0
  power: 3
  toughness: 3
  save: 6
  nerve: 7

# Armies are bought from the roster, at each unit's "cost".
army: { budget: 400, units: 8, copies: 3 }
field: { distance: 18 }

turns: { order: units, reroll: true } # The sides take turns to act with one unit.

tables:
  # What a die needs to wound, by power less toughness. Each row holds from its number up.
  toWound: { -9: 6, -1: 5, 0: 4, 1: 3, 3: 2 }

upgrades:
  Missiles: {}
  Piercing: {}
  Drilled: {}
  Lances: {}

statuses:
  Shaken: { turns: 1, adds: { skill: 1 } }

actions:
  Fight:
    range: 0
    with: { pool: models * attacks }
    let:
      hits: count((pool)d6r(drilled) >= skill) # Drilled troops roll their 1s again.
      wounds: count((hits)d6 >= toWound(power - target.toughness))
      unsaved: count((wounds)d6 < target.save + 2 * piercing)
    damage: unsaved
  Charge:
    like: Fight
    needs: Lances
    when: moved > 0
    uses: 1 # The lances break.
    with: { pool: models * (attacks + chargeDice) }
  Shoot:
    like: Fight
    range: range
    needs: Missiles
    when: nearest > 0 and moved == 0
    with: { pool: models * shots }

triggers:
  Strike Back: { on: afterAttacked, when: distance == 0, uses: 1, per: round, use: Fight }
  Parting Blow: { on: foeLeaves, use: Fight }
  Morale:
    on: roundEnd
    when: lost > 0
    let: { panic: 2d6 + lost - nerve - 3 }
    do:
      - { if: panic >= routMargin, end: flee }
      - { if: panic > 0, apply: Shaken }
`;

const roster = `name,cost,models,hp,move,skill,attacks,shots,range,power,toughness,save,nerve,upgrades
Levy,60,14,1,6,5,1,,,3,3,6,6,
Spearmen,80,10,1,6,4,1,,,3,3,4,7,Drilled
Archers,90,10,1,6,4,0.5,1,18,3,3,6,7,Missiles
Crossbows,100,7,1,5,4,0.5,1,18,4,3,5,7,"Missiles, Piercing"
Knights,130,4,2,10,3,2,,,4,3,3,8,Lances
Ogres,140,3,4,6,4,3,,,5,4,5,8,
`;

const scenario = `# Armies bought from a roster, under the rules in wargame-rules.yaml.
#   evenmatch run wargame.yaml --open     who wins each battle
#   evenmatch replay wargame.yaml --matchup "Shield Wall vs Hammer"    one battle, roll by roll
#   evenmatch audit wargame.yaml          what each unit is worth to an army
#   evenmatch rebalance wargame.yaml --by cost    the fair cost of every unit
#   evenmatch optimize wargame.yaml       the strongest armies that the points can buy
#   evenmatch compare wargame.yaml        what the variants below would change
#   evenmatch sweep wargame.yaml --vary field.distance=6,12,18,24
title: Three armies at the ford
ruleset: ./wargame-rules.yaml
import: wargame-roster.csv # A unit to a row. Any spreadsheet can edit it.
battles: 5000

builds:
  Shield Wall: { army: { Levy: 1, Spearmen: 3, Archers: 1 } }
  Bow Line: { army: { Levy: 2, Archers: 2, Crossbows: 1 } }
  Hammer: { army: { Knights: 2, Ogres: 1 } }

matchups:
  - [Shield Wall, Bow Line]
  - [Shield Wall, Hammer]
  - [Bow Line, Hammer]

variants:
  Brittle morale: { rules: { routMargin: 2 } }
  Wide field: { field: { distance: 30 } }
`;

export const template: GameTemplate = {
  scenario,
  files: { 'wargame-rules.yaml': game, 'wargame-roster.csv': roster },
  game: 'wargame-rules.yaml',
};
