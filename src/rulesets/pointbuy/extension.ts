/** Traits, effects and powers that a plug-in writes in code. Its hooks see the battle only through these few names. */
import type { Fighter } from './battle/fighter.js';
import type { Move } from './battle/move.js';
import type { Scene } from './battle/scene.js';
import type { Strike } from './battle/strike.js';
import { TYPES } from './battle/types.js';
import type { Additions } from './catalog/additions.js';
import { effect, power, trait, type TraitPlay } from './catalog/hooks.js';
import { STATUSES, statusNamed } from './catalog/statuses.js';
import { distance } from './grid/bodies.js';
import { Purpose } from '../../sim/dice.js';

export type StatusName = (typeof STATUSES)[number];

/** A Pokémon in a battle, to be read and not changed. */
export interface Pokemon {
  readonly name: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly initiative: number;
  has(status: StatusName): boolean;
}

export interface AttackInfo {
  readonly name: string;
  readonly type: string;
  readonly range: number;
}

/** What a hook can do. Its rolls and its changes are told in a replay and counted in the results. */
export interface HookTable {
  readonly round: number;
  roll(sides: number): number;
  distance(a: Pokemon, b: Pokemon): number;
  hurt(target: Pokemon, amount: number): void;
  heal(target: Pokemon, amount: number): void;
  /** Its volatility is a roll of the owner's die. `ongoing` is for Ongoing Damage. */
  inflict(target: Pokemon, status: StatusName, ongoing?: number): void;
  flinch(target: Pokemon, initiative: number): void;
}

export interface TraitHooks {
  cost: number;
  /** Added to its accuracy rolls; and dice added to its damage. Neither may roll or keep anything. */
  accuracy?(holder: Pokemon): number;
  bonusDice?(attack: AttackInfo): number;
  afterAttacking?(holder: Pokemon, attack: AttackInfo, table: HookTable): void;
  /** Hit or miss. */
  afterAttacked?(holder: Pokemon, attacker: Pokemon, table: HookTable): void;
  afterHit?(holder: Pokemon, attacker: Pokemon, table: HookTable): void;
}

export interface EffectHooks {
  cost: number;
  /** What `greedy` takes a hit's effect to be worth, in turns. 0 if left out. */
  worth?: number;
  onHit(user: Pokemon, target: Pokemon, table: HookTable): void;
}

export interface PowerHooks {
  cost: number;
  /** What `greedy` takes it to be worth just now, in turns: an ordinary attack is worth 1. */
  worth(user: Pokemon, nearestFoe: Pokemon): number;
  use(user: Pokemon, nearestFoe: Pokemon | undefined, table: HookTable): void;
}

export interface PointBuyHooks {
  traits?: Record<string, TraitHooks>;
  effects?: Record<string, EffectHooks>;
  powers?: Record<string, PowerHooks>;
}

class View implements Pokemon {
  constructor(readonly fighter: Fighter) {}

  get name(): string {
    return this.fighter.kit.name;
  }

  get hp(): number {
    return this.fighter.hp;
  }

  get maxHp(): number {
    return this.fighter.kit.hp;
  }

  get initiative(): number {
    return this.fighter.initiative;
  }

  has(status: StatusName): boolean {
    return (this.fighter.statuses & statusNamed(status)) !== 0;
  }
}

const view = (fighter: Fighter): Pokemon => new View(fighter);
const fighterOf = (pokemon: Pokemon): Fighter => (pokemon as View).fighter;
const infoOf = ({ name, type, range }: Move): AttackInfo => ({ name, type: TYPES[type], range });

function whole(amount: number): number {
  if (!Number.isFinite(amount)) throw new TypeError(`A hook gave ${amount} where a number was needed.`);
  return Math.floor(amount);
}

function tableFor(scene: Scene, owner: Fighter, cause: string, attack?: Strike): HookTable {
  return {
    round: scene.round,
    roll(sides) {
      const face = scene.dice.roll(sides, owner.streams + Purpose.other);
      scene.narrator?.rolledDie(face);
      scene.narrator?.rolledPool(cause, sides);
      return face;
    },
    distance: (a, b) => distance(fighterOf(a), fighterOf(b)),
    hurt: (target, amount) => void scene.hurt(fighterOf(target), whole(amount), owner, cause),
    heal: (target, amount) => scene.heal(fighterOf(target), whole(amount), cause),
    flinch: (target, initiative) => scene.flinch(fighterOf(target), whole(initiative)),
    inflict(target, name, ongoing = 1) {
      const status = statusNamed(name);
      if (status === 0) throw new TypeError(`There is no status "${name}". Choose from: ${STATUSES.join(', ')}.`);
      scene.tryToInflict(fighterOf(target), status, owner, owner.kit.traitAccuracy, whole(ongoing), cause, attack);
    },
  };
}

function traitPlay(name: string, hooks: TraitHooks): TraitPlay {
  const { accuracy, bonusDice, afterAttacking, afterAttacked, afterHit } = hooks;
  return {
    accuracy: accuracy && ((holder) => whole(accuracy(view(holder)))),
    bonusDice: bonusDice && ((move) => whole(bonusDice(infoOf(move)))),
    afterAttacking:
      afterAttacking &&
      ((holder, move, scene) => afterAttacking(view(holder), infoOf(move), tableFor(scene, holder, name))),
    afterAttacked:
      afterAttacked &&
      ((holder, attacker, _adjacent, scene) =>
        afterAttacked(view(holder), view(attacker), tableFor(scene, holder, name))),
    afterHit:
      afterHit && ((holder, attacker, scene) => afterHit(view(holder), view(attacker), tableFor(scene, holder, name))),
  };
}

export function hookEntries({ traits = {}, effects = {}, powers = {} }: PointBuyHooks): Additions {
  return {
    traits: Object.entries(traits).map(([name, hooks]) =>
      trait({ name, cost: hooks.cost, play: () => traitPlay(name, hooks) }),
    ),
    effects: Object.entries(effects).map(([name, { cost, worth = 0, onHit }]) =>
      effect({
        name,
        cost,
        play: () => ({
          onHit: (user, target, scene) => onHit(view(user), view(target), tableFor(scene, user, name, scene.strike)),
          hitWorth: (valuer, user, _target, _move, _damage, stands) => stands * worth * valuer.turnWorth[user.seat],
        }),
      }),
    ),
    powers: Object.entries(powers).map(([name, { cost, worth, use }]) =>
      power({
        name,
        cost,
        play: () => ({
          aim: 'self',
          use(user, _move, _choice, scene) {
            const foe = scene.sides[1 - user.side].toSorted((a, b) => distance(user, a) - distance(user, b)).at(0);
            use(view(user), foe && view(foe), tableFor(scene, user, name));
          },
          worth: (valuer, user) => worth(view(user), view(valuer.nearestFoe(user))) * valuer.turnWorth[user.seat],
        }),
      }),
    ),
  };
}
