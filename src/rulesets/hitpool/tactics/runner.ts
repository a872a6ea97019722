import { BENCHED, type Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { canLeave, reservesOf } from '../battle/switching.js';
import { weatherDamage } from '../battle/upkeep.js';
import { NO_WEATHER } from '../build.js';
import { HIDDEN } from '../catalog/statuses.js';
import type { Paces } from './paces.js';
import { Pace, idleTurns } from './race.js';
import * as Weight from './weights.js';

const { NEVER } = Weight;
export const NOT_FELLED = -1;

const toll = new Pace();

/** A Pokémon in a team fight's forecast. */
export class Runner {
  readonly seat: number;
  readonly side: number;

  // As it sets out.
  /** 0 once it has fainted. */
  stance = 0;
  slot = BENCHED;
  /** Where it hides, which may be out of the weather. */
  hidden = 0;
  /** A bit for the weather that its ability holds, if any. */
  holds = 0;
  /** With `waste`, unless it has fainted. */
  hp = 0;
  /** The turns in play before it attacks, and before Perish Song fells it. */
  idle = 0;
  deadline = NEVER;
  /** The HP that it loses each turn by itself, weather apart. */
  wear = 0;
  /** What a foe gains by each HP taken from it. It holds for a whole decision, so that all actions meet one plan. */
  priority = 0;
  /** The HP that knocking it out wastes, since the last blow is seldom needed whole. */
  waste = 0;
  /** What it would deal to the foes in play, and that over what it would take from them. */
  threat = 0;
  trade = 0;

  // As the fight is played on.
  waiting = false;
  left = 0;
  /** Its turns in play so far, and the HP that it now loses in each. */
  played = 0;
  loss = 0;
  /** What it would lose a turn to the attack on several that is being weighed. */
  swept = 0;
  /** The stretch in which its HP ran out. */
  felledIn = NOT_FELLED;
  /** What each of its HP adds to its side's lead at the end, once a `Ledger` has been settled. */
  stake = 1;

  constructor(public fighter: Fighter) {
    this.seat = fighter.seat;
    this.side = fighter.side;
  }

  /** Takes on a Pokémon's stance and place, and says whether these are new. */
  pose(fighter: Fighter, paces: Paces): boolean {
    const stance = fighter.hp > 0 ? paces.stanceOf(fighter) : 0;
    const hidden = fighter.volatiles & HIDDEN;
    this.fighter = fighter;
    if (stance === this.stance && fighter.slot === this.slot && hidden === this.hidden) return false;
    this.stance = stance;
    this.slot = fighter.slot;
    this.hidden = hidden;
    this.holds = fighter.ability.summons === NO_WEATHER ? 0 : 1 << fighter.ability.summons;
    return true;
  }

  /** Takes on the rest of what the scene has of its Pokémon. */
  read(scene: Scene): void {
    const { fighter } = this;
    this.hp = fighter.hp === 0 ? 0 : fighter.hp + this.waste;
    this.idle = this.wear = 0;
    this.deadline = 2 * NEVER;
    if (fighter.hp > 0 && (fighter.status | fighter.volatiles | scene.pending) !== 0) this.readConditions(scene);
  }

  private readConditions(scene: Scene): void {
    const { fighter } = this;
    toll.readWear(scene, fighter);
    this.idle = idleTurns(scene, fighter);
    this.wear = toll.wear - weatherDamage(scene, fighter, scene.weather) + Weight.TOXIC_TURNS * toll.growth;
    this.hp = Math.max(1, fighter.hp - toll.owed) + this.waste;
    if (toll.deadline === NEVER) return;
    // One that can leave before Perish Song ends loses only the turn that this takes.
    if (toll.deadline > 0 && canLeave(scene, fighter) && reservesOf(scene, fighter).length > 0) this.idle++;
    else this.deadline = toll.deadline + Weight.REST_OF_ROUND;
  }
}
