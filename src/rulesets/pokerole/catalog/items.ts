/** Held items. Neither the summary nor the data that is read has them, so each is evenmatch's own reading. */
import { NOBODY } from '../../../sim/battle.js';
import { changeStat } from '../battle/changes.js';
import { typeOf, weakness } from '../battle/damage.js';
import { INTIMIDATED, type Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { DEFENSE, SPECIAL, SPECIAL_DEFENSE, STRENGTH } from '../battle/stats.js';
import { alike, each, type Trait } from './hooks.js';
import { BERRY_WARD } from './marks.js';
import * as Status from './statuses.js';

const isOffered = ({ item, ward }: Fighter): boolean => !item?.berry || (ward & BERRY_WARD) === 0;

/** Uses the item up, and says whether that could be done. */
function spend(scene: Scene, holder: Fighter): boolean {
  if (holder.hp === 0 || !isOffered(holder)) return false;
  scene.log?.(`${holder.name}'s held item is used up.`);
  scene.setItem(holder, undefined);
  return true;
}

function chafe(scene: Scene, victim: Fighter, source: number): void {
  if (!victim.kit.ability.itemproof) scene.hurtByDice(victim, 1, source, ' from a held item');
}

/** An entry for each type, from the names of its items. */
const byType = (names: Record<string, string[]>, entry: (type: string) => Trait): Record<string, Trait> =>
  Object.fromEntries(Object.entries(names).flatMap(([type, items]) => items.map((item) => [item, entry(type)])));

const BOOSTERS = {
  ...{ Normal: ['Silk Scarf'], Fire: ['Charcoal', 'Flame Plate'], Water: ['Mystic Water', 'Splash Plate'] },
  ...{
    Electric: ['Magnet', 'Zap Plate'],
    Grass: ['Miracle Seed', 'Meadow Plate'],
    Fairy: ['Fairy Feather', 'Pixie Plate'],
  },
  ...{ Ice: ['Never-Melt Ice', 'Icicle Plate'], Fighting: ['Black Belt', 'Fist Plate'] },
  ...{ Poison: ['Poison Barb', 'Toxic Plate'], Ground: ['Soft Sand', 'Earth Plate'] },
  ...{ Flying: ['Sharp Beak', 'Sky Plate'], Psychic: ['Twisted Spoon', 'Mind Plate'] },
  ...{ Bug: ['Silver Powder', 'Insect Plate'], Rock: ['Hard Stone', 'Stone Plate'] },
  ...{ Ghost: ['Spell Tag', 'Spooky Plate'], Dragon: ['Dragon Fang', 'Draco Plate'] },
  ...{ Dark: ['Black Glasses', 'Dread Plate'], Steel: ['Metal Coat', 'Iron Plate'] },
};

const SOFTENERS = {
  ...{ Fire: ['Occa Berry'], Water: ['Passho Berry'], Electric: ['Wacan Berry'], Grass: ['Rindo Berry'] },
  ...{ Ice: ['Yache Berry'], Fighting: ['Chople Berry'], Poison: ['Kebia Berry'], Ground: ['Shuca Berry'] },
  ...{ Flying: ['Coba Berry'], Psychic: ['Payapa Berry'], Bug: ['Tanga Berry'], Rock: ['Charti Berry'] },
  ...{ Ghost: ['Kasib Berry'], Dragon: ['Haban Berry'], Dark: ['Colbur Berry'], Steel: ['Babiri Berry'] },
  ...{ Fairy: ['Roseli Berry'] },
};

function softener(type: string): Trait {
  const cut: NonNullable<Trait['cut']> = (scene, holder, attacker, move) =>
    Number(typeOf(scene, move) === type && weakness(scene, attacker, move, holder) > 0 && isOffered(holder));
  return {
    berry: true,
    cut,
    struck(scene, holder, attacker, move) {
      if (cut(scene, holder, attacker, move) > 0) spend(scene, holder);
    },
  };
}

const healingBerry = (hp: number, share: number): Trait => ({
  berry: true,
  eaten: (scene, eater) => scene.mend(eater, hp),
  ails(scene, holder) {
    if (holder.hp <= Math.max(1, holder.maxHp * share) && spend(scene, holder)) scene.heal(holder, hp);
  },
});

const curingBerry = (statuses: number): Trait => ({
  berry: true,
  eaten: (scene, eater) => scene.cure(eater, statuses),
  ails(scene, holder) {
    if (holder.status & statuses && spend(scene, holder)) scene.cure(holder, statuses);
  },
});

const MEALS = 3;
function nibble(scene: Scene, holder: Fighter): void {
  if (holder.hp < holder.maxHp && holder.itemCount++ < MEALS) scene.heal(holder, 1);
}

/** It favours the holder's strongest attack of one kind, at the cost of all the others. */
const choice = (physical: boolean): Trait => ({
  dice(_, { kit }, __, move) {
    const { moves, precedence } = kit;
    if (move.physical !== physical) return -1;
    for (let i = 0; i < moves.length; i++)
      if (moves[i].damaging && moves[i].physical === physical && precedence[i] > precedence[move.index]) return -1;
    return 2;
  },
});

const orb = (status: number): Trait => ({ endOfRound: (scene, holder) => scene.afflict(holder, status, holder) });

const TABLE: Record<string, Trait> = {
  ...byType(BOOSTERS, (type) => ({ dice: (scene, _, __, move) => Number(typeOf(scene, move) === type) })),
  'Choice Band': choice(true),
  'Choice Specs': choice(false),
  'Choice Scarf': { initiative: 3 },
  'Expert Belt': { dice: (scene, holder, target, move) => Number(weakness(scene, holder, move, target) > 0) },
  'Life Orb': {
    dice: () => 2,
    follows(scene, holder, move) {
      if (move.damaging) chafe(scene, holder, NOBODY);
    },
  },
  'Wide Lens': { accuracyDice: () => 1 },
  "King's Rock": {
    hits(scene, holder, target) {
      if (scene.canInflict(target, Status.FLINCH, holder) && scene.chance(holder, 1))
        scene.inflict(target, Status.FLINCH);
    },
  },
  'Throat Spray': {
    follows(scene, holder, { move }) {
      if (move.sound && spend(scene, holder)) changeStat(scene, holder, SPECIAL, 1, holder);
    },
  },
  'Light Clay': { barrierRounds: 2 },

  Leftovers: { endOfRound: nibble },
  'Black Sludge': {
    endOfRound(scene, holder) {
      if (holder.kit.build.types.includes('Poison')) nibble(scene, holder);
      else chafe(scene, holder, NOBODY);
    },
  },
  'Focus Sash': {
    endures: (scene, holder, damage) =>
      damage >= holder.hp && holder.hp === holder.maxHp && spend(scene, holder) ? holder.hp - 1 : damage,
  },
  'Focus Band': {
    endures: (scene, holder, damage) => (damage >= holder.hp && scene.chance(holder, 1) ? holder.hp - 1 : damage),
  },
  'Assault Vest': { raises: [[SPECIAL_DEFENSE, 1]], noSupport: true },
  Eviolite: {
    forTheYoung: true,
    raises: [
      [DEFENSE, 1],
      [SPECIAL_DEFENSE, 1],
    ],
  },
  'Rocky Helmet': {
    struck(scene, holder, attacker, move) {
      if (move.contact) chafe(scene, attacker, holder.seat);
    },
  },
  'Weakness Policy': {
    struck(scene, holder, attacker, move) {
      if (weakness(scene, attacker, move, holder) <= 0 || !spend(scene, holder)) return;
      for (const stat of [STRENGTH, SPECIAL]) changeStat(scene, holder, stat, 2, holder);
    },
  },
  'White Herb': {
    lowered(scene, holder) {
      if (!(holder.flags & INTIMIDATED || holder.falls.some(Boolean)) || !spend(scene, holder)) return;
      holder.flags &= ~INTIMIDATED;
      holder.falls.fill(0);
      holder.restate();
    },
  },
  'Air Balloon': { floats: true, struck: (scene, holder) => void spend(scene, holder) },
  'Heavy-Duty Boots': { hazardproof: true },
  'Safety Goggles': { weatherproof: true },
  'Shed Shell': { slippery: true },
  'Flame Orb': orb(Status.BURN_1),
  'Toxic Orb': orb(Status.BAD_POISON),

  ...byType(SOFTENERS, softener),
  'Oran Berry': healingBerry(1, 1 / 2),
  'Sitrus Berry': healingBerry(2, 1 / 2),
  ...each(['Figy Berry', 'Wiki Berry', 'Mago Berry', 'Aguav Berry', 'Iapapa Berry'], healingBerry(3, 1 / 4)),
  'Lum Berry': curingBerry(Status.AILMENTS),
  'Cheri Berry': curingBerry(Status.PARALYSIS),
  'Chesto Berry': curingBerry(Status.SLEEP),
  'Pecha Berry': curingBerry(Status.POISONS),
  'Rawst Berry': curingBerry(Status.BURNS),
  'Aspear Berry': curingBerry(Status.FROZEN),
  'Persim Berry': curingBerry(Status.CONFUSED),
};

const { all, blank } = alike(TABLE);

export const ITEM_NAMES = [...all.keys()];
export const itemNamed = (name: string | undefined): Trait | undefined =>
  name === undefined ? undefined : (all.get(name) ?? blank);
