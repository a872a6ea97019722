/** The log's lines for the commonest steps. They are kept apart so that those steps stay small enough to inline. */
import type { Fighter } from './fighter.js';
import type { KitMove } from './kit.js';
import type { Scene } from './scene.js';
import { Aim } from './stats.js';

/** "3 successes on 5 dice, less 1". */
export const rolled = (successes: number, dice: number, penalty = 0): string =>
  `${successes} ${successes === 1 ? 'success' : 'successes'} on ${dice} ${dice === 1 ? 'die' : 'dice'}` +
  (penalty > 0 ? `, less ${penalty}` : penalty < 0 ? `, plus ${-penalty}` : '');

function verdictOf({ attacker, move, net, critical }: Scene): string {
  if (net < attacker.actions) return 'It fails';
  if (!move.hostile) return 'It works';
  return critical && move.damaging && !move.fixed ? 'A critical hit' : 'A hit';
}

export function tellLaunch(scene: Scene, dice: number, penalty: number): void {
  const { attacker: user, move, maxMove, net } = scene;
  const target = scene.parties[scene.aimedAt].active;
  const on = (move.aim === Aim.foe || move.aim === Aim.ally) && target !== user ? ` on ${target.name}` : '';
  const roll = `${rolled(net + penalty, dice, penalty)}, needing ${user.actions}`;
  scene.log?.(`${user.name} uses ${move.name}${maxMove ? ' as a Max Move' : ''}${on}: ${roll}. ${verdictOf(scene)}.`);
}

export function tellReaction(scene: Scene, target: Fighter, roll: string, works: boolean, weapon?: KitMove): void {
  const deed = weapon ? `clash with ${weapon.name}` : 'evade';
  scene.log?.(`${target.name} tries to ${deed}: ${roll}, needing ${scene.net}. It ${works ? 'works' : 'fails'}.`);
}

export function tellDamage(scene: Scene, { name }: Fighter, roll: string, weak: number): void {
  scene.log?.(`Damage: ${roll}.${weak > 0 ? ` ${name} is weak to it.` : weak < 0 ? ` ${name} resists it.` : ''}`);
}

export function tellHurt(scene: Scene, { name, hp, maxHp }: Fighter, damage: number, cause: string): void {
  scene.log?.(`${name} takes ${damage} damage${cause}: ${hp} of ${maxHp} HP.`);
}
