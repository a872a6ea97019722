/** Whose turn is next, where fighters act one at a time. */
import { Purpose } from '../../../sim/dice.js';
import { bounded } from '../compile/helpers.js';
import { GAME_LIMITS, type Game } from '../game.js';
import type { Fighter } from './fighter.js';
import type { Scene } from './scene.js';

/** A tie that lasts the battle is broken once, by a fraction too small to pass any other roll. */
const LOTS = 10_000;
const LOT_SIZE = 1e-8;

export const lotOf = ({ dice }: Scene, { stream }: Fighter): number =>
  LOT_SIZE * dice.roll(LOTS, stream + Purpose.initiative);

export class Order {
  /** The side that opens the round, and the one whose turn is next. */
  private opener = 0;
  private due = 0;
  private readonly game: Game;
  private readonly byInitiative: boolean;
  private readonly again: boolean;

  constructor(private readonly scene: Scene) {
    this.game = scene.book.game;
    this.byInitiative = this.game.order === 'initiative';
    this.again = this.game.again !== undefined;
  }

  copyFrom(other: Order): void {
    this.opener = other.opener;
    this.due = other.due;
  }

  beginRound(): void {
    const { scene, game } = this;
    if (scene.round === 1 || game.reroll || this.again) this.roll();
    this.due = this.opener;
  }

  /** Nobody once the round is over. */
  next(): Fighter | undefined {
    if (this.byInitiative) return this.quickest();
    const fighter = this.waiting(this.due) ?? this.waiting(1 - this.due);
    if (fighter && this.game.order === 'units') this.due = 1 - fighter.side;
    return fighter;
  }

  private roll(): void {
    const { scene, game } = this;
    const { fighters, narrator } = scene;
    if (game.listedFirst) return;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      if (fighter.models === 0) continue;
      fighter.initiative = -Infinity;
      if (scene.book.rollOff && fighter !== scene.sides[fighter.side].find(({ models }) => models > 0)) continue;
      fighter.initiative = bounded(scene.program.initiative(scene, fighter));
      if (narrator && game.initiative) narrator.initiative(fighter);
      if (!this.byInitiative || game.reroll || this.again) continue;
      fighter.initiative += lotOf(scene, fighter);
      narrator?.forget();
    }
    if (this.byInitiative) return;
    const a = this.bestOf(0);
    const b = this.bestOf(1);
    this.opener = a === b ? scene.toss() : Number(b > a);
  }

  private bestOf(side: number): number {
    let best = -Infinity;
    for (const { models, initiative } of this.scene.sides[side]) if (models > 0 && initiative > best) best = initiative;
    return best;
  }

  private waiting(side: number): Fighter | undefined {
    return this.scene.sides[side].find(({ models, turns }) => models > 0 && turns === 0);
  }

  /** A tie goes to whoever has had fewer turns this round, and then by lot. */
  private quickest(): Fighter | undefined {
    const { scene, again } = this;
    const { fighters } = scene;
    let best: Fighter | undefined;
    let tied = 0;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      const { turns } = fighter;
      if (turns > 0 && !(again && fighter.initiative > 0 && turns < GAME_LIMITS.turnsARound)) continue;
      if (fighter.models === 0) continue;
      const lead = best === undefined ? 1 : fighter.initiative - best.initiative || best.turns - turns;
      if (lead > 0) tied = 1;
      if (lead > 0 || (lead === 0 && scene.dice.roll(++tied, Purpose.initiative) === 1)) best = fighter;
    }
    scene.narrator?.forget();
    if (again && best) best.initiative -= bounded(scene.program.again(scene, best));
    return best;
  }
}
