/**
 * How much the dice have favoured side 0. Each roll adds what it did to the chance of winning the race, less what it does
 * on average. The race may be rough or out of date, but it must not have seen the roll, and the roll's odds must be exact.
 */
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/move.js';
import type { Scene } from '../battle/scene.js';
import { CONFUSION, SLEEP, statusIndex } from '../catalog/statuses.js';
import { damageOddsOf, type DamageOdds } from './odds.js';
import type { Outlooks } from './outlook.js';
import { Race } from './race.js';
import { Weight } from './weights.js';

export class Luck {
  private readonly race: Race;

  constructor(
    private readonly scene: Scene,
    private readonly outlooks: Outlooks,
    private readonly ledger: { total: number },
  ) {
    this.race = new Race(scene, outlooks);
  }

  /** Before the round's initiative is rolled. */
  beginRound(): void {
    this.race.survey(false);
  }

  rolledInitiative(fighter: Fighter, face: number): void {
    if (fighter.statuses & SLEEP) return;
    const runner = this.race.runners[fighter.seat];
    const { die, agility } = fighter.kit;
    const { initiative } = Weight.race;
    let turns = runner.turnsIn(fighter, face + agility) + initiative.face * (face - (die + 1) / 2);
    for (let other = 1; other <= die; other++) turns -= runner.turnsIn(fighter, other + agility) / die;
    this.ledger.total += initiative.share * turns * this.swing(fighter, -runner.turn / 2, runner.turn / 2);
  }

  /** A roll to hit, before any reroll. `dice` are those that it decides. */
  rolledToHit(user: Fighter, move: Move, target: Fighter, edge: number, dice: number, hit: boolean): void {
    if (user === target) return;
    const { scene, race } = this;
    race.survey(true);
    const { hits, reaches, pace } = this.outlooks.of(scene, user, target);
    const { mostTurns, again, fresh } = Weight.race.effect;
    let effect = 0;
    for (let i = 0; i < reaches.length; i++) if (reaches[i].move === move) effect = reaches[i].effect;
    const delay = (Math.min(effect, mostTurns) * (target.statuses & move.statuses ? again : fresh)) / pace;
    const odds = this.oddsOf(target, dice, scene.rules.damageDie, target.chart[move.type]);
    const swing = this.afterDamage(target, move, odds, delay) - race.chance(target, target.hp, 0);
    this.ledger.total += (Number(hit) - hits.at(edge)) * swing;
  }

  /** One roll may serve several targets, so the race is left as the roll to hit saw it. */
  rolledDamage(move: Move, target: Fighter, dice: number, sides: number, multiplier: number, damage: number): void {
    const expected = this.afterDamage(target, move, this.oddsOf(target, dice, sides, multiplier), 0);
    this.ledger.total += this.race.chance(target, this.hpAfter(target, move, damage), 0) - expected;
  }

  /** A save's first roll. */
  rolledSave(fighter: Fighter, status: number, saved: boolean): void {
    this.race.survey(true);
    const runner = this.race.runners[fighter.seat];
    const need = fighter.volatility[statusIndex(status)] - fighter.kit.save;
    const share = runner.shareOf(fighter, status);
    const expected = share * runner.roundsUnder(need);
    const ifFailed = share * (1 + runner.roundsUnder(need - this.scene.rules.volatilityDrop));
    const swing = this.swing(fighter, -expected, ifFailed - expected);
    this.ledger.total += (Number(saved) - runner.against.saves.chance(need)) * swing;
  }

  rolledConfusion(user: Fighter, turned: boolean): void {
    this.race.survey(true);
    const runner = this.race.runners[user.seat];
    const half = runner.shareOf(user, CONFUSION) / runner.own.pace;
    this.ledger.total += (Number(turned) - 1 / this.scene.book.confusionDie) * this.swing(user, half, -half);
  }

  /** Side 0's chance if a Pokémon lost so many rounds, less that if it lost so many others. */
  private swing(fighter: Fighter, delay: number, otherwise: number): number {
    return this.race.chance(fighter, fighter.hp, delay) - this.race.chance(fighter, fighter.hp, otherwise);
  }

  private oddsOf(target: Fighter, dice: number, sides: number, multiplier: number): DamageOdds {
    return damageOddsOf(dice, sides, 1, multiplier, target.kit.armor, this.scene.book.roundsUp);
  }

  private hpAfter(target: Fighter, move: Move, damage: number): number {
    return Math.max(target.hp - damage, move.blunt || target.boons & this.scene.book.kinds.endures ? 1 : 0);
  }

  private afterDamage(target: Fighter, move: Move, { amounts, chances }: DamageOdds, delay: number): number {
    let chance = 0;
    for (let i = 0; i < amounts.length; i++)
      chance += chances[i] * this.race.chance(target, this.hpAfter(target, move, amounts[i]), delay);
    return chance;
  }
}
