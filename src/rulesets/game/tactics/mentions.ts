/** What each rule of a game reads and sets off, as flat lists that are quick to follow for any pair of fighters. */
import { COMPARISONS, type Expr, type Fact, type Game, type Moment, type Step, type Who } from '../game.js';

export interface Mention {
  what: Fact | 'stat' | 'status' | 'upgrade' | 'took' | 'uses' | 'test' | 'damage' | 'heal' | 'end' | 'use' | 'advance';
  /** Within an `each`, the target may be anyone. */
  who: Who | 'anyone';
  /** A slot, status, upgrade or ability. For `distance`, the least from which all distances are alike. */
  index: number;
}

export interface Mentions {
  /** By ability. A trigger's take in what it costs and when it fires. */
  abilities: Mention[][];
  triggers: Partial<Record<Moment, number[]>>;
  resistance: Mention[];
  saves: Mention[];
}

function mentionsIn(root: unknown): Mention[] {
  const mentions: Mention[] = [];
  const visit = (tree: unknown, target: Mention['who']): void => {
    if (typeof tree !== 'object' || tree === null) return;
    const part = tree as Expr | Step;
    const add = (what: Mention['what'], index = 0): void => {
      const who = 'who' in part && part.who === 'self' ? 'self' : target;
      if (!mentions.some((old) => old.what === what && old.who === who && old.index === index))
        mentions.push({ what, who, index });
    };
    switch (part.is) {
      case 'call': {
        const [left, right] = part.args;
        const compares = COMPARISONS.some((name) => name === part.name) && right.is === 'constant';
        if (compares && left.is === 'fact' && left.name === 'distance')
          return add('distance', Math.floor(right.value) + 1);
        break;
      }
      case 'fact':
        return add(part.name, Infinity);
      case 'stat':
      case 'set':
        add('stat', part.slot);
        break;
      case 'status':
      case 'apply':
      case 'remove':
        add('status', part.index);
        break;
      case 'upgrade':
      case 'use':
        return add(part.is, part.index);
      case 'took':
      case 'test':
      case 'damage':
      case 'heal':
      case 'end':
      case 'advance':
        add(part.is);
        break;
      case 'each':
        if (part.within) add('position');
        visit(part.within, target);
        return visit(part.steps, 'anyone');
    }
    for (const inner of Object.values(tree)) visit(inner, target);
  };
  visit(root, 'target');
  return mentions;
}

export function mentionsOf({ abilities, resistance, statuses }: Game): Mentions {
  const triggers: Mentions['triggers'] = {};
  abilities.forEach(({ on }, index) => on && (triggers[on] ??= []).push(index));
  const own = (what: Mention['what'], index: number): Mention => ({ what, who: 'self', index });
  return {
    abilities: abilities.map(({ on, when, uses, spend, steps }, index) =>
      on
        ? [
            ...(uses ? [own('uses', index)] : []),
            ...spend.map(({ slot }) => own('stat', slot)),
            ...mentionsIn([when, uses, spend, steps]),
          ]
        : mentionsIn(steps),
    ),
    triggers,
    resistance: mentionsIn(resistance),
    saves: mentionsIn(statuses),
  };
}
