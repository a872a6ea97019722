/**
 * The rulebook's 78 abilities, in its order, and No Guard, which its rule for Fly names.
 * Their numbers are under `rules.abilities`.
 */
import { Purpose } from '../../../sim/dice.js';
import { afflictByAbility, boost, cure } from '../battle/afflict.js';
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import type { Scene } from '../battle/scene.js';
import { MoveFlag, NO_WEATHER, Stat, TYPES, Type, Weather } from '../build.js';
import { DeclaredVolatile } from './declared-volatile.js';
import { MAJOR, Volatile, POISONED, Status } from './statuses.js';
import { Trait } from './traits.js';

export class Ability {
  name = '';
  /** Bits of `Trait`. */
  traits = 0;
  /** Statuses that its holder cannot get. */
  prevents = 0;
  /** A bit for each stat that nothing can lower. */
  keeps = 0;
  /** Types whose moves do its holder no harm. */
  immuneTo = 0;
  /** The type that it boosts when its holder is low on HP. */
  pinchType = 0;
  /** The weather that speeds its holder up, and the one that it brings. */
  swiftIn = NO_WEATHER;
  summons = NO_WEATHER;
  /** Why it changes nothing in a battle, if it does not. */
  idle: string | undefined = undefined;
  /** The multiplier of its holder's attack. */
  power: ((holder: Fighter, scene: Scene, physical: boolean, type: number) => number) | undefined = undefined;
  /** Whether it stops a move, whoever that is aimed at. */
  shieldsAll: ((move: Move, type: number) => boolean) | undefined = undefined;
  traps: ((foe: Fighter) => boolean) | undefined = undefined;
  /** The status for an attacker that has rolled the `nth` of the faces that set it off. */
  inflicts: ((nth: number) => number) | undefined = undefined;
  onArrival: ((holder: Fighter, scene: Scene) => void) | undefined = undefined;
  /** A move of a type that it is immune to has landed, and would have done `damage`. */
  onAbsorb: ((holder: Fighter, scene: Scene, damage: number) => void) | undefined = undefined;
  afterHit: ((holder: Fighter, scene: Scene, attacker: Fighter, move: Move, type: number) => void) | undefined =
    undefined;
  onRoundEnd: ((holder: Fighter, scene: Scene) => void) | undefined = undefined;
}

const EVERY_STAT = 0x7f;

export const NO_ABILITY = new Ability();

type AbilityEntry = Partial<Ability>;

const mighty: AbilityEntry = { power: (_, scene, physical) => (physical ? scene.rules.abilities.boost : 1) };

const paired = (own: number, partner: number): AbilityEntry => ({
  traits: own,
  power: (_, scene, physical) =>
    !physical && scene.standing().some(({ ability }) => ability.traits & partner) ? scene.rules.abilities.boost : 1,
});

const absorbs = (type: number): AbilityEntry => ({
  immuneTo: type,
  onAbsorb: (holder, scene, damage) => scene.heal(holder, damage * scene.rules.abilities.absorb, holder.ability.name),
});

const summons = (weather: number): AbilityEntry => ({
  summons: weather,
  onArrival(_, scene) {
    if (scene.weatherLocked()) return;
    scene.abilityWeather = weather;
    scene.abilityRounds = scene.rules.weather.lingers;
    scene.moveRounds = 0;
    scene.updateWeather();
  },
});

const FLASH_FIRE = new DeclaredVolatile(['stacking']);
const SPORES = [Status.poison, Status.paralysis, Status.sleep];
const OUTSIDE: AbilityEntry = { idle: 'works only outside battle' };

const ENTRIES: Record<string, AbilityEntry> = {
  Blaze: { pinchType: Type.Fire },
  'Flash Fire': {
    immuneTo: Type.Fire,
    onAbsorb: (holder, scene) => FLASH_FIRE.add(holder, 1, scene.rules.abilities.flashFireStacks),
    power: (holder, scene, _, type) =>
      type === Type.Fire && FLASH_FIRE.has(holder) ? FLASH_FIRE.count(holder) * scene.rules.abilities.flashFireStep : 1,
  },
  Guts: {
    traits: Trait.guts,
    power: (holder, scene, physical) =>
      physical && holder.status & (Status.burn | POISONED) ? scene.rules.abilities.boost : 1,
  },
  'Huge Power': mighty,
  Hustle: { ...mighty, traits: Trait.hustle },
  Minus: paired(Trait.minus, Trait.plus),
  Overgrow: { pinchType: Type.Grass },
  Plus: paired(Trait.plus, Trait.minus),
  'Pure Power': mighty,
  Swarm: { pinchType: Type.Bug },
  Torrent: { pinchType: Type.Water },

  Chlorophyll: { swiftIn: Weather.sun },
  'Compound Eyes': { traits: Trait.compoundeyes },
  'Marvel Scale': { traits: Trait.marvelScale },
  'Sand Veil': { traits: Trait.sandVeil },
  'Speed Boost': {
    onRoundEnd(holder, scene) {
      const stage = holder.stage(Stat.speed) + 1;
      if (stage > scene.rules.abilities.speedBoostStages) return;
      holder.setStage(Stat.speed, stage);
      scene.log?.(`Speed Boost raises ${holder.name}'s Speed to stage ${stage > 0 ? '+' : ''}${stage}.`);
    },
  },
  'Swift Swim': { swiftIn: Weather.rain },

  Intimidate: {
    onArrival(holder, scene) {
      scene.log?.(`${holder.name}'s Intimidate takes effect.`);
      for (const foe of scene.foesOf(holder)) boost(scene, foe, Stat.attack, -1);
    },
  },
  Pressure: { traits: Trait.pressure },
  'Rough Skin': {
    traits: Trait.roughSkin,
    afterHit(holder, scene, attacker, move) {
      if (move.flags & MoveFlag.physical && attacker.slot >= 0)
        scene.loseIndirectly(attacker, attacker.maxHp * scene.rules.abilities.roughSkin, 'Rough Skin', holder.seat);
    },
  },
  'Liquid Ooze': { traits: Trait.liquidOoze },

  'Cute Charm': { inflicts: () => Status.infatuation },
  'Effect Spore': { inflicts: (nth) => SPORES[nth % SPORES.length] },
  'Flame Body': { inflicts: () => Status.burn },
  'Poison Point': { inflicts: () => Status.poison },
  Static: { inflicts: () => Status.paralysis },
  Synchronize: { traits: Trait.synchronize },

  'Early Bird': { traits: Trait.earlyBird },
  'Natural Cure': { traits: Trait.naturalCure },
  'Rain Dish': {
    onRoundEnd(holder, scene) {
      if (scene.weather === Weather.rain)
        scene.heal(holder, holder.maxHp * scene.rules.abilities.rainDish, 'Rain Dish');
    },
  },
  'Shed Skin': {
    traits: Trait.shedSkin,
    onRoundEnd(holder, scene) {
      // No die is rolled for Rest, which `cure` would not end.
      if ((holder.status & MAJOR) === 0 || (holder.status & Status.sleep && holder.resting)) return;
      const roll = holder.volatiles & Volatile.shedding ? 0 : scene.dice.roll(100, holder.streams + Purpose.save);
      if (roll > 0) scene.log?.(`${holder.name} rolls ${roll} on the d100 for Shed Skin.`);
      if (roll <= scene.rules.abilities.shedSkinChance) cure(scene, holder, MAJOR, 'Shed Skin');
      else holder.volatiles |= Volatile.shedding;
    },
  },
  'Volt Absorb': absorbs(Type.Electric),
  'Water Absorb': absorbs(Type.Water),

  'Air Lock': summons(Weather.clear),
  'Cloud Nine': summons(Weather.clear),
  Drizzle: summons(Weather.rain),
  Drought: summons(Weather.sun),
  'Sand Stream': summons(Weather.sandstorm),
  'Snow Warning': summons(Weather.hail),

  'Arena Trap': { traps: (foe) => !(foe.types & Type.Flying || foe.ability.traits & Trait.levitate) },
  'Magnet Pull': { traps: (foe) => (foe.types & Type.Steel) !== 0 },
  'Shadow Tag': { traps: () => true },
  'Run Away': { traits: Trait.runAway },

  'Battle Armor': { traits: Trait.armor },
  Cacophony: { traits: Trait.soundproof },
  'Clear Body': { keeps: EVERY_STAT },
  Damp: { shieldsAll: (move) => (move.flags & MoveFlag.explodes) !== 0 },
  'Hyper Cutter': { keeps: 1 << Stat.attack },
  Immunity: { prevents: POISONED },
  'Inner Focus': { prevents: Status.flinch },
  Insomnia: { prevents: Status.sleep, traits: Trait.mayRest },
  'Keen Eye': { keeps: 1 << Stat.accuracy },
  Levitate: { immuneTo: Type.Ground, traits: Trait.levitate },
  'Lightning Rod': { shieldsAll: (move, type) => type === Type.Electric && (move.flags & MoveFlag.attack) !== 0 },
  Limber: { prevents: Status.paralysis },
  'Magma Armor': { prevents: Status.freeze },
  Oblivious: { prevents: Status.infatuation },
  'Own Tempo': { prevents: Status.confusion },
  'Rock Head': { traits: Trait.rockHead },
  'Shell Armor': { traits: Trait.armor },
  'Shield Dust': { traits: Trait.shieldDust },
  Soundproof: { traits: Trait.soundproof },
  Sturdy: { traits: Trait.sturdy },
  'Sticky Hold': { traits: Trait.stickyHold },
  'Suction Cups': { traits: Trait.suctionCups },
  'Vital Spirit': { prevents: Status.sleep },
  'Water Veil': { prevents: Status.burn },
  'White Smoke': { keeps: EVERY_STAT },
  'Wonder Guard': { traits: Trait.wonderGuard },

  'Color Change': {
    afterHit(holder, scene, _attacker, _move, type) {
      if (holder.hp === 0 || type === 0 || type === holder.types) return;
      holder.types = type;
      scene.log?.(`Color Change makes ${holder.name} ${TYPES[31 - Math.clz32(type)]}.`);
    },
  },
  Forecast: { idle: 'changes only how its holder looks' },
  Illuminate: OUTSIDE,
  Pickup: OUTSIDE,
  Stench: OUTSIDE,
  'Serene Grace': { traits: Trait.sereneGrace },
  'Thick Fat': { traits: Trait.thickFat },
  Trace: {
    onArrival(holder, scene) {
      const foes = scene.foesOf(holder).filter(({ ability }) => ability !== NO_ABILITY && ability !== holder.ability);
      if (foes.length === 0) return;
      const foe = foes[foes.length === 1 ? 0 : scene.dice.roll(foes.length, holder.streams + Purpose.other) - 1];
      holder.ability = foe.ability;
      scene.log?.(`${holder.name} traces ${foe.name}'s ${foe.ability.name}.`);
      holder.ability.onArrival?.(holder, scene);
    },
  },
  Truant: { traits: Trait.truant },

  'No Guard': { traits: Trait.noGuard },
};

export const ABILITIES: ReadonlyMap<string, Ability> = new Map(
  Object.entries(ENTRIES).map(([name, entry]) => [name, Object.assign(new Ability(), entry, { name })]),
);

/** Static and its kin answer the natural face of any move aimed at their holder. */
export function answerFace(scene: Scene, holder: Fighter, attacker: Fighter, face: number): void {
  const { inflicts } = holder.ability;
  if (inflicts === undefined || (scene.book.faces.inflict & (1 << face)) === 0) return;
  afflictByAbility(scene, attacker, inflicts(scene.rules.abilities.inflictFaces.indexOf(face)), holder);
}
