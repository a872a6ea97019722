/** The summary leaves abilities out, so each of these is evenmatch's own reading. */
import { BURN_1, BURNS, CONFUSED, FLINCH, FROZEN, IN_LOVE, PARALYSIS, POISONS, SLEEP, bitOf } from './statuses.js';
import type { WeatherName } from './weathers.js';

export interface Ability {
  /** At half HP or less, moves of this type gain dice and feel no pain. */
  pinch?: string;
  /** Set on entering. */
  weather?: WeatherName;
  statusImmunity?: number;
  typeImmunity?: string;
  /** Lowers the foes' Strength on entering. */
  intimidates?: boolean;
  /** May be inflicted on whoever hits the holder with a physical move that is not ranged. */
  contactStatus?: number;
  noCriticals?: boolean;
  noRecoil?: boolean;
  /** Foes cannot lower the holder's stats. */
  keepsStats?: boolean;
  weatherproof?: boolean;
}

const TABLE = {
  Blaze: { pinch: 'Fire' },
  Overgrow: { pinch: 'Grass' },
  Torrent: { pinch: 'Water' },
  Swarm: { pinch: 'Bug' },
  Drought: { weather: 'Sunny' },
  Drizzle: { weather: 'Rain' },
  'Sand Stream': { weather: 'Sandstorm' },
  'Snow Warning': { weather: 'Hail' },
  'Desolate Land': { weather: 'Harsh Sun' },
  'Primordial Sea': { weather: 'Typhoon' },
  'Delta Stream': { weather: 'Strong Winds' },
  Limber: { statusImmunity: PARALYSIS },
  Insomnia: { statusImmunity: SLEEP },
  'Vital Spirit': { statusImmunity: SLEEP },
  'Sweet Veil': { statusImmunity: SLEEP },
  Immunity: { statusImmunity: POISONS },
  'Pastel Veil': { statusImmunity: POISONS },
  'Water Veil': { statusImmunity: BURNS },
  'Magma Armor': { statusImmunity: FROZEN },
  'Own Tempo': { statusImmunity: CONFUSED },
  Oblivious: { statusImmunity: IN_LOVE },
  'Inner Focus': { statusImmunity: FLINCH },
  Levitate: { typeImmunity: 'Ground' },
  'Flash Fire': { typeImmunity: 'Fire' },
  'Water Absorb': { typeImmunity: 'Water' },
  'Storm Drain': { typeImmunity: 'Water' },
  'Volt Absorb': { typeImmunity: 'Electric' },
  'Lightning Rod': { typeImmunity: 'Electric' },
  'Motor Drive': { typeImmunity: 'Electric' },
  'Sap Sipper': { typeImmunity: 'Grass' },
  Intimidate: { intimidates: true },
  Static: { contactStatus: PARALYSIS },
  'Flame Body': { contactStatus: BURN_1 },
  'Poison Point': { contactStatus: bitOf('poison') },
  'Cute Charm': { contactStatus: IN_LOVE },
  'Battle Armor': { noCriticals: true },
  'Shell Armor': { noCriticals: true },
  'Rock Head': { noRecoil: true },
  'Clear Body': { keepsStats: true },
  'White Smoke': { keepsStats: true },
  'Full Metal Body': { keepsStats: true },
  Overcoat: { weatherproof: true },
} satisfies Record<string, Ability>;

export type AbilityName = keyof typeof TABLE;
export const ABILITIES: Record<AbilityName, Ability> = TABLE;
export const isHonoured = (name: string): name is AbilityName => Object.hasOwn(TABLE, name);
