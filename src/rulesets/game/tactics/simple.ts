/** The `simple` style, and what `learned` sees. */
import { actionIn, HOLD, isMove, PASS, targetIn } from '../battle/choices.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';

/** Closes until its first attack is in range, and takes the first attack that it can, on the foe with least HP. */
export function simpleChoice(scene: Scene, actor: Fighter, choices: Int32Array, count: number): number {
  const { abilities } = scene.book.game;
  const listed = Array.from(choices.subarray(0, count));
  if (isMove(listed[0])) {
    const attack = actor.kit.actions.find((action) => abilities[action].target === 'foe');
    const gap = attack === undefined ? 0 : scene.nearest(actor) - scene.program.range(scene, attack, actor);
    return Math.min(Math.max(...listed), HOLD + Math.max(0, Math.ceil(gap)));
  }
  const attacks = listed.filter((choice) => choice !== PASS && abilities[actionIn(choice)].target === 'foe');
  const hpOf = (choice: number): number => scene.fighters[targetIn(choice)].hp;
  return attacks.sort((a, b) => actionIn(a) - actionIn(b) || hpOf(a) - hpOf(b))[0] ?? listed[0];
}

const fold = (hash: number, value: number): number => (Math.imul(hash, 1021) + value) | 0;

export function writeView(scene: Scene, actor: Fighter, out: Int32Array): number {
  let [statuses, standing, means] = [0, 0, actor.index];
  for (const each of scene.fighters) {
    statuses = fold(statuses, each.statuses);
    standing = fold(standing, Math.ceil((3 * each.hp) / each.kit.maxHp));
  }
  for (const slot of scene.book.changing) means = fold(means, actor.stats[slot]);
  for (const used of actor.used) means = fold(means, used);
  out.set([statuses, standing, means, fold(actor.index, scene.nearest(actor))]);
  return 4;
}
