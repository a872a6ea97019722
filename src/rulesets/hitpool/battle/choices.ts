/** What may be done at a decision, what `simple` does, and how an action is told. */
import { NO_OPTION } from '../../../sim/battle.js';
import { Aim } from '../build.js';
import { NO_STAT, type Item } from '../catalog/items.js';
import { MAJOR, Volatile, RESTRICTING } from '../catalog/statuses.js';
import { Kind, Phase, action, indexOf, kindOf, slotOf } from './actions.js';
import { curedBy, forbids, healedBy } from './afflict.js';
import { mayHelp } from './allies.js';
import { ACTION_OPTIONS } from './cast.js';
import type { Fighter } from './fighter.js';
import type { Move } from './kit.js';
import type { Scene } from './scene.js';
import { canFlee, canLeave, reservesOf, wingsOf } from './switching.js';
import { needsNoTarget } from './use.js';

function mayUse(scene: Scene, user: Fighter, move: Move): boolean {
  const { status } = user;
  const { index } = move;
  if (scene.rules.pp && user.spent[index] >= move.spec.pp) return false;
  if ((user.volatiles & Volatile.chosen) !== 0 && index !== user.chosenMove) return false;
  return (status & RESTRICTING) === 0 || !forbids(status, user, move);
}

export function hasQuickMove(scene: Scene, user: Fighter): boolean {
  return user.kit.moves.some((move) => move.spec.priority > 0 && mayUse(scene, user, move));
}

/** The foe in reach that stands most nearly opposite. */
function nearestFoe(scene: Scene, user: Fighter): Fighter {
  if (scene.cast.pair) return scene.slots[1 - user.slot].fighter;
  if (scene.cast.triple) return mostOpposite(scene, user);
  let slot = user.side === 0 ? scene.cast.split : 0;
  while (scene.slots[slot].fighter.hp === 0) slot++;
  return scene.slots[slot].fighter;
}

function mostOpposite(scene: Scene, user: Fighter): Fighter {
  const offset = (foe: Fighter): number =>
    Math.abs(scene.slots[user.slot].place.position + scene.slots[foe.slot].place.position - 2);
  return scene.foesOf(user).reduce((best, foe) => (offset(foe) < offset(best) ? foe : best));
}

/** Lists a move against each in reach on one side, but against an ally only if it could help. */
function listSide(scene: Scene, user: Fighter, move: Move, side: number, out: Int32Array, from: number): number {
  const { slots, cast } = scene;
  let count = from;
  for (let slot = side === 0 ? 0 : cast.split, end = side === 0 ? cast.split : slots.length; slot < end; slot++) {
    const other = slots[slot].fighter;
    if (other === user || !scene.reaches(user, other)) continue;
    if (side !== user.side || move.aim === Aim.ally || mayHelp(scene, other, move))
      out[count++] = action(Kind.move, move.index, slot);
  }
  return count;
}

function listTargets(scene: Scene, user: Fighter, move: Move, out: Int32Array, from: number): number {
  const picksFoe = move.aim === Aim.foe && !scene.cast.pair && !needsNoTarget(user, move);
  let count = picksFoe ? listSide(scene, user, move, 1 - user.side, out, from) : from;
  if (picksFoe || move.aim === Aim.ally) count = listSide(scene, user, move, user.side, out, count);
  if (count > from) return count;
  out[count] = action(Kind.move, move.index, move.aim === Aim.ally ? user.slot : nearestFoe(scene, user).slot);
  return count + 1;
}

function replacementsFor(scene: Scene, user: Fighter, phase: number): Fighter[] {
  const reserves = reservesOf(scene, user);
  return phase === Phase.replace ? [...wingsOf(scene, user), ...reserves] : reserves;
}

function isOfUse({ rules }: Scene, item: Item, patient: Fighter): boolean {
  if (item.revives || patient.hp === 0) return item.revives && patient.hp === 0;
  if (item.raises !== NO_STAT) return patient.slot >= 0 && patient.stage(item.raises) < rules.stages.most;
  return curedBy(item, patient) !== 0 || (healedBy(item, patient) > 0 && patient.hp < patient.maxHp);
}

/** The one whose turn it is comes first, as `always` gives an item to the first that can take it. */
function listItems(scene: Scene, user: Fighter, out: Int32Array, from: number): number {
  const { seats, items } = scene.cast.parties[user.role.party];
  const patients = [user.seat, ...seats.filter((seat) => seat !== user.seat)];
  let count = from;
  for (const at of items)
    for (const seat of scene.bag[at] > 0 ? patients : [])
      if (isOfUse(scene, scene.cast.bag[at].item, scene.fighters[seat])) out[count++] = action(Kind.item, at, seat);
  return count;
}

export function listActions(scene: Scene, user: Fighter, phase: number, out: Int32Array): number {
  const { cast } = scene;
  const { moves, struggle } = user.kit;
  let count = 0;
  if (phase >= Phase.pivot) {
    for (const { seat } of replacementsFor(scene, user, phase)) out[count++] = action(Kind.switch, seat);
    return count;
  }
  for (let i = 0; i < struggle; i++)
    if (mayUse(scene, user, moves[i]) && (phase !== Phase.early || moves[i].spec.priority > 0))
      count = listTargets(scene, user, moves[i], out, count);
  if (phase === Phase.early) {
    out[count] = action(Kind.wait);
    return count + 1;
  }
  if (count === 0) count = listTargets(scene, user, moves[struggle], out, count);
  if (phase === Phase.rotated) return count;
  if (cast.benched && canLeave(scene, user))
    for (const { seat } of reservesOf(scene, user)) out[count++] = action(Kind.switch, seat);
  if (cast.rotation) for (const { seat } of wingsOf(scene, user)) out[count++] = action(Kind.rotate, seat);
  if (cast.bag.length > 0) count = listItems(scene, user, out, count);
  if (canFlee(scene, user)) out[count++] = action(Kind.flee);
  return count;
}

function simpleMove(scene: Scene, user: Fighter, foe: Fighter): Move {
  const { moves, struggle } = user.kit;
  const { never } = user.role;
  const has = (foe.status & MAJOR) === 0 ? foe.status : foe.status | MAJOR;
  let passedOver = struggle;
  let forbidden = struggle;
  for (let i = 0; i < struggle; i++) {
    if (!mayUse(scene, user, moves[i])) continue;
    if (never.length > 0 && never.includes(i)) forbidden = Math.min(forbidden, i);
    else if ((moves[i].onlyInflicts & has) === 0) return moves[i];
    else passedOver = Math.min(passedOver, i);
  }
  return moves[passedOver < struggle ? passedOver : forbidden];
}

export function simpleAction(scene: Scene, user: Fighter, phase: number): number {
  if (phase >= Phase.pivot) return action(Kind.switch, replacementsFor(scene, user, phase)[0].seat);
  const foe = nearestFoe(scene, user);
  const move = simpleMove(scene, user, foe);
  if (phase === Phase.early && move.spec.priority <= 0) return action(Kind.wait);
  if (move.aim !== Aim.ally) return action(Kind.move, move.index, foe.slot);
  const ally = scene
    .standing()
    .find((other) => other !== user && other.side === user.side && scene.adjacent(user, other));
  return action(Kind.move, move.index, (ally ?? user).slot);
}

export function optionFor(scene: Scene, user: Fighter, phase: number, code: number): number {
  const kind = kindOf(code);
  if (kind === Kind.move) return indexOf(code);
  if (phase >= Phase.pivot || kind > Kind.item) return NO_OPTION;
  const name = kind === Kind.item ? scene.cast.bag[indexOf(code)].item.name : ACTION_OPTIONS[kind - Kind.switch];
  return user.role.options.findLastIndex((option) => option.name === name);
}

export function describeAction(scene: Scene, user: Fighter, code: number): string {
  const index = indexOf(code);
  switch (kindOf(code)) {
    case Kind.move: {
      const move = user.kit.moves[index];
      const aimed = (move.aim === Aim.foe || move.aim === Aim.ally) && !needsNoTarget(user, move);
      return aimed ? `${move.name} on ${scene.slots[slotOf(code)].fighter.name}` : move.name;
    }
    case Kind.switch:
      return `Switch to ${scene.fighters[index].name}`;
    case Kind.rotate:
      return `Rotate to ${scene.fighters[index].name}`;
    case Kind.item:
      return (
        scene.cast.bag[index].item.name + (slotOf(code) === user.seat ? '' : ` on ${scene.fighters[slotOf(code)].name}`)
      );
    case Kind.flee:
      return 'Flee';
    default:
      return 'Wait';
  }
}
