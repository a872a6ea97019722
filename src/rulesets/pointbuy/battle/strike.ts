import { Purpose } from '../../../sim/dice.js';
import { Reaction } from '../catalog/hooks.js';
import { CONFUSION, ONGOING_DAMAGE, SLEEP } from '../catalog/statuses.js';
import { OpposedRoll, Winner } from './opposed-roll.js';
import { adjusted, diceAgainst, dieSteps } from './damage.js';
import { Event } from './events.js';
import { NONE, type Fighter } from './fighter.js';
import { nextInterceptor } from './interception.js';
import { HitAttempt } from './hit-attempt.js';
import type { Move } from './move.js';
import { setOffTriggers, shoveTargets } from './aftermath.js';
import type { Scene } from './scene.js';

const Stage = { declare: 0, intercept: 1, aim: 2, damage: 3, effects: 4 } as const;
/** Where the status or the interception in hand has got to. */
const Step = { begin: 0, asked: 1, underway: 2 } as const;

/** An attack being resolved. It can stop at any reaction, be copied, and go on. */
export class Strike {
  user: Fighter;
  move: Move;
  /** The first `count` are its targets. */
  readonly attempts: HitAttempt[] = [];
  count = 0;
  /** The target in hand. */
  cursor = 0;
  readonly opposed: OpposedRoll;
  /** The seat that is trying to intercept, or `NONE`. */
  interceptor = NONE;
  /** The volatility and ongoing damage of the status being inflicted. */
  volatility = 0;
  ongoing = 0;
  /** The status or Swipes die in hand. */
  part = 0;
  /** What the user adds to its accuracy against anyone. */
  aim = 0;
  private stage: number = Stage.declare;
  private step: number = Step.begin;
  private bonusDice = 0;
  private extraSteps = 0;
  private readonly faces: number[] = [];

  constructor(private readonly scene: Scene) {
    this.user = scene.fighters[0];
    this.move = this.user.kit.moves[0];
    this.opposed = new OpposedRoll(scene);
    const most = Math.max(...scene.fighters.map(({ kit }) => kit.place.trainer)) + 1;
    for (let i = 0; i < most; i++) this.attempts.push(new HitAttempt(this.user));
  }

  /** True while a reroll on offer is of a volatility rather than of a roll to hit. */
  get inflicting(): boolean {
    return this.stage === Stage.effects;
  }

  copyFrom(other: Strike): void {
    this.user = this.scene.fighters[other.user.seat];
    this.move = other.move;
    this.count = other.count;
    for (let i = 0; i < other.count; i++) this.attempts[i].copyFrom(other.attempts[i], this.scene.fighters);
    this.cursor = other.cursor;
    this.opposed.copyFrom(other.opposed);
    this.interceptor = other.interceptor;
    this.volatility = other.volatility;
    this.ongoing = other.ongoing;
    this.part = other.part;
    this.aim = other.aim;
    this.stage = other.stage;
    this.step = other.step;
    this.bonusDice = other.bonusDice;
    this.extraSteps = other.extraSteps;
  }

  /** Declares an attack on a set of foes. */
  begin(user: Fighter, move: Move, targets: number): void {
    const { scene } = this;
    const foes = scene.sides[1 - user.side];
    this.user = user;
    this.move = move;
    this.count = this.extraSteps = this.bonusDice = 0;
    for (let i = 0; i < foes.length; i++) if (targets & foes[i].bit) this.attempts[this.count++].aimAt(foes[i]);
    this.aim = scene.aim(user, move);
    const boons = user.boons & scene.book.kinds.nextAttack;
    if (boons !== 0) {
      user.boons &= ~boons;
      this.aim += scene.book.sum(boons, scene.book.amounts.accuracy);
      this.bonusDice = scene.book.sum(boons, scene.book.amounts.dice);
    }
    this.opposed.clear();
    this.interceptor = NONE;
    this.enter(Stage.declare);
    scene.narrator?.attacks(this);
  }

  /** Takes over an attack on one target, with no reactions to offer, whose roll to hit has been made. */
  finishFromRoll(user: Fighter, move: Move, target: Fighter, hit: boolean): void {
    this.user = user;
    this.move = move;
    this.count = 1;
    this.extraSteps = this.bonusDice = 0;
    this.attempts[0].aimAt(target);
    if (hit) this.attempts[0].hitWith(this.dice(target));
    this.stage = Stage.damage;
    this.resume();
  }

  /** Plays on, and returns false if it has stopped for a decision. */
  resume(): boolean {
    if (this.stage === Stage.declare && !this.declare()) return false;
    if (this.stage === Stage.intercept && !this.intercept()) return false;
    if (this.stage === Stage.aim && !this.rollToHit()) return false;
    if (this.stage === Stage.damage) this.dealDamage();
    if (this.move.statuses !== 0 && !this.inflictStatuses()) return false;
    this.finish();
    return true;
  }

  /** Carries out a reaction that has been accepted. */
  accept(reaction: number, fighter: Fighter): void {
    const { scene, user } = this;
    if (reaction === Reaction.ignoreResistance) this.attempts[this.cursor - 1].broken = true;
    else if (reaction === Reaction.raiseDice) this.extraSteps++;
    else if (reaction === Reaction.intercept) this.step = Step.underway;
    else if (reaction === Reaction.rerollDefense) this.opposed.rollDefense(fighter);
    else if (this.inflicting) this.volatility = scene.rollVolatility(user, scene.aim(user, this.move));
    else this.opposed.rollAccuracy(user);
  }

  /** Gives a target a status that it can suffer, and lets its traits answer. */
  inflict(target: Fighter, status: number, volatility: number, ongoing: number, cause?: string): void {
    const { scene, user, move } = this;
    this.volatility = volatility;
    this.ongoing = ongoing;
    if (!scene.inflict(target, status, volatility, user, ongoing, cause) || target === user) return;
    for (const hook of target.kit.afterInflicted) hook(target, user, move, status, scene);
  }

  /** The dice that it rolls against a target. */
  dice(target: Fighter): number {
    return diceAgainst(this.user, this.move, target, this.bonusDice);
  }

  sides(): number {
    const { rules } = this.scene;
    return rules.damageDie + rules.dieStep * (dieSteps(this.user, this.move) + this.extraSteps);
  }

  multiplier(attempt: HitAttempt): number {
    const multiplier = attempt.target.chart[this.move.type];
    return attempt.broken && multiplier < 1 ? 1 : multiplier;
  }

  private enter(stage: number): void {
    this.stage = stage;
    this.cursor = this.part = 0;
    this.step = Step.begin;
  }

  private declare(): boolean {
    const { scene, user } = this;
    while (user.reactions & Reaction.ignoreResistance && this.cursor < this.count) {
      if (this.multiplier(this.attempts[this.cursor++]) < 1 && scene.offer(user, Reaction.ignoreResistance))
        return false;
    }
    if (user.statuses & CONFUSION) this.flipForConfusion();
    this.enter(scene.inPlay.length > 2 && this.move.range > 1 ? Stage.intercept : Stage.aim);
    return true;
  }

  private flipForConfusion(): void {
    const { scene, user } = this;
    const turned = scene.dice.roll(scene.book.confusionDie, user.streams + Purpose.other) === 1;
    scene.luck?.rolledConfusion(user, turned);
    scene.narrator?.confused(user, turned);
    if (!turned) return;
    scene.recorder?.event(user.seat, Event.selfHit);
    this.count = 1;
    this.attempts[0].aimAt(user);
    this.attempts[0].certain = !scene.rules.confusionRollsToHit;
  }

  private intercept(): boolean {
    const { scene, user } = this;
    while (this.cursor < this.count) {
      const attempt = this.attempts[this.cursor];
      if (this.step === Step.underway) {
        const interceptor = scene.fighters[this.interceptor];
        const winner = this.opposed.resolve(user, interceptor, this.aim, true, false);
        if (winner === Winner.pending) return false;
        scene.narrator?.intercepts(interceptor, this.opposed, winner === Winner.defender);
        this.step = Step.begin;
        if (winner === Winner.defender) {
          scene.recorder?.event(interceptor.seat, Event.interception);
          attempt.aimAt(interceptor);
          attempt.certain = true;
        }
      }
      const next = attempt.certain ? undefined : nextInterceptor(scene, this, attempt.target);
      this.interceptor = next ? next.seat : NONE;
      if (next && scene.offer(next, Reaction.intercept)) return false;
      this.cursor++;
    }
    this.enter(Stage.aim);
    return true;
  }

  private rollToHit(): boolean {
    const { scene, user, move } = this;
    let damaging = false;
    for (; this.cursor < this.count; this.cursor++, this.part = 0) {
      const attempt = this.attempts[this.cursor];
      const { target } = attempt;
      const dice = this.dice(target);
      if (target.boons & scene.book.kinds.protects) {
        target.boons &= ~scene.book.kinds.protects;
        scene.narrator?.protects(target);
      } else if (attempt.certain) attempt.hitWith(dice);
      else if (move.swipes && dice > 1) {
        if (!this.rollSwipes(attempt, dice)) return false;
      } else {
        const winner = this.opposed.resolve(user, target, this.aim, false, false);
        if (winner === Winner.pending) return false;
        scene.narrator?.rolledToHit(target, this.opposed, winner === Winner.attacker);
        if (winner === Winner.attacker) attempt.hitWith(dice);
      }
    }
    this.stage = Stage.damage;
    if ((user.reactions & Reaction.raiseDice) === 0) return true;
    for (let i = 0; i < this.count; i++) {
      const attempt = this.attempts[i];
      damaging ||= attempt.dice > 0 && attempt.target !== user && this.multiplier(attempt) > 0;
    }
    return !(damaging && scene.offer(user, Reaction.raiseDice));
  }

  private rollSwipes(attempt: HitAttempt, dice: number): boolean {
    const { scene } = this;
    for (; this.part < dice; this.part++) {
      const sameDefense = this.part > 0 && scene.rules.swipesShareDefense;
      const winner = this.opposed.resolve(this.user, attempt.target, this.aim, false, sameDefense);
      if (winner === Winner.pending) return false;
      scene.narrator?.rolledToHit(attempt.target, this.opposed, winner === Winner.attacker);
      attempt.swipe(this.part, winner === Winner.attacker);
    }
    return true;
  }

  private dealDamage(): void {
    const { scene, user, move, attempts, faces } = this;
    const sides = this.sides();
    let dealt = 0;
    // One roll serves every target, so a die is rolled when the first of them needs it.
    let most = 0;
    for (let i = 0; i < this.count; i++) {
      const attempt = attempts[i];
      while (most < attempt.dice) faces[most++] = 0;
      let rolled = 0;
      let dice = 0;
      for (let die = 0; die < attempt.dice; die++) {
        if (!attempt.counts(die)) continue;
        if (faces[die] === 0) faces[die] = scene.dice.roll(sides, user.streams + Purpose.damage);
        scene.narrator?.rolledDie(faces[die]);
        rolled += faces[die];
        dice++;
      }
      dealt += this.strikeTarget(attempt, rolled, dice, sides);
    }
    const hooks = move.afterDamage;
    for (let i = 0; i < hooks.length; i++) hooks[i](user, dealt, attempts[0].target === user, scene);
    this.enter(Stage.effects);
  }

  private strikeTarget(attempt: HitAttempt, rolled: number, dice: number, sides: number): number {
    const { scene, user, move } = this;
    const { target } = attempt;
    const counted = target !== user;
    attempt.noteDistance(user);
    if (!attempt.hit) {
      if (counted) scene.recorder?.miss(user.seat, move.option);
      return 0;
    }
    const multiplier = this.multiplier(attempt);
    const damage = adjusted(rolled, multiplier, target.kit.armor, scene.book.roundsUp);
    scene.luck?.rolledDamage(move, target, dice, sides, multiplier, damage);
    const endures = (target.boons & scene.book.kinds.endures) !== 0 && (target.hp > 1 || scene.rules.endureAtOneHp);
    attempt.affected = multiplier > 0 || !scene.rules.immunityBlocksEffects;
    attempt.lost = scene.hurt(target, (move.blunt || endures) && damage >= target.hp ? target.hp - 1 : damage, user);
    target.oneShot = attempt.lost === target.kit.hp;
    if (counted) scene.recorder?.hit(user.seat, move.option, target.seat, damage);
    scene.narrator?.struck(attempt, damage, sides, multiplier);
    if (attempt.lost > 0 && scene.rules.damageWakes) target.statuses &= ~SLEEP;
    return attempt.lost;
  }

  private inflictStatuses(): boolean {
    const { scene, user, move } = this;
    for (; this.cursor < this.count; this.cursor++, this.part = 0) {
      const { target, affected, lost } = this.attempts[this.cursor];
      for (; affected && this.part < move.statusList.length; this.part++, this.step = Step.begin) {
        const status = move.statusList[this.part];
        if (this.step === Step.begin) {
          this.ongoing = Math.floor(lost * scene.book.ongoingShare);
          if (!scene.canSuffer(target, status, move.type) || (status === ONGOING_DAMAGE && this.ongoing === 0))
            continue;
          const aim = scene.aim(user, move);
          this.volatility = scene.rollVolatility(user, aim);
          this.step = Step.asked;
          const couldRise = target !== user && this.volatility < user.kit.die + aim;
          if (couldRise && scene.offer(user, Reaction.rerollAccuracy)) return false;
        }
        this.inflict(target, status, this.volatility, this.ongoing);
      }
    }
    return true;
  }

  private finish(): void {
    const { scene, user, move, attempts } = this;
    for (let h = 0; h < move.onHit.length; h++) {
      for (let i = 0; i < this.count; i++) if (attempts[i].affected) move.onHit[h](user, attempts[i].target, scene);
    }
    if (move.shove !== 0) shoveTargets(scene, this);
    for (let i = 0; i < move.afterUse.length; i++) move.afterUse[i](user, move, scene);
    const { afterAttacking } = user.kit;
    for (let i = 0; i < afterAttacking.length; i++) afterAttacking[i](user, move, scene);
    for (let i = 0; i < this.count; i++) {
      const { target } = attempts[i];
      if ((target.kit.triggers | target.boons) !== 0 && target !== user) setOffTriggers(scene, this, attempts[i]);
    }
  }
}
