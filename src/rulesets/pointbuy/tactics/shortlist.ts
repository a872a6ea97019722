import { Verb, action, numberOf, verbOf } from '../battle/actions.js';
import type { Fighter } from '../battle/fighter.js';
import { mayStillMove } from '../battle/movement.js';
import type { Scene } from '../battle/scene.js';
import { NO_SQUARE } from '../grid/arena.js';
import { distance, distanceFrom } from '../grid/bodies.js';
import { DuelSquares } from '../grid/duel-squares.js';
import { flood } from '../grid/flood.js';
import { Picker, beyond, within, type Squares } from '../grid/picker.js';
import { KnownLists, type SquareList } from './known-lists.js';

/** In a team fight, squares are sought against this many of the nearest foes. */
const FOES_CONSIDERED = 3;

/** What one Pokémon looks for in a team fight, besides its ranges. */
class TeamNeeds {
  /** The ranges of its attacks that have several targets. */
  readonly sweeps: number[];
  /** Whether it can do anything for an ally next to it. */
  readonly supports: boolean;
  readonly picker: Picker;
  readonly known: KnownLists;

  constructor({ sides, rules }: Scene, mover: Fighter) {
    const { gait, side, kit } = mover;
    this.sweeps = [...new Set(kit.usable.filter((move) => move.targets > 1 && !move.power).map(({ range }) => range))];
    this.supports =
      kit.aura.length > 0 ||
      kit.usable.some(({ power, loan }) => loan || (power && power.aim !== 'self' && power.aim !== 'type'));
    this.picker = new Picker(mover, gait, side, sides[1 - side]);
    const habits = [gait.id, side, rules.doubleMove, Number(this.supports), ...kit.ranges, -1, ...this.sweeps];
    this.known = new KnownLists(mover, habits);
  }
}

/** Picks the few squares worth moving to, out of the many that a Pokémon can reach. */
export class Shortlist implements SquareList {
  /** The squares listed last. Where only distance matters there are `gaps` instead, and `squareOf` finds a square. */
  readonly squares: number[] = [];
  readonly gaps: number[] = [];
  singles = 0;
  count = 0;
  /** The present distance, when that is all that matters, as on open ground with one foe; otherwise 0. */
  sameGap = 0;
  /** By seat. */
  private readonly duelSquares: DuelSquares[];
  private readonly teamNeeds: (TeamNeeds | undefined)[];
  /** The square that the mover stands on. */
  private start = 0;

  constructor(private readonly scene: Scene) {
    this.duelSquares = scene.fighters.map((fighter) => new DuelSquares(fighter, fighter.gait, fighter.side));
    this.teamNeeds = scene.fighters.map(() => undefined);
  }

  /** Writes the moves after the first `listed` actions, and returns the new count. */
  list(mover: Fighter, mayDouble: boolean, out: Int32Array, listed: number): number {
    const { scene } = this;
    const foes = scene.sides[1 - mover.side];
    // Until a fainted foe is replaced, there is nobody to move towards or away from.
    if (foes.length === 0) return listed;
    this.start = scene.arena.square(mover.x, mover.y);
    this.count = this.sameGap = 0;
    if (scene.inPlay.length === 2) this.pickForDuel(mover, foes[0], mayDouble);
    else this.recallForTeam(mover);
    if (!mayDouble) this.count = this.singles;
    for (let i = 0; i < this.count; i++) {
      const verb = i < this.singles ? Verb.move : Verb.doubleMove;
      out[listed++] = this.sameGap > 0 ? action(verb, this.gaps[i], 0) : action(verb, 0, this.squares[i]);
    }
    return listed;
  }

  /** The square of one of the moves listed last. */
  squareOf(mover: Fighter, index: number): number {
    return this.sameGap > 0 ? this.squareAt(mover, this.gaps[index], index >= this.singles) : this.squares[index];
  }

  /** The same action, with a square in place of a distance. */
  placed(mover: Fighter, listed: number): number {
    const verb = verbOf(listed);
    if ((verb !== Verb.move && verb !== Verb.doubleMove) || numberOf(listed) === 0) return listed;
    return action(verb, 0, this.squareAt(mover, numberOf(listed), verb === Verb.doubleMove));
  }

  /** In a duel on open ground, the list depends on the two squares only by their distance and by this. */
  room(mover: Fighter, foe: Fighter, mayDouble: boolean): number {
    const { allowance, rules } = this.scene;
    const reached = this.duelSquares[mover.seat];
    const { nearest, farthest } = reached.of(foe, allowance);
    const flight = mayDouble && this.mayFlee(mover, foe) ? reached.of(foe, allowance * rules.doubleMove).farthest : 0;
    return nearest | (farthest << 7) | (flight << 14);
  }

  private squareAt(mover: Fighter, gap: number, double: boolean): number {
    const { sides, allowance, rules } = this.scene;
    const limit = double ? allowance * rules.doubleMove : allowance;
    return this.duelSquares[mover.seat].of(sides[1 - mover.side][0], limit).at(gap);
  }

  private add(square: number): void {
    if (square === NO_SQUARE || square === this.start) return;
    for (let i = 0; i < this.count; i++) if (this.squares[i] === square) return;
    this.squares[this.count++] = square;
  }

  /** On open ground with one foe, a square as far from it as the present one is no better. */
  private addAtGap(reached: Squares, gap: number): void {
    if (gap === 0 || gap === this.sameGap) return;
    if (this.sameGap === 0) return this.add(reached.at(gap));
    for (let i = 0; i < this.count; i++) if (this.gaps[i] === gap) return;
    this.gaps[this.count++] = gap;
  }

  private addAtRanges({ kit: { ranges } }: Fighter, reached: Squares): void {
    for (let i = 0; i < ranges.length; i++) this.addAtGap(reached, within(reached, ranges[i]));
  }

  /** The edge of each of its own ranges, just outside the foe's reach, and the nearest and farthest that it can get. */
  private addAgainst(mover: Fighter, foe: Fighter, reached: Squares): void {
    this.addAtRanges(mover, reached);
    this.addAtGap(reached, reached.nearest);
    this.addAtGap(reached, beyond(reached, foe.kit.longestRange + foe.kit.move));
    if (this.sameGap > 0) this.addWaitingPlaces(mover, foe, reached, reached.farthest);
    this.addAtGap(reached, reached.farthest);
    if (this.scene.arena.open) return;
    this.add(reached.closer(mover.kit.shortestRange));
    this.add(reached.safer());
  }

  /** A crowd has more to weigh for each square, so it does without those that another on the list stands in for. */
  private addAgainstNearest(mover: Fighter, foe: Fighter, reached: Squares): void {
    this.addAtRanges(mover, reached);
    if (reached.nearest > mover.kit.shortestRange) this.addAtGap(reached, reached.nearest);
    this.addAtGap(reached, beyond(reached, foe.kit.longestRange + foe.kit.move) || reached.farthest);
    this.addWayRound(mover, foe, reached);
  }

  /** Where terrain lies between the nearest square and the foe, another may be fewer steps out of range. */
  private addWayRound({ gait, kit: { shortestRange } }: Fighter, foe: Fighter, reached: Squares): void {
    if (gait.arena.open) return;
    const { xs, ys } = gait.arena;
    const square = reached.at(reached.nearest);
    const direct = Math.max(0, reached.nearest - shortestRange);
    if (reached.nearest === 0 || gait.stepsToRange(xs[square], ys[square], foe, shortestRange) > direct)
      this.add(reached.closer(shortestRange));
  }

  /** Just out of the reach of the foe's shortest attack, and at the edge of the reach of its own shortest and longest. */
  private addWaitingPlaces({ kit }: Fighter, foe: Fighter, reached: Squares, farthest: number): void {
    const safe = beyond(reached, foe.kit.shortestRange + foe.kit.move);
    if (safe <= farthest) this.addAtGap(reached, safe);
    this.addAtGap(reached, within(reached, Math.min(farthest, kit.shortestRange + kit.move)));
    this.addAtGap(reached, within(reached, Math.min(farthest, kit.longestRange + kit.move)));
  }

  /** Double moves that close in on a foe. */
  private addClosing(mover: Fighter, foe: Fighter, reached: Squares): void {
    const { shortestRange, longestRange } = mover.kit;
    const gap = distance(mover, foe);
    this.addAtGap(reached, reached.nearest);
    // Only inwards: how far out a double move could go is no part of a situation, unless it flees.
    if (longestRange > 1) this.addAtGap(reached, within(reached, Math.min(gap, longestRange)));
    if (this.sameGap > 0) this.addWaitingPlaces(mover, foe, reached, gap);
    if (this.scene.inPlay.length > 2) this.addWayRound(mover, foe, reached);
    else if (!this.scene.arena.open) this.add(reached.closer(shortestRange));
  }

  /** A double move is to close in on a foe that one move cannot bring in range, or to get out of a reach that one move cannot. */
  private pickForDuel(mover: Fighter, foe: Fighter, mayDouble: boolean): void {
    const { arena, allowance, rules } = this.scene;
    const reached = this.duelSquares[mover.seat];
    if (arena.open) this.sameGap = distance(mover, foe);
    this.addAgainst(mover, foe, reached.of(foe, allowance));
    this.singles = this.count;
    if (!mayDouble || rules.doubleMove <= 1) return;
    const closing = this.isFarOff(mover, foe);
    const fleeing = this.mayFlee(mover, foe);
    if (closing || fleeing) reached.of(foe, allowance * rules.doubleMove);
    if (closing) this.addClosing(mover, foe, reached);
    if (fleeing) this.addAtGap(reached, reached.farthest);
  }

  private recallForTeam(mover: Fighter): void {
    const needs = (this.teamNeeds[mover.seat] ??= new TeamNeeds(this.scene, mover));
    if (needs.known.recall(this.scene, this)) return;
    this.pickForTeam(mover, needs);
    needs.known.remember(this);
  }

  /** Whatever more this comes to depend on must be added to what `KnownLists` goes by. */
  private pickForTeam(mover: Fighter, { picker, sweeps, supports }: TeamNeeds): void {
    const { sides, inPlay, allowance, rules } = this.scene;
    const foes = sides[1 - mover.side];
    const nearest = nextNearest(mover, foes, undefined) ?? foes[0];
    flood.search(mover.gait, mover, inPlay, allowance);
    this.addAgainstNearest(mover, nearest, picker.against(nearest));
    // Against the others, only somewhere to attack from.
    let foe: Fighter | undefined = nearest;
    for (let i = 1; i < FOES_CONSIDERED; i++) {
      foe = nextNearest(mover, foes, foe);
      if (foe === undefined || distance(mover, foe) > allowance + mover.kit.longestRange) break;
      this.addAtRanges(mover, picker.against(foe));
    }
    if (foes.length > 1) for (const range of sweeps) this.add(picker.covering(range));
    if (supports) for (const ally of sides[mover.side]) if (ally !== mover) this.add(picker.against(ally).at(1));
    this.singles = this.count;
    if (rules.doubleMove <= 1 || !(this.isFarOff(mover, nearest) || this.isHemmedIn(mover, nearest))) return;
    flood.extend(mover.gait, mover, inPlay, allowance * rules.doubleMove);
    this.addClosing(mover, nearest, picker.against(nearest));
  }

  private isFarOff({ gait, x, y, kit }: Fighter, foe: Fighter): boolean {
    return gait.stepsToRange(x, y, foe, kit.shortestRange) > this.scene.allowance;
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
    const { longestRange } = mover.kit;
    if (distance(mover, foe) <= Math.max(1, longestRange)) return false;
    for (let i = 0; i < this.count; i++)
      if (distanceFrom(xs[this.squares[i]], ys[this.squares[i]], mover.size, foe) <= longestRange) return false;
    return true;
  }
}

/** The foe that comes after another in order of distance, and then of seat. */
function nextNearest(mover: Fighter, foes: readonly Fighter[], after: Fighter | undefined): Fighter | undefined {
  const passed = after === undefined ? -1 : placeOf(mover, after);
  let next: Fighter | undefined;
  let least = 0;
  for (let i = 0; i < foes.length; i++) {
    const place = placeOf(mover, foes[i]);
    if (place <= passed || (next !== undefined && place > least)) continue;
    next = foes[i];
    least = place;
  }
  return next;
}

function placeOf(mover: Fighter, foe: Fighter): number {
  return (distance(mover, foe) << 16) + foe.seat;
}
