# Life outside battle under the hit-pool rules: evenmatch campaign scenarios/campaign-hitpool.yaml
title: A first journey under the hit-pool rules
ruleset: hitpool
builds:
  Charmander: { level: 5, moves: [Scratch, Ember] }
  Eevee: { level: 5, moves: [Tackle, Bite] }
  Pidgey: { level: 4, moves: [Tackle, Gust] }
  Caterpie: { level: 3, moves: [Tackle] }
  Rattata: { level: 4, moves: [Tackle] }
teams:
  Youngster: [Rattata, Caterpie]

campaign:
  # Weaken it first, as in the games. Only the Nest Ball is any better for that.
  Catching a Caterpie:
    study: catching
    wild: Caterpie
    by: Eevee
    throwAt: 50%
    balls: [Poké Ball, Great Ball, Net Ball, Nest Ball, Timer Ball, Quick Ball]

  # Of every ten things that happen, six are story posts, three are wild battles and one is an NPC trainer.
  Charmander grows:
    study: growing
    pokemon: Charmander # without "to", until it evolves
    mix:
      story: 6
      wild: { weight: 3, against: [Pidgey, Caterpie, Rattata] }
      trainer: { weight: 1, against: Youngster }

  Eevee into Umbreon:
    study: friendship
    pokemon: Eevee
    evolvesBy: night
    balls: [Poké Ball, Friend Ball, Luxury Ball]
    mix:
      story: 6
      wild: { weight: 4, against: [Pidgey, Caterpie, Rattata] }

  A hundred posts on the road:
    study: finds
    posts: 100
    weeks: 8
    encounterRate: 25%
    abilities: [none, Pickup, Illuminate, Stench]

# The same Charmander under another ruleset, on the same chart.
variants:
  tiered:
    ruleset: tiered
    campaign: { Catching a Caterpie: null, Eevee into Umbreon: null, A hundred posts on the road: null }

checks:
  - { campaign: Charmander grows, posts.mean: [100, 400] }
  - { campaign: 'Catching a Caterpie: Net Ball', throwChance: [80%, 90%] }
