/** What `greedy` needs to know of a game, whoever plays it. */
import type { Book } from '../battle/book.js';
import { IN_UPKEEP, partsOf, rollsDice, type Expr, type Game, type Step } from '../game.js';
import { Almanac } from './forecast.js';

const PLACES = ['moved', 'position', 'nearest', 'distance'];
/** What else changes as a battle goes on, besides HP and what rules set or spend. */
const PASSING = ['lost', 'took', 'round', 'allies', 'foes'];

const asks = (parts: Iterable<Expr | Step>, names: readonly string[]): boolean =>
  [...parts].some((part) => names.includes(part.is === 'fact' ? part.name : part.is));

/** Every part of some steps, and of the actions that they use. */
function partsWithin(game: Game, tree: unknown): (Expr | Step)[] {
  const parts = [...partsOf(tree)];
  const used = new Set<number>();
  for (const part of parts) {
    if (part.is !== 'use' || used.has(part.index)) continue;
    used.add(part.index);
    for (const inner of partsOf(game.abilities[part.index].steps)) parts.push(inner);
  }
  return parts;
}

export class Study {
  readonly almanac: Almanac;
  /** By action: whether it reaches others than its targets, and whether it has a `when` that holds wherever fighters stand. */
  readonly wide: boolean[];
  readonly choosy: boolean[];
  /** By action: whether it moves somebody and does no damage; and whether any does. */
  readonly strides: boolean[];
  readonly striding: boolean;
  /** By stat that can change: whether some rule sets it afresh, so that a change does not last; and whether it is spent. */
  readonly fleeting: boolean[];
  readonly spent: boolean[];
  /** By phase: whether its allowance is rolled, so that it cannot be asked. */
  readonly rolled: boolean[];
  /** Whether losses bear on what befalls a fighter between actions. */
  readonly nervous: boolean;
  /** Whether a threat lasts until its fighter or the foe changes, and whether a change of HP alone counts. */
  readonly steady: boolean;
  readonly threatsReadHp: boolean;

  constructor(book: Book) {
    const { game, changing } = book;
    const { abilities } = game;
    const sets = [...partsOf(abilities)].flatMap((part) => (part.is === 'set' && part.afresh ? part.slot : []));
    this.almanac = new Almanac(book);
    this.wide = abilities.map(({ steps }) => partsWithin(game, steps).some(({ is }) => is === 'each'));
    this.choosy = abilities.map(({ when }) => when !== undefined && !asks(partsOf(when), PLACES));
    this.strides = abilities.map(({ on, steps }) => {
      const parts = partsWithin(game, steps);
      return !on && asks(parts, ['advance']) && !asks(parts, ['damage']);
    });
    this.striding = this.strides.includes(true);
    this.fleeting = changing.map((slot) => sets.includes(slot));
    this.spent = changing.map((slot) => abilities.some(({ spend }) => spend.some((each) => each.slot === slot)));
    const upkeep = abilities.filter(({ on }) => on && IN_UPKEEP.includes(on));
    const triggers = abilities.filter(({ on }) => on && on !== 'start' && on !== 'foeLeaves');
    this.nervous =
      asks(partsWithin(game, [triggers, game.statuses, game.resistance]), ['lost']) || asks(partsOf(upkeep), ['end']);
    // A threat is forecast as if in contact, but whether and how often an attack may be made is asked on the spot.
    const forecast = partsWithin(game, [
      abilities.map((ability) => (!ability.on ? ability.steps : upkeep.includes(ability) ? [] : ability)),
      game.resistance,
    ]);
    const asked = abilities.flatMap(({ on, target, when, uses, spend, range }, action) =>
      on || target !== 'foe' ? [] : [...partsOf([this.choosy[action] && when, uses, spend, range])],
    );
    asked.push(...partsOf(game.phases));
    this.steady = book.refilled.length === 0 && !asks(forecast, PASSING) && !asks(asked, [...PASSING, ...PLACES]);
    this.threatsReadHp = asks([...forecast, ...asked], ['hp']);
    this.rolled = game.phases.map(rollsDice);
  }
}

const studies = new WeakMap<Book, Study>();

export function studyOf(book: Book): Study {
  const study = studies.get(book) ?? new Study(book);
  studies.set(book, study);
  return study;
}
