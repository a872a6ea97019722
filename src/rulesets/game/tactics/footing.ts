/** What it is worth to stand somewhere: near enough to attack, and far enough not to be attacked. */
import { paceOf } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import type { Forecaster } from './forecast.js';
import { Stance } from './question.js';
import type { Study } from './study.js';
import type { Threats } from './threats.js';
import { WEIGHTS } from './weights.js';

export class Footing {
  constructor(
    private readonly scene: Scene,
    private readonly study: Study,
    private readonly forecaster: Forecaster,
    private readonly threats: Threats,
  ) {}

  /** Of the place that is `step` ahead of a fighter, who can go `free` further before its next chance to attack. */
  worthOf(fighter: Fighter, step: number, free: number): number {
    const { scene, threats } = this;
    const gap = Math.max(0, scene.nearest(fighter) - step - threats.ranges[fighter.index]) || 0;
    const pace = gap > 0 ? Math.max(1, this.paceOf(fighter)) : 1;
    const delay = WEIGHTS.delay * Math.ceil(Math.max(0, gap - free) / pace) + (WEIGHTS.nearness * gap) / pace;
    return -threats.shareOf(fighter) * (delay + WEIGHTS.exposure * this.exposureOf(fighter, step));
  }

  /** From being moved by an action. Unless it has an attack to come in this turn, its next move comes first. */
  gainOf(fighter: Fighter, step: number, actor: Fighter, action: number): number {
    const { scene, threats } = this;
    const phase = scene.book.game.abilities[action].phases[0];
    const attack = threats.phases[fighter.index];
    const soon = fighter === actor && (phase < attack || (phase === attack && fighter.left > 1));
    const free = soon ? 0 : paceOf(scene, fighter);
    return this.worthOf(fighter, step, free) - this.worthOf(fighter, 0, free);
  }

  /** Its move or, in a game in which moving takes an action, the longest such action. */
  paceOf(fighter: Fighter): number {
    let pace = paceOf(this.scene, fighter);
    if (pace > 0 || !this.study.striding) return pace;
    for (const action of fighter.kit.actions) pace = Math.max(pace, this.strideOf(fighter, action));
    return pace;
  }

  /** The share of the foes' threat that can reach it. A foe that needs more turns to do so counts for less. */
  private exposureOf(fighter: Fighter, step: number): number {
    const { scene, threats } = this;
    let harm = 0;
    for (const foe of scene.sides[1 - fighter.side]) {
      if (foe.models === 0) continue;
      const reach = paceOf(scene, foe) + this.lungeOf(foe) + threats.ranges[foe.index];
      const gap = scene.between(fighter, foe) - step - reach;
      harm += threats.each[foe.index] * (gap > 0 ? WEIGHTS.later / Math.ceil(gap / Math.max(1, this.paceOf(foe))) : 1);
    }
    return harm / threats.total[1 - fighter.side];
  }

  /** How far its actions can carry it in a turn, and still leave one for its best attack. */
  private lungeOf(fighter: Fighter): number {
    if (!this.study.striding) return 0;
    const { phases } = fighter.kit;
    const attack = this.threats.phases[fighter.index];
    let lunge = 0;
    for (let phase = 0; phase <= attack; phase++) {
      let stride = 0;
      for (const action of phases[phase]) {
        const { hostile, ranged } = this.scene.book.actions[action];
        const charges = hostile && ranged && this.study.strides[action];
        const far = charges ? this.scene.program.range(this.scene, action, fighter) : this.strideOf(fighter, action);
        stride = Math.max(stride, far);
      }
      lunge += stride * Math.max(0, this.threats.allowance(fighter, phase) - Number(phase === attack));
    }
    return lunge;
  }

  private strideOf(fighter: Fighter, action: number): number {
    if (!this.study.strides[action] || this.scene.book.actions[action].hostile) return 0;
    return this.forecaster.of(action, fighter, fighter, Stance.aimed).actor.advance;
  }
}
