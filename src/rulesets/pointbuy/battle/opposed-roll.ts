import { Purpose } from '../../../sim/dice.js';
import { Reaction } from '../catalog/hooks.js';
import type { Luck } from '../tactics/luck.js';
import type { Fighter } from './fighter.js';
import type { Scene } from './scene.js';

export const Winner = { defender: 0, attacker: 1, pending: 2 } as const;

const RerollStep = { roll: 0, askAttacker: 1, askDefender: 2, done: 3 } as const;
const REROLLS = Reaction.rerollAccuracy | Reaction.rerollDefense;

/** An accuracy roll against a defense roll, and the rerolls that each side may make once it has seen both. */
export class OpposedRoll {
  accuracyFace = 0;
  accuracyBonus = 0;
  defenseFace = 0;
  defenseBonus = 0;
  /** True for an interception, in which a tie goes to the defender. */
  intercepting = false;
  private step: number = RerollStep.roll;

  constructor(private readonly scene: Scene) {}

  copyFrom(other: OpposedRoll): void {
    this.accuracyFace = other.accuracyFace;
    this.accuracyBonus = other.accuracyBonus;
    this.defenseFace = other.defenseFace;
    this.defenseBonus = other.defenseBonus;
    this.intercepting = other.intercepting;
    this.step = other.step;
  }

  clear(): void {
    this.step = RerollStep.roll;
  }

  /** Call it again, with the same arguments, after each `pending`. `sameDefense` keeps the last defense roll. */
  resolve(attacker: Fighter, defender: Fighter, aim: number, intercepting: boolean, sameDefense: boolean): number {
    const { scene } = this;
    if (this.step === RerollStep.roll) {
      this.intercepting = intercepting;
      this.accuracyBonus = aim + scene.aimAt(attacker, defender);
      this.defenseBonus = scene.guard(defender);
      this.rollAccuracy(attacker);
      if (!sameDefense) this.rollDefense(defender);
      if (scene.luck && !sameDefense && !intercepting) this.noteLuck(scene.luck, attacker, defender);
      if (((attacker.reactions | defender.reactions) & REROLLS) === 0) return this.winner(attacker);
      this.step = RerollStep.askAttacker;
    }
    return this.offerRerolls(attacker, defender);
  }

  rollAccuracy(attacker: Fighter): void {
    this.accuracyFace = this.scene.dice.roll(attacker.kit.die, attacker.streams + Purpose.accuracy);
  }

  rollDefense(defender: Fighter): void {
    this.defenseFace = this.scene.dice.roll(defender.kit.die, defender.streams + Purpose.defense);
  }

  /** Whether these two faces would go the attacker's way. */
  favoursAttacker(attacker: Fighter, accuracyFace: number, defenseFace: number): boolean {
    const margin = accuracyFace + this.accuracyBonus - defenseFace - this.defenseBonus;
    if (this.intercepting) return margin > 0;
    if (this.scene.rules.naturalRolls && (accuracyFace === 1 || accuracyFace === attacker.kit.die)) {
      return accuracyFace > 1;
    }
    return margin >= 0;
  }

  private noteLuck(luck: Luck, attacker: Fighter, defender: Fighter): void {
    const { strike } = this.scene;
    const dice = strike.move.swipes ? 1 : strike.dice(defender);
    const hit = this.winner(attacker) === Winner.attacker;
    luck.rolledToHit(attacker, strike.move, defender, this.accuracyBonus - this.defenseBonus, dice, hit);
  }

  private winner(attacker: Fighter): number {
    return this.favoursAttacker(attacker, this.accuracyFace, this.defenseFace) ? Winner.attacker : Winner.defender;
  }

  /** A reroll is offered only to whoever is losing. */
  private offerRerolls(attacker: Fighter, defender: Fighter): number {
    const { scene } = this;
    if (this.step === RerollStep.askAttacker) {
      this.step = RerollStep.askDefender;
      const losing = this.winner(attacker) === Winner.defender && attacker !== defender;
      if (losing && scene.offer(attacker, Reaction.rerollAccuracy)) return Winner.pending;
    }
    if (this.step === RerollStep.askDefender) {
      this.step = RerollStep.done;
      if (this.winner(attacker) === Winner.attacker && scene.offer(defender, Reaction.rerollDefense)) {
        return Winner.pending;
      }
    }
    this.step = RerollStep.roll;
    return this.winner(attacker);
  }
}
