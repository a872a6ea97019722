import { Verb, action } from '../battle/actions.js';
import type { Fighter } from '../battle/fighter.js';
import { mayStillMove } from '../battle/movement.js';
import type { Scene } from '../battle/scene.js';
import { distance, distanceFrom } from '../grid/bodies.js';
import { flood } from '../grid/flood.js';
import { DuelRungs, NO_SQUARE, Rungs } from '../grid/rungs.js';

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
  private readonly duelRungs: DuelRungs[];
  /** The square that the mover stands on. */
  private start = 0;

  constructor(private readonly scene: Scene) {
    this.duelRungs = scene.fighters.map(({ gait, side }) => new DuelRungs(gait, side));
  }

  /** Writes the moves after the first `listed` actions, and returns the new count. */
  list(mover: Fighter, mayDouble: boolean, out: Int32Array, listed: number): number {
    const { scene } = this;
    // Until a fainted foe is replaced, there is nobody to move towards or away from.
    if (scene.sides[1 - mover.side].length === 0) return listed;
    const duel = scene.inPlay.length === 2;
    const foes = duel ? scene.sides[1 - mover.side] : this.nearestFoes(mover);
    this.start = scene.arena.square(mover.x, mover.y);
    this.count = 0;
    this.sameGap = duel && scene.arena.open ? distance(mover, foes[0]) : 0;
    if (duel) this.addAgainst(mover, foes[0], this.duelRungs[mover.seat].of(mover, foes[0], scene.allowance));
    else this.addForTeam(mover, foes);
    const singles = this.count;
    if (mayDouble && scene.rules.doubleMove > 1) this.addDoubles(mover, foes[0], duel);
    for (let i = 0; i < this.count; i++)
      out[listed++] = action(i < singles ? Verb.move : Verb.doubleMove, 0, this.squares[i]);
    this.singles = singles;
    return listed;
  }

  private add(square: number): void {
    if (square === NO_SQUARE || square === this.start) return;
    for (let i = 0; i < this.count; i++) if (this.squares[i] === square) return;
    this.squares[this.count++] = square;
  }

  /** On open ground with one foe, a square as far from it as the present one is no better. */
  private addRung(rungs: Rungs, gap: number): void {
    if (gap === 0 || gap === this.sameGap) return;
    this.gaps[this.count] = gap;
    this.add(rungs.at(gap));
  }

  private nearestFoes(mover: Fighter): Fighter[] {
    return this.scene.sides[1 - mover.side]
      .toSorted((a, b) => distance(mover, a) - distance(mover, b))
      .slice(0, FOES_CONSIDERED);
  }

  /** The edge of each of its own ranges, just outside the foe's reach, and the nearest and farthest that it can get. */
  private addAgainst(mover: Fighter, foe: Fighter, rungs: Rungs): void {
    const { ranges } = mover.kit;
    for (let i = 0; i < ranges.length; i++) this.addRung(rungs, rungs.within(ranges[i]));
    this.addRung(rungs, rungs.nearest);
    this.addRung(rungs, rungs.beyond(foe.kit.longestRange + foe.kit.move));
    this.addRung(rungs, rungs.farthest);
    if (!this.scene.arena.open) this.addByRoute(mover, foe, rungs, true, true);
  }

  /** Where there is terrain: the square with the shortest way on to the foe, and the one that is longest for the foe. */
  private addByRoute(mover: Fighter, foe: Fighter, { squares }: Rungs, closing: boolean, hiding: boolean): void {
    const { arena } = this.scene;
    const body = { x: 0, y: 0, size: mover.size };
    let [nearest, safest, least, most] = [NO_SQUARE, NO_SQUARE, Infinity, -Infinity];
    for (const square of squares) {
      body.x = arena.xs[square];
      body.y = arena.ys[square];
      const tie = arena.rank(square, mover.size, mover.side) / 1e5;
      const there = mover.gait.stepsToRange(body.x, body.y, foe, mover.kit.ranges.at(0) ?? 1) + tie;
      if (closing && there < least) [least, nearest] = [there, square];
      const back = hiding
        ? Math.min(50, foe.gait.stepsToRange(foe.x, foe.y, body, foe.kit.longestRange)) - tie
        : -Infinity;
      if (back > most) [most, safest] = [back, square];
    }
    this.add(nearest);
    this.add(safest);
  }

  private addForTeam(mover: Fighter, foes: readonly Fighter[]): void {
    const { scene } = this;
    const allFoes = scene.sides[1 - mover.side];
    flood.search(mover.gait, mover, scene.inPlay, scene.allowance);
    for (const foe of foes) this.addAgainst(mover, foe, new Rungs(mover.gait, mover.side, foe, allFoes));
    for (const move of mover.kit.usable) {
      if (move.targets > 1 && !move.power && allFoes.length > 1) this.addCovering(mover, allFoes, move.range);
    }
    const supports = mover.kit.usable.some(
      ({ power, loan }) => loan || (power && power.aim !== 'self' && power.aim !== 'type'),
    );
    if (!supports && mover.kit.aura.length === 0) return;
    for (const ally of scene.sides[mover.side]) {
      if (ally !== mover) this.add(new Rungs(mover.gait, mover.side, ally, allFoes).at(1));
    }
  }

  /** The square with the most foes in range, if that is more than one. */
  private addCovering(mover: Fighter, foes: readonly Fighter[], range: number): void {
    const { arena } = this.scene;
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
    const reach = foe.kit.longestRange + foe.kit.move;
    const closing =
      mover.gait.stepsToRange(mover.x, mover.y, foe, mover.kit.ranges.at(0) ?? 1) > allowance ||
      (!duel && gap > 1 && this.isHemmedIn(mover, foe));
    const fleeing =
      duel && gap + allowance <= reach && gap + limit > reach && foe.initiative > 0 && mayStillMove(scene, foe);
    if (!closing && !fleeing) return;
    if (!duel) flood.search(mover.gait, mover, scene.inPlay, limit);
    const rungs = duel
      ? this.duelRungs[mover.seat].of(mover, foe, limit)
      : new Rungs(mover.gait, mover.side, foe, scene.sides[foe.side]);
    if (closing) {
      this.addRung(rungs, rungs.nearest);
      if (mover.kit.longestRange > 1) this.addRung(rungs, rungs.within(mover.kit.longestRange));
      if (!scene.arena.open) this.addByRoute(mover, foe, rungs, true, false);
    }
    if (fleeing) this.addRung(rungs, rungs.farthest);
  }

  /** Whether others are in the way, so that none of the squares listed is in range. */
  private isHemmedIn(mover: Fighter, foe: Fighter): boolean {
    const { xs, ys } = this.scene.arena;
    const inRange = (square: number): boolean =>
      distanceFrom(xs[square], ys[square], mover.size, foe) <= mover.kit.longestRange;
    return !inRange(this.start) && !this.squares.slice(0, this.count).some(inRange);
  }
}
