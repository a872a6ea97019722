import type { GameTemplate } from './index.js';

const game = `# The rules of the game. docs/reference/game-files.md explains every key.
title: Lanterns and Longswords
words: { fighter: combatant, out: down }

# A scenario can change these under "rules", and "sweep" can try a range of each.
numbers: { critOn: 20, saveTarget: 13 }

# What a sheet says. Each step above the default costs its price, out of the budget.
budget: 30
stats:
  hp: { default: 20, max: 60, price: 1 }
  armour: { default: 12, max: 17, price: 2 }
  attack: { default: 3, max: 8, price: 2 }
  might: { default: 1, max: 5, price: 4 }
  will: { default: 1, max: 6 }
  speed: { default: 0, max: 5, price: 0.5 }
  weapon: { options: { 1d6: 0, 1d8: 4, 1d12: 12 } }
  attacks: 1
  slots: 0

turns:
  order: initiative
  initiative: d20 + speed
  phases: { quick: 1, main: attacks } # A quick action, and then one for each attack.

upgrades:
  Spellbook: { price: 1, adds: { slots: 2 } }
  Keen Edge: { price: 3 }
  Troll Blood: { takes: { fire: 2 } } # With no price, it is not for sale.
  Bare Bones: { takes: { steel: 0.5 } }

statuses:
  Dazed: { turns: 1, skip: true }
  Burning: { turns: 3, save: d20 + will >= saveTarget }
  Exposed: { turns: 2 }

# Everyone has an action or trigger, unless it has a price or is optional.
actions:
  Strike:
    phase: main
    roll: if(target.exposed, 2d20kh1, d20) + attack
    against: target.armour
    criticalIf: natural >= critOn - 2 * keenEdge
    hit: { damage: weapon + might, kind: steel }
    critical: { damage: weapon + dice(weapon) + might, kind: steel }
  Feint:
    price: 4
    uses: 1
    if: d20 + attack >= 11 + target.will
    apply: Exposed
  Second Breath: { price: 6, target: self, uses: 1, heal: 1d8 + 3 }
  Mend: { price: 10, needs: Spellbook, target: ally, spend: { slots: 1 }, heal: 2d6 + 1 }
  Flame Fan:
    price: 7
    needs: Spellbook
    phase: main
    targets: 3
    spend: { slots: 1 }
    if: d20 + target.will < saveTarget
    do: { damage: 2d6, kind: fire, apply: Burning }
    else: { damage: 2d6 / 2, kind: fire }
  Dreadful Roar:
    optional: true
    uses: 1
    targets: all
    if: d20 + target.will < saveTarget - 3
    apply: Dazed

triggers:
  Flames: { on: turnStart, when: burning, damage: 1d4, kind: fire }
  Regrowth: { on: turnStart, needs: Troll Blood, when: not burning, heal: 3 }
  Parry: { on: attacked, price: 6, uses: 2, when: margin >= 0 and margin < 3 and natural < critOn, add: { against: 3 } }
  Opportunist: { on: dealing, price: 2, uses: 1, per: turn, when: target.exposed, add: { amount: 1d6 } }
`;

const scenario = `# A party against monsters, under the rules in d20-rules.yaml.
#   evenmatch run d20.yaml --open         who wins each encounter
#   evenmatch audit d20.yaml              what each stat and upgrade is worth
#   evenmatch optimize d20.yaml           the strongest heroes that the points can buy
#   evenmatch compare d20.yaml            what the variants below would change
#   evenmatch sweep d20.yaml --vary rules.saveTarget=10..16
#   evenmatch replay d20.yaml --matchup "Party vs Troll"
title: A night in the barrows
ruleset: ./d20-rules.yaml
battles: 5000

builds:
  Knight: { hp: 26, armour: 16, attack: 4, might: 2, weapon: 1d8, upgrades: [Parry] }
  Cutpurse: { hp: 23, armour: 13, attack: 6, might: 2, speed: 4, weapon: 1d8, will: 2, upgrades: [Feint, Opportunist, Keen Edge] }
  Priest: { hp: 27, armour: 15, attack: 4, might: 2, will: 4, upgrades: [Spellbook, Mend] }
  Mage: { hp: 28, armour: 15, attack: 4, speed: 4, will: 3, weapon: 1d8, upgrades: [Spellbook, Flame Fan] }

  # With "budget: none" a sheet is held to no prices or limits.
  Goblin: { budget: none, hp: 13, armour: 13, attack: 4, might: 2, speed: 2, will: 0 }
  Skeleton: { budget: none, hp: 16, armour: 12, attack: 4, might: 2, weapon: 1d8, upgrades: [Bare Bones] }
  Troll: { budget: none, hp: 85, armour: 14, attack: 6, might: 3, weapon: 2d6, attacks: 2, upgrades: [Troll Blood, Dreadful Roar] }

teams:
  Party: [Knight, Cutpurse, Priest, Mage]
  Goblin Mob: [Goblin, Goblin, Goblin, Goblin, Goblin, Goblin, Goblin, Goblin]
  Barrow Guard: [Skeleton, Skeleton, Skeleton, Skeleton, Skeleton]

matchups:
  - [Party, Goblin Mob]
  - [Party, Barrow Guard]
  - [Party, Troll]

variants:
  Wider criticals: { rules: { critOn: 19 } }
  Harder saves: { rules: { saveTarget: 15 } }
`;

export const template: GameTemplate = { scenario, files: { 'd20-rules.yaml': game }, game: 'd20-rules.yaml' };
