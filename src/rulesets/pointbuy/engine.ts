import type { Engine, Matchup, Setup, Side } from '../../sim/battle.js';
import { PointBuyBattle } from './battle/battle.js';
import { Book } from './battle/book.js';
import { EVENTS } from './battle/events.js';
import { Kit } from './battle/kit.js';
import { Scene } from './battle/scene.js';
import { cureMask, type Party } from './battle/trainers.js';
import type { Build } from './build.js';
import { trials } from './campaign/trials.js';
import { STATUSES } from './catalog/statuses.js';
import type { Field } from './field.js';
import { layOut, type StartLayout } from './grid/layout.js';
import type { Rules } from './rules.js';
import { Outlooks } from './tactics/outlook.js';

/** Where the sides start. Throws a `FieldError` if they do not fit. */
export function layoutOf({ sides, rules, field }: Setup<Rules, Field, Build>, book = new Book(rules)): StartLayout {
  const leaders = sides.map(({ trainers }) =>
    trainers.map(({ members: [{ name, build }] }) => ({
      name,
      size: build.size,
      ways: build.moveTypes.reduce((ways, id) => ways | book.way(id), 0),
    })),
  );
  const sizes = ({ trainers }: Side<Build>): number[] =>
    trainers.flatMap(({ members }) => members.map(({ build }) => build.size));
  return layOut(field, leaders, Math.max(...sides.flatMap(sizes)));
}

function pack(items: readonly string[], rules: Rules): Party['bag'] {
  return [...new Set(items)].map((name) => ({
    name,
    count: items.filter((item) => item === name).length,
    heal: rules.items[name].heal,
    cures: cureMask(rules.items[name].cure),
  }));
}

function compile(setup: Setup<Rules, Field, Build>): Matchup {
  const { rules, sides, maxRounds } = setup;
  const book = new Book(rules);
  const kits: Kit[] = [];
  const parties: Party[] = [];
  for (const side of [0, 1] as const) {
    const company =
      sides[side].trainers.length + (rules.interceptors === 'anyone' ? sides[1 - side].trainers.length - 1 : 0);
    sides[side].trainers.forEach(({ members, items }, trainer) => {
      const bag = pack(items, rules);
      const place = {
        side,
        trainer,
        canIntercept: company > 1,
        hasBench: members.length > 1,
        items: bag.map(({ name }) => name),
      };
      const seats = members.map((member) => kits.push(new Kit(member, { seat: kits.length, ...place }, book)) - 1);
      parties.push({ side, seats, bag });
    });
  }
  for (const kit of kits) kit.borrow(kits);
  const layout = layoutOf(setup, book);
  const outlooks = new Outlooks(kits);
  return {
    seats: kits.map(({ name, place, hp, build, options }) => ({
      name,
      side: place.side,
      maxHp: hp,
      startHp: build.start.hp,
      options,
    })),
    battle: (table) => new PointBuyBattle(new Scene(book, layout, kits, outlooks, table), parties, outlooks, maxRounds),
  };
}

export const engine: Engine<Rules, Field, Build> = { events: EVENTS, statuses: STATUSES, compile, trials };
