import { STATUSES, statusIndex } from '../catalog/statuses.js';
import { distance, distanceFrom } from '../grid/bodies.js';
import { Placing, Question, Verb, choiceOf, numberOf, seatOfCure, statusOfCure, verbOf } from './actions.js';
import type { Fighter } from './fighter.js';
import type { Move } from './move.js';
import type { Scene } from './scene.js';
import type { Trainers } from './trainers.js';
import { TYPES } from './types.js';

function namesOf(side: readonly Fighter[], set: number): string {
  return side.flatMap(({ bit, kit }) => (set & bit ? [kit.name] : [])).join(' and ');
}

function powerTarget(scene: Scene, user: Fighter, move: Move, choice: number): string {
  switch (move.power?.aim) {
    case 'ally':
      return ` on ${scene.fighters[choice].kit.name}`;
    case 'allies':
      return ` on ${namesOf(scene.sides[user.side], choice)}`;
    case 'status':
      return ` on ${scene.fighters[seatOfCure(choice)].kit.name}'s ${STATUSES[statusIndex(statusOfCure(choice))]}`;
    case 'type':
      return ` to ${TYPES[choice]}`;
    default:
      return '';
  }
}

/** An action of the present decision, in a few words. */
export function describe(scene: Scene, trainers: Trainers, action: number): string {
  const fighter = scene.fighters[scene.decider];
  const { kit } = fighter;
  const [number, choice] = [numberOf(action), choiceOf(action)];
  const move = kit.moves[number];
  const moveName = (): string => (move.loan ? `${move.loan.via.name}: ${move.name}` : move.name);
  const square = (): string => scene.arena.label(scene.arena.xs[choice], scene.arena.ys[choice]);
  switch (verbOf(action)) {
    case Verb.accept:
      return kit.options[kit.optionOfReaction(scene.offered)].name + (choice > 0 ? ` to ${choice}` : '');
    case Verb.attack:
    case Verb.attackAndStay:
      return `${moveName()} on ${namesOf(scene.sides[1 - fighter.side], choice)}`;
    case Verb.power:
      return moveName() + powerTarget(scene, fighter, move, choice);
    case Verb.charge:
      return `charge ${moveName()}`;
    case Verb.recharge:
      return 'recharge';
    case Verb.move:
      return `move to ${square()}`;
    case Verb.doubleMove:
      return `double move to ${square()}`;
    case Verb.release:
      return `send out ${scene.fighters[choice].kit.name} ${Object.keys(Placing)[number]}`;
    case Verb.item:
      return `${trainers.of(fighter).party.bag[number].name} on ${scene.fighters[choice].kit.name}`;
  }
  if (scene.question === Question.reaction) return 'decline';
  return scene.question === Question.orders ? 'command' : scene.question === Question.afterwards ? 'stay' : 'wait';
}

/** What a move is for, whichever square it ends on. */
export function intentOf(scene: Scene, action: number): string | undefined {
  const [verb, square] = [verbOf(action), choiceOf(action)];
  if (verb !== Verb.move && verb !== Verb.doubleMove) return undefined;
  const fighter = scene.fighters[scene.decider];
  const [x, y] = [scene.arena.xs[square], scene.arena.ys[square]];
  const foes = scene.sides[1 - fighter.side];
  const before = Math.min(...foes.map((foe) => distance(fighter, foe)));
  const after = Math.min(...foes.map((foe) => distanceFrom(x, y, fighter.size, foe)));
  const beyondReach = foes.every((foe) => after > foe.kit.longestRange + foe.kit.move);
  const where =
    after === 1
      ? 'next to the foe'
      : after <= fighter.kit.longestRange
        ? 'within its own range'
        : beyondReach
          ? "out of the foe's reach"
          : "within the foe's reach";
  const how = after === before ? 'step aside' : after < before ? 'close in' : 'back away';
  return `${how}${verb === Verb.doubleMove ? ' with a double move' : ''}, ending ${where}`;
}
