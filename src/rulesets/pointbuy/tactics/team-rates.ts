import { NONE, type Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import type { Outlooks } from './outlook.js';

/** How fast everyone in a team fight works. It changes only when someone comes, goes or changes type. */
export class TeamRates {
  /** By side: the HP that it takes in a round. */
  readonly output = new Float64Array(2);
  /** By seat: its turns in a round, a turn's share of its side's output, and what effects multiply that by. */
  readonly pace: Float64Array;
  readonly share: Float64Array;
  readonly potency: Float64Array;
  /** Those that were measured, each with its typing. */
  private readonly roster: number[] = [];
  private count = NONE;

  constructor(
    private readonly scene: Scene,
    private readonly outlooks: Outlooks,
  ) {
    const seats = scene.fighters.length;
    this.pace = new Float64Array(seats);
    this.share = new Float64Array(seats);
    this.potency = new Float64Array(seats);
  }

  /** Brings them up to date. */
  current(): this {
    const { inPlay } = this.scene;
    let same = inPlay.length === this.count;
    for (let i = 0; same && i < inPlay.length; i++) same = this.roster[i] === entryOf(inPlay[i]);
    if (!same) this.measure();
    return this;
  }

  private measure(): void {
    const { scene, outlooks, output, share } = this;
    output[0] = output[1] = this.count = 0;
    for (const fighter of scene.inPlay) {
      const { seat, side } = fighter;
      const foes = scene.sides[1 - side];
      const { pace, potency } = outlooks.of(scene, fighter, foes[0]);
      share[seat] = 0;
      for (const foe of foes) share[seat] += outlooks.of(scene, fighter, foe).rate / foes.length;
      output[side] += share[seat] * pace;
      this.pace[seat] = pace;
      this.potency[seat] = potency;
      this.roster[this.count++] = entryOf(fighter);
    }
    for (const { seat, side } of scene.inPlay) share[seat] /= output[side];
  }
}

function entryOf({ seat, typing }: Fighter): number {
  return seat * 32 + typing - NONE;
}
