/** Giving and curing statuses, and moving stages. */
import { Purpose } from '../../../sim/dice.js';
import { MoveFlag, STAT_NAMES, Type, Weather, type Boost } from '../build.js';
import { NO_ITEM, NO_STAT, type Item } from '../catalog/items.js';
import { MAJOR, POISONED, Status, onsetOf, statusNames } from '../catalog/statuses.js';
import { RESTRICTING, Volatile, VolatileSet } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { Event } from './events.js';
import { NO_MOVE, type Fighter } from './fighter.js';
import type { Move } from './kit.js';
import type { Scene } from './scene.js';

const SYNCHRONIZED = Status.burn | POISONED | Status.paralysis;

/** A Pokémon whose gender is not known counts as the opposite of any other that has one. */
export function attracts({ build: a }: Fighter, { build: b }: Fighter): boolean {
  return a.gender !== 'none' && b.gender !== 'none' && (a.gender === null || a.gender !== b.gender);
}

export function canAfflict(scene: Scene, target: Fighter, status: number, source: Fighter): boolean {
  const { types } = target;
  if (target.hp === 0 || ((target.status | target.ability.prevents) & status) !== 0) return false;
  if ((status & (MAJOR | Status.drowsy)) !== 0 && (target.status & MAJOR) !== 0) return false;
  switch (status) {
    case Status.burn:
      return (types & Type.Fire) === 0;
    case Status.freeze:
      return (types & Type.Ice) === 0 && scene.weather !== Weather.sun;
    case Status.poison:
    case Status.toxic:
      return (types & (Type.Poison | Type.Steel)) === 0;
    case Status.paralysis:
      return (types & Type.Electric) === 0 || scene.rules.generation < 6;
    case Status.sleep:
      return !hearsUproar(scene, target);
    case Status.drowsy:
      return (target.ability.prevents & Status.sleep) === 0;
    case Status.seeded:
      return (types & Type.Grass) === 0;
    case Status.flinch:
      return scene.rules.statuses.flinchCarriesOver || target.actedIn < scene.round;
    case Status.infatuation:
      return attracts(source, target);
    case Status.encore:
      return target.lastMove !== NO_MOVE && target.lastMove !== target.kit.struggle;
    default:
      return true;
  }
}

export const hears = ({ ability }: Fighter): boolean => (ability.traits & Trait.soundproof) === 0;

export function hearsUproar({ slots }: Scene, fighter: Fighter): boolean {
  for (let i = 0; i < slots.length; i++)
    if ((slots[i].fighter.volatiles & Volatile.uproar) !== 0) return hears(fighter);
  return false;
}

/** Whether Taunt, Encore or Torment, among these statuses, forbids a move. */
export function forbids(statuses: number, user: Fighter, { flags, index }: Move): boolean {
  if ((statuses & Status.taunt) !== 0 && (flags & MoveFlag.attack) === 0) return true;
  if ((statuses & Status.encore) !== 0 && index !== user.encoreMove) return true;
  return (statuses & Status.torment) !== 0 && index === user.lastMove;
}

/** Ends a move under way that is now forbidden. To Torment, charging a move and releasing it are one use. */
function breakOffForbidden(fighter: Fighter): void {
  const { volatiles, status } = fighter;
  if ((volatiles & (Volatile.locked | Volatile.late)) === 0) return;
  const move = fighter.kit.moves[fighter.lockedMove];
  const charging = (volatiles & Volatile.locked) !== 0 && (move.flags & MoveFlag.charges) !== 0;
  if (forbids(charging ? status & ~Status.torment : status, fighter, move)) fighter.volatiles &= ~VolatileSet.committed;
}

function startCounts(scene: Scene, target: Fighter, status: number, source: Fighter): void {
  const { statuses } = scene.rules;
  if (status === Status.confusion) target.confuser = source.seat;
  else if (status === Status.perish) target.singer = source.seat;
  if ((status & MAJOR) !== 0) {
    target.majorTurns = 0;
    target.resting = false;
    target.afflicter = source.seat;
    target.volatiles &= ~Volatile.shedding;
    scene.recorder?.event(target.seat, Event.status);
  } else if (status === Status.confusion)
    target.confusionTurns = scene.book.confusionFades ? scene.dice.roll(4, target.streams + Purpose.save) : 0;
  else if (status === Status.seeded) target.seeder = source.seat;
  else if (status === Status.cursed) target.curser = source.seat;
  else if (status === Status.infatuation) target.infatuator = source.seat;
  else if (status === Status.trapped) target.trapper = source.seat;
  else if (status === Status.perish) target.perishRound = scene.round + statuses.perishRounds;
  else if (status === Status.drowsy) target.drowsyRound = scene.round + 1;
  else if (status === Status.taunt) target.tauntTurns = statuses.tauntTurns;
  else if (status === Status.encore) {
    target.encoreTurns = statuses.encoreTurns;
    target.encoreMove = target.lastMove;
  } else if (status === Status.bound) {
    target.binder = source.seat;
    target.bindRounds = statuses.bindRounds;
  }
}

/** Gives one status if the target can take it, and says whether it did. `byMove` is false for an ability's doing. */
export function afflict(scene: Scene, target: Fighter, status: number, source: Fighter, byMove = true): boolean {
  if (!canAfflict(scene, target, status, source)) return false;
  target.status |= status;
  startCounts(scene, target, status, source);
  scene.log?.(`${target.name} ${onsetOf(status)}.`);
  if ((status & RESTRICTING) !== 0) breakOffForbidden(target);
  if (byMove && (status & SYNCHRONIZED) !== 0 && (target.ability.traits & Trait.synchronize) !== 0)
    afflictByAbility(scene, source, status, target);
  eatBerry(scene, target);
  return true;
}

/** A status that comes with an attack is a side effect, which Shield Dust stops. */
export function afflictByAttack(scene: Scene, target: Fighter, status: number, attacker: Fighter): void {
  if ((target.ability.traits & Trait.shieldDust) === 0) afflict(scene, target, status, attacker);
}

export function afflictByAbility(scene: Scene, target: Fighter, status: number, holder: Fighter): void {
  if (!canAfflict(scene, target, status, holder)) return;
  scene.log?.(`${holder.name}'s ${holder.ability.name} takes effect.`);
  afflict(scene, target, status, holder, false);
}

/** Any cure but an item's, and so one that cannot cut Rest short. */
export function cure(scene: Scene, fighter: Fighter, statuses: number, cause: string): void {
  lift(scene, fighter, fighter.resting ? statuses & ~Status.sleep : statuses, cause);
}

export const curedBy = ({ cures, endsRest }: Item, { status, resting }: Fighter): number =>
  status & (resting && !endsRest ? cures & ~Status.sleep : cures);

export const healedBy = ({ heals, healsShare }: Item, { maxHp }: Fighter): number => heals + healsShare * maxHp;

/** A berry or a medicine takes effect. */
export function feed(scene: Scene, fighter: Fighter, item: Item): void {
  if (item.revives) return scene.revive(fighter, healedBy(item, fighter), item.name);
  lift(scene, fighter, curedBy(item, fighter), item.name);
  scene.heal(fighter, healedBy(item, fighter), item.name);
  if (item.raises === NO_STAT || fighter.hp === 0) return;
  scene.log?.(`${fighter.name} takes the ${item.name}.`);
  boost(scene, fighter, item.raises, 1);
}

function lift(scene: Scene, fighter: Fighter, statuses: number, cause: string): void {
  const cured = fighter.status & statuses;
  if (cured === 0 || fighter.hp === 0) return;
  fighter.status &= ~cured;
  scene.log?.(`${cause} ends ${fighter.name}'s ${statusNames(cured).join(' and ')}.`);
}

export function eatBerry(scene: Scene, fighter: Fighter): void {
  const { item } = fighter;
  if ((fighter.status & item.cures) === 0) return;
  fighter.item = NO_ITEM;
  feed(scene, fighter, item);
}

/** The berries that wait for low HP are eaten once an action, or the end of a round, is over. */
export function eatRipeBerries(scene: Scene): void {
  for (const { fighter } of scene.slots) {
    const { item, hp, maxHp } = fighter;
    if (hp === 0 || hp > item.ripeAt * maxHp) continue;
    fighter.item = NO_ITEM;
    feed(scene, fighter, item);
  }
}

/** Every move changes a stage through this. Returns false if the target's ability keeps the stat from falling. */
export function restage(scene: Scene, target: Fighter, stat: number, stage: number): boolean {
  if (stage < target.stage(stat) && target.keeps(stat)) {
    scene.log?.(`${target.name}'s ${target.ability.name} keeps its ${STAT_NAMES[stat]}.`);
    return false;
  }
  target.setStage(stat, Math.max(-scene.rules.stages.most, stage));
  return true;
}

export function restageAll(scene: Scene, target: Fighter, stageOf: (stat: number) => number): void {
  for (let stat = 0; stat < STAT_NAMES.length; stat++) restage(scene, target, stat, stageOf(stat));
}

/** `stages` is as in the games; the rules say how much of that counts. */
export function boost(scene: Scene, target: Fighter, stat: number, stages: number): void {
  const { most } = scene.rules.stages;
  const before = target.stage(stat);
  const wanted = before + (scene.book.oneStage ? Math.sign(stages) : stages);
  const after = stages > 0 ? Math.max(before, Math.min(most, wanted)) : Math.max(-most, wanted);
  if (target.hp === 0 || !restage(scene, target, stat, after)) return;
  scene.log?.(
    `${target.name}'s ${STAT_NAMES[stat]} ${after === before ? 'stays at' : stages > 0 ? 'rises to' : 'falls to'} stage ${after > 0 ? '+' : ''}${after}.`,
  );
}

export function boostAll(scene: Scene, target: Fighter, boosts: readonly Boost[]): void {
  for (let i = 0; i < boosts.length; i++) boost(scene, target, boosts[i][0], boosts[i][1]);
}
