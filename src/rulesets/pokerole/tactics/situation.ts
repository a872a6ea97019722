/** Fingerprints of what `greedy` looks at, so that it need not weigh the same thing twice. */
import { fold } from '../../../sim/fingerprint.js';
import { Phase } from '../battle/actions.js';
import { OPENED, REROLLING, SHIELDED, type Fighter } from '../battle/fighter.js';
import { canReact, clashersLeft, evasionsLeft, ignorablePain } from '../battle/allowed.js';
import type { Scene } from '../battle/scene.js';
import { ENCORED } from '../catalog/marks.js';
import { BURNS, DISABLED } from '../catalog/statuses.js';

/** The part of a Pokémon's condition that changes in every battle, scrambled so that `fold` can start from it. */
function vitalsOf({ hp, pain, flags, dynamaxFor }: Fighter): number {
  const packed = hp | (pain << 11) | ((flags & ~OPENED) << 16) | (dynamaxFor > 0 ? 1 << 30 : 0);
  return Math.imul(packed ^ (packed >>> 16), 0x9e3779b1);
}

/** The rest of a Pokémon's condition, apart from what it has spent this round. `tag` tells the two sides apart. */
function foldAilments(scene: Scene, out: Int32Array, fighter: Fighter, tag: number): void {
  const { status, changes, item, kit } = fighter;
  const marks = fighter.marks & scene.matchup.watched;
  const shelter = fighter.ward | (fighter.decoy << 16) | (item === kit.item ? 0 : item ? 1 << 24 : 1 << 25);
  const laid = scene.laid[fighter.side];
  if ((marks | shelter | laid) !== 0) {
    fold(out, tag | (marks << 1));
    fold(out, shelter);
    fold(out, laid);
    if (marks & ENCORED) fold(out, fighter.encore);
  }
  if (fighter.flags & SHIELDED) fold(out, tag | (fighter.shield.id << 1));
  const commitments = fighter.rampages | ((fighter.charged + 1) << 5) | (fighter.shieldStreak << 10);
  if ((status | changes | commitments) === 0) return;
  fold(out, tag | (status << 1));
  if (changes !== 0) fold(out, changes);
  if (commitments !== 0) fold(out, ~commitments);
  if (status & DISABLED) fold(out, fighter.disabledMove | (1 << 30));
}

/** Whether a Pokémon could evade, and whether it could clash, as two bits. */
const guardsOf = (scene: Scene, fighter: Fighter): number =>
  canReact(scene, fighter)
    ? (evasionsLeft(scene, fighter) > 0 ? 1 : 0) | (clashersLeft(scene, fighter) !== 0 ? 2 : 0)
    : 0;

/** Only a Pokémon that has used a move can have it disabled. */
const lastMovesKey = (one: Fighter, other: Fighter): number =>
  one.kit.disables || other.kit.disables ? (one.lastMove < 0 ? 1 : 0) | (other.lastMove < 0 ? 2 : 0) : 0;

function fieldKey(scene: Scene, side: number): number {
  const { physicalBarrier: physical, specialBarrier: special } = scene;
  if ((physical[0] | physical[1] | special[0] | special[1] | scene.weatherFor) === 0) return 0;
  const barriers = (at: number): number => Math.sign(physical[at]) + 2 * Math.sign(special[at]);
  return barriers(side) | (barriers(1 - side) << 2) | (scene.weatherKey() << 4);
}

/** Everything that the worth of a hit on one foe hangs on, in the last two words. */
export function describePairing(scene: Scene, user: Fighter, foe: Fighter, out: Int32Array): void {
  out[2] = vitalsOf(user);
  out[3] = vitalsOf(foe);
  fold(out, scene.matchup.id);
  fold(out, user.seat | (foe.seat << 16));
  fold(out, lastMovesKey(user, foe) | (fieldKey(scene, user.side) << 2));
  foldAilments(scene, out, user, 0);
  foldAilments(scene, out, foe, 1);
}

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

/** Everything that `legal` and `estimate` look at in a duel. Larger battles seldom meet a situation twice. */
export function describeSituation(scene: Scene, phase: number, actor: Fighter, out: Int32Array): boolean {
  const { fighters, parties } = scene;
  if (fighters.length > 2 || phase === Phase.trainer || scene.matchup.unforeseeable) return false;
  const foe = fighters[1 - actor.seat];
  const { kit } = actor;
  const inHand = phase === Phase.react || phase === Phase.again;
  // At most turns `greedy` gives no thought to what the foe may do next.
  const wary = phase !== Phase.turn || kit.situational || risksGuard(scene, actor);
  out[0] =
    phase |
    (risksGuard(scene, actor) ? 8 : 0) |
    (actor.flags & OPENED && (kit.late !== 0 || kit.build.dynamax !== null) ? 16 : 0) |
    (parties[actor.seat].dynamaxed ? 32 : 0) |
    (phase === Phase.react && ignorablePain(actor) > 1 ? 64 : 0) |
    (phase === Phase.declare && parties[0].turnOrder > parties[1].turnOrder ? 128 : 0) |
    (lastMovesKey(actor, foe) << 8) |
    (willKey(actor) << 10) |
    (inHand
      ? (scene.maxMove ? 4096 : 0) | (scene.critical ? 8192 : 0) | (scene.move.index << 14) | (scene.net << 19)
      : 0);
  out[1] =
    actor.actions |
    (wary ? (actor.evasions << 4) | (actor.clashes << 9) | (foe.actions << 14) : 0) |
    (guardsOf(scene, foe) << 18) |
    (fieldKey(scene, actor.side) << 20);
  out[2] = vitalsOf(actor);
  out[3] = vitalsOf(foe);
  fold(out, actor.used | ((actor.bound + 1) << 26));
  if ((kit.heals | kit.costly) !== 0) fold(out, actor.will);
  if (actor.status & BURNS && phase === Phase.turn) fold(out, actor.burnSuccesses);
  foldAilments(scene, out, actor, 0);
  foldAilments(scene, out, foe, 1);
  return true;
}
