import { STATUSES, statusIndex } from '../catalog/statuses.js';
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
