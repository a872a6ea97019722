/** Giving and curing statuses, and moving stages. */
import { Purpose } from '../../../sim/dice.js';
import { STAT_NAMES, Type, Weather, type Boost } from '../build.js';
import { NO_ITEM } from '../catalog/items.js';
import { MAJOR, Mark, POISONED, Status, onsetOf, statusNames } from '../catalog/statuses.js';
import { Trait } from '../catalog/traits.js';
import { Event } from './events.js';
import { NO_MOVE, type Fighter } from './fighter.js';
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
      return !inUproar(scene);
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

export function inUproar({ slots }: Scene): boolean {
  for (let i = 0; i < slots.length; i++) if ((slots[i].fighter.marks & Mark.uproar) !== 0) return true;
  return false;
}

function startCounts(scene: Scene, target: Fighter, status: number, source: Fighter): void {
  const { statuses } = scene.rules;
  if (status === Status.confusion) target.confuser = source.seat;
  else if (status === Status.perish) target.singer = source.seat;
  if ((status & MAJOR) !== 0) {
    target.majorTurns = 0;
    target.resting = false;
    target.afflicter = source.seat;
    target.marks &= ~Mark.shedding;
    scene.recorder?.event(target.seat, Event.status);
  } else if (status === Status.confusion)
    target.confusionTurns = scene.book.confusionFades ? scene.dice.roll(4, target.streams + Purpose.save) : 0;
  else if (status === Status.seeded) target.seeder = source.seat;
  else if (status === Status.cursed) target.curser = source.seat;
  else if (status === Status.infatuation) target.beloved = source.seat;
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
  if (byMove && (status & SYNCHRONIZED) !== 0 && (target.ability.traits & Trait.synchronize) !== 0)
    afflictByAbility(scene, source, status, target);
  eatBerry(scene, target);
  return true;
}

export function afflictByAbility(scene: Scene, target: Fighter, status: number, holder: Fighter): void {
  if (!canAfflict(scene, target, status, holder)) return;
  scene.log?.(`${holder.name}'s ${holder.ability.name} takes effect.`);
  afflict(scene, target, status, holder, false);
}

export function cure(scene: Scene, fighter: Fighter, statuses: number, cause: string): void {
  const cured = fighter.status & statuses;
  if (cured === 0 || fighter.hp === 0) return;
  fighter.status &= ~cured;
  scene.log?.(`${cause} ends ${fighter.name}'s ${statusNames(cured).join(' and ')}.`);
}

export function eatBerry(scene: Scene, fighter: Fighter): void {
  const { item } = fighter;
  if ((fighter.status & item.cures) === 0) return;
  fighter.item = NO_ITEM;
  cure(scene, fighter, item.cures, item.name);
}

/** `stages` is as in the games; the rules say how much of that counts. */
export function boost(scene: Scene, target: Fighter, stat: number, stages: number, source: Fighter): void {
  if (target.hp === 0) return;
  if (stages < 0 && source !== target && (target.ability.keeps & (1 << stat)) !== 0) {
    scene.log?.(`${target.name}'s ${target.ability.name} keeps its ${STAT_NAMES[stat]}.`);
    return;
  }
  const { most } = scene.rules.stages;
  const before = target.stage(stat);
  const wanted = before + (scene.book.oneStage ? Math.sign(stages) : stages);
  const after = stages > 0 ? Math.max(before, Math.min(most, wanted)) : Math.max(-most, wanted);
  target.setStage(stat, after);
  scene.log?.(
    `${target.name}'s ${STAT_NAMES[stat]} ${after === before ? 'stays at' : stages > 0 ? 'rises to' : 'falls to'} stage ${after > 0 ? '+' : ''}${after}.`,
  );
}

export function boostAll(scene: Scene, target: Fighter, boosts: readonly Boost[], source: Fighter): void {
  for (let i = 0; i < boosts.length; i++) boost(scene, target, boosts[i][0], boosts[i][1], source);
}
