import { FRACTION } from '../../../sim/fraction.js';
import type { Fighter } from '../battle/fighter.js';
import { turnsFor } from '../battle/initiative.js';
import type { Move } from '../battle/move.js';
import type { Scene } from '../battle/scene.js';
import { ONGOING_DAMAGE } from '../catalog/statuses.js';
import { distance } from '../grid/bodies.js';
import { Facing } from './facing.js';
import type { Outlook, Outlooks } from './outlook.js';
import { TeamRates } from './team-rates.js';
import { Weight } from './weights.js';

/** How long no attack has taken HP for, beyond the few rounds that closing in takes, as an index into `Weight.patience`. */
export function lullOf(scene: Scene): number {
  return Math.max(0, Math.min(3, (scene.round - scene.lastBlood - 2) >> 1));
}

/** Stands for a lull, for one that Ongoing Damage or a foe's storm leaves no time to wait. */
export const BLEEDING = 4;

function feelsStorm({ book }: Scene, fighter: Fighter, foe: Fighter): boolean {
  const storms = foe.boons & book.kinds.onExpiry;
  return storms !== 0 && (fighter.types & (book.boons[31 - Math.clz32(storms)].shelters ?? 0)) === 0;
}

/** The same for the footwork of a duel, in which it can pay to wait for longer. */
export function duelLullOf(scene: Scene, fighter: Fighter, foe: Fighter): number {
  if (fighter.statuses & ONGOING_DAMAGE || feelsStorm(scene, fighter, foe)) return BLEEDING;
  const { lulls } = Weight.duel;
  const rounds = scene.round - scene.lastBlood;
  return rounds < lulls[0] ? 0 : rounds < lulls[1] ? 1 : rounds < lulls[2] ? 2 : 3;
}

/** A foe's likely attack on a Pokémon, and how many times it is expected before that Pokémon's next turn. */
export interface Threat {
  foe: Fighter;
  move: Move;
  times: number;
}

let surveys = 0;

/**
 * Puts all that `greedy` weighs in one unit. A battle is taken as a race: each side needs so many rounds to knock
 * the other out, and a thing is worth the rounds by which it shortens one's own work or lengthens the foe's.
 */
export class Valuer {
  /** The side that is deciding. */
  side = 0;
  /** The rounds that each side needs to knock out the foes in play. */
  readonly rounds = new Float64Array(2);
  /** How much the foe's progress counts: less than fully for a side that is ahead, which should press on. */
  caution = FRACTION;
  patience = FRACTION;
  /** By seat: what one of its turns is worth, and one of its HP. */
  readonly turnWorth: Float64Array;
  readonly hpWorth: Float64Array;
  readonly pace: Float64Array;
  /** The worth of the best attack on offer. A power that cannot beat it need not be weighed with care. */
  toBeat = FRACTION;
  /** The best chance that one of those attacks has to end the battle. */
  toBeatFinishes = FRACTION;
  /** Whether the decider counts on Endure to stay in the battle. */
  enduring = false;
  /** What the decider has coming to it, which `threats.ts` lists when first asked. */
  threats: Threat[] | undefined = undefined;
  /** What `forecast` found besides its result. */
  hit = FRACTION;
  knockout = FRACTION;
  dealt = FRACTION;
  /** Sets the present survey apart from every other in the thread. */
  stamp = FRACTION;
  /** Set by whatever looks at where anyone stands, so that a worth that did not is known to hold after a move. */
  sited = false;
  /** By side and trainer, and then the foe's trainer: the last of theirs to face each other. */
  private readonly facings: (Facing | undefined)[];
  /** The most on either side. */
  private readonly trainers: number;
  private teamRates: TeamRates | undefined = undefined;

  constructor(
    readonly scene: Scene,
    private readonly outlooks: Outlooks,
  ) {
    const seats = scene.fighters.length;
    this.turnWorth = new Float64Array(seats);
    this.hpWorth = new Float64Array(seats);
    this.pace = new Float64Array(seats);
    this.trainers = 1 + Math.max(...scene.fighters.map(({ kit }) => kit.place.trainer));
    this.facings = new Array<Facing | undefined>(2 * this.trainers * this.trainers).fill(undefined);
  }

  outlook(attacker: Fighter, target: Fighter): Outlook {
    return this.outlooks.of(this.scene, attacker, target);
  }

  facing(fighter: Fighter, foe: Fighter): Facing {
    const at = (2 * fighter.kit.place.trainer + fighter.side) * this.trainers + foe.kit.place.trainer;
    const facing = this.facings[at];
    return facing?.isOf(fighter, foe) ? facing : (this.facings[at] = new Facing(this, fighter, foe));
  }

  /** Takes the measure of the battle, for a decision by one side. Both must have someone in play. */
  survey(side: number): void {
    const { scene, rounds, turnWorth, hpWorth } = this;
    this.side = side;
    this.threats = undefined;
    this.stamp = ++surveys;
    if (scene.inPlay.length === 2) {
      this.measureDuel(scene.inPlay[0], scene.inPlay[1]);
      this.measureDuel(scene.inPlay[1], scene.inPlay[0]);
    } else this.measureTeams();
    const caution = (this.caution = Math.min(1, rounds[side] / rounds[1 - side]));
    const wariness = Weight.leastWariness + (1 - Weight.leastWariness) * caution;
    const own = scene.sides[side];
    const foes = scene.sides[1 - side];
    for (let i = 0; i < own.length; i++) hpWorth[own[i].seat] *= caution;
    for (let i = 0; i < foes.length; i++) turnWorth[foes[i].seat] *= wariness;
    this.patience = Weight.patience[lullOf(scene)];
  }

  roundWorth(fighter: Fighter): number {
    return this.turnWorth[fighter.seat] * this.pace[fighter.seat];
  }

  hurtWorth(fighter: Fighter, amount: number): number {
    const worth = this.hpWorth[fighter.seat];
    return amount < fighter.hp ? amount * worth : fighter.hp * worth + Weight.faint;
  }

  /** The mean of so many damage dice. */
  meanOf(dice: number): number {
    return (dice * (this.scene.rules.damageDie + 1)) / 2;
  }

  healWorth(fighter: Fighter, amount: number): number {
    return Math.min(amount, fighter.kit.hp - fighter.hp) * this.hpWorth[fighter.seat];
  }

  /** A Pokémon's turns yet to come this round, not counting the one in progress. */
  turnsLeft(fighter: Fighter): number {
    const { scene } = this;
    if (fighter.seat !== scene.actor) return turnsFor(fighter, fighter.initiative);
    return fighter.kit.oneTurnARound ? 0 : turnsFor(fighter, fighter.initiative - fighter.kit.turnCost);
  }

  /** For a worth that depends on where two Pokémon stand. */
  distance(a: Fighter, b: Fighter): number {
    this.sited = true;
    return distance(a, b);
  }

  nearestFoe(fighter: Fighter): Fighter {
    const foes = this.scene.sides[1 - fighter.side];
    let nearest = foes[0];
    if (foes.length < 2) return nearest;
    let least = this.distance(fighter, nearest);
    for (let i = 1; i < foes.length; i++) {
      const gap = distance(fighter, foes[i]);
      if (gap >= least) continue;
      least = gap;
      nearest = foes[i];
    }
    return nearest;
  }

  /** Whether a side has anyone waiting on a bench. */
  hasReserves(side: number): boolean {
    const { fighters, inPlay } = this.scene;
    if (fighters.length === inPlay.length) return false;
    for (const other of fighters) if (other.side === side && !other.inPlay && other.hp > 0) return true;
    return false;
  }

  private measureDuel(attacker: Fighter, target: Fighter): void {
    const { pace, rate, turns, potency } = this.outlook(attacker, target);
    const turn = 1 / pace;
    this.pace[attacker.seat] = pace;
    this.turnWorth[attacker.seat] = turn * potency;
    this.hpWorth[target.seat] = turn / rate;
    this.rounds[attacker.side] = Math.max(turns[target.hp], 1) * turn;
  }

  private measureTeams(): void {
    const { scene, turnWorth, hpWorth } = this;
    const { output, pace, share, potency } = (this.teamRates ??= new TeamRates(scene, this.outlooks)).current();
    const { least, most } = Weight.focus;
    for (let side = 0; side < 2; side++) {
      const team = scene.sides[side];
      const perHp = 1 / output[1 - side];
      let hp = 0;
      for (let i = 0; i < team.length; i++) hp += Math.max(1, team[i].hp);
      for (let i = 0; i < team.length; i++) {
        const { seat } = team[i];
        // Focus fire: HP counts for more on whoever does most harm and is nearest to fainting.
        const focus = (share[seat] * pace[seat] * hp) / Math.max(1, team[i].hp);
        hpWorth[seat] = (focus < least ? least : focus > most ? most : focus) * perHp;
        turnWorth[seat] = share[seat] * potency[seat];
        this.pace[seat] = pace[seat];
      }
      this.rounds[1 - side] = hp * perHp;
    }
  }
}
