/** What a race leaves out but a Choice item makes matter, since it settles one attack for the whole fight. */
import { power } from '../../../sim/math.js';
import { countBits } from '../../shared/bits.js';
import { damageOf } from '../battle/damage.js';
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/kit.js';
import { Grade, criticalFaces } from '../battle/pools.js';
import type { Scene } from '../battle/scene.js';
import { chanceOf } from '../battle/strike.js';
import { Status, Volatile } from '../catalog/statuses.js';

/** Beyond so many blows, their grades blur the count enough for a race's rule of thumb. */
const MOST_COUNTED = 12;
const memo = new Map<number, number>();

/** Whether its next move, hit or miss, is the one that a Choice item will hold it to. */
export const commits = ({ item, volatiles }: Fighter): boolean =>
  item.boosts >= 0 && (volatiles & Volatile.chosen) === 0;

/** The mean number of landings that take `hp`, less the number that a race takes it to be. */
export function extraLandings(
  scene: Scene,
  user: Fighter,
  foe: Fighter,
  move: Move,
  faces: number,
  hp: number,
): number {
  const critical = faces & criticalFaces(scene, user, foe);
  const glance = faces & scene.book.glance & ~critical;
  const shares = [faces & ~(critical | glance), critical, glance].map((some) => countBits(some) / countBits(faces));
  const blows = [Grade.hit, Grade.critical, Grade.glance].map((grade) => damageOf(scene, user, foe, move, grade, 1));
  if (hp <= blows[0] || hp > MOST_COUNTED * Math.min(...blows)) return 0;
  memo.clear();
  const landings = (left: number): number => {
    if (left <= 0) return 0;
    let mean = memo.get(left);
    if (mean === undefined)
      memo.set(left, (mean = shares.reduce((sum, share, at) => sum + share * landings(left - blows[at]), 1)));
    return mean;
  };
  return landings(hp) - (hp / shares.reduce((sum, share, at) => sum + share * blows[at], 0) + 1 / 2);
}

/** How many times over the side effect of one use counts, if the attack will land so often before its last blow. */
export function repeats(scene: Scene, user: Fighter, move: Move, landings: number): number {
  const [effect] = move.sideEffects;
  const chance = Math.min(1, chanceOf(scene, user, effect) / 100);
  if (effect.status === Status.flinch) return Math.max(1, landings);
  // Stages pile up to their limit, while a status is given only once. A later one has less of the fight left.
  const once = effect.status !== 0;
  let sum = 1;
  for (let nth = 1; nth < Math.min(landings, once ? 4 * MOST_COUNTED : scene.rules.stages.most / chance); nth++)
    sum += (once ? power(1 - chance, nth) : 1) * (1 - nth / landings);
  return sum;
}
