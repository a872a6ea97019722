/** How each Pokémon of a team fight would go about each foe, worked out when it is first asked. */
import { FRACTION } from '../../../sim/fraction.js';
import type { Fighter } from '../battle/fighter.js';
import type { Kit } from '../battle/kit.js';
import { Scene } from '../battle/scene.js';
import type { Rules } from '../rules.js';
import { MAJOR } from '../statuses.js';
import { Runner, type AttackPlan } from './race.js';
import { choosePlans } from './runners.js';

export class Pairing {
  readonly plan: AttackPlan;
  readonly dazedPlan: AttackPlan;
  readonly finisher: number = FRACTION;
  readonly heal: number = FRACTION;
  /** What `plan` deals in the mean turn. */
  readonly rate: number = FRACTION;
  /** Whether it has a sure way to send the foe to sleep, and to make it drowsy. */
  readonly lulls: boolean;
  readonly yawns: boolean;

  constructor(scene: Scene, user: Fighter, foe: Fighter) {
    const runner = new Runner();
    choosePlans(runner, scene, user, foe);
    const { damage, chance, parity } = (this.plan = runner.plan);
    this.dazedPlan = runner.dazedPlan;
    this.finisher = runner.finisher;
    this.heal = runner.heal;
    this.rate = (damage * chance) / (parity < 0 ? 1 : 2);
    this.lulls = runner.lulls > 0;
    this.yawns = runner.yawns > 0;
  }
}

export class Pairings {
  /** The matchup as it begins. Pairings are read on it, so that none depends on the battle that first asked. */
  private readonly model: Scene;
  /** By seat: whether a status can change the power of its moves. */
  private readonly varies: boolean[];
  /** By a pair of seats: with both as they were built, and otherwise by what has changed. */
  private readonly usual: (Pairing | undefined)[];
  private readonly rare = new Map<number, Pairing>();

  constructor(kits: readonly Kit[], rules: Rules) {
    this.model = new Scene(rules, kits, { dice: { roll: () => 1 } });
    this.varies = kits.map(({ techniques }) => techniques.some(({ special }) => special.power !== undefined));
    this.usual = new Array<undefined>(kits.length * kits.length).fill(undefined);
  }

  of(user: Fighter, foe: Fighter): Pairing {
    const pair = user.seat * this.varies.length + foe.seat;
    const statuses = this.varies[user.seat] ? (user.status & MAJOR) * (MAJOR + 1) + (foe.status & MAJOR) : 0;
    if ((statuses | user.exhausted) === 0) return (this.usual[pair] ??= this.read(user, foe));
    const key = (user.exhausted * (MAJOR + 1) * (MAJOR + 1) + statuses) * this.usual.length + pair;
    let pairing = this.rare.get(key);
    if (pairing === undefined) this.rare.set(key, (pairing = this.read(user, foe)));
    return pairing;
  }

  private read(user: Fighter, foe: Fighter): Pairing {
    const { model } = this;
    const [own, other] = [model.fighters[user.seat], model.fighters[foe.seat]];
    model.reset(0);
    own.hp = own.maxHp;
    other.hp = other.maxHp;
    for (let slot = 0; slot < own.known; slot++) if ((user.exhausted & (1 << slot)) !== 0) own.pp[slot] = 0;
    if (this.varies[user.seat]) [own.status, other.status] = [user.status & MAJOR, foe.status & MAJOR];
    return new Pairing(model, own, other);
  }
}
