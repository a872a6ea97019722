/** How fast two Pokémon wear each other down. Nearly every judgement rests on it, so it is kept. */
import { log } from '../../../sim/math.js';
import { barredMoves, chargersOf } from '../battle/allowed.js';
import { NO_MOVE, type Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { isDefense } from '../battle/stats.js';
import { FROZEN, SLEEP } from '../catalog/statuses.js';
import { Notebook } from './notebook.js';
import { hitChance, hitLoss, paceAfresh } from './odds.js';
import { VITALS_BITS, portraitOf } from './portrait.js';

const paces = new Notebook(Float64Array, 14, 1);
const swings = new Notebook(Float64Array, 14, 1);
const threats = new Notebook(Float64Array, 15, 1);

/** Roughly the damage that one Pokémon deals another in a round. */
export function pace(scene: Scene, user: Fighter, target: Fighter): number {
  const one = portraitOf(scene, user);
  const other = portraitOf(scene, target);
  const heedsHp = one.heedsHp || other.heedsHp;
  const at = paces.openPair(one, other, heedsHp ? one.vitals : one.form, heedsHp ? other.vitals : 0);
  if (Number.isNaN(paces.notes[at])) paces.notes[at] = paceAfresh(scene, user, target);
  return paces.notes[at];
}

/** Above 0 if `one` is winning the race: the logarithm of how much longer it would last. */
export const edge = (scene: Scene, one: Fighter, other: Fighter): number =>
  log((one.hp * pace(scene, one, other)) / (other.hp * pace(scene, other, one)));

/** The same after a change that is only being tried, which the notes know nothing of. */
export const edgeAfresh = (scene: Scene, one: Fighter, other: Fighter): number =>
  log((one.hp * paceAfresh(scene, one, other)) / (other.hp * paceAfresh(scene, other, one)));

function swingAfresh(scene: Scene, subject: Fighter, rival: Fighter, stat: number, value: number): number {
  const usual = subject.stats[stat];
  const dealt = pace(scene, subject, rival);
  const taken = pace(scene, rival, subject);
  subject.setStat(stat, value);
  let gain = isDefense(stat) ? 1 : paceAfresh(scene, subject, rival) / dealt;
  if (isDefense(stat) || subject.feedsDefense(stat)) gain *= taken / paceAfresh(scene, rival, subject);
  subject.setStat(stat, usual);
  return log(gain);
}

/** The edge that `subject` would gain from a stat's having another value. */
export function swing(scene: Scene, subject: Fighter, rival: Fighter, stat: number, value: number): number {
  const one = portraitOf(scene, subject);
  const other = portraitOf(scene, rival);
  const heedsHp = one.heedsHp || other.heedsHp;
  const first = (heedsHp ? one.vitals : one.form) | (stat << VITALS_BITS);
  const at = swings.openPair(one, other, first, (heedsHp ? other.vitals : other.form) | (value << VITALS_BITS));
  if (Number.isNaN(swings.notes[at])) swings.notes[at] = swingAfresh(scene, subject, rival, stat, value);
  return swings.notes[at];
}

function threatAfresh(scene: Scene, foe: Fighter, target: Fighter, extra: number, softening: number): number {
  const { moves } = foe.kit;
  const barred = barredMoves(scene, foe) | (foe.charged === NO_MOVE ? chargersOf(scene, foe) : 0);
  let worst = 0;
  for (let i = 0; i < moves.length; i++) {
    const move = moves[i];
    if (move.damaging && (barred & move.bit) === 0)
      worst = Math.max(
        worst,
        hitChance(scene, foe, move, foe.actions + 1) * hitLoss(scene, foe, move, target, extra, softening),
      );
  }
  return worst;
}

/**
 * The worst that a foe's next action may be expected to do this round, with `extra` damage dice. It does not look at
 * which moves the foe has used, since that would make every situation several.
 */
export function threat(scene: Scene, foe: Fighter, target: Fighter, extra: number, softening = 0): number {
  if (foe.actions >= scene.rules.actionsPerRound || foe.status & (FROZEN | SLEEP)) return 0;
  const one = portraitOf(scene, foe);
  const other = portraitOf(scene, target);
  const heedsHp = one.heedsHp || other.heedsHp;
  const first = (heedsHp ? one.vitals : one.form) | ((foe.actions | (extra << 4)) << VITALS_BITS);
  const at = threats.openPair(one, other, first, (heedsHp ? other.vitals : target.hp) | (softening << VITALS_BITS));
  if (Number.isNaN(threats.notes[at])) threats.notes[at] = threatAfresh(scene, foe, target, extra, softening);
  return threats.notes[at];
}
