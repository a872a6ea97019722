/**
 * Weighs each choice by its forecast, in rounds gained in the race to put the other side out. A status or a changed
 * stat is worth the difference that it makes to later forecasts.
 */
import { MAX_ACTIONS } from '../../../sim/battle.js';
import { power } from '../../../sim/math.js';
import { actionIn, HOLD, isMove, listActions, PASS, targetIn, targetsOf } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { LONG, NO_EFFECT, type Effect, type Forecast, type Lingering } from './effect.js';
import { Footing } from './footing.js';
import { Forecaster } from './forecast.js';
import { Stance } from './question.js';
import { UPKEEP } from './reads.js';
import { studyOf, type Study } from './study.js';
import { Threats } from './threats.js';
import { WEIGHTS } from './weights.js';

const tried = new Int32Array(MAX_ACTIONS);

/** A bit for each status that ends with the fighter's present turn. */
function endingOf({ statuses, lasts }: Fighter): number {
  let ending = 0;
  if (statuses !== 0)
    for (let status = 0; status < lasts.length; status++) if (lasts[status] === 1) ending |= 1 << status;
  return ending & statuses;
}

export class Greedy {
  private readonly study: Study;
  private readonly forecaster: Forecaster;
  private readonly threats: Threats;
  private readonly footing: Footing;
  /** By target: the worth of a blow of an action that has several, and the weighing and action that it is for. */
  private readonly blows: number[];
  private readonly blowsOf: number[];
  private weighing = 0;
  private ending = 0;

  constructor(private readonly scene: Scene) {
    this.study = studyOf(scene.book);
    this.forecaster = new Forecaster(scene, this.study.almanac);
    this.blows = scene.fighters.map(() => 0.5);
    this.blowsOf = scene.fighters.map(() => 0);
    this.threats = new Threats(scene, this.study, this.forecaster);
    this.footing = new Footing(scene, this.study, this.forecaster, this.threats);
  }

  /** It tries things out on the fighters themselves, and puts everything back. */
  estimate(actor: Fighter, choices: Int32Array, count: number, out: Float64Array): void {
    // Threats are for turns to come, which the statuses that end with this one will not see.
    const ending = (this.ending = endingOf(actor));
    actor.statuses ^= ending;
    this.threats.survey();
    actor.statuses ^= ending;
    this.weighing += this.scene.book.actions.length;
    for (let i = 0; i < count; i++)
      out[i] = isMove(choices[i]) ? this.moveWorth(actor, choices[i] - HOLD) : this.choiceWorth(actor, choices[i]);
  }

  private choiceWorth(actor: Fighter, choice: number): number {
    if (choice === PASS) return 0;
    const { scene, forecaster } = this;
    const action = actionIn(choice);
    const chosen = scene.fighters[targetIn(choice)];
    const { aim, limited, lasting, spreads } = scene.book.actions[action];
    let worth = limited ? -WEIGHTS.thrift * this.threats.shareOf(actor) : 0;
    if (!lasting && (aim === 'ally' || aim === 'self')) worth -= this.wasteOf(actor, action, chosen);
    const renewed = aim === 'self' ? this.renewedBy(actor, action) : 0;
    actor.statuses ^= renewed;
    worth += spreads ? this.spreadWorth(actor, action, chosen) : this.blowWorth(actor, action, chosen);
    actor.statuses ^= renewed;
    if (!this.study.wide[action]) return worth;
    for (const other of scene.fighters) {
      if (other === actor || other === chosen || other.models === 0) continue;
      const gain = this.effectWorth(other, forecaster.of(action, actor, other, Stance.aside).other, actor, action);
      worth += other.side === actor.side ? gain : -gain;
    }
    return worth;
  }

  /** Those of the statuses that are ending which an action carries into the next turn. */
  private renewedBy(actor: Fighter, action: number): number {
    const { ending } = this;
    if (ending === 0) return 0;
    actor.statuses ^= ending;
    const { lingering } = this.forecaster.of(action, actor, actor, Stance.aimed).actor;
    actor.statuses ^= ending;
    return (
      ending & (lingering?.turns.reduce((bits, turns, status) => (turns > 0 ? bits | (1 << status) : bits), 0) ?? 0)
    );
  }

  private spreadWorth(actor: Fighter, action: number, chosen: Fighter): number {
    const { blows, blowsOf } = this;
    let worth = 0;
    for (const target of targetsOf(this.scene, action, actor, chosen)) {
      if (blowsOf[target.index] !== this.weighing + action) blows[target.index] = this.blowWorth(actor, action, target);
      blowsOf[target.index] = this.weighing + action;
      worth += blows[target.index];
    }
    return worth;
  }

  /** Healing that is spent too early would have done more later. */
  private wasteOf(actor: Fighter, action: number, target: Fighter): number {
    const { healing } = this.forecaster.of(action, actor, target, Stance.aimed).other;
    const spare = Math.min(healing, target.kit.maxHp / 2) - (target.kit.maxHp - target.hp);
    return spare > 0 ? WEIGHTS.waste * spare * this.hpWorth(target, target.hp) : 0;
  }

  private blowWorth(actor: Fighter, action: number, target: Fighter): number {
    const forecast = this.forecaster.of(action, actor, target, Stance.aimed);
    let own = WEIGHTS.victory * forecast.victory;
    if (forecast.actor !== NO_EFFECT) own += this.effectWorth(actor, forecast.actor, actor, action);
    if (target === actor) return own;
    return own + (target.side === actor.side ? 1 : -1) * this.effectWorth(target, forecast.other, actor, action);
  }

  /** What one of its HP is worth to a fighter's side when it has so many. */
  private hpWorth(fighter: Fighter, hp: number): number {
    const { side } = fighter;
    const focus = Math.min(
      WEIGHTS.mostFocus,
      (this.threats.shareOf(fighter) * (this.threats.hp[side] - fighter.hp + hp)) / hp,
    );
    return (1 - WEIGHTS.focus + WEIGHTS.focus * focus) / this.threats.total[1 - side];
  }

  /** To the side of the fighter that it befalls. */
  private effectWorth(fighter: Fighter, effect: Effect, actor: Fighter, action: number): number {
    const { hp, kit } = fighter;
    const { losses } = effect;
    let lost = hp > 0 ? effect.loss : 0;
    let out = 0;
    // Losses are listed from the greatest, and those beyond its HP are wasted.
    for (let at = 0; at < losses.length && losses[at] >= hp; at += 2) {
      lost -= (losses[at] - hp) * losses[at + 1];
      out += losses[at + 1];
    }
    let worth = lost > 0 ? -lost * this.hpWorth(fighter, hp) - WEIGHTS.kill * out * this.threats.shareOf(fighter) : 0;
    if (lost > 0 && out < 1 && this.study.nervous)
      worth -= (1 - out) * this.aftermathOf(fighter, effect) * this.hpWorth(fighter, hp);
    const room = (hp === 0 || kit.models === 1 ? kit.maxHp : fighter.models * kit.modelHp) - hp;
    const gained = Math.min(effect.healing, room);
    if (gained > 0)
      worth += gained * this.hpWorth(fighter, hp + gained) + (hp === 0 ? 1 / this.scene.standing[fighter.side] : 0);
    if (hp === 0) return worth;
    if (effect.advance !== 0) worth += this.footing.gainOf(fighter, effect.advance, actor, action);
    return effect.lingering ? worth + (1 - out) * this.lingeringWorth(fighter, effect.lingering, actor) : worth;
  }

  /** The further HP that these losses can be expected to cost it within the round, as by a morale test. */
  private aftermathOf(fighter: Fighter, effect: Effect): number {
    const { hp, models, lost, kit } = fighter;
    const { losses } = effect;
    const upkeep = this.upkeepOf(fighter);
    if (effect.aftermathUpkeep === upkeep && effect.aftermathHp === hp) return effect.aftermath;
    const usual = Math.min(hp, upkeep.actor.loss);
    let further = 0;
    for (let at = 0; at < losses.length; at += 2) {
      if (losses[at] >= hp) continue;
      fighter.hp = hp - losses[at];
      fighter.models = Math.min(models, Math.ceil(fighter.hp / kit.modelHp));
      fighter.lost = lost + models - fighter.models;
      further += losses[at + 1] * (Math.min(fighter.hp, this.upkeepOf(fighter).actor.loss) - usual);
    }
    fighter.hp = hp;
    fighter.models = models;
    fighter.lost = lost;
    effect.aftermathUpkeep = upkeep;
    effect.aftermathHp = hp;
    return (effect.aftermath = further);
  }

  private upkeepOf(fighter: Fighter): Forecast {
    return this.forecaster.of(UPKEEP, fighter, fighter, Stance.aimed);
  }

  private lingeringWorth(fighter: Fighter, effect: Lingering, actor: Fighter): number {
    const { scene, study } = this;
    const { total: threat, hp } = this.threats;
    const { side, statuses, stats } = fighter;
    const race = Math.min(LONG, hp[0] / threat[1], hp[1] / threat[0]);
    // A foe's next turn is still to come, while this one of the actor's is spent.
    const horizon = Math.max(0, race - (fighter === actor ? 0.5 : 0));
    const usual = this.formOf(fighter, actor);
    let worth = 0;
    for (let status = 0; status < effect.statuses.length; status++) {
      const chance = effect.statuses[status];
      // One of 0 turns is over before its bearer acts, unless that is the actor.
      if (chance === 0 || (chance > 0 && effect.turns[status] === 0 && fighter !== actor)) continue;
      fighter.statuses = statuses | (1 << status);
      const saves = -(this.upkeepOf(fighter).actor.lingering?.statuses[status] ?? 0);
      fighter.statuses = statuses ^ (1 << status);
      const left = fighter.lasts[status] < 0 ? LONG : fighter.lasts[status];
      const turns = Math.min(horizon, Math.max(1, chance > 0 ? effect.turns[status] / chance : left));
      const lasting = saves > 0.01 ? (1 - power(Math.max(0, 1 - saves), turns)) / saves : turns;
      worth += Math.abs(chance) * Math.min(turns, lasting) * (this.formOf(fighter, actor) - usual);
      fighter.statuses = statuses;
    }
    for (let i = 0; i < effect.changes.length; i++) {
      const change = effect.changes[i];
      if (change === 0) continue;
      const slot = scene.book.changing[i];
      const value = stats[slot];
      const trial = Math.sign(change) * Math.max(1, Math.round(Math.abs(change)));
      stats[slot] += trial;
      const turns = study.fleeting[i] || study.spent[i] ? Math.min(1, horizon) : horizon;
      worth += (change / trial) * turns * (this.formOf(fighter, actor) - usual);
      if (study.spent[i]) worth += (WEIGHTS.thrift * change) / scene.standing[side];
      stats[slot] = value;
    }
    return worth;
  }

  /** What a fighter as it stands gains its side in a round: the harm that it does, less the harm that it comes to. */
  private formOf(fighter: Fighter, actor: Fighter): number {
    const { scene } = this;
    const threat = this.threats.total;
    const { side } = fighter;
    const foe = actor.side === side ? this.threats.foeOf(side) : actor;
    const upkeep = this.upkeepOf(fighter).actor;
    let does = (fighter.statuses & scene.book.skipping) === 0 ? this.threats.of(fighter, foe) : 0;
    const gap = scene.nearest(fighter) - this.threats.ranges[fighter.index];
    if (gap > 0) does *= Math.min(1, this.footing.paceOf(fighter) / gap);
    const attention = (actor.side === side ? 1 / scene.standing[side] : 1) * scene.standing[1 - side];
    return (
      does / threat[side] -
      (this.threats.of(foe, fighter) * attention + upkeep.loss - upkeep.healing) / threat[1 - side]
    );
  }

  private moveWorth(mover: Fighter, step: number): number {
    const { scene } = this;
    const threat = this.threats.total;
    const { position, moved, side } = mover;
    const { reach } = scene.field;
    let worth = this.footing.worthOf(mover, step, 0) - WEIGHTS.restlessness * Math.sign(Math.abs(step));
    for (const foe of scene.sides[1 - side]) {
      const gap = scene.between(mover, foe);
      if (gap <= reach && gap - step > reach && this.punishes(foe))
        worth -= this.threats.each[foe.index] / threat[1 - side];
    }
    this.weighing += scene.book.actions.length;
    mover.position += step;
    mover.moved += Math.abs(step);
    for (let phase = 0; phase < mover.kit.phases.length; phase++) {
      let best = 0;
      for (let i = listActions(scene, mover, phase, tried) - 1; i >= 0; i--)
        best = Math.max(best, this.choiceWorth(mover, tried[i]));
      if (best > 0) worth += best * this.threats.allowance(mover, phase);
    }
    mover.position = position;
    mover.moved = moved;
    return worth;
  }

  private punishes({ kit }: Fighter): boolean {
    return this.study.almanac.mentions.triggers.foeLeaves?.some((trigger) => kit.able[trigger]) ?? false;
  }
}
