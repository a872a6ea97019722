// A ruleset whose true worths are known: one roll decides a battle, and each HP of strength adds 1% to the chance.
import { Session } from '../../../src/analysis/session.js';
import { inProcess, ToyBattle, toyEngine } from '../../sim/toy.js';

// A cloak is worth 9 to a third of the builds and nothing to the rest. A sword and a shield are worth 6 more together.
export const WORTHS = { sword: 8, shield: 4, ring: 1, cloak: 3, curse: -5 };
export const LISTED = { sword: 1, shield: 2, ring: 3.5, cloak: 1.5, curse: -2.5, pebble: 1 };

// A charm is on sale only when it is asked for. It is worth 1 to all, so that it is always measured, and much to a few.
export const CHARM = { worth: 1, chance: 0.04, lucky: 40 };

const strength = ({ hp, sly, lucky, has }) =>
  (has.includes('charm') ? CHARM.worth + (lucky ? CHARM.lucky : 0) : 0) +
  has.reduce((sum, id) => sum + (id === 'cloak' ? (sly ? 9 : 0) : (WORTHS[id] ?? 0)), hp) +
  (has.includes('sword') && has.includes('shield') ? 6 : 0);

const oneRoll = toyEngine(ToyBattle);
const engine = {
  ...oneRoll,
  compile(setup) {
    const [a, b] = setup.sides.map(({ trainers }) => trainers[0].members[0].build);
    const win = Math.max(0, Math.min(1000, 500 + 10 * (strength(a) - strength(b))));
    const matchup = oneRoll.compile({ ...setup, rules: { win, loss: 1000 - win } });
    return { ...matchup, seats: matchup.seats.map((seat) => ({ ...seat, maxHp: 25, startHp: 25 })) };
  },
};

const market = {
  describeClass: () => 'toys',
  sample: (_, { dice }) => ({
    hp: 20 + dice.roll(10, 0),
    sly: dice.roll(3, 0) === 1,
    lucky: dice.roll(100, 1) <= 100 * CHARM.chance,
    has: [],
  }),
  features: () => [],
  prices: {
    teamShare: 0,
    purchases: (_, { sold }) => sold.map((id) => ({ id, name: id })),
    trial: (purchase, build) =>
      build.has.includes(purchase.id)
        ? undefined
        : {
            purchase,
            without: build,
            with: { ...build, has: [...build.has, purchase.id] },
            listed: LISTED[purchase.id] ?? 1,
          },
    withHp: (build, extra) => ({ ...build, hp: build.hp + extra }),
    hands: ({ sly }) => [sly ? 'the sly' : 'the plain'],
  },
};

export const toySession = (width = 1) => new Session(inProcess(engine, width));

export const toyTerms = (seed, battles, sold = Object.keys(LISTED)) => ({
  ruleset: { id: 'toy', engine, market },
  rules: { sold },
  field: {},
  seed,
  battles,
  maxRounds: 1,
  tactics: { style: 'simple', always: [], never: [] },
  document: {},
});
