import type { Fighter } from '../battle/fighter.js';
import { typeIndex } from '../battle/types.js';
import { adjacent } from '../grid/bodies.js';
import { statusWorth } from '../tactics/status-worth.js';
import type { CatalogEntry, Prerequisite } from './entry.js';
import { Reaction, trait, type TraitPlay } from './hooks.js';
import { CHARM, ONGOING_DAMAGE, PARALYSIS } from './statuses.js';

/** A prerequisite met by a species with the ability, or of the type. */
const forEither = (ability: string, type: string): Prerequisite => ({ abilities: [ability], types: [type] });

/** Bigger dice for one type of attack, when hurt. */
function inAPinch(name: string, type: string): CatalogEntry<TraitPlay> {
  const boosted = typeIndex(type);
  return trait({
    name,
    cost: 3,
    requires: forEither(name, type),
    numbers: { hpShare: [0.5, `The share of its HP at or below which its ${type} dice go up a size.`, 1] },
    play: ({ hpShare }) => ({
      dieSteps: (holder, move) => (move.type === boosted && holder.hp <= hpShare * holder.kit.hp ? 1 : 0),
    }),
  });
}

/** Better defense after using one type of attack. */
function veil(name: string, type: string): CatalogEntry<TraitPlay> {
  const trigger = typeIndex(type);
  return trait({
    name,
    cost: 3,
    requires: forEither(name, type),
    numbers: { defense: [1, `Added to defense rolls after each ${type} attack.`] },
    play({ defense }, book) {
      const boon = book.boon({ name, until: 'start', defense });
      return {
        afterAttacking(holder, move, scene) {
          if (move.type === trigger) scene.grant(holder, boon);
        },
      };
    },
  });
}

/** Inflicts a status on whoever hits the holder. */
function retaliation(
  name: string,
  status: number,
  type: number,
  ongoing: (holder: Fighter, attacker: Fighter) => number = () => 0,
): TraitPlay {
  return {
    afterHit(holder, attacker, scene) {
      if (!scene.canSuffer(attacker, status, type)) return;
      const volatility = scene.rollVolatility(holder, holder.kit.traitAccuracy);
      scene.inflict(attacker, status, volatility, holder, ongoing(holder, attacker), name);
    },
    deterrent: (valuer, holder, attacker, _move, hit) =>
      hit * statusWorth(valuer, holder, attacker, status, type, holder.kit.traitAccuracy, ongoing(holder, attacker)),
  };
}

function reaction(name: string, cost: number, granted: number, requires?: Prerequisite): CatalogEntry<TraitPlay> {
  return trait({ name, cost, requires, play: () => ({ reaction: granted }) });
}

const armor = trait({
  name: 'Armor',
  cost: 4,
  requires: { abilities: ['Battle Armor', 'Magma Armor', 'Shell Armor'], learns: ['Iron Defense'] },
  numbers: { damage: [1, 'Taken off the damage of each attack, down to 1.'] },
  play: ({ damage }) => ({ armor: damage }),
});

const colorChange = trait({
  name: 'Color Change',
  cost: 1,
  requires: { abilities: ['Color Change'] },
  play: () => ({ afterDamaged: (holder, move, scene) => scene.retype(holder, move.type) }),
});

const cuteCharm = trait({
  name: 'Cute Charm',
  cost: 4,
  requires: forEither('Cute Charm', 'Normal'),
  play: () => retaliation('Cute Charm', CHARM, typeIndex('Normal')),
});

/** Forewarn does nothing, as both sides already know each other's sheets. */
const forewarn = trait({ name: 'Forewarn', cost: 1, play: () => ({}) });

const guts = trait({
  name: 'Guts',
  cost: 2,
  requires: forEither('Guts', 'Fighting'),
  numbers: { accuracy: [1, 'Added to accuracy rolls while it has any status.'] },
  play: ({ accuracy }) => ({ accuracy: (holder) => (holder.statuses ? accuracy : 0) }),
});

const intimidate = trait({
  name: 'Intimidate',
  cost: 1,
  requires: { abilities: ['Intimidate'] },
  numbers: { penalty: [1, "Accuracy that an adjacent foe loses against the holder's allies."] },
  play: ({ penalty }) => ({
    aura(holder, attacker, target) {
      const shielded = target !== holder && target.side === holder.side && attacker.side !== holder.side;
      return shielded && adjacent(holder, attacker) ? -penalty : 0;
    },
  }),
});

const noGuard = trait({
  name: 'No Guard',
  cost: 2,
  numbers: { accuracy: [1, 'Added to attacks by or on the holder, between adjacent Pokémon.'] },
  play: ({ accuracy }) => ({
    aura: (holder, attacker, target) =>
      (holder === attacker || holder === target) && adjacent(attacker, target) ? accuracy : 0,
  }),
});

const poisonPoint = trait({
  name: 'Poison Point',
  cost: 3,
  requires: forEither('Poison Point', 'Poison'),
  numbers: { share: [0.125, 'The share of HP that the Ongoing Damage takes, at least 1.', 1] },
  play: ({ share }, { rules: { poisonPointHp } }) =>
    retaliation('Poison Point', ONGOING_DAMAGE, typeIndex('Poison'), (holder, attacker) => {
      const whose = poisonPointHp === 'holder-maximum' ? holder : attacker;
      return Math.max(1, Math.floor(share * (poisonPointHp === 'attacker-current' ? whose.hp : whose.kit.hp)));
    }),
});

const pressure = trait({
  name: 'Pressure',
  cost: 1,
  requires: { abilities: ['Pressure'], legendary: true },
  play: () => ({ barsAdjacentEncounters: true }),
});

const roughSkin = trait({
  name: 'Rough Skin',
  cost: 2,
  numbers: { damage: [1, 'HP that an adjacent attacker loses, hit or miss.'] },
  play: ({ damage }) => ({
    afterAttacked(holder, attacker, wasAdjacent, scene) {
      if (wasAdjacent) scene.hurt(attacker, damage, holder, 'Rough Skin');
    },
    deterrent: (valuer, holder, attacker, move) =>
      move.range === 1 || valuer.distance(holder, attacker) === 1 ? valuer.hurtWorth(attacker, damage) : 0,
  }),
});

const shadowTag = trait({
  name: 'Shadow Tag',
  cost: 4,
  requires: forEither('Shadow Tag', 'Ghost'),
  numbers: { move: [1, 'The Move of anyone who begins a turn next to the holder.'] },
  play: ({ move }) => ({ adjacentMove: move }),
});

const skillLink = trait({
  name: 'Skill Link',
  cost: 4,
  numbers: { dice: [1, 'Dice added to attacks with Swipes.', 6] },
  play: ({ dice }) => ({ bonusDice: (move) => (move.swipes ? dice : 0) }),
});

const slowStart = trait({
  name: 'Slow Start',
  cost: -2,
  excludes: 'truant',
  numbers: { initiative: [1, 'What it starts each round with.'] },
  play: ({ initiative }) => ({ initiative }),
});

const staticTrait = trait({
  name: 'Static',
  cost: 4,
  requires: forEither('Static', 'Electric'),
  play: () => retaliation('Static', PARALYSIS, typeIndex('Electric')),
});

const synchronize = trait({
  name: 'Synchronize',
  cost: 3,
  requires: forEither('Synchronize', 'Psychic'),
  play: () => ({
    afterInflicted(holder, attacker, move, status, scene) {
      if (!scene.canSuffer(attacker, status, move.type)) return;
      scene.inflict(attacker, status, scene.strike.volatility, holder, scene.strike.ongoing, 'Synchronize');
    },
    deterrent(valuer, holder, attacker, move, hit) {
      const aim = valuer.scene.aim(attacker, move);
      let cost = 0;
      for (const status of move.statusList) {
        if (valuer.scene.canSuffer(holder, status, move.type)) {
          cost += statusWorth(valuer, holder, attacker, status, move.type, aim, move.dice);
        }
      }
      return hit * cost;
    },
  }),
});

const truant = trait({ name: 'Truant', cost: -1, excludes: 'slow-start', play: () => ({ oneTurnARound: true }) });

export const TRAITS: CatalogEntry<TraitPlay>[] = [
  armor,
  inAPinch('Blaze', 'Fire'),
  colorChange,
  cuteCharm,
  forewarn,
  guts,
  intimidate,
  reaction('Mold Breaker', 3, Reaction.ignoreResistance),
  noGuard,
  inAPinch('Overgrow', 'Grass'),
  poisonPoint,
  pressure,
  reaction('Pure Power', 3, Reaction.raiseDice),
  roughSkin,
  veil('Sand Veil', 'Ground'),
  shadowTag,
  reaction('Shed Skin', 2, Reaction.rerollSave, forEither('Shed Skin', 'Dragon')),
  skillLink,
  slowStart,
  veil('Snow Cloak', 'Ice'),
  reaction('Solid Rock', 3, Reaction.rerollDefense, { abilities: ['Rock Head', 'Solid Rock'], types: ['Rock'] }),
  reaction('Speed Boost', 2, Reaction.rerollAgility, forEither('Speed Boost', 'Bug')),
  reaction('Stall', 1, Reaction.stall),
  staticTrait,
  reaction('Super Luck', 2, Reaction.rerollAccuracy, forEither('Super Luck', 'Dark')),
  synchronize,
  inAPinch('Torrent', 'Water'),
  truant,
];
