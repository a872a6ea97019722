/** The `simple` style: a fixed rule that can be followed by hand. */
import { PASS, Placing, Question, Verb, action } from '../battle/actions.js';
import { canStrike, isUsable } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/move.js';
import type { Scene } from '../battle/scene.js';
import type { Trainers } from '../battle/trainers.js';
import { DISABLE } from '../catalog/statuses.js';
import { MOST_SQUARES } from '../grid/arena.js';
import { distance, spread } from '../grid/bodies.js';
import { flood } from '../grid/flood.js';

/** What a step costs, against a less direct route, and what a step still to go does. */
const [ONE_STEP, ONE_SHORT] = [2 ** 18, 2 ** 28];
const squares = new Int32Array(MOST_SQUARES);

function nearestTarget(scene: Scene, fighter: Fighter, move: Move): Fighter | undefined {
  const foes = scene.sides[1 - fighter.side];
  let nearest: Fighter | undefined;
  for (let i = 0; i < foes.length; i++) {
    const foe = foes[i];
    if (scene.mayTarget(fighter, move, foe) && (!nearest || distance(fighter, foe) < distance(fighter, nearest)))
      nearest = foe;
  }
  return nearest;
}

/** Whether it would do nothing but inflict what the target already has. */
function isRedundant(move: Move, target: Fighter): boolean {
  const onlyInflicts = move.dice === 0 && move.statuses !== 0 && move.onHit.length === 0 && move.shove === 0;
  return onlyInflicts && (move.statuses & ~target.statuses) === 0;
}

/** The nearest foe, and as many more as the attack can take from those in range, nearest first. */
function targetsOf(scene: Scene, fighter: Fighter, move: Move, nearest: Fighter): number {
  if (move.targets === 1) return nearest.bit;
  return scene.sides[nearest.side]
    .filter((foe) => foe !== nearest && canStrike(scene, fighter, move, foe))
    .sort((a, b) => distance(fighter, a) - distance(fighter, b))
    .slice(0, move.targets - 1)
    .reduce((set, foe) => set | foe.bit, nearest.bit);
}

/** The fewest squares that bring the foe in range: by a move if one is enough, and otherwise by a double move. */
function approach(scene: Scene, fighter: Fighter, foe: Fighter, range: number): number {
  const { arena, allowance } = scene;
  const { gait } = fighter;
  let best = 0;
  let least = Infinity;
  let taken = 0;
  for (let steps = 0; steps <= allowance * scene.rules.doubleMove && least >= ONE_SHORT; steps++) {
    if (steps === 0) flood.search(gait, fighter, scene.inPlay, 0);
    else flood.extend(gait, fighter, scene.inPlay, steps);
    for (let i = flood.listFresh(gait, squares) - 1; i >= 0; i--) {
      const x = arena.xs[squares[i]];
      const y = arena.ys[squares[i]];
      const route =
        gait.stepsToRange(x, y, foe, range) * ONE_SHORT + steps * ONE_STEP + spread(x, y, fighter.size, foe);
      const cost = route + arena.rank(squares[i], fighter.size, fighter.side) / 2 ** 15;
      if (cost >= least) continue;
      best = squares[i];
      least = cost;
      taken = steps;
    }
  }
  return taken === 0 ? PASS : action(taken <= allowance ? Verb.move : Verb.doubleMove, 0, best);
}

function takeTurn(scene: Scene, fighter: Fighter): number {
  if (fighter.exhausted) return Verb.recharge;
  const { attacks, moves } = fighter.kit;
  if (fighter.charged >= 0 && isUsable(scene, fighter, moves[fighter.charged])) {
    const move = moves[fighter.charged];
    const target = nearestTarget(scene, fighter, move);
    if (target && scene.reaches(fighter, move, target))
      return action(Verb.attackAndStay, move.index, targetsOf(scene, fighter, move, target));
  }
  let chosen: Move | undefined;
  let foe: Fighter | undefined;
  for (let i = 0; i < attacks.length; i++) {
    const target = isUsable(scene, fighter, attacks[i]) ? nearestTarget(scene, fighter, attacks[i]) : undefined;
    if (target === undefined) continue;
    const redundant = isRedundant(attacks[i], target);
    if (!redundant || chosen === undefined) {
      chosen = attacks[i];
      foe = target;
    }
    if (!redundant) break;
  }
  if (chosen === undefined || foe === undefined) return PASS;
  if (!scene.reaches(fighter, chosen, foe))
    return scene.question === Question.turn ? approach(scene, fighter, foe, chosen.range) : PASS;
  return chosen.delayed
    ? action(Verb.charge, chosen.index, 0)
    : action(Verb.attackAndStay, chosen.index, targetsOf(scene, fighter, chosen, foe));
}

/** The commonest turn by far: a plain first attack, and one foe within its range on open ground. */
function isObvious(fighter: Fighter, foe: Fighter): boolean {
  if ((fighter.statuses & DISABLE) !== 0 || fighter.charged >= 0 || fighter.exhausted) return false;
  return fighter.plainRange > 0 && distance(fighter, foe) <= fighter.plainRange;
}

export function simpleChoice(scene: Scene, trainers: Trainers): number {
  const fighter = scene.asked;
  const { rival } = fighter;
  if (scene.question > Question.act) return answer(scene, trainers, fighter);
  if (rival === undefined || !isObvious(fighter, rival)) return takeTurn(scene, fighter);
  return action(Verb.attackAndStay, fighter.plainAttack, rival.bit);
}

/** It turns down every reaction, and replaces a fainted Pokémon with the next. */
function answer(scene: Scene, trainers: Trainers, fighter: Fighter): number {
  if (scene.question !== Question.orders || fighter.inPlay) return PASS;
  const next = trainers.of(fighter).team.find(({ hp }) => hp > 0);
  return next ? action(Verb.release, Placing.here, next.seat) : PASS;
}
