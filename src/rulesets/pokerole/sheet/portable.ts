/** Sensible choices for a sheet that leaves them out. */
import { MAX_MOVES, type Build, type Move } from '../build.js';
import { ruleOf } from '../catalog/moves/index.js';
import type { Rules } from '../rules.js';
import { POINT_KINDS, floorOf, limitOf, mostMoves, pointsLeft, valueOf, withValue } from './points.js';
import type { PointKind, Trait } from './points.js';

const damageStat = ({ damage, category }: Move): 'strength' | 'special' | Trait =>
  damage ?? (category === 'physical' ? 'strength' : 'special');

/** Roughly the dice that a move brings, less its drawbacks. */
function merit(build: Build, move: Move): number {
  if (move.category === 'support') return move.heal || move.effects.length > 0 ? 1 - move.reducedAccuracy / 4 : 0;
  const { usable, fails } = ruleOf(move);
  // One that is often of no use is taken only for want of another.
  if (usable ?? fails) return 1.05;
  const dice = move.setDamage
    ? 2 * move.setDamage + 2
    : valueOf(build, damageStat(move)) + move.power + Number(build.types.includes(move.type));
  const drawbacks = [move.charge, move.recharge, move.rampage, move.recoil].filter(Boolean).length;
  return move.userFaints ? -1 : Math.max(1.1, dice - 1.5 * (move.reducedAccuracy + drawbacks));
}

/** Adds the best attacks, of varied types, and with room for four or more one support move. */
export function withBestMoves(build: Build, pool: readonly Move[], rules: Rules, whim: () => number = () => 0): Build {
  const room = Math.min(MAX_MOVES, mostMoves(build, rules));
  const moves = [...build.moves];
  let left = pool.map((move) => ({ move, worth: merit(build, move) + whim() }));
  for (;;) {
    left = left.filter(({ move }) => !moves.some(({ name }) => name === move.name));
    if (moves.length >= room || left.length === 0) return { ...build, moves };
    const wantsSupport =
      moves.length >= 3 && moves.length === room - 1 && moves.every(({ category }) => category !== 'support');
    const score = ({ move, worth }: (typeof left)[number]): number =>
      move.category === 'support'
        ? worth * (wantsSupport ? 20 : 1)
        : worth - 0.4 * moves.filter(({ type }) => type === move.type).length;
    moves.push(left.reduce((best, each) => (score(each) > score(best) ? each : best)).move);
  }
}

function wants({ moves }: Build, trait: Trait): number {
  const attacks = moves.filter(({ category }) => category !== 'support');
  const weight = (move: Move): number => (move.category === 'support' ? 0.4 : 1) / Math.max(1, attacks.length);
  const usual: Partial<Record<Trait, number>> = {
    vitality: 3,
    dexterity: 1,
    insight: 0.8,
    evasion: 2,
    clash: 1.2,
    alert: 1,
    athletic: 0.3,
  };
  return moves.reduce((sum, move) => {
    const aims = [...move.accuracy.stats, ...move.accuracy.skills].some((name) => name === trait);
    const hurts = move.category !== 'support' && damageStat(move) === trait;
    return sum + weight(move) * ((aims ? (trait === 'dexterity' ? 2.5 : 6) : 0) + (hurts ? 3.2 : 0));
  }, usual[trait] ?? 0.05);
}

/** Spends each point that is left on whatever a build's moves want most, with less and less wanted of each. */
export function withPointsSpent(
  build: Build,
  rules: Rules,
  kinds: readonly PointKind[] = POINT_KINDS,
  whim: () => number = () => 1,
): Build {
  for (const kind of kinds) {
    const appetites = new Map(kind.traits.map((trait) => [trait, wants(build, trait) * whim()]));
    for (let left = pointsLeft(build, kind, rules); left > 0; left--) {
      const now = build;
      const open = kind.traits.filter((trait) => valueOf(now, trait) < limitOf(now, trait, rules));
      if (open.length === 0) break;
      const score = (trait: Trait): number =>
        (appetites.get(trait) ?? 0) / (2 + valueOf(now, trait) - floorOf(now, trait));
      const best = open.reduce((best, trait) => (score(trait) > score(best) ? trait : best));
      build = withValue(build, best, valueOf(build, best) + 1);
    }
  }
  return build;
}

/** Buys the Insight that a build's moves need, as far as its points and limit go. */
export function withRoomForMoves(build: Build, rules: Rules): Build {
  const { insight } = build.attributes;
  const most = Math.min(limitOf(build, 'insight', rules), insight + pointsLeft(build, POINT_KINDS[0], rules));
  return withValue(build, 'insight', Math.max(insight, Math.min(most, build.moves.length - rules.movesBonus)));
}
