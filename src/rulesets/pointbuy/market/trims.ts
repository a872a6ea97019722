/** The smallest things that a build can give up, other than HP and typing. */
import type { Attack, Build } from '../build.js';
import type { Rules } from '../rules.js';
import { RECOVER } from '../sheet/names.js';
import { copyOf, setEffects, STATS } from './draft.js';

export interface Trim {
  /** The build after it. */
  build: Build;
  /** How much more its loss hurts than its price says: a step of a number is least, and the main attack's effect most. */
  weight: number;
  /** The attack that it is made on, by index. */
  attack?: number;
  /** Whether something is gone altogether. */
  drops: boolean;
}

const STEP = 1;
const MAIN_STEP = 1.25;
const WHOLE = 2;
const IDEA = 4;

export function trimsOf(build: Build, { baseline }: Rules): Trim[] {
  const trims: Trim[] = [];
  const offer = (weight: number, change: (draft: Build) => unknown, attack?: number): void => {
    const draft = copyOf(build);
    change(draft);
    trims.push({ build: draft, weight, attack, drops: weight >= WHOLE });
  };
  for (const stat of STATS)
    if (build[stat] > (stat === 'move' ? baseline.move : 0)) offer(STEP, (draft) => draft[stat]--);
  build.attacks.forEach((attack, at) => {
    const main = attack.slot === 'main';
    const onAttack = (weight: number, change: (draft: Attack) => unknown): void =>
      offer(weight, ({ attacks }) => change(attacks[at]), at);
    const least = { accuracy: 0, dice: 1, range: baseline.range, squares: 1, targets: 1 };
    for (const key of ['accuracy', 'dice', 'range', 'squares', 'targets'] as const) {
      // The last square of Range is what keeps it out of reach.
      const last = key === 'range' && attack.range === least.range + 1;
      if (attack[key] > least[key]) onAttack(main ? (last ? WHOLE : MAIN_STEP) : STEP, (draft) => draft[key]--);
    }
    attack.effects.forEach((_, index) =>
      onAttack(main ? IDEA : WHOLE, (draft) => setEffects(draft, attack.effects.toSpliced(index, 1))),
    );
    if (!main) offer(WHOLE, ({ attacks }) => attacks.splice(at, 1), at);
  });
  build.powers.forEach((power, at) => {
    const least = { dice: 1, range: baseline.healingRange, targets: 1 };
    for (const key of power.id === RECOVER ? (['dice', 'range', 'targets'] as const) : [])
      if (power[key] > least[key]) offer(STEP, ({ powers }) => powers[at][key]--);
    offer(WHOLE, ({ powers }) => powers.splice(at, 1));
  });
  for (const list of ['traits', 'moveTypes'] as const)
    build[list].forEach((_, at) => offer(WHOLE, (draft) => draft[list].splice(at, 1)));
  return trims;
}

/** The item with the lowest score; the first of equals. One that scores Infinity is never chosen. */
export function leastBy<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let least = Infinity;
  for (const item of items) {
    const own = score(item);
    if (own < least) [best, least] = [item, own];
  }
  return best;
}
