import { seatOfCure, statusOfCure } from '../battle/actions.js';
import type { Book } from '../battle/book.js';
import { typeIndex, typeMask } from '../battle/types.js';
import * as Worth from '../tactics/power-worth.js';
import type { CatalogEntry } from './entry.js';
import { power, type Boon, type PowerPlay } from './hooks.js';

/** A power that does nothing but give its user a boon. */
function granting(book: Book, boon: Boon): PowerPlay {
  const bit = book.boon(boon);
  return {
    aim: 'self',
    grants: bit,
    use: (user, _move, _choice, scene) => scene.grant(user, bit),
    worth: (valuer, user, move) => Worth.boonWorth(valuer, user, bit, !move.encounter),
  };
}

const aromatherapy = power({
  name: 'Aromatherapy',
  aliases: ['Heal Bell'],
  cost: 4,
  play: () => ({
    aim: 'status',
    use: (_user, _move, cure, scene) => scene.saves.beginExtra(scene.fighters[seatOfCure(cure)], statusOfCure(cure)),
    worth: (valuer, _user, _move, cure) =>
      Worth.cureWorth(valuer, valuer.scene.fighters[seatOfCure(cure)], statusOfCure(cure)),
  }),
});

const assist = power({ name: 'Assist', cost: 12, play: () => ({ aim: 'self', copies: 'ally' }) });

const camouflage = power({
  name: 'Camouflage',
  cost: 2,
  play: () => ({
    aim: 'self',
    use: (user, _move, _choice, scene) => scene.retype(user, typeIndex(scene.layout.surroundings)),
    worth: (valuer, user) => Worth.retypeWorth(valuer, user, typeIndex(valuer.scene.layout.surroundings)),
  }),
});

const conversion = power({
  name: 'Conversion',
  cost: 6,
  play: () => ({
    aim: 'type',
    use: (user, _move, type, scene) => scene.retype(user, type),
    worth: (valuer, user, _move, type) => Worth.retypeWorth(valuer, user, type),
  }),
});

const counter = power({
  name: 'Counter',
  aliases: ['Bide', 'Magic Coat', 'Metal Burst', 'Mirror Coat'],
  cost: 8,
  play: (_, book) => granting(book, { name: 'Counter', until: 'start', counters: true }),
});

const detect = power({
  name: 'Detect',
  aliases: ['Protect', 'Substitute'],
  cost: 6,
  play: (_, book) => granting(book, { name: 'Protect', until: 'start', protects: true }),
});

const endure = power({
  name: 'Endure',
  cost: 2,
  play: (_, book) => granting(book, { name: 'Endure', until: 'start', endures: true }),
});

const hail = power({
  name: 'Hail',
  aliases: ['Sandstorm'],
  cost: 4,
  numbers: { dice: [1, 'Dice of damage.', 40] },
  play({ dice }, book, name) {
    const sheltered = typeMask(name === 'Hail' ? ['Ice'] : ['Ground', 'Rock', 'Steel']);
    const storm = granting(book, {
      name,
      until: 'start',
      shelters: sheltered,
      onExpiry(holder, scene) {
        const damage = scene.rollPool(holder, dice, name);
        for (const fighter of scene.inPlay) if (!(fighter.types & sheltered)) scene.hurt(fighter, damage, holder, name);
      },
    });
    return { ...storm, worth: (valuer, user) => Worth.stormWorth(valuer, user, dice, sheltered) };
  },
});

const harden = power({
  name: 'Harden',
  aliases: [
    ...['Acid Armor', 'Barrier', 'Bulk Up', 'Calm Mind', 'Cosmic Power', 'Defend Order', 'Defense Curl'],
    ...['Double Team', 'Iron Defense', 'Light Screen', 'Minimize', 'Reflect', 'Withdraw'],
  ],
  cost: 2,
  numbers: { defense: [2, 'Added to defense rolls.'] },
  play: ({ defense }, book) => granting(book, { name: 'Harden', until: 'start', defense }),
});

const helpingHand = power({
  name: 'Helping Hand',
  cost: 3,
  numbers: { dice: [2, "Dice added to the ally's next attack.", 6] },
  play({ dice }, book) {
    const bit = book.boon({ name: 'Helping Hand', until: 'end', dice });
    return {
      aim: 'ally',
      use: (_user, _move, seat, scene) => scene.grant(scene.fighters[seat], bit),
      worth: (valuer, _user, _move, seat) => Worth.boonWorth(valuer, valuer.scene.fighters[seat], bit, false),
    };
  },
});

const lockOn = power({
  name: 'Lock-On',
  aliases: ['Mind Reader'],
  cost: 2,
  numbers: { accuracy: [2, 'Added to the accuracy of the next attack.'] },
  play: ({ accuracy }, book) => granting(book, { name: 'Lock-On', until: 'end', accuracy }),
});

const mimic = power({
  name: 'Mimic',
  aliases: ['Copycat', 'Mirror Move'],
  cost: 10,
  play: () => ({ aim: 'self', copies: 'foe' }),
});

const mudSport = power({
  name: 'Mud Sport',
  aliases: ['Water Sport'],
  cost: 2,
  numbers: { penalty: [1, 'Accuracy that Electric attacks lose, or Fire attacks under Water Sport.'] },
  play({ penalty }, book, name) {
    const type = name === 'Mud Sport' ? 'Electric' : 'Fire';
    return granting(book, { name, until: 'end', weather: { type, accuracy: -penalty } });
  },
});

const rainDance = power({
  name: 'Rain Dance',
  aliases: ['Sunny Day'],
  cost: 2,
  numbers: { accuracy: [1, 'Accuracy that Water attacks gain, or Fire attacks under Sunny Day.'] },
  play({ accuracy }, book, name) {
    const type = name === 'Rain Dance' ? 'Water' : 'Fire';
    return granting(book, { name, until: 'end', weather: { type, accuracy } });
  },
});

/** Recover's cost is added to that of the dice, range and targets that it buys. */
const recover = power({
  name: 'Recover',
  aliases: [
    ...['Aqua Ring', 'Heal Order', 'Ingrain', 'Milk Drink', 'Moonlight', 'Morning Sun', 'Rest', 'Roost'],
    ...['Slack Off', 'Softboiled', 'Swallow', 'Synthesis', 'Wish'],
  ],
  cost: 2,
  play: () => ({
    aim: 'allies',
    use(user, move, allies, scene) {
      const amount = scene.rollPool(user, move.dice, move.name);
      for (const ally of scene.sides[user.side]) if (allies & ally.bit) scene.heal(ally, amount, move.name);
    },
    worth: Worth.recoverWorth,
  }),
});

const sharpen = power({
  name: 'Sharpen',
  aliases: ['Belly Drum', 'Charge', 'Dragon Dance', 'Focus Energy', 'Howl', 'Meditate', 'Swords Dance'],
  cost: 3,
  numbers: { dice: [2, 'Dice added to the next attack.', 6] },
  play: ({ dice }, book) => granting(book, { name: 'Sharpen', until: 'end', dice }),
});

const spikes = power({
  name: 'Spikes',
  aliases: ['Stealth Rock', 'Toxic Spikes'],
  cost: 6,
  numbers: { dice: [1, 'Dice of damage.', 40] },
  play: ({ dice }, book) => granting(book, { name: 'Spikes', until: 'start', spikes: dice }),
});

export const POWERS: CatalogEntry<PowerPlay>[] = [
  ...[aromatherapy, assist, camouflage, conversion, counter, detect, endure, hail, harden],
  ...[helpingHand, lockOn, mimic, mudSport, rainDance, recover, sharpen, spikes],
];
