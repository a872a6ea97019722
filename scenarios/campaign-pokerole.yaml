# Catching, ranks and evolution in Pokérole 2.0: evenmatch campaign scenarios/campaign-pokerole.yaml
title: Catching and training in Pokérole
ruleset: pokerole
builds:
  Charmander: { level: 10, moves: [Scratch, Ember] }
  Pidgey: { level: 8, ability: none, moves: [Tackle, Gust] }
  Rattata: { level: 8, ability: none, moves: [Tackle, Bite] }

campaign:
  Catching a Pidgey:
    study: catching
    wild: Pidgey
    by: Charmander
    throwAt: 50%
    balls: [Poké Ball, Great Ball, Ultra Ball]

  # The dice are the trainer's attribute plus Lore.
  A novice trainer: { study: growing, pokemon: Charmander, dice: 3, trainerRank: Pro }
  A scholar: { study: growing, pokemon: Charmander, dice: 7, trainerRank: Pro }

  Fighting daily: { study: evolving, pokemon: Charmander, against: [Pidgey, Rattata], speed: fast, willPerWin: 1 }
  Resting between fights: { study: evolving, pokemon: Charmander, against: [Pidgey, Rattata], speed: fast, every: 4 }

checks:
  - { campaign: A novice trainer, days.mean: [20, 40] }
