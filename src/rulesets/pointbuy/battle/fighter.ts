import { streamsOf } from '../../../sim/dice.js';
import { STATUSES, statusIndex } from '../catalog/statuses.js';
import type { Gait } from '../grid/gait.js';
import type { Kit } from './kit.js';
import type { Move } from './move.js';

export const NONE = -1;

/** A Pokémon in a battle: its kit, and everything about it that changes. */
export class Fighter {
  readonly seat: number;
  readonly side: 0 | 1;
  /** Stands for it in a set of its side's Pokémon in play. */
  readonly bit: number;
  readonly size: number;
  readonly streams: number;
  readonly moves: readonly Move[];
  /** Its kit's `plainRange` on open ground, and otherwise 0; and the index of that attack. */
  readonly plainRange: number;
  readonly plainAttack: number;

  inPlay = false;
  /** Its foe, while the two are alone in play. */
  rival: Fighter | undefined = undefined;
  x = 0;
  y = 0;
  hp = 0;
  /** Whether the last hit took it from full HP to none. */
  oneShot = false;
  initiative = 0;
  turnsThisRound = 0;
  /** Whether it has had its chance to move this round. */
  hasMoved = false;
  /** Initiative that Flinching takes from its next roll, where that carries over. */
  flinchDebt = 0;

  statuses = 0;
  readonly volatility = STATUSES.map(() => 0);
  ongoing = 0;
  /** The seats that inflicted Ongoing Damage, Charm and Taunt. */
  ongoingSource = NONE;
  charmer = NONE;
  taunter = NONE;
  /** The option that it used last, and the one that Disable bars. */
  lastUsed = NONE;
  disabled = NONE;

  /** Its encounter moves that are used up, as bits by option. */
  spent = 0;
  reactions = 0;
  boons = 0;
  /** The boons that last until the end of its next turn and were given in this one. */
  freshBoons = 0;
  /** The move that it has charged, by index. */
  charged = NONE;
  exhausted = false;
  /** Its trainer has spent this round's action on something else. */
  uncommanded = false;

  /** The single type that it has become, or `NONE`. */
  typing = NONE;
  types = 0;
  chart: readonly number[];

  constructor(
    readonly kit: Kit,
    readonly gait: Gait,
  ) {
    this.seat = kit.place.seat;
    this.side = kit.place.side;
    this.bit = 1 << kit.place.trainer;
    this.size = kit.build.size;
    this.streams = streamsOf(this.seat);
    this.moves = kit.moves;
    this.plainRange = gait.arena.open ? kit.plainRange : 0;
    this.plainAttack = kit.attacks.at(0)?.index ?? NONE;
    this.types = kit.types;
    this.chart = kit.chart;
  }

  reset(): void {
    const { kit } = this;
    this.leave();
    this.hp = kit.build.start.hp;
    this.oneShot = false;
    this.statuses = kit.startStatus;
    if (kit.startStatus !== 0) {
      // With no attack to go by, a status from before the battle is as stubborn as an average roll of its own die.
      this.volatility[statusIndex(kit.startStatus)] = (kit.die + 1) >> 1;
    }
    this.ongoing = Math.max(1, kit.hp >> 3);
    this.ongoingSource = this.charmer = this.taunter = this.lastUsed = this.disabled = NONE;
    this.spent = 0;
    this.reactions = kit.reactions;
    this.typing = NONE;
    this.types = kit.types;
    this.chart = kit.chart;
  }

  /** The bench keeps HP, statuses and spent uses, and ends the rest. */
  leave(): void {
    this.inPlay = this.exhausted = this.hasMoved = this.uncommanded = false;
    this.initiative = this.turnsThisRound = this.flinchDebt = this.boons = this.freshBoons = 0;
    this.charged = NONE;
  }

  copyFrom(other: Fighter): void {
    this.inPlay = other.inPlay;
    this.x = other.x;
    this.y = other.y;
    this.hp = other.hp;
    this.oneShot = other.oneShot;
    this.initiative = other.initiative;
    this.turnsThisRound = other.turnsThisRound;
    this.hasMoved = other.hasMoved;
    this.flinchDebt = other.flinchDebt;
    this.statuses = other.statuses;
    if (other.statuses !== 0) for (let i = 0; i < STATUSES.length; i++) this.volatility[i] = other.volatility[i];
    this.ongoing = other.ongoing;
    this.ongoingSource = other.ongoingSource;
    this.charmer = other.charmer;
    this.taunter = other.taunter;
    this.lastUsed = other.lastUsed;
    this.disabled = other.disabled;
    this.spent = other.spent;
    this.reactions = other.reactions;
    this.boons = other.boons;
    this.freshBoons = other.freshBoons;
    this.charged = other.charged;
    this.exhausted = other.exhausted;
    this.uncommanded = other.uncommanded;
    this.typing = other.typing;
    this.types = other.types;
    this.chart = other.chart;
  }
}
