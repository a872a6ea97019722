/** The engine of every game file. The game itself comes in the rules. */
import { NO_OPTION, type Engine, type Seat } from '../../sim/battle.js';
import { GameBattle } from './battle/battle.js';
import { bookOf, optionOf } from './battle/book.js';
import type { Post } from './battle/fighter.js';
import type { Build, Field, Rules, Unit } from './game.js';

/** With the names that they go by. */
export function unitsOf(build: Build, owner = ''): { name: string; unit: Unit }[] {
  if ('unit' in build) return [{ name: owner, unit: build.unit }];
  return build.army.flatMap(({ name, unit, count }) =>
    Array.from({ length: count }, (_, copy) => ({
      name: `${name}${count > 1 ? ` ${copy + 1}` : ''} (${owner})`,
      unit,
    })),
  );
}

export const engine: Engine<Rules, Field, Build> = {
  events: [],
  statuses: [],
  compile({ rules, field, sides, maxRounds }) {
    const book = bookOf(rules, field);
    const { abilities, events, statuses } = book.game;
    const seats: Seat[] = [];
    const posts: Post[] = [];
    const members = sides.map(({ trainers }) => trainers.flatMap((trainer) => trainer.members));
    for (const side of [0, 1] as const) {
      for (const { name, build, tactics } of members[side]) {
        const twinned = members[1 - side].some((other) => other.name === name);
        const units = unitsOf(build, twinned ? `${name} ${'AB'[side]}` : name);
        const share = (at: number): number => Math.floor(((build.extraHp ?? 0) + at) / units.length);
        const kits = units.map(({ unit }, at) => book.kitOf(unit, share(at), tactics.never));
        const own = [...new Set(kits.flatMap(({ options }) => options))].sort((a, b) => a - b);
        const options = abilities.map((_, ability) => (own.includes(ability) ? own.indexOf(ability) : NO_OPTION));
        posts.push(...units.map((each, at) => ({ name: each.name, kit: kits[at], seat: seats.length, side, options })));
        const maxHp = kits.reduce((sum, kit) => sum + kit.maxHp, 0);
        seats.push({ name, side, maxHp, startHp: maxHp, options: own.map((ability) => optionOf(abilities[ability])) });
      }
    }
    const names = sides.map(({ name }) => name);
    return {
      seats,
      tallies: { events, statuses: statuses.map(({ name }) => name) },
      battle: (table) => new GameBattle(book, posts, names, maxRounds, table),
    };
  },
};
