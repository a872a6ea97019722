title: A Pokérole party against a gym and a raid
ruleset: pokerole
battles: 20000
field: { cover: 1 }
builds:
  Charmeleon: { level: 30, moves: [Flamethrower, Slash, Fire Fang, Smokescreen] }
  Wartortle: { level: 30, moves: [Water Pulse, Bite, Aqua Jet, Protect] }
  Ivysaur: { level: 30, moves: [Razor Leaf, Seed Bomb, Sleep Powder, Synthesis] }
  Graveler: { level: 30, moves: [Rock Slide, Rock Blast, Tackle] }
  Growlithe: { level: 30, moves: [Flame Wheel, Bite, Ember, Roar] }
  Hippopotas: { level: 30, moves: [Bite, Earth Power, Take Down] }
  Gyarados: { level: 50, dynamax: true, moves: [Waterfall, Crunch, Twister, Ice Fang, Dragon Dance] }
teams:
  Challenger: [Charmeleon, Wartortle, Ivysaur]
  Gym: [Hippopotas, Graveler, Growlithe]
  Party: { together: [Charmeleon, Wartortle, Ivysaur] }
matchups:
  - [Challenger, Gym]
  - [Party, Gyarados]
