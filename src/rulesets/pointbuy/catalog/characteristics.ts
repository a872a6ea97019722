import { statusWorth } from '../tactics/status-worth.js';
import { Weight } from '../tactics/weights.js';
import type { CatalogEntry } from './entry.js';
import { effect, type EffectPlay, type Flag } from './hooks.js';
import { CONFUSION } from './statuses.js';

function flagged(name: string, cost: number, flag: Flag): CatalogEntry<EffectPlay> {
  return effect({ name, cost, play: () => ({ flag }) });
}

const confusesUser = effect({
  name: 'Confuses User',
  cost: -1,
  play: () => ({
    afterUse(user, move, scene) {
      if (scene.canSuffer(user, CONFUSION, move.type)) {
        scene.inflict(user, CONFUSION, scene.rollVolatility(user, scene.aim(user, move)), user, 0);
      }
    },
    burden: Weight.confusesUserBurden,
    useWorth: (valuer, user, move) =>
      -statusWorth(valuer, user, user, CONFUSION, move.type, valuer.scene.aim(user, move), 0),
  }),
});

const leech = effect({
  name: 'Leech',
  cost: 4,
  numbers: { share: [0.5, 'The share of the damage dealt that the user regains.', 1] },
  play: ({ share }) => ({
    afterDamage(user, dealt, self, scene) {
      if (!self) scene.heal(user, Math.floor(dealt * share), 'Leech');
    },
    hitWorth: (valuer, user, _target, _move, damage) => valuer.healWorth(user, damage * share),
  }),
});

const priority = effect({
  name: 'Priority',
  cost: 4,
  numbers: { initiative: [1, 'How much less initiative the turn costs.'] },
  play: ({ initiative }) => ({ priority: initiative }),
});

const recoil = effect({
  name: 'Recoil',
  cost: -1,
  numbers: { share: [0.5, 'The share of the damage dealt that the user takes.', 1] },
  play: ({ share }) => ({
    afterDamage: (user, dealt, _self, scene) => scene.hurt(user, Math.floor(dealt * share), user, 'Recoil'),
    burden: 1 + share,
    hitWorth: (valuer, user, _target, _move, damage) => -valuer.hurtWorth(user, damage * share),
  }),
});

const tripping = effect({
  name: 'Tripping',
  cost: 1,
  numbers: {
    dice: [1, 'Dice lost against a small target and gained against a large one.', 6],
    small: [1, 'The largest Size that counts as small.'],
    large: [3, 'The smallest Size that counts as large.'],
  },
  play: ({ dice, small, large }) => ({ diceAgainst: (size) => (size <= small ? -dice : size >= large ? dice : 0) }),
});

export const CHARACTERISTICS: CatalogEntry<EffectPlay>[] = [
  flagged('Blunt', -1, 'blunt'),
  confusesUser,
  flagged('Delayed', -4, 'delayed'),
  flagged('Exhausting', -2, 'exhausting'),
  leech,
  flagged('No Damage', -1, 'noDamage'),
  priority,
  recoil,
  flagged('Sleeping Target Only', -2, 'sleepingTargetOnly'),
  flagged('Swipes', 1, 'swipes'),
  tripping,
];
