/** How much harm each fighter and each side can do in a round. */
import { paceOf } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { LONG } from './effect.js';
import type { Forecaster } from './forecast.js';
import { Stance } from './question.js';
import { UPKEEP } from './reads.js';
import type { Study } from './study.js';
import { WEIGHTS } from './weights.js';

/** A fighter's threat to one foe, and the survey that found it. */
class Finding {
  survey = 0;
  threat = 0.5;
  range = 0.5;
  phase = 0;
}

/** All of a fighter's state that a steady threat can depend on, as last seen. */
class Watch {
  /** The survey that last saw it change. */
  changed = 0;
  /** By foe. */
  readonly findings: (Finding | undefined)[];
  private statuses = 0;
  private strength = 0;
  private revision = 0;

  constructor(fighters: readonly Fighter[]) {
    this.findings = fighters.map(() => undefined);
  }

  /** `strength` is its HP if threats read that, and otherwise its models. */
  look({ statuses, revision }: Fighter, strength: number, survey: number): void {
    if (statuses === this.statuses && revision === this.revision && strength === this.strength) return;
    this.statuses = statuses;
    this.revision = revision;
    this.strength = strength;
    this.changed = survey;
  }
}

export class Threats {
  /** By fighter: the HP that it can take from a foe in a turn, and the range and phase in which it does most. */
  readonly each: number[];
  readonly ranges: number[];
  readonly phases: number[];
  /** By side: its threat and its HP. */
  readonly total = [0.5, 0.5];
  readonly hp = [0, 0];
  private readonly watches: Watch[];
  private surveys = 0;
  /** Of the best attack that `of` last found. */
  private bestRange = 0.5;
  private bestPhase = 0;

  constructor(
    private readonly scene: Scene,
    private readonly study: Study,
    private readonly forecaster: Forecaster,
  ) {
    this.each = scene.fighters.map(() => 0.5);
    this.ranges = scene.fighters.map(() => 0.5);
    this.phases = scene.fighters.map(() => 0);
    this.watches = scene.fighters.map(() => new Watch(scene.fighters));
  }

  /** Brings all the figures up to date. */
  survey(): void {
    const { watches } = this;
    const survey = ++this.surveys;
    const { fighters } = this.scene;
    const { threatsReadHp } = this.study;
    for (let i = 0; i < fighters.length; i++)
      watches[i].look(fighters[i], threatsReadHp ? fighters[i].hp : fighters[i].models, survey);
    this.surveySide(0);
    this.surveySide(1);
  }

  /** The one with most HP left stands for the foes to come. */
  foeOf(side: number): Fighter {
    const foes = this.scene.sides[1 - side];
    let most = foes[0];
    for (let i = 1; i < foes.length; i++) if (foes[i].hp > most.hp) most = foes[i];
    return most;
  }

  shareOf(fighter: Fighter): number {
    return (this.each[fighter.index] + WEIGHTS.leastThreat) / this.total[fighter.side];
  }

  /** The actions that it may count on in a phase. */
  allowance(fighter: Fighter, phase: number): number {
    const { scene } = this;
    return this.study.rolled[phase]
      ? 1
      : Math.min(LONG, Math.max(0, scene.program.allowance(scene, phase, fighter)) || 0);
  }

  /** In a turn to come, by when its action points and the like are back. */
  of(fighter: Fighter, foe: Fighter): number {
    const { refilled, changing } = this.scene.book;
    if (refilled.length === 0) return this.asItStands(fighter, foe);
    const { stats } = fighter;
    const changes = this.forecaster.of(UPKEEP, fighter, fighter, Stance.aimed).actor.lingering?.changes;
    const now = refilled.map((slot) => stats[slot]);
    for (const slot of refilled) stats[slot] += changes?.[changing.indexOf(slot)] ?? 0;
    const threat = this.asItStands(fighter, foe);
    refilled.forEach((slot, at) => (stats[slot] = now[at]));
    return threat;
  }

  private asItStands(fighter: Fighter, foe: Fighter): number {
    const { scene } = this;
    const { program } = scene;
    const { phases } = fighter.kit;
    let threat = 0;
    let best = -1;
    this.bestRange = Infinity;
    this.bestPhase = 0;
    for (let phase = 0; phase < phases.length; phase++) {
      let free = 0;
      let limited = 0;
      const actions = phases[phase];
      for (let i = 0; i < actions.length; i++) {
        const action = actions[i];
        const { hostile, lasting } = scene.book.actions[action];
        if (!hostile) continue;
        if (!lasting && !program.affords(scene, action, fighter)) continue;
        if (this.study.choosy[action] && !program.suits(scene, action, fighter, foe)) continue;
        const { loss } = this.forecaster.of(action, fighter, foe, Stance.close).other;
        if (lasting) free = Math.max(free, loss);
        else limited = Math.max(limited, loss);
        const range = this.rangeOf(action, fighter);
        const odds = range > this.bestRange ? 1 / WEIGHTS.safety : range < this.bestRange ? WEIGHTS.safety : 1;
        if (loss * odds <= best) continue;
        best = loss;
        this.bestRange = range;
        this.bestPhase = phase;
      }
      if (free + limited > 0)
        threat += this.allowance(fighter, phase) * (free + WEIGHTS.limited * Math.max(0, limited - free));
    }
    return threat;
  }

  /** After a whole move, as that is how the range of a threat is reckoned. */
  private rangeOf(action: number, fighter: Fighter): number {
    const { scene } = this;
    const { moved } = fighter;
    fighter.moved = paceOf(scene, fighter);
    const range = scene.program.range(scene, action, fighter);
    fighter.moved = moved;
    return range;
  }

  private surveySide(side: number): void {
    const fighters = this.scene.sides[side];
    const foe = this.foeOf(side);
    let total = WEIGHTS.leastThreat;
    let hp = 0;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      hp += fighter.hp;
      // One who is stunned now is no less of a threat later.
      const finding = fighter.models > 0 ? this.find(fighter, foe) : undefined;
      total += this.each[fighter.index] = finding ? finding.threat : 0;
      this.ranges[fighter.index] = finding ? finding.range : 0;
      this.phases[fighter.index] = finding ? finding.phase : 0;
    }
    this.total[side] = total;
    this.hp[side] = hp;
  }

  private find(fighter: Fighter, foe: Fighter): Finding {
    const { findings, changed } = this.watches[fighter.index];
    const finding = (findings[foe.index] ??= new Finding());
    if (this.study.steady && finding.survey >= changed && finding.survey >= this.watches[foe.index].changed)
      return finding;
    finding.threat = this.of(fighter, foe);
    finding.range = this.bestRange;
    finding.phase = this.bestPhase;
    finding.survey = this.surveys;
    return finding;
  }
}
