/**
 * What an action can be expected to do, found by playing its steps on fixed dice, triggers and all. A forecast depends
 * only on the two kits and on the state that its steps read, so it is kept for every battle and matchup that shares them.
 */
import type { Book, Kit } from '../battle/book.js';
import { Fighter, type Post } from '../battle/fighter.js';
import { Scene } from '../battle/scene.js';
import { EvenDice, TRIALS } from './even-dice.js';
import { IN_UPKEEP, readingsOf, UPKEEP, type Readings, type Reads } from './reads.js';

/** The turns that a status without end is taken to last. */
export const LONG = 10;

/** Means, for one fighter. */
export class Effect {
  /** Each amount of HP that it may lose, and then its chance. */
  readonly losses: number[] = [];
  loss = 0;
  healing = 0;
  advance = 0;
  /** By status: the chance of gaining it or, if negative, of losing it; and the turns it then lasts, times that chance. */
  readonly statuses: number[];
  readonly turns: number[];
  /** By stat that can change. */
  readonly changes: number[];
  /** Whether any status or stat changes. */
  lingers = false;

  constructor({ game, changing }: Book) {
    this.statuses = game.statuses.map(() => 0);
    this.turns = game.statuses.map(() => 0);
    this.changes = changing.map(() => 0);
  }

  add(before: Fighter, after: Fighter, changing: readonly number[]): void {
    const { losses } = this;
    const loss = Math.max(0, before.hp - after.hp);
    if (loss > 0) {
      let at = 0;
      while (at < losses.length && losses[at] !== loss) at += 2;
      if (at === losses.length) losses.push(loss, 0);
      losses[at + 1] += 1 / TRIALS;
      this.loss += loss / TRIALS;
    }
    this.healing += after.offered / TRIALS;
    this.advance += (after.position - before.position) / TRIALS;
    if (after.hp === 0) return;
    for (let rest = before.statuses ^ after.statuses; rest !== 0; rest &= rest - 1) {
      const status = 31 - Math.clz32(rest & -rest);
      const gained = (after.statuses >> status) & 1;
      this.statuses[status] += (gained ? 1 : -1) / TRIALS;
      this.turns[status] += (gained * (after.lasts[status] < 0 ? LONG : after.lasts[status])) / TRIALS;
      this.lingers = true;
    }
    for (let i = 0; i < changing.length; i++) {
      const change = after.stats[changing[i]] - before.stats[changing[i]];
      this.changes[i] += change / TRIALS;
      this.lingers ||= change !== 0;
    }
  }
}

export interface Forecast {
  actor: Effect;
  /** The same as `actor` if that is whom it is about. */
  other: Effect;
  /** The chance that a rule gives the actor's side the battle, less the chance that one gives it away. */
  victory: number;
  /** A second hash of what it was made for. */
  check: number;
}

const MOST_FORECASTS = 100_000;

export class Forecaster {
  private readonly dice = new EvenDice();
  /** By action, after `UPKEEP`. */
  private readonly readings: Readings[] = [];
  private readonly known = new Map<number, Forecast>();
  private key = 0;
  private check = 0;

  constructor(private readonly book: Book) {}

  /**
   * `aside`: `other` is not the target, but stands by. `close`: the two are taken to be in contact, for what the action
   * could do in a later turn.
   */
  of(scene: Scene, action: number, actor: Fighter, other: Fighter, aside: boolean, close: boolean): Forecast {
    const reads = (this.readings[action + 1] ??= readingsOf(this.book, action));
    this.key = this.check = 0;
    const relation = actor === other ? 0 : actor.side === other.side ? 1 : 2;
    this.note(
      action * 16 + relation * 4 + (aside ? 2 : 0) + (close && (reads.either.place || reads.either.moved) ? 1 : 0),
    );
    this.noteFighter(actor, actor === other || aside ? reads.either : reads.self, close);
    if (actor !== other) this.noteFighter(other, reads.target, close);
    if (reads.round) this.note(scene.round);
    if (reads.standing) this.note(scene.standing[actor.side] * 1024 + scene.standing[1 - actor.side]);
    const { check } = this;
    const key = this.key >> 2;
    const known = this.known.get(key);
    if (known?.check === check) return known;
    if (this.known.size >= MOST_FORECASTS) this.known.clear();
    const forecast = { ...this.play(scene, action, actor, other, reads, aside, close), check };
    this.known.set(key, forecast);
    return forecast;
  }

  private note(value: number): void {
    const key = Math.imul(this.key ^ value, 0x9e3779b1);
    const check = Math.imul(this.check + value + 1, 0x85ebca6b);
    this.key = key ^ (key >>> 15);
    this.check = check ^ (check >>> 13);
  }

  private noteFighter(fighter: Fighter, reads: Reads, close: boolean): void {
    const { slots, counted } = reads;
    this.note(fighter.kit.id);
    this.note(fighter.statuses & reads.statuses);
    if (reads.hp || reads.models) this.note(reads.hp ? fighter.hp : fighter.models);
    if (reads.lost) this.note(fighter.lost);
    if (reads.moved && !close) this.note(fighter.moved);
    if (reads.side) this.note(fighter.side);
    if (reads.took) this.note(fighter.took);
    if (reads.place && !close) this.note(fighter.position);
    for (let i = 0; i < slots.length; i++) this.note(Math.round(fighter.stats[slots[i]] * 1000));
    for (let i = 0; i < counted.length; i++) this.note(fighter.used[counted[i]]);
  }

  /** A fighter with only as much of its state as the steps read. */
  private likeness(fighter: Fighter, reads: Reads, close: boolean): Fighter {
    const { slots, counted } = reads;
    const { kit } = fighter;
    const like = new Fighter(postOf(kit, 0, 0), 0, this.book);
    like.reset();
    like.statuses = fighter.statuses & reads.statuses;
    like.lasts.fill(-1);
    const models = reads.hp
      ? Math.min(kit.models, Math.ceil(fighter.hp / kit.modelHp))
      : reads.models
        ? fighter.models
        : kit.models;
    like.models = models;
    like.hp = reads.hp ? fighter.hp : models === kit.models ? kit.maxHp : models * kit.modelHp;
    if (reads.lost) like.lost = fighter.lost;
    if (reads.moved && !close) like.moved = fighter.moved;
    if (reads.took) like.took = fighter.took;
    if (reads.place && !close) like.position = fighter.position;
    for (const slot of slots) like.stats[slot] = Math.round(fighter.stats[slot] * 1000) / 1000;
    for (const trigger of counted) like.used[trigger] = fighter.used[trigger];
    return like;
  }

  private play(
    real: Scene,
    action: number,
    actor: Fighter,
    other: Fighter,
    reads: Readings,
    aside: boolean,
    close: boolean,
  ): Omit<Forecast, 'check'> {
    const { book, dice } = this;
    const own = reads.either.side ? actor.side : 0;
    const aim = action === UPKEEP ? 'self' : book.game.abilities[action].target;
    // One who stands by needs a target beside it, for which a double of itself will do.
    const cast = [actor, ...(other === actor ? [] : [other]), ...(aside && aim !== 'self' ? [other] : [])];
    const sides = cast.map((each, at) => ((at === 2 ? aim === 'foe' : each.side !== actor.side) ? 1 - own : own));
    const scene = new Scene(
      book,
      cast.map(({ kit }, at) => postOf(kit, at, sides[at])),
      { dice },
    );
    const before = cast.map((each, at) =>
      this.likeness(each, at > 0 ? reads.target : actor === other || aside ? reads.either : reads.self, close),
    );
    if (close && reads.either.place)
      before.forEach((each, at) => (each.position = sides[at] === own ? book.field.distance : 0));
    const { fighters, standing } = scene;
    const target = aside ? (fighters[2] ?? fighters[0]) : (fighters[1] ?? fighters[0]);
    const effects = cast.slice(0, 2).map(() => new Effect(book));
    let victory = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      for (let at = 0; at < fighters.length; at++) fighters[at].copyFrom(before[at]);
      standing[own] = reads.standing ? real.standing[actor.side] : 1;
      standing[1 - own] = reads.standing ? real.standing[1 - actor.side] : 1;
      scene.round = reads.round ? real.round : 1;
      scene.conceded = 0;
      dice.start(trial);
      if (action === UPKEEP) {
        for (const moment of IN_UPKEEP) scene.mark(scene.on[moment], target);
        scene.wearOff(target);
      } else scene.act((fighters[0].took = action), fighters[0], target);
      for (let at = 0; at < effects.length; at++) effects[at].add(before[at], fighters[at], book.changing);
      victory += (((scene.conceded >> (1 - own)) & 1) - ((scene.conceded >> own) & 1)) / TRIALS;
    }
    return { actor: effects[0], other: effects[effects.length - 1], victory };
  }
}

const postOf = (kit: Kit, seat: number, side: number): Post => ({
  ...{ name: 'An action', kit, seat, options: [] },
  side: side === 0 ? 0 : 1,
});
