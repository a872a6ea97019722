/** The bitboards, against going over every square. */
import { describe, expect, it } from 'vitest';
import { GridArena, NO_SQUARE } from '../../../src/rulesets/pointbuy/grid/arena.js';
import { distance, isFree } from '../../../src/rulesets/pointbuy/grid/bodies.js';
import { DuelSquares } from '../../../src/rulesets/pointbuy/grid/duel-squares.js';
import { flood } from '../../../src/rulesets/pointbuy/grid/flood.js';
import { Way, gaitOf } from '../../../src/rulesets/pointbuy/grid/gait.js';
import { Picker } from '../../../src/rulesets/pointbuy/grid/picker.js';
import { SeededDice } from '../../../src/sim/dice.js';

const dice = new SeededDice(1, 'squares');
const below = (count) => dice.roll(count, 0) - 1;
const pick = (list) => list[below(list.length)];

/** Open and rough ground, of one strip and of several. */
const ARENAS = [9, 30, 31, 64].flatMap((width) =>
  [[0], [0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3]].map(
    (kinds) =>
      new GridArena(
        width,
        8,
        new Uint8Array(width * 8).map(() => pick(kinds)),
      ),
  ),
);

function draw(arena, others) {
  const bodies = [];
  const ways = pick([0, 0, ...Object.values(Way)]);
  while (bodies.length <= others) {
    const body = { x: below(arena.width), y: below(arena.height), size: pick([1, 1, 2]) };
    const fits = gaitOf(arena, body.size, ways).stops[arena.square(body.x, body.y)];
    if (fits && isFree(body.x, body.y, body, bodies) && distance(body, bodies[0] ?? body) < 9) bodies.push(body);
  }
  const [mover, ...foes] = bodies;
  const on = (square) => ({ x: arena.xs[square], y: arena.ys[square], size: mover.size });
  return { arena, gait: gaitOf(arena, mover.size, ways), bodies, mover, foes, on, side: below(2), limit: 1 + below(9) };
}

const casesOf = (others) => ARENAS.flatMap((arena) => Array.from({ length: 25 }, () => draw(arena, others)));

function reachable({ arena, gait, mover, foes, limit, on }, hazards = []) {
  const free = (square) => foes.every((foe) => distance(on(square), foe) > 0);
  const reached = new Set([arena.square(mover.x, mover.y)]);
  for (let step = 0; step < limit; step++) {
    for (const square of [...reached].filter((at) => hazards.every((hazard) => distance(on(at), hazard) > 1)))
      for (const to of gait.exits[square]) if (gait.ways & Way.dig || free(to)) reached.add(to);
  }
  const hops = ({ x, y, size }) =>
    gait.ways & Way.teleport &&
    Math.max(Math.abs(x - mover.x), Math.abs(y - mover.y)) <= limit &&
    arena.glimpses(x, y, size, mover);
  return [...arena.xs.keys()].filter((at) => gait.stops[at] && free(at) && (reached.has(at) || hops(on(at))));
}

const flooded = ({ arena, gait }) => [...arena.xs.keys()].filter((square) => flood.includes(gait, square));
const answers = (squares, { limit }) => ({
  span: [squares.nearest, squares.farthest],
  at: Array.from({ length: 10 + limit }, (_, gap) => squares.at(gap + 1)),
  closer: squares.closer(2),
  safer: squares.safer(),
});

describe('a flood', () => {
  it('ends where single steps lead, at once or in two goes', () => {
    for (const each of casesOf(3)) {
      const { gait, mover, bodies, limit } = each;
      flood.search(gait, mover, bodies, below(limit + 1)).extend(gait, mover, bodies, limit);
      expect(flooded(each)).toEqual(reachable(each));
    }
  });

  it('does not go on from next to a hazard', () => {
    for (const each of casesOf(3)) {
      const hazards = each.foes.filter((foe) => distance(foe, each.mover) > 1);
      flood.searchAround(each.gait, each.mover, each.bodies, each.limit, hazards);
      expect(flooded(each)).toEqual(reachable(each, hazards));
    }
  });
});

it('takes a chase as many steps as an approach', () => {
  for (const { arena, gait, mover, foes, limit } of casesOf(2)) {
    for (const foe of foes) {
      const steps = gait.chase(foe.size, limit).steps(arena.square(mover.x, mover.y), arena.square(foe.x, foe.y));
      expect(steps).toBe(gait.approach(foe, limit)[arena.square(mover.x, mover.y)]);
    }
  }
});

it('finds the same steps after a gait has dropped its tables to make room', () => {
  for (const { arena, gait, mover, foes, limit } of casesOf(2)) {
    const stepsTo = (foe) => [
      gait.stepsToRange(mover.x, mover.y, foe, limit),
      gait.chase(foe.size, limit).steps(arena.square(mover.x, mover.y), arena.square(foe.x, foe.y)),
    ];
    const before = foes.map(stepsTo);
    gait.kept = Infinity;
    gait.makeRoom(0);
    expect(foes.toReversed().map(stepsTo)).toEqual(before.toReversed());
  }
});

describe('the squares that are picked', () => {
  it('are the best of all that can be reached', () => {
    for (const each of casesOf(3)) {
      const { arena, gait, mover, bodies, foes, on, side, limit } = each;
      const { size } = mover;
      const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);
      const crowding = (square) =>
        (2 * on(square).x + size - arena.width) ** 2 +
        (2 * on(square).y + size - arena.height) ** 2 -
        40 * sum(foes.map((foe) => Math.min(8, distance(on(square), foe))));
      const ranked = reachable(each).sort((a, b) => arena.rank(a, size, side) - arena.rank(b, size, side));
      const least = (squares, cost) => squares.toSorted((a, b) => cost(a) - cost(b))[0] ?? NO_SQUARE;
      const all = ranked.toSorted((a, b) => crowding(a) - crowding(b));
      const gapTo = (foe, square) =>
        arena.glimpses(on(square).x, on(square).y, size, foe) ? distance(on(square), foe) : 0;
      const gaps = all.map((square) => gapTo(foes[0], square)).filter(Boolean);
      const inRange = (square) => foes.map((foe) => gapTo(foe, square)).filter((gap) => gap > 0 && gap <= 3);

      flood.search(gait, mover, bodies, limit);
      const picker = new Picker(mover, gait, side, foes).against(foes[0]);
      expect(answers(picker, each)).toEqual({
        span: gaps.length > 0 ? [Math.min(...gaps), Math.max(...gaps)] : [0, 0],
        at: Array.from({ length: 10 + limit }, (_, i) => all.find((at) => gapTo(foes[0], at) === i + 1) ?? NO_SQUARE),
        closer: least(all, (at) => gait.approach(foes[0], 2)[at]),
        safer: least(all, (at) => -Math.min(30, gait.approach(foes[0], 1)[at]) - (gapTo(foes[0], at) ? 0 : 4)),
      });
      const covering = ranked.filter((at) => inRange(at).length > 1);
      expect(picker.covering(3)).toBe(least(covering, (at) => -1000 * inRange(at).length - sum(inRange(at))));
    }
  });

  it('are the same in a duel when they are remembered', () => {
    const cases = casesOf(1);
    for (const each of [...cases, ...cases]) {
      const { gait, mover, foes, side, limit } = each;
      const duel = new DuelSquares(mover, gait, side).of(foes[0], limit);
      const remembered = answers(duel, each);
      for (let gap = duel.nearest; gap > 0 && gap <= duel.farthest; gap++)
        expect(duel.offers(gap)).toBe(duel.at(gap) !== NO_SQUARE);
      flood.search(gait, mover, foes, limit);
      expect(remembered).toEqual(answers(new Picker(mover, gait, side, []).against(foes[0]), each));
    }
  });
});
