import { Verb, action, numberOf, verbOf } from '../battle/actions.js';
import type { Fighter } from '../battle/fighter.js';
import { mayStillMove } from '../battle/movement.js';
import type { Scene } from '../battle/scene.js';
import { distance, distanceFrom } from '../grid/bodies.js';
import { flood } from '../grid/flood.js';
import { DuelSquares, NO_SQUARE, SquaresByDistance, rateSquares } from '../grid/squares-by-distance.js';

/** In a team fight, squares are sought against this many of the nearest foes. */
const FOES_CONSIDERED = 3;

/** Picks the few squares worth moving to, out of the many that a Pokémon can reach. */
export class Shortlist {
  /** The squares listed last: `singles` for a move, then up to `count` for a double move. */
  readonly squares: number[] = [];
  /** On open ground with one foe: how far each is from it. */
  readonly gaps: number[] = [];
  singles = 0;
  count = 0;
  /** The present distance, when that is all that matters; otherwise 0. */
  sameGap = 0;
  private readonly duelSquares: DuelSquares[];
  /** The mover and its allowance, and then everyone's square, for the last list in a team fight. */
  private readonly standings = [NO_SQUARE];
  /** The square that the mover stands on. */
  private start = 0;

  constructor(private readonly scene: Scene) {
    this.duelSquares = scene.fighters.map(({ gait, side, kit }) => new DuelSquares(gait, side, kit.shortestRange));
  }

  /** Writes the moves after the first `listed` actions, and returns the new count. */
  list(mover: Fighter, mayDouble: boolean, out: Int32Array, listed: number): number {
    const { scene } = this;
    // Until a fainted foe is replaced, there is nobody to move towards or away from.
    if (scene.sides[1 - mover.side].length === 0) return listed;
    const duel = scene.inPlay.length === 2;
    const foes = duel ? scene.sides[1 - mover.side] : this.nearestFoes(mover);
    this.start = scene.arena.square(mover.x, mover.y);
    this.sameGap = duel && scene.arena.open ? distance(mover, foes[0]) : 0;
    const repeated = !duel && this.isRepeat(mover);
    this.count = repeated ? this.singles : 0;
    if (duel) {
      this.standings[0] = NO_SQUARE;
      this.addAgainst(mover, foes[0], this.duelSquares[mover.seat].of(mover, foes[0], scene.allowance));
    } else if (!repeated) this.addForTeam(mover, foes);
    const singles = this.count;
    if (mayDouble && scene.rules.doubleMove > 1) this.addDoubles(mover, foes[0], duel);
    for (let i = 0; i < this.count; i++) {
      const verb = i < singles ? Verb.move : Verb.doubleMove;
      out[listed++] = this.sameGap > 0 ? action(verb, this.gaps[i], 0) : action(verb, 0, this.squares[i]);
    }
    this.singles = singles;
    return listed;
  }

  /** The same action, with a square in place of a distance. */
  placed(mover: Fighter, listed: number): number {
    const verb = verbOf(listed);
    if ((verb !== Verb.move && verb !== Verb.doubleMove) || numberOf(listed) === 0) return listed;
    const { sides, allowance, rules } = this.scene;
    const limit = verb === Verb.move ? allowance : allowance * rules.doubleMove;
    const reached = this.duelSquares[mover.seat].of(mover, sides[1 - mover.side][0], limit);
    return action(verb, 0, reached.at(numberOf(listed)));
  }

  /** In a duel on open ground, the list depends on the two squares only by their distance and by this. */
  room(mover: Fighter, foe: Fighter, mayDouble: boolean): number {
    const { allowance, rules } = this.scene;
    const reached = this.duelSquares[mover.seat];
    const { nearest, farthest } = reached.of(mover, foe, allowance);
    const flight =
      mayDouble && this.mayFlee(mover, foe) ? reached.of(mover, foe, allowance * rules.doubleMove).farthest : 0;
    return nearest | (farthest << 7) | (flight << 14);
  }

  /** Whether the last list was for this mover with everyone where they are now, as it is after most actions. */
  private isRepeat(mover: Fighter): boolean {
    const { fighters, arena, allowance } = this.scene;
    let same = true;
    for (let i = 0; i <= fighters.length; i++) {
      const fighter = fighters[Math.max(0, i - 1)];
      const standing =
        i === 0 ? mover.seat * 1024 + allowance : fighter.inPlay ? arena.square(fighter.x, fighter.y) : NO_SQUARE;
      if (this.standings[i] !== standing) same = false;
      this.standings[i] = standing;
    }
    return same;
  }

  private add(square: number): void {
    if (square === NO_SQUARE || square === this.start) return;
    for (let i = 0; i < this.count; i++) if (this.squares[i] === square) return;
    this.squares[this.count++] = square;
  }

  /** On open ground with one foe, a square as far from it as the present one is no better. */
  private addAtGap(reached: SquaresByDistance, gap: number): void {
    if (gap === 0 || gap === this.sameGap) return;
    if (this.sameGap > 0) for (let i = 0; i < this.count; i++) if (this.gaps[i] === gap) return;
    this.gaps[this.count] = gap;
    this.add(reached.at(gap));
  }

  private nearestFoes(mover: Fighter): Fighter[] {
    return this.scene.sides[1 - mover.side]
      .toSorted((a, b) => distance(mover, a) - distance(mover, b))
      .slice(0, FOES_CONSIDERED);
  }

  /** The edge of each of its own ranges, just outside the foe's reach, and the nearest and farthest that it can get. */
  private addAgainst(mover: Fighter, foe: Fighter, reached: SquaresByDistance): void {
    const { ranges } = mover.kit;
    for (let i = 0; i < ranges.length; i++) this.addAtGap(reached, reached.within(ranges[i]));
    this.addAtGap(reached, reached.nearest);
    this.addAtGap(reached, reached.beyond(foe.kit.longestRange + foe.kit.move));
    if (this.sameGap > 0) this.addWaitingPlaces(mover, foe, reached, reached.farthest);
    this.addAtGap(reached, reached.farthest);
    this.add(reached.closer);
    this.add(reached.safer);
  }

  /** Just out of the reach of the foe's shortest attack, and at the edge of the reach of its own shortest and longest. */
  private addWaitingPlaces({ kit }: Fighter, foe: Fighter, reached: SquaresByDistance, farthest: number): void {
    const safe = reached.beyond(foe.kit.shortestRange + foe.kit.move);
    if (safe <= farthest) this.addAtGap(reached, safe);
    this.addAtGap(reached, reached.within(Math.min(farthest, kit.shortestRange + kit.move)));
    this.addAtGap(reached, reached.within(Math.min(farthest, kit.longestRange + kit.move)));
  }

  private search(mover: Fighter, limit: number): void {
    flood.search(mover.gait, mover, this.scene.inPlay, limit);
    rateSquares(mover.gait, mover.side, this.scene.sides[1 - mover.side]);
  }

  /** The last search's squares, by distance from a foe. */
  private squaresAgainst({ gait, kit }: Fighter, foe: Fighter): SquaresByDistance {
    const reached = new SquaresByDistance(gait, foe);
    return gait.arena.open ? reached : reached.findCloser(gait, foe, kit.shortestRange);
  }

  private addForTeam(mover: Fighter, foes: readonly Fighter[]): void {
    const { scene } = this;
    const allFoes = scene.sides[1 - mover.side];
    this.search(mover, scene.allowance);
    const nearest = this.squaresAgainst(mover, foes[0]);
    this.addAgainst(mover, foes[0], scene.arena.open ? nearest : nearest.findSafer(mover.gait, foes[0]));
    for (let i = 1; i < foes.length; i++) {
      // Against the others, only somewhere to attack from.
      if (distance(mover, foes[i]) > scene.allowance + mover.kit.longestRange) break;
      const reached = new SquaresByDistance(mover.gait, foes[i]);
      for (const range of mover.kit.ranges) this.addAtGap(reached, reached.within(range));
    }
    for (const move of mover.kit.usable) {
      if (move.targets > 1 && !move.power && allFoes.length > 1) this.addCovering(mover, allFoes, move.range);
    }
    const supports = mover.kit.usable.some(
      ({ power, loan }) => loan || (power && power.aim !== 'self' && power.aim !== 'type'),
    );
    if (!supports && mover.kit.aura.length === 0) return;
    for (const ally of scene.sides[mover.side]) {
      if (ally !== mover) this.add(new SquaresByDistance(mover.gait, ally).at(1));
    }
  }

  /** The square with the most foes in range, if that is more than one. */
  private addCovering(mover: Fighter, foes: readonly Fighter[], range: number): void {
    const { arena } = this.scene;
    // The terms that break ties are small, so only two foes or more can beat this.
    let [best, most] = [NO_SQUARE, 1.5];
    for (let i = 0; i < flood.count; i++) {
      const square = flood.squares[i];
      let covered = -arena.rank(square, mover.size, mover.side) / 1e7;
      for (const foe of foes) {
        const gap = distanceFrom(arena.xs[square], arena.ys[square], mover.size, foe);
        if (gap <= range && arena.sees(arena.xs[square], arena.ys[square], mover.size, foe)) covered += 1 + gap / 1e3;
      }
      if (covered > most) [best, most] = [square, covered];
    }
    this.add(best);
  }

  /** To close in on a foe that one move cannot bring in range, or to get out of a reach that one move cannot. */
  private addDoubles(mover: Fighter, foe: Fighter, duel: boolean): void {
    const { scene } = this;
    const { allowance } = scene;
    const limit = allowance * scene.rules.doubleMove;
    const gap = distance(mover, foe);
    const closing =
      mover.gait.stepsToRange(mover.x, mover.y, foe, mover.kit.shortestRange) > allowance ||
      (!duel && gap > 1 && this.isHemmedIn(mover, foe));
    const fleeing = duel && this.mayFlee(mover, foe);
    if (!closing && !fleeing) return;
    if (!duel) this.search(mover, limit);
    const reached = duel ? this.duelSquares[mover.seat].of(mover, foe, limit) : this.squaresAgainst(mover, foe);
    if (closing) {
      this.addAtGap(reached, reached.nearest);
      // Only inwards: how far out a double move could go is no part of a situation, unless it flees.
      if (mover.kit.longestRange > 1) this.addAtGap(reached, reached.within(Math.min(gap, mover.kit.longestRange)));
      if (this.sameGap > 0) this.addWaitingPlaces(mover, foe, reached, gap);
      this.add(reached.closer);
    }
    if (fleeing) this.addAtGap(reached, reached.farthest);
  }

  private mayFlee(mover: Fighter, foe: Fighter): boolean {
    const { scene } = this;
    const short = foe.kit.longestRange + foe.kit.move - distance(mover, foe);
    const onlyDouble = scene.allowance <= short && scene.allowance * scene.rules.doubleMove > short;
    return onlyDouble && foe.initiative > 0 && mayStillMove(scene, foe);
  }

  /** Whether others are in the way, so that none of the squares listed is in range. */
  private isHemmedIn(mover: Fighter, foe: Fighter): boolean {
    const { xs, ys } = this.scene.arena;
    const inRange = (square: number): boolean =>
      distanceFrom(xs[square], ys[square], mover.size, foe) <= mover.kit.longestRange;
    return !inRange(this.start) && !this.squares.slice(0, this.count).some(inRange);
  }
}
