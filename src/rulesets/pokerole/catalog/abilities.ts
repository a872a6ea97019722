/** The abilities that are played. The summary leaves them out, so they follow the community's 2.0 data. */
import { NOBODY } from '../../../sim/battle.js';
import { Purpose } from '../../../sim/dice.js';
import { gain } from '../battle/changes.js';
import { weakness } from '../battle/damage.js';
import type { Fighter } from '../battle/fighter.js';
import type { KitMove } from '../battle/kit.js';
import { chanceDiceFor } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { DEFENSE, DEXTERITY, EVASION, SPECIAL, SPECIAL_DEFENSE, STRENGTH } from '../battle/stats.js';
import { ATTRIBUTES, type Move } from '../build.js';
import { alike, each, type Trait } from './hooks.js';
import { ABILITY_SPENT, ELECTRIC_TERRAIN, GRASSY_TERRAIN, MISTY_TERRAIN, PSYCHIC_TERRAIN, STAT_WARD } from './marks.js';
import { coverField } from './moves/field.js';
import * as Status from './statuses.js';
import { isHailing, isRaining, isSandy, isSunny } from './weathers.js';

/** Whether an ability that works once a battle may do so now, which spends it. */
function firstTime(scene: Scene, holder: Fighter): boolean {
  if (holder.marks & ABILITY_SPENT || holder.hp === 0) return false;
  holder.marks |= ABILITY_SPENT;
  scene.log?.(`${holder.name} has ${holder.kit.build.ability}.`);
  return true;
}

const once =
  (points: number, ...stats: number[]) =>
  (scene: Scene, holder: Fighter): void => {
    if (firstTime(scene, holder)) for (const stat of stats) gain(scene, holder, stat, points);
  };

const MOST_GAINED = 3;
function grow(scene: Scene, holder: Fighter, stat: number): void {
  if (holder.gains[stat] < MOST_GAINED) gain(scene, holder, stat, 1);
}

const onKnockout = (statOf: (holder: Fighter) => number): Trait => ({
  hits(scene, holder, target) {
    if (target.hp === 0 && target.side !== holder.side) grow(scene, holder, statOf(holder));
  },
});

function highestLimit({ kit }: Fighter): number {
  const limits = ATTRIBUTES.map((name) => kit.build.limits[name]);
  return limits.indexOf(Math.max(...limits));
}

function rollFor(scene: Scene, holder: Fighter, victim: Fighter, status: number, dice: number): void {
  if (!scene.canInflict(victim, status, holder)) return;
  scene.log?.(`${holder.name} has ${holder.kit.build.ability}.`);
  if (scene.chance(holder, chanceDiceFor(scene, status, dice))) scene.afflict(victim, status, holder);
}

const onContact = (status: number): Trait => ({
  struck(scene, holder, attacker, move) {
    if (move.contact) rollFor(scene, holder, attacker, status, scene.rules.abilities.contactDice);
  },
});

const whenHitBy = (types: string[], points: number, stat: number): Trait => ({
  struck(scene, holder, _, move) {
    if (types.includes(move.type)) once(points, stat)(scene, holder);
  },
});

const adds = (dice: number, test: (move: KitMove, holder: Fighter, scene: Scene) => boolean | undefined): Trait => ({
  dice: (scene, holder, _, move) => (test(move, holder, scene) ? dice : 0),
});

const cuts = (damage: number, test: (move: KitMove, holder: Fighter) => boolean | undefined): Trait => ({
  cut: (_, holder, __, move) => (test(move, holder) ? damage : 0),
});

const turnsNormalTo = (type: string): Trait => ({
  alters: (move) => (move.type === 'Normal' && move.category !== 'support' ? { ...move, type } : move),
  ...adds(1, (move) => move.type === type),
});

const hastens = (test: (move: Move) => boolean): Trait => ({
  alters: (move) => (test(move) ? { ...move, priority: move.priority + 1 } : move),
});

/** As with weather, the terrain of one with more Will holds. */
const surge = (terrain: number): Trait => ({
  terrain,
  enters(scene, holder) {
    const holds = ({ kit }: Fighter): boolean =>
      kit.will > holder.kit.will && (scene.laid[0] & (kit.ability.terrain ?? 0)) !== 0;
    if (scene.inPlay().some(holds)) return scene.log?.('The terrain does not change.');
    scene.log?.(`${holder.name} has ${holder.kit.build.ability}.`);
    coverField(scene, holder, terrain);
  },
});
const mendsWhen = (test: (scene: Scene) => boolean): Trait => ({
  endOfRound: (scene, holder) => scene.mend(holder, test(scene) ? 1 : 0),
});
const drinks = (type: string): Trait => ({ typeImmunity: type, absorbs: (scene, holder) => scene.mend(holder, 1) });
const isAiling = (_: Scene, { status }: Fighter): boolean => (status & Status.AILMENTS) !== 0;
const changeOf = ({ stats, kit }: Fighter, stat: number): number => stats[stat] - kit.stats[stat];
const isGhost = ({ kit }: Fighter): boolean => kit.build.types.includes('Ghost');

const REGENERATED = 4;
const POISON_HEAL_ROUNDS = 3;

const TABLE: Record<string, Trait> = {
  // Damage dealt.
  Blaze: { pinch: 'Fire' },
  Overgrow: { pinch: 'Grass' },
  Torrent: { pinch: 'Water' },
  Swarm: { pinch: 'Bug' },
  Adaptability: adds(1, (move, { kit }) => kit.build.types.includes(move.type)),
  Technician: adds(1, ({ move }) => move.power <= 2),
  'Tough Claws': adds(1, ({ contact }) => contact),
  'Iron Fist': adds(1, ({ move }) => move.fist),
  'Strong Jaw': adds(1, ({ name }) => /Fang|Bite|Crunch/.test(name)),
  Reckless: adds(2, ({ move }) => move.recoil),
  Steelworker: adds(1, ({ type }) => type === 'Steel'),
  'Sand Force': {
    ...adds(1, ({ type }, _, scene) => isSandy(scene) && ['Ground', 'Steel', 'Rock'].includes(type)),
    weatherproof: 'Sandstorm',
  },
  Pixilate: turnsNormalTo('Fairy'),
  Aerilate: turnsNormalTo('Flying'),
  Refrigerate: turnsNormalTo('Ice'),
  Galvanize: turnsNormalTo('Electric'),
  Sniper: { criticalDice: 1 },
  'Super Luck': { criticalMargin: 1 },
  'Tinted Lens': { tinted: true },
  'Mold Breaker': { pierces: () => true },
  Scrappy: { pierces: ({ type }, target) => (type === 'Normal' || type === 'Fighting') && isGhost(target) },
  Infiltrator: { infiltrates: true, lacks: 'Safeguard still stops it' },
  Unaware: {
    dice: (_, __, target, move) => (move.move.ignoresDefense ? 0 : changeOf(target, move.defenseStat)),
    guard: (_, __, attacker, move) => changeOf(attacker, move.damageStat),
  },
  'Sheer Force': {
    alters: (move) =>
      move.category !== 'support' && move.effects.some(({ chanceDice }) => chanceDice)
        ? { ...move, power: move.power + 2, effects: move.effects.filter(({ chanceDice }) => !chanceDice) }
        : move,
  },

  // Its moves otherwise.
  Prankster: hastens(({ category }) => category === 'support'),
  'Gale Wings': hastens(({ type }) => type === 'Flying'),
  'Compound Eyes': { accuracyDice: ({ reducedAccuracy }) => (reducedAccuracy > 0 ? 2 : 0) },
  'Skill Link': { accuracyDice: ({ move }) => ((move.successive ?? 0) > 2 ? 2 : 0) },
  'Serene Grace': {
    alters: (move) => ({
      ...move,
      effects: move.effects.map((it) => (it.chanceDice ? { ...it, chanceDice: it.chanceDice + 2 } : it)),
    }),
  },
  'Rock Head': { noRecoil: true },
  'Poison Touch': {
    hits(scene, holder, target, move) {
      if (move.contact) rollFor(scene, holder, target, Status.bitOf('poison'), 2);
    },
  },

  // Damage taken.
  Multiscale: cuts(1, (_, { hp, maxHp }) => hp === maxHp),
  'Shadow Shield': cuts(2, (_, { hp, maxHp }) => hp === maxHp),
  'Thick Fat': cuts(1, ({ type }) => type === 'Fire' || type === 'Ice'),
  Heatproof: { ...cuts(2, ({ type }) => type === 'Fire'), painless: Status.BURN_1 },
  'Punk Rock': { ...adds(1, ({ move }) => move.sound), ...cuts(2, ({ move }) => move.sound) },
  'Water Bubble': {
    ...adds(2, ({ type }) => type === 'Water'),
    ...cuts(1, ({ type }) => type === 'Fire'),
    statusImmunity: Status.BURN_1 | Status.bitOf('burn 2'),
  },
  'Friend Guard': { cut: (_, holder, attacker) => (attacker.side === holder.side ? 2 : 0) },
  ...each<Trait>(['Solid Rock', 'Filter'], {
    cut: (scene, holder, attacker, move) => (weakness(scene, attacker, move, holder) > 0 ? 1 : 0),
  }),
  Sturdy: {
    endures: (scene, holder, damage) => (damage >= holder.hp && firstTime(scene, holder) ? holder.hp - 1 : damage),
  },
  Disguise: { endures: (scene, holder, damage) => (firstTime(scene, holder) ? 0 : damage) },
  ...each(['Battle Armor', 'Shell Armor'], { noCriticals: true }),
  'Magic Guard': { painless: Status.EVERY_STATUS, noRecoil: true, itemproof: true, weatherproof: true },
  Overcoat: { weatherproof: true },
  'Light Metal': { weight: 0.5 },
  'Heavy Metal': { weight: 2 },

  // Immunities.
  Levitate: { typeImmunity: 'Ground', floats: true },
  'Water Absorb': drinks('Water'),
  'Volt Absorb': drinks('Electric'),
  'Flash Fire': {
    typeImmunity: 'Fire',
    absorbs: (scene, holder) => void firstTime(scene, holder),
    ...adds(1, ({ type }, { marks }) => type === 'Fire' && (marks & ABILITY_SPENT) !== 0),
  },
  'Storm Drain': { typeImmunity: 'Water', draws: true, absorbs: once(1, SPECIAL) },
  'Lightning Rod': { typeImmunity: 'Electric', draws: true, absorbs: once(1, SPECIAL) },
  'Motor Drive': { typeImmunity: 'Electric', absorbs: once(1, DEXTERITY) },
  'Sap Sipper': { typeImmunity: 'Grass', absorbs: once(1, STRENGTH) },
  Soundproof: { repels: ({ move }) => move.sound === true },
  ...each<Trait>(['Queenly Majesty', 'Dazzling'], { repels: ({ priority }) => priority > 0 }),
  'Shield Dust': { noChances: true },
  Limber: { statusImmunity: Status.PARALYSIS },
  ...each(['Insomnia', 'Vital Spirit'], { statusImmunity: Status.SLEEP }),
  Immunity: { statusImmunity: Status.POISONS },
  'Water Veil': { statusImmunity: Status.BURNS },
  'Magma Armor': { statusImmunity: Status.FROZEN },
  'Own Tempo': { statusImmunity: Status.CONFUSED },
  Oblivious: { statusImmunity: Status.IN_LOVE, repels: ({ name }) => ['Taunt', 'Charm', 'Captivate'].includes(name) },
  'Inner Focus': { statusImmunity: Status.FLINCH, fearless: true },
  'Sweet Veil': { veil: Status.SLEEP },
  'Pastel Veil': { veil: Status.POISONS },
  'Flower Veil': { veil: Status.EVERY_STATUS | STAT_WARD },
  'Leaf Guard': { ward: Status.EVERY_STATUS, when: isSunny },

  // Answers to a hit.
  Static: onContact(Status.PARALYSIS),
  'Flame Body': onContact(Status.BURN_1),
  'Poison Point': onContact(Status.bitOf('poison')),
  'Cute Charm': onContact(Status.IN_LOVE),
  ...each<Trait>(['Rough Skin', 'Iron Barbs'], {
    struck(scene, holder, attacker, move) {
      if (move.contact) scene.hurtByDice(attacker, 1, holder.seat, ` from ${holder.kit.build.ability}`);
    },
  }),
  'Cursed Body': {
    struck(scene, holder, attacker, move, damage) {
      if (damage === 0 || attacker.hp === 0 || attacker.ward & Status.DISABLED || move.name === 'Struggle') return;
      scene.log?.(`${holder.name} has Cursed Body.`);
      if (scene.chance(holder, scene.rules.abilities.contactDice)) scene.inflict(attacker, Status.DISABLED);
    },
  },
  Stamina: {
    struck(scene, holder, _, __, damage) {
      if (damage > 0) once(1, DEFENSE, SPECIAL_DEFENSE)(scene, holder);
    },
  },
  Justified: whenHitBy(['Dark'], 1, STRENGTH),
  'Steam Engine': whenHitBy(['Fire', 'Water'], 3, DEXTERITY),
  'Sand Spit': {
    struck(scene, _, __, move) {
      if (move.contact && scene.canSetWeather('Sandstorm')) scene.setWeather('Sandstorm');
    },
  },
  Synchronize: {
    afflicted(scene, holder, source, status) {
      if (source.side !== holder.side && status & Status.AILMENTS) scene.afflict(source, status, holder);
    },
  },

  // Stats.
  Intimidate: { intimidates: true },
  Defiant: { lowered: once(2, STRENGTH) },
  Competitive: {
    lowered(scene, holder, source) {
      if (source.side !== holder.side) once(2, SPECIAL)(scene, holder);
    },
  },
  'Clear Body': { keepsStats: true, refusesHelp: true },
  ...each(['White Smoke', 'Full Metal Body'], { keepsStats: true }),
  'Hyper Cutter': { keeps: STRENGTH },
  'Big Pecks': { keeps: DEFENSE },
  'Mirror Armor': { reflectsFalls: true },
  Contrary: { contrary: true },
  ...each<Trait>(['Huge Power', 'Pure Power'], { raises: [[STRENGTH, 1]] }),
  'Intrepid Sword': { enters: (scene, holder) => gain(scene, holder, STRENGTH, 2) },
  'Dauntless Shield': { enters: (scene, holder) => gain(scene, holder, DEFENSE, 2) },
  Guts: { raises: [[STRENGTH, 2]], when: isAiling },
  'Marvel Scale': { raises: [[DEFENSE, 2]], when: isAiling },
  Unburden: { raises: [[DEXTERITY, 2]], when: (_, { item, kit }) => item === undefined && kit.item !== undefined },
  Moxie: onKnockout(() => STRENGTH),
  'Soul-Heart': onKnockout(() => SPECIAL),
  'Beast Boost': onKnockout(highestLimit),
  'Speed Boost': { endOfRound: (scene, holder) => grow(scene, holder, DEXTERITY) },
  Moody: {
    endOfRound(scene, holder) {
      const { length } = ATTRIBUTES;
      const lower = scene.dice.roll(length, holder.streams + Purpose.other) - 1;
      const higher = (lower + scene.dice.roll(length - 1, holder.streams + Purpose.other)) % length;
      holder.gains.fill(0);
      holder.restate();
      gain(scene, holder, lower, -1);
      gain(scene, holder, higher, 1);
    },
  },

  // Weather and terrain.
  Drought: { weather: 'Sunny' },
  Drizzle: { weather: 'Rain' },
  'Sand Stream': { weather: 'Sandstorm' },
  'Snow Warning': { weather: 'Hail' },
  'Desolate Land': { weather: 'Harsh Sun' },
  'Primordial Sea': { weather: 'Typhoon' },
  'Delta Stream': { weather: 'Strong Winds' },
  'Electric Surge': surge(ELECTRIC_TERRAIN),
  'Psychic Surge': surge(PSYCHIC_TERRAIN),
  'Misty Surge': surge(MISTY_TERRAIN),
  'Grassy Surge': surge(GRASSY_TERRAIN),
  Chlorophyll: { raises: [[DEXTERITY, 2]], when: isSunny },
  'Swift Swim': { raises: [[DEXTERITY, 2]], when: isRaining },
  'Sand Rush': { raises: [[DEXTERITY, 1]], when: isSandy, weatherproof: 'Sandstorm' },
  'Slush Rush': { raises: [[DEXTERITY, 1]], when: isHailing, weatherproof: 'Hail' },
  'Sand Veil': { raises: [[EVASION, 1]], when: isSandy, weatherproof: 'Sandstorm' },
  'Snow Cloak': { raises: [[EVASION, 1]], when: isHailing, weatherproof: 'Hail' },
  'Solar Power': {
    raises: [[SPECIAL, 2]],
    when: isSunny,
    endOfRound(scene, holder) {
      if (isSunny(scene)) scene.hurt(holder, 1, NOBODY, ' from the sun');
    },
  },
  'Rain Dish': mendsWhen(isRaining),
  'Ice Body': { ...mendsWhen(isHailing), weatherproof: 'Hail' },

  // Healing.
  Hydration: { endOfRound: (scene, holder) => scene.cure(holder, isRaining(scene) ? Status.AILMENTS : 0) },
  ...each<Trait>(['Natural Cure', 'Shed Skin'], {
    endOfRound(scene, holder) {
      if (isAiling(scene, holder) && scene.chance(holder, 3)) scene.cure(holder, Status.AILMENTS);
    },
  }),
  'Poison Heal': {
    painless: Status.POISONS,
    endOfRound(scene, holder) {
      if ((holder.status & Status.POISONS) === 0) return;
      scene.mend(holder, 1);
      if (++holder.abilityCount % POISON_HEAL_ROUNDS === 0) scene.cure(holder, Status.POISONS);
    },
  },
  Regenerator: {
    leaves(scene, holder) {
      const hp = Math.min(REGENERATED - holder.abilityCount, holder.maxHp - holder.hp);
      holder.abilityCount += hp;
      scene.mend(holder, hp);
    },
  },

  // The other side.
  Pressure: { presses: true },
  Unnerve: { unnerves: true },
  'Arena Trap': { traps: (scene, foe) => scene.isGrounded(foe) },
  'Shadow Tag': { traps: (_, foe) => !isGhost(foe) && foe.kit.build.ability !== 'Shadow Tag' },
  'Run Away': { slippery: true },
  'Screen Cleaner': { enters: (scene) => [0, 1].forEach((side) => scene.breakBarriers(side)) },
  // These do nothing in a battle.
  ...each(['Pickup', 'Honey Gather'], {}),
};

const { all, blank } = alike(TABLE);

export const isHonoured = (name: string): boolean => all.has(name);
export const abilityNamed = (name: string | null): Trait => all.get(name ?? '') ?? blank;
