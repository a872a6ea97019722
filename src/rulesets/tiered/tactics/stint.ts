/** One Pokémon's time in play, in a team fight that is played on without dice. */
import { FRACTION } from '../../../sim/fraction.js';
import type { Fighter } from '../battle/fighter.js';
import { renewalOf } from '../battle/reckoning.js';
import type { Scene } from '../battle/scene.js';
import { bindingDamage } from '../battle/turn.js';
import { CONFUSION, DROWSY, FLINCHED, MAJOR, PARALYSIS, RECHARGING, SEEDED, SLEEP } from '../statuses.js';
import type { Pairing } from './pairings.js';
import { meanDamage, wearOf } from './runners.js';
import { Weight } from './weights.js';

/** A blow is due once this much of it is ready. */
const WHOLE = 0.999;

export class Stint {
  hp = FRACTION;
  /** What it loses after each turn, less its Leftovers and the like. */
  wear = FRACTION;
  /** The chances of its turns add up here, and it lands a blow for each whole one. */
  ready = FRACTION;
  /** The turns that it will lose, and those that it will have to flip for. */
  idle = 0;
  paralyzed = 0;
  infatuated = 0;
  /** Of `CONFUSION`, `DROWSY`, `SEEDED`, and the major statuses that keep sleep off. */
  status = 0;
  heals = 0;

  constructor(public fighter: Fighter) {}

  enter(scene: Scene, fighter: Fighter): void {
    const { status, majorTurns } = fighter;
    const { rules } = scene;
    this.fighter = fighter;
    this.hp = fighter.hp;
    this.wear = fighter.leftovers ? -rules.healing.leftovers : 0;
    this.ready = this.idle = this.paralyzed = this.infatuated = this.status = 0;
    this.heals = Weight.playout.heals;
    if (status === 0) return;
    this.status = status & (CONFUSION | DROWSY | SEEDED | (MAJOR & ~SLEEP));
    this.wear += wearOf(scene, status, fighter.maxHp) - renewalOf(scene, fighter);
    if ((status & SEEDED) !== 0) this.wear += rules.leechSeed.damage;
    this.idle = (status & SLEEP) !== 0 ? majorTurns : (status & (FLINCHED | RECHARGING)) !== 0 ? 1 : 0;
    this.paralyzed = (status & PARALYSIS) !== 0 ? majorTurns : 0;
    this.infatuated = fighter.infatuationTurns;
  }

  /** Counts at once what is on its way to one that is in play, or from it. It is never quite enough for a knockout. */
  settle(scene: Scene, foe: Stint): void {
    const { fighter } = this;
    if (fighter.status === 0 && !scene.counting) return;
    const { party, maxHp, boundTurns } = fighter;
    const locked = fighter.lockedInto();
    if (party.wishTurns > 0) this.hp = Math.min(maxHp, this.hp + scene.rules.healing.move);
    if (boundTurns > 0) this.graze(boundTurns * bindingDamage(maxHp, scene.rules.bindingShare));
    if (party.futureTurns > 0)
      foe.graze(Math.max(0, scene.fighters[party.futureSeat].techniques[party.futureSlot].damage[foe.fighter.seat]));
    if (locked?.move.charges) {
      foe.graze(locked.chance * meanDamage(scene, fighter, locked, foe.fighter));
      if (foe.hp > 1) this.idle++;
      if (locked.special.hides && scene.rules.outOfReach) foe.idle = Math.max(1, foe.idle);
    } else if (locked?.move.rampages) this.status |= CONFUSION;
  }

  graze(damage: number): void {
    if (this.hp > 1) this.hp = Math.max(1, this.hp - damage);
  }

  /** Between foes it keeps only whole HP and no part of a blow, so that it is often as it has been before. */
  catchBreath(): void {
    this.hp = Math.max(0, Math.ceil(this.hp));
    this.ready = 0;
  }

  copyFrom(other: Stint): void {
    this.fighter = other.fighter;
    this.hp = other.hp;
    this.wear = other.wear;
    this.ready = other.ready;
    this.idle = other.idle;
    this.paralyzed = other.paralyzed;
    this.infatuated = other.infatuated;
    this.status = other.status;
    this.heals = other.heals;
  }

  /** `own` is how it goes about `foe`, and `theirs` how `foe` goes about it. Says whether both still stand. */
  takeTurn(scene: Scene, foe: Stint, own: Pairing, theirs: Pairing): boolean {
    const { status } = this;
    if (this.idle > 0) this.idle--;
    else if ((status | this.infatuated) === 0) this.act(scene, foe, own, theirs, 1);
    else this.actHindered(scene, foe, own, theirs);
    if ((status & DROWSY) !== 0) {
      this.status &= ~DROWSY;
      if ((status & MAJOR) === 0) this.idle = scene.rules.sleepTurns;
    }
    if (this.hp <= 0) return false;
    this.hp = Math.min(this.fighter.maxHp, this.hp - this.wear);
    if (foe.hp <= 0) return false;
    if ((status & SEEDED) !== 0) foe.hp = Math.min(foe.fighter.maxHp, foe.hp + scene.rules.leechSeed.heal);
    return this.hp > 0;
  }

  private actHindered(scene: Scene, foe: Stint, own: Pairing, theirs: Pairing): void {
    const { statusDie, confusionHurts } = scene.rules;
    const flip = 1 - 1 / statusDie;
    let able = 1;
    if (this.paralyzed > 0) {
      able = flip;
      if (--this.paralyzed === 0) this.status &= ~PARALYSIS;
    }
    if (this.infatuated > 0) {
      able *= flip;
      this.infatuated--;
    }
    if ((this.status & CONFUSION) !== 0) {
      (confusionHurts === 'self' ? this : foe).hp -= (able * own.dazedPlan.fumble) / statusDie;
      able *= flip;
    }
    this.act(scene, foe, own, theirs, able);
  }

  /** `able` is the chance that no status stops it. */
  private act(scene: Scene, foe: Stint, own: Pairing, theirs: Pairing, able: number): void {
    if (foe.hp <= own.finisher) {
      this.ready += able;
      if (this.ready >= WHOLE) foe.hp = this.ready = 0;
      return;
    }
    if (able === 1 && this.supports(scene, foe, own, theirs)) return;
    const { damage, chance, parity, cost } = (this.status & CONFUSION) === 0 ? own.plan : own.dazedPlan;
    this.ready += parity === 1 ? (able * able * chance) / 2 : able * chance;
    if (this.ready < WHOLE) return;
    this.ready--;
    foe.hp -= damage;
    this.hp -= cost;
    if (parity === 0) this.idle++;
  }

  /** Spends the turn on sleep or healing, if that plainly pays, and says whether it did. */
  private supports({ rules }: Scene, foe: Stint, own: Pairing, theirs: Pairing): boolean {
    if (foe.idle > 0) return false;
    const wakeful = (foe.status & (MAJOR | DROWSY)) !== 0;
    if (own.lulls && !wakeful) foe.idle = rules.sleepTurns;
    else if (own.yawns && !wakeful && this.hp > theirs.rate) foe.status |= DROWSY;
    else if (own.heal > theirs.rate && this.heals > 0 && this.hp + own.heal <= this.fighter.maxHp) {
      this.hp += own.heal;
      this.heals--;
    } else return false;
    return true;
  }
}
