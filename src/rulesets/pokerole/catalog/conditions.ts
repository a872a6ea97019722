/** What lasts on a Pokémon without being a status, and what hazards do. */
import { NOBODY } from '../../../sim/battle.js';
import { changeStat } from '../battle/changes.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { DEXTERITY } from '../battle/stats.js';
import * as Mark from './marks.js';
import { BAD_POISON, SLEEP, bitOf } from './statuses.js';

type Step = (scene: Scene, fighter: Fighter) => void;

interface Condition {
  /** Completes "is" and "is no longer". */
  name: string;
  /** At the end of every round, and once its rounds have run out. */
  ticks?: Step;
  ends?: Step;
}

const mend: Step = (scene, fighter) => scene.mend(fighter, 1);

export const CONDITIONS = new Map<number, Condition>([
  [Mark.TAUNTED, { name: 'taunted' }],
  [Mark.ENCORED, { name: 'held to an encore' }],
  [Mark.FLOATING, { name: 'floating' }],
  [Mark.MENDING, { name: 'mending', ticks: mend }],
  [Mark.ROOTED, { name: 'rooted', ticks: mend }],
  [Mark.NAPPING, { name: 'resting', ends: (scene, fighter) => scene.cure(fighter, SLEEP) }],
  [Mark.PERISHING, { name: 'counting down', ends: (scene, fighter) => scene.knockOut(fighter) }],
  [Mark.WISHING, { name: 'wishing', ends: (scene, fighter) => scene.mend(fighter, scene.rules.moves.basicHeal) }],
  [Mark.DROWSY, { name: 'drowsy', ends: (scene, fighter) => scene.afflict(fighter, SLEEP, fighter) }],
  [
    Mark.BOUND,
    { name: 'bound', ticks: (scene, it) => scene.hurtByDice(it, it.bindingDice, NOBODY, ' from its bonds') },
  ],
  [
    Mark.SEEDED,
    {
      name: 'seeded',
      ticks(scene, fighter) {
        const { active } = scene.parties[fighter.seeder];
        scene.mend(active, scene.hurtByDice(fighter, 1, active.seat, ' from the seeds'));
      },
    },
  ],
]);

/** Without `rounds` it lasts until the Pokémon leaves. */
export function impose(scene: Scene, fighter: Fighter, mark: number, rounds = 0): void {
  fighter.marks |= mark;
  fighter.clocks[31 - Math.clz32(mark)] = rounds;
  scene.log?.(`${fighter.name} is ${CONDITIONS.get(mark)?.name}.`);
}

export function meetHazards(scene: Scene, newcomer: Fighter): void {
  const laid = scene.laid[newcomer.side];
  if (newcomer.item?.hazardproof) return;
  const afoot = scene.isGrounded(newcomer);
  const count = (laid & Mark.ROCKS ? 1 : 0) + (laid & Mark.SPIKES && afoot ? 1 : 0);
  if (count > 0) scene.hurt(newcomer, count * scene.rules.moves.hazardDamage, NOBODY, ' from hazards');
  if (laid & Mark.TOXIC_SPIKES && afoot && scene.canInflict(newcomer, bitOf('poison'), newcomer))
    scene.inflict(newcomer, scene.chance(newcomer, 1) ? BAD_POISON : bitOf('poison'));
  if (laid & Mark.WEB && afoot) changeStat(scene, newcomer, DEXTERITY, -1, scene.foesOf(newcomer).at(0) ?? newcomer);
}
