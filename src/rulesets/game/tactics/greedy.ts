/**
 * Weighs each choice by its forecast, in rounds gained in the race to put the other side out. A status or a changed
 * stat is worth the difference that it makes to later forecasts.
 */
import { MAX_ACTIONS } from '../../../sim/battle.js';
import { power } from '../../../sim/math.js';
import { isLimited, type Book } from '../battle/book.js';
import { actionIn, HOLD, isMove, listActions, PASS, paceOf, targetIn, targetsOf } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { partsOf, rollsDice } from '../game.js';
import { Forecaster, LONG, type Effect } from './forecast.js';
import { IN_UPKEEP, partsWithin, readingsOf, UPKEEP } from './reads.js';

const WEIGHTS = {
  /** The least harm that a side is taken to do in a round, so that nothing is divided by 0. */
  leastThreat: 0.05,
  /** The share of a target's weight that goes by its threat for each HP, and the most that the ratio counts for. */
  focus: 0.7,
  mostFocus: 6,
  /** Rounds of its threat, for putting a fighter out. */
  kill: 0.5,
  victory: 20,
  /** How much of its edge over a free attack a limited one adds to a fighter's threat. */
  limited: 0.35,
  /** What using a limited action costs, and what a point of a stat that is spent is worth. */
  thrift: 0.02,
  /** For each HP of limited healing that would be lost. */
  waste: 10,
  /** Of a turn: for each one until the best attack is in range, and for ending within reach of every foe. */
  delay: 0.9,
  exposure: 0.45,
  /** An attack of longer range is thought the better if it does this share of the harm. */
  safety: 0.7,
  /** For being nearer where that saves no whole turn, and against moving for nothing. */
  nearness: 0.05,
  restlessness: 1e-4,
};

/** What `greedy` needs to know of a game, whoever plays it. */
class Study {
  readonly forecaster: Forecaster;
  /** By action: whether it reaches others than its targets, and whether its `when` depends on where fighters stand. */
  readonly wide: boolean[];
  readonly placed: boolean[];
  /** By stat that can change: whether some rule sets it afresh, so that a change does not last; and whether it is spent. */
  readonly fleeting: boolean[];
  readonly spent: boolean[];
  /** By phase: whether its allowance is rolled, so that it cannot be asked. */
  readonly rolled: boolean[];
  /** Whether losses bear on what befalls a fighter between actions. */
  readonly nervous: boolean;

  constructor(book: Book) {
    const { game, changing } = book;
    const { abilities } = game;
    const sets = [...partsOf(abilities)].flatMap((part) => (part.is === 'set' && part.afresh ? part.slot : []));
    const places = ['moved', 'position', 'nearest', 'distance'];
    this.forecaster = new Forecaster(book);
    this.wide = abilities.map(({ steps }) => partsWithin(game, steps).some(({ is }) => is === 'each'));
    this.placed = abilities.map(({ when }) =>
      [...partsOf(when)].some((part) => part.is === 'fact' && places.includes(part.name)),
    );
    this.fleeting = changing.map((slot) => sets.includes(slot));
    this.spent = changing.map((slot) => abilities.some(({ spend }) => spend.some((each) => each.slot === slot)));
    const upkeep = abilities.filter(({ on }) => on && IN_UPKEEP.includes(on));
    this.nervous = readingsOf(book, UPKEEP).either.lost || [...partsOf(upkeep)].some(({ is }) => is === 'end');
    this.rolled = game.phases.map(rollsDice);
  }
}

const studies = new WeakMap<Book, Study>();
const tried = new Int32Array(MAX_ACTIONS);

export class Greedy {
  private readonly study: Study;
  private readonly forecaster: Forecaster;
  /** By fighter: the HP that it can take from a foe in a turn, and the range at which it does most. */
  private readonly threats: number[];
  private readonly ranges: number[];
  /** By side. */
  private readonly threat = [0.5, 0.5];
  private readonly hp = [0, 0];
  /** The range of the best attack that `threatOf` last found. */
  private bestRange = 0;

  constructor(private readonly scene: Scene) {
    this.study = studies.get(scene.book) ?? new Study(scene.book);
    studies.set(scene.book, this.study);
    this.forecaster = this.study.forecaster;
    this.threats = scene.fighters.map(() => 0.5);
    this.ranges = scene.fighters.map(() => 0);
  }

  /** It tries things out on the fighters themselves, and puts everything back. */
  estimate(actor: Fighter, choices: Int32Array, count: number, out: Float64Array): void {
    this.survey();
    for (let i = 0; i < count; i++)
      out[i] = isMove(choices[i]) ? this.moveWorth(actor, choices[i] - HOLD) : this.choiceWorth(actor, choices[i]);
  }

  private survey(): void {
    const { threat, hp } = this;
    threat[0] = threat[1] = WEIGHTS.leastThreat;
    hp[0] = hp[1] = 0;
    for (const fighter of this.scene.fighters) {
      // One who is stunned now is no less of a threat later.
      const foe = fighter.models > 0 ? this.foeOf(fighter) : undefined;
      threat[fighter.side] += this.threats[fighter.index] = foe ? this.threatOf(fighter, foe) : 0;
      this.ranges[fighter.index] = this.bestRange;
      hp[fighter.side] += fighter.hp;
    }
  }

  /** The one with most HP left stands for the foes to come. */
  private foeOf({ side }: Fighter): Fighter {
    const foes = this.scene.sides[1 - side];
    let most = foes[0];
    for (let i = 1; i < foes.length; i++) if (foes[i].hp > most.hp) most = foes[i];
    return most;
  }

  private allowance(fighter: Fighter, phase: number): number {
    return this.study.rolled[phase] ? 1 : Math.max(0, this.scene.program.allowance(this.scene, phase, fighter)) || 0;
  }

  private threatOf(fighter: Fighter, foe: Fighter): number {
    const { scene } = this;
    const { program } = scene;
    const { phases } = fighter.kit;
    let threat = 0;
    let best = -1;
    this.bestRange = Infinity;
    for (let phase = 0; phase < phases.length; phase++) {
      let free = 0;
      let limited = 0;
      for (const action of phases[phase]) {
        const ability = scene.book.game.abilities[action];
        if (ability.target !== 'foe') continue;
        const lasting = !isLimited(ability) || (ability.per !== 'battle' && ability.spend.length === 0);
        if (!lasting && !program.affords(scene, action, fighter)) continue;
        if (!this.study.placed[action] && !program.suits(scene, action, fighter, foe)) continue;
        const { loss } = this.forecaster.of(scene, action, fighter, foe, false, true).other;
        if (lasting) free = Math.max(free, loss);
        else limited = Math.max(limited, loss);
        const range = program.range(scene, action, fighter);
        const odds = range > this.bestRange ? 1 / WEIGHTS.safety : range < this.bestRange ? WEIGHTS.safety : 1;
        if (loss * odds <= best) continue;
        best = loss;
        this.bestRange = range;
      }
      if (free + limited > 0)
        threat +=
          Math.min(LONG, this.allowance(fighter, phase)) * (free + WEIGHTS.limited * Math.max(0, limited - free));
    }
    return threat;
  }

  private choiceWorth(actor: Fighter, choice: number): number {
    if (choice === PASS) return 0;
    const { scene, forecaster } = this;
    const action = actionIn(choice);
    const chosen = scene.fighters[targetIn(choice)];
    const ability = scene.book.game.abilities[action];
    let worth = isLimited(ability) ? -WEIGHTS.thrift * this.shareOf(actor) : 0;
    if (ability.target === 'ally' || ability.target === 'self')
      worth -= isLimited(ability) ? this.wasteOf(actor, action, chosen) : 0;
    if (!ability.targets) worth += this.blowWorth(actor, action, chosen);
    else for (const target of targetsOf(scene, action, actor, chosen)) worth += this.blowWorth(actor, action, target);
    if (!this.study.wide[action]) return worth;
    for (const other of scene.fighters) {
      if (other === actor || other === chosen || other.models === 0) continue;
      const gain = this.effectWorth(other, forecaster.of(scene, action, actor, other, true, false).other, actor);
      worth += other.side === actor.side ? gain : -gain;
    }
    return worth;
  }

  /** Healing that is spent too early would have done more later. */
  private wasteOf(actor: Fighter, action: number, target: Fighter): number {
    const { healing } = this.forecaster.of(this.scene, action, actor, target, false, false).other;
    const spare = Math.min(healing, target.kit.maxHp / 2) - (target.kit.maxHp - target.hp);
    return spare > 0 ? WEIGHTS.waste * spare * this.hpWorth(target, target.hp) : 0;
  }

  private blowWorth(actor: Fighter, action: number, target: Fighter): number {
    const forecast = this.forecaster.of(this.scene, action, actor, target, false, false);
    const own = WEIGHTS.victory * forecast.victory + this.effectWorth(actor, forecast.actor, actor);
    if (target === actor) return own;
    return own + (target.side === actor.side ? 1 : -1) * this.effectWorth(target, forecast.other, actor);
  }

  private shareOf(fighter: Fighter): number {
    return (this.threats[fighter.index] + WEIGHTS.leastThreat) / this.threat[fighter.side];
  }

  /** What one of its HP is worth to a fighter's side when it has so many. */
  private hpWorth(fighter: Fighter, hp: number): number {
    const { side } = fighter;
    const focus = Math.min(WEIGHTS.mostFocus, (this.shareOf(fighter) * (this.hp[side] - fighter.hp + hp)) / hp);
    return (1 - WEIGHTS.focus + WEIGHTS.focus * focus) / this.threat[1 - side];
  }

  /** To the side of the fighter that it befalls. */
  private effectWorth(fighter: Fighter, effect: Effect, actor: Fighter): number {
    const { hp, kit } = fighter;
    const { losses } = effect;
    let lost = 0;
    let out = 0;
    for (let at = 0; at < losses.length; at += 2) {
      lost += Math.min(hp, losses[at]) * losses[at + 1];
      if (losses[at] >= hp) out += losses[at + 1];
    }
    let worth = lost > 0 ? -lost * this.hpWorth(fighter, hp) - WEIGHTS.kill * out * this.shareOf(fighter) : 0;
    if (lost > 0 && out < 1 && this.study.nervous)
      worth -= (1 - out) * this.aftermathOf(fighter, effect) * this.hpWorth(fighter, hp);
    const room = (hp === 0 || kit.models === 1 ? kit.maxHp : fighter.models * kit.modelHp) - hp;
    const gained = Math.min(effect.healing, room);
    if (gained > 0)
      worth += gained * this.hpWorth(fighter, hp + gained) + (hp === 0 ? 1 / this.scene.standing[fighter.side] : 0);
    if (hp === 0) return worth;
    if (effect.advance !== 0) worth += this.delayOf(fighter, 0) - this.delayOf(fighter, effect.advance);
    return effect.lingers ? worth + (1 - out) * this.lingeringWorth(fighter, effect, actor) : worth;
  }

  /** The further HP that these losses can be expected to cost it within the round, as by a morale test. */
  private aftermathOf(fighter: Fighter, { losses }: Effect): number {
    const { scene, forecaster } = this;
    const { hp, models, lost, kit } = fighter;
    const upkeep = (): number =>
      Math.min(fighter.hp, forecaster.of(scene, UPKEEP, fighter, fighter, false, false).actor.loss);
    const usual = upkeep();
    let further = 0;
    for (let at = 0; at < losses.length; at += 2) {
      if (losses[at] >= hp) continue;
      fighter.hp = hp - losses[at];
      fighter.models = Math.min(models, Math.ceil(fighter.hp / kit.modelHp));
      fighter.lost = lost + models - fighter.models;
      further += losses[at + 1] * (upkeep() - usual);
    }
    fighter.hp = hp;
    fighter.models = models;
    fighter.lost = lost;
    return further;
  }

  private lingeringWorth(fighter: Fighter, effect: Effect, actor: Fighter): number {
    const { scene, threat, hp, study } = this;
    const { side, statuses, stats } = fighter;
    const race = Math.min(LONG, hp[0] / threat[1], hp[1] / threat[0]);
    // A foe's next turn is still to come, while this one of the actor's is spent.
    const horizon = Math.max(0, race - (fighter === actor ? 0.5 : 0));
    const usual = this.formOf(fighter, actor);
    let worth = 0;
    for (let status = 0; status < effect.statuses.length; status++) {
      const chance = effect.statuses[status];
      if (chance === 0) continue;
      fighter.statuses = statuses | (1 << status);
      const saves = -this.forecaster.of(scene, UPKEEP, fighter, fighter, false, false).actor.statuses[status];
      fighter.statuses = statuses ^ (1 << status);
      const left = fighter.lasts[status] < 0 ? LONG : fighter.lasts[status];
      const turns = Math.min(horizon, Math.max(1, chance > 0 ? effect.turns[status] / chance : left));
      const lasting = saves > 0.01 ? (1 - power(Math.max(0, 1 - saves), turns)) / saves : turns;
      worth += Math.abs(chance) * Math.min(turns, lasting) * (this.formOf(fighter, actor) - usual);
      fighter.statuses = statuses;
    }
    scene.book.changing.forEach((slot, i) => {
      const [change, value] = [effect.changes[i], stats[slot]];
      if (change === 0) return;
      const trial = Math.sign(change) * Math.max(1, Math.round(Math.abs(change)));
      stats[slot] += trial;
      const turns = study.fleeting[i] || study.spent[i] ? Math.min(1, horizon) : horizon;
      worth += (change / trial) * turns * (this.formOf(fighter, actor) - usual);
      if (study.spent[i]) worth += (WEIGHTS.thrift * change) / scene.standing[side];
      stats[slot] = value;
    });
    return worth;
  }

  /** What a fighter as it stands gains its side in a round: the harm that it does, less the harm that it comes to. */
  private formOf(fighter: Fighter, actor: Fighter): number {
    const { scene, threat } = this;
    const { side } = fighter;
    const foe = actor.side === side ? this.foeOf(fighter) : actor;
    const upkeep = this.forecaster.of(scene, UPKEEP, fighter, fighter, false, false).actor;
    let does = (fighter.statuses & scene.book.skipping) === 0 ? this.threatOf(fighter, foe) : 0;
    const gap = scene.nearest(fighter) - this.ranges[fighter.index];
    if (gap > 0) does *= Math.min(1, paceOf(scene, fighter) / gap);
    const attention = (actor.side === side ? 1 / scene.standing[side] : 1) * scene.standing[1 - side];
    return (
      does / threat[side] - (this.threatOf(foe, fighter) * attention + upkeep.loss - upkeep.healing) / threat[1 - side]
    );
  }

  /** The cost of the turns that it would still take, after a step, to bring its best attack into range. */
  private delayOf(fighter: Fighter, step: number): number {
    const gap = this.scene.nearest(fighter) - step - this.ranges[fighter.index];
    const turns = gap > 0 ? gap / Math.max(1, paceOf(this.scene, fighter)) : 0;
    return this.shareOf(fighter) * (WEIGHTS.delay * Math.ceil(turns) + WEIGHTS.nearness * turns);
  }

  private moveWorth(mover: Fighter, step: number): number {
    const { scene, threat } = this;
    const { position, moved, side } = mover;
    const { reach } = scene.field;
    let worth = -this.delayOf(mover, step) - WEIGHTS.restlessness * Math.sign(Math.abs(step));
    for (const foe of scene.sides[1 - side]) {
      if (foe.models === 0) continue;
      const gap = scene.between(mover, foe);
      const harm = this.threats[foe.index] / threat[1 - side];
      if (gap - step <= paceOf(scene, foe) + this.ranges[foe.index])
        worth -= WEIGHTS.exposure * this.shareOf(mover) * harm;
      if (gap <= reach && gap - step > reach && this.punishes(foe)) worth -= harm;
    }
    mover.position += step;
    mover.moved += Math.abs(step);
    for (let phase = 0; phase < mover.kit.phases.length; phase++) {
      let best = 0;
      for (let i = listActions(scene, mover, phase, tried) - 1; i >= 0; i--)
        best = Math.max(best, this.choiceWorth(mover, tried[i]));
      if (best > 0) worth += best * Math.min(LONG, this.allowance(mover, phase));
    }
    mover.position = position;
    mover.moved = moved;
    return worth;
  }

  private punishes({ kit }: Fighter): boolean {
    const { on, book } = this.scene;
    return on.foeLeaves !== undefined && book.game.abilities.some((each, i) => each.on === 'foeLeaves' && kit.able[i]);
  }
}
