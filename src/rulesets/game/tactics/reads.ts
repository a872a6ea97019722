/** What of a battle's state some steps can read, found from the steps alone. */
import type { Book } from '../battle/book.js';
import { partsOf, type Expr, type Game, type Moment, type Step, type Who } from '../game.js';

/** In place of an action: all that befalls a fighter in a round when nobody acts. */
export const UPKEEP = -1;

const IN_ACTION: Moment[] = ['attacking', 'attacked', 'dealing', 'taking', 'hurt', 'down', 'kill', 'afterAttacked'];
export const IN_UPKEEP: Moment[] = ['roundStart', 'turnStart', 'turnEnd', 'roundEnd'];

/** About one fighter. */
export interface Reads extends Record<'hp' | 'models' | 'lost' | 'moved' | 'took' | 'side' | 'place', boolean> {
  /** A bit for each status. */
  statuses: number;
  slots: number[];
  /** Triggers with uses. */
  counted: number[];
}

export interface Readings extends Record<Who | 'either', Reads> {
  round: boolean;
  standing: boolean;
}

/** Every part of some steps, and of the actions that they use. */
export function partsWithin(game: Game, tree: unknown): (Expr | Step)[] {
  const parts = [...partsOf(tree)];
  const used = new Set<number>();
  for (const part of parts) {
    if (part.is !== 'use' || used.has(part.index)) continue;
    used.add(part.index);
    for (const inner of partsOf(game.abilities[part.index].steps)) parts.push(inner);
  }
  return parts;
}

const asking =
  (parts: readonly (Expr | Step)[]) =>
  (...names: string[]): boolean =>
    parts.some((part) => names.includes(part.is === 'fact' ? part.name : part.is));

export function readingsOf({ game, changing }: Book, action: number): Readings {
  const moments = action === UPKEEP ? [...IN_ACTION, ...IN_UPKEEP] : IN_ACTION;
  const triggers = game.abilities.filter(({ on }) => on && moments.includes(on));
  const own = partsWithin(game, action === UPKEEP ? game.statuses : game.abilities[action].steps);
  const shared = partsWithin(game, [triggers, game.resistance]);
  const anywhere = asking([...own, ...shared]);
  const spent = triggers.flatMap(({ spend }) => spend.map(({ slot }) => slot));

  const about = (who?: Who): Reads => {
    // These change whom a step is about.
    const sorted = who && !asking(own)('use', 'each');
    const parts = [...shared, ...own.filter((part) => !sorted || !('who' in part) || part.who === who)];
    const asks = asking(parts);
    const slots = [...spent, ...parts.flatMap((part) => (part.is === 'stat' || part.is === 'set' ? part.slot : []))];
    const bitOf = (part: Expr | Step): number =>
      part.is === 'status' || part.is === 'apply' || part.is === 'remove' ? 1 << part.index : 0;
    return {
      ...{ hp: asks('hp'), lost: asks('lost'), moved: asks('moved'), side: anywhere('side') },
      models: asks('models', 'heal', 'end'),
      // Where all act at once, the last action is no guide to the next.
      took: asks('took') && game.order !== 'together',
      place:
        anywhere('position', 'nearest', 'distance', 'advance') ||
        parts.some((part) => part.is === 'each' && part.within),
      statuses: action === UPKEEP ? -1 : parts.reduce((bits, part) => bits | bitOf(part), 0),
      slots: changing.filter((slot) => slots.includes(slot)),
      counted: triggers.flatMap((trigger) => (trigger.uses ? game.abilities.indexOf(trigger) : [])),
    };
  };
  return {
    self: about('self'),
    target: about('target'),
    either: about(),
    round: anywhere('round'),
    standing: anywhere('allies', 'foes'),
  };
}
