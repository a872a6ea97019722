# Double battles under the hit-pool rules. Try --set field.format=single, triple or rotation.
title: Hit-pool teams
ruleset: hitpool
battles: 5000
field: { format: double }
builds:
  Politoed: { level: 40, ability: Drizzle, moves: [Surf, Hypnosis, Ice Beam] }
  Ludicolo: { level: 40, ability: Swift Swim, moves: [Giga Drain, Scald, Leech Seed], item: Lum Berry }
  Lanturn: { level: 40, ability: Volt Absorb, moves: [Thunderbolt, Bubble Beam, Confuse Ray] }
  Ninetales: { level: 40, ability: Drought, moves: [Heat Wave, Solar Beam, Will-O-Wisp] }
  Victreebel: { level: 40, ability: Chlorophyll, moves: [Leaf Blade, Sludge Bomb, Sleep Powder] }
  Arcanine: { level: 40, ability: Intimidate, moves: [Flamethrower, Crunch, Morning Sun] }
  Hippowdon: { level: 40, ability: Sand Stream, moves: [Earthquake, Crunch, Slack Off] }
  Flygon: { level: 40, ability: Levitate, moves: [Dragon Claw, Rock Slide, U-turn], item: Choice Band }
  Cacturne: { level: 40, ability: Sand Veil, moves: [Needle Arm, Feint Attack, Swords Dance] }
teams:
  Rain: [Politoed, Ludicolo, Lanturn]
  Sun: [Ninetales, Victreebel, Arcanine]
  Sand: [Hippowdon, Flygon, Cacturne]
