import { alike } from './hooks.js';
import { BURNS, FROZEN } from './statuses.js';

/** A weather or terrain. The amounts are under `rules.weather`. */
export interface Weather {
  /** Moves of these types gain power. */
  powers?: string[];
  /** Moves of this type deal less damage. */
  dampens?: string;
  /** Moves of this type deal more damage. */
  sharpens?: string;
  forbids?: string;
  /** Statuses that cannot be inflicted. */
  prevents?: number;
  /** Ordinary weather cannot replace this one. */
  extreme?: boolean;
  fansBurns?: boolean;
  dousesBurns?: boolean;
  sunHeal?: 'complete' | 'poor' | 'none';
  /** The weather hurts all but these types at the end of a round. */
  spares?: string[];
  hardens?: { type: string; against: 'physical' | 'special' };
  /** Flying has no weaknesses, and hazards, barriers and blocks fail. */
  windy?: boolean;
  foggy?: boolean;
  /** Nobody can run away or get out of range. */
  stopsEscapes?: boolean;
  ignites?: boolean;
  noRecharge?: boolean;
}

const SKIES = {
  Sunny: { powers: ['Fire'], dampens: 'Water', prevents: FROZEN, sunHeal: 'complete' },
  'Harsh Sun': {
    powers: ['Fire'],
    forbids: 'Water',
    fansBurns: true,
    prevents: FROZEN,
    sunHeal: 'complete',
    extreme: true,
  },
  Rain: { powers: ['Water'], dampens: 'Fire', dousesBurns: true, sunHeal: 'poor' },
  Typhoon: { powers: ['Water'], forbids: 'Fire', prevents: BURNS, sunHeal: 'none', extreme: true },
  Sandstorm: { spares: ['Rock', 'Ground', 'Steel'], hardens: { type: 'Rock', against: 'special' }, sunHeal: 'poor' },
  'Strong Winds': { sharpens: 'Flying', windy: true, extreme: true },
  Hail: { spares: ['Ice'], hardens: { type: 'Ice', against: 'physical' }, sunHeal: 'poor' },
} satisfies Record<string, Weather>;

const TERRAINS = {
  Fog: { foggy: true },
  Muddy: { stopsEscapes: true },
  'On Fire': { ignites: true },
  'Electric Poles': { powers: ['Electric'], noRecharge: true },
} satisfies Record<string, Weather>;

export type WeatherName = keyof typeof SKIES | keyof typeof TERRAINS;
export const WEATHERS: Record<WeatherName, Weather> = { ...SKIES, ...TERRAINS };
export const WEATHER_NAMES = Object.keys(WEATHERS) as WeatherName[];
export const SKY_NAMES = Object.keys(SKIES) as WeatherName[];
export const TERRAIN_NAMES = Object.keys(TERRAINS) as WeatherName[];

/** Every key, so that all climates have one shape, which keeps V8's lookups in them quick. */
const NO_WEATHER: Weather = alike(WEATHERS).blank;

/** Everything that is in force at once. */
export class Climate {
  readonly powers: string[];
  readonly dampens: string;
  readonly sharpens: string;
  readonly forbids: string;
  readonly prevents: number;
  readonly all: Weather;
  /** Whether any weather or terrain is in force. */
  readonly rough: boolean;
  /** Its sky's place among the skies, from 1. */
  readonly sky: number;
  private readonly others: Partial<Record<WeatherName, Climate>> = {};

  constructor(readonly names: WeatherName[]) {
    const parts = names.map((name) => WEATHERS[name]);
    const all = (this.all = Object.assign({ ...NO_WEATHER }, ...parts) as Weather);
    this.powers = parts.flatMap(({ powers }) => powers ?? []);
    this.dampens = all.dampens ?? '';
    this.sharpens = all.sharpens ?? '';
    this.forbids = all.forbids ?? '';
    this.prevents = all.prevents ?? 0;
    this.rough = names.length > 0;
    this.sky = 1 + SKY_NAMES.indexOf(names[0]);
  }

  /** The same ground under another sky. */
  under(sky: WeatherName): Climate {
    return (this.others[sky] ??= new Climate([
      sky,
      ...this.names.filter((name) => name !== sky && TERRAIN_NAMES.includes(name)),
    ]));
  }
}

const isUnder =
  (...skies: WeatherName[]) =>
  ({ climate }: { climate: Climate }): boolean =>
    climate.rough && skies.some((sky) => climate.names.includes(sky));

export const isSunny = isUnder('Sunny', 'Harsh Sun');
export const isRaining = isUnder('Rain', 'Typhoon');
export const isSandy = isUnder('Sandstorm');
export const isHailing = isUnder('Hail');
