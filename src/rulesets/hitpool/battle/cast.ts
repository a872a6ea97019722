/** Who takes part in a matchup and where they stand. All its battles share it. */
import { membersOf, type Option, type Seat, type Setup } from '../../../sim/battle.js';
import { nameKey } from '../../../sim/names.js';
import { WEATHERS, Weather, type Build } from '../build.js';
import { BAG_ITEMS, NO_ITEM, type Item } from '../catalog/items.js';
import { RESTRICTING } from '../catalog/statuses.js';
import type { Field, Rules } from '../rules.js';
import { bookOf, type Book } from './book.js';
import { kitOf, type Kit } from './kit.js';

export interface Role extends Seat {
  seat: number;
  party: number;
  build: Build;
  kit: Kit;
  /** The indices of the options that its tactics forbid. */
  never: readonly number[];
}

/** One trainer's Pokémon. */
export interface Party {
  seats: number[];
  /** Indices into the cast's `bag`. */
  items: number[];
}

/** A place on the field, and the seat that starts in it. */
export interface FieldPlace {
  side: number;
  /** From its trainer's left. */
  position: number;
  party: number;
  starter: number;
}

/** The options that follow a seat's moves and Struggle, before its trainer's items, in the order of `Kind`. */
export const ACTION_OPTIONS = ['Switch', 'Rotate', 'Flee'];

/** The side that is the horde: the second, unless only the first has enough Pokémon. */
export function hordeSide({ sides, rules }: Setup<Rules, Field, Build>): number {
  const [a, b] = sides.map(({ trainers }) => trainers.flatMap(({ members }) => members).length === rules.hordeSize);
  return a && !b ? 0 : 1;
}

/** How many Pokémon each trainer of a side has in play. */
function inPlay(setup: Setup<Rules, Field, Build>, side: number): number {
  const { format } = setup.field;
  if (format === 'horde') return side === hordeSide(setup) ? setup.rules.hordeSize : 1;
  if (setup.sides[side].trainers.length > 1) return 1;
  return format === 'double' ? 2 : format === 'triple' ? 3 : 1;
}

export class Cast {
  readonly rules: Rules;
  readonly book: Book;
  readonly roles: Role[] = [];
  readonly parties: Party[] = [];
  readonly places: FieldPlace[] = [];
  /** The first of side 1's places. */
  readonly split: number;
  readonly bag: { item: Item; count: number }[] = [];
  readonly maxRounds: number;
  readonly weather: number;
  readonly wild: boolean;
  readonly triple: boolean;
  readonly rotation: boolean;
  /** One a side is in play. */
  readonly pair: boolean;
  readonly benched: boolean;
  readonly looksBack: boolean;
  /** Two Pokémon alone, with nothing to remember but their state. */
  readonly plainDuel: boolean;
  /** Whether an ability here acts on arrival, and whether one acts at the end of a round. */
  readonly hasArrivals: boolean;
  readonly hasRoundEnds: boolean;
  /** Whether an ability here stops moves that are aimed at others. */
  readonly shields: boolean;
  /** Whether a berry here waits for low HP. */
  readonly hasRipening: boolean;

  constructor(setup: Setup<Rules, Field, Build>) {
    const { rules, field } = setup;
    this.rules = rules;
    this.book = bookOf(rules);
    this.maxRounds = setup.maxRounds;
    this.weather = WEATHERS.indexOf(field.weather);
    this.wild = field.wild || field.format === 'horde';
    this.triple = field.format === 'triple';
    this.rotation = field.format === 'rotation';
    const mayStruggle =
      rules.pp ||
      membersOf(setup.sides).some(({ build }) => build.moves.some(({ effect }) => effect.status & RESTRICTING));
    this.seatSide(setup, 0, mayStruggle);
    this.split = this.places.length;
    this.seatSide(setup, 1, mayStruggle);
    const kits = this.roles.map(({ kit }) => kit);
    this.pair = this.places.length === 2;
    this.benched = this.roles.length > this.places.length;
    // Where two can change the weather, `greedy` looks at who did so last.
    const callers = kits.filter(({ moves }) => moves.some(({ spec }) => spec.weather !== Weather.clear));
    this.looksBack = callers.length > 1 || kits.some((kit) => kit.looksBack);
    this.plainDuel = kits.length === 2 && !this.looksBack && this.bag.length === 0 && !rules.pp && !rules.priority;
    this.hasArrivals = kits.some(({ ability }) => ability.onArrival !== undefined);
    this.hasRoundEnds = kits.some(({ ability }) => ability.onRoundEnd !== undefined);
    this.hasRipening = kits.some(({ item }) => item.ripeAt > 0);
    this.shields = kits.some(({ ability }) => ability.shieldsAll !== undefined);
  }

  private seatSide(setup: Setup<Rules, Field, Build>, side: 0 | 1, mayStruggle: boolean): void {
    const { roles, parties, places, bag } = this;
    let position = 0;
    for (const { members, items } of setup.sides[side].trainers) {
      const party = parties.length;
      const names = [...new Set(items)];
      const count = (name: string): number => items.filter((item) => item === name).length;
      const offered = [members.length > 1, this.rotation, this.wild];
      const others = [
        ...ACTION_OPTIONS.filter((_, at) => offered[at]).map((name): Option => ({ name, kind: 'action' })),
        ...names.map((name): Option => ({ name, kind: 'item' })),
      ];
      const seats = members.map(({ name, build, tactics }) => {
        const kit = kitOf(build);
        const moves = mayStruggle || kit.struggle === 0 ? kit.moves : kit.moves.slice(0, -1);
        const options = [...moves.map(({ name }): Option => ({ name, kind: 'move' })), ...others];
        const never = tactics.never.map((banned) => options.findIndex(({ name }) => nameKey(name) === nameKey(banned)));
        const seat = roles.length;
        roles.push({ name, side, maxHp: build.hp, startHp: build.start.hp, options, seat, party, build, kit, never });
        return seat;
      });
      const packed = names.map((name) => bag.push({ item: BAG_ITEMS.get(name) ?? NO_ITEM, count: count(name) }) - 1);
      parties.push({ seats, items: packed });
      for (const starter of seats.slice(0, inPlay(setup, side)))
        places.push({ side, position: position++, party, starter });
    }
  }
}
