/** What an action can be expected to do. */
import type { Book } from '../battle/book.js';
import type { Fighter } from '../battle/fighter.js';

/** The turns that a status without end is taken to last. */
export const LONG = 10;

export interface Lingering {
  /** By status: the chance of gaining it or, if negative, of losing it; and the turns it then lasts, times that chance. */
  statuses: number[];
  turns: number[];
  /** By stat that can change. */
  changes: number[];
}

/** For one fighter: sums over the trials, until `average` makes them means. */
export class Effect {
  /** Each amount of HP that it may lose, from the greatest, and then its chance. */
  readonly losses: number[] = [];
  loss = 0;
  healing = 0;
  advance = 0;
  /** No trial took it further than this below the HP that it began with. */
  worst = 0;
  /** Absent if no status or stat changes. */
  lingering: Lingering | undefined = undefined;
  /** What `greedy` last worked out to follow from these losses, and for what upkeep and HP. */
  aftermath = 0;
  aftermathUpkeep: Forecast | undefined = undefined;
  aftermathHp = 0;

  add(before: Fighter, after: Fighter, book: Book): void {
    const { losses } = this;
    const loss = Math.max(0, before.hp - after.hp);
    if (loss > 0) {
      let at = 0;
      while (at < losses.length && losses[at] > loss) at += 2;
      if (at === losses.length || losses[at] !== loss) losses.splice(at, 0, loss, 0);
      losses[at + 1]++;
      this.loss += loss;
    }
    this.worst = Math.max(this.worst, loss + after.offered);
    this.healing += after.offered;
    this.advance += after.position - before.position;
    if (after.hp === 0) return;
    for (let rest = before.statuses ^ after.statuses; rest !== 0; rest &= rest - 1) {
      const status = 31 - Math.clz32(rest & -rest);
      const { statuses, turns } = this.linger(book);
      const gained = (after.statuses >> status) & 1;
      statuses[status] += gained ? 1 : -1;
      turns[status] += gained * (after.lasts[status] < 0 ? LONG : after.lasts[status]);
    }
    const { changing } = book;
    for (let i = 0; i < changing.length; i++) {
      const change = after.stats[changing[i]] - before.stats[changing[i]];
      if (change !== 0) this.linger(book).changes[i] += change;
    }
  }

  average(trials: number): Effect {
    const { losses, lingering } = this;
    if (this.worst === 0 && this.advance === 0 && !lingering) return NO_EFFECT;
    for (let at = 1; at < losses.length; at += 2) losses[at] /= trials;
    this.loss /= trials;
    this.healing /= trials;
    this.advance /= trials;
    if (lingering)
      for (const sums of [lingering.statuses, lingering.turns, lingering.changes])
        for (let i = 0; i < sums.length; i++) sums[i] /= trials;
    return this;
  }

  private linger({ game, changing }: Book): Lingering {
    return (this.lingering ??= {
      statuses: zeros(game.statuses.length),
      turns: zeros(game.statuses.length),
      changes: zeros(changing.length),
    });
  }
}

export const NO_EFFECT = new Effect();

function zeros(count: number): number[] {
  const list: number[] = [];
  while (list.length < count) list.push(0);
  return list;
}

export interface Forecast {
  actor: Effect;
  /** The same as `actor` if that is whom it is about. */
  other: Effect;
  /** The chance that a rule gives the actor's side the battle, less the chance that one gives it away. */
  victory: number;
  /** Two hashes of what it was made for. */
  key: number;
  check: number;
}
