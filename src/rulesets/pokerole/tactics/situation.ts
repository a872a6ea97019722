/** A fingerprint of what `greedy` looks at in a decision, so that it need not weigh the same one twice. */
import { fold } from '../../../sim/fingerprint.js';
import { Phase } from '../battle/actions.js';
import { ignorablePain } from '../battle/allowed.js';
import { OPENED, REROLLING, type Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { BURNS } from '../catalog/statuses.js';
import { ailmentsOf, flagsOf, guardsOf } from './portrait.js';

/** Whether acting now would leave a Pokémon without a reaction, against a foe that has not just passed. */
export const risksGuard = ({ rules, passes }: Scene, fighter: Fighter): boolean =>
  fighter.actions === rules.actionsPerRound - 1 && rules.reactionsAreActions && passes === 0;

/** Ignoring pain lasts the battle, so a point is kept for it. */
export const wantsReroll = ({ actions, will, painIgnored }: Fighter): boolean =>
  actions <= 2 && will > (painIgnored === 0 ? 2 : 1);

/** Whether a Pokémon has Will that it could spend now, and whether it would on a reroll. */
function willKey(fighter: Fighter): number {
  if (fighter.will <= 1) return 0;
  return fighter.flags & REROLLING ? (fighter.pain > 0 ? 1 : 0) : wantsReroll(fighter) ? 2 : 1;
}

/** Whether `greedy` is sure to spend Will before it does anything else. */
const spendsWill = (phase: number, fighter: Fighter): boolean =>
  fighter.will > 1 &&
  (phase === Phase.turn || phase === Phase.react) &&
  (fighter.pain > 0 || ((fighter.flags & REROLLING) === 0 && wantsReroll(fighter) && fighter.kit.heals === 0)) &&
  fighter.place.unconstrained;

const vitalsOf = (scene: Scene, fighter: Fighter): number =>
  fighter.hp | (fighter.pain << 11) | (flagsOf(scene, fighter) << 16);

/** Who could be switched in. `greedy` weighs only those yet to enter, whom nothing but a cure can have changed. */
function rosterOf(members: readonly Fighter[]): number {
  let roster = 0;
  for (let i = 0; i < members.length; i++) {
    const { hp, entries, status } = members[i];
    roster = (Math.imul(roster, 0x9e3779b1) + (hp === 0 ? 0 : entries > 0 ? 1 : 2 + status)) | 0;
  }
  return roster;
}

/** Who is in play, and as much of those on the bench as the decision hangs on. */
function foldBenches(scene: Scene, phase: number, actor: Fighter, foe: Fighter, out: Int32Array): void {
  const { fighters, standing } = scene;
  const situational = (actor.kit.situational | foe.kit.situational) !== 0;
  fold(out, (foe.seat << 2) | (situational ? (standing[0] > 1 ? 1 : 0) | (standing[1] > 1 ? 2 : 0) : 0));
  if (phase === Phase.turn) fold(out, rosterOf(scene.partyOf(actor).members));
  if (!actor.kit.mindsBenches && !foe.kit.mindsBenches) return;
  for (let i = 0; i < fighters.length; i++) {
    if (fighters[i].hp === 0 || fighters[i] === actor || fighters[i] === foe) continue;
    fold(out, vitalsOf(scene, fighters[i]));
    fold(out, ailmentsOf(scene, fighters[i]) + i);
  }
}

/** Everything that `legal` and `estimate` look at, one against one. Larger battles seldom meet a situation twice. */
export function describeSituation(scene: Scene, phase: number, actor: Fighter, out: Int32Array): boolean {
  const { parties } = scene;
  if (parties.length > 2 || phase > Phase.again || scene.matchup.unforeseeable) return false;
  // A free action is picked faster than it is recalled.
  if (spendsWill(phase, actor)) return false;
  const { kit, side } = actor;
  const foe = parties[1 - side].active;
  const exposed = risksGuard(scene, actor);
  // At most turns `greedy` gives no thought to what the foe may do next.
  const wary = phase !== Phase.turn || kit.situational !== 0 || exposed;
  out[0] =
    phase |
    (exposed ? 8 : 0) |
    (actor.flags & OPENED && (kit.late !== 0 || kit.build.dynamax !== null) ? 16 : 0) |
    (parties[side].dynamaxed ? 32 : 0) |
    (phase === Phase.react && ignorablePain(actor) > 1 ? 64 : 0) |
    (phase === Phase.declare && parties[0].turnOrder > parties[1].turnOrder ? 128 : 0) |
    (willKey(actor) << 10) |
    (phase >= Phase.react
      ? (scene.maxMove ? 4096 : 0) | (scene.critical ? 8192 : 0) | (scene.move.index << 14) | (scene.net << 19)
      : 0);
  out[1] =
    actor.actions |
    (wary ? (actor.evasions << 4) | (actor.clashes << 9) | (foe.actions << 14) : 0) |
    (guardsOf(scene, foe) << 18) |
    (scene.sky() << 20);
  const own = ailmentsOf(scene, actor);
  const theirs = ailmentsOf(scene, foe);
  const left = actor.used | ((actor.bound + 1) << 26);
  // Both words take in both Pokémon's ailments, so that two situations would have to meet by chance in each.
  out[2] = Math.imul(vitalsOf(scene, actor) + own, 0x9e3779b1) + Math.imul(theirs + left, 0x21f0aaad);
  out[3] = Math.imul(vitalsOf(scene, foe) + theirs, 0xc2b2ae35) + Math.imul(own, 0x735a2d97) + left;
  if ((kit.heals | kit.costly) !== 0) fold(out, actor.will);
  if (actor.status & BURNS && phase === Phase.turn) fold(out, actor.burnSuccesses);
  if (scene.fighters.length > 2) foldBenches(scene, phase, actor, foe, out);
  return true;
}
