# Two builds and one matchup. Change a level or a move, and play it again.
title: A first duel
ruleset: hitpool
builds:
  Charmander: { level: 15, moves: [Ember] }
  Rattata: { level: 15, moves: [Bite] }
