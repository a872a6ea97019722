import { describeConformance } from '../../support/conformance.js';

const builds = {
  Trickster: {
    species: 'Gengar',
    level: 90,
    moves: ['Hypnosis', 'Destiny Bond', 'Confuse Ray', 'Disable', 'Shadow Ball'],
  },
  Giant: {
    species: 'Gyarados',
    level: 90,
    dynamax: true,
    moves: ['Thrash', 'Hyper Beam', 'Roar', 'Rain Dance', 'Blizzard'],
  },
  Gardener: {
    species: 'Venusaur',
    level: 50,
    moves: ['Solar Beam', 'Synthesis', 'Bullet Seed', 'Protect', 'Leech Seed'],
  },
  Scout: {
    species: 'Pikachu',
    level: 50,
    item: 'Sitrus Berry',
    moves: ['U-turn', 'Quick Attack', 'Double Team', 'Discharge'],
  },
  Sapper: {
    species: 'Golem',
    level: 50,
    start: { status: 'burn' },
    moves: ['Stealth Rock', 'Explosion', 'Rock Slide'],
  },
};

await describeConformance(
  'pokerole',
  [
    {
      ruleset: 'pokerole',
      maxRounds: 12,
      field: { weather: 'Hail', cover: 1, trainerActions: true },
      builds,
      teams: { Bench: ['Scout', 'Gardener', 'Sapper'], Crowd: { together: [['Sapper', 'Giant'], 'Trickster'] } },
      matchups: [
        ['Trickster', 'Giant'],
        ['Gardener', 'Scout'],
        ['Bench', 'Crowd'],
      ],
    },
  ],
  { battles: 3, fairnessBattles: 30 },
);
